"""Names, rules and the latest lines of a table, in words."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.events import Event, Seat
from engine.game import AnyGame
from engine.games import all_games
from engine.options import Value
from engine.table.match import LOG_LENGTH, Match
from engine.table.table import DAY, HOUR, MINUTE, Handover, Player, Status, Table, TableOptions
from render.drawing.names import told_apart
from render.language import Words
from render.numerals import signed
from render.plain import plain
from render.presenter import Scene, presenter_of


def _name(player: Player, words: Words) -> str:
    if player.erased:
        return words("table.erased_player")
    if player.user_id is not None:
        return player.name
    key = f"table.computer.{player.name}"
    return words(key) if key in words else words("table.numbered_computer", number=player.name)


def scene_of(table: Table, words: Words, icons: Mapping[str, str] | None = None) -> Scene:
    return Scene(words, told_apart(tuple(_name(player, words) for player in table.players)), icons or {})


def scene_then(scene: Scene, later: Sequence[Handover]) -> Scene:
    """The scene with the names that its seats had before these handovers."""
    names = list(scene.names)
    for handover in reversed(later):
        names[handover.seat] = handover.name if handover.user_id else scene.words("table.erased_player")
    return replace(scene, names=tuple(names)) if later else scene


def scene_at_move(table: Table, scene: Scene, move_number: int) -> Scene:
    return scene_then(scene, [handover for handover in table.handovers if handover.move_number >= move_number])


def owner(table: Table, seat: Seat, words: Words) -> str:
    """Whose result a seat's will be: its first player's, whoever takes over."""
    first = table.players[seat].stands_for or table.players[seat]
    return plain(first.name) if first.user_id else words("table.erased_player")


def title(table: Table, words: Words) -> str:
    setup = table.rules.setup
    if table.status is not Status.LOBBY:
        # A game's name may depend on how many play it: Go-Stop for two is Matgo.
        setup = replace(setup, seats=len(table.players))
    return words("table.title", game=presenter_of(table.game).title(setup, words), number=table.id)


def duration(seconds: float, words: Words) -> str:
    unit, length = ("days", DAY) if seconds >= DAY else ("hours", HOUR) if seconds >= HOUR else ("minutes", MINUTE)
    return words(f"duration.{unit}", count=max(1, round(seconds / length)))


def pace_name(turn_seconds: int, words: Words) -> str:
    if not turn_seconds:
        return words("pace.none")
    return words("pace.slow" if turn_seconds >= HOUR else "pace.live", time=duration(turn_seconds, words))


def value_name(game: str, option: str, value: Value, words: Words) -> str:
    key = f"{game}.option.{option}.value.{str(value).lower()}"
    if key in words:
        return words(key)
    return words("options.on" if value else "options.off") if isinstance(value, bool) else str(value)


def options_line(game: AnyGame, rules: TableOptions, players: int, words: Words) -> str:
    """The preset, the options that matter most, and any other that was changed."""
    setup = rules.setup
    values, changed = game.option_values(setup, players), dict(setup.changes)
    parts = [words(f"{game.key}.preset.{setup.preset}")] if len(game.presets) > 1 else []
    for option in game.options_in_effect(values, setup.seats):
        # An extra that is off, as it usually is, is not worth a mention.
        if option.name in changed or (option.featured and values[option.name]):
            value = value_name(game.key, option.name, values[option.name], words)
            parts.append(f"{words(f'{game.key}.option.{option.name}')}: {value}")
    return " · ".join(parts)


def timestamp(match: Match, moment: float) -> str:
    """Discord's own countdown, which needs no edits."""
    return f"<t:{round(match.clock.to_wall(moment).timestamp())}:R>"


def points_text(table: Table, points: Mapping[Seat, int], scene: Scene) -> str:
    """What each side got in a deal."""
    teams = all_games()[table.game].team_count(table.rules.setup)
    sides = [[seat for seat in points if seat % teams == team] for team in range(teams)] or [[seat] for seat in points]
    return ", ".join(f"{' & '.join(map(scene.name, side))} {signed(points[side[0]])}" for side in sides)


def event_line(table: Table, event: Event, scene: Scene) -> str | None:
    if not event.kind.startswith("table."):
        if event not in scene.lines:
            scene.lines[event] = presenter_of(table.game).event_line(event, scene)
        return scene.lines[event]
    key = f"table.line.{event.kind.removeprefix('table.')}"
    if event.kind == "table.deal_ended":
        points = {int(seat): int(gain) for seat, gain in (part.split(":") for part in event.detail.split())}
        return scene.words(key, number=event.number or 0, points=points_text(table, points, scene))
    if event.seat is None:
        return scene.words(key)
    return scene.words(key, name=scene.name(event.seat), owner=owner(table, event.seat, scene.words))


def lines_of(table: Table, deal: int, seat: int | None, scene: Scene, span: range, most: int = LOG_LENGTH) -> list[str]:
    """The last lines that this seat may hear of a span of a deal's log. Deal 0 is the table's own log."""
    kept, lines = table.log_of(deal), list[str]()
    for place, event in zip(range(kept.lines - 1, -1, -1), reversed(kept.log), strict=False):
        if len(lines) >= most or place < span.start:
            break
        later = [one for one in table.handovers if (one.deal_lines.get(deal, 0) if deal else one.lines) > place]
        if place in span and event.heard_by(seat) and (line := event_line(table, event, scene_then(scene, later))):
            lines[:0] = line.splitlines()
    return lines[-most:]


def latest_lines(table: Table, deal: int, seat: int | None, scene: Scene, most: int, *, since: int = 0) -> list[str]:
    return lines_of(table, deal, seat, scene, range(since, table.log_of(deal).lines), most)
