"""Asks which reading of a typed pile was meant. Each button carries the whole deal, so nothing is stored."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import astuple

from engine.gostop.cards import SETS, Kind, Role
from engine.gostop.rules import PRESETS
from engine.refusal import Refusal
from render.gostop.pile_reading import Pile
from render.gostop.real_cards import Question, Readings, Terms, pile_name
from render.language import Words
from render.screen import Act, Button, Screen, Style, phone_rows

ACT = "gostop-pile"
# How many values each part of a pile can take: the four rows, the rain bright, each set, and each role of the cup.
_RANGES = (6, 10, 11, 36, *[2] * (1 + len(SETS) + len(Role)))
_PILE_BYTES = 3


def _packed_pile(pile: Pile) -> bytes:
    parts = *pile.counts, pile.rain, *(name in pile.sets for name in SETS), *(role in pile.cup for role in Role)
    number = 0
    for part, size in zip(reversed(parts), reversed(_RANGES), strict=True):
        number = number * size + part
    return number.to_bytes(_PILE_BYTES)


def _unpacked_pile(packed: bytes) -> Pile:
    number, parts = int.from_bytes(packed), []
    for size in _RANGES:
        number, part = divmod(number, size)
        parts.append(part)
    flags = iter(parts[len(Kind) :])
    rain, sets = bool(next(flags)), tuple(name for name in SETS if next(flags))
    return Pile(tuple(parts[: len(Kind)]), sets, rain, tuple(role for role in Role if next(flags)))


def _packed(readings: Readings, terms: Terms) -> str:
    *numbers, preset, target, mission, pushes = astuple(terms)
    piles = (b"".join(map(_packed_pile, readings.get(seat, ()))) for seat in range(max(readings) + 1))
    parts = bytes([*numbers, PRESETS.index(preset), target or 0, mission, pushes]), *piles
    return ".".join(urlsafe_b64encode(part).decode() for part in parts)


def chosen(argument: str) -> tuple[Readings, Terms]:
    """The deal that a button stands for."""
    try:
        (gos, shakes, bombs, gobak, draws, preset, target, *more), *piles = map(urlsafe_b64decode, argument.split("."))
        terms = Terms(gos, shakes, bombs, gobak, draws, PRESETS[preset], target or None, *more)
    except (ValueError, IndexError, TypeError):
        raise Refusal("general.outdated") from None
    if not 2 <= len(piles) <= 4 or not piles[0]:
        raise Refusal("general.outdated")
    return {
        seat: tuple(_unpacked_pile(packed[at : at + _PILE_BYTES]) for at in range(0, len(packed), _PILE_BYTES))
        for seat, packed in enumerate(piles)
        if packed
    }, terms


def _label(pile: Pile, piles: tuple[Pile, ...], words: Words) -> str:
    """Only what sets this reading apart."""
    rows = [(row, pile.counts[at]) for at, row in enumerate(Kind) if len({other.counts[at] for other in piles}) > 1]
    label = " · ".join(words(f"gostop.row.{row}", count=count) for row, count in rows)
    if pile.rain and not all(other.rain for other in piles):
        label = words("gostop.which.with_rain", rows=label)
    return words("gostop.which.with_cup", rows=label) if pile.cup else label


def question_screen(question: Question, words: Words) -> Screen:
    piles, buttons = question.readings[question.seat], []
    for pile in piles:
        argument = _packed(question.readings | {question.seat: (pile,)}, question.terms)
        buttons.append(Button(argument, _label(pile, piles, words), Act(ACT, argument), Style.MAIN))
    return words("gostop.which.ask", name=pile_name(question.seat, words)), *phone_rows(buttons, len(buttons))
