"""What players say to their table."""

from engine.table import talk
from engine.table.match import Match
from engine.table.table import MINUTE, Player, Remark
from render.language import Words
from render.plain import plain
from render.screen import Screen, Style, act_button, rows_of

REACTIONS = ("👍", "👏", "😂", "😮", "😭", "😤", "🔥", "🙏")
ON_THE_TABLE = 3
IN_A_RECAP = 6
LIVE_SECONDS = 2 * MINUTE


def _line(remark: Remark) -> str:
    return f"💬 **{plain(remark.name)}** {plain(remark.text, talk.LONGEST)}"


def public_remarks(match: Match) -> list[str]:
    return list(map(_line, match.table.remarks[-ON_THE_TABLE:]))


def recent_remarks(match: Match, player: Player) -> list[str]:
    """At a slow table, those since the player's last visit. At a live one, those of the last minutes."""
    table = match.table
    if table.rules.slow:
        since = player.heard_at if match.is_visiting(player) else player.moved_at
        return [_line(remark) for remark in table.remarks[-IN_A_RECAP:] if remark.at >= since]
    since = (player.turn.since if player.turn else table.touched_at) - LIVE_SECONDS  # None goes between two taps.
    return [_line(remark) for remark in table.remarks[-2:] if remark.at >= since]


def say_screen(words: Words) -> Screen:
    reactions = (act_button(reaction, "react", number) for number, reaction in enumerate(REACTIONS))
    write = act_button(words("talk.write"), "ask-remark", style=Style.MAIN)
    return words("talk.prompt"), *rows_of(reactions, 4), (write,)
