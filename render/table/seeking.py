"""Who wants a game: a server's open seats, the people who wait for a ping, and the ping itself."""

from dataclasses import dataclass

from engine.table import seats
from engine.table.match import Match
from engine.table.seeking import free_seats
from engine.table.table import Status
from render.language import Words
from render.plain import plain
from render.screen import MENU_LENGTH, Button, Menu, Row, Screen, Style, act_button
from render.table import wording

PAGE_LENGTH = 5
MOST_GROUPS = 8


@dataclass(frozen=True, slots=True)
class Group:
    """Those who wait in one channel for one game. `own_until` is set if the reader is among them."""

    opener: str
    channel_id: int
    waiting: int
    needed: int
    own_until: int | None


@dataclass(frozen=True, slots=True)
class Openings:
    """What one person may see. `names` has every game that can be asked for, by its opener."""

    user_id: int
    tables: list[tuple[Match, str]]  # Each with its link.
    groups: list[Group]
    names: dict[str, str]


def _choice(buttons: list[Button], placeholder: str) -> Row:
    return tuple(buttons) if len(buttons) <= PAGE_LENGTH else Menu(placeholder, tuple(buttons[:MENU_LENGTH]))


def _table_line(match: Match, link: str, user_id: int, words: Words) -> str:
    table = match.table
    people = [plain(player.name, 16) for player in table.people()]
    if table.status is Status.LOBBY:
        room = words("seeking.awaited") if user_id in table.expected else words("seeking.free", count=free_seats(match))
    else:
        room = words("seeking.take_over" if seats.open_seats(match) else "seeking.under_way")
    who = ", ".join(people[:3] + ["…"] * (len(people) > 3))
    details = filter(None, (f"<#{table.channel_id}>", who, wording.pace_name(table.rules.turn_seconds, words)))
    return f"[{wording.title(table, words)}]({link}) · {room}\n-# {' · '.join(details)}"


def _group_line(group: Group, name: str, words: Words) -> str:
    line = words("seeking.group", game=name, count=group.waiting, needed=group.needed, channel=f"<#{group.channel_id}>")
    return line + (f"\n-# {words('seeking.yours', until=f'<t:{group.own_until}:t>')}" if group.own_until else "")


def openings_screen(openings: Openings, start: int, words: Words) -> Screen:
    """It stands alone, or under `/games` and `/play`."""
    start, names = start if start < len(openings.tables) else 0, openings.names
    shown = openings.tables[start : start + PAGE_LENGTH]
    own = [group for group in openings.groups if group.own_until]
    others = sorted((one for one in openings.groups if not one.own_until), key=lambda one: one.needed - one.waiting)
    groups = own + others[: max(0, MOST_GROUPS - len(own))]
    lines = [words("seeking.title"), *(_table_line(match, link, openings.user_id, words) for match, link in shown)]
    lines += [] if shown else [words("seeking.none")]
    lines += [_group_line(group, names[group.opener], words) for group in groups]
    joins = tuple(
        act_button(words("seeking.join", table=wording.title(match.table, words)), "seat", match.table.id, Style.MAIN)
        for match, _ in shown
    )
    more = (act_button(words("seeking.more"), "seats", start + PAGE_LENGTH),) * (len(openings.tables) > PAGE_LENGTH)
    asked = {group.opener for group in own}
    popular = dict.fromkeys(group.opener for group in groups if group.opener not in asked)
    wishes = [act_button(words("seeking.me_too", game=names[one]), "seek", one, Style.CONFIRM) for one in popular]
    wishes += [act_button(words("seeking.cancel", game=names[one.opener]), "unseek", one.opener) for one in own]
    games = tuple(act_button(names[one], "seek", one) for one in sorted(names, key=names.__getitem__))
    return (
        "\n".join(lines),
        joins,
        more,
        _choice(wishes, words("seeking.wishes")),
        Menu(words("seeking.ask"), games[:MENU_LENGTH]),
    )


def asked_line(game: str, until: int, quiet_from: int | None, words: Words) -> str:
    """`quiet_from` is a moment before `until` that falls in the person's quiet hours."""
    line = words("seeking.asked", game=game, until=f"<t:{until}:t>")
    return line if quiet_from is None else f"{line}\n{words('seeking.quiet', when=f'<t:{quiet_from}:t>')}"


def ping_line(match: Match, words: Words) -> str:
    return words("seeking.ping", table=wording.title(match.table, words))


def ping_buttons(words: Words) -> tuple[Button, ...]:
    return act_button(words("lobby.join"), "join", style=Style.MAIN), act_button(words("seeking.not_now"), "not-now")
