"""What the demo adds to simcord's page."""

import pytest

from cli.preview import LivePreview, commands_in
from tests.simulator.club import components_of, text_of
from tests.simulator.limits import walk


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
            return await preview._action(
                page.id,
                {
                    "protocol_version": 3,
                    "sequence": 1,
                    "request_id": "tap",
                    "generation": page.generation,
                    "bot_generation": club.env._generation,
                    "published_revision": revision,
                    "kind": "click",
                    "target_id": str(message.id),
                    "control_key": next(part["control_key"] for part in shown if part.get("label") == label),
                },
            )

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


async def test_the_korean_demo_lists_commands_by_the_names_that_its_help_gives(club):
    with commands_in("ko"):
        async with club.env.preview(club.channel, viewers=[club.ann], layout="channel") as preview:
            listed = {entry["invocation"]: entry for entry in preview._open_page().command_catalog["entries"]}

    start = listed["티츄 시작"]
    assert start["path"] == ["tichu", "start"]
    assert not any(part["description"].isascii() for part in [start, *start["options"]])
    assert not any(choice["name"].isascii() for option in start["options"] for choice in option["choices"])
