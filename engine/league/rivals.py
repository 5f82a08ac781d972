"""How one player has fared with and against each of the others."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction

from engine.league.outcome import LEAVERS, MatchVerdict, kind_of, outcomes
from engine.league.result import Party, PlayerId, Result
from engine.league.season import USUAL_RULES

FEWEST_MATCHES = 3
RECENT = 5


@dataclass(slots=True)
class HeadToHead:
    """Against someone, a win is finishing ahead of them. `net` is the player's own, in the matches they shared."""

    won: int = 0
    drawn: int = 0
    lost: int = 0
    net: int = 0

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def share(self) -> Fraction:
        return Fraction(2 * self.won + self.drawn, 2 * self.played)

    def add(self, verdict: MatchVerdict, net: int) -> None:
        self.won += verdict is MatchVerdict.WON
        self.drawn += verdict is MatchVerdict.DRAWN
        self.lost += verdict is MatchVerdict.LOST
        self.net += net


@dataclass(slots=True)
class Rivals:
    """`form` is the latest verdicts, oldest first."""

    against: dict[PlayerId, HeadToHead] = field(default_factory=dict)
    beside: dict[PlayerId, HeadToHead] = field(default_factory=dict)
    form: tuple[MatchVerdict, ...] = ()

    def most_met(self) -> list[PlayerId]:
        met: Counter[PlayerId] = Counter()
        for player, record in (*self.against.items(), *self.beside.items()):
            met[player] += record.played
        return [player for player, _ in met.most_common()]


def _standing(side: Party, player: PlayerId) -> tuple[bool, int]:
    return any(one.player == player and one.status in LEAVERS for one in side.members), side.place


def rivals_of(player: PlayerId, results: Iterable[Result]) -> Rivals:
    """From that player's results, in order. Byes and no-shows were not played, so they say nothing."""
    rivals = Rivals()
    for result in results:
        if len(result.sides) < 2 or result.no_show:
            continue
        own = {one.entrant: one for one in outcomes(result, kind_of(result), USUAL_RULES)}[(player,)]
        rivals.form = (*rivals.form, own.verdict)[-RECENT:]
        mine = _standing(own.side, player)
        for side in result.sides:
            for other in side.players:
                if side is not own.side:
                    theirs = _standing(side, other)
                    verdict = (
                        MatchVerdict.DRAWN
                        if mine == theirs
                        else MatchVerdict.WON
                        if mine < theirs
                        else MatchVerdict.LOST
                    )
                    rivals.against.setdefault(other, HeadToHead()).add(verdict, own.net)
                elif other != player:
                    rivals.beside.setdefault(other, HeadToHead()).add(own.verdict, own.net)
    return rivals


def by_success(records: dict[PlayerId, HeadToHead]) -> list[tuple[PlayerId, HeadToHead]]:
    """Best first. One lucky match proves little, so only regulars are listed if there are any."""
    regulars = {player: record for player, record in records.items() if record.played >= FEWEST_MATCHES} or records
    return sorted(regulars.items(), key=lambda item: (-item[1].share, -item[1].played, -item[1].net, item[0]))
