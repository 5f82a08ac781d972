"""The figures that players argue about, in words."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from engine.games import all_games
from engine.league.ratings import Rating
from engine.league.result import PlayerId
from engine.league.rivals import HeadToHead, Rivals
from engine.league.tally import Tally
from engine.league.traits import Rate
from render.language import Words
from render.league.wording import Names, fitted, record_words
from render.numerals import signed

FEWEST_TRIES = 5
_LEADERS = 3


def rates(game: str, tally: Tally, words: Words) -> Iterator[tuple[str, int, int]]:
    """Each of the game's rates that has been tried: its name, hits and tries."""
    for rate in all_games()[game].league.rates:
        if tries := tally.counts.get(rate.tries):
            yield words(f"{game}.rate.{rate.hits}"), tally.counts.get(rate.hits, 0), tries


def share(hits: int, tries: int) -> str:
    return f"{hits / tries:.0%} ({hits}/{tries})"


def _rate_leaders(rate: Rate, tallies: Mapping[PlayerId, Tally]) -> dict[PlayerId, tuple[Fraction, str]]:
    tried = {player: tally.counts for player, tally in tallies.items() if tally.counts.get(rate.tries)}
    regulars = {player: counts for player, counts in tried.items() if counts[rate.tries] >= FEWEST_TRIES} or tried
    return {
        player: (Fraction(hits, tries), share(hits, tries))
        for player, counts in regulars.items()
        for hits, tries in [(counts.get(rate.hits, 0), counts[rate.tries])]
    }


def records(
    game: str, tallies: Mapping[PlayerId, Tally], ratings: Mapping[PlayerId, Rating], names: Names, words: Words
) -> str:
    own = tallies.items()
    contests: dict[str, Mapping[PlayerId, tuple[float | Fraction, str]]] = {
        words("league.stat.biggest_win"): {
            player: (win[0], f"{signed(win[0])} (#{win[1]})") for player, tally in own if (win := tally.biggest_win)
        },
        words("league.stat.best"): {
            player: (one.record, str(one.record)) for player, one in own if one.record is not None
        },
        words("league.stat.peak"): {player: (one.peak, f"{one.peak:.0f}") for player, one in ratings.items()},
        words("league.stat.played"): {player: (one.played, str(one.played)) for player, one in own},
        words("league.stat.lone"): {
            player: (one.lone_won, share(one.lone_won, one.lone_played)) for player, one in own if one.lone_played
        },
    }
    for rate in all_games()[game].league.rates:
        if leaders := _rate_leaders(rate, tallies):
            contests[words(f"{game}.rate.{rate.hits}")] = leaders
    lines = []
    for title, entries in contests.items():
        best = sorted(entries.items(), key=lambda entry: (-entry[1][0], entry[0]))[:_LEADERS]
        if best:
            lines += [f"**{title}**", " · ".join(f"{names.text(player)} {shown}" for player, (_, shown) in best)]
    return fitted(lines)


def _together(record: HeadToHead, words: Words) -> str:
    return f"{record_words(record, words)} ({signed(record.net)})"


def head_to_head(rivals: Rivals, other: PlayerId, names: Names, words: Words) -> list[str]:
    kinds = (("league.rivals.against", rivals.against), ("league.rivals.beside", rivals.beside))
    lines = [
        words(key, name=names.text(other), record=_together(met[other], words)) for key, met in kinds if other in met
    ]
    return lines or [words("league.rivals.never", name=names.text(other))]
