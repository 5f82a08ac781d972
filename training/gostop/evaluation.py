"""Trains Go-Stop's evaluation on Matgo: at each turn it plays every candidate out, and fits the differences."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from engine.gostop import GAME
from engine.gostop.strong import weights
from engine.gostop.strong.bits import BONUS, MONTH_OF, mask_of
from engine.gostop.strong.evaluation import Evaluation, candidates
from engine.gostop.strong.playout import Playout
from engine.gostop.strong.styles import RANK, outcome, spurned, styles
from engine.options import Setup
from training.fitting import Examples, write_weights

_REDEALS = 20  # Hands dealt to each field, as the rules' own dealing is slow.
_FIRST_TRAITS = {"always": 1, "junk": 1, "double": 2, "cup": 2, "animal": 1, "ribbon": 1, "bright 0:0": 3}


def _learn(playout: Playout, examples: Examples, rng: Random) -> None:
    practised, plain = styles(playout.rules.two_card_bomb)
    me, rival = rng.randrange(2), rng.choice((practised, plain))
    players, passed_over = [practised if place == me else rival for place in range(2)], 0
    while not playout.over:
        playout.lay_bonus_cards()
        hand, field, play = playout.hands[playout.mover], playout.field, players[playout.mover].choose(playout)
        if playout.mover != me:
            lying = field & MONTH_OF[play[0] & -play[0]] if play[0] else 0
            passed_over = spurned(field, lying and play[0] | (play[1] or lying))
        elif len(plays := candidates(playout)) > 1:
            evaluation, unseen = Evaluation.of(playout, passed_over), ~(hand | field | sum(playout.piles) | BONUS)
            tried = []
            for each in plays:
                trial = playout.dealt(playout.hands, playout.stock)
                trial.play(each)
                tried.append((evaluation.terms(each, hand, field, unseen), outcome(trial, players, me)))
            examples.add(tried)
            rng.shuffle(playout.stock)  # So that one deal's examples do not share their luck.
        playout.play(play)


def train(generations: Sequence[int]) -> None:
    rng = Random("training")
    for generation, deals in enumerate(generations):
        examples = Examples()
        for number in range(deals // _REDEALS + 1):
            setup = Setup(GAME.presets[number % 2], 2)
            deal = GAME.start(setup, 2, f"training:{generation}:{number}")[0].deal
            start, size = Playout(deal.board, RANK), len(deal.hands[0])
            hidden = [mask_of([card]) for card in (*deal.hands[0], *deal.hands[1], *deal.stock)]
            for _ in range(_REDEALS):
                rng.shuffle(hidden)
                hands = sum(hidden[:size]), sum(hidden[size : 2 * size])
                _learn(start.dealt(hands, hidden[2 * size :]), examples, rng)
        traits: dict[str, float] = weights.TRAITS or dict(_FIRST_TRAITS)
        for _ in range(2):
            parts = examples.fit(0, traits, ridge=200)
            traits = examples.fit(1, parts, ridge=150)
        weights.PARTS.update(parts)
        weights.TRAITS.update(traits)
        styles.cache_clear()
        write_weights(Path(weights.__file__), GAME.key, PARTS=parts, TRAITS=traits)
        print(f"generation {generation + 1}: {deals} deals", flush=True)
