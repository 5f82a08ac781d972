"""Who pays whom when a deal ends, item by item."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.events import Seat
from engine.gostop.cards import Cards, Role
from engine.gostop.rules import GoStopRules
from engine.gostop.scoring import Score

MOST_PUSHES = 2


class End(StrEnum):
    """How a deal ended."""

    STOP = "stop"
    PUSHED = "pushed"  # A Stop whose settlement was set aside.
    CHONGTONG = "chongtong"
    THREE_PPEOK = "three_ppeok"
    NAGARI = "nagari"


class Bak(StrEnum):
    """A penalty that doubles one loser's share."""

    GWANGBAK = "gwangbak"
    MEONGBAK = "meongbak"
    PIBAK = "pibak"


@dataclass(frozen=True, slots=True)
class Share:
    """One loser's line. `share` is after their baks; `pays` is what they hand over, after go-bak."""

    seat: Seat
    baks: tuple[Bak, ...]
    share: int
    pays: int


@dataclass(frozen=True, slots=True)
class Settlement:
    """Each loser's share is (base + go_points) × go_factor × multiplier, doubled for each of their baks."""

    end: End
    winner: Seat | None
    score: Score | None = None  # The winner's pile, after a Stop.
    base: int = 0
    gos: int = 0
    go_points: int = 0
    go_factor: int = 1
    shakes: int = 0
    bombs: int = 0
    meongtta: bool = False
    draw_factor: int = 1
    shares: tuple[Share, ...] = ()
    gobak: Seat | None = None
    gukjin: Role | None = None
    next_draws: int = 0
    shown: Cards = ()  # The fours of a month that ended the deal, if any did.
    mission_factor: int = 1
    push_factor: int = 1

    @property
    def with_go(self) -> int:
        return (self.base + self.go_points) * self.go_factor

    @property
    def multiplier(self) -> int:
        return self.draw_factor * self.mission_factor * self.push_factor << (self.shakes + self.bombs + self.meongtta)

    @property
    def collected(self) -> int:
        return sum(share.pays for share in self.shares)

    def pays(self, seat: Seat) -> int:
        return sum(share.pays for share in self.shares if share.seat == seat)

    def net(self, seat: Seat) -> int:
        if self.end is End.PUSHED:
            return 0
        return self.collected if seat == self.winner else -self.pays(seat)


def draw_factor(rules: GoStopRules, draws: int) -> int:
    return min(1 << draws, rules.nagari_cap)


def _has_animal_points(rules: GoStopRules, score: Score) -> bool:
    return score.animals + (score.godori if rules.meong_godori else 0) >= 3


def _baks(rules: GoStopRules, winner: Score, loser: Score) -> tuple[Bak, ...]:
    short_of_junk = int(rules.pibak_zero_safe) <= loser.junk_count <= rules.pibak_max
    suffers = {
        Bak.GWANGBAK: winner.brights and not loser.bright_count,
        Bak.MEONGBAK: rules.meong == "meongbak" and _has_animal_points(rules, winner) and not loser.animal_count,
        Bak.PIBAK: winner.junk and short_of_junk,
    }
    return tuple(bak for bak in Bak if suffers[bak])


def fewest_baks(rules: GoStopRules, winner: Score, loser: Sequence[Score]) -> tuple[tuple[Bak, ...], Role | None]:
    """A loser's baks, and the role of their cup, by the kindest of their pile's readings."""
    return min(((_baks(rules, winner, score), score.gukjin) for score in loser), key=lambda found: len(found[0]))


def _with_losers(
    rules: GoStopRules, won: Settlement, score: Score, losers: Mapping[Seat, Sequence[Score]]
) -> Settlement:
    shares, gukjin = [], score.gukjin
    for seat, pile in losers.items():
        baks, role = fewest_baks(rules, score, pile)
        amount = won.with_go * won.multiplier << len(baks)
        shares.append(Share(seat, baks, amount, amount))
        gukjin = gukjin or role
    if won.gobak is not None:
        everything = sum(share.share for share in shares) * (2 if len(shares) == 1 else 1)
        shares = [replace(share, pays=everything if share.seat == won.gobak else 0) for share in shares]
    return replace(won, shares=tuple(shares), gukjin=gukjin)


def settle_stop(
    rules: GoStopRules,
    winner: Seat,
    piles: Mapping[Seat, Sequence[Score]],
    *,
    gos: Sequence[Seat] = (),
    shakes: int = 0,
    bombs: int = 0,
    draws: int = 0,
    mission_factor: int = 1,
    pushes: int = 0,
) -> Settlement:
    """Settle a Stop. `piles` has each player's `readings`, one of the winner's reaching the target.

    `gos` is the seat of each Go in order; `shakes` and `bombs` are the winner's, as is `mission_factor`.
    `draws` and `pushes` came just before this deal.
    """
    losers = {seat: pile for seat, pile in piles.items() if seat != winner}
    own_gos = gos.count(winner)
    last_to_go = next((seat for seat in reversed(gos) if seat != winner), None)

    def counted_as(score: Score) -> Settlement:
        won = Settlement(
            End.STOP,
            winner,
            score,
            base=score.total,
            gos=own_gos,
            go_points=own_gos if rules.go_formula == "plus_all" else min(own_gos, 2),
            go_factor=1 << max(0, own_gos - 2),
            shakes=shakes,
            bombs=bombs,
            meongtta=rules.meong == "meongtta" and _has_animal_points(rules, score),
            draw_factor=draw_factor(rules, draws),
            gobak=last_to_go if len(losers) > 1 or rules.matgo_gobak else None,
            mission_factor=mission_factor,
            push_factor=1 << pushes,
        )
        return _with_losers(rules, won, score, losers)

    ways = (counted_as(score) for score in piles[winner] if score.total >= rules.target)
    return max(ways, key=lambda way: way.collected)


def settle_fixed(
    rules: GoStopRules, end: End, winner: Seat, seats: Sequence[Seat], draws: int = 0, pushes: int = 0
) -> Settlement:
    """Settle a win by chongtong or by three ppeoks, which only earlier draws and pushes multiply."""
    base = rules.chongtong if end is End.CHONGTONG else rules.target
    factor = draw_factor(rules, draws)
    owed = base * factor << pushes
    shares = tuple(Share(seat, (), owed, owed) for seat in seats if seat != winner)
    return Settlement(end, winner, base=base, draw_factor=factor, shares=shares, push_factor=1 << pushes)


def settle_draw(draws: int = 0) -> Settlement:
    return Settlement(End.NAGARI, None, next_draws=draws + 1)
