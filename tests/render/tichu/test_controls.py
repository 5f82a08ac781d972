from random import Random

from engine.tichu import GAME
from engine.tichu.legality import offered_plays
from engine.tichu.moves import Play
from render.screen import Draft, Explain, Queue, Submit
from tests.engine.playouts import Table, playout
from tests.engine.tichu.positions import DECLINES, EXCHANGES, HANDS, after, dealt, position
from tests.render.test_presenters import assert_fits_discord
from tests.render.tichu.panels import Panel, taps_to

BOMB = "9g 9k 9b 9r"


def following(hand, lead="4b 4r", **options):
    """Seat 1 holds the hand, and seat 0 has led."""
    return after(position(f"{lead} 2b", hand, "Kb Kr Qb Qr Jb", "Ab Ar 2r 3r", **options), f"0 play {lead}")


def test_following_offers_whole_plays_weakest_first_above_pass():
    panel = Panel(following("3g 3k 7g 7k 7b Tg PHX"), 1)

    assert panel.rows == [["7 7", "10 Ph", "7 Ph"], ["Pass", "Pass trick", "Pick…", "Bomb"]]
    assert panel.tap("7 7") == Submit("play 7g 7k")


def test_a_bound_player_is_told_why_there_is_no_pass():
    panel = Panel(following("7g 7k 8g 8k", wish=8), 1)

    assert panel.rows == [["8 8"], ["Pass", "Pick…", "Bomb"]]
    assert panel.tap("Pass") == Explain("You must play the wished 8.")


def test_picking_cards_guards_pass_and_explains_a_bad_play():
    panel = Panel(following("7g 7k 7b Tg"), 1)
    assert panel.tap("Pick…", "Pass") == Submit("pass")

    assert isinstance(panel.tap("pick 7b", "pick Tg", "Pass"), Explain)
    assert panel.tap("Play") == Explain("Those cards make no combination.")
    assert panel.tap("unpick Tg", "pick 7k", "Play") == Submit("play 7k 7b")


def test_the_phoenix_is_asked_about_only_when_two_readings_are_legal():
    picks = ("Pick…", "pick 5g", "pick 6k", "pick 7g", "pick 8g", "pick PHX", "Play")
    low, high = (Panel(following("5g 6k 7g 8g PHX", lead), 1) for lead in ("3b 4b 5r 6b 7b", "4b 5r 6b 7b 8b"))

    assert high.tap(*picks) == Submit("play 5g 6k 7g 8g PHX as 9")
    assert low.tap(*picks, "5-card straight to 8") == Submit("play 5g 6k 7g 8g PHX as 4")


def test_the_mahjong_asks_for_a_wish_or_none():
    panel = Panel(position("MAH 2g", "3g", "4g", "5g"), 0)

    assert panel.tap("Mahjong", "K") == Submit("play MAH wish 13")
    assert panel.tap("No wish") == Submit("play MAH wish none")


def test_an_exchange_is_three_taps_and_a_confirmation_and_can_be_changed():
    match = after(dealt(HANDS), *DECLINES)
    panel = Panel(match, 0)
    assert "Bob" in panel.controls.prompt
    assert panel.tap("pick 2g", "pick Ag", "pick 3g", "Give these") == Submit("exchange 2g Ag 3g")

    panel = Panel(after(match, "0 exchange 2g Ag 3g"), 0)
    assert "A◆ → Cho" in panel.controls.prompt
    assert panel.tap("unpick Ag", "pick Kg", "Give these") == Submit("exchange 2g Kg 3g")


def test_calls_are_confirmed_and_a_double_tap_calls_nothing():
    panel = Panel(dealt(HANDS), 0)
    assert panel.rows == [["No, deal the rest", "Grand Tichu"]]

    panel.tap("Grand Tichu")

    assert panel.rows == [["Call Grand Tichu", "Back"]]
    assert panel.tap("Call Grand Tichu") == Submit("grand yes")


def test_the_tichu_question_outlasts_other_players_moves_but_not_the_round():
    match = after(dealt(HANDS), *DECLINES)
    asked = Panel(match, 2).button("Tichu")
    later = Panel(after(match, *EXCHANGES, "0 play MAH"), 2, asked.effect.text)

    assert asked.effect.lasting
    assert later.button("Call Tichu").anchor == asked.anchor != ""
    assert later.tap("Call Tichu") == Submit("tichu")
    assert "Call Tichu" not in Panel(match, 2, "tichu 7").rows[0]


def test_everyone_has_a_bomb_button_and_a_held_bomb_is_one_tap_that_outlasts_passes():
    match = after(position("2g 3g", "4g", f"{BOMB} 2k", "5g 6g 8k Jk"), "0 play 2g")
    assert isinstance(Panel(match, 3).tap("Bomb"), Explain)

    moments = [after(match, *["1 pass", "2 pass", "3 pass"][:passes]) for passes in range(4)]
    (bomb,) = {Panel(moment, 2).button("💣 9 9 9 9") for moment in moments}

    assert bomb.effect == Submit(f"play {BOMB}")
    assert bomb.anchor != Panel(after(match, "1 play 4g"), 2).button(bomb.key).anchor


def test_bombing_the_partners_bomb_is_confirmed():
    panel = Panel(after(position("3g 3k 3b 3r 2g", "4g", f"{BOMB} 2k", "5g"), "0 play 3g 3k 3b 3r"), 2)

    assert isinstance(panel.tap("💣 9 9 9 9"), Draft)
    assert "Ann" in panel.controls.prompt
    assert panel.tap("💣 9 9 9 9") == Submit(f"play {BOMB}")


def test_orders_are_set_seen_and_cancelled_off_turn():
    match = after(position("2g 3g", "4g", f"{BOMB} 2k", "5g"), "0 play 2g")
    panel = Panel(match, 2)
    assert panel.button("Pass trick") == Panel(after(match, "1 pass"), 2).button("Pass trick")

    panel.tap("Pass trick")
    assert "pass for the rest of this trick" in panel.controls.prompt
    assert panel.tap("Cancel queue") == Queue()

    panel.tap("Queue…", "At close: 💣 9 9 9 9")
    assert GAME.follow(after(match, "1 pass", "2 pass", "3 pass").view(2), panel.order) == Play.of(BOMB.split())


def test_the_dragon_is_given_by_name():
    match = after(position("DRG 2g", "4g", "2k", "5g 6g"), "0 play DRG", "1 pass", "2 pass", "3 pass", "close")

    assert Panel(match, 0).tap("Dan · 2 cards") == Submit("gift 3")


def test_no_lead_is_left_off_even_from_a_hand_with_hundreds():
    match = position("2g 3k 4g 5k 6g 7k 8g 9k Tg Jk Qg Kk Ag PHX", "2b", "3b", "4b")
    offered, seen, drafts = set(), set(), [""]
    while drafts:
        panel = Panel(match, 0, drafts.pop())
        seen.add(panel.draft)
        assert_fits_discord(panel.controls)
        effects = [button.effect for button in panel.controls.buttons()]
        offered |= {effect.notation for effect in effects if isinstance(effect, Submit)}
        drafts += {one.text for one in effects if isinstance(one, Draft) and one.text.startswith("list")} - seen

    assert offered == {str(Play.reading(combo)) for combo in offered_plays(match.view(0))}
    assert len(offered) > 300


def test_the_computers_choices_take_few_taps():
    taps = []
    for step in playout(Table("tichu", "standard", 4, 0))[1:]:
        if step.seat in step.before.waiting_on() and not step.before.forced(step.seat):
            view = step.before.view(step.seat)
            move = GAME.choose(view, Random(1))
            taps.append(taps_to(view, move))
            if isinstance(move, Play):
                assert taps[-1] <= (1 if view.trick else 3)

    assert sum(taps) / len(taps) <= 1.6


def test_back_from_a_question_keeps_the_picked_cards():
    panel = Panel(position("MAH 2g 3k 4g 5g 5k 6g 6k PHX 9g", "2k", "2b", "2r"), 0)
    panel.tap("cards", "pick 5g", "pick 5k", "pick 6g", "pick 6k", "pick PHX")
    picked = panel.controls
    panel.tap("Play")
    assert "Phoenix make" in panel.controls.prompt
    panel.tap("Back")
    assert panel.controls == picked

    panel.tap("clear", "pick MAH")
    picked = panel.controls
    panel.tap("Play")
    assert "wish" in panel.controls.prompt
    panel.tap("Back")
    assert panel.controls == picked
