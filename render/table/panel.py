"""A player's private panel. It is built from their view, the spectator's, and the events that they hear."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import takewhile
from unicodedata import east_asian_width

from engine.events import Seat
from engine.table import dm, talk, turns
from engine.table.match import Match
from engine.table.table import Control, Notice, Status
from render.language import Words
from render.presenter import Scene, presenter_of
from render.screen import (
    MOST_COMPONENTS,
    TEXT_LIMIT,
    Button,
    Display,
    Picture,
    Row,
    Screen,
    Style,
    act_button,
    characters_in,
    components_in,
    fits_a_phone,
    in_words,
    joined,
    phone_rows,
    unwrapped,
)
from render.table import career, deals, lessons, memo, wording
from render.table.match_screen import (
    LATEST_LINES,
    PANEL_LINES,
    board,
    quoted,
    result_blocks,
    unpictured_lines,
    with_news,
)
from render.table.seals import controls_of, hand_of, sealed_rows
from render.table.status import hold_ups, table_buttons, trouble_line
from render.table.talk import recent_remarks

RECAP_LINES = 16
TABLE_LINES = 6
_TOLD_ELSEWHERE = (None, Notice.TROUBLE, Notice.REMATCH, Notice.TURN, Notice.BEGUN)
_MENU_COMPONENTS = 3  # Its row, itself, and the text that it splits off.
_LINE_LETTERS = 40  # Of small print, on a phone.


def _small_print(lines: list[str]) -> list[str]:
    """Short lines share one, as far as a phone has room."""
    packed: list[str] = []
    for line in lines:
        both = f"{packed[-1]}{' ' if packed[-1].endswith(('.', '!')) else ' · '}{line}" if packed else ""
        if both and sum(1 + (east_asian_width(char) == "W") for char in both.replace("*", "")) <= _LINE_LETTERS:
            packed[-1] = both
        else:
            packed.append(line)
    return [f"-# {line}" for line in packed]


def _title_line(match: Match, seat: Seat, scene: Scene, *, compact: bool) -> list[str]:
    """Above a picture it is small print, with the player's own clock, and what holds the table up comes next."""
    table, player = match.table, match.table.players[seat]
    title = wording.title(table, scene.words)
    place = "" if table.in_dm else f" · <#{table.channel_id}>"
    if not compact:
        return [f"### {title}{place}"]
    ends = turns.deadline(match, player)
    clock = "" if ends is None else f" · ⏱ {wording.timestamp(match, ends)}"
    if clock and not table.rules.slow:
        place = ""  # A phone's line has no room for both, and nobody leaves for the channel with seconds to move.
    said = lessons.set_deal_lines(table, scene.words) if player.taught else []
    held = [line for line in hold_ups(match, scene, clocks=ends is None) if line not in said]
    return [f"-# **{title}**{clock}{place}", *held]


def _heading(match: Match, seat: Seat, scene: Scene) -> tuple[list[str], list[str], list[str]]:
    """Notices, the table's own news, and how the deals stand."""
    table, words, player = match.table, scene.words, match.table.players[seat]
    playing = table.status is Status.PLAYING
    lines = [trouble_line(match, words)]
    if playing:
        lines.append(career.running_line(table, player, words))
    if player.shown_notice not in _TOLD_ELSEWHERE:
        lines.append(words(f"notice.{player.shown_notice}"))
    if player.preparation(player.open_deal).order_dropped and playing:
        lines.append(words("notice.blocked"))
    news, standing = list[str](), list[str]()
    if match.deals is not None:
        news = _small_print(wording.latest_lines(table, 0, seat, scene, TABLE_LINES, since=player.seen_line))
        if playing:
            standing.append("-# " + deals.overview(match, match.deals, seat, scene, player.open_deal))
    return [line for line in lines if line], news, standing


def _shed(room: int, *groups: list[str]) -> None:
    """Drop the oldest line of whichever group is longest, until all fit in `room` characters."""

    def length(lines: list[str]) -> int:
        return sum(len(line) + len("\n> ") for line in lines)

    while any(groups) and sum(map(length, groups)) > room:
        del max(groups, key=length)[0]


def _first_missed(match: Match, seat: Seat) -> int:
    """The place in the open deal's log after the player's own last move, unless that made news or was made for them."""
    player = match.table.players[seat]
    kept, preparation = match.table.log_of(player.open_deal), player.preparation(player.open_deal)
    since = preparation.seen_line
    if preparation.timed_out or kept.lines - since > len(kept.log):
        return since
    unseen = kept.log[len(kept.log) - (kept.lines - since) :]
    own = takewhile(lambda event: event.seat == seat and not match.game.is_big_moment(event), unseen)
    return since + len(list(own))


def _recap(match: Match, seat: Seat, scene: Scene) -> tuple[list[str], list[str]]:
    """A caption if one is needed, and the latest lines or all that the player has missed."""
    table, player = match.table, match.table.players[seat]
    deal = player.open_deal
    if deal and table.status is not Status.PLAYING:
        return [], []
    lines = wording.latest_lines(table, deal, seat, scene, 3 if deal else LATEST_LINES)
    if not deal and player.shown_notice is None:
        return [], lines
    missed = wording.latest_lines(table, deal, seat, scene, RECAP_LINES + 1, since=_first_missed(match, seat))
    # A picture has few lines beneath it, and at a slow table nobody has watched the moves go by.
    pictured = table.status is Status.PLAYING and board(match, scene, deal).picture is not None
    if len(missed) <= (PANEL_LINES if pictured and table.rules.slow else len(lines)):
        return [], lines
    caption = scene.words("notice.recap" if len(missed) <= RECAP_LINES else "notice.recap_cut")
    return [f"-# {caption}"], _small_print(missed[-RECAP_LINES:])


def _decision(match: Match, seat: Seat, scene: Scene) -> tuple[Screen, list[Row], list[Button]]:
    """The hand and the prompt, the game's rows, and the table's buttons that belong with them."""
    table, words, player = match.table, scene.words, match.table.players[seat]
    deal, buttons, rows = player.open_deal, table_buttons(match, words), list[Row]()
    is_open = deal in match.open_deals()
    hand = (is_open and hand_of(match, seat, scene, deal)) or Display("")
    if player.control is Control.RESIGNED:
        prompt = words("table.you_resigned")
    elif player.control is not Control.OWN:
        prompt = words("table.computer_plays_for_you")
        buttons.insert(0, act_button(words("table.take_back"), "take-back", style=Style.MAIN))
    elif table.paused or not is_open:
        prompt = "" if is_open else words("deals.has_ended")
    else:
        controls = controls_of(match, seat, scene, deal)
        rows = list(sealed_rows(match, seat, deal, controls))
        hand = Display(hand.text, controls.picture or hand.picture)
        prompt = "\n".join([*lessons.lesson_lines(match, seat, words), controls.prompt])
        if table.has_hints and table.proposal is None:  # Beside a vote's buttons, it could be the 41st component.
            buttons.append(act_button(words("hint"), "hint", disabled=deal not in match.waiting_deals(seat)))
    if match.deals is not None and player.decides and match.running and not match.waiting_deals(seat):
        prompt = f"{words('deals.nothing_waits')}\n-# {prompt}".removesuffix("\n-# ")
    return (hand.block(), prompt), rows, buttons


def _extra_buttons(match: Match, seat: Seat, words: Words) -> list[Button]:
    table, player, buttons = match.table, match.table.players[seat], []
    if table.in_dm and not table.rules.guided and dm.is_untouched(match):  # Later it is under More.
        buttons.append(act_button(words("lobby.options"), "options"))
    if table.rules.slow and match.game.separate_deals is not None:
        buttons.append(act_button(words("so_far.title"), "so-far", player.open_deal))
    if talk.can_talk(table):
        buttons.append(act_button(words("talk.say"), "say"))
    if match.is_away(player):
        buttons.append(act_button(words("away.return"), "away", 0))
    elif table.rules.slow and match.settings_of(player).own_zone is None and len(table.people()) > 1:
        buttons.append(act_button(words("night.button"), "night"))
    return buttons


def _with_buttons(rows: list[Row], buttons: list[Button], *, apart: bool) -> list[Row]:
    last = rows[-1] if rows and not apart else None
    if isinstance(last, tuple) and fits_a_phone((*last, *buttons)):
        return [*rows[:-1], (*last, *buttons)]
    return [*rows, *phone_rows(buttons, 2 if len(buttons) > 4 else 1)]


def _ending(match: Match, seat: Seat, words: Words) -> Screen:
    table, player, buttons = match.table, match.table.players[seat], table_buttons(match, words)
    if table.in_dm:
        buttons.insert(1, act_button(words("lobby.options"), "options"))
    if player.career_entry is not None:
        buttons.insert(-3, act_button(words("career.button"), "me"))
    lines = [*lessons.lesson_lines(match, seat, words), *career.change_lines(table, player, words)]
    onward = *lessons.closing_buttons(match, seat, words), *career.next_level_buttons(table, player, words)
    return "\n".join(lines), onward, *phone_rows(buttons, 3)


def _controls(match: Match, seat: Seat, scene: Scene, room: int) -> Screen:
    """What a decision does not need gives way when Discord's limit leaves no `room` for it."""
    table, words, player = match.table, scene.words, match.table.players[seat]
    if table.status is Status.CLOSED:
        return _ending(match, seat, words)
    if player.departed:
        return (words("table.you_left"),)
    shown, rows, buttons = _decision(match, seat, scene)
    more, extras, queueing = act_button(words("table.more"), "more"), _extra_buttons(match, seat, words), list[Button]()
    if match.deals is not None and player.decides and match.running:
        queueing += deals.queue_buttons(match, match.deals, seat, scene)
    while True:
        for arranged in (unwrapped(rows), rows):
            queued = _with_buttons(arranged, queueing, apart=False)
            screen = (*shown, *_with_buttons(queued, [*buttons, *extras, more], apart=table.proposal is not None))
            if components_in(screen) <= room:
                return screen
        if not (extras or queueing):
            return screen
        extras, queueing = extras[:-1], queueing if extras else []


def _panel(match: Match, seat: Seat, scene: Scene) -> Screen:
    table, deal = match.table, match.table.players[seat].open_deal
    (heading, news, standing), (recap, lines) = _heading(match, seat, scene), _recap(match, seat, scene)
    public: Screen
    if table.status is Status.CLOSED:
        public = result_blocks(match, scene)
        if table.rules.guided and isinstance(sheet := public[-1], Picture):
            # The sheet tells how the deal ended, and the last lessons need the room.
            public, recap, lines = (*public[:-1], with_news(sheet, lines, [])), [], []
    elif isinstance(block := board(match, scene, deal).block(), Picture):
        if not recap:
            block, lines = with_news(block, lines, unpictured_lines(match, deal, seat, scene)), []
        public = (block,)
    else:
        public = (joined(block, *hold_ups(match, scene)),)
    room = MOST_COMPONENTS - 1 - components_in(public)
    # The menu of deals is no part of a decision, so it stands at the top, where a tall panel leaves the screen.
    menu = deals.deal_menu(match, match.deals, seat, scene) if match.deals and standing else None
    own = _controls(match, seat, scene, room - _MENU_COMPONENTS * bool(menu))
    if components_in(own) > room - _MENU_COMPONENTS or table.players[seat].departed:
        menu = None
    shown, hand = public[0], own[0]
    heading[:0] = _title_line(match, seat, scene, compact=isinstance(shown, Picture))
    controlled = table.players[seat].control is Control.OWN and not table.paused
    if (
        presenter_of(table.game).hand_shows_table
        and controlled
        and isinstance(shown, Picture)
        and isinstance(hand, Picture)
    ):
        hand = replace(hand, caption=joined(shown.caption, hand.caption), words=joined(shown.words, hand.words))
        public, own = (), (hand, *own[1:])
    remarks, rest = recent_remarks(match, table.players[seat]), (*public, *own)
    moved = deals.own_move_lines(match, seat, scene) if standing else []
    _shed(TEXT_LIMIT - characters_in((joined(*heading, *standing, *recap), *rest)), remarks, lines, news, moved)
    above, below = joined(*heading, *news, *standing), joined(*moved, *remarks, *recap, quoted(lines))
    return (above, menu, below, *rest) if menu else (joined(above, below), *rest)


def panel_screen(match: Match, seat: Seat, words: Words, icons: Mapping[str, str]) -> Screen:
    if match.settings_of(match.table.players[seat]).pictures:
        return _panel(match, seat, memo.shared(match, wording.scene_of(match.table, words, icons)))
    return in_words(_panel(match, seat, wording.scene_of(match.table, words)))
