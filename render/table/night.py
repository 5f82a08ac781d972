"""Asking for a time zone, and telling of days away."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from engine.table import away
from engine.table.match import Match
from engine.table.settings import PersonalSettings
from engine.time_zones import city_name, zone_label
from render.language import Words
from render.screen import Menu, Screen, Style, act_button
from render.table import wording

COMMON_ZONES = (
    *("Asia/Seoul", "Asia/Tokyo", "Asia/Shanghai", "Asia/Singapore", "Asia/Bangkok", "Asia/Kolkata", "Asia/Dubai"),
    *("Europe/Istanbul", "Europe/Athens", "Europe/Berlin", "Europe/London", "America/Sao_Paulo", "America/Halifax"),
    *("America/New_York", "America/Chicago", "America/Mexico_City", "America/Denver", "America/Los_Angeles"),
    *("America/Anchorage", "Pacific/Honolulu", "Pacific/Auckland", "Australia/Sydney", "Australia/Perth"),
)
AWAY_DAYS = (1, 2, 3, 5, 7, 10, 14)


def zone_question(guess: str | None, now: datetime, words: Words) -> Screen:
    """Each zone is shown with its time, so that people elsewhere can pick the clock that matches theirs."""

    def label(zone: str) -> str:
        city = city_name(zone, words.language) or zone.rpartition("/")[2].replace("_", " ")
        return f"{now.astimezone(ZoneInfo(zone)):%H:%M} · {city}"

    zones = Menu(words("night.pick"), tuple(act_button(label(zone), "night-zone", zone) for zone in COMMON_ZONES))
    guessed = [act_button(label(guess), "night-zone", guess, Style.MAIN)] if guess else []
    return words("night.question"), zones, (*guessed, act_button(words("night.other"), "ask-night-zone"))


def night_answer(settings: PersonalSettings, words: Words) -> str:
    start, end = settings.quiet_hours or settings.night_hours or (0, 0)
    return words("night.set", start=start, end=end, zone=zone_label(settings.time_zone))


def away_menu(words: Words) -> Menu:
    entries = (act_button(words("away.for", time=words("duration.days", count=n)), "away", n) for n in AWAY_DAYS)
    return Menu(words("away.menu"), tuple(entries))


def away_answer(until: int | None, matches: Sequence[Match], user_id: int, words: Words) -> str:
    """Names each table at which the person's allowance ends sooner than they asked."""
    if until is None:
        return words("away.back")
    lines = [words("away.set", when=f"<t:{until}:f>", days=away.MOST_DAYS)]
    for match in matches:
        player = match.table.players[match.seat_for(user_id)]
        ends = match.clock.to_wall(player.away_until).timestamp()
        if player.away_asked == until and ends < until - 60:
            key = "away.shorter" if match.is_away(player) else "away.used_up"
            lines.append(words(key, table=wording.title(match.table, words), when=f"<t:{round(ends)}:f>"))
    return "\n".join(lines)
