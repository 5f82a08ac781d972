"""Reads cards as people type them, in either language: "03B", "3 bright", "3광", "삼광", "똥쌍피"."""

import re
import unicodedata
from collections.abc import Iterator

from engine.gostop.cards import ALL_CARDS, BONUS_CARDS, GUKJIN, MONTH_CARDS, SETS, Card, of_month
from engine.refusal import UnreadableMove

Meaning = frozenset[Card]  # The cards that some words could mean.

_MONTH_NAMES = (
    "jan|january|pine|일|송학|솔",
    "feb|february|plum|이|매조|매화",
    "mar|march|cherry|삼|벚꽃|사쿠라",
    "apr|april|wisteria|사|흑싸리",
    "may|iris|orchid|오|난초|난",
    "jun|june|peony|육|유월|모란|목단",
    "jul|july|clover|칠|홍싸리",
    "aug|august|pampas|hill|팔|공산",
    "sep|september|chrysanthemum|구|국화|국준",
    "oct|october|maple|십|시월|단풍|풍|장",
    "nov|november|paulownia|십일|오동|똥",
    "dec|december|rain|willow|십이|비",
)


def _ending(*endings: str) -> tuple[Card, ...]:
    return tuple(card for card in MONTH_CARDS if card.endswith(endings))


_FACE_NAMES = {
    "b|bright|gwang|광": _ending("B"),
    "a|animal|열끗|열|멍|멍텅구리": _ending("A"),
    "r|ribbon|띠|다섯끗": _ending("R"),
    "j|junk|pi|피|껍데기|껍질": (*_ending("J1", "J2"), "12D"),  # December has no other junk to be mistaken for.
    "j1": _ending("J1"),
    "j2": _ending("J2"),
    "d|double|double junk|ssangpi|쌍피": (*_ending("D"), GUKJIN, "X2a", "X2b"),
    "bird|godori|고도리|새": SETS["godori"],
    "red ribbon|red|hongdan|홍단": SETS["hongdan"],
    "blue ribbon|blue|cheongdan|청단": SETS["cheongdan"],
    "plain ribbon|chodan|초단": SETS["chodan"],
    "비초단": ("12R",),
    "cup|gukjin|국진": (GUKJIN,),
    "bonus|joker|보너스|보너스패|조커": BONUS_CARDS,
    "x2|bonus 2|bonus×2|투피": ("X2a", "X2b"),
    "x2a": ("X2a",),
    "x2b": ("X2b",),
    "x3|bonus 3|bonus×3|쓰리피": ("X3",),
}
_MONTHS = {
    name: frozenset(of_month(MONTH_CARDS, number))
    for number, names in enumerate(_MONTH_NAMES, 1)
    for name in (*names.split("|"), str(number), f"{number:02}")
}
_VOCABULARY = _MONTHS | {name: frozenset(cards) for names, cards in _FACE_NAMES.items() for name in names.split("|")}


def _pattern(word: str) -> str:
    return re.escape(word) + (r"(?!\d)" if word[-1].isdigit() else "(?![a-z])" if word[-1].isascii() else "")


_TOKEN = re.compile(rf"[\s·월]*({'|'.join(map(_pattern, sorted(_VOCABULARY, key=len, reverse=True)))})[\s·월]*")
_ANY_CARD = frozenset(ALL_CARDS)


def tidy(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", typed).lower().split())


def quoted(typed: str) -> str:
    """Enough of what was typed to know it by, with nothing that could be markup."""
    return "".join(char for char in typed.strip()[:30] if char.isalnum() or char == " ") or "?"


def _meanings(phrase: str) -> Iterator[Meaning]:
    """Each word narrows the card being named, until one can only begin the next card."""
    meaning, position, has_month = _ANY_CARD, 0, False
    while position < len(phrase):
        token = _TOKEN.match(phrase, position)
        if token is None:
            raise UnreadableMove("gostop.refusal.no_such_card", text=quoted(phrase[position:]))
        cards, is_month = _VOCABULARY[token[1]], token[1] in _MONTHS
        clashes = not meaning & cards
        if clashes and has_month and len(meaning) == 4 and not is_month:
            raise UnreadableMove("gostop.refusal.no_such_card", text=quoted(phrase[: token.end()][-30:]))
        # A month leads its card's name, unless it ends the phrase, as in "bright 3".
        leads = is_month and position > 0 and (has_month or len(meaning) == 1 or token.end() < len(phrase))
        if clashes or leads:
            yield meaning
            meaning, has_month = _ANY_CARD, False
        meaning, position, has_month = meaning & cards, token.end(), has_month or is_month
    if position:
        yield meaning


def read_cards(tidied: str) -> list[Meaning]:
    """What each card named in this text could be."""
    return [meaning for phrase in re.split(r"[,+/;]", tidied) for meaning in _meanings(phrase.strip())]


def card_at(phrase: str, start: int, stop: re.Pattern[str]) -> tuple[Meaning, int]:
    """What the card named from `start` could be, and where its name ends.

    In a pile a word that tells nothing new begins the next card, and so does `stop`, unless a month needs the word.
    """
    meaning, position, words = _ANY_CARD, start, list[str]()
    while position < len(phrase):
        token, only_month = _TOKEN.match(phrase, position), len(words) == 1 and words[0] in _MONTHS
        if words and (token is None or (not only_month and stop.match(phrase, position))):
            break
        if token is None:
            raise UnreadableMove("gostop.refusal.no_such_card", text=quoted(phrase[position:]))
        narrowed, is_month = meaning & _VOCABULARY[token[1]], token[1] in _MONTHS
        if only_month and not is_month and not narrowed:
            raise UnreadableMove("gostop.refusal.no_such_card", text=quoted(phrase[start : token.end()]))
        if words and (not narrowed or narrowed == meaning or (is_month and token.end() < len(phrase))):
            break
        meaning, position, words = narrowed, token.end(), [*words, token[1]]
    return meaning, position
