"""Reads a pile from a deal with real cards: a short form of counts, or else the cards themselves."""

import re
from dataclasses import dataclass

from engine.gostop.cards import (
    BRIGHTS,
    RAIN_BRIGHT,
    SETS,
    Card,
    Cards,
    Kind,
    distinct,
    in_id_order,
    is_bonus,
    junk_value,
    kind,
)
from engine.gostop.scoring import Score, readings, score_counts
from engine.refusal import Refusal
from render.gostop.card_reading import Meaning, read_cards, tidy

_LONGEST = 600
_EMPTY = ("none", "nothing", "0", "-", "없음", "없어요")
_ROW_NAMES = {
    Kind.BRIGHT: "brights?|gwang|광",
    Kind.ANIMAL: "animals?|열끗|열|멍",
    Kind.RIBBON: "ribbons?|띠",
    Kind.JUNK: "junks?|pi|피",
}
_SET_NAMES = {"godori": "고도리", "hongdan": "홍단", "cheongdan": "청단", "chodan": "초단"}
_BRIGHT_SETS = {"비삼광": "비광 광3", "비3광": "비광 광3", "삼광": "광3", "사광": "광4", "오광": "광5"}
_RAIN = re.compile(r"(?:with )?rain(?: bright\b)?|비광(?: 포함)?")
_ROW = "|".join(_ROW_NAMES.values())
# A count has no leading zero, which an id has.
_COUNT = re.compile(rf"[\s,;+]*(?:({_ROW}) ?:? ?(0|[1-9]\d?)|(0|[1-9]\d?) ?({_ROW}))(?![\da-z])[장개]?[\s,;+]*")
# A month in front makes a set's name that of one card.
_ONE_OF_A_SET = re.compile(rf"(?:^|[,;+]) ?\d+ ?(?:{'|'.join([*SETS, *_SET_NAMES.values()])})|[월·]")


@dataclass(frozen=True, slots=True)
class Pile:
    """Each way to count a pile, and the cards that are known to be in it."""

    readings: tuple[Score, ...]
    known: Cards


def _row_counts(text: str) -> dict[Kind, int] | None:
    """The counts, or None if the text is something else or names a row twice, as a list of cards would."""
    counts: dict[Kind, int] = {}
    position, text = 0, text.strip(" ,;+")
    while position < len(text):
        item = _COUNT.match(text, position)
        if item is None:
            return None
        row = next(row for row, names in _ROW_NAMES.items() if re.fullmatch(names, item[1] or item[4]))
        if row in counts:
            return None
        counts[row], position = int(item[2] or item[3]), item.end()
    return counts


def _from_counts(text: str) -> Pile | None:
    if _ONE_OF_A_SET.search(text):
        return None
    for name, spelt_out in _BRIGHT_SETS.items():
        text = text.replace(name, f" {spelt_out} ")
    text, rain = _RAIN.subn(",", text)
    sets = [name for name, korean in _SET_NAMES.items() if name in text or korean in text]
    counts = _row_counts(re.sub("|".join([*_SET_NAMES, *_SET_NAMES.values()]), ",", text))
    if counts is None:
        return None
    brights = BRIGHTS if counts.get(Kind.BRIGHT) == len(BRIGHTS) else (RAIN_BRIGHT,) if rain else ()
    known = (*brights, *(card for name in sets for card in SETS[name]))
    for row in (Kind.BRIGHT, Kind.ANIMAL, Kind.RIBBON):
        least = sum(kind(card) is row for card in known)
        if counts.setdefault(row, least) < least:
            raise Refusal(f"gostop.refusal.score.too_few.{row}", least=least)
    return Pile((score_counts(counts, sets, rain_bright=RAIN_BRIGHT in known),), known)


def _alike(meaning: Meaning) -> bool:
    """Whether it makes no difference which of these cards is meant."""
    if all(map(is_bonus, meaning)):
        return len(set(map(junk_value, meaning))) == 1
    return len(distinct(in_id_order(meaning))) == 1


def _from_cards(text: str, taken: Cards) -> Pile:
    cards: list[Card] = []
    for meaning in sorted(read_cards(text), key=len):
        options = in_id_order(meaning)
        if options in SETS.values():
            cards += options
        elif _alike(meaning):
            cards.append(next((card for card in options if card not in cards and card not in taken), options[0]))
        else:
            raise Refusal("gostop.refusal.score.ambiguous", cards=" ".join(options[:5]))
    return Pile(readings(cards), tuple(cards))


def read_pile(typed: str, taken: Cards = ()) -> Pile:
    """`taken` are in other piles, so "3 junk" means the other one. The caller checks for cards named twice."""
    if len(typed) > _LONGEST:
        raise Refusal("gostop.refusal.too_long", limit=_LONGEST)
    text = tidy(typed)
    if text in _EMPTY:
        return Pile(readings(()), ())
    if not any(map(str.isalnum, text)):
        raise Refusal("gostop.refusal.score.blank")
    return _from_counts(text) or _from_cards(text, taken)
