"""What the demo adds to simcord's page."""

import pytest

from cli.preview import LivePreview, commands_in, with_mentions
from tests.simulator.club import components_of, text_of
from tests.simulator.limits import walk


async def act(club, preview, page, revision, **body):
    common = {"protocol_version": 3, "sequence": 1, "request_id": "act", "published_revision": revision}
    return await preview._action(
        page.id, common | {"generation": page.generation, "bot_generation": club.env._generation} | body
    )


async def run_listed(club, name, **options):
    """Pick a command from the page's list by the name shown there, and send it."""
    async with club.env.preview(club.channel, viewers=[club.ann], layout="channel") as preview:
        LivePreview(club.env, preview)
        page = preview._open_page()
        entry = next(entry for entry in page.command_catalog["entries"] if entry["invocation"] == name)
        command = {"command_id": entry["commandId"], "schema_fingerprint": entry["schemaFingerprint"]}
        receipt = await act(
            club, preview, page, page.revision, kind="run_command", path=entry["path"], options=options, **command
        )
        return entry, receipt


@pytest.fixture
async def lobby(club):
    """A lobby, and a function that taps one of its buttons as Bob's page showed it before anything else happened."""
    message = (await club.ann.slash(club.channel, "tichu start")).response
    async with club.env.preview(club.channel, viewers=[club.bob, club.ann], layout="channel") as preview:
        LivePreview(club.env, preview)
        page = preview._open_page()
        await preview.refresh()
        revision, shown = page.revision, list(walk(page.snapshot["messages"][str(message.id)]["components"]))

        async def tap(label):
            await preview.refresh()
            place = next(part["control_key"] for part in shown if part.get("label") == label)
            return await act(club, preview, page, revision, kind="click", target_id=str(message.id), control_key=place)

        yield message, tap


async def test_a_tap_that_crosses_with_a_redraw_counts(club, lobby):
    message, tap = lobby
    await club.cho.click(message, label="Join")

    assert not (await tap("Join"))["rejected"]
    assert "3/4" in text_of(club.channel.last_message)


async def test_a_tap_is_dropped_if_another_button_has_taken_the_place(club, lobby):
    message, tap = lobby
    await club.ann.click(message, label="+ Computer")  # A button to remove it appears where Options was.
    before = components_of(club.channel.last_message)

    assert (await tap("Options"))["rejected"]
    assert components_of(club.channel.last_message) == before


async def test_the_korean_demo_runs_commands_by_the_names_that_its_help_gives(club):
    with commands_in("ko"):
        start, receipt = await run_listed(club, "티츄 시작")

    assert receipt["settlement"] == "settled"
    assert "1/4" in text_of(club.channel.last_message)
    assert not any(part["description"].isascii() for part in [start, *start["options"]])
    assert not any(choice["name"].isascii() for option in start["options"] for choice in option["choices"])


async def test_a_refused_command_is_not_shown_as_a_failure_of_the_page(club):
    _, receipt = await run_listed(club, "tichu resign")

    assert (receipt["settlement"], receipt["uncertain"]) == ("settled", False)


async def test_a_typed_name_after_an_at_sign_is_a_mention(club):
    assert with_mentions("@ann @Bo vs a@ann, <@5>", {"Ann": 5}) == "<@5> @Bo vs a@ann, <@5>"
    names = {"Ann": club.ann.name, "Bob": club.bob.name}
    async with club.env.preview(club.channel, viewers=[club.ann], layout="channel") as preview:
        options = LivePreview(club.env, preview)._mentioning({"players": "@{Ann} vs @{Bob}".format(**names), "size": 2})
    assert options == {"players": f"<@{club.ann.id}> vs <@{club.bob.id}>", "size": 2}
