"""The rest of a deal with nothing but what a search needs. Whoever goes out stops, and nobody shows a chongtong."""

from collections.abc import Sequence
from typing import Self

from engine.gostop.board import Board, Phase
from engine.gostop.cards import Role
from engine.gostop.moves import Move
from engine.gostop.strong.bits import (
    ANIMALS,
    BIRDS,
    BIT,
    BONUS,
    BRIGHTS,
    CUP,
    DOUBLES,
    GRASS,
    MONTH_OF,
    MONTHS,
    RAINY_GRASS,
    SINGLES,
    TRIPLE,
    Mask,
    junk_count,
    mask_of,
    points,
)

Play = tuple[Mask, Mask, bool]  # The cards laid down, the field card taken where there is a choice, and a shake.
FREE_FLIP: Play = (0, 0, False)


def play_of(move: Move) -> Play:
    return mask_of(move.cards), BIT[move.take] if move.take else 0, move.shake


class Playout:
    """Changes in place, and trusts its caller. Players go by their place in `Board.players`.

    The stock's top card is its last. `prefers` ranks the cards between which a flipped card may have to choose.
    """

    def __init__(self, board: Board, prefers: dict[Mask, float]) -> None:
        """A board at the start of a turn or at its end, with no hidden cards yet."""
        players, seats, self.rules, self.prefers = board.players, board.seats, board.rules, prefers
        self.hands: list[Mask] = []
        self.stock: list[Mask] = []
        self.field, self.piles = mask_of(board.field), [mask_of(player.pile) for player in players]
        self.stacks = {
            MONTHS[stack.month - 1]: (-1 if stack.owner is None else seats.index(stack.owner), mask_of(stack.bonus))
            for stack in board.stacks
        }
        self.mover, self.over = seats.index(board.mover), board.phase is Phase.ENDED
        self.left, self.turns = [player.turns_left for player in players], [player.turns for player in players]
        self.ppeoks = [len(player.ppeok_turns) for player in players]
        self.doublings = [len(player.shaken) + player.bombs for player in players]
        self.needs, self.gos = [board.needs(seat) for seat in seats], [seats.index(seat) for seat in board.gos]
        self.net, self.draw_factor = [board.net(seat) for seat in seats], board.draw_factor
        self.winner = seats.index(won.winner) if (won := board.settlement) and won.winner is not None else None
        self.cup_roles = (False, True) if board.gukjin is None else (board.gukjin is Role.JUNK,)
        self.grass = RAINY_GRASS if board.rules.rain_chodan else GRASS
        self.bonus_laid = len(board.last.bonus) if board.last and board.last.seat == board.mover else 0

    def dealt(self, hands: Sequence[Mask], stock: Sequence[Mask]) -> Self:
        """A copy with these hidden cards."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.hands, twin.stock, twin.piles, twin.stacks = list(hands), list(stock), self.piles[:], self.stacks.copy()
        twin.left, twin.turns, twin.ppeoks = self.left[:], self.turns[:], self.ppeoks[:]
        twin.doublings, twin.net = self.doublings[:], self.net[:]
        return twin

    def lay_bonus_cards(self) -> None:
        me = self.mover
        while held := self.hands[me] & BONUS:
            card = held & -held
            self.hands[me] ^= card | self.stock.pop()
            self.piles[me] |= card
            self.bonus_laid += 1

    def play(self, play: Play) -> None:
        """A whole turn."""
        cards, take, shake = play
        me, rules, field = self.mover, self.rules, self.field
        self.hands[me] ^= cards
        self.turns[me] += 1
        self.left[me] -= 1
        if shake:
            self.doublings[me] += 1
        gain = 0
        while (flipped := self.stock.pop()) & BONUS:
            gain |= flipped
        exempt = not self.left[me] and (
            rules.last_turn == "own" or (rules.last_turn == "final" and me == len(self.left) - 1)
        )
        steals: list[bool] = []  # For each, whether it is a double one.
        month = MONTH_OF[flipped]
        if cards & month:
            lying = field & month
            if lying.bit_count() == 1 and not (exempt and rules.last_turn == "own"):
                field |= cards | flipped
                self.stacks[month], gain = (me, gain), 0
                self._ppeok()
            else:
                gain |= cards | flipped | lying
                field ^= lying
                if lying.bit_count() != 1 and not exempt:
                    steals.append(False)
                    if lying and self.turns[me] == 1:
                        self._collect(rules.first_ttadak)
        else:
            if cards & cards - 1:
                lying = field & MONTH_OF[cards & -cards]
                gain |= cards | lying
                field ^= lying
                self.doublings[me] += cards.bit_count() == 3
                steals += [False] * rules.bomb_steal
                cards = 0
            for card in (cards, flipped) if cards else (flipped,):
                month = MONTH_OF[card]
                if not (lying := field & month):
                    field |= card
                    continue
                if month in self.stacks:
                    owner, buried = self.stacks.pop(month)
                    gain |= buried
                    if rules.stack_steal and not exempt:
                        steals.append(owner == me and rules.own_stack_double)
                elif higher := lying & lying - 1:
                    lower = lying ^ higher
                    lying = take & lying or (higher if self.prefers[higher] > self.prefers[lower] else lower)
                gain |= card | lying
                field ^= lying
        self.field = field
        self.piles[me] |= gain
        if not field and not exempt:
            steals.append(False)
        if rules.bonus_steal:
            steals[:0] = [False] * (self.bonus_laid + (gain & BONUS).bit_count())
        self.bonus_laid = 0
        for double in steals:
            self._steal(double)
        self._close_turn()

    def _ppeok(self) -> None:
        me, rules = self.mover, self.rules
        self.ppeoks[me] += 1
        if self.ppeoks[me] == self.turns[me] <= (3 if rules.ppeok_chain else 1):
            self._collect(rules.first_ppeok * self.turns[me])

    def _collect(self, each: int) -> None:
        self.net = [net - each for net in self.net]
        self.net[self.mover] += each * len(self.net)

    def _steal(self, double: bool) -> None:
        piles, doubles = self.piles, DOUBLES | CUP if self.cup_roles == (True,) else DOUBLES
        for victim in range(len(piles)):
            for _ in range(0 if victim == self.mover else 1 + double):
                pile = piles[victim]
                junk = pile & SINGLES or pile & doubles or pile & TRIPLE
                piles[victim] ^= junk & -junk
                piles[self.mover] |= junk & -junk
                if not junk & SINGLES:
                    break

    def _close_turn(self) -> None:
        me, rules = self.mover, self.rules
        pile = self.piles[me]
        if rules.three_ppeok and self.ppeoks[me] >= 3:
            self._collect(rules.target * self.draw_factor)
            self.over, self.winner = True, me
            return
        for role in self.cup_roles if pile & CUP else (False,):
            if points(pile, role, self.grass) >= self.needs[me]:
                self._stop()
                return
        self.mover = (me + 1) % len(self.left)
        self.over = not self.left[self.mover]

    def _stop(self) -> None:
        me, rules = self.mover, self.rules
        least = rules.target if rules.gukjin == "free" else self.needs[me]
        roles = self.cup_roles if self.piles[me] & CUP else (False,)
        shares = max(
            [self._shares(role) for role in roles if points(self.piles[me], role, self.grass) >= least], key=sum
        )
        gobak = next((place for place in reversed(self.gos) if place != me), None)
        if gobak is not None and (len(shares) > 2 or rules.matgo_gobak):
            everything = sum(shares) * (2 if len(shares) == 2 else 1)
            shares = [everything * (place == gobak) for place in range(len(shares))]
        self.net = [net - share for net, share in zip(self.net, shares, strict=True)]
        self.net[me] += sum(shares)
        self.over, self.winner = True, me

    def _shares(self, cup_is_junk: bool) -> list[int]:
        me, rules = self.mover, self.rules
        pile, gos = self.piles[me], self.gos.count(me)
        animals = max(0, (pile & (ANIMALS ^ CUP if cup_is_junk else ANIMALS)).bit_count() - 4)
        by_animals = animals >= 3 or (rules.meong_godori and pile & BIRDS == BIRDS)
        by_brights, by_junk = (pile & BRIGHTS).bit_count() > 2, junk_count(pile, cup_is_junk) > 9
        base = points(pile, cup_is_junk, self.grass) + (gos if rules.go_formula == "plus_all" else min(gos, 2))
        share = base * self.draw_factor << max(0, gos - 2) + self.doublings[me]
        share <<= by_animals and rules.meong == "meongtta"

        def baks(lost: Mask, role: bool) -> int:
            return (
                (by_brights and not lost & BRIGHTS)
                + (by_animals and rules.meong == "meongbak" and not lost & (ANIMALS ^ CUP if role else ANIMALS))
                + (by_junk and rules.pibak_zero_safe <= junk_count(lost, role) <= rules.pibak_max)
            )

        return [
            0
            if place == me
            else share << min([baks(lost, role) for role in (self.cup_roles if lost & CUP else (False,))])
            for place, lost in enumerate(self.piles)
        ]
