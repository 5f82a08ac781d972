"""What cards and moves are called."""

from collections.abc import Iterable

from engine.gostop.cards import GUKJIN, SETS, Card, by_month, is_bonus, junk_value, kind, month
from engine.gostop.moves import Move, Verb
from engine.gostop.settlement import Bak
from render.language import Words

_FACES = {card: name for name, cards in SETS.items() for card in cards} | {GUKJIN: "cup"}


def icon_name(card: Card) -> str:
    return f"gostop_{card.lower()}"


def _face(card: Card, words: Words) -> str:
    return words(f"gostop.face.{_FACES.get(card) or ('double' if junk_value(card) == 2 else kind(card))}")


def card_name(card: Card, words: Words) -> str:
    if is_bonus(card):
        return words(f"gostop.face.bonus{junk_value(card)}")
    return words("gostop.face.of_month", month=month(card), face=_face(card, words))


def card_names(cards: Iterable[Card], words: Words) -> str:
    """Cards in the order of a hand, with each month named once: "3·bright+junk, 5·animal"."""
    return ", ".join(
        words("gostop.face.of_month", month=number, face="+".join(_face(card, words) for card in group))
        if number
        else ", ".join(card_name(card, words) for card in group)
        for number, group in by_month(cards).items()
    )


def bak_names(baks: Iterable[Bak], words: Words) -> list[str]:
    return [words(f"gostop.bak.{bak}") for bak in baks]


def move_name(move: Move, words: Words) -> str:
    """A play, a free flip or a take, in full."""
    take = move.take and card_name(move.take, words)
    if move.verb is not Verb.PLAY:
        return words(f"gostop.move.{move.verb}", take=take)
    if move.bomb:
        return words("gostop.move.bomb", month=month(move.cards[0]))
    card = card_name(move.cards[0], words)
    if move.shake or take:
        return words("gostop.move.shake" if move.shake else "gostop.move.play_take", card=card, take=take)
    return card
