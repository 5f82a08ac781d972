"""The computer player: a heuristic that sees only its own view."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from random import Random

from engine.events import Seat
from engine.gostop.board import Board, Phase
from engine.gostop.cards import (
    BRIGHTS,
    GUKJIN,
    RAIN_BRIGHT,
    SETS,
    Card,
    Cards,
    Kind,
    by_month,
    deck,
    is_bonus,
    junk_value,
    kind,
    month,
    of_month,
    without,
)
from engine.gostop.legal import chongtong_cards, turn_moves
from engine.gostop.missions import MissionKind
from engine.gostop.moves import CHONGTONG, GO, IN, NEXT, OUT, STOP, Move
from engine.gostop.pushing import push_or_collect
from engine.gostop.scoring import SET_POINTS, SET_SIZE, Score, score_pile, set_cards
from engine.gostop.timeout import best_cup, capture_of, rank
from engine.gostop.view import View

# Weights are in rough points. The tuples are indexed by how many of the set a pile already has.
_SET_SHARE = (0.15, 0.3, 0.8, 0.0)
_BRIGHT_WORTH = (0.8, 1.1, 2.4, 1.5, 8.0)
_BLOCKING = 0.7
_CAN_WAIT = 0.05
_DOUBLING = 3.0
_GOING_OUT = 4.0
_PLAYABLE_HAND = 21
_GO_TRIALS = 24
_GO_MARGIN = 1.1
_MISSION_DOUBLING = 3.0
_MISSION_SHARE = (0.0, 0.8, 0.35, 0.18, 0.1)  # By how many cards a pile lacks.


def _worth(board: Board, seat: Seat, score: Score, card: Card) -> float:
    """What this card would add to this player's prospects."""
    pile = board.player(seat).pile
    lost = [other for player in board.opponents(seat) for other in player.pile]
    per_junk = 0.45 + 0.055 * min(score.junk_count, 10)
    row = kind(card)
    if row is Kind.JUNK:
        return junk_value(card) * per_junk
    if row is Kind.BRIGHT:
        within_reach = sum(bright not in lost for bright in BRIGHTS) >= SET_SIZE
        worth = _BRIGHT_WORTH[score.bright_count] if within_reach else 0.1 if score.bright_count else 1.2
        return worth * (0.7 if card == RAIN_BRIGHT else 1)
    worth = min(1.0, 0.2 + 0.17 * score.count(row))
    for name in SETS:
        cards = set_cards(name, board.rules.rain_chodan)
        if card in cards and sum(other not in lost for other in cards) >= SET_SIZE:
            worth += SET_POINTS[name] * _SET_SHARE[sum(other in pile for other in cards)]
    return max(worth, 2 * per_junk) if card == GUKJIN else worth


def _mission_worth(board: Board, seat: Seat, card: Card) -> float:
    """What this card would add to this player's prospects in the mission."""
    mission = board.mission
    if mission is None or not (counts := mission.counts(card, board.gukjin)) or board.race_winner is not None:
        return 0.0
    if mission.kind is MissionKind.CARDS:
        return _MISSION_DOUBLING
    lacking = mission.goal - board.mission_progress(seat)
    if mission.kind is MissionKind.RACE:
        return _MISSION_DOUBLING * min(1, counts / max(1, lacking)) / 2
    lost = sum(other in mission.cards for player in board.opponents(seat) for other in player.pile)
    if len(mission.cards) - lost < mission.goal:
        return 0.0
    return _MISSION_DOUBLING * (mission.factor(mission.goal) - 1) * _MISSION_SHARE[lacking]


class _PlayRater:
    """Rates the mover's plays."""

    def __init__(self, view: View) -> None:
        self.board, self.hand = view.board, view.hand
        self.unseen = without(deck(self.board.rules.bonus_cards), self.board.face_up() + view.hand)
        self.scores = {seat: self.board.score(seat) for seat in self.board.seats}
        self.opponents = self.board.opponents(self.board.mover)
        self.stake = cache(self._stake)

    def _stake(self, card: Card) -> float:
        """The gain in having a card rather than seeing it go to whoever wants it most."""
        worths = {
            seat: _worth(self.board, seat, score, card) + _mission_worth(self.board, seat, card)
            for seat, score in self.scores.items()
        }
        return worths.pop(self.board.mover) + _BLOCKING * max(worths.values())

    def _chance_held(self, outstanding: Cards) -> float:
        """That an opponent holds one of these cards."""
        if any(card in player.shown for player in self.opponents for card in outstanding):
            return 1.0
        in_stock = self.board.stock / len(self.unseen)
        return 1 - in_stock ** len(outstanding)

    def _goes_out(self, capture: Cards) -> bool:
        board = self.board
        pile = board.player(board.mover).pile + capture
        return score_pile(pile, board.gukjin, board.rules.rain_chodan).total >= board.needs(board.mover)

    def rate(self, move: Move) -> float:
        if not move.cards:
            return 0.0
        card = move.cards[0]
        outstanding = of_month(self.unseen, month(card))
        capture = capture_of(self.board, move)
        rating = _DOUBLING if move.shake or len(move.cards) == 3 else 0.0
        if not capture:
            partner = max(map(self.stake, outstanding), default=0.0)
            held = len(of_month(self.hand, month(card)))
            return rating - self._chance_held(outstanding) * (self.stake(card) + 0.2 * partner) / held
        gain = sum(map(self.stake, capture))
        # A capture that nobody else can make is kept for a turn that offers nothing better.
        rating += gain * (1 if outstanding or move.bomb else _CAN_WAIT)
        if len(capture) == 4 and all(self.scores[player.seat].junk_count for player in self.opponents):
            rating += 1
        return rating + _GOING_OUT * self._goes_out(capture)


def mission_leanings(view: View, moves: Sequence[Move]) -> list[float]:
    """How much better each play is for the sake of the mission, in rough points."""
    if view.board.mission is None:
        return [0.0] * len(moves)
    aware, unaware = _PlayRater(view), _PlayRater(replace(view, board=replace(view.board, mission=None)))
    return [aware.rate(move) - unaware.rate(move) for move in moves]


def _after_a_go(board: Board, loose: list[Card], rng: Random) -> float:
    """One guess at what a Go would bring, if each turn captured a pair or two of the loose cards at random."""
    me, rules = board.mover, board.rules
    place = board.seats.index(me) + 1
    order = board.players[place:] + board.players[:place]
    piles = {player.seat: player.pile for player in order}
    needs = {seat: board.needs(seat) for seat in piles} | {me: board.score(me).total + 1}
    pool = rng.sample(loose, len(loose))
    for lap in range(board.player(me).turns_left):
        for player in (player for player in order if player.turns_left > lap):
            count = rng.choice((0, 2, 2, 2, 4))
            piles[player.seat], pool = (*piles[player.seat], *pool[:count]), pool[count:]
            if count and score_pile(piles[player.seat], board.gukjin, rules.rain_chodan).total >= needs[player.seat]:
                players = tuple(replace(other, pile=piles[other.seat]) for other in board.players)
                return replace(board, players=players, gos=(*board.gos, me)).if_stopped(player.seat).net(me)
    return 0.0


def _go_or_stop(view: View, rng: Random) -> Move:
    board = view.board
    loose = list(without(deck(board.rules.bonus_cards), tuple(card for one in board.players for card in one.pile)))
    # The cap keeps one lucky guess from deciding.
    now = board.if_stopped(board.mover).collected
    hope = sum(min(_after_a_go(board, loose, rng), 3 * now) for _ in range(_GO_TRIALS)) / _GO_TRIALS
    return GO if hope > now * _GO_MARGIN else STOP


def _in_or_out(view: View) -> Move:
    strength = 0
    for number, cards in by_month(view.hand).items():
        lying = of_month(view.board.field, number)
        strength += sum(map(rank, cards)) + max(map(rank, lying), default=0) + (3 if len(cards) >= 3 else 0)
    return IN if strength >= _PLAYABLE_HAND else OUT


def choose(view: View, rng: Random) -> Move | None:
    board = view.board
    if view.seat is not None and chongtong_cards(board, view.seat, view.hand):
        return CHONGTONG
    if view.seat not in view.waiting_on:
        return None
    moves = turn_moves(board, view.hand)
    match board.phase:
        case Phase.IN_OR_OUT:
            return _in_or_out(view)
        case Phase.PLAY:
            bonus = next((move for move in moves if move.cards and is_bonus(move.cards[0])), None)
            return bonus or max(moves, key=_PlayRater(view).rate)
        case Phase.TAKE:
            rater = _PlayRater(view)
            return max(moves, key=lambda move: rater.stake(move.take))
        case Phase.CUP:
            return best_cup(board, moves)
        case Phase.GO_OR_STOP:
            return _go_or_stop(view, rng)
        case Phase.PUSH:
            return push_or_collect(view)
        case Phase.ENDED:
            return NEXT
