"""Go-Stop's part in tests/engine/test_properties.py."""

from itertools import chain

from engine.gostop import cards

SHORT = {"hands": 2}


def deck(sitting):
    return cards.deck(sitting.deal.board.rules.bonus_cards)


def all_cards(sitting):
    return [*chain(*sitting.deal.hands), *sitting.deal.stock, *sitting.deal.board.face_up()]


def hidden_from(sitting, seat):
    deal, board = sitting.deal, sitting.deal.board
    shown = [
        deal.hand(seat),
        board.settlement.shown if board.settlement else (),
        *(player.shown for player in board.players),
        *(bystander.sold for bystander in board.bystanders),
    ]
    return set(chain(*deal.hands, deal.stock)) - set(chain(*shown))
