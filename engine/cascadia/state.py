"""A game of Cascadia: the open table, the stack and the bag."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from engine.cascadia import computer, events
from engine.cascadia.bag import Bag
from engine.cascadia.board import Board
from engine.cascadia.legal import LegalMoves
from engine.cascadia.moves import Move, Replace, Take
from engine.cascadia.rules import SLOTS, TURNS, CascadiaRules
from engine.cascadia.scoring import standings
from engine.cascadia.tiles import SPECIES_NAMES, STARTERS, TILES, TOKENS, face
from engine.cascadia.view import CascadiaView
from engine.cascadia.wildlife import LETTERS
from engine.events import Event, Seat
from engine.refusal import IllegalMove
from engine.results import Side
from engine.shuffle import shuffle
from engine.tuples import put


def _stack_size(players: int, turn: int) -> int:
    """Each turn but the last is followed by a refill: of one tile, or of two in solo play."""
    refills = min(turn, TURNS * players - 1)
    return 2 * TURNS - 1 - 2 * refills if players == 1 else TURNS * players - 1 - refills


def _slid(market: tuple[str, ...]) -> tuple[tuple[str, ...], str]:
    """The solo market once its farthest piece is removed and the other two have slid along, and that piece."""
    *kept, farthest = filter(None, market)
    return ("", "", *kept), farthest


@dataclass(frozen=True, slots=True)
class Match:
    """`boxed` are the tiles left out of this game, and `returns` counts the times that tokens went back in the bag."""

    table: CascadiaView
    stack: tuple[str, ...]
    boxed: tuple[str, ...]
    bag: tuple[str, ...]
    seed: str
    returns: int = 0

    @classmethod
    def dealt(cls, rules: CascadiaRules, players: int, seed: str) -> tuple[Self, tuple[Event, ...]]:
        """Seat 0 begins, as the seats are themselves drawn at random."""
        tiles, tokens = shuffle(seed, "tiles", 0, TILES), shuffle(seed, "bag", 0, TOKENS)
        starters = shuffle(seed, "starters", 0, map(str, STARTERS))
        letters = [shuffle(seed, f"{name} cards", 0, LETTERS) for name in SPECIES_NAMES]
        bag = Bag(list(tokens.cards), seed, 0, [tiles, tokens, starters, *letters])
        table = CascadiaView(
            rules,
            rules.card_set("".join(drawn.cards[0] for drawn in letters)),
            tuple(Board.starting(int(starter)) for starter in starters.cards[:players]),
            tiles.cards[: len(SLOTS)],
            bag.restock([""] * len(SLOTS)),
        )
        rest, size = tiles.cards[len(SLOTS) :], _stack_size(players, 0)
        return cls(table, rest[:size], rest[size:], tuple(bag.order), seed, bag.returns), tuple(bag.events)

    @classmethod
    def sampled(cls, view: CascadiaView, rng: Random) -> Self:
        tiles, bag, size = view.unseen_tiles(), view.bag(), _stack_size(view.players, view.turn)
        rng.shuffle(tiles)
        rng.shuffle(bag)
        seed = f"{rng.getrandbits(128):x}"
        return cls(replace(view, seat=None), tuple(tiles[:size]), tuple(tiles[size:]), tuple(bag), seed)

    @property
    def over(self) -> bool:
        return self.table.over

    def waiting_on(self) -> tuple[Seat, ...]:
        return () if self.table.mover is None else (self.table.mover,)

    def decision(self, seat: Seat) -> str:
        laid = len(self.table.boards[seat].tiles)
        return f"{laid}.{self.table.replacements}" if seat == self.table.mover else str(laid)

    def legal_moves(self, seat: Seat) -> Sequence[Move]:
        return LegalMoves(self.table) if seat == self.table.mover else ()

    def timer(self) -> None:
        return None

    def default(self, seat: Seat) -> Move:
        return computer.plain_turn(self.table)

    def forced(self, seat: Seat) -> None:
        return None

    def view(self, seat: Seat | None) -> CascadiaView:
        return replace(self.table, seat=seat)

    def result(self) -> tuple[Side, ...]:
        return standings(self.table.sheet) if self.table.turn else ()

    def apply(self, seat: Seat | None, move: Move) -> tuple[Self, tuple[Event, ...]]:
        if self.over:
            raise IllegalMove("cascadia.no.over")
        if seat is None or seat != self.table.mover:
            raise IllegalMove("cascadia.no.turn")
        bag = Bag(list(self.bag), self.seed, self.returns)
        after = self._take(seat, move, bag) if isinstance(move, Take) else self._replace(seat, move, bag)
        return replace(after, bag=tuple(bag.order), returns=bag.returns), tuple(bag.events)

    def _replace(self, seat: Seat, move: Replace, bag: Bag) -> Self:
        table, paid = self.table, bool(move.slots)
        slots = table.slots_replaced(move)
        leaving = tuple(table.tokens[slot - 1] for slot in slots)
        bag.events.append(Event(events.REPLACED, seat, cards=leaving, detail=events.PAID if paid else events.FREE))
        table = replace(
            table,
            boards=table.boards_with(replace(table.board, nature=table.board.nature - paid)),
            tokens=bag.replace(table.tokens, slots),
            replacements=table.replacements + 1,
            replaced_three=table.replaced_three or not paid,
        )
        return replace(self, table=table)

    def _take(self, seat: Seat, move: Take, bag: Bag) -> Self:
        before, board = self.table, self.table.board_after(move)
        tile, token = before.tiles[move.tile - 1], before.tokens[move.token - 1]
        table = replace(
            before,
            boards=before.boards_with(board),
            tiles=put(before.tiles, move.tile - 1, ""),
            tokens=put(before.tokens, move.token - 1, ""),
            turn=before.turn + 1,
            replacements=0,
            replaced_three=False,
            last=move,
        )
        home = None if move.home is None else board.at(move.home)
        fate = events.RETURNED if home is None else events.ON_KEYSTONE if face(home.tile).keystone else events.PLACED
        gain = table.sheet[seat].total - before.sheet[seat].total
        if move.tile != move.token:
            bag.events.append(Event(events.MIXED, seat))
        bag.events.append(Event(events.TOOK, seat, cards=(tile, token), number=gain, detail=fate))
        if home is None:
            bag.put_back([token])
        return replace(self, table=table) if table.over else self._refilled(table, bag)

    def _refilled(self, table: CascadiaView, bag: Bag) -> Self:
        if table.players == 1:
            (tiles, tile), (tokens, token) = _slid(table.tiles), _slid(table.tokens)
            spent_tiles, spent_tokens = (*table.spent_tiles, tile), (*table.spent_tokens, token)
            table = replace(table, tiles=tiles, tokens=tokens, spent_tiles=spent_tiles, spent_tokens=spent_tokens)
        stack = iter(self.stack)
        tiles = tuple(tile or next(stack) for tile in table.tiles)
        return replace(self, table=replace(table, tiles=tiles, tokens=bag.restock(table.tokens)), stack=tuple(stack))
