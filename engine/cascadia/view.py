"""All that lies open, which is everything but the order of the stack and of the bag."""

from collections import Counter
from dataclasses import dataclass, replace

from engine.cascadia import goals
from engine.cascadia.board import Board
from engine.cascadia.moves import Replace, Take
from engine.cascadia.rules import SLOTS, TURNS, CascadiaRules
from engine.cascadia.scoring import Score, score_sheet, standings
from engine.cascadia.tiles import SPECIES, SPECIES_NAMES, STARTER_CELLS, TILES, TOKENS
from engine.cascadia.wildlife import FAMILY, INTERMEDIATE
from engine.events import Seat
from engine.refusal import IllegalMove


@dataclass(frozen=True, slots=True)
class CascadiaView:
    """`tiles` and `tokens` are the market, with a gap only at the end. Solo play removes the `spent` ones."""

    rules: CascadiaRules
    cards: str
    boards: tuple[Board, ...]
    tiles: tuple[str, ...]
    tokens: tuple[str, ...]
    turn: int = 0
    replacements: int = 0
    replaced_three: bool = False
    last: Take | None = None
    spent_tiles: tuple[str, ...] = ()
    spent_tokens: tuple[str, ...] = ()
    seat: Seat | None = None

    def __str__(self) -> str:
        doing = "over" if self.over else f"round {self.round} of {TURNS}, seat {self.mover} to play"
        names = dict(zip(SPECIES, SPECIES_NAMES, strict=True))
        pairs = zip(SLOTS, self.tiles, self.tokens, strict=False)
        market = ", ".join(
            f"({slot}) {tile or 'no tile'} with {names.get(token, 'no animal')}" for slot, tile, token in pairs
        )
        lines = [f"Cascadia, cards {self.cards}: {doing}", f"Market: {market}"]
        for seat, (board, score) in enumerate(zip(self.boards, self.sheet, strict=True)):
            placed = Counter(laid.token for laid in board.tiles)
            animals = ", ".join(f"{name} {placed[token]}" for token, name in names.items())
            lines.append(
                f"Seat {seat}: score {score.total}, tiles {len(board.tiles)}, nature {board.nature}; {animals}"
            )
        return "\n".join(lines)

    @property
    def players(self) -> int:
        return len(self.boards)

    @property
    def over(self) -> bool:
        return self.turn == TURNS * self.players

    @property
    def mover(self) -> Seat | None:
        return None if self.over else self.turn % self.players

    @property
    def on_turn(self) -> bool:
        return self.seat is not None and self.seat == self.mover

    @property
    def round(self) -> int:
        return min(TURNS, self.turn // self.players + 1)

    @property
    def board(self) -> Board:
        """That of the player on turn."""
        return self.boards[self.turn % self.players]

    @property
    def sheet(self) -> tuple[Score, ...]:
        return score_sheet(self.boards, self.cards, self.rules.bonuses)

    @property
    def free_three(self) -> tuple[int, ...]:
        """The slots that may be replaced for free now."""
        for token in self.tokens[:2]:
            if self.tokens.count(token) == 3 and not self.replaced_three:
                return tuple(slot for slot in SLOTS if self.tokens[slot - 1] == token)
        return ()

    def pairs(self) -> list[tuple[int, int]]:
        """The slots of each tile and token that the mover may take together."""
        mixed = [(tile, token) for tile in SLOTS for token in SLOTS if tile != token and self.board.nature]
        return [*((slot, slot) for slot in SLOTS), *mixed]

    def slots_replaced(self, move: Replace) -> tuple[int, ...]:
        if not move.slots:
            if not self.free_three:
                raise IllegalMove("cascadia.no.second_three" if self.replaced_three else "cascadia.no.three")
            return self.free_three
        if move.slots != tuple(slot for slot in SLOTS if slot in move.slots):
            raise IllegalMove("cascadia.no.such_slot")
        if not self.board.nature:
            raise IllegalMove("cascadia.no.nature")
        return move.slots

    def board_after(self, move: Take) -> Board:
        """The mover's board after a turn, or IllegalMove."""
        board = self.board
        if move.tile not in SLOTS or move.token not in SLOTS:
            raise IllegalMove("cascadia.no.such_slot")
        if move.tile != move.token:
            if not board.nature:
                raise IllegalMove("cascadia.no.nature")
            board = replace(board, nature=board.nature - 1)
        board = board.with_tile(move.cell, self.tiles[move.tile - 1], move.rotation)
        return board if move.home is None else board.with_token(move.home, self.tokens[move.token - 1])

    def boards_with(self, board: Board) -> tuple[Board, ...]:
        return tuple(board if seat == self.mover else other for seat, other in enumerate(self.boards))

    def score_with(self, board: Board) -> Score:
        """The mover's score if this were their board."""
        return score_sheet(self.boards_with(board), self.cards, self.rules.bonuses)[self.turn % self.players]

    def unseen_tiles(self) -> list[str]:
        laid = [laid.tile for board in self.boards for laid in board.tiles[len(STARTER_CELLS) :]]
        return list((Counter(TILES) - Counter([*laid, *self.tiles, *self.spent_tiles])).elements())

    def bag(self) -> list[str]:
        """What the bag must hold, in the order of the species."""
        placed = [laid.token for board in self.boards for laid in board.tiles]
        return list((Counter(TOKENS) - Counter([*placed, *self.tokens, *self.spent_tokens])).elements())

    def survey(self, seat: Seat) -> goals.Survey:
        return goals.survey(self.boards, seat, self.cards, self.rules.bonuses)

    def marks(self, seat: Seat) -> tuple[str, ...]:
        """The marks of which a finished game gives this seat one, highest first."""
        if not self.over or self.cards in (FAMILY, INTERMEDIATE):
            return ()
        at, scenario = self.survey(seat), self.rules.scenario
        if scenario:
            return (goals.scenario_mark(scenario),) if goals.SCENARIOS[scenario].met(at) else ()
        if self.players == 1 or standings(self.sheet)[seat].place != 1:
            return ()
        met = [number for number, goal in goals.ACHIEVEMENTS.items() if goal.met(at)]
        return tuple(map(goals.achievement_mark, reversed(met)))
