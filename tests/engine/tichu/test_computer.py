from random import Random

from engine.options import Setup
from engine.tichu import GAME
from engine.tichu.legality import on_turn, safe_plays
from engine.tichu.moves import Play
from tests.engine.tichu.positions import DECLINES, EXCHANGES, HANDS, after, dealt, position

STRONG = "DRG PHX Ag Ak Qg Qk Kg Kk Kb 3g 4k 5g 6g 7g"
WEAK = "2g 2k 3b 4r 6k 7k 8b 8r 9r Jr Jb Qb DOG Kr"
OTHERS = ("2b 3r 4b 5r 6b 8g Ab", "2r 3k 4g 5b 6r 8k Ar")
PARTNER_CALLED = (None, None, "tichu", None)


def choice(match, seat=0):
    move = GAME.choose(match.view(seat), Random(1))
    return move and str(move)


def holding(hand, partner="Tg Tk Tb Jg 7b 7r", **options):
    return position(hand, OTHERS[0], partner, OTHERS[1], **options)


def test_it_calls_on_strong_hands_only():
    assert [choice(dealt([hand] * 4)) for hand in (STRONG, WEAK)] == ["grand yes", "grand no"]

    strong = position(STRONG, WEAK, "Tg Tk Tb Tr Jg 7b 7r 9g 9k 9b", " ".join(OTHERS))
    assert choice(strong) == "tichu"
    assert choice(position(WEAK, STRONG, *OTHERS)) != "tichu"


def test_it_does_not_call_against_its_partner():
    assert choice(holding(STRONG, calls=PARTNER_CALLED)) != "tichu"


def test_it_gives_its_best_card_to_a_calling_partner_and_keeps_the_dog():
    match = after(dealt([WEAK.replace("Kr", "DRG"), *HANDS[1:]]), "0 grand no", "2 grand yes")
    _, following, partner, previous = choice(match).split()

    assert partner == "DRG"
    assert {following[0], previous[0]} <= set("234")


def test_it_wishes_for_the_card_it_gave_the_next_player():
    match = after(dealt(["MAH 2g 4k 4g 7k 7g 9k 9g Jk Jg Kk Kg 6k 6g", *HANDS[1:]]), *DECLINES)
    match = after(
        match, "0 exchange 6k 6g 2g", "1 exchange 5k 8g Qg", "2 exchange Qr Kb Tb", EXCHANGES[3].replace("2r", "Ar")
    )

    assert choice(match) == "play MAH wish 6"


def test_it_follows_with_a_spare_card_and_keeps_a_straight_whole():
    assert choice(after(holding("3g 4r 5g 6g 7g 9g Kb Kr", turn=3), "3 play 2r")) == "play 9g"
    assert choice(after(holding("3g 4r 5g 6g 7g DOG", turn=3), "3 play 2r")) == "pass"


def test_it_leaves_its_partners_high_card_alone():
    assert choice(after(holding("Ag 3g 5g 9g", turn=2), "2 play Jg", "3 pass")) == "pass"


def test_it_hands_a_calling_partner_the_lead_and_does_not_go_out_first():
    assert choice(holding("DOG 3g 4k 5g 6g 7g", calls=PARTNER_CALLED)) == "play DOG"
    assert choice(after(holding("Ag", turn=3, calls=PARTNER_CALLED), "3 play 2r")) == "pass"
    assert choice(after(holding("Ag", turn=3), "3 play 2r")) == "play Ag"


def test_it_does_not_lead_a_low_single_to_an_opponents_last_card():
    assert choice(position("2g 9g 9k Jg", "Qg", "3g 4g 6k", "5g 7g 8k")) == "play 9g 9k"


def test_it_bombs_out_of_turn_to_stop_a_call_but_not_for_nothing():
    def played(**options):
        return after(position("9g 9k 9b 9r 2g 4k 6g", "3g 3k", "5g 7k", "Ag", turn=2, **options), "2 play 5g")

    assert choice(played(calls=[None, None, None, "tichu"])) == "play 9g 9k 9b 9r"
    assert choice(played()) is None


def test_it_beats_a_team_that_always_makes_its_weakest_play():
    match, _ = GAME.start(Setup("standard", 4, (("rounds", 20), ("target_score", 10_000))), 4, "seed")
    while not match.over:
        if not match.waiting_on():
            match, _ = match.apply(None, match.timer().move)
            continue
        seat = match.waiting_on()[0]
        view = match.view(seat)
        if seat % 2 == 0:
            move = GAME.choose(view, Random(1))
        else:
            move = Play.reading(safe_plays(view)[0]) if on_turn(view) and safe_plays(view) else match.default(seat)
        match, _ = match.apply(seat, move)

    assert match.table.totals[0] > match.table.totals[1] + 500
