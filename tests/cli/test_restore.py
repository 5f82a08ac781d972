"""After a restore, Discord still shows the buttons, hands and secrets of the time that was lost."""

import pytest

from data import backups
from data.tables import challenges
from engine.table.table import Status
from tests.cogs.league.club_league import ask, at, fill, report, rows
from tests.cogs.league.fixtures.club_fixtures import drawn, organise, playable
from tests.simulator.club import components_of, said, text_of

LOSSES = {"kept": lambda path: None, "deleted": lambda path: path.unlink(), "junk": lambda path: path.write_text("x")}


def back_up(club):
    backups.copy_database(club.config.database, club.config.database.with_name("copy.db"))


async def restore(club, hanpan, loss="kept"):
    def while_down():
        LOSSES[loss](club.config.database)
        code, printed = hanpan("restore", "copy.db")
        assert code == 0, printed

    await club.restart(while_down=while_down)


def control(message, act):
    return next(part["custom_id"] for part in components_of(message) if f":{act}:" in part.get("custom_id", ""))


async def reported(club):
    return await report(club, club.bob, at(club.bob, club.cho), "7 -7", "matgo")


@pytest.mark.parametrize("loss", LOSSES)
async def test_an_old_confirm_or_resign_acts_on_nothing_new_even_after_a_second_restore(club, hanpan, loss):
    await club.ann.slash(club.channel, "league standings")
    back_up(club)
    old_cards, old_tables, numbers = [], [], []
    for _ in range(3):
        card, table_id = await reported(club), await club.start("matgo", people=2)
        for old in old_cards:
            assert said(await club.forge(club.cho, card, old))
        for old in old_tables:
            assert said(await club.forge(club.bob, card, f"hp:{old}:menu-do:resign"))
        assert await rows(club, "gostop") == {}
        assert (await club.match(table_id)).table.status is Status.PLAYING
        numbers.append(int(control(card, "league-ask-void").rpartition(":")[2]))
        old_cards.append(control(card, "league-confirm"))
        old_tables.append(table_id)
        await restore(club, hanpan, loss)
    assert len(set(numbers)) == 3, "Void and Correct carry only the number"
    assert loss != "kept" or max(old_tables) < 10_000, "numbers stay short where they can"


async def test_every_kind_of_id_skips_ahead_and_what_the_backup_holds_keeps_its_buttons(club, hanpan):
    card = await reported(club)
    back_up(club)
    await restore(club, hanpan)
    sequences = dict(map(tuple, await club.bot.db.rows("SELECT name, seq FROM sqlite_sequence")))
    for name in ("tables", "leagues", "league_players", "league_pads", "league_fixtures", "draws", "csv_uploads"):
        assert sequences[name] >= 1000
    await club.press(club.cho, card, "Confirm")
    assert len(await rows(club, "gostop")) == 2


async def test_an_old_button_of_a_pad_does_not_undo_a_new_line(club, hanpan):
    pad = await ask(club, club.ann, "league pad", game="matgo", players=at(club.ann, club.bob))
    back_up(club)
    await fill(club, club.ann, pad, "Add", side0="7")
    old = control(pad, "league-pad-undo")
    await restore(club, hanpan)
    pad = await ask(club, club.ann, "league pad")
    await fill(club, club.ann, pad, "Add", side0="9")
    assert "has changed" in said(await club.forge(club.ann, pad, old))


async def test_an_old_agree_does_not_answer_a_new_proposal(club, hanpan):
    table_id, numbers = await club.start("matgo", people=2), []
    back_up(club)
    for _ in range(2):
        await club.forge(club.ann, await club.table(table_id), f"hp:{table_id}:menu-do:end")
        numbers.append((await club.match(table_id)).table.proposal.number)
        if len(numbers) == 1:
            await restore(club, hanpan)
    assert said(await club.forge(club.bob, await club.table(table_id), f"hp:{table_id}:agree:{numbers[0]}"))
    assert (await club.match(table_id)).table.status is Status.PLAYING


async def test_an_old_take_it_back_does_not_undo_a_new_ruling(club, hanpan):
    await drawn(club, "gostop", "round_robin", 4)
    back_up(club)
    old = await organise(club, "Void", min(await playable(club)))
    button = control(old, "fixture-take_back")
    await restore(club, hanpan)
    voided = max(await playable(club))
    await organise(club, "Void", voided)

    await club.forge(club.ann, old, button)

    assert voided not in await playable(club)


async def test_a_match_in_play_tells_its_players_and_counts_only_when_an_organiser_says_so(club, hanpan):
    table_id = await club.start()
    back_up(club)
    await club.play(table_id, until=lambda match: match.table.move_number == 6)
    since = len(club.env.http_requests)
    await restore(club, hanpan)
    for member in club.members[:4]:
        assert len(club.notifications(member, since)) == 1
        assert "backup" in text_of(await club.panel(member, table_id))

    await club.bob.slash(club.channel, "tichu resign", confirm=True)
    table, button = await club.table(table_id), f"hp:{table_id}:count-restored:"
    assert "organiser" in said(await club.cho.click(table, custom_id=button))
    assert await rows(club) == {}
    await club.ann.click(table, custom_id=button)
    assert len(await rows(club)) == 4
    assert "counts in the league" in text_of(club.messages()[-1])
    assert ("friendly" in text_of(table), "Counts in the server's league" in text_of(table)) == (False, True)
    assert "nothing left" in said(await club.forge(club.ann, table, button))


async def test_a_lobby_and_a_rematch_get_secrets_that_nobody_has_seen(club, hanpan):
    finished = await club.start()
    await club.bob.slash(club.channel, "tichu resign", confirm=True)
    lobby = await club.lobby(people=2)
    before = [(await club.match(one)).table for one in (finished, lobby)]
    back_up(club)
    await restore(club, hanpan)
    after = [(await club.match(one)).table for one in (finished, lobby)]
    assert after[0].secret == before[0].secret
    assert after[0].rematch_secret != before[0].rematch_secret
    assert after[1].secret != before[1].secret
    assert not any(table.restored for table in after)


async def test_a_daily_deal_from_before_ranks_no_more_and_the_next_try_gets_another(club, hanpan):
    await club.ann.slash(club.channel, "cascadia daily")
    old = (await club.match(await club.newest_table())).table
    back_up(club)
    await restore(club, hanpan)
    assert (await club.play(old.id)).table.status is Status.CLOSED
    assert await challenges.leaderboard(club.bot.db, old.challenge_id) == []
    await club.bob.slash(club.channel, "cascadia daily")
    new = (await club.match(await club.newest_table())).table
    assert (new.sealed, new.secret != old.secret) == (True, True)
