"""What the pictures and their alt text call players, cards and plays."""

from collections.abc import Hashable, Iterable
from functools import lru_cache

from engine.events import Seat
from engine.tichu.cards import PHOENIX, RANK, Card, rank_label, suit_of
from engine.tichu.combos import Combo, Kind
from engine.tichu.view import SEATS, TichuView
from render.drawing import drawable, fit
from render.language import Words
from render.plain import one_line
from render.presenter import Scene
from render.tichu.pictures.kit import SMALLEST_TEXT

ALT_LENGTH = 1024
_ALT_NAME_LENGTH = 20


@lru_cache(maxsize=4096)
def _worded(words: Words, key: str, /, **values: Hashable) -> str:
    return words(f"tichu.picture.{key}", **values)


class Naming:
    """A scene's words under `tichu.picture`, with its names as they are `drawn` and as alt text has them `told`."""

    def __init__(self, scene: Scene) -> None:
        self._words = scene.words
        labels = [self("player", number=seat + 1) for seat in SEATS]
        self.drawn = tuple(map(drawable, scene.names, labels))
        self.told = tuple(one_line(scene.names[seat], _ALT_NAME_LENGTH) or labels[seat] for seat in SEATS)

    def __call__(self, key: str, /, **values: Hashable) -> str:
        return _worded(self._words, key, **values)

    def short(self, seat: Seat, room: int = 140) -> str:
        """A name cut beforehand, so that the sentence round it is never cut."""
        return fit(self.drawn[seat], SMALLEST_TEXT, room)

    def team_name(self, team: int) -> str:
        return self._words(f"tichu.team.{team}")

    def team(self, team: int) -> str:
        return self("alt.team", team=self.team_name(team), one=self.told[team], other=self.told[team + 2])

    def card(self, card: Card) -> str:
        suit = suit_of(card)
        return self(f"card.{suit}", rank=rank_label(RANK[card])) if suit else self(f"card.{card}")

    def cards(self, cards: Iterable[Card]) -> str:
        return ", ".join(map(self.card, cards))

    def combo(self, combo: Combo) -> str:
        rank, count = rank_label(combo.rank), len(combo.cards)
        if combo.cards == (PHOENIX,):
            return self("combo.phoenix", rank=rank)
        if count == 1 and suit_of(combo.cards[0]) is None:
            return self.card(combo.cards[0])
        kind = "flush" if combo.kind is Kind.BOMB and count > 4 else combo.kind.value
        length = count // 2 if combo.kind is Kind.STAIRS else count
        return self(f"combo.{kind}", rank=rank, low=rank_label(max(1, combo.rank - length + 1)))

    def goal(self, view: TichuView) -> str:
        key = "goal.rounds" if view.rules.rounds else "goal.points"
        return self(key, round=view.round, rounds=view.rules.rounds, target=view.rules.target_score)

    def verdict(self, view: TichuView) -> str:
        return self("draw") if view.winner is None else self("wins", team=self.team_name(view.winner))


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def number(points: int) -> str:
    return str(points).replace("-", "−")


def alt_text(sentences: Iterable[str]) -> str:
    """As many whole sentences as Discord takes, so put the least needed last."""
    text = ""
    for sentence in filter(None, sentences):
        longer = f"{text} {sentence}{'' if sentence[-1] in '.?!' else '.'}".lstrip()
        if len(longer) > ALT_LENGTH:
            break
        text = longer
    return text
