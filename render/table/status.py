"""What holds a table up, how it ended, and the buttons that follow from either."""

from engine.table import agreement, seats, turns
from engine.table.match import Match
from engine.table.report import final_sides
from engine.table.table import Ending, Motion, Status
from render.language import Words
from render.numerals import number
from render.presenter import Scene, presenter_of
from render.screen import Button, Style, act_button
from render.table import wording
from render.table.counting import counting_lines
from render.table.lessons import set_deal_lines
from render.table.review import review_buttons


def hold_ups(match: Match, scene: Scene, *, clocks: bool = True) -> list[str]:
    """What holds the table up and, with `clocks`, until when."""
    table, words = match.table, scene.words
    lines = set_deal_lines(table, words)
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
    if table.conceded is Ending.TIME:
        lines.append(words("bell.stalled" if table.stalled else "bell.rung"))
    elif table.conceded is not None and table.leaver is not None:
        lines.append(words("table.is_conceded", name=scene.name(table.leaver)))
    elif table.conceded is not None and not table.alone_with_computers:
        lines.append(words("deals.last_wave"))
    for seat in seats.open_seats(match):
        lines.append("-# " + words("table.seat_open", name=scene.name(seat), owner=wording.owner(table, seat, words)))
    if away := [scene.name(seat) for seat in match.computer_seats() if table.players[seat].user_id is not None]:
        lines.append("-# " + words("table.computer_plays_for", names=words.listing(away)))
    for seat, player in enumerate(table.players):
        if match.is_away(player) and player.present:
            until = f"<t:{round(match.clock.to_wall(player.away_until).timestamp())}:f>"
            lines.append(words("away.line", name=scene.name(seat), when=until))
        elif player.turn is not None and player.turn.held_at is not None:
            why = words(f"unreached.{player.unreached or table.trouble}")
            lines.append(words("table.clock_held", name=scene.name(seat), why=why))
    return lines + _clocks(match, scene) if clocks else lines


def _clocks(match: Match, scene: Scene) -> list[str]:
    table, words, lines = match.table, scene.words, []
    ends = {seat: moment for seat, player in enumerate(table.players) if (moment := turns.deadline(match, player))}
    if len(ends) > 1 and table.rules.slow:
        clocks = (f"{scene.name(seat)} {wording.timestamp(match, moment)}" for seat, moment in ends.items())
        lines.append("-# " + words("table.deadlines", clocks=" · ".join(clocks)))
    elif ends:
        lines.append("-# " + words("table.deadline", when=wording.timestamp(match, min(ends.values()))))
    return lines


def _series(match: Match, scene: Scene) -> str:
    wins = sorted(enumerate(player.series_wins for player in match.table.players), key=lambda pair: -pair[1])
    listed = " · ".join(f"{scene.name(seat)} **{count}**" for seat, count in wins)
    return scene.words("series.score", count=match.table.series_matches, wins=listed)


def outcome(match: Match, scene: Scene) -> list[str]:
    table, words = match.table, scene.words
    leaver = "" if table.leaver is None else scene.name(table.leaver)
    ending = "dm.ended" if table.in_dm and table.ending is Ending.AGREED else f"ending.{table.ending}"
    lines = [f"**{words(ending, name=leaver)}**"]
    sides = sorted(final_sides(table, match.game, match.state.result()), key=lambda side: side.place)
    for side in sides:
        names = " & ".join(map(scene.name, side.seats))
        lines.append(words("table.place", place=side.place, names=names, points=number(side.points)))
    for seat, player in enumerate(table.players):
        if player.mark:
            mark = presenter_of(table.game).mark_name(player.mark, words)
            lines.append(words("marks.earned", name=scene.name(seat), mark=mark))
    if table.series_matches > 1:
        lines.append(_series(match, scene))
    if table.rematch_by and len(table.rematch_by) < len(table.people()):
        lines.append(words("series.asks", name=scene.name(table.rematch_by[0])))
    lines += set_deal_lines(table, words)
    if table.in_dm or table.rules.guided:
        return lines
    return [*lines, *(f"-# {line}" for line in counting_lines(match, words))]


def rematch_button(match: Match, words: Words) -> Button:
    willing, people = len(match.table.rematch_by), len(match.table.people())
    label = words("series.accept", count=willing, people=people) if 0 < willing < people else words("table.rematch")
    return act_button(label, "rematch", style=Style.MAIN)


def table_buttons(match: Match, words: Words) -> list[Button]:
    table = match.table
    if table.status is Status.CLOSED:
        rematch = [rematch_button(match, words)] if table.fixture_id is None else []
        looking_back = (act_button(words(f"table.{name}"), name) for name in ("scores", "replay", "record"))
        return [*rematch, *review_buttons(table, words), *looking_back]
    if (proposal := table.proposal) is not None:
        agree = act_button(words("agreement.agree"), "agree", proposal.number, Style.CONFIRM)
        decline = act_button(words("agreement.decline"), "decline", proposal.number)
        return [agree] if proposal.motion is Motion.RESUME else [agree, decline]
    return [act_button(words("menu.resume"), "resume", style=Style.MAIN)] if table.paused else []


def trouble_line(match: Match, words: Words) -> str:
    table = match.table
    if not table.trouble or table.status is Status.CLOSED:
        return ""
    permissions = words.listing([words(f"permission.{name}") for name in table.trouble_detail])
    return words(f"trouble.{table.trouble}", permissions=permissions, number=table.id)
