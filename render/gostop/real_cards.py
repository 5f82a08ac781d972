"""Settles a deal that was played with real cards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from engine.gostop import GAME
from engine.gostop.cards import Kind, Role
from engine.gostop.rules import GoStopRules, rules_for
from engine.gostop.settlement import MOST_PUSHES, Settlement, settle_stop
from engine.options import Setup
from engine.refusal import Refusal
from render.gostop.pile_reading import Pile, read_pile
from render.gostop.settlement_text import rows_text, settlement_lines
from render.language import Words
from render.presenter import Scene
from render.screen import Display

MOST_GOS = 9
MOST_TRIPLES = 3  # Shakes and bombs together: each needs three of the ten cards in a hand.
MOST_DRAWS = 20
_MISSION_FACTORS = (1, 2, 3, 4, 8)
_IN_THE_DECK = {Kind.BRIGHT: 5, Kind.ANIMAL: 9, Kind.RIBBON: 10, Kind.JUNK: 35}
_SEATS = range(4)


@dataclass(frozen=True, slots=True)
class Terms:
    """What settles a Stop besides the piles. `gos`, `shakes` and `bombs` are the winner's.

    `gobak` is the number, 1 to 3, of the loser who last said Go, or 0. `draws` came in a row just before this deal.
    `target` overrides the preset's. `mission` is the winner's multiplier, and `pushes` came before this deal.
    """

    gos: int = 0
    shakes: int = 0
    bombs: int = 0
    gobak: int = 0
    draws: int = 0
    preset: str = "classic"
    target: int | None = None
    mission: int = 1
    pushes: int = 0


# Each way to read each pile, the likeliest first. The winner is 0, and the losers 1 to 3.
Readings = dict[int, tuple[Pile, ...]]


@dataclass(frozen=True, slots=True)
class Question:
    """The readings of this seat's pile pay differently. Only those that could have happened are left."""

    seat: int
    readings: Readings
    terms: Terms


def _check_range(option: str, value: int, most: int) -> None:
    if not 0 <= value <= most:
        raise Refusal(f"gostop.refusal.score.range.{option}", most=most)


def _checked_rules(terms: Terms, seats: Sequence[int]) -> GoStopRules:
    setup = Setup(terms.preset, len(seats)).changed("target", terms.target)
    GAME.check(setup)
    _check_range("gos", terms.gos, MOST_GOS)
    for triples in (terms.shakes, terms.bombs, terms.shakes + terms.bombs):
        _check_range("triples", triples, MOST_TRIPLES)
    _check_range("draws", terms.draws, MOST_DRAWS)
    _check_range("pushes", terms.pushes, MOST_PUSHES)
    if terms.pushes and len(seats) > 2:
        raise Refusal("gostop.refusal.score.push_for_two")
    if terms.mission not in _MISSION_FACTORS:
        raise Refusal("gostop.refusal.score.mission")
    if terms.gobak not in seats:
        raise Refusal("gostop.refusal.score.no_such_loser", number=terms.gobak)
    return rules_for(setup, setup.seats)


def _check_piles(piles: Sequence[Pile]) -> None:
    for card, times in Counter(card for pile in piles for card in pile.known).items():
        if times > 1:
            raise Refusal("gostop.refusal.score.twice", card=card)
    for row, most in _IN_THE_DECK.items():
        found = sum(min(score.count(row) for score in pile.scores) for pile in piles)
        if found > most:
            raise Refusal(f"gostop.refusal.score.too_many.{row}", found=found, most=most)
    for pile in piles:  # Each set that a pile lacks leaves at least one card of its row elsewhere.
        score = pile.score(Role.ANIMAL if pile.cup else None)
        ribbon_sets = [score.hongdan, score.cheongdan, score.chodan]
        for row, sets in ((Kind.ANIMAL, [score.godori]), (Kind.RIBBON, ribbon_sets)):
            if score.count(row) > _IN_THE_DECK[row] - sets.count(0):
                raise Refusal(f"gostop.refusal.score.set_left_out.{row}", found=score.count(row))


def _settle(rules: GoStopRules, terms: Terms, piles: dict[int, Pile]) -> Settlement:
    _check_piles(list(piles.values()))
    points, gos = max(score.total for score in piles[0].scores), terms.gos
    if points < rules.target:
        raise Refusal("gostop.refusal.score.under_target", points=points, needs=rules.target)
    if points < rules.target + gos:
        raise Refusal("gostop.refusal.score.under_gos", points=points, needs=rules.target + gos, gos=gos)
    return settle_stop(
        rules,
        0,
        {seat: pile.scores for seat, pile in piles.items()},
        gos=[*([terms.gobak] if terms.gobak else []), *[0] * gos],
        shakes=terms.shakes,
        bombs=terms.bombs,
        draws=terms.draws,
        mission_factor=terms.mission,
        pushes=terms.pushes,
    )


def pile_name(seat: int, words: Words) -> str:
    return words("gostop.score.loser", number=seat) if seat else words("gostop.score.winner")


def _itemised(words: Words, terms: Terms, piles: dict[int, Pile], settled: Settlement) -> Display:
    scene = Scene(words, tuple(pile_name(seat, words) for seat in _SEATS))
    lines = settlement_lines(settled, scene, next((seat for seat, pile in piles.items() if pile.cup), None))
    lines.append(f"-# {words('gostop.score.read_as', preset=words(f'gostop.preset.{terms.preset}'))}")
    for seat, pile in piles.items():
        counted = next(score for score in pile.scores if score.gukjin in (None, settled.gukjin))
        lines.append(f"-# {scene.name(seat)}: {rows_text(counted, words)}")
    return Display("\n".join(lines))


def _question(terms: Terms, seats: Sequence[int], payments: dict[tuple[Pile, ...], tuple[int, ...]]) -> Question:
    """About the first pile whose reading alone changes who pays what."""
    readings = {seat: tuple(dict.fromkeys(piles[at] for piles in payments)) for at, seat in enumerate(seats)}

    def matters(seat: int) -> bool:
        at = seats.index(seat)
        given_the_rest = {(piles[:at] + piles[at + 1 :], paid) for piles, paid in payments.items()}
        return len(given_the_rest) > len({rest for rest, _ in given_the_rest})

    unclear = [seat for seat in seats if len(readings[seat]) > 1]
    return Question(next(filter(matters, unclear), unclear[0]), readings, terms)


def score_readings(words: Words, readings: Readings, terms: Terms) -> Display | Question:
    """The itemised settlement, if all readings that could have happened pay alike. If none could, a Refusal."""
    seats = list(readings)
    rules, settled, refusals = _checked_rules(terms, seats), dict[tuple[Pile, ...], Settlement](), []
    for piles in product(*readings.values()):
        try:
            settled[piles] = _settle(rules, terms, dict(zip(seats, piles, strict=True)))
        except Refusal as refusal:
            refusals.append(refusal)
    if not settled:
        raise refusals[0]
    payments = {piles: tuple(map(settlement.pays, seats)) for piles, settlement in settled.items()}
    if len(set(payments.values())) > 1:
        return _question(terms, seats, payments)
    likeliest = next(iter(settled))
    return _itemised(words, terms, dict(zip(seats, likeliest, strict=True)), settled[likeliest])


def score_deal(words: Words, texts: Sequence[str | None], terms: Terms) -> Display | Question:
    """`texts` are the piles as typed: the winner's, then each loser's or None."""
    return score_readings(words, {seat: read_pile(text) for seat, text in enumerate(texts) if text is not None}, terms)
