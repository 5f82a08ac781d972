"""Typing a time zone, and being asked about one that was stored the wrong way round."""

import pytest

from cogs import zone_check
from data import preferences
from data.league.store import find_league
from engine.table.settings import PersonalSettings
from tests.simulator.club import labels_of, said, text_of


@pytest.fixture(autouse=True)
def ask_sooner(monkeypatch):
    monkeypatch.setattr(zone_check, "ANSWER_SECONDS", 0.5)  # The simulator sits through a real sleep.


async def questions(club, member):
    await club.wait(zone_check.ANSWER_SECONDS)
    return [message for message in club.messages(viewer=member) if "meant?" in text_of(message)]


async def league_zone(club, name=""):
    return (await find_league(club.bot.db, club.guild.id, name)).zone


async def store_as_typed(club, member, zone):
    async with club.bot.db.writing() as tx:
        await tx.run("REPLACE INTO people VALUES (?, ?)", (member.id, f'{{"time_zone":"{zone}","quiet_hours":[23,7]}}'))
    await club.restart()


@pytest.mark.parametrize(
    ("typed", "zone"),
    [("GMT+9", "Etc/GMT-9"), ("EST", "America/New_York"), ("UTC", "UTC"), ("Istanbul", "Europe/Istanbul")],
)
async def test_people_and_leagues_get_the_same_zone_and_are_not_asked_about_it(club, typed, zone):
    [offer, *_] = await club.ann.autocomplete(club.channel, "league-admin settings", "time_zone", typed)
    assert offer["value"] in said(await club.ann.slash(club.channel, "settings quiet", start=23, end=7, zone=typed))
    await club.ann.slash(club.channel, "league-admin settings", time_zone=offer["value"])
    await club.ann.slash(club.channel, "league-admin create", name="Cup")
    await club.restart()
    await club.ann.slash(club.channel, "settings show")

    assert (await preferences.personal(club.bot.db, club.ann.id)).own_zone == zone
    assert await league_zone(club) == await league_zone(club, "Cup") == zone
    assert await questions(club, club.ann) == []


async def test_an_unclear_zone_changes_nothing(club):
    answer = await club.bob.slash(club.channel, "settings quiet", start=23, end=7, zone="IST")
    assert "Kolkata" in said(answer)
    assert await preferences.personal(club.bot.db, club.bob.id) == PersonalSettings()


@pytest.mark.parametrize(("label", "zone"), [("Use UTC+9", "Etc/GMT-9"), ("Keep UTC-9", "Etc/GMT+9")])
async def test_a_person_with_a_flipped_zone_is_asked_once(club, label, zone):
    await store_as_typed(club, club.bob, "Etc/GMT+9")
    for _ in range(2):
        assert "23:00" in text_of((await club.bob.slash(club.channel, "settings show")).response)
    (question,) = await questions(club, club.bob)
    assert question.ephemeral
    await club.restart()
    await club.bob.slash(club.channel, "settings show")
    assert len(await questions(club, club.bob)) == 1

    await club.press(club.bob, question, label)

    own = await preferences.personal(club.bot.db, club.bob.id)
    assert (own.time_zone, own.quiet_hours) == (zone, (23, 7))


async def test_a_click_brings_the_question_too(club):
    await store_as_typed(club, club.bob, "Etc/GMT-5")
    await club.lobby(people=2)
    (question,) = await questions(club, club.bob)
    assert labels_of(question) == ["Use UTC-5", "Keep UTC+5"]


async def test_an_organiser_is_asked_about_a_leagues_zone_and_a_member_is_not(club):
    await club.ann.slash(club.channel, "league about")
    async with club.bot.db.writing() as tx:
        await tx.run("UPDATE leagues SET zone = 'EST'")
    await club.restart()
    for member in (club.bob, club.ann, club.ann):
        await member.slash(club.channel, "settings show")
    assert await questions(club, club.bob) == []
    (question,) = await questions(club, club.ann)

    await club.forge(club.bob, club.messages(viewer=club.bob)[0], "hp:1:zone-league:Seoul")
    assert await league_zone(club) == "EST"
    await club.press(club.ann, question, "Use America/New_York")
    assert await league_zone(club) == "America/New_York"
