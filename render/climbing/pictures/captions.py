"""What the pictures and their alt text call cards, plays and results."""

from collections.abc import Hashable, Iterable

from engine.climbing.cards import JOKERS, Card, Faces
from engine.climbing.combos import Combo, Kind
from engine.climbing.view import AnyView
from render.drawing.captions import Captions
from render.language import worded
from render.presenter import Scene


class ClimbingCaptions(Captions):
    """A key gives the game's own entry under `<key>.picture` if it has one, and else that under `climbing.picture`."""

    def __init__(self, view: AnyView, scene: Scene) -> None:
        self._view, self._own = view, f"{view.rules.key}.picture"
        super().__init__(scene, "climbing.picture")

    def __call__(self, key: str, /, **values: Hashable) -> str:
        own = f"{self._own}.{key}"
        return worded(self._words, own, **values) if own in self._words else super().__call__(key, **values)

    def plain_card(self, card: Card) -> str:
        """A game with a deck of its own names the cards here."""
        if card in JOKERS:
            return self(f"card.{card}")
        return self(f"card.{card[1]}", rank=card[0].replace("T", "10"))

    def named_rank(self, combo: Combo, laid_out: list[int]) -> int:
        """The rank that a play is named after, given its ranks as they lie on the table."""
        return combo.rank

    def _rank(self, rank: int) -> str:
        return self._view.rules.deck.labels.get(rank, "joker").replace("T", "10")

    def card(self, face: str) -> str:
        card, _, stands_for = face.partition("=")
        name = self.plain_card(card)
        return self("card.wild", card=name, rank=stands_for.replace("T", "10")) if stands_for else name

    def cards(self, faces: Iterable[str]) -> str:
        return ", ".join(map(self.card, faces))

    def faces(self, combo: Combo) -> Faces:
        """A play as it is drawn, where every wild card has the label of what it stands for."""
        return tuple(face.replace("=T", "=10") for face in self._view.rules.laid_out(combo))

    def combo(self, combo: Combo) -> str:
        if combo.size == 1:
            return self.card(combo.faces[0])
        ranks = [self._view.rules.deck.rank[face] for face in self._view.rules.laid_out(combo)]
        kind = combo.kind
        if combo.kind == Kind.RUN and combo.suited:
            kind = "suited_run"
        elif combo.kind == Kind.SET:
            kind = {2: "pair", 3: "triple"}.get(combo.size, kind)
        rank = self._rank(self.named_rank(combo, ranks))
        plural = self(f"ranks.{'number' if rank.isdecimal() else rank}", rank=rank)
        return self(f"combo.{kind}", rank=rank, ranks=plural, low=self._rank(ranks[0]), count=combo.size)

    def place(self, place: int) -> str:
        return self(f"place.{min(place, 4)}", place=place)

    def team(self, team: int) -> str:
        return self("team", letter="AB"[team])

    def goal(self) -> str:
        view = self._view
        rounds, target = getattr(view.rules, "rounds", 0), getattr(view.rules, "target", 0)
        key = "rounds" if rounds else "points" if target else "open"
        return self(f"goal.{key}", round=view.round, rounds=rounds, target=target)

    def verdict(self, *, told: bool = False) -> str:
        """Who won the match, if it is over."""
        view, winners = self._view, self._view.winners
        if not winners:
            return ""
        if view.rules.teams:
            return self("wins", name=self.team(winners[0] % view.rules.teams))
        if len(winners) == view.players:
            return self("draw")
        names = [self.told[seat] if told else self.short(seat, 360 // len(winners)) for seat in winners]
        return self("wins" if len(winners) == 1 else "share", name=", ".join(names))
