import json

from cli import verify
from engine.record import verify as verify_record
from engine.table.table import Ending
from engine.tichu.view import Phase
from tests.cogs.tichu_tables import moves, on_a_single, stored
from tests.engine.tichu.positions import position
from tests.simulator.club import answer_of, labels_of, said, seen_in, text_of


def by_commands(club):
    async def make(table_id, seat, move):
        member = (await club.seated(table_id))[seat]
        verb, _, rest = str(move).partition(" ")
        command, options = {
            "play": ("play", {"cards": "K†" if rest == "Kk" else rest}),
            "pass": ("pass", {}),
            "grand": ("grand", {"answer": rest, "confirm": True}),
            "tichu": ("call", {"confirm": True}),
            "gift": ("gift", {"to": rest}),
            "exchange": ("exchange", dict(zip(("next", "partner", "previous"), rest.split(), strict=False))),
        }[verb]
        # Half of the table types in the channel, and half in their DMs.
        if seat % 2:
            await member.slash(club.channel, f"tichu {command}", **options)
        else:
            await member.user.slash(f"tichu {command}", **options)

    return make


async def test_a_match_by_buttons_survives_a_restart_in_every_phase_and_is_filed_and_verified(club, tmp_path):
    table_id = await club.start(target=300)
    for phase in (Phase.GRAND, Phase.EXCHANGE, Phase.PLAY, Phase.CLOSING, Phase.GIFT, Phase.OVER):
        before = await club.play(table_id, until=lambda match, phase=phase: match.state.table.phase is phase)
        assert before.state.table.phase is phase
        await club.restart(down_for=3600)
        assert (await club.match(table_id)).state == before.state
    match = await club.play(table_id)

    assert match.table.ending is Ending.PLAYED
    assert max(match.state.table.totals) >= 300
    assert await club.stale_messages(table_id) == 0
    assert match.table.secret in said(await club.press(club.eun, await club.table(table_id), "Record"))
    standings = text_of(answer_of(await club.eun.slash(club.channel, "league standings")))
    assert all(name in standings for name in ("ann", "bob", "cho", "dee"))
    record = answer_of(await club.press(club.eun, await club.table(table_id), "Record"))
    (path := tmp_path / "record.json").write_bytes(await record.attachments[0].read())
    assert verify_record(verify.read_record(path)).moves == match.table.move_number


async def test_a_match_by_commands_alone(club):
    await club.ann.slash(club.channel, "tichu start", target=100)
    for member in (club.bob, club.cho, club.dee):
        await member.slash(club.channel, "table join")
    await club.ann.slash(club.channel, "table begin")

    match = await club.play(1, make=by_commands(club))

    assert match.table.ending is Ending.PLAYED
    assert not [sent for sent in club.sent(path="/callback") if sent.json["type"] == 6], "a button was pressed"


async def test_one_korean_player_and_three_computers_play_a_friendly(club):
    club.locales[club.ann.id] = "ko"
    table_id = await club.start(people=1, target=100)
    assert "호랑이봇" in seen_in(await club.panel(club.ann, table_id))

    await club.play(table_id)

    assert "친선 경기" in text_of(await club.table(table_id))
    assert {made_by for seat, _, made_by in await moves(club, table_id)} >= {"player", "computer", "timer"}


async def test_the_computer_waits_long_enough_to_be_followed(club):
    table_id = await club.start(people=1)
    human = (await club.seated(table_id)).index(club.ann)
    await club.rig(table_id, position("3g 8g Jg", "4g 9k Qg", "5g Tk Kg", "6g 7k Ak", turn=(human + 1) % 4))
    counts = []
    for _ in range(3):
        await club.wait(1.2 if not counts else 1.5)
        counts.append(len(await moves(club, table_id)))
    assert counts == [0, 1, 2]


async def test_typed_cards_are_forgiven_and_suggested(club):
    table_id, seats = await on_a_single(club)
    await club.rig(table_id, position("5g 5k PHX 9r", "6g 7g 8k 2k", "2g Tb Qb Qr", "3b 4r 6r Jr"))
    choices = await seats[0].autocomplete(club.channel, "tichu play", "cards", "5 5")
    assert len(choices) == 2

    await seats[0].slash(club.channel, "tichu play", cards="5, 5 봉황")

    assert (await moves(club, table_id))[-1][1].startswith("play 5g 5k PHX")


async def test_a_suggestion_picked_for_an_earlier_table_is_refused(club):
    _, seats = await on_a_single(club, ("3g 4g", "5g 7g 9k 9b 9r 9g", "2g 2k 2b 2r Qr", "3b 4r 6r Jr Kr"))
    choices = await seats[1].autocomplete(club.channel, "tichu bomb", "cards", "")
    await seats[2].slash(club.channel, "tichu bomb")
    before = await stored(club)

    answer = await seats[1].slash(club.channel, "tichu bomb", cards=choices[0]["value"])

    assert "moved on" in said(answer)
    assert await stored(club) == before


async def test_a_long_list_of_suggestions_says_that_it_goes_on(club):
    table_id, seats = await on_a_single(club)
    await club.rig(table_id, position("2g 3g 4k 5k 6b 7b 8r 9r Tg Jg Qk Kk Ab PHX", "2k", "2b", "2r"))
    choices = await seats[0].autocomplete(club.channel, "tichu play", "cards", "")
    assert len(choices) == 25
    assert "Keep typing" in choices[-1]["name"]


async def test_a_call_asks_first_and_voids_nobody_elses_buttons(club):
    table_id = await club.start()
    await club.play(table_id, until=lambda match: match.state.table.phase is Phase.PLAY)
    match, seats = await club.match(table_id), await club.seated(table_id)
    leader = match.state.table.turn
    caller = next(seat for seat in range(4) if seat != leader and match.state.table.calls[seat] is None)
    route = await club.route(table_id, leader, match.game.choose(match.state.view(leader), club.rng))
    leaders_buttons = (await club.panel(seats[leader], table_id)).components

    question = answer_of(await seats[caller].slash(club.channel, "tichu call"))
    assert (await club.match(table_id)).state == match.state
    await club.press(seats[caller], question, "Call Tichu")

    assert (await club.match(table_id)).state.table.calls[caller] == "tichu"
    assert (await club.panel(seats[leader], table_id)).components[-2:] == leaders_buttons[-2:]
    assert not (await club.tap(table_id, leader, route[0][0])).followups


async def test_a_bomb_takes_the_trick_in_the_closing_window(club):
    table_id, seats = await on_a_single(club, ("3g 4g 6k 8k", "5g 7g Jb Kb", "2g 2k 2b 2r Qr", "3b 4r 6r Jr"))
    for member in seats[1:]:
        await club.press(member, await club.panel(member, table_id), "Pass")
    await club.wait(2.5)

    await club.press(seats[2], await club.panel(seats[2], table_id), "Bomb")
    panel = await club.panel(seats[2], table_id)
    await club.press(seats[2], panel, labels_of(panel)[0])
    await club.wait(5)

    assert (await moves(club, table_id))[-1] == (2, "play 2g 2k 2b 2r", "player")


async def test_the_replay_opens_all_hands_and_steps(club):
    table_id = await club.start()
    await club.play(table_id, until=lambda match: match.table.move_number == 12)
    await club.bob.slash(club.channel, "tichu resign", confirm=True)

    replay = answer_of(await club.press(club.eun, await club.table(table_id), "Replay"))
    await club.press(club.eun, replay, "Show all")
    assert len(replay.attachments) == 5
    await club.press(club.eun, replay, "+10")
    await club.press(club.eun, replay, "◀")

    assert "move 9 of 12" in text_of(replay)
    record = json.loads(await answer_of(await club.press(club.eun, replay, "Record")).attachments[0].read())
    assert len(record["moves"]) == 13
