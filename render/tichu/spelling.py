"""Reads the ways in which people write cards, and finds those cards in a hand."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import chain, islice, product
from typing import NamedTuple

from engine.named_cards import find_named
from engine.refusal import UnreadableMove
from engine.tichu.cards import DOG, DRAGON, MAHJONG, PHOENIX, RANK_LETTERS, RANKS, SPECIALS, SUITS, Cards
from engine.tichu.plays import spare_first
from render.plain import one_line
from render.tichu.naming import SUIT_SIGNS

# A mention is a card's code, or a rank's letter where no suit was given.
Mentions = tuple[str, ...]

MOST_SPELLINGS = 64
KING_OF_SWORDS = "Kk"  # Also what a phone makes of "kk".
_NAMES = {
    PHOENIX: "phoenix phoeni phoen phoe pho phx ph p 봉황 봉 주작 불사조 피닉스",
    DRAGON: "dragon drago drag dra drg dr 용 드래곤",
    DOG: "dog do dg 개 강아지",
    MAHJONG: "mahjongg mahjong mahjon mahjo mahj mah ma mj m 1 sparrow 참새 참 새 마작",
}
_FACES = {name: card for card, names in _NAMES.items() for name in names.split()}
_FACES |= {letter.lower(): letter for letter in RANK_LETTERS} | {"10": "T"}
_SUITS = {suit: suit for suit in SUITS} | {sign: suit for suit, sign in SUIT_SIGNS.items()}
_SUITS |= {"옥": "g", "검": "k", "탑": "b", "별": "r"}
_FACE = re.compile("|".join(sorted(_FACES, key=len, reverse=True)))
_SEPARATORS = re.compile(r"[\s,、;/+.·]+")
_CLAUSE = re.compile(r"(as|wish|소원|콜)[\s:=]*(안 함|[^\s,]*)", re.IGNORECASE)
NO_WISH = ("none", "no", "nothing", "0", "없음", "안 함", "안함")
_RANK_NAMES = {str(rank): rank for rank in RANKS} | dict(zip(RANK_LETTERS.lower(), RANKS, strict=True))


class Clauses(NamedTuple):
    """A typed play taken apart. A clause that was not given is None."""

    cards: str
    phoenix: str | None
    wish: str | None


def normalised(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def clauses(text: str) -> Clauses:
    found = {"as" if keyword.lower() == "as" else "wish": value.lower() for keyword, value in _CLAUSE.findall(text)}
    return Clauses(_CLAUSE.sub(" ", text), found.get("as"), found.get("wish"))


def read_rank(text: str) -> int:
    if text not in _RANK_NAMES:
        raise UnreadableMove("tichu.refusal.bad_rank")
    return _RANK_NAMES[text]


def read_wish(text: str) -> int | None:
    return None if text in NO_WISH else read_rank(text)


def spellings(text: str) -> list[Mentions]:
    """What the text may mean, likeliest first. There is a choice because `k` is both the King and the swords."""
    tokens = [token for token in _SEPARATORS.split(text) if token]
    both_ways = [(_scan(token, k_is_suit=False), _scan(token, k_is_suit=True)) for token in tokens]
    gives_suits = any(len(mention) == 2 for as_king, _ in both_ways for mention in as_king or ())
    options = []
    for token, (as_king, as_suit) in zip(tokens, both_ways, strict=True):
        ordered = (as_suit, as_king) if gives_suits or token == KING_OF_SWORDS else (as_king, as_suit)
        options.append([mentions for mentions in dict.fromkeys(ordered) if mentions])
        if not options[-1]:
            raise UnreadableMove("tichu.refusal.unknown_card", text=one_line(token, 20))
    consistent = [[option[0] for option in options], [option[-1] for option in options]]
    mixed = islice(product(*options), MOST_SPELLINGS)
    return list(dict.fromkeys(tuple(chain(*parts)) for parts in chain(consistent, mixed)))


def _scan(token: str, *, k_is_suit: bool) -> Mentions | None:
    text, at, mentions = token.lower(), 0, []
    while at < len(text):
        face = _FACE.match(text, at)
        if face is None:
            return None
        mention, at = _FACES[face.group()], face.end()
        sign = text[at : at + 1]
        if mention not in SPECIALS and sign in _SUITS and (k_is_suit or sign != "k"):
            mention, at = mention + _SUITS[sign], at + 1
        mentions.append(mention)
    return tuple(mentions)


def findings(mentions: Mentions, hand: Cards) -> Iterator[Cards]:
    """Each way to find the mentioned cards in a hand, in the order mentioned. The first spares straight flushes."""
    named = [(mention,) if len(mention) > 1 else tuple(mention + suit for suit in SUITS) for mention in mentions]
    return find_named(named, spare_first(hand))


def holds(cards: Cards, mentions: Mentions) -> bool:
    return next(findings(mentions, cards), None) is not None
