"""Many two-player deals side by side, all at the same turn. The rules are those of `Playout`."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from engine.gostop.rules import GoStopRules
from engine.gostop.strong.bits import BIRDS, BONUS, BRIGHTS, CUP, DOUBLES, SINGLES, TRIPLE, Mask
from engine.gostop.strong.matgo import masks
from engine.gostop.strong.matgo.masks import FIRSTS, MONTH_CARDS, count, lowest, months, months_with
from engine.gostop.strong.playout import Playout
from engine.search.network import Array

_FIRST_BONUS = BONUS & -BONUS
_FREE_FLIP = 1 << 60  # No card has this bit.


class Plays(NamedTuple):
    """Plays end to end, in the order of their deals."""

    owners: Array  # The deal of each.
    cards: Array  # None for a free flip.
    taken: Array  # The field cards that they would capture.
    shake: Array

    def only(self, places: Array) -> "Plays":
        return Plays(*(column[places] for column in self))

    def starts(self) -> Array:
        """Where each deal's plays begin."""
        return np.flatnonzero(np.diff(self.owners, prepend=-1))

    def best(self, scores: Array) -> Array:
        """The place of each deal's highest score."""
        starts = self.starts()
        tops = np.flatnonzero(scores == np.maximum.reduceat(scores, starts)[self.owners])
        return tops[np.searchsorted(tops, starts)]


@dataclass(slots=True)
class Deals:
    """The last axis of an array is the deal. Where there is one for each player, the mover's comes first."""

    rules: GoStopRules
    cup_roles: tuple[bool, ...]
    grass: Mask
    left: tuple[int, int]
    turns: tuple[int, int]
    order: Array  # The cards of every stock, end to end. Copies share it.
    top: Array  # The place in `order` of the next card.
    stock: Array
    field: Array
    hands: Array
    piles: Array
    stacked: Array  # The months of each player's ppeoks.
    buried: Array  # The bonus cards of each stack, moved down to the bits of its month.
    bonus_laid: Array
    ppeoks: Array
    doublings: Array
    gos: Array
    needs: Array
    plain: Array  # Who plays by face value.
    found: Array  # The field as the last player found it.
    played: Array  # The cards that they laid down, and those that these matched.

    @classmethod
    def of(cls, playout: Playout, hands: Array, stocks: Array, found: Mask = 0, played: Mask = 0) -> Self:
        """One position with many sets of hidden cards: `hands` by place and deal, `stocks` by deal, top card first."""
        deals, places = len(stocks), [playout.mover, 1 - playout.mover]

        def each(value: int) -> Array:
            return np.full(deals, value, dtype=np.int64)

        def both(values: list[int], kind: type = np.int8) -> Array:
            return np.array(values, dtype=kind)[places, None].repeat(deals, axis=1)

        stacks = playout.stacks.items()
        return cls(
            playout.rules,
            playout.cup_roles,
            playout.grass,
            left=(playout.left[places[0]], playout.left[places[1]]),
            turns=(playout.turns[places[0]], playout.turns[places[1]]),
            order=stocks.ravel(),
            top=np.arange(deals) * stocks.shape[1],
            stock=stocks.sum(axis=1),
            field=each(playout.field),
            hands=hands[places],
            piles=both(playout.piles, np.int64),
            stacked=both([sum(month for month, (by, _) in stacks if by == place) for place in (0, 1)], np.int64),
            buried=each(sum(bonus // _FIRST_BONUS * (month & FIRSTS) for month, (_, bonus) in stacks)),
            bonus_laid=each(playout.bonus_laid),
            ppeoks=both(playout.ppeoks),
            doublings=both(playout.doublings),
            gos=both([playout.gos.count(place) for place in (0, 1)]),
            needs=both(playout.needs),
            plain=both([False, False], bool),
            found=each(found),
            played=each(played),
        )

    def __len__(self) -> int:
        return len(self.top)

    def copies(self, rows: Array) -> Self:
        return replace(self, **{name: getattr(self, name).take(rows, axis=-1) for name in _BY_DEAL})

    def points(self, piles: Array) -> Array:
        return masks.points(piles, self.cup_roles, self.grass)

    def plays(self) -> Plays:
        """The plays worth telling apart. Three in the hand are shaken or bombed."""
        hand, field = self.hands[0], self.field
        triples, pairs_lying = months_with(3, hand), months_with(2, field) & ~months_with(3, field)
        bombs = triples & months(field)
        if self.rules.two_card_bomb:
            bombs |= months_with(2, hand) & pairs_lying
        singles = masks.distinct(hand)
        flips = (count(hand) < self.left[0]) * _FREE_FLIP
        second_takes = singles & pairs_lying & months_with(2, masks.distinct(field))
        places, bits = masks.spread(np.stack([singles | flips, second_takes, bombs & FIRSTS], axis=1))
        owners, kinds = np.divmod(places, 3)
        month, bomb = months(bits), kinds == 2
        lying = field[owners] & month
        one_of_two = np.where(kinds, lying & lying - 1, lowest(lying))
        return Plays(
            owners,
            cards=np.where(bomb, hand[owners] & month, bits & MONTH_CARDS),
            taken=np.where((count(lying) == 2) & ~bomb, one_of_two, lying),
            shake=(count(hand[owners] & month) == 3) & ~bomb,
        )

    def lay_bonus_cards(self) -> None:
        while (rows := np.flatnonzero(self.hands[0] & BONUS)).size:
            card = lowest(self.hands[0, rows] & BONUS)
            self.hands[0, rows] ^= card | self._draw(rows)
            self.piles[0, rows] |= card
            self.bonus_laid[rows] += 1

    def play(self, plays: Plays) -> tuple[Array, Array]:
        """A whole turn in each deal, in place. Returns whether the mover won, and what they collect if they stop."""
        rules = self.rules
        self.left, self.turns = (self.left[0] - 1, self.left[1]), (self.turns[0] + 1, self.turns[1])
        self.hands[0] ^= plays.cards
        self.doublings[0] += plays.shake | (count(plays.cards) == 3)
        self.found, self.played = self.field, plays.cards | plays.taken
        collected = self._land(plays.cards, plays.taken)
        won = self.points(self.piles[0]) >= self.needs[0]
        if rules.three_ppeok:
            thrice = self.ppeoks[0] >= 3
            collected += rules.target * thrice
            won &= ~thrice
        if (rows := np.flatnonzero(won)).size:
            collected[rows] += self.copies(rows).if_stopped()
        self._pass_on()
        return won | thrice if rules.three_ppeok else won, collected

    def if_stopped(self) -> Array:
        """What the mover would collect, leaving out the doubling for drawn deals."""
        rules, (pile, lost), gos = self.rules, self.piles, self.gos[0].astype(np.int64)
        least = rules.target if rules.gukjin == "free" else self.needs[0]
        doublings = np.maximum(gos - 2, 0) + self.doublings[0] + (self.gos[1] > 0) * rules.matgo_gobak
        doublings += (count(pile & BRIGHTS) > 2) & (lost & BRIGHTS == 0)
        most = np.zeros(len(self), dtype=np.int64)
        for role in self.cup_roles:
            score, by_junk = masks.points(pile, (role,), self.grass), masks.junk_count(pile, role) > 9
            by_animals = (masks.animal_count(pile, role) > 6) | (rules.meong_godori & (pile & BIRDS == BIRDS))
            baks = []
            for their_role in self.cup_roles:
                junk = masks.junk_count(lost, their_role)
                pibak = by_junk & (junk >= rules.pibak_zero_safe) & (junk <= rules.pibak_max)
                meongbak = by_animals & (rules.meong == "meongbak") & (masks.animal_count(lost, their_role) == 0)
                baks.append(pibak.view(np.int8) + meongbak)
            base = score + (gos if rules.go_formula == "plus_all" else np.minimum(gos, 2))
            share = base << doublings + np.minimum(baks[0], baks[-1]) + (by_animals & (rules.meong == "meongtta"))
            most = np.maximum(most, share * (score >= least))
        return most

    def _draw(self, rows: Array | slice) -> Array:
        cards: Array = self.order[self.top[rows]]
        self.top[rows] += 1
        self.stock[rows] ^= cards
        return cards

    def _flip(self) -> tuple[Array, Array]:
        """A month card, and the bonus cards that came before it."""
        flipped, bonus = self._draw(slice(None)), np.zeros_like(self.field)
        while (rows := np.flatnonzero(flipped & BONUS)).size:
            bonus[rows] |= flipped[rows]
            flipped[rows] = self._draw(rows)
        return flipped, bonus

    def _land(self, cards: Array, taken: Array) -> Array:
        """Flip, capture and steal. Returns what is paid at once."""
        rules, (flipped, bonus) = self.rules, self._flip()
        exempt = not self.left[0] and (rules.last_turn == "own" or (rules.last_turn == "final" and not self.left[1]))
        month = months(flipped)
        together, under = cards & month != 0, self.field & month
        lying = count(under)
        ppeok = together & (lying == 1) & (not exempt or rules.last_turn != "own")
        under = np.where((lying == 2) & ~together, masks.better(under), under)
        gain = (cards | taken) * (together | (taken != 0)) | (flipped | under) * (together | (lying > 0))
        stacks = [taken * (count(taken) == 3), under * (lying == 3)]
        unburied = (self.buried & months(stacks[0] | stacks[1])) % 15 * _FIRST_BONUS
        gain = (gain | bonus | unburied) * ~ppeok
        self.field = (self.field | cards | flipped) & ~gain
        self.piles[0] |= gain
        self.stacked[0] |= month * ppeok
        self.buried |= bonus // _FIRST_BONUS * (month & FIRSTS) * ppeok
        self.ppeoks[0] += ppeok

        if rules.bonus_steal:
            owed = self.bonus_laid + count(gain & BONUS)
            for paid in range(owed.max()):
                self._steal(owed > paid)
        if rules.bomb_steal:
            self._steal(count(cards) > 1)
        jjok_or_ttadak = together & (lying != 1) & (not exempt)
        self._steal(jjok_or_ttadak)
        for stack in stacks if rules.stack_steal and not exempt else ():
            first = self._steal(stack != 0)
            if rules.own_stack_double:
                self._steal((stack & self.stacked[0] != 0) & (first & SINGLES != 0))
        if not exempt:
            self._steal(self.field == 0)

        turn = self.turns[0]
        for_ppeok = rules.first_ppeok * turn * (turn <= (3 if rules.ppeok_chain else 1))
        for_ttadak = rules.first_ttadak * (turn == 1)
        collected: Array = for_ppeok * (self.ppeoks[0] == turn) + for_ttadak * (jjok_or_ttadak & (lying > 0))
        return collected

    def _steal(self, where: Array) -> Array:
        stolen = np.zeros_like(self.field)
        if (rows := np.flatnonzero(where)).size:
            pile = self.piles[1, rows]
            singles, doubles = pile & SINGLES, pile & (DOUBLES | CUP * all(self.cup_roles))
            stolen[rows] = lowest(np.where(singles, singles, np.where(doubles, doubles, pile & TRIPLE)))
            self.piles ^= stolen
        return stolen

    def _pass_on(self) -> None:
        for name in ("left", "turns", *_BY_PLAYER):
            setattr(self, name, getattr(self, name)[::-1])
        self.bonus_laid[:] = 0
        self.lay_bonus_cards()


_BY_PLAYER = ("hands", "piles", "stacked", "ppeoks", "doublings", "gos", "needs", "plain")
_BY_DEAL = ("top", "stock", "field", "buried", "bonus_laid", "found", "played", *_BY_PLAYER)
