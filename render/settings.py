"""A person's settings and a server's, in words."""

from engine.table.settings import PersonalSettings, ServerSettings
from engine.table.table import LIVE
from engine.time_zones import probably_meant, zone_label
from render.language import LANGUAGE_NAMES, Words
from render.plain import plain
from render.screen import Screen, Style, act_button
from render.table import wording


def personal_summary(settings: PersonalSettings, words: Words) -> str:
    language = next((name for name, code in LANGUAGE_NAMES.items() if code == settings.language), "auto")
    hand = "channel" if not settings.by_dm else "closed" if settings.dms_closed else "dm"
    off, hours, zone = words("options.off"), settings.quiet_hours, f"`{zone_label(settings.time_zone)}`"
    every = words("settings.every", time=words("duration.hours", count=settings.remind_hours))
    summary = words(
        "settings.summary",
        language=words(f"settings.language.{language}"),
        hand=words(f"settings.hand.{hand}"),
        auto_pass=words("options.on") if settings.auto_pass else off,
        reminders=every if settings.remind_hours else off,
        quiet=words("settings.quiet", start=hours[0], end=hours[1], zone=zone) if hours else off,
    )
    summary += "\n" + words("pictures.setting", value=words("options.on") if settings.pictures else off)
    if settings.night_hours and not hours:
        summary += "\n" + words("night.setting", start=settings.night_hours[0], end=settings.night_hours[1])
    if settings.own_zone and not hours:
        summary += "\n" + words("zone.yours", zone=zone)
    return f"{summary}\n-# {words('settings.auto_pass_warning')}" if settings.auto_pass else summary


def server_summary(server: ServerSettings, words: Words) -> str:
    language = next((name for name, code in LANGUAGE_NAMES.items() if code == server.language), None)
    talk = words("talk.setting", value=words("options.on" if server.talk else "options.off"))
    summary = words(
        "server.summary",
        language=words(f"settings.language.{language}" if language else "server.openers_language"),
        channels=" ".join(f"<#{channel}>" for channel in server.channels) or words("server.all_channels"),
        pace=wording.pace_name(LIVE if server.turn_seconds is None else server.turn_seconds, words),
        lobby=words("duration.minutes", count=server.lobby_minutes),
        timeouts=server.timeouts_allowed,
        rules=", ".join(f"`/{opener}`" for opener in server.rules) or "—",
    )
    return f"{summary}\n{talk}"


PERSON_ZONE = "zone-mine"
KEEP_ZONE = ""


def doubtful_zone_screen(stored: str, act: str, league: str, words: Words) -> Screen:
    now, meant = zone_label(stored), zone_label(probably_meant(stored) or stored)
    whose = "mine" if act == PERSON_ZONE else "named" if league else "league"
    lines = (
        words(f"zone.check.{whose}", zone=now, league=plain(league, 64)),
        words("zone.check.fixed" if now == stored else "zone.check.flipped", zone=now, meant=meant),
    )
    buttons = (
        act_button(words("zone.check.use", zone=meant), act, meant, Style.MAIN),
        act_button(words("zone.check.keep", zone=now), act, KEEP_ZONE),
    )
    return " ".join(lines), buttons
