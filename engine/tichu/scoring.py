"""Scores a finished round."""

from engine.events import Seat
from engine.tichu.cards import Cards, points
from engine.tichu.view import SEATS, RoundScore, SettledCall, TichuView, team_of

ONE_TWO_POINTS = FORFEIT_POINTS = 200


def is_one_two(out: tuple[Seat, ...]) -> bool:
    return len(out) == 2 and team_of(out[0]) == team_of(out[1])


def score_round(table: TichuView, hands: tuple[Cards, ...], offender: Seat | None) -> RoundScore:
    first = table.out[0]
    if offender is not None:
        score = _by_team([(offender + 1, FORFEIT_POINTS)])
        return RoundScore(table.round, table.out, score, _sum(table.totals, score), offender=offender)

    calls = tuple(
        SettledCall(seat, call, call.stake if seat == first else -call.stake)
        for seat, call in enumerate(table.calls)
        if call
    )
    bets = _by_team([(call.seat, call.points) for call in calls])
    if is_one_two(table.out):
        score = _sum(bets, _by_team([(first, ONE_TWO_POINTS)]))
        return RoundScore(table.round, table.out, score, _sum(table.totals, score), calls, one_two=team_of(first))

    (last,) = (seat for seat in SEATS if seat not in table.out)
    in_hand, in_tricks = points(hands[last]), points(table.won[last])
    kept = [(seat, points(table.won[seat])) for seat in table.out]
    card_points = _by_team([*kept, (last + 1, in_hand), (first, in_tricks)])
    score = _sum(card_points, bets)
    return RoundScore(
        table.round,
        table.out,
        score,
        _sum(table.totals, score),
        calls,
        card_points=card_points,
        last=last,
        last_hand=hands[last],
        last_hand_points=in_hand,
        last_trick_points=in_tricks,
    )


def _by_team(gains: list[tuple[Seat, int]]) -> tuple[int, int]:
    first, second = (sum(gain for seat, gain in gains if team_of(seat) == team) for team in (0, 1))
    return first, second


def _sum(one: tuple[int, int], other: tuple[int, int]) -> tuple[int, int]:
    return one[0] + other[0], one[1] + other[1]
