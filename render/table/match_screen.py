"""The public message of a table, once cards are dealt."""

from collections.abc import Mapping

from engine.shuffle import commitment
from engine.table import seats
from engine.table.match import Match
from engine.table.table import Status
from render.language import Words
from render.plain import one_line
from render.presenter import Scene, presenter_of
from render.screen import TEXT_LIMIT, Display, Screen, Style, act_button, rows_of
from render.table import wording
from render.table.counting import awaits_organiser
from render.table.deals import deal_name, overview
from render.table.status import hold_ups, outcome, table_buttons
from render.table.talk import public_remarks

OPTIONS_LENGTH = 400
LATEST_LINES = 5


def _fairness(match: Match, words: Words) -> str:
    table = match.table
    lines = [words("table.commitment", hash=commitment(table.secret))]
    if table.status is Status.CLOSED:
        lines += [] if table.sealed else [words("table.secret", secret=table.secret)]
        lines.append(words("table.rematch_commitment", hash=commitment(table.rematch_secret)))
    return "\n".join(f"-# {line}" for line in lines)


def board(match: Match, scene: Scene, deal: int) -> Display:
    """What everyone may see of a deal, and what holds the table up."""
    presenter = presenter_of(match.table.game)
    if match.table.status is Status.CLOSED:
        return Display("\n".join(outcome(match, scene)), presenter.scores(match.score_view(), scene).picture)
    key = match.table.move_number, deal, scene, len(scene.icons)
    if key not in match.displays:
        show = presenter.table if deal in match.open_deals() else presenter.scores
        match.displays[key] = show(match.state_of(deal).view(None), scene)
    display = match.displays[key]
    return Display("\n".join([display.text, *hold_ups(match, scene)]), display.picture)


def _sealed_board(match: Match, scene: Scene) -> Display:
    """All that the public sees of a challenge that is still open."""
    table, words = match.table, scene.words
    closed = table.status is Status.CLOSED
    lines = outcome(match, scene) if closed else [words("challenge.playing", name=scene.name(0))]
    lines.append("-# " + words("challenge.hidden", when=f"<t:{table.sealed_until}:R>"))
    return Display("\n".join(lines if closed else [*lines, _fairness(match, words)]))


def with_lines(heading: str, lines: list[str], rest: Screen) -> Screen:
    """Put as many of the latest lines under the heading as Discord's limit leaves room for."""
    room = TEXT_LIMIT - len(heading) - sum(len(block) for block in rest if isinstance(block, str))
    quoted = [f"\n> {line}" for line in lines]
    while quoted and sum(map(len, quoted)) > room:
        del quoted[0]
    return heading + "".join(quoted), *rest


def blocks_of(display: Display) -> Screen:
    return (display.text,) if display.picture is None else (display.text, display.picture)


def table_screen(match: Match, words: Words, icons: Mapping[str, str]) -> Screen:
    table, scene = match.table, wording.scene_of(match.table, words, icons)
    buttons = table_buttons(match, words)
    footer: Screen = ()
    if table.status is Status.PLAYING:
        buttons = [act_button(words("table.my_hand"), "hand", style=Style.MAIN), *buttons]
        if seats.takes_newcomers(match) and seats.has_room(match):
            buttons.append(act_button(words("lobby.join"), "enter"))
        for seat in seats.open_seats(match):
            buttons.append(act_button(words("table.substitute", name=scene.names[seat]), "substitute", seat))
        buttons.append(act_button(words("table.more"), "more"))
    else:
        footer = (_fairness(match, words),)
        if awaits_organiser(match):
            buttons.append(act_button(words("table.count_restored"), "count-restored"))
    deals, logs = match.deals, table.deal_logs
    deal = max(logs, key=lambda deal: logs[deal].move_number, default=0)
    lines = [] if table.sealed else wording.latest_lines(table, deal, None, scene, LATEST_LINES)
    shown = _sealed_board(match, scene) if table.sealed else board(match, scene, deal)
    rest = (*blocks_of(shown), "\n".join(public_remarks(match)), *footer, *rows_of(buttons))
    options = wording.options_line(match.game, table.rules, table.starting_players, words)
    heading = f"### {wording.title(table, words)}" + (f"\n-# {one_line(options, OPTIONS_LENGTH)}" if options else "")
    if deals is not None:
        heading += "".join(f"\n{line}" for line in wording.latest_lines(table, 0, None, scene, 2))
        heading += f"\n{overview(match, deals, None, scene, deal)}\n**{deal_name(deals, deal, words)}**"
    return with_lines(heading, lines, rest)
