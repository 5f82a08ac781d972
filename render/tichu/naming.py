"""Cards and combinations in words."""

from collections.abc import Iterable

from engine.tichu.cards import MAHJONG, PHOENIX, RANK, SPECIALS, Card, rank_label
from engine.tichu.combos import Combo, Kind, is_flush
from render.language import Words
from render.presenter import Scene

SUIT_SIGNS = {"g": "◆", "k": "†", "b": "▲", "r": "★"}


def icon_name(card: Card) -> str:
    return f"tichu_{card.lower()}"


def card_text(card: Card, words: Words) -> str:
    return words(f"tichu.card.{card}") if card in SPECIALS else rank_label(RANK[card]) + SUIT_SIGNS[card[1]]


def cards_text(cards: Iterable[Card], words: Words) -> str:
    return " ".join(card_text(card, words) for card in cards)


def cards_icons(cards: Iterable[Card], scene: Scene) -> str:
    return " ".join(scene.icon(icon_name(card), card_text(card, scene.words)) for card in cards)


def combo_name(kind: Kind, rank: float, cards: tuple[Card, ...], words: Words) -> str:
    """Such as "pair of 5s". `cards` tell the length, and which sort of bomb it is."""
    if cards == (PHOENIX,):
        return words("tichu.combo.phoenix", rank=rank_label(rank))
    if len(cards) == 1:
        return card_text(cards[0], words)
    sort = "flush" if kind is Kind.BOMB and is_flush(cards) else kind
    count = len(cards) // 2 if kind is Kind.STAIRS else len(cards)
    return words(f"tichu.combo.{sort}", rank=rank_label(rank), count=count)


def combo_label(combo: Combo, words: Words) -> str:
    """The ranks alone, short enough for a button."""
    if len(combo.cards) == 1:
        return combo_name(combo.kind, combo.rank, combo.cards, words)
    short = {PHOENIX: words("tichu.card.phoenix_short"), MAHJONG: "1"}
    ranks = " ".join(short.get(card) or rank_label(RANK[card]) for card in combo.laid_out)
    if combo.kind is not Kind.BOMB:
        return ranks
    return f"💣 {ranks}{SUIT_SIGNS[combo.cards[0][1]] if is_flush(combo.cards) else ''}"
