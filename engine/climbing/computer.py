"""A quick computer player for the pass loop. It sheds what it cannot win a trick with, and keeps the rest whole."""

from collections import Counter
from collections.abc import Iterable
from math import comb, exp

from engine.climbing.cards import without
from engine.climbing.combos import Combo
from engine.climbing.grouping import by_rank, grouped
from engine.climbing.moves import Give, Move, Pass
from engine.climbing.plays import offered_plays
from engine.climbing.sampling import unseen_cards
from engine.climbing.view import AnyView

# All in turns: a combination that is sure to be beaten costs one.
WINNER = 0.7  # What a sure winner is worth in the hand.
BOMB = 1.5
WILD = 0.5  # The least that a wild card is worth.
LEAD = 0.8
ALARM = 2.5  # What the lead is worth when an opponent is nearly out.
TRICK_POINT = 0.06


class HandOdds:
    """How a seat's combinations stand against the cards it has not seen."""

    def __init__(self, view: AnyView) -> None:
        self.rules, self.ranking = view.rules, view.ranking
        unseen = unseen_cards(view)
        self.unseen = Counter(self.ranking.card_height(card) for card in unseen)
        self.total = max(1, len(unseen))
        self.rivals = [view.counts[seat] for seat in view.holders_after(view.me) if not view.allied(seat, view.me)]
        self.groups = grouped(self.rules, view.hand)

    def height(self, rank: int) -> int:
        return self.ranking.height(rank)

    def risk(self, combo: Combo) -> float:
        """Roughly the chance that an opponent can beat a combination without a bomb."""
        if combo.kind in self.rules.bombs:
            return 0
        height = self.height(combo.rank)
        ways = sum([comb(count, combo.width) for other, count in self.unseen.items() if other > height])
        share = sum([(held / self.total) ** combo.width for held in self.rivals if held >= combo.size])
        return 1 - exp(-ways * share * 0.6 ** ((combo.size - combo.width) / combo.width) / 2)

    def burden(self, groups: Iterable[Combo]) -> float:
        """About how many leads it takes to be rid of these."""
        total = 0.0
        for group in groups:
            risk = self.risk(group)
            if group.kind in self.rules.bombs:
                total -= BOMB
            elif group.faces[0] in self.rules.wilds:
                total -= max(WILD * group.size, WINNER * (1 - risk))
            else:
                total += risk - WINNER * (1 - risk)
        return total

    def relief(self, cards: tuple[str, ...]) -> float:
        """How much lighter the hand is without these cards."""
        touched = [group for group in self.groups if any(card in group.faces for card in cards)]
        left = without([card for group in touched for card in group.faces], cards)
        shortened = self.rules.read(self.rules.deck.sort(left)) if left else None
        return self.burden(touched) - self.burden([shortened] if shortened else by_rank(self.rules, left))


def choose(view: AnyView) -> Move:
    """The move of a seat that is asked to play, give or take."""
    if not view.on_turn:
        return _exchange(view)
    offers = offered_plays(view)
    if finishes := [combo for combo in offers if combo.size == len(view.hand)]:
        return finishes[-1].move
    if not offers:
        return Pass()
    odds = HandOdds(view)
    return _follow(view, odds, offers) if view.trick else _lead(view, odds, offers).move


def _exchange(view: AnyView) -> Move:
    gifts = [move for move in view.choices if isinstance(move, Give)]
    if len(gifts) < 2:
        return view.choices[0]
    odds, rank = HandOdds(view), view.rules.deck.rank
    relief = {card: odds.relief((card,)) - odds.height(rank[card]) / 20 for card in view.hand}
    return max(gifts, key=lambda gift: sum(relief[card] for card in gift.cards))


def _lead(view: AnyView, odds: HandOdds, offers: tuple[Combo, ...]) -> Combo:
    if view.required is not None:
        return max(offers, key=lambda combo: odds.relief(combo.cards))
    following = view.holders_after(view.me)[0]
    if view.allied(following, view.me) and view.counts[following] == 1:
        return offers[0]
    groups = [group for group in odds.groups if group.faces[0] not in view.rules.wilds] or list(odds.groups)
    losers = [group for group in groups if odds.risk(group) > 0.15]
    winners = [group for group in groups if group not in losers]
    if len(losers) <= 1 and winners and len(groups) == len(odds.groups):
        return min(winners, key=lambda group: (group.kind in view.rules.bombs, odds.risk(group)))

    def appeal(group: Combo) -> float:
        height = odds.height(group.rank)
        if group.size in odds.rivals and group.size <= 2:
            return height / 10 - 10  # It could let an opponent out, so the higher the better.
        return min(group.size, 6) / 3 - height / 2 - 20 * (group.kind in view.rules.bombs)

    return max(groups, key=appeal)


def _follow(view: AnyView, odds: HandOdds, offers: tuple[Combo, ...]) -> Move:
    top = view.trick[-1]
    friendly = view.allied(top.seat, view.me)
    if friendly and (odds.risk(top.combo) < 0.7 or 0 < view.counts[top.seat] <= 2):
        return Pass()
    points = view.rules.points(card for played in view.trick for card in played.combo.cards) or 0
    alarmed = min(odds.rivals, default=9) <= 2 or len(odds.groups) <= 2
    lead = 0 if friendly else (ALARM if alarmed else LEAD) + TRICK_POINT * points

    def gain(combo: Combo) -> float:
        return odds.relief(combo.cards) + lead * (1 - odds.risk(combo)) - odds.height(combo.rank) / 1000

    best = max(offers, key=gain)
    return best.move if gain(best) > 0 else Pass()
