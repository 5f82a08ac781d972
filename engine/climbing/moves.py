"""The moves of all seven games, and their notation."""

from dataclasses import dataclass

from engine.climbing.cards import Card, Cards, Deck, Faces
from engine.climbing.refusals import Reason
from engine.refusal import UnreadableMove

LONGEST_NOTATION = 85


@dataclass(frozen=True, slots=True)
class Play:
    """A combination. Faces are sorted, unless the hand keeps its order: then they lie from index `at` on."""

    faces: Faces
    at: int | None = None

    def __str__(self) -> str:
        return f"play {' '.join(self.faces)}" + ("" if self.at is None else f" @{self.at}")


@dataclass(frozen=True, slots=True)
class Pass:
    """Leave the top play unbeaten for now, make no bid, or call no revolution."""

    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class Bid:
    """Offer to be the landlord."""

    stake: int

    def __str__(self) -> str:
        return f"bid {self.stake}"


@dataclass(frozen=True, slots=True)
class Revolt:
    """Show both jesters."""

    def __str__(self) -> str:
        return "revolt"


@dataclass(frozen=True, slots=True)
class Give:
    """Hand over sorted cards as tribute or tax, or in return for it."""

    cards: Cards

    def __str__(self) -> str:
        return f"give {' '.join(self.cards)}"


@dataclass(frozen=True, slots=True)
class Take:
    """Pick up a face-up card: tribute, or a reserve card that ends up at index `at` of the hand."""

    card: Card
    at: int | None = None

    def __str__(self) -> str:
        return f"take {self.card}" + ("" if self.at is None else f" @{self.at}")


@dataclass(frozen=True, slots=True)
class Put:
    """Place the card just drawn so that it ends up at index `at` of the hand."""

    at: int

    def __str__(self) -> str:
        return f"put @{self.at}"


@dataclass(frozen=True, slots=True)
class Deal:
    """Begin the next round. No seat makes this move."""

    def __str__(self) -> str:
        return "deal"


Move = Play | Pass | Bid | Revolt | Give | Take | Put | Deal

_PLAIN_MOVES: tuple[Move, ...] = (Pass(), Revolt(), Deal(), Bid(1), Bid(2), Bid(3))
_BY_NOTATION = {str(move): move for move in _PLAIN_MOVES}


def read_move(deck: Deck, notation: str) -> Move:
    """The strict inverse of `str(move)`. What people type is read by `typed`."""
    if len(notation) > LONGEST_NOTATION:
        raise UnreadableMove(Reason.TOO_LONG, limit=LONGEST_NOTATION)
    if notation in _BY_NOTATION:
        return _BY_NOTATION[notation]
    text, marked, index = notation.partition(" @")
    verb, *faces = text.split(" ")
    if (marked and not (index.isascii() and index.isdigit())) or any(face not in deck.rank for face in faces):
        raise UnreadableMove(Reason.UNREADABLE)
    at = int(index) if marked else None
    match verb, faces, at:
        case "play", [_, *_], _:
            return Play(deck.sort(faces) if at is None else tuple(faces), at)
        case "give", [_, *_], None:
            return Give(deck.sort(faces))
        case "take", [card], _:
            return Take(card, at)
        case "put", [], int(place):
            return Put(place)
    raise UnreadableMove(Reason.UNREADABLE)
