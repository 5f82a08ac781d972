"""Whether a result from a real table, or a file, can be true."""

from engine.game import AnyGame, Scoring
from engine.games import all_games
from engine.league.outcome import kind_of
from engine.league.result import Result, with_places
from engine.refusal import Refusal

MOST_POINTS = 1_000_000_000
EARLIEST = 0


def check_sizes(game: AnyGame, sizes: tuple[int, ...]) -> None:
    """Refuse sides that this game is not played with."""
    count = sum(sizes)
    # People come and go at a sitting, so its result may name more of them than there are seats.
    if count not in game.seats and not (game.sitting and count > game.seats[-1]):
        if len(game.seats) == 1:
            raise Refusal("league.check.exact_players", count=game.seats[0], given=count)
        raise Refusal("league.check.players", fewest=game.seats[0], most=game.seats[-1], given=count)
    kind = game.scoring_of(sizes)
    if kind is Scoring.TEAM and (len(sizes) != 2 or sizes[0] != sizes[1]):
        raise Refusal("league.check.two_sides")
    if kind is not Scoring.SOLO and len(sizes) < 2:
        raise Refusal("league.check.no_opponent")
    if max(sizes) > 1 and not game.league.partners:
        raise Refusal("league.check.no_partners")


def check_points(game: AnyGame, sizes: tuple[int, ...], points: tuple[int, ...]) -> list[Refusal]:
    """Refuse points that cannot be, in a deal or a match. Returns warnings."""
    traits = game.league
    for value in points:
        if abs(value) > MOST_POINTS:
            raise Refusal("league.check.too_large", most=MOST_POINTS)
        if value % traits.point_step:
            raise Refusal("league.check.step", step=traits.point_step, points=value)
    paid = sum(size * value for size, value in zip(sizes, points, strict=True))
    if paid and (traits.zero_sum or game.scoring_of(sizes) is Scoring.LONE):
        raise Refusal("league.check.zero_sum", total=paid)
    if sum(points) % traits.total_step:
        return [Refusal("league.check.odd_total", step=traits.total_step, total=sum(points))]
    return []


def check_result(result: Result, now: int) -> list[Refusal]:
    """Refuse a result, already placed by `with_places`, that cannot be true. Returns warnings, which stop nothing."""
    game = all_games()[result.game]
    if result.played_at > now:
        raise Refusal("league.check.future")
    if result.played_at < EARLIEST:
        raise Refusal("league.check.too_old")
    if len(set(result.players)) != len(result.players):
        raise Refusal("league.check.twice")
    if result.bye:
        if len(result.sides) != 1:
            raise Refusal("league.check.bye")
        return []
    check_sizes(game, result.sizes)
    if with_places(result.sides) != result.sides:
        raise Refusal("league.check.places")
    if result.no_show:
        return []
    points = tuple(side.points for side in result.sides if side.points is not None)
    if not points and kind_of(result) is Scoring.RANKED:
        return []
    if len(points) < len(result.sides):
        raise Refusal("league.check.no_points")
    return check_points(game, result.sizes, points)
