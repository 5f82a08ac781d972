"""Settles a deal that was played with real cards."""

from collections import Counter
from collections.abc import Sequence

from engine.gostop import GAME
from engine.gostop.cards import Cards, Kind
from engine.gostop.rules import rules_for
from engine.gostop.scoring import Score
from engine.gostop.settlement import settle_stop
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
_IN_THE_DECK = {Kind.BRIGHT: 5, Kind.ANIMAL: 9, Kind.RIBBON: 10, Kind.JUNK: 35}


def _check_range(option: str, value: int, most: int) -> None:
    if not 0 <= value <= most:
        raise Refusal(f"gostop.refusal.score.range.{option}", most=most)


def _check_sets_are_named(score: Score) -> None:
    """Each set that a pile lacks leaves at least one card of its row elsewhere."""
    for row, sets in ((Kind.ANIMAL, [score.godori]), (Kind.RIBBON, [score.hongdan, score.cheongdan, score.chodan])):
        if score.count(row) > _IN_THE_DECK[row] - sets.count(0):
            raise Refusal(f"gostop.refusal.score.set_left_out.{row}", found=score.count(row))


def _read_piles(texts: Sequence[str]) -> list[Pile]:
    piles: list[Pile] = []
    known: Cards = ()
    for text in texts:
        piles.append(read_pile(text, known))
        known += piles[-1].known
    for card, times in Counter(known).items():
        if times > 1:
            raise Refusal("gostop.refusal.score.twice", card=card)
    for row, most in _IN_THE_DECK.items():
        found = sum(min(score.count(row) for score in pile.readings) for pile in piles)
        if found > most:
            raise Refusal(f"gostop.refusal.score.too_many.{row}", found=found, most=most)
    for pile in piles:
        _check_sets_are_named(pile.readings[0])
    return piles


def score_deal(
    words: Words,
    *,
    winner: str,
    loser: str,
    loser2: str | None = None,
    loser3: str | None = None,
    gos: int = 0,
    shakes: int = 0,
    bombs: int = 0,
    gobak: int = 0,
    draws: int = 0,
    preset: str = "classic",
    target: int | None = None,
) -> Display:
    """The itemised settlement of a Stop, or a Refusal. Each keyword is one option of the command.

    The piles are text. `gos`, `shakes` and `bombs` are the winner's. `gobak` is the number, 1 to 3, of the loser who
    last said Go, or 0. `draws` came in a row just before this deal. `target` overrides the preset's.
    """
    losers = {number: text for number, text in enumerate((loser, loser2, loser3), 1) if text is not None}
    setup = Setup(preset, 1 + len(losers)).changed("target", target)
    GAME.check(setup)
    rules = rules_for(setup, setup.seats)
    _check_range("gos", gos, MOST_GOS)
    for triples in (shakes, bombs, shakes + bombs):
        _check_range("triples", triples, MOST_TRIPLES)
    _check_range("draws", draws, MOST_DRAWS)
    if gobak and gobak not in losers:
        raise Refusal("gostop.refusal.score.no_such_loser", number=gobak)

    piles = dict(zip((0, *losers), _read_piles([winner, *losers.values()]), strict=True))
    points = max(score.total for score in piles[0].readings)
    if points < rules.target:
        raise Refusal("gostop.refusal.score.under_target", points=points, needs=rules.target)
    if points < rules.target + gos:
        raise Refusal("gostop.refusal.score.under_gos", points=points, needs=rules.target + gos, gos=gos)
    settled = settle_stop(
        rules,
        0,
        {seat: pile.readings for seat, pile in piles.items()},
        gos=[*([gobak] if gobak else []), *[0] * gos],
        shakes=shakes,
        bombs=bombs,
        draws=draws,
    )

    scene = Scene(words, (words("gostop.score.winner"), *(words("gostop.score.loser", number=n) for n in (1, 2, 3))))
    lines = settlement_lines(settled, scene)
    lines.append(f"-# {words('gostop.score.read_as', preset=words(f'gostop.preset.{preset}'))}")
    for seat, pile in piles.items():
        counted = next(score for score in pile.readings if score.gukjin in (None, settled.gukjin))
        lines.append(f"-# {scene.name(seat)}: {rows_text(counted, words)}")
    return Display("\n".join(lines))
