"""Reads a pile from a deal with real cards: counts, sets and cards, in any mixture and in every way that fits."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

from engine.gostop.cards import (
    BRIGHTS,
    GUKJIN,
    RAIN_BRIGHT,
    SETS,
    Card,
    Cards,
    Kind,
    Role,
    distinct,
    in_id_order,
    is_bonus,
    junk_value,
    kind,
)
from engine.gostop.scoring import Score, score_counts
from engine.refusal import Refusal
from render.gostop.card_reading import Meaning, card_at, read_cards, tidy

_LONGEST = 600
_EMPTY = ("none", "nothing", "0", "-", "없음", "없어요")
_ROW_NAMES = {
    Kind.BRIGHT: "brights?|gwang|광",
    Kind.ANIMAL: "animals?|열끗|열|멍텅구리|멍",
    Kind.RIBBON: "ribbons?|다섯끗|띠",
    Kind.JUNK: "junks?|pi|피|껍데기|껍질",
}
_SET_NAMES = {name: name for name in SETS} | {
    "고도리": "godori",
    "홍단": "hongdan",
    "청단": "cheongdan",
    "초단": "chodan",
}
_BRIGHT_COUNTS = {"삼광": 3, "사광": 4, "오광": 5}
_ROW = rf"(?P<row>{'|'.join(_ROW_NAMES.values())})(?![a-z])"
_NUMBER = r"(?P<number>0|[1-9]\d?)"  # A count has no leading zero, which an id has.
_KIND_FIRST = re.compile(rf"{_ROW} ?:? ?{_NUMBER}(?![\da-z]| ?월)[장개]?")
_NUMBER_FIRST = re.compile(rf"{_NUMBER} ?{_ROW}[장개]?")
_BRIGHT_COUNT = re.compile("|".join(_BRIGHT_COUNTS))
_THREE_WITH_RAIN = re.compile("비[삼3]광")
_SET = re.compile(rf"(?:{'|'.join(_SET_NAMES)})(?![a-z])")
_RAIN = re.compile(
    rf"with rain(?: bright\b)?|비광(?: ?포함)?|rain(?= ?(?:$|\d|cup|{_SET.pattern}|{_KIND_FIRST.pattern}))"
)
_FIXED_CUP = re.compile(
    r"(?:cup|gukjin) (?:as|is) (?:an? )?(?:(?P<animal>animal)|(?:double )?junk|double)\b"
    r"|국진[은을]? ?(?:(?P<yeol>열끗)|쌍피)(?:으?로)?(?! ?\d+(?! ?[\d월광열띠피]))"
)
_FILLER = re.compile(r"(?:[\s·]|(?:and|with)\b(?! rain))*")


@dataclass(frozen=True, slots=True)
class Pile:
    """One reading of a pile. `counts` has each row's size without the cup, and `cup` the roles that it may take.

    `named` are the cards that were named and that no other pile can have.
    """

    counts: tuple[int, ...]
    sets: tuple[str, ...] = ()
    rain: bool = False
    cup: tuple[Role, ...] = ()
    named: Cards = field(default=(), compare=False)

    def score(self, role: Role | None) -> Score:
        counts = dict(zip(Kind, self.counts, strict=True))
        if role is not None:
            counts[kind(GUKJIN, role)] += junk_value(GUKJIN, role) or 1
        return score_counts(counts, self.sets, rain_bright=self.rain, gukjin=role)

    @property
    def scores(self) -> tuple[Score, ...]:
        return tuple(map(self.score, self.cup or (None,)))

    @property
    def known(self) -> Cards:
        implied = [card for name in self.sets for card in SETS[name]]
        implied += BRIGHTS if self.counts[0] == len(BRIGHTS) else [RAIN_BRIGHT] * self.rain
        return in_id_order(self.named, {*implied, *[GUKJIN] * bool(self.cup)} - set(self.named))


@dataclass(frozen=True, slots=True)
class _Numbered:
    """A kind with a number, which is a count or a month. `card` is what it names as a month, if anything."""

    row: Kind
    number: int
    card: Meaning = frozenset()
    kind_first: bool = False


@dataclass(slots=True)
class _Items:
    numbered: list[_Numbered] = field(default_factory=list)
    cards: list[Meaning] = field(default_factory=list)
    sets: set[str] = field(default_factory=set)
    cup: tuple[Role, ...] = tuple(Role)


def _as_a_card(text: str) -> Meaning:
    try:
        meanings = read_cards(text)
    except Refusal:
        return frozenset()
    return meanings[0] if len(meanings) == 1 else frozenset()


def _take_item(items: _Items, phrase: str, start: int) -> int:
    """Add what is named from `start`, and say where it ends."""
    if found := _KIND_FIRST.match(phrase, start) or _NUMBER_FIRST.match(phrase, start):
        row = next(row for row, names in _ROW_NAMES.items() if re.fullmatch(names, found["row"]))
        items.numbered.append(_Numbered(row, int(found["number"]), _as_a_card(found[0]), found.re is _KIND_FIRST))
    elif found := _BRIGHT_COUNT.match(phrase, start):
        items.numbered.append(_Numbered(Kind.BRIGHT, _BRIGHT_COUNTS[found[0]], _as_a_card(found[0])))
    elif found := _THREE_WITH_RAIN.match(phrase, start):
        items.numbered.append(_Numbered(Kind.BRIGHT, 3))
        items.cards.append(frozenset([RAIN_BRIGHT]))
    elif found := _RAIN.match(phrase, start):
        items.cards.append(frozenset([RAIN_BRIGHT]))
    elif found := _SET.match(phrase, start):
        items.sets.add(_SET_NAMES[found[0]])
    elif found := _FIXED_CUP.match(phrase, start):
        items.cards.append(frozenset([GUKJIN]))
        items.cup = (Role.ANIMAL if found["animal"] or found["yeol"] else Role.JUNK,)
    else:
        meaning, end = card_at(phrase, start, _KIND_FIRST)
        items.cards.append(meaning)
        return end
    return found.end()


def _items_in(text: str) -> _Items:
    items = _Items()
    for phrase in map(str.strip, re.split("[,;+/]", re.sub("[()]", " ", text))):
        position = 0
        while (filler := _FILLER.match(phrase, position)) and filler.end() < len(phrase):
            position = _take_item(items, phrase, filler.end())
    return items


def _alike(meaning: Meaning) -> bool:
    """Whether it makes no difference which of these cards is meant."""
    if all(map(is_bonus, meaning)):
        return len(set(map(junk_value, meaning))) == 1
    return len(distinct(in_id_order(meaning))) == 1


def _cards_of(meanings: Sequence[Meaning]) -> list[Card]:
    cards: list[Card] = []
    for meaning in sorted(meanings, key=len):
        options = in_id_order(meaning)
        if not _alike(meaning):
            raise Refusal("gostop.refusal.score.ambiguous", cards=" ".join(options[:5]))
        cards.append(next((card for card in options if card not in cards), options[0]))
        if cards.count(cards[-1]) > 1:
            raise Refusal("gostop.refusal.score.twice", card=cards[-1])
    return cards


def _size(cards: Sequence[Card] | set[Card], row: Kind) -> int:
    return sum(junk_value(card) or 1 for card in cards if kind(card) is row)


def _is_a_card(item: _Numbered, items: _Items, *, when_in_doubt: bool) -> bool:
    """A row has one count at most, and "junk 4" is a count before "4 junk" is."""
    rivals = [other for other in items.numbered if other.row is item.row and other is not item]
    if item.kind_first:
        return bool(item.card) and any(other.kind_first for other in rivals)
    listed = [meaning for meaning in items.cards if not meaning & {RAIN_BRIGHT, GUKJIN}]
    # "똥쌍피 9피" may well be eleven junk, but nobody lists some brights and counts the rest.
    among_its_kind = item.row is not Kind.JUNK and any(kind(min(meaning)) is item.row for meaning in listed)
    return bool(item.card) and (bool(rivals) or among_its_kind or when_in_doubt)


def _pile(items: _Items, *, as_months: bool, counts_all: bool) -> Pile:
    """A count always includes the sets and the rain bright. With `counts_all`, other named cards as well."""
    months = [item for item in items.numbered if _is_a_card(item, items, when_in_doubt=as_months)]
    counted = [item for item in items.numbered if item not in months]
    for row, times in Counter(item.row for item in counted).items():
        if times > 1:
            raise Refusal(f"gostop.refusal.score.counted_twice.{row}")
    meanings = [*items.cards, *(item.card for item in months)]
    named = _cards_of(meanings)
    included = {card for name in items.sets for card in SETS[name]} | {RAIN_BRIGHT}.intersection(named)
    cards = included.union(named)
    if counts_all:
        included = cards if Role.ANIMAL in items.cup else cards - {GUKJIN}
    counts = {row: _size(cards, row) for row in Kind}
    for item in counted:
        if item.number < (least := _size(included, item.row)):
            raise Refusal(f"gostop.refusal.score.too_few.{item.row}", least=least)
        counts[item.row] += item.number - least
    counts[Kind.ANIMAL] -= GUKJIN in cards
    return Pile(
        tuple(counts.values()),
        tuple(name for name, three in SETS.items() if cards.issuperset(three)),
        RAIN_BRIGHT in cards,
        items.cup if GUKJIN in cards else (),
        tuple(card for card in named if frozenset([card]) in meanings),
    )


def _readings(items: _Items) -> Iterator[Pile | Refusal]:
    lists_cards = any(not meaning & {RAIN_BRIGHT, GUKJIN} for meaning in items.cards)
    for as_months, counts_all in product((lists_cards, not lists_cards), (False, True)):
        try:
            yield _pile(items, as_months=as_months, counts_all=counts_all)
        except Refusal as refusal:
            yield refusal


def read_pile(typed: str) -> tuple[Pile, ...]:
    """Each way to read the text, the likeliest first. The caller checks the piles against each other and the deck."""
    if len(typed) > _LONGEST:
        raise Refusal("gostop.refusal.too_long", limit=_LONGEST)
    text = tidy(typed)
    if not any(map(str.isalnum, text)) and text not in _EMPTY:
        raise Refusal("gostop.refusal.score.blank")
    found = list(_readings(_Items() if text in _EMPTY else _items_in(text)))
    piles = tuple(dict.fromkeys(pile for pile in found if isinstance(pile, Pile)))
    if not piles:
        raise next(refusal for refusal in found if isinstance(refusal, Refusal))
    return piles
