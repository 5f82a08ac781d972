"""The public table, the private panel and the mention, once cards are dealt."""

from collections.abc import Mapping

from engine.events import Seat
from engine.shuffle import commitment
from engine.table import agreement, seats, timing
from engine.table.match import Match
from engine.table.report import final_sides, is_friendly, organiser_may_count
from engine.table.table import Control, Motion, Notice, Player, Status
from render.language import Words
from render.numerals import number
from render.plain import one_line
from render.presenter import Scene, presenter_of
from render.screen import TEXT_LIMIT, Button, Display, Picture, Row, Screen, Style, act_button, fits_a_phone, rows_of
from render.table import lessons, wording
from render.table.seals import controls_of, sealed_rows

OPTIONS_LENGTH = 400
LATEST_LINES = 5
RECAP_LINES = 16


def _status(match: Match, scene: Scene) -> list[str]:
    """What holds the table up, and until when."""
    table, words = match.table, scene.words
    lines = []
    if table.paused or table.unattended:
        lines.append(words("table.is_paused" if table.paused else "table.is_unattended"))
    if table.restored:
        lines.append("-# " + words("table.restored"))
    if proposal := table.proposal:
        motion = words(f"agreement.motion.{proposal.motion}", pace=wording.pace_name(proposal.turn_seconds, words))
        waiting = words.listing([scene.name(seat) for seat in agreement.undecided(match)])
        lines.append(words("agreement.open", name=scene.name(proposal.agreed[0]), motion=motion, waiting=waiting))
        if proposal.motion is Motion.RESUME:
            lines.append("-# " + words("agreement.resumes_by", when=wording.timestamp(match, proposal.expires_at)))
    if table.conceded is not None and table.leaver is not None:
        lines.append(words("table.is_conceded", name=scene.name(table.leaver)))
    for seat in seats.open_seats(match):
        lines.append("-# " + words("table.seat_open", name=scene.name(seat), owner=wording.owner(table, seat, words)))
    if away := [scene.name(seat) for seat in match.computer_seats() if table.players[seat].user_id is not None]:
        lines.append("-# " + words("table.computer_plays_for", names=words.listing(away)))
    for seat, player in enumerate(table.players):
        if player.turn is not None and player.turn.held_at is not None:
            why = words(f"unreached.{player.unreached or table.trouble}")
            lines.append(words("table.clock_held", name=scene.name(seat), why=why))
    if deadlines := [moment for player in table.players if (moment := timing.deadline(match, player))]:
        lines.append("-# " + words("table.deadline", when=wording.timestamp(match, min(deadlines))))
    return lines


def _outcome(match: Match, scene: Scene) -> list[str]:
    table, words = match.table, scene.words
    leaver = "" if table.leaver is None else scene.name(table.leaver)
    lines = [f"**{words(f'ending.{table.ending}', name=leaver)}**"]
    sides = sorted(final_sides(table, match.game, match.state), key=lambda side: side.place)
    for side in sides:
        names = " & ".join(map(scene.name, side.seats))
        lines.append(words("table.place", place=side.place, names=names, points=number(side.points)))
    for seat, player in enumerate(table.players):
        if player.mark:
            mark = presenter_of(table.game).mark_name(player.mark, words)
            lines.append(words("marks.earned", name=scene.name(seat), mark=mark))
    if is_friendly(table, match.game):
        lines.append("-# " + words("table.restored" if table.restored else "table.friendly"))
    return lines


def _fairness(match: Match, words: Words) -> str:
    table = match.table
    lines = [words("table.commitment", hash=commitment(table.secret))]
    if table.status is Status.CLOSED:
        lines += [] if table.sealed else [words("table.secret", secret=table.secret)]
        lines.append(words("table.rematch_commitment", hash=commitment(table.rematch_secret)))
    return "\n".join(f"-# {line}" for line in lines)


def _board(match: Match, scene: Scene) -> Display:
    presenter = presenter_of(match.table.game)
    if match.table.status is Status.CLOSED:
        return Display("\n".join(_outcome(match, scene)), presenter.scores(match.state.view(None), scene).picture)
    key = match.table.move_number, scene, len(scene.icons)
    if key not in match.displays:
        match.displays[key] = presenter.table(match.state.view(None), scene)
    display = match.displays[key]
    return Display("\n".join([display.text, *_status(match, scene)]), display.picture)


def _sealed_board(match: Match, scene: Scene) -> Display:
    """All that the public sees of a challenge that is still open."""
    table, words = match.table, scene.words
    closed = table.status is Status.CLOSED
    lines = _outcome(match, scene) if closed else [words("challenge.playing", name=scene.name(0))]
    lines.append("-# " + words("challenge.hidden", when=f"<t:{table.sealed_until}:R>"))
    return Display("\n".join(lines if closed else [*lines, _fairness(match, words)]))


def _table_buttons(match: Match, words: Words) -> list[Button]:
    table = match.table
    if table.status is Status.CLOSED:
        rematch = [act_button(words("table.rematch"), "rematch", style=Style.MAIN)] if table.fixture_id is None else []
        return [*rematch, *(act_button(words(f"table.{name}"), name) for name in ("scores", "replay", "record"))]
    if (proposal := table.proposal) is not None:
        agree = act_button(words("agreement.agree"), "agree", proposal.number, Style.CONFIRM)
        decline = act_button(words("agreement.decline"), "decline", proposal.number)
        return [agree] if proposal.motion is Motion.RESUME else [agree, decline]
    return [act_button(words("menu.resume"), "resume", style=Style.MAIN)] if table.paused else []


def _with_lines(heading: str, lines: list[str], rest: Screen) -> Screen:
    """Put as many of the latest lines under the heading as Discord's limit leaves room for."""
    room = TEXT_LIMIT - len(heading) - sum(len(block) for block in rest if isinstance(block, str))
    quoted = [f"\n> {line}" for line in lines]
    while quoted and sum(map(len, quoted)) > room:
        del quoted[0]
    return heading + "".join(quoted), *rest


def _shown(display: Display) -> Screen:
    return (display.text,) if display.picture is None else (display.text, display.picture)


def table_screen(match: Match, words: Words, icons: Mapping[str, str]) -> Screen:
    table, scene = match.table, wording.scene_of(match.table, words, icons)
    buttons = _table_buttons(match, words)
    footer: Screen = ()
    if table.status is Status.PLAYING:
        buttons = [act_button(words("table.my_hand"), "hand", style=Style.MAIN), *buttons]
        if seats.takes_newcomers(match) and len(table.people()) < match.capacity:
            buttons.append(act_button(words("lobby.join"), "enter"))
        for seat in seats.open_seats(match):
            buttons.append(act_button(words("table.substitute", name=scene.names[seat]), "substitute", seat))
        buttons.append(act_button(words("table.more"), "more"))
    else:
        footer = (_fairness(match, words),)
        if organiser_may_count(table, match.game):
            buttons.append(act_button(words("table.count_restored"), "count-restored"))
    lines = [] if table.sealed else wording.latest_lines(table, None, scene, LATEST_LINES)
    rest = (*_shown((_sealed_board if table.sealed else _board)(match, scene)), *footer, *rows_of(buttons))
    options = wording.options_line(match.game, table.rules, table.starting_players, words)
    heading = f"### {wording.title(table, words)}" + (f"\n-# {one_line(options, OPTIONS_LENGTH)}" if options else "")
    return _with_lines(heading, lines, rest)


def _notice_line(match: Match, seat: Seat, words: Words) -> str:
    notice = match.table.players[seat].notice
    return "" if notice in (None, Notice.TROUBLE) else words(f"notice.{notice}")


def trouble_line(match: Match, words: Words) -> str:
    table = match.table
    if not table.trouble or table.status is Status.CLOSED:
        return ""
    permissions = words.listing([words(f"permission.{name}") for name in table.trouble_detail])
    return words(f"trouble.{table.trouble}", permissions=permissions, number=table.id)


def _hand_and_controls(match: Match, seat: Seat, scene: Scene) -> Screen:
    table, words = match.table, scene.words
    player, buttons = table.players[seat], _table_buttons(match, words)
    if table.status is Status.CLOSED:
        return "\n".join(lessons.lesson_lines(match, seat, words)), *rows_of(buttons)
    if player.departed:
        return (words("table.you_left"),)
    hand = presenter_of(table.game).hand(match.state.view(seat), scene) or Display("")
    rows: list[Row] = []
    if player.control is Control.RESIGNED:
        prompt = words("table.you_resigned")
    elif player.control is not Control.OWN:
        prompt = words("table.computer_plays_for_you")
        buttons.insert(0, act_button(words("table.take_back"), "take-back", style=Style.MAIN))
    elif table.paused:
        prompt = ""
    else:
        controls = controls_of(match, seat, scene)
        prompt, rows = controls.prompt, list(sealed_rows(match, seat, controls))
        hand = Display(hand.text, controls.picture or hand.picture)
        prompt = "\n".join([*lessons.lesson_lines(match, seat, words), prompt])
        if table.has_hints and table.proposal is None:  # Beside a vote's buttons, it could be the 41st component.
            buttons.append(act_button(words("hint"), "hint", disabled=seat not in match.state.waiting_on()))
    buttons.append(act_button(words("table.more"), "more"))
    last = rows[-1] if rows and table.proposal is None else None
    if isinstance(last, tuple) and fits_a_phone((*last, *buttons)):
        rows[-1] = (*last, *buttons)
    else:
        rows.append(tuple(buttons))
    return *_shown(hand), prompt, *rows


def panel_screen(match: Match, seat: Seat, words: Words, icons: Mapping[str, str]) -> Screen:
    """Built from this seat's view, the spectator's, and the events that this seat hears."""
    table, scene = match.table, wording.scene_of(match.table, words, icons)
    player = table.players[seat]
    heading = [f"### {wording.title(table, words)} · <#{table.channel_id}>"]
    heading += filter(None, [trouble_line(match, words), _notice_line(match, seat, words)])
    if player.order_dropped and table.status is Status.PLAYING:
        heading.append(words("notice.blocked"))
    lines = wording.latest_lines(table, seat, scene, LATEST_LINES)
    if player.notice is not None:
        missed = wording.latest_lines(table, seat, scene, RECAP_LINES + 1, events=table.lines - player.seen_line)
        if len(missed) > len(lines):
            heading.append("-# " + words("notice.recap" if len(missed) <= RECAP_LINES else "notice.recap_cut"))
            lines = missed[-RECAP_LINES:]
    board, own = _board(match, scene), _hand_and_controls(match, seat, scene)
    if len(table.players) == 1 and any(isinstance(block, Picture) for block in own):
        board = Display(board.text)  # With nobody else at the table, its picture would show the same again.
    rest = (*_shown(board), *own)
    return _with_lines("\n".join(heading), lines, rest)


def hand_button(words: Words) -> Button:
    return act_button(words("table.my_hand"), "open", style=Style.MAIN)


def notice_line(match: Match, player: Player, words: Words) -> str:
    """For the lock screen, so it says nothing that the table does not."""
    return words(f"push.{player.notice}", table=wording.title(match.table, words))


def mention_line(match: Match, player: Player, words: Words) -> str:
    line = notice_line(match, player, words)
    if player.notice is Notice.DMS_CLOSED:
        return f"{line}\n-# {words('notice.dms_closed_help')}"
    return f"{line}\n-# {words('notice.dm_refused')}" if match.wants_dms(player) else line
