"""The play of one round with nothing but what a search needs: no events or checks, and suits only for bombs."""

from copy import copy
from functools import lru_cache
from typing import Self

from engine.events import Seat
from engine.tichu import patterns
from engine.tichu.cards import DECK, DRAGON_RANK, Cards, points, without
from engine.tichu.combos import Combo, Kind, is_flush
from engine.tichu.patterns import UNIT, Pattern, Sketch, pattern_of
from engine.tichu.plays import bombs, distinct_plays
from engine.tichu.scoring import ONE_TWO_POINTS, is_one_two
from engine.tichu.state import Match
from engine.tichu.view import Phase, opponents_of, partner_of, team_of

_WORTH = {pattern_of((card,)): points((card,)) for card in DECK if points((card,))}


class Playout:
    """Changes in place, and trusts that each move came from `moves` or `bombs`.

    It always obeys a wish, closes a trick at its last pass, and gives the Dragon to the opponent with more cards.
    """

    def __init__(self, match: Match) -> None:
        """The position of a match, real or sampled, in which a seat is to play."""
        table = match.table
        if table.phase is not Phase.PLAY or table.turn is None:
            raise ValueError(f"A playout starts during play, not in the phase {table.phase}")
        self.rules, self.calls, self.turn, self.wish = table.rules, table.calls, table.turn, table.wish
        self.declared = table.rules.phoenix_is_declared
        self.hands = [pattern_of(hand) for hand in match.hands]
        self.counts = list(table.counts)
        self.suited = [_if_suits_matter(hand) for hand in match.hands]
        self.top = None if table.top is None else Sketch.of(table.top)
        self.maker = table.trick[-1].seat if table.trick else table.turn
        self.passes_left = sum(map(bool, table.counts)) - bool(table.counts[self.maker]) - len(table.passed)
        self.pot = points(table.trick_cards)
        self.won = [points(cards) for cards in table.won]
        self.out = table.out
        self.over = False

    def copy(self) -> Self:
        twin = copy(self)
        twin.hands, twin.counts, twin.suited, twin.won = self.hands[:], self.counts[:], self.suited[:], self.won[:]
        return twin

    def moves(self) -> list[Sketch | None]:
        """The moves of the seat on turn, one for each pattern of ranks. None is the pass."""
        seat, top = self.turn, self.top
        if top is None:
            plays = patterns.leads(self.hands[seat], self.declared)
        else:
            plays = patterns.answers(self.hands[seat], top, self.declared)
        if self.suited[seat]:
            plays = self._with_suits(seat, plays)
        if self.wish and any(map(self._fulfils_wish, plays)):
            escapes = top is not None and self.rules.wish_bomb_escape
            return [play for play in plays if self._fulfils_wish(play) or (escapes and play.kind is Kind.BOMB)]
        return [*plays] if top is None else [*plays, None]

    def bombs(self, seat: Seat) -> list[Sketch]:
        """What a seat could play out of turn."""
        if self.top is None or not self.rules.out_of_turn_bombs:
            return []
        return patterns.fours(self.hands[seat], self.top) + self._flushes(seat)

    def cut_in(self, seat: Seat, bomb: Sketch) -> None:
        self.turn = seat
        self.play(bomb)

    def play(self, move: Sketch | None, wish: int | None = None) -> None:
        """Move for the seat on turn. `wish` goes with the Mahjong."""
        seat = self.turn
        if move is None:
            self.passes_left -= 1
            if self.passes_left:
                self._turn_to(seat + 1)
            else:
                self._close()
            return
        if self.suited[seat]:
            self._drop_suited(seat, move)
        self.hands[seat] -= move.pattern
        self.counts[seat] -= move.size
        self.pot += _points(move.pattern)
        if self.wish and self._fulfils_wish(move):
            self.wish = None
        if move.pattern & UNIT[1]:
            self.wish = wish
        if not self.counts[seat]:
            self.out += (seat,)
            self.over = len(self.out) == 3 or is_one_two(self.out)
        if move.kind is Kind.DOG:
            self._turn_to(partner_of(seat))
            return
        self.top, self.maker = move, seat
        self.passes_left = 4 - len(self.out) - bool(self.counts[seat])
        if self.over:
            self._close()
        else:
            self._turn_to(seat + 1)

    def score(self) -> tuple[int, int]:
        """The two teams' points, once the round is over."""
        first, teams = self.out[0], [0, 0]
        for seat, call in enumerate(self.calls):
            if call:
                teams[team_of(seat)] += call.stake if seat == first else -call.stake
        if is_one_two(self.out):
            teams[team_of(first)] += ONE_TWO_POINTS
        else:
            for seat, won in enumerate(self.won):
                teams[team_of(seat if seat in self.out else first)] += won
                teams[team_of(seat + 1)] += _points(self.hands[seat])
        return teams[0], teams[1]

    def _turn_to(self, seat: Seat) -> None:
        while not self.counts[seat & 3]:
            seat += 1
        self.turn = seat & 3

    def _close(self) -> None:
        taker = self.maker
        kept = self.over and self.rules.last_trick_dragon == "keep"
        if self.top is not None and self.top.rank == DRAGON_RANK and not kept:
            taker = max(opponents_of(taker), key=self.counts.__getitem__)
        self.won[taker] += self.pot
        self.top, self.pot = None, 0
        if self.wish and self.rules.wish_scope == "trick":
            self.wish = None
        self._turn_to(self.maker)

    def _fulfils_wish(self, play: Sketch) -> bool:
        by_phoenix = self.rules.phoenix_fulfils_wish and play.phoenix == self.wish
        return by_phoenix or bool(play.pattern & 7 * UNIT[self.wish or 0])

    def _flushes(self, seat: Seat) -> list[Sketch]:
        top = self.top
        floor = (top.size, top.rank) if top is not None and top.kind is Kind.BOMB else (0, 0)
        flushes = dict.fromkeys(Sketch.of(bomb) for bomb in bombs(self.suited[seat]) if is_flush(bomb.cards))
        return [flush for flush in flushes if (flush.size, flush.rank) > floor]

    def _with_suits(self, seat: Seat, plays: list[Sketch]) -> list[Sketch]:
        """Add the straight flushes, and drop the straights that can only be played as one."""
        possible = self._combos(seat)
        return [play for play in plays if play.size == 1 or play in possible] + self._flushes(seat)

    def _combos(self, seat: Seat) -> dict[Sketch, Combo]:
        return {Sketch.of(combo): combo for combo in distinct_plays(self.suited[seat], None)}

    def _drop_suited(self, seat: Seat, move: Sketch) -> None:
        combos = self._combos(seat)
        combo = combos.get(move) or next(combos[play] for play in combos if play.pattern == move.pattern)
        self.suited[seat] = _if_suits_matter(without(self.suited[seat], combo.cards))


def _if_suits_matter(hand: Cards) -> Cards:
    """A hand with no straight flush never gains one, so its pattern says all."""
    return hand if any(is_flush(bomb.cards) for bomb in bombs(hand)) else ()


@lru_cache(maxsize=4096)
def _points(pattern: Pattern) -> int:
    return sum([pattern // unit % 16 * worth for unit, worth in _WORTH.items()])
