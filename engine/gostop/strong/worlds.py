"""Makes up the hidden cards, in the light of shakes, sales and what the last player left lying."""

from random import Random

from engine.gostop.board import Board, Call
from engine.gostop.cards import deck
from engine.gostop.strong.bits import BONUS, MONTH_OF, RANK, Mask, bits_of, face_value, mask_of
from engine.gostop.view import View

# How likely a card is to be in a hand, against an ordinary one.
_SPURNED = 0.15
_MATCHES_THE_FIELD = 0.75
_BONUS_KEPT_BACK = 0.02


def last_turn(board: Board) -> tuple[Mask, Mask]:
    """The field as the last player found it, and what their own card captured."""
    turn = board.last
    if turn is None or turn.seat == board.mover or turn.flipped is None:
        return 0, 0
    played, flipped, taken = mask_of(turn.played), mask_of([turn.flipped]), mask_of(turn.taken) & ~BONUS
    field = (mask_of(board.field) | taken) & ~(played | flipped)
    matched = field & MONTH_OF[played & -played] if played else 0
    return field, played | (matched if Call.PPEOK in turn.calls else matched & taken) if matched else 0


def spurned(field: Mask, captured: Mask) -> Mask:
    """The cards with which a player could have made a better-looking capture from this field than they did."""
    made = face_value(captured)
    found = 0
    for lying in bits_of(field):
        found |= sum([card for card in bits_of(MONTH_OF[lying] & ~field) if RANK[card] + RANK[lying] > made])
    return found


class Worlds:
    """For a seat that is playing the deal."""

    def __init__(self, view: View, rng: Random) -> None:
        board, self._rng = view.board, rng
        self._known = [mask_of(view.hand if one.seat == view.seat else one.shown) for one in board.players]
        self._sold = bits_of(mask_of(card for one in board.bystanders for card in one.sold) & ~mask_of(board.face_up()))
        self.unseen = mask_of(deck(board.rules.bonus_cards)) & ~mask_of(board.face_up()) & ~mask_of(view.hand)
        self._sold = [card for card in self._sold if card & self.unseen & ~sum(self._known)]
        self._pool = bits_of(self.unseen & ~sum(self._known) & ~sum(self._sold))
        field, captured = last_turn(board)
        self.spurned = spurned(field, captured)
        matching = sum({MONTH_OF[card] for card in bits_of(field)})

        def odds(card: Mask, has_played: bool, was_last: bool) -> float:
            if card & BONUS:
                return _BONUS_KEPT_BACK if has_played else 1
            if was_last and card & self.spurned:
                return _SPURNED
            return _MATCHES_THE_FIELD if has_played and card & matching else 1

        last = board.last and board.last.seat
        self._draws = [
            (place, missing, {card: 1 / odds(card, one.turns > 0, one.seat == last) for card in self._pool})
            for place, one in enumerate(board.players)
            if (missing := one.held - self._known[place].bit_count())
        ]

    def draw(self) -> tuple[list[Mask], list[Mask]]:
        """The hands and the stock."""
        hands, pool, random = self._known[:], self._pool, self._rng.random
        for place, missing, rarity in self._draws:
            pool = sorted(pool, key=lambda card: random() ** rarity[card], reverse=True)
            # A sold card can reach a hand too, in place of a bonus card.
            pool = pool if len(pool) >= missing else pool + [card for card in self._sold if not card & sum(hands)]
            hands[place] |= sum(pool[:missing])
            pool = pool[missing:]
        stock = [*pool, *[card for card in self._sold if card not in pool and not card & sum(hands)]]
        return hands, sorted(stock, key=lambda _: random())
