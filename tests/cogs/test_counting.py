from engine.table.table import DAY
from tests.cogs.league.club_league import ask, rows
from tests.simulator.club import answer_of, labels_of, said, text_of


async def season(club, options="target_score=500", game="tichu", name="Spring", **more):
    league = {"league": more["league"]} if "league" in more else {}
    await ask(club, club.ann, "league-admin season-start", name=name, **league)
    await ask(club, club.ann, "league-admin rules", game=game, options=options, **more)


async def shown(club, table_id):
    return text_of(await club.table(table_id))


async def set_rule(club, table_id, rule):
    form = answer_of(await club.press(club.ann, await club.table(table_id), "Options"))
    await club.forge(club.ann, form, f"hp:{table_id}:set-rule:{rule}")


async def resigned(club, table_id):
    await club.press(club.ann, await club.table(table_id), "Begin")
    await club.bob.slash(club.channel, "tichu resign", confirm=True)
    return await shown(club, table_id)


async def test_a_table_opens_with_the_seasons_options_whatever_its_pace(club):
    await season(club)
    table_id = await club.lobby(people=2, pace=DAY)
    assert "Counts in **Spring**, if people take the empty seats." in await shown(club, table_id)
    for rule in ("pace.120", f"pace.{DAY}", "at_once.2", "at_once.1"):
        await set_rule(club, table_id, rule)
        assert (await club.match(table_id)).table.rules.setup.changes == (("target_score", 500),)
        assert "Counts in **Spring**" in await shown(club, table_id)
    for member in (club.cho, club.dee):
        await club.press(member, await club.table(table_id), "Join")

    assert "Counts in **Spring**." in await resigned(club, table_id)
    assert len(await rows(club)) == 4


async def test_going_live_keeps_a_seasons_short_match(club):
    await season(club, "rounds=4")
    table_id = await club.lobby(people=1, pace=DAY)
    await set_rule(club, table_id, "pace.120")
    assert (await club.match(table_id)).table.rules.setup.changes == (("rounds", 4),)


async def test_a_lobby_hears_of_new_rules_and_goes_back_to_them_in_one_tap(club):
    table_id = await club.lobby()
    assert "Counts in the server's league." in await shown(club, table_id)
    await season(club)
    await club.wait(700)
    lobby = await club.table(table_id)
    assert "A friendly in **Spring**, which asks for Target score: 500 points." in text_of(lobby)
    assert "host" in said(await club.press(club.bob, lobby, "Use the season's options"))

    await club.press(club.ann, lobby, "Use the season's options")

    assert "Counts in **Spring**." in text_of(lobby)
    assert "Use the season's options" not in labels_of(lobby)


async def test_a_result_keeps_its_reason_when_the_rules_change(club):
    await season(club)
    table_id = await club.lobby()
    await set_rule(club, table_id, "value.target_score.300")
    assert "asks for Target score: 500" in await resigned(club, table_id)

    await ask(club, club.ann, "league-admin rules", game="tichu", options="any")
    await club.restart()

    assert await club.stale_messages(table_id) == 0
    assert await rows(club) == {}


async def test_each_league_speaks_for_itself(club):
    await ask(club, club.ann, "league-admin create", name="Cup")
    await ask(club, club.ann, "league-admin create", name="Others")
    await season(club, "any", fixtures_only=True)
    await season(club, league="Cup", name="May")
    for member in club.members[:3]:
        await ask(club, member, "league join", league="Cup")
    table_id = await club.lobby()
    lobby = await shown(club, table_id)
    assert "A friendly in **Spring**, which counts only its fixtures." in lobby
    assert "Does not count in **Cup · May**: dee has not" in lobby
    assert "Others" not in lobby

    await ask(club, club.dee, "league join", league="Cup")
    await club.wait(700)

    assert "Counts in **Cup · May**." in await shown(club, table_id)
    result = await resigned(club, table_id)
    assert ("Counts in **Cup · May**." in result, "only its fixtures" in result) == (True, True)
    assert (len(await rows(club)), len(await rows(club, name="Cup"))) == (0, 4)
    await ask(club, club.ann, "league-admin void", number=1, reason="slip", league="Cup")
    await club.wait(700)
    assert "Does not count in **Cup · May**: its result is void." in await shown(club, table_id)


async def test_a_match_outside_every_season_says_so(club):
    await ask(club, club.ann, "league-admin season-start", name="Past", first_day="2020-01-01", last_day="2020-02-01")
    table_id = await club.lobby()
    assert "in no season" in await shown(club, table_id)
    assert "in no season" in await resigned(club, table_id)


async def test_a_computer_is_named_as_the_reason(club):
    table_id = await club.lobby(people=3)
    await club.press(club.ann, await club.table(table_id), "+ Computer")
    assert "with a computer in a seat" in await shown(club, table_id)
    result = await resigned(club, table_id)
    assert ("with a computer in a seat" in result, "Counts" in result) == (True, False)
