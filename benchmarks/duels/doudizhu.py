"""Against RLCard's rule agent, with no auction. Each deal is played as the landlord and as both peasants.

The normal player plays the same deals, for comparison.
"""

from importlib import import_module
from typing import Any, cast

from benchmarks.duels.estimates import Estimate, mean, rate
from benchmarks.duels.trial import Player, Trial, next_move
from engine.climbing.cards import Cards
from engine.climbing.moves import Move, Pass
from engine.climbing.plays import offered_plays
from engine.doudizhu.match import PLAYERS, Doudizhu
from engine.doudizhu.view import DoudizhuView
from engine.events import Seat

DEALS = 400
SECONDS = 0.02


def _spelled(cards: Cards) -> str:
    return "".join(card[0] for card in cards)


def rule_agent(seed: int) -> Player:
    """RLCard's own agent, shown the table in its own terms."""
    try:
        agent = import_module("rlcard.models.doudizhu_rule_models").DouDizhuRuleAgentV1()
    except ModuleNotFoundError as error:
        raise SystemExit("This benchmark needs rlcard, from the `bench` dependency group.") from error
    known = import_module("rlcard.games.doudizhu.utils").CARD_TYPE[0]
    import_module("numpy").random.seed(seed % 2**32)  # The agent draws from NumPy's global generator.

    def player(view: DoudizhuView, seat: Seat) -> Move:
        plays: dict[str, Move] = {_spelled(combo.cards): combo.move for combo in offered_plays(view)}
        moves: dict[str, Move] = {"pass": Pass()} if view.trick else {}
        moves |= {name: move for name, move in plays.items() if name in known}
        # The agent reads no further back than the play to beat.
        trace = [(played.seat, _spelled(played.combo.cards)) for played in view.trick[-1:]]
        trace += [(other, "pass") for other in view.passed]
        seen = {"trace": trace, "current_hand": _spelled(view.hand), "actions": list(moves)}
        return moves[agent.step({"raw_obs": seen | {"landlord": view.landlord, "self": seat}})]

    return player


def play(trial: Trial, deal: str, player: Player, rival: Player) -> list[int]:
    """The points of the player's side, as the landlord and as the peasants."""
    dealt = cast(Doudizhu, trial.game.start(trial.game.default_setup().changed("rounds", 1), PLAYERS, deal)[0])
    landlord, points = dealt.table.dealer, []
    for as_landlord in (True, False):
        match: Any = dealt.showing(bids=((landlord, 1),))._crown(landlord, [])
        players = [player if (seat == landlord) == as_landlord else rival for seat in range(PLAYERS)]
        while not match.over:
            match, _ = match.apply(*next_move(match, players, cutting_in=False))
        points.append(match.table.totals[landlord] * (1 if as_landlord else -1))
    return points


def duel(trial: Trial) -> dict[str, Estimate]:
    strong, rival = trial.strong(SECONDS), rule_agent(trial.seed)
    played = [(play(trial, deal, strong, rival), play(trial, deal, trial.normal, rival)) for deal in trial.deals(DEALS)]
    return {
        "wins": rate(sum(points > 0 for pair, _ in played for points in pair), 2 * len(played)),
        "landlord_wins": rate(sum(pair[0] > 0 for pair, _ in played), len(played)),
        "peasant_wins": rate(sum(pair[1] > 0 for pair, _ in played), len(played)),
        "points_per_deal": mean([sum(pair) / 2 for pair, _ in played]),
        "normal_wins": rate(sum(points > 0 for _, pair in played for points in pair), 2 * len(played)),
    }
