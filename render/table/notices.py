"""The plain lines with which a table's notices ring."""

from engine.table.match import Match
from engine.table.table import Notice, Player
from render.language import Words
from render.screen import Button, Style, act_button
from render.table import wording
from render.table.status import rematch_button


def notice_buttons(match: Match, player: Player, words: Words) -> tuple[Button, ...]:
    if player.notice is Notice.REMATCH:
        return (rematch_button(match, words),)
    return (act_button(words("table.my_hand"), "open", style=Style.MAIN),)


def notice_line(match: Match, player: Player, words: Words) -> str:
    """For the lock screen, so it says nothing that the table does not."""
    return words(f"push.{player.notice}", table=wording.title(match.table, words))


def mention_line(match: Match, player: Player, words: Words) -> str:
    line = notice_line(match, player, words)
    if player.notice is Notice.DMS_CLOSED:
        return f"{line}\n-# {words('notice.dms_closed_help')}"
    return f"{line}\n-# {words('notice.dm_refused')}" if match.wants_dms(player) else line
