"""How the players of a playout choose. They see no hidden card, and judge each month alone so that it can be cached."""

from collections.abc import Callable, Sequence
from functools import cache

from engine.gostop.strong.bits import BIT, BONUS, MONTH_OF, Mask, bits_of
from engine.gostop.strong.evaluation import Evaluation, plays_in
from engine.gostop.strong.playout import FREE_FLIP, Play, Playout
from engine.gostop.timeout import rank

RANK = {bit: float(rank(card)) for card, bit in BIT.items()}
WIN = 20  # In points: what winning is worth for its own sake.
_MOST_POINTS = 60  # So that one freak playout does not decide.


def face_value(cards: Mask) -> float:
    return sum(map(RANK.__getitem__, bits_of(cards)))


class Style:
    """Makes the play that `rate` likes best, given the month's cards in the hand, on the field and unseen."""

    def __init__(self, rate: Callable[[Play, Mask, Mask, Mask], float], two_card_bomb: bool) -> None:
        self._rate, self._two_card_bomb = rate, two_card_bomb
        self._flip = rate(FREE_FLIP, 0, 0, 0)
        self._best: dict[tuple[Mask, Mask, Mask], tuple[float, Play]] = {}

    def choose(self, playout: Playout) -> Play:
        hand, field = playout.hands[playout.mover], playout.field
        most, choice = self._flip if playout.left[playout.mover] > hand.bit_count() else -1e9, FREE_FLIP
        unseen, known = ~(hand | field | sum(playout.piles)), self._best
        while hand:
            month = MONTH_OF[hand & -hand]
            cards = hand & month, field & month, unseen & month
            hand ^= cards[0]
            if (best := known.get(cards)) is None:
                plays = plays_in(cards[0], cards[1], self._two_card_bomb)
                best = known[cards] = max((self._rate(play, *cards), play) for play in plays)
            if best[0] > most:
                most, choice = best
        return choice


def _at_face_value(play: Play, held: Mask, lying: Mask, unseen: Mask) -> float:
    cards, take, _ = play
    return face_value(cards | (take or lying)) if lying else -face_value(cards)


@cache
def styles(two_card_bomb: bool) -> tuple[Style, Style]:
    """A practised player's and a plain one's. A rival could be either."""
    return Style(Evaluation().rate, two_card_bomb), Style(_at_face_value, two_card_bomb)


def spurned(field: Mask, captured: Mask) -> Mask:
    """The cards with which a player could have made a better-looking capture from this field than they did."""
    made = face_value(captured)
    found = 0
    for lying in bits_of(field):
        found |= sum([card for card in bits_of(MONTH_OF[lying] & ~field) if RANK[card] + RANK[lying] > made])
    return found


def outcome(playout: Playout, players: Sequence[Style], place: int) -> float:
    """Play the deal out, and say what it was worth to one player, in points."""
    while not playout.over:
        if playout.hands[playout.mover] & BONUS:
            playout.lay_bonus_cards()
        playout.play(players[playout.mover].choose(playout))
    net, winner = playout.net[place], playout.winner
    glory = 0 if winner is None else WIN if winner == place else -WIN / (len(players) - 1)
    return glory + max(-_MOST_POINTS, min(_MOST_POINTS, net))
