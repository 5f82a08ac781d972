"""Drawing and returning tokens during one move."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from engine.cascadia.events import OVERPOPULATED
from engine.events import Event
from engine.shuffle import shuffle


@dataclass(slots=True)
class Bag:
    """The bag is an order, shuffled once, into which returned tokens go at random places.

    That is as random as shaking it, and lets all who play one daily puzzle meet much the same animals.
    """

    order: list[str]
    seed: str
    returns: int
    events: list[Event] = field(default_factory=list)

    def put_back(self, tokens: Sequence[str]) -> None:
        if not tokens:
            return
        event = shuffle(self.seed, "return", self.returns, map(str, range(len(self.order) + len(tokens))))
        self.events.append(event)
        self.returns += 1
        for place, token in sorted(zip(map(int, event.cards), tokens, strict=False)):
            self.order.insert(place, token)

    def restock(self, market: Iterable[str]) -> tuple[str, ...]:
        """Fill the market's gaps."""
        return self.replace(market, ())

    def replace(self, market: Iterable[str], slots: Iterable[int]) -> tuple[str, ...]:
        """Set these slots' tokens aside and fill every gap, again and again while four alike show."""
        tokens, aside = list(market), []
        for slot in slots:
            aside.append(tokens[slot - 1])
            tokens[slot - 1] = ""
        while True:
            for index, token in enumerate(tokens):
                if token:
                    continue
                if not self.order:
                    self.put_back(aside)
                    aside = []
                tokens[index] = self.order.pop(0)
            if len(set(tokens)) > 1:
                self.put_back(aside)
                return tuple(tokens)
            self.events.append(Event(OVERPOPULATED, cards=tuple(tokens)))
            aside += tokens
            tokens = [""] * len(tokens)
