"""What cards and moves are called."""

from collections.abc import Iterable

from engine.gostop.cards import GUKJIN, SETS, Card, Cards, by_month, is_bonus, junk_value, kind, month
from engine.gostop.moves import Move, Verb
from engine.gostop.settlement import Bak
from render.language import Words

_FACES = {card: name for name, cards in SETS.items() for card in cards} | {GUKJIN: "cup"}


def icon_name(card: Card) -> str:
    return f"gostop_{card.lower()}"


def face_name(card: Card, words: Words) -> str:
    return words(f"gostop.face.{_FACES.get(card) or ('double' if junk_value(card) == 2 else kind(card))}")


def table_name(card: Card, words: Words) -> str | None:
    """A card's own name, such as 똥쌍피, in a language that does not call it by its month and kind."""
    if (key := f"gostop.card.{card}") not in words:
        return None
    name = words(key)
    return None if name == words("gostop.face.of_month", month=month(card), face=face_name(card, words)) else name


def card_name(card: Card, words: Words) -> str:
    if is_bonus(card):
        return words(f"gostop.face.bonus{junk_value(card)}")
    return table_name(card, words) or words("gostop.face.of_month", month=month(card), face=face_name(card, words))


def _month_names(cards: Cards, words: Words) -> str:
    plain = [face_name(card, words) for card in cards if not table_name(card, words)]
    rest = [words("gostop.face.of_month", month=month(cards[0]), face="+".join(plain))] if plain else []
    return "+".join([*filter(None, (table_name(card, words) for card in cards)), *rest])


def card_names(cards: Iterable[Card], words: Words) -> str:
    """Cards in the order of a hand, with each month named once: "3·bright+junk, 5·animal"."""
    return ", ".join(
        _month_names(group, words) if number else ", ".join(card_name(card, words) for card in group)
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
