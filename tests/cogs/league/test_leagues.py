import pytest

from tests.cogs.league.club_league import ask, at, enter, fill, report
from tests.simulator.club import answer_of, components_of, labels_of, said, text_of


async def test_two_seasons_of_a_named_league(club):
    cup = {"league": "Club Cup"}
    await ask(club, club.ann, "league-admin create", name="Club Cup")
    assert "Asia/Seoul" in text_of(await ask(club, club.ann, "league-admin settings", time_zone="seoul", **cup))
    await ask(club, club.ann, "league-admin season-start", name="Autumn", first_day="2025-09-01", **cup)
    rules = {"options": "target_score=500", "points": "3 1 0", "partners": "fixed", "tie_breaks": "승자승, net"}
    about = text_of(await ask(club, club.ann, "league-admin rules", game="tichu", **rules, **cup))
    assert all(text in about for text in ("500", "won 3, drawn 1, lost 0", "fixed partners", "head to head → net"))
    await enter(club, "a, b, c, d", time="2025-10-01", **cup)
    waiting = await report(club, club.ann, "a, b, e, f", time="2025-10-02", **cup)
    assert "still waiting" in text_of(await ask(club, club.ann, "league-admin season-close", **cup))
    await club.press(club.ann, waiting, "Confirm")

    final = await ask(club, club.ann, "league-admin season-close", **cup)

    assert not final.ephemeral
    assert "final standings · Club Cup · Autumn\n`1` **a + b** · 2W 0L · 6 pts" in text_of(final)
    await ask(club, club.ann, "league-admin season-start", name="Winter", **cup)
    await club.wait(60)
    await enter(club, "c, d, a, b", **cup)
    now = await ask(club, club.bob, "league standings", **cup)
    assert "Winter\n`1` **c + d** · 1W 0L · 3 pts" in text_of(now)
    assert said(await club.press(club.bob, now, "Autumn")) == text_of(final)
    assert text_of(await ask(club, club.bob, "league standings", season="autumn", **cup)) == text_of(final)
    assert "No results yet" in text_of(await ask(club, club.bob, "league standings"))
    assert "has results" in text_of(await ask(club, club.ann, "league-admin delete", **cup))
    await ask(club, club.ann, "league-admin season-reopen", season="Autumn", **cup)
    await ask(club, club.ann, "league-admin season-edit", season="Autumn", last_day="2025-10-01", **cup)
    await ask(club, club.ann, "league-admin season-delete", season="Winter", **cup)
    assert "Autumn\n`1` **a + b** · 1W 0L" in text_of(await ask(club, club.bob, "league standings", **cup))


async def test_bad_rules_name_their_cause(club):
    assert "no season" in text_of(await ask(club, club.ann, "league-admin rules", game="tichu", ranking="average"))
    await ask(club, club.ann, "league-admin season-start", name="S")
    for options, cause in [
        ({"options": "target_score=0"}, "no option"),
        ({"points": "0 1 3"}, "won, drawn and lost"),
        ({"tie_breaks": "luck"}, "no tie-break"),
    ]:
        assert cause in text_of(await ask(club, club.ann, "league-admin rules", game="tichu", **options))


async def test_only_organisers_can_use_any_admin_command(club):
    await ask(club, club.ann, "league-admin create", name="x")
    lines = await club.bot.db.value("SELECT count(*) FROM league_audit")
    for command in club.bot.tree.get_command("league-admin").commands:
        options = {one.name: 1 if one.name == "number" else "x" for one in command.parameters if one.required}
        answer = await ask(club, club.bob, command.qualified_name, **options)
        assert "Only this league's organisers" in text_of(answer), command.name
    assert await club.bot.db.value("SELECT count(*) FROM league_audit") == lines
    assert "deleted" in text_of(await ask(club, club.ann, "league-admin delete", league="X"))


async def test_nothing_crosses_from_one_server_to_another(club):
    await ask(club, club.ann, "league-admin create", name="Cup")
    await enter(club, "ann, Otter", "7 -7", "gostop")
    other = club.env.create_guild(owner=club.ann.user)
    club.channel, ann = other.create_text_channel("elsewhere"), other.add_member(club.ann.user)

    assert "No results yet" in text_of(await ask(club, ann, "league standings"))
    assert "no league called" in text_of(await ask(club, ann, "league standings", league="Cup"))
    assert "no result #1" in text_of(await ask(club, ann, "league-admin void", number=1, reason="x"))
    assert "no player called" in text_of(await ask(club, ann, "league card", player="#2"))
    assert await ann.autocomplete(club.channel, "league card", "player", "") == []
    assert await ann.autocomplete(club.channel, "league card", "league", "") == []


async def test_a_board_keeps_itself_current_until_it_is_deleted(club):
    board = await ask(club, club.ann, "league-admin board")
    card = await enter(club, "ann, Otter", "7 -7", "gostop")
    await club.restart()
    await club.wait(600)
    assert "`1` **ann**" in text_of(board)

    club.env.inject_error("PATCH", "/channels/*/messages/*", status=503)
    await fill(club, club.ann, card, "Correct", players="Otter, ann", points="7 -7", time="today", reason="swapped")
    await club.wait(1200)
    assert "`1` **Otter**" in text_of(board)

    requests = len(club.env.http_requests)
    await report(club, club.ann, "ann, Otter", "9 -9", "gostop")
    await club.wait(600)
    assert not [one for one in club.env.http_requests[requests:] if one.path.endswith(f"/messages/{board.id}")]

    club.env.backend.delete_message(club.channel.id, board.id)
    await enter(club, "ann, Otter", "3 -3", "gostop")
    await club.wait(600)
    assert await club.bot.db.value("SELECT count(*) FROM league_boards") == 0


@pytest.mark.parametrize("locale", ["en-US", "ko"])
async def test_long_lists_page_and_every_control_answers(club, locale):
    names = [f"{index:02}" + "*_" * 31 for index in range(24)]
    await enter(club, ", ".join(name[:38] for name in names), " ".join(["1 -1"] * 12), "gostop", note="*" * 300)
    for index in range(11):
        await enter(club, f"{at(club.ann)}, " + ", ".join(names[2 * index : 2 * index + 3]), f"1000 {index}00")
    club.locales[club.ann.id] = locale
    standings = await ask(club, club.ann, "league standings")
    second = answer_of(await club.press(club.ann, standings, "›"))
    assert second.ephemeral
    await club.press(club.ann, second, "»")
    assert ("1/3" in labels_of(standings), "3/3" in labels_of(second)) == (True, True)

    for command in ("standings", "card", "ratings", "records", "results", "history", "pending", "about"):
        message = await ask(club, club.ann, f"league {command}")
        assert text_of(message).startswith("### "), text_of(message)
        labels = [part["label"] for part in components_of(message) if "label" in part and not part.get("disabled")]
        labels += [part["options"][-1]["label"] for part in components_of(message) if "options" in part]
        for label in labels:
            message = await ask(club, club.ann, f"league {command}")
            result = await club.press(club.ann, message, label)
            shown = text_of(result.followups[-1] if result.followups else message)
            assert shown.startswith("### ") or "No results yet" in shown or "아직" in shown, shown


async def test_statistics_that_players_argue_about(club):
    for index, players in enumerate(["ann, bo, cy, di"] * 3 + ["cy, di, ann, bo", "bo, di, ann, cy"]):
        await enter(club, players, f"1000 {index}00")

    card = text_of(await ask(club, club.ann, "league card"))
    versus = text_of(await ask(club, club.ann, "league versus", opponent="cy"))

    assert "Best partner: **bo** · 3W 1L" in card
    assert "Against **cy**: 3W 1L (+2000)\nWith **cy**: 0W 1L (−600)" in versus
    assert "**Biggest win**\nann +1000 (#1)" in text_of(await ask(club, club.bob, "league records"))
    assert text_of(await ask(club, club.bob, "league ratings", names="cy, bo")).count("after 5 matches") == 2
    assert "no confirmed results" in text_of(await ask(club, club.bob, "league card"))


async def test_every_completion_offers_something_that_is_accepted(club):
    await ask(club, club.ann, "league-admin season-start", name="S")
    for command, option, typed in [("league-admin settings", "time_zone", "new y"), ("league about", "season", "")]:
        [offer, *_] = await club.ann.autocomplete(club.channel, command, option, typed)
        assert text_of(await ask(club, club.ann, command, **{option: offer["value"]})).startswith("### ")
    for option, typed in [("options", "standard, tar"), ("tie_breaks", "net, w")]:
        [offer, *_] = await club.ann.autocomplete(club.channel, "league-admin rules", option, typed, game="tichu")
        about = await ask(club, club.ann, "league-admin rules", game="tichu", **{option: offer["value"]})
        assert text_of(about).startswith("### ")
    assert [one["value"] for one in await club.ann.autocomplete(club.channel, "league card", "game", "맞")] == [
        "gostop"
    ]


async def test_a_control_cannot_reach_another_servers_league(club):
    await report(club, club.ann, "ann, Otter", "7 -7", "gostop")
    other = club.env.create_guild(owner=club.ann.user)
    club.channel, ann = other.create_text_channel("elsewhere"), other.add_member(club.ann.user)
    message = await ask(club, ann, "league standings")

    for control in ("league-confirm:1.1", "league-open:1", "league-table:gostop.0.0.0.0"):
        assert "not on this server" in said(await club.forge(ann, message, f"hp:1:{control}"))
    for control in ("league-table:.0.0.0.0/1", "league-pending:0.0.0/1"):
        assert "not on this server" in said(await club.forge(ann, message, f"hp:2:{control}"))


async def test_the_history_words_a_change_of_rules(club):
    await ask(club, club.ann, "league-admin season-start", name="Autumn")
    await ask(club, club.ann, "league-admin rules", game="tichu", options="target_score=500", points="3 1 0")

    history = text_of(await ask(club, club.ann, "league history"))

    assert all(text in history for text in ("Autumn · **Tichu**", "Target score: 500", "won 2,", "won 3,"))
    assert "match_points" not in history


async def test_the_history_names_the_organisers_role(club):
    role = club.guild.create_role("judges")
    await ask(club, club.ann, "league-admin settings", organisers=role)

    assert f"> <@&{role.id}>" in text_of(await ask(club, club.ann, "league history"))


async def test_standings_and_waiting_results_lead_to_a_named_league(club):
    await ask(club, club.ann, "league-admin create", name="Cup")
    await enter(club, "ann, Otter", "7 -7", "gostop", league="Cup")
    assert labels_of(await ask(club, club.bob, "league pending")) == []
    await report(club, club.ann, "ann, Otter", "3 -3", "gostop", league="Cup")

    standings = answer_of(await club.press(club.bob, await ask(club, club.bob, "league standings"), "Cup"))
    pending = await ask(club, club.ann, "league pending")
    await club.press(club.ann, pending, "Cup")

    assert "standings · Cup\n`1` **ann**" in text_of(standings)
    assert labels_of(standings) == ["Server league"]
    assert "Result #2 · Go-Stop · Cup" in said(await club.press(club.ann, pending, "Result #2"))


async def test_an_organiser_is_told_the_next_step(club):
    assert "season-start" in text_of(await ask(club, club.ann, "league-admin create", name="Cup"))

    started = text_of(await ask(club, club.ann, "league-admin season-start", name="Winter", league="Cup"))

    assert all(text in started for text in ("**Winter**, from", "/fixture open", "`league` option"))
    assert "/fixture open" not in text_of(await ask(club, club.bob, "league about", league="Cup"))


async def test_a_game_whose_name_begins_as_typed_is_suggested_first(club):
    offers = await club.ann.autocomplete(club.channel, "league report", "game", "Go")

    assert [offer["value"] for offer in offers] == ["gostop", "daihinmin"]


async def test_a_result_outside_every_season_is_in_the_all_time_table(club):
    await enter(club, at(club.bob, club.cho), "7 -7", "gostop", time="2025-01-05")
    await ask(club, club.ann, "league-admin season-start", name="Autumn", first_day="2025-09-01")
    standings = await ask(club, club.bob, "league standings")
    assert "no results" in text_of(standings)

    shown = text_of(answer_of(await club.press(club.bob, standings, "All time")))

    assert "All time" in shown
    assert "no results" not in shown
