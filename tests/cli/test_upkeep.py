import asyncio
import json
from dataclasses import replace

import msgspec

from data.tables.history import record_of
from tests.simulator.club import open_club


def test_without_a_token_or_a_terminal_the_steps_are_shown(hanpan):
    code, printed = hanpan()
    assert code == 1
    assert "Reset Token" in printed


def test_something_that_is_not_a_token_is_refused_before_any_request(hanpan, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "my-client-secret")
    code, printed = hanpan()
    assert (code, "not a bot token" in printed, "my-client-secret" in printed) == (1, True, False)


def test_doctor_names_what_is_wrong(hanpan, tmp_path, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "aaa.bbb.ccc")
    assert hanpan("doctor")[0] == 0
    (tmp_path / "hanpan.db").write_text("not a database at all, " * 20)
    code, printed = hanpan("doctor")
    assert code == 1
    assert [line.split(":")[0] for line in printed.splitlines() if line.startswith("FAIL")] == ["FAIL database"]


async def test_a_backup_taken_during_play_is_restored_and_the_match_goes_on_from_it(hanpan, tmp_path):
    async with open_club(tmp_path) as club:
        table_id = await club.start()
        saved = await club.play(table_id, until=lambda match: match.table.move_number == 3)
        assert (await asyncio.to_thread(hanpan, "backup", "copy.db"))[0] == 0
        assert "exists already" in hanpan("backup", "copy.db")[1]
        await club.play(table_id, until=lambda match: match.table.move_number == 10)
        assert "Another hanpan" in hanpan("restore", "copy.db")[1]

        await club.restart(while_down=lambda: hanpan("restore", "copy.db"))

        assert (await club.match(table_id)).state == saved.state
        assert await club.stale_messages(table_id) == 0
        assert (await club.play(table_id, until=lambda match: match.table.move_number == 12)).running
    assert len(list((tmp_path / "backups").glob("*-replaced-*.db"))) == 1


def test_a_bad_backup_replaces_nothing(hanpan, tmp_path):
    (tmp_path / "hanpan.db").write_text("mine")
    (tmp_path / "bad.db").write_text("junk " * 100)
    assert hanpan("restore", "bad.db")[0] == 1
    assert (tmp_path / "hanpan.db").read_text() == "mine"


async def test_verify_accepts_a_true_record_and_names_each_forgery(hanpan, club, tmp_path):
    table_id = await club.start()
    await club.play(table_id, until=lambda match: match.table.move_number == 14)
    await club.bob.slash(club.channel, "tichu resign", confirm=True)
    record = await record_of(club.bot.db, await club.match(table_id), ("가", "b", "c", "d"))

    def verified(changed, encoding="utf-8"):
        text = json.dumps(msgspec.to_builtins(changed), ensure_ascii=False, indent=1)
        (tmp_path / "record.json").write_text(text, encoding=encoding)
        return hanpan("verify", "record.json")

    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert "All 14 moves are legal" in verified(record, encoding)[1]
    start, *later = record.moves
    deck = start.events[0]
    stacked = replace(start, events=(replace(deck, cards=deck.cards[::-1]), *start.events[1:]))
    forgeries = {
        "does not have the hash": replace(record, secret="0" * 64),
        "not the one that the secret gives": replace(record, moves=(stacked, *later)),
        "shuffle deal 1": replace(record, click_ids=record.click_ids[1:]),
        "move 14": replace(record, moves=(*record.moves[:-1], replace(later[-1], notation="play DRG DOG"))),
        "newer hanpan": replace(record, format=99),
    }
    for message, forged in forgeries.items():
        code, printed = verified(forged)
        assert (code, message in printed) == (1, True), printed
    code, printed = verified(replace(record, version=0))
    assert (code, "were not replayed" in printed) == (0, True)
    assert "not a match record" in verified([1])[1]
    assert "cannot be read" in hanpan("verify", "missing.json")[1]
