from random import Random

from engine.krass import GAME
from engine.krass.moves import Put
from engine.krass.playout import Playout, with_card
from engine.krass.strong import turns
from engine.krass.view import KrassPhase
from engine.options import Setup


def test_the_playout_follows_the_rules():
    rng = Random(1)
    for number in range(30):
        players = rng.choice(GAME.seats)
        match, _ = GAME.start(Setup("standard", players), players, str(number))
        playout = Playout(match.table).dealt(match.hands, match.stock)
        while playout.loser is None and (chosen := playout.choose()):
            seat, turn = playout.turn, rng.choice([chosen, rng.choice(playout.turns())])
            match, _ = match.apply(seat, turns(match.view(seat))[turn])
            playout.play(turn)
            while match.table.phase == KrassPhase.DRAW:
                hand, card = match.hands[playout.turn], match.stock[0]
                at = next(at for at in range(len(hand) + 1) if (*hand[:at], card, *hand[at:]) == with_card(hand, card))
                match, _ = match.apply(playout.turn, Put(at))

            assert (*playout.hands, *playout.reserves) == (*match.hands, *match.table.reserves)
            if not match.table.history and rng.random() < 0.2:
                playout = Playout(match.table).dealt(match.hands, match.stock)

        assert match.table.history[0].order[-1] == (playout.turn if playout.loser is None else playout.loser)
