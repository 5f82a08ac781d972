"""What the pictures and their alt text call cards, plays and results."""

from collections.abc import Iterable
from itertools import groupby

from engine.climbing.cards import JOKERS, Faces
from engine.climbing.combos import Combo, Kind
from engine.climbing.view import AnyView
from engine.events import Seat
from render.climbing.pictures.themes import THEMES
from render.drawing.captions import Captions
from render.presenter import Scene

_JESTER = "J"
_COUNTED_FROM_THE_ENDS = (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH)  # Their strongest card need not be the last.


class Naming(Captions):
    """The words under `climbing.picture`, for the game of one view."""

    def __init__(self, view: AnyView, scene: Scene) -> None:
        super().__init__(scene, "climbing.picture")
        self._view = view
        self._deck = THEMES[view.rules.key].deck

    def _rank(self, rank: int) -> str:
        return self._view.rules.deck.labels.get(rank, "joker").replace("T", "10")

    def card(self, face: str) -> str:
        card, _, stands_for = face.partition("=")
        if self._deck == "dalmuti":
            name = self(f"figure.{card}")
        elif self._deck == "krass":
            name = card if card.isdecimal() else self(f"card.{card}")
        elif card in JOKERS:
            name = self(f"card.{card}")
        else:
            name = self(f"card.{card[1]}", rank=card[0].replace("T", "10"))
        return self("card.wild", card=name, rank=stands_for.replace("T", "10")) if stands_for else name

    def cards(self, faces: Iterable[str]) -> str:
        if self._deck != "dalmuti":
            return ", ".join(map(self.card, faces))
        stacks = [(self.card(face), len(list(alike))) for face, alike in groupby(faces)]
        return ", ".join(self("card.several", card=name, count=count) if count > 1 else name for name, count in stacks)

    def faces(self, combo: Combo) -> Faces:
        """A play as it is drawn, where every wild card, a jester too, has the label of what it stands for."""
        faces = self._view.rules.laid_out(combo)
        if self._deck == "dalmuti" and faces[0] != _JESTER:
            return tuple(f"{face}={combo.rank}" if face == _JESTER else face for face in faces)
        return tuple(face.replace("=T", "=10") for face in faces)

    def combo(self, combo: Combo) -> str:
        if combo.size == 1:
            return self.card(combo.faces[0])
        if self._deck == "dalmuti":
            return self("card.several", card=self.card(combo.faces[0]), count=combo.size)
        ranks = [self._view.rules.deck.rank[face] for face in self._view.rules.laid_out(combo)]
        high = ranks[-1] if combo.kind in _COUNTED_FROM_THE_ENDS else combo.rank
        kind = combo.kind.value
        if combo.kind is Kind.RUN and (combo.suited or self._view.rules.key == "daihinmin"):
            kind = "suited_run" if combo.suited else "sequence"
        elif combo.kind is Kind.SET:
            kind = {2: "pair", 3: "triple"}.get(combo.size, kind)
        rank = self._rank(high)
        plural = self(f"ranks.{'number' if rank.isdecimal() else rank}", rank=rank)
        return self(f"combo.{kind}", rank=rank, ranks=plural, low=self._rank(ranks[0]), count=combo.size)

    def place(self, place: int) -> str:
        return self(f"place.{min(place, 4)}", place=place)

    def team(self, team: int) -> str:
        return self("team", letter="AB"[team])

    def total(self, seat: Seat) -> str:
        return self(f"tally.{THEMES[self._view.rules.key].tally}", count=self._view.totals[seat])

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
