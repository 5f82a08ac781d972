"""Cards, combinations and standings in words. A game's subclass says only how it differs."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic

from engine.climbing.cards import BLACK_JOKER, JOKERS, Card, Faces, card_of, one_suit
from engine.climbing.combos import Combo, Kind
from engine.climbing.rules import ClimbingRules
from engine.climbing.view import AnyView, Phase, Sheet, V
from engine.events import Event, Seat
from render.climbing.pictures.theme import STANDARD_ART, DeckArt
from render.numerals import signed
from render.presenter import Scene

# The solid black signs turn into emoji that vanish on a dark theme.
SUIT_SIGNS = {"D": "♦", "C": "♧", "H": "♥", "S": "♤"}
_SMALL_SETS = {2: Kind.PAIR, 3: Kind.TRIPLE}


class Wording(Generic[V]):
    """Called with a key, it gives the game's own entry if the catalogue has one, and else the one under `climbing`."""

    rules: ClassVar[type[ClimbingRules]]
    art: ClassVar[DeckArt] = STANDARD_ART
    unspoken: ClassVar[tuple[str, ...]] = ()  # The kinds of the game's own events that need no line.
    ranks_places: ClassVar[bool] = True  # Every place of a round means something, not only the first or last.

    def __init__(self, scene: Scene) -> None:
        self.scene, self.words, self.name = scene, scene.words, scene.name
        self.key, self.deck = self.rules.key, self.rules.deck

    def __call__(self, key: str, /, **values: object) -> str:
        own = f"{self.key}.{key}"
        return self.words(own if own in self.words else f"climbing.{key}", **values)

    # Cards.

    def rank(self, rank: int) -> str:
        return self("card.joker") if rank >= BLACK_JOKER else self.deck.labels[rank].replace("T", "10")

    def card(self, card: Card) -> str:
        return self(f"card.{card}") if card in JOKERS else self.rank(self.deck.rank[card]) + SUIT_SIGNS[card[1]]

    def short(self, card: Card, *, suit: bool) -> str:
        """A card among others."""
        if suit:
            return self.card(card)
        return "🃏" if card in JOKERS else self.rank(self.deck.rank[card])

    def cards(self, faces: Sequence[str], *, suits: bool = True) -> str:
        if len(faces) == 1 and "=" not in faces[0]:
            return self.card(faces[0])
        return " ".join(self.short(card_of(face), suit=suits) + self._stands_for(face) for face in faces)

    def icon(self, card: Card) -> str:
        return self.scene.icon(self.art.icon_name(card), self.card(card))

    def icons(self, faces: Iterable[str]) -> str:
        return " ".join(self.icon(card_of(face)) + self._stands_for(face) for face in faces)

    def _stands_for(self, face: str) -> str:
        return f"={self.rank(self.deck.rank[face])}" if "=" in face else ""

    # Combinations. Faces are as they are laid out.

    def combo_name(self, kind: str, rank: int, faces: Faces) -> str:
        """Such as "pair of 5s". Empty where the cards speak for themselves."""
        if len(faces) == 1:
            return ""
        sort = _SMALL_SETS.get(len(faces), kind) if kind == Kind.SET else kind
        sort = "suited_run" if kind == Kind.RUN and self.suited(kind, faces) else sort
        return self(f"combo.{sort}", rank=self.rank(rank), count=len(faces))

    def suited(self, kind: str, faces: Faces) -> bool:
        """Whether it matters that this combination is all of one suit."""
        return kind == Kind.RUN and one_suit(faces)

    def play(self, kind: str, rank: int, faces: Faces) -> str:
        name = self.combo_name(kind, rank, faces)
        return f"{self.cards(faces)} ({name})" if name else self.cards(faces)

    def told(self, view: AnyView, combo: Combo) -> str:
        return self.play(combo.kind, combo.rank, view.rules.laid_out(combo))

    def label(self, view: AnyView, combo: Combo) -> str:
        """The ranks alone, short enough for a button."""
        label = self.cards(view.rules.laid_out(combo), suits=False)
        if self.suited(combo.kind, combo.faces):
            label += next(SUIT_SIGNS[face[1]] for face in combo.faces if face[1] in SUIT_SIGNS)
        return f"💣 {label}" if combo.kind in self.rules.bombs else label

    def exact_label(self, view: AnyView, combo: Combo) -> str:
        """For plays whose short labels would be the same."""
        return "💣 " * (combo.kind in self.rules.bombs) + self.cards(view.rules.laid_out(combo))

    # The table and the score sheet.

    def title(self, order: Sequence[Seat], seat: Seat) -> str:
        """What a round that ended in this order makes of a seat."""
        return ""

    def total(self, points: int) -> str:
        return self("table.total", count=points).replace("-", "−")

    def seat_facts(self, view: V, seat: Seat) -> list[str]:
        return []

    def notes(self, view: V) -> list[str]:
        """Lines for the public facts that belong to no seat."""
        return []

    def status(self, view: V) -> str:
        """Who is waited on, and for what."""
        if view.phase == Phase.EXCHANGE:
            return "\n".join(
                self(f"table.status.{duty.task}", name=self.name(duty.seat), count=duty.count) for duty in view.duties
            )
        if view.turn is None:
            return self(f"table.status.{view.phase}")
        status = view.phase if view.phase != Phase.PLAY else "lead" if view.top is None else "follow"
        return self(f"table.status.{status}", name=self.name(view.turn))

    def event_key(self, event: Event) -> str:
        """The name of an event's line, under `event`."""
        return event.kind

    def sheet_facts(self, view: V, sheet: Sheet, seat: Seat) -> list[str]:
        """What a round brought a seat."""
        return [f"**{signed(sheet.points[seat])}**"] if sheet.points[seat] else []

    def past_round(self, sheet: Sheet, seat: Seat) -> str:
        return signed(sheet.points[seat])

    def cards_left(self, sheet: Sheet, seat: Seat) -> str:
        return self("sheet.left", count=sheet.left[seat]) if sheet.left[seat] else self("sheet.out")

    def sheet_notes(self, sheet: Sheet) -> list[str]:
        return []


AnyWording = Wording[Any]
