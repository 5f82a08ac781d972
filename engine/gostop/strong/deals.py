"""The fast copy of the rules, for search and training: many deals side by side, all at the same turn.

Whoever goes out stops, a flipped card takes the richer of two, and nobody shows a chongtong.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from engine.gostop.board import Board
from engine.gostop.cards import Role
from engine.gostop.missions import Mission, MissionKind
from engine.gostop.moves import Move
from engine.gostop.rules import GoStopRules
from engine.gostop.strong import masks, mission_odds
from engine.gostop.strong.bits import (
    BIRDS,
    BONUS,
    BRIGHTS,
    CUP,
    DOUBLES,
    GRASS,
    MONTHS,
    RAINY_GRASS,
    SINGLES,
    TRIPLE,
    Mask,
    mask_of,
)
from engine.gostop.strong.masks import FIRSTS, MONTH_CARDS, count, lowest, months, months_with
from engine.gostop.timeout import capture_of
from engine.search.network import Array, best_of_each, starts_of

_FIRST_BONUS = BONUS & -BONUS
_FREE_FLIP = 1 << 60  # No card has this bit.


class Plays(NamedTuple):
    """Plays end to end, in the order of their deals."""

    owners: Array  # The deal of each.
    cards: Array  # None for a free flip.
    taken: Array  # The field cards that they would capture.
    shake: Array

    @classmethod
    def of(cls, board: Board, moves: Sequence[Move]) -> "Plays":
        """The mover's plays, as those of a single deal."""
        cards = np.array([mask_of(move.cards) for move in moves])
        captures = np.array([mask_of(capture_of(board, move)) if move.cards else 0 for move in moves])
        return cls(np.zeros_like(cards), cards, captures & ~cards, np.array([move.shake for move in moves]))

    def only(self, places: Array) -> "Plays":
        return Plays(*(column[places] for column in self))

    def starts(self) -> Array:
        """Where each deal's plays begin."""
        return starts_of(self.owners)

    def best(self, scores: Array) -> Array:
        """The place of each deal's highest score."""
        return best_of_each(scores, self.owners)


@dataclass(slots=True)
class Deals:
    """The last axis of an array is the deal. Where there is a row for each player, the mover's comes first."""

    rules: GoStopRules
    cup_roles: tuple[bool, ...]
    grass: Mask
    stakes: int  # What draws and pushes multiply a win by.
    mission: Mission | None
    left: tuple[int, ...]
    turns: tuple[int, ...]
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
    shaken: Array  # Months.
    doublings: Array
    gos: Array
    latest_go: Array  # Higher for whoever said Go later.
    needs: Array
    raced: Array  # Who has won the race.
    plain: Array  # Who plays by face value.
    found: Array  # The field as the last player found it.
    played: Array  # The cards that they laid down, and those that these matched.

    @classmethod
    def of(cls, board: Board, hands: Array, stocks: Array, found: Mask = 0, played: Mask = 0) -> Self:
        """A board at the start of a turn, with many sets of hidden cards.

        `hands` go by place in `board.players` and by deal. `stocks` go by deal, top card first.
        """
        deals, first = len(stocks), board.seats.index(board.mover)
        places = [*range(first, len(board.players)), *range(first)]
        players = [board.players[place] for place in places]
        stacks = [(stack.owner, MONTHS[stack.month - 1], mask_of(stack.bonus)) for stack in board.stacks]
        latest_go = {seat: number for number, seat in enumerate(board.gos, 1)}

        def each(value: int) -> Array:
            return np.full(deals, value, dtype=np.int64)

        def by_player(values: Iterable[int], kind: type = np.int8) -> Array:
            return np.fromiter(values, dtype=kind)[:, None].repeat(deals, axis=1)

        return cls(
            board.rules,
            cup_roles=(False, True) if board.gukjin is None else (board.gukjin is Role.JUNK,),
            grass=RAINY_GRASS if board.rules.rain_chodan else GRASS,
            stakes=board.draw_factor * board.push_factor,
            mission=board.mission,
            left=tuple(one.turns_left for one in players),
            turns=tuple(one.turns for one in players),
            order=stocks.ravel(),
            top=np.arange(deals) * stocks.shape[1],
            stock=stocks.sum(axis=1),
            field=each(mask_of(board.field)),
            hands=hands[places],
            piles=by_player((mask_of(one.pile) for one in players), np.int64),
            stacked=by_player((sum(month for by, month, _ in stacks if by == one.seat) for one in players), np.int64),
            buried=each(sum(bonus // _FIRST_BONUS * (month & FIRSTS) for _, month, bonus in stacks)),
            bonus_laid=each(len(board.last.bonus) if board.last and board.last.seat == board.mover else 0),
            ppeoks=by_player(len(one.ppeok_turns) for one in players),
            shaken=by_player((sum(MONTHS[number - 1] for number in one.shaken) for one in players), np.int64),
            doublings=by_player(len(one.shaken) + one.bombs for one in players),
            gos=by_player(board.gos.count(one.seat) for one in players),
            latest_go=by_player(latest_go.get(one.seat, 0) for one in players),
            needs=by_player(board.needs(one.seat) for one in players),
            raced=by_player((one.seat == board.race_winner for one in players), bool),
            plain=np.zeros((len(players), deals), dtype=bool),
            found=each(found),
            played=each(played),
        )

    def __len__(self) -> int:
        return len(self.top)

    @property
    def unseen(self) -> Array:
        """The cards that the mover cannot see."""
        cards: Array = self.hands[1:].sum(axis=0) | self.stock
        return cards

    def copies(self, rows: Array) -> Self:
        return replace(self, **{name: getattr(self, name).take(rows, axis=-1) for name in _BY_DEAL})

    def points(self, piles: Array) -> Array:
        return masks.points(piles, self.cup_roles, self.grass)

    def plays(self, *, always_bomb: bool = False) -> Plays:
        """The plays worth telling apart. Three in the hand are shaken or bombed."""
        hand, field = self.hands[0], self.field
        triples, pairs_lying = months_with(3, hand), months_with(2, field) & ~months_with(3, field)
        bombs = triples & months(field)
        if self.rules.two_card_bomb:
            bombs |= months_with(2, hand) & pairs_lying
        singles = masks.distinct(hand & ~bombs if always_bomb else hand)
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
            shake=((triples & ~self.shaken[0])[owners] & month != 0) & ~bomb,
        )

    def lay_bonus_cards(self) -> None:
        while (rows := np.flatnonzero(self.hands[0] & BONUS)).size:
            card = lowest(self.hands[0, rows] & BONUS)
            self.hands[0, rows] ^= card | self._draw(rows)
            self.piles[0, rows] |= card
            self.bonus_laid[rows] += 1

    def play(self, plays: Plays) -> tuple[Array, Array]:
        """A whole turn in each deal, in place. Returns whether the mover won, and what each rival pays them."""
        rules = self.rules
        self.left, self.turns = (self.left[0] - 1, *self.left[1:]), (self.turns[0] + 1, *self.turns[1:])
        self.hands[0] ^= plays.cards
        self.shaken[0] |= months(plays.cards) * plays.shake
        self.doublings[0] += plays.shake | (count(plays.cards) == 3)
        self.found, self.played = self.field, plays.cards | plays.taken
        at_once = self._land(plays.cards, plays.taken)
        self.raced[0] = self._has_raced(self.cup_roles)
        thrice = (self.ppeoks[0] >= 3) & rules.three_ppeok
        stops = (self.points(self.piles[0]) >= self.needs[0]) & ~thrice
        paid = (at_once + rules.target * self.stakes * thrice)[None].repeat(len(self.left) - 1, axis=0)
        if (rows := np.flatnonzero(stops)).size:
            paid[:, rows] += self.copies(rows).if_stopped()
        self._pass_on()
        return stops | thrice, paid

    def if_stopped(self) -> Array:
        """What each rival would pay the mover."""
        rules, pile, lost, gos = self.rules, self.piles[0], self.piles[1:], self.gos[0].astype(np.int64)
        least = rules.target if rules.gukjin == "free" else self.needs[0]
        doublings = np.maximum(gos - 2, 0) + self.doublings[0] + ((count(pile & BRIGHTS) > 2) & (lost & BRIGHTS == 0))
        best = np.zeros_like(lost)
        for role in self.cup_roles:
            score, by_junk = masks.points(pile, (role,), self.grass), masks.junk_count(pile, role) > 9
            by_animals = (masks.animal_count(pile, role) > 6) | (rules.meong_godori & (pile & BIRDS == BIRDS))
            baks = []
            for their_role in self.cup_roles:
                junk = masks.junk_count(lost, their_role)
                pibak = by_junk & (junk >= rules.pibak_zero_safe) & (junk <= rules.pibak_max)
                meongbak = by_animals & (rules.meong == "meongbak") & (masks.animal_count(lost, their_role) == 0)
                baks.append(pibak.view(np.int8) + meongbak)
            base = (score + (gos if rules.go_formula == "plus_all" else np.minimum(gos, 2))) * self.stakes
            if self.mission:
                roles = self.cup_roles if rules.gukjin == "free" else (role,)
                base = base * mission_odds.factors(self.mission, pile, self._has_raced(roles), roles)
            shares = base << doublings + np.minimum(baks[0], baks[-1]) + (by_animals & (rules.meong == "meongtta"))
            best = np.where((score >= least) & (shares.sum(axis=0) > best.sum(axis=0)), shares, best)
        return self._with_gobak(best)

    def _has_raced(self, cup_roles: tuple[bool, ...]) -> Array:
        """Whether the mover has won the race, by the end of this turn."""
        won: Array = self.raced[0]
        if self.mission and self.mission.kind is MissionKind.RACE:
            arrived = mission_odds.progress(self.mission, self.piles[0], cup_roles) >= self.mission.goal
            return won | arrived & ~self.raced.any(axis=0)
        return won

    def _with_gobak(self, shares: Array) -> Array:
        said_go = self.gos[1:].any(axis=0)
        if len(shares) == 1:
            return np.where(said_go & self.rules.matgo_gobak, 2 * shares, shares)
        latest = self.latest_go[1:]
        return np.where(said_go, shares.sum(axis=0) * (latest == latest.max(axis=0)), shares)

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
        """Flip, capture and steal. Returns what each rival pays at once."""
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
        """Take each rival's lowest junk. `where` goes by deal, or by rival and deal. Returns the cards taken."""
        piles = self.piles[1:]
        if not where.any():
            return np.zeros_like(piles)
        singles, doubles = piles & SINGLES, piles & (DOUBLES | CUP * all(self.cup_roles))
        stolen: Array = lowest(np.where(singles, singles, np.where(doubles, doubles, piles & TRIPLE))) * where
        piles ^= stolen
        self.piles[0] |= stolen.sum(axis=0)
        return stolen

    def _pass_on(self) -> None:
        self.left, self.turns = (*self.left[1:], self.left[0]), (*self.turns[1:], self.turns[0])
        onward = [*range(1, len(self.left)), 0]
        for name in _BY_PLAYER:
            setattr(self, name, getattr(self, name).take(onward, axis=0))
        self.bonus_laid[:] = 0
        self.lay_bonus_cards()


_BY_PLAYER = (
    "hands",
    "piles",
    "stacked",
    "ppeoks",
    "shaken",
    "doublings",
    "gos",
    "latest_go",
    "needs",
    "raced",
    "plain",
)
_BY_DEAL = ("top", "stock", "field", "buried", "bonus_laid", "found", "played", *_BY_PLAYER)
