"""Help, settings, privacy, and the commands as Discord is given them."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from engine.games import all_games
from engine.table.table import DAY, Ending
from render.language import Words, catalogue
from tests.cogs.tichu_tables import on_a_single
from tests.simulator.club import answer_of, labels_of, open_club, said, seen_in, text_of

HANGUL = re.compile("[가-힣]")


def nodes(parents, path=""):
    for node in parents:
        yield f"{path} {node['name']}", node
        yield from nodes(node.get("options", ()), f"{path} {node['name']}")


async def test_every_command_option_and_choice_is_described_in_both_languages(club):
    (sync,) = club.sent(method="PUT", path="/commands")
    lacking = []
    for path, node in nodes(sync.json):
        korean = (node.get("description_localizations") or {}).get("ko", "")
        if node["description"].endswith("…") or not HANGUL.search(korean) or "ko" not in node["name_localizations"]:
            lacking.append(path)
        for choice in node.get("choices", ()):
            if re.search("[a-z]{2}", choice["name"]) and "ko" not in (choice.get("name_localizations") or {}):
                lacking.append(f"{path}={choice['name']}")
    assert lacking == []


async def test_commands_are_sent_only_when_they_have_changed(club):
    await club.restart()
    assert len(club.sent(method="PUT", path="/commands")) == 1
    async with club.bot.db.writing() as tx:
        await tx.run("UPDATE notes SET value = 'older' WHERE name = 'commands'")
    await club.restart()
    assert len(club.sent(method="PUT", path="/commands")) == 2


async def test_no_privileged_intent_is_asked_for(club):
    intents = club.bot.intents
    assert not (intents.members or intents.presences or intents.message_content)


@pytest.mark.parametrize("language", ["en", "ko"])
async def test_help_leads_to_every_page_of_every_games_rules(club, language):
    club.locales[club.bob.id], words = language, Words(language)
    overview = answer_of(await club.bob.slash(club.channel, "help"))
    for game in all_games().values():
        rules, pages = answer_of(await club.press(club.bob, overview, words(f"{game.key}.name"))), []
        for title in [label for label in labels_of(rules) if label not in "◀▶"]:
            await club.press(club.bob, rules, title)
            pages.append(text_of(rules))
        assert len(set(pages)) == len(pages) > 1
        assert all(words(f"{game.key}.option.{option.name}") in "".join(pages) for option in game.options)


async def test_the_commands_that_the_words_name_exist(club):
    (sync,) = club.sent(method="PUT", path="/commands")

    def paths(parents, language):
        for node in parents:
            if node.get("type") in (1, 2):
                name = node["name"] if language == "en" else node["name_localizations"]["ko"]
                yield (name,)
                yield from ((name, *rest) for rest in paths(node.get("options", ()), language))

    known = {language: set(paths(sync.json, language)) for language in ("en", "ko")}
    wrong = []
    for key, entry in catalogue().items():
        for language, text in entry.items():
            for mention in re.findall(r"`/([^`{]+)", str(text)):
                parts = tuple(mention.split())
                group = any(path[0] == parts[0] and len(path) > 1 for path in known[language])
                if parts[: 1 + group] not in known[language]:
                    wrong.append((key, language, mention))
    assert wrong == []


async def test_play_suggests_what_fits_and_opens_a_table(club):
    games = answer_of(await club.bob.slash(club.channel, "play", people=3))
    assert "**Tichu** (with 1 computer)" in text_of(games)
    await club.press(club.bob, games, "Tichu")
    assert "bob 👑" in text_of(await club.table(1))
    await club.press(club.bob, games, "6 players")
    assert "Tichu" not in text_of(games)


async def test_the_table_speaks_the_servers_language_and_each_panel_its_players(club):
    await club.ann.slash(club.channel, "server language", language="korean")
    club.locales[club.cho.id] = "fr"
    await club.dee.slash(club.channel, "settings language", language="korean")
    table_id = await club.start()
    shown = [await club.table(table_id), *[await club.panel(member, table_id) for member in club.members[1:4]]]
    assert [bool(HANGUL.search(text_of(message))) for message in shown] == [True, False, True, True]


async def test_games_lists_tables_of_every_server_in_a_dm_with_ones_own_turns_first(club):
    lobby, home = await club.lobby(people=1), club.guild
    elsewhere = club.env.create_guild("elsewhere")
    ann, channel = elsewhere.add_member(club.ann.user), elsewhere.create_text_channel("cards")
    await ann.slash(channel, "tichu start")
    await ann.slash(channel, "table begin")

    listing = answer_of(await club.ann.user.slash("games"))

    first, second = text_of(listing).splitlines()[1:]
    assert f"/channels/{elsewhere.id}/{channel.id}/" in first
    assert "your turn" in first
    assert f"/channels/{home.id}/{club.channel.id}/{(await club.table(lobby)).id}" in second
    panel = answer_of(await club.press(club.ann, listing, "Tichu"))
    assert panel.ephemeral
    assert re.search(r"Your \d+ cards", seen_in(panel))


async def test_moderators_choose_channels_pace_and_rules_and_close_a_stuck_table(club):
    cards = club.guild.create_text_channel("cards")
    first = await club.start(target=500)
    await club.ann.slash(club.channel, "server channel", channel=cards)
    await club.ann.slash(club.channel, "server rules", number=first)
    await club.ann.slash(club.channel, "server pace", pace=DAY)
    await club.ann.slash(club.channel, "server patience", timeouts=5)
    assert f"<#{cards.id}>" in said(await club.bob.slash(club.channel, "tichu start"))

    await club.bob.slash(cards, "tichu start")
    table = (await club.match(await club.newest_table())).table
    assert (dict(table.rules.setup.changes)["target_score"], table.rules.slow, table.timeouts_allowed) == (500, True, 5)

    await club.ann.slash(cards, "server close", number=first)
    assert (await club.match(first)).table.ending is Ending.MODERATOR
    assert "server show" not in club.bob.available_commands(cards)
    elsewhere = club.env.create_guild("elsewhere", owner=club.eun.user)
    outsider, channel = elsewhere.add_member(club.eun.user), elsewhere.create_text_channel("x")
    assert "no table" in said(await outsider.slash(channel, "server close", number=table.id))


async def test_an_unknown_time_zone_is_named_and_known_ones_are_suggested(club):
    assert "Mars" in said(await club.bob.slash(club.channel, "settings quiet", start=1, end=2, zone="Mars"))
    choices = await club.bob.autocomplete(club.channel, "settings quiet", "zone", "new y")
    assert [choice["value"] for choice in choices] == ["America/New_York"]


async def test_privacy_exports_and_deletes_and_keeps_the_others_whole(club):
    club.env.backend.get_guild(club.guild.id).members[club.bob.id].nick = "Bartholomew"
    finished, _ = await on_a_single(club, totals=(300, 100))
    await club.cho.slash(club.channel, "tichu resign", confirm=True)
    running = await club.start()
    await club.bob.slash(club.channel, "tichu grand", answer="no")
    await club.bob.slash(club.channel, "settings reminders", hours=3)
    before = text_of(answer_of(await club.ann.slash(club.channel, "league standings")))
    notice = answer_of(await club.bob.user.slash("privacy"))

    export = json.loads(await answer_of(await club.press(club.bob, notice, "Download")).attachments[0].read())
    assert (export["settings"]["remind_hours"], export["tables"][1]["moves"]) == (3, ["grand no"])
    await club.press(club.bob, notice, "Delete")
    await club.press(club.bob, notice, "Delete")

    with closing(sqlite3.connect(club.config.database)) as connection:
        dump = "\n".join(connection.iterdump())
    assert str(club.bob.id) not in dump
    assert "Bartholomew" not in dump
    after = text_of(answer_of(await club.ann.slash(club.channel, "league standings")))
    assert "Bartholomew" in before
    for name in ("ann", "cho", "dee"):
        assert re.findall(f"{name}.*", after) == re.findall(f"{name}.*", before) != []
    assert "Former player" in text_of(await club.table(finished))
    assert (await club.play(running, until=lambda match: match.table.move_number > 10)).running


async def test_card_buttons_use_uploaded_emoji_and_nothing_is_uploaded_twice(tmp_path):
    async with open_club(tmp_path, upload_icons=True) as club:
        uploads = len(club.sent(path="/emojis"))
        await club.restart()
        table_id = await club.start(people=1)
        await club.ann.slash(club.channel, "tichu grand", answer="no")
        assert len(club.sent(path="/emojis")) == uploads == len(club.bot.icons) <= 2000
        assert str((await club.panel(club.ann, table_id)).components).count("'name': 'tichu_") == 14
