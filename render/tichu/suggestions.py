"""Autocomplete: the legal ways to finish a half-typed command."""

import re

from engine.refusal import Refusal
from engine.tichu import legality
from engine.tichu.cards import MAHJONG, RANK, SPECIALS, Cards, rank_label, without
from engine.tichu.combos import Combo, Kind
from engine.tichu.moves import LONGEST_NOTATION, Play
from engine.tichu.view import Phase, TichuView, opponents_of
from render.language import Words
from render.presenter import Scene, Suggestion
from render.tichu import spelling
from render.tichu.controls.questions import gift_label
from render.tichu.controls.queueing import playable_bombs
from render.tichu.naming import card_text, cards_text, combo_name

LONGEST_LABEL = 100
_UNFINISHED_WORD = re.compile(r"(?<![^\s,])(d|w|wi|wis|소)$", re.IGNORECASE)
_KIND_ORDER = tuple(Kind)


def suggest(view: TichuView, scene: Scene, typed: str) -> list[Suggestion]:
    if view.seat is None or len(typed) > LONGEST_NOTATION:
        return []
    verb, _, rest = spelling.normalised(typed).lstrip().partition(" ")
    try:
        match verb.lower():
            case "play":
                return _plays(view, scene.words, spelling.clauses(_UNFINISHED_WORD.sub("", rest)))
            case "bomb":
                said = spelling.spellings(rest)
                return [_entry(bomb, scene.words) for bomb in playable_bombs(view) if _has(bomb.cards, said)]
            case "exchange" if legality.may_exchange(view):
                return _gifts(view, scene.words, rest)
            case "gift" if view.phase is Phase.GIFT and view.turn == view.seat:
                takers = [Suggestion(gift_label(view, scene, seat), str(seat)) for seat in opponents_of(view.me)]
                return [one for one in takers if rest.strip().lower() in f"{one.label} {one.text}".lower()]
    except Refusal:
        return []
    return []


def _has(cards: Cards, spellings: list[spelling.Mentions]) -> bool:
    return any(spelling.holds(cards, mentions) for mentions in spellings)


def _plays(view: TichuView, words: Words, said: spelling.Clauses) -> list[Suggestion]:
    spellings = spelling.spellings(said.cards)
    meant = next((mentions for mentions in spellings if spelling.holds(view.hand, mentions)), None)
    if meant is None:
        return []
    combos = legality.offered_plays(view)
    if any(len(mention) == 2 for mention in meant):
        combos += legality.legal_plays(view)
    by_pattern: dict[object, Combo] = {}
    for combo in combos:
        if spelling.holds(combo.cards, meant) and (
            not said.phoenix or combo.phoenix == spelling.read_rank(said.phoenix)
        ):
            ranks = tuple(card if card in SPECIALS else RANK[card] for card in combo.cards)
            by_pattern.setdefault((combo.kind, combo.rank, ranks), combo)

    entries = []
    for combo in sorted(
        by_pattern.values(), key=lambda combo: (_KIND_ORDER.index(combo.kind), len(combo.cards), combo.rank)
    ):
        if MAHJONG in combo.cards and len(combo.cards) == len(meant):
            entries += [_wish_entry(combo, wish, words) for wish in legality.WISHES if _begins(wish, said.wish or "")]
        elif said.wish is None:
            entries.append(_entry(combo, words))
    return entries


def _begins(wish: int | None, typed: str) -> bool:
    names = spelling.NO_WISH if wish is None else (str(wish), rank_label(wish).lower(), "t" * (wish == 10))
    return any(name.startswith(typed) for name in names)


def _entry(combo: Combo, words: Words) -> Suggestion:
    """A Mahjong's wish is left out, so that the panel asks for it."""
    label = combo_name(combo.kind, combo.rank, combo.cards, words)
    if len(combo.cards) > 1:
        label = f"{cards_text(combo.laid_out, words)} · {label}"
    text = str(Play.reading(combo)).removeprefix("play ").removesuffix(" wish none")
    # A picked suggestion must not be asked about again.
    return Suggestion(label[:LONGEST_LABEL], card_text(text, words) if text == spelling.KING_OF_SWORDS else text)


def _wish_entry(combo: Combo, wish: int | None, words: Words) -> Suggestion:
    wishing = words("tichu.button.no_wish") if wish is None else words("tichu.button.wish", rank=rank_label(wish))
    label = f"{cards_text(combo.laid_out, words)} · {wishing}"
    return Suggestion(label[:LONGEST_LABEL], str(Play.reading(combo, wish)).removeprefix("play "))


def _gifts(view: TichuView, words: Words, text: str) -> list[Suggestion]:
    *earlier, partial = text.split(" ")
    free = view.hand
    for word in earlier:
        free = without(free, _one_card(word, free)[:1])
    cards = _one_card(partial, free) if _UNFINISHED_WORD.sub("", partial) else free
    return [Suggestion(card_text(card, words), card) for card in cards]


def _one_card(word: str, hand: Cards) -> Cards:
    """The cards of the hand that one word may name."""
    try:
        singles = [mentions for mentions in spelling.spellings(word) if len(mentions) == 1]
    except Refusal:
        return ()
    return tuple(card for mentions in singles for (card,) in spelling.findings(mentions, hand))
