"""Autocomplete for every option that takes a time zone."""

from discord.app_commands import Choice

from cogs.kit.app import Interaction
from cogs.kit.replies import words_for
from engine.time_zones import city_name, suggest_zones, zone_label
from render.screen import MENU_LENGTH


async def zone_choices(interaction: Interaction, typed: str) -> list[Choice[str]]:
    language = (await words_for(interaction)).language
    return [
        Choice(name=" · ".join(filter(None, (zone_label(zone), city_name(zone, language)))), value=zone_label(zone))
        for zone in suggest_zones(typed)[:MENU_LENGTH]
    ]
