"""Reads what people type: any case, commas, 10 or T, ranks run together, suits left out, cards by name."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from engine.climbing import plays
from engine.climbing.cards import Cards, Deck, Faces, card_of, without
from engine.climbing.combos import Combo
from engine.climbing.moves import Give, Move, Pass, Take
from engine.climbing.refusals import NOT_ADJACENT, Reason
from engine.climbing.rules import Verbs
from engine.climbing.view import AnyView
from engine.named_cards import find_named
from engine.refusal import IllegalMove, UnreadableMove

LONGEST_TEXT = 200
MOST_SPLITS = 32  # Of digits run together, such as 1112.
MOST_SUITINGS = 64

_VERBS: Verbs = (
    ("play", "PLAY", "내기"),
    ("pass", "PASS", "P", "NO", "패스", "ㅍㅅ"),
    ("give", "GIVE", "주기"),
    ("take", "TAKE", "가져오기", "받기"),
)


class Named(NamedTuple):
    """One typed card: the cards that it may mean, and the rank that it was said to stand for."""

    cards: Cards
    stands_for: int | None = None


def read_moves(view: AnyView, text: str) -> list[Move]:
    """The moves that a text may mean now. Several leave a question, and the strongest play comes first.

    The verb may be left out. Plays are known to be legal; any other single move is left for the match to judge.
    """
    words, marked, index = _tidy(text).partition("@")
    if marked and not index.strip().isdecimal():
        raise UnreadableMove(Reason.UNREADABLE)
    at = int(index) if marked else None
    first, _, rest = words.strip().partition(" ")
    verb_of = {word: verb for verb, *spelled in _VERBS + view.rules.own_verbs for word in spelled}
    verb, rest = (verb_of[first], rest) if first in verb_of else (view.expected_verb, words.strip())
    if own := view.rules.own_move(verb, rest, at):
        return [own]
    match verb, rest:
        case "pass", "":
            return [Pass()]
        case "play", _:
            return [combo.move for combo in read_plays(view, rest, at)]
        case "give", _:
            return [_gift(view, rest)]
        case "take", _:
            return _takes(view, rest, at)
    raise UnreadableMove(Reason.UNREADABLE)


def read_cards(view: AnyView, text: str) -> Cards:
    """The cards of the hand that a text names, in the lowest suits where it names none."""
    return next(_suitings(_held(view.rules.deck, text, view.hand)[0], view.hand))


def read_plays(view: AnyView, text: str, at: int | None = None) -> list[Combo]:
    """The legal plays that typed cards may mean, strongest first, or the refusal that says why there is none."""
    splits = _held(view.rules.deck, text, view.hand)
    plays.check_on_turn(view)
    deck, refusals = view.rules.deck, []
    not_a_play = Reason.NO_COMBINATION, view.rules.refusal(NOT_ADJACENT).reason
    for named in splits:
        # The offers know which suits make a flush or beat the table.
        offers = [combo for combo in plays.offered_plays(view) if _fits(deck, named, combo.faces)]
        weakest = {(combo.kind, combo.suited): combo.cards for combo in reversed(offers)}
        meant = [combo for cards in weakest.values() for combo in _readings(view, named, cards, at)]
        if found := plays.allowed(view, meant):
            return list(dict.fromkeys(found))
        for cards in islice(_suitings(named, view.hand), MOST_SUITINGS):
            try:
                return plays.playable(view, _readings(view, named, cards, at), cards)
            except IllegalMove as refusal:
                refusals.append(refusal)
        # An 11 that is too low must not turn into a pair of 1s.
        if telling := [refusal for refusal in refusals if refusal.reason not in not_a_play]:
            raise telling[0]
    raise refusals[0]


def _readings(view: AnyView, named: Sequence[Named], cards: Cards, at: int | None) -> list[Combo]:
    return [combo for combo in plays.readings(view, cards, at) if _fits(view.rules.deck, named, combo.faces)]


def _gift(view: AnyView, text: str) -> Give:
    deck = view.rules.deck
    splits = _held(deck, text, view.hand)
    gifts = [move for move in view.choices if isinstance(move, Give)]
    fitting = (gift for named in splits for gift in gifts if _fits(deck, named, gift.cards))
    return next(fitting, None) or Give(deck.sort(next(_suitings(splits[0], view.hand))))


def _takes(view: AnyView, text: str, at: int | None) -> list[Move]:
    deck = view.rules.deck
    cards = [card for named in _splits(deck, text) for card in view.takeable if _fits(deck, named, (card,))]
    if not cards:
        raise IllegalMove(Reason.NOT_ON_OFFER)
    takes: list[Move] = [m for m in view.choices if isinstance(m, Take) and m.card in cards and at in (None, m.at)]
    return takes or [Take(cards[0], at)]


def _tidy(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise UnreadableMove(Reason.TOO_LONG, limit=LONGEST_TEXT)
    text = unicodedata.normalize("NFC", text).upper().replace("\N{VARIATION SELECTOR-16}", "")
    return re.sub(r" ?= ?", "=", re.sub(r"[\s,;/+.\-、，]+", " ", text)).strip()


@cache
def _names(deck: Deck) -> dict[str, list[tuple[str, Cards]]]:
    """By first letter, the longest first. A name of two words may also be typed as one."""
    names = {**deck.names, **{name.replace(" ", ""): cards for name, cards in deck.names.items()}}
    index: dict[str, list[tuple[str, Cards]]] = {}
    for name in sorted(names, key=len, reverse=True):
        index.setdefault(name[0], []).append((name, names[name]))
    return index


def _splits(deck: Deck, text: str) -> list[tuple[Named, ...]]:
    """The ways to cut a text into cards, the longest names first."""
    text = _tidy(text)
    ranks = {label: rank for rank, label in deck.labels.items()} | {"10": 10}
    onward: dict[int, list[tuple[Named, ...]]] = {len(text): [()]}
    for start in reversed(range(len(text))):
        found = list(onward[start + 1]) if text[start] == " " else []
        for name, cards in _names(deck).get(text[start], ()):
            if text.startswith(name, start):
                end = start + len(name)
                heads = [(end, Named(cards))]
                heads += [(end + 1 + len(r), Named(cards, ranks[r])) for r in ranks if text.startswith(f"={r}", end)]
                found += [(head, *tail) for stop, head in reversed(heads) for tail in onward[stop]]
        onward[start] = found[:MOST_SPLITS]
    if not text or not onward[0]:
        raise UnreadableMove(Reason.UNREADABLE)
    return onward[0]


def _held(deck: Deck, text: str, hand: Cards) -> list[tuple[Named, ...]]:
    splits = [named for named in _splits(deck, text) if next(_suitings(named, hand), None)]
    if not splits:
        raise IllegalMove(Reason.NOT_HELD)
    return splits


def _suitings(named: Sequence[Named], hand: Cards) -> Iterator[Cards]:
    return find_named([name.cards for name in named], hand)


def _fits(deck: Deck, named: Sequence[Named], faces: Faces) -> bool:
    """Whether each name can be given a face of its own, with none left over."""
    if len(named) != len(faces) or not named:
        return len(named) == len(faces)
    name, *others = sorted(named, key=lambda name: (len(name.cards), name.stands_for is None))
    fitting = [face for face in faces if card_of(face) in name.cards and name.stands_for in (None, deck.rank[face])]
    # Only among wild cards can it matter which face a name takes.
    tries = fitting if any("=" in face for face in fitting) else fitting[:1]
    return any(_fits(deck, others, without(faces, (face,))) for face in tries)
