"""What to lead, when to follow, and when to bomb. Worth is counted in leads, like a partition's burden."""

from engine.events import Seat
from engine.tichu import legality
from engine.tichu.cards import ACE, DRAGON, MAHJONG, PHOENIX, RANK, RANKS, points, without
from engine.tichu.combos import Combo, Kind
from engine.tichu.computer.odds import Odds
from engine.tichu.moves import Pass, Play
from engine.tichu.partition import partition
from engine.tichu.view import Phase, TichuView, opponents_of, partner_of

# The weights were tuned by self-play.
LEAD = 0.85
POINT = 0.045
RUN_OUT = 3.0  # Going out without losing the lead again,
RUN_OUT_CHANCE = 0.35  # counted only from this chance up.
URGENCY = 1.8
TEMPO = 0.65  # Any play is better than a pass by this much.
EARLY_WINNER = 0.07  # The cost, for each card in hand, of spending a winner now.
SPLIT = 0.2  # Following with part of a combination.
BREAKAGE = 1.25  # Leading with part of one, for each lead that it costs.
LOW_FIRST = 0.11
KEEP_WINNERS = 0.7
DOG_LEAD = 0.6
LETTING_OUT = 2.0  # Leading as many cards as an opponent holds.
HIGHEST_OVER_PARTNER = 11
HIGHEST_BEFORE_CALLER = 9
BOMB_POINTS = 30
FEW_CARDS = 5


def on_turn(view: TichuView) -> Play | Pass:
    player, plays = _Player(view), legality.safe_plays(view)
    if not view.trick:
        best = max(plays, key=player.lead_worth)
        return Play.reading(best, _wish(view, best) if MAHJONG in best.cards else None)
    worth = {combo: player.follow_worth(combo) for combo in plays}
    if plays and (legality.wish_binds(view) or max(worth.values()) > 0):
        return Play.reading(max(plays, key=worth.__getitem__))
    return Pass()


def cut_in(view: TichuView) -> Play | None:
    """A bomb out of turn: as the trick closes, or sooner if the next to play might go out on it."""
    if view.seat is None or not (bombs := legality.offered_plays(view)):
        return None
    player = _Player(view)
    bomb = max(bombs, key=player.follow_worth)
    if view.phase is Phase.CLOSING:
        return Play.reading(bomb) if player.follow_worth(bomb) > 0 else None
    size = len(view.trick[-1].combo.cards)
    slipping_out = any(seat == view.turn and view.counts[seat] == size for seat in player.threats)
    return Play.reading(bomb) if slipping_out and not player.spoils_call(bomb) else None


def _wish(view: TichuView, combo: Combo) -> int | None:
    """The card we gave the next player, which they must then spend, or else a high rank that cannot bind us."""
    if view.calls[partner_of(view.me)] and len(combo.cards) > 1:
        return None
    if len(combo.cards) == 1 and view.given and RANK[view.given[0]] in RANKS:
        return RANK[view.given[0]]
    held = {RANK[card] for card in (*view.hand, *view.given[1:2])}
    return next((rank for rank in reversed(RANKS) if rank not in held), None)


class _Player:
    """One seat's reading of the table."""

    def __init__(self, view: TichuView) -> None:
        self.view, self.odds, self.plan = view, Odds(view), partition(view.hand)
        self.partner = partner_of(view.me)
        self.rivals = [seat for seat in opponents_of(view.me) if view.counts[seat]]
        self.called = self._has_live_call(view.me)
        self.supporting = self._has_live_call(self.partner) and not self.called
        # Opponents whose going out next would cost a call or a one-two finish.
        one_two_looms = len(view.out) == 1 and view.out[0] in opponents_of(view.me)
        much_at_stake = one_two_looms or self.called or self.supporting
        self.threats = [seat for seat in self.rivals if much_at_stake or self._has_live_call(seat)]

    def _has_live_call(self, seat: Seat) -> bool:
        return self.view.calls[seat] is not None and not self.view.out

    def _relief(self, combo: Combo) -> float:
        return self.plan.burden - partition(without(self.view.hand, combo.cards)).burden

    def _splits(self, combo: Combo) -> bool:
        """Whether it leaves more combinations to shed than playing one of the plan's would."""
        return len(partition(without(self.view.hand, combo.cards)).combos) >= len(self.plan.combos)

    def _run_out_worth(self, combo: Combo) -> float:
        chance = self.odds.runs_out_with(self.view.hand, combo)
        return RUN_OUT * chance if chance >= RUN_OUT_CHANCE and not self.supporting else 0

    def spoils_call(self, combo: Combo) -> bool:
        """Going out would fail our partner's call."""
        return self.supporting and len(combo.cards) == len(self.view.hand)

    def lead_worth(self, combo: Combo) -> float:
        view, size = self.view, len(combo.cards)
        if size == len(view.hand):
            return -10 if self.supporting else 10
        breakage = partition(combo.cards).burden - self._relief(combo)
        worth = self._run_out_worth(combo) - BREAKAGE * breakage
        if combo.kind is Kind.DOG:
            return worth + (3 if self.supporting else DOG_LEAD if view.counts[self.partner] else 0)
        holds = self.odds.holds(combo)
        rank = ACE if combo.cards == (PHOENIX,) else combo.rank
        worth += -LOW_FIRST * rank - KEEP_WINNERS * holds * (size < 4) - 2 * (combo.kind is Kind.BOMB)
        if any(view.counts[seat] == size for seat in self.rivals):
            worth -= LETTING_OUT * (1 - holds)
        if size == 1 and (self.supporting or view.counts[self.partner] == 1):
            worth += 1 - holds
        return worth

    def follow_worth(self, combo: Combo) -> float:
        """How much better than passing this play is."""
        view, top = self.view, self.view.trick[-1]
        if len(combo.cards) == len(view.hand):
            return -10 if self.supporting else 10
        holds, relief, run_out = self.odds.holds(combo), self._relief(combo), self._run_out_worth(combo)
        blocking = self._blocking(combo, holds)
        relief -= SPLIT * self._splits(combo)
        if top.seat in (self.partner, view.me):
            return self._overtaking_worth(combo, relief, run_out) + blocking

        stake = 0 if combo.cards == (DRAGON,) else points(view.trick_cards + combo.cards)
        urgent = top.seat in self.threats and view.counts[top.seat] > 0
        if combo.kind is Kind.BOMB:
            return self._bomb_worth(relief - partition(combo.cards).burden, run_out, urgent)
        if self.supporting and self.partner not in view.passed and combo.rank > HIGHEST_BEFORE_CALLER and not blocking:
            return -1
        worth = (
            relief + run_out + blocking + holds * (LEAD + POINT * stake) + TEMPO - EARLY_WINNER * holds * len(view.hand)
        )
        return worth + (URGENCY * (1 + holds) / (1 + view.counts[top.seat] / 4) if urgent else 0)

    def _blocking(self, combo: Combo, holds: float) -> float:
        """What it is worth to raise the trick beyond the next player, who could go out on it."""
        view, top = self.view, self.view.trick[-1]
        following = view.next_holder(view.me + 1)
        if following == top.seat or following not in self.rivals or view.counts[following] != len(top.combo.cards):
            return 0
        return (holds - self.odds.holds(top.combo)) * (3 if following in self.threats else 1.5)

    def _overtaking_worth(self, combo: Combo, relief: float, run_out: float) -> float:
        view, top = self.view, self.view.trick[-1]
        if combo.kind is Kind.BOMB:
            return -5
        if self.supporting:
            return -1
        if self.called or (run_out and view.counts[self.partner] > 2):
            return relief + run_out - 0.2
        sheds_a_low_card = combo.rank <= HIGHEST_OVER_PARTNER and self.odds.holds(top.combo) < 0.5
        return relief - 0.2 if sheds_a_low_card else min(relief, 0) - 0.5

    def _bomb_worth(self, wholeness: float, run_out: float, urgent: bool) -> float:
        view, owner = self.view, self.view.trick[-1].seat
        partner_may_answer = view.counts[self.partner] and self.partner not in view.passed
        stake = points(view.trick_cards) * (-1 if view.trick[-1].combo.cards == (DRAGON,) else 1)
        nearly_out = 0 < view.counts[owner] <= (FEW_CARDS if urgent else 2)
        if run_out:
            return wholeness + run_out
        worthwhile = nearly_out or (stake >= BOMB_POINTS and not partner_may_answer)
        return wholeness + (0.1 if worthwhile else -2)
