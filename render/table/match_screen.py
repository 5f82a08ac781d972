"""The public message of a table, once cards are dealt."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import takewhile

from engine.events import Seat
from engine.shuffle import commitment
from engine.table import seats
from engine.table.match import Match
from engine.table.table import Status
from render.language import Words
from render.plain import one_line
from render.presenter import Scene, presenter_of
from render.screen import TEXT_LIMIT, Display, Picture, Screen, Style, act_button, characters_in, joined, rows_of
from render.table import memo, wording
from render.table.counting import awaits_organiser
from render.table.deals import deal_name, overview
from render.table.status import hold_ups, outcome, table_buttons
from render.table.talk import public_remarks

OPTIONS_LENGTH = 400
LATEST_LINES = 5
_PUBLIC_LINES, PANEL_LINES = 3, 2  # Beneath a picture.
_RECENT_EVENTS = 8


def _fairness(match: Match, words: Words) -> str:
    """Record has the match's own hash and secret. The next hash stays in sight, as a rematch may have no lobby."""
    table = match.table
    revealed = table.challenge_id is not None and not table.sealed  # A puzzle's secret is shown when its day closes.
    secret = "-# " + words("table.secret", secret=table.secret) if revealed else ""
    return joined(secret, "-# " + words("table.rematch_commitment", hash=commitment(table.rematch_secret)))


def board(match: Match, scene: Scene, deal: int) -> Display:
    """What everyone may see of a deal."""
    presenter = presenter_of(match.table.game)
    show = presenter.table if deal in match.open_deals() else presenter.scores
    return memo.remembered(
        match, ("board", deal), deal, scene, lambda: show(match.state_of(deal).view(None), scene), show
    )


def result_blocks(match: Match, scene: Scene) -> Screen:
    sheet = presenter_of(match.table.game).scores(match.score_view(), scene).picture
    return "\n".join(outcome(match, scene)), sheet or ""


def quoted(lines: Iterable[str]) -> str:
    return "\n".join(f"> {line}" for line in lines)


def unpictured_lines(match: Match, deal: int, seat: Seat | None, scene: Scene) -> list[str]:
    """What has just happened that the picture does not show. For a player, only what came after their own last move."""
    table, kept = match.table, match.table.log_of(deal)
    recent = list(zip(range(kept.lines - 1, -1, -1), reversed(kept.log[-_RECENT_EVENTS:]), strict=False))
    heard = [event for _, event in recent if event.heard_by(seat) and not event.kind.startswith("table.")]
    since = list(takewhile(lambda event: seat is None or event.seat != seat, heard))[::-1]
    left = set(map(id, presenter_of(table.game).unpictured(match.state_of(deal).view(seat), since)))
    places = [place for place, event in recent if id(event) in left or event.kind.startswith("table.")]
    lines = [line for at in places[::-1] for line in wording.lines_of(table, deal, seat, scene, range(at, at + 1))]
    return lines[-(_PUBLIC_LINES if seat is None else PANEL_LINES) :]


def with_news(picture: Picture, latest: list[str], unpictured: list[str]) -> Picture:
    """The words get all the latest lines, and the caption only those that the picture lacks."""
    caption = joined(*(f"-# {line}" for line in unpictured), picture.caption)
    return replace(picture, caption=caption, words=f"{quoted(latest)}\n\n{picture.words}".lstrip())


def _sealed_board(match: Match, scene: Scene) -> str:
    """All that the public sees of a challenge that is still open."""
    table, words = match.table, scene.words
    closed = table.status is Status.CLOSED
    lines = outcome(match, scene) if closed else [words("challenge.playing", name=scene.name(0))]
    lines.append("-# " + words("challenge.hidden", when=f"<t:{table.sealed_until}:R>"))
    return "\n".join([*lines, "-# " + words("table.commitment", hash=commitment(table.secret))])


def with_lines(heading: str, lines: list[str], rest: Screen) -> Screen:
    """Put as many of the latest lines under the heading as Discord's limit leaves room for."""
    room, kept = TEXT_LIMIT - len(heading) - characters_in(rest), list(lines)
    while kept and len(quoted(kept)) >= room:
        del kept[0]
    return joined(heading, quoted(kept)), *rest


def table_screen(match: Match, words: Words, icons: Mapping[str, str]) -> Screen:
    table, scene = match.table, memo.shared(match, wording.scene_of(match.table, words, icons))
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
    shown: Screen
    if table.sealed:
        shown = (_sealed_board(match, scene),)
    elif table.status is Status.CLOSED:
        shown = result_blocks(match, scene)
    elif isinstance(block := board(match, scene, deal).block(), Picture):
        shown = with_news(block, lines, unpictured_lines(match, deal, None, scene)), joined(*hold_ups(match, scene))
        lines = []
    else:
        shown = (joined(block, *hold_ups(match, scene)),)
    rest = (*shown, "\n".join(public_remarks(match)), *footer, *rows_of(buttons))
    options = wording.options_line(match.game, table.rules, table.starting_players, words)
    heading = f"### {wording.title(table, words)}" + (f"\n-# {one_line(options, OPTIONS_LENGTH)}" if options else "")
    if deals is not None:
        heading += "".join(f"\n{line}" for line in wording.latest_lines(table, 0, None, scene, 2))
        heading += f"\n{overview(match, deals, None, scene, deal)}\n**{deal_name(deals, deal, words)}**"
    return with_lines(heading, lines, rest)
