"""A review says what was plainly wrong with a move, and only if the better move avoids it."""

import pytest

from engine import gostop, tichu
from render.language import LANGUAGES, Words
from render.presenter import Scene, presenter_of
from tests.engine.gostop import positions
from tests.engine.tichu.positions import after, dealt, position

HAND = "2g 3k 7g 7k 7b 7r 9g 9k Jg Jb Qk Kr Ag DRG"
FOLLOWING = after(position(HAND, "2k 3g", "4k 5k", "6k 8k", turn=2), "2 play 5k", "3 pass")
LEADING = position(HAND, "2k 3g", "4k 5k", "6k 8k")
REST = [card for card in tichu.cards.DECK if card not in HAND.split()]
EXCHANGING = after(dealt([HAND, *(" ".join(REST[at::3]) for at in range(3))]), "0 grand no")
GOSTOP = positions.position("01J1 02J1 05J1 05J2 05A 08B", "02J2", "03J1 04J1")


@pytest.mark.parametrize(
    ("game", "state", "made", "better", "key"),
    [
        (tichu.GAME, LEADING, "play 7g", "play 2g", "breaks_bomb"),
        (tichu.GAME, LEADING, "play 9g", "play 2g", "breaks_shape"),
        (tichu.GAME, LEADING, "play Kr", "play 2g", None),
        (tichu.GAME, FOLLOWING, "play DRG", "pass", "overtakes"),
        (tichu.GAME, FOLLOWING, "play DRG", "play Qk", None),
        (tichu.GAME, EXCHANGING, "exchange 2g 3k DRG", "exchange 2g DRG 3k", "arms_opponent"),
        (gostop.GAME, GOSTOP, "play 08B", "play 01J1", "gives_away"),
        (gostop.GAME, GOSTOP, "play 01J1", "play 02J1", "no_capture"),
        (gostop.GAME, GOSTOP, "play 05J1", "play 05J1 shake", "no_double"),
        (gostop.GAME, GOSTOP, "play 02J1", "play 01J1", None),
    ],
)
def test_drawbacks(game, state, made, better, key):
    for words in map(Words, LANGUAGES):
        scene, moves = Scene(words, tuple("ABCD")), map(game.read_move, (made, better))
        found = presenter_of(game.key).drawback(state.view(0), *moves, scene)
        assert found.endswith(words.template(f"{game.key}.review.{key}")[-12:]) if key else not found
