"""The stub is as strict as Discord, or the benchmarks would flatter the bot."""

import subprocess
import sys

import aiohttp
import pytest

from cogs.kit.config import ROOT
from tests.stub.payloads import COMPONENTS_V2
from tests.stub.rest import TOKEN
from tests.stub.server import open_stub
from tests.stub.world import ACKNOWLEDGE_SECONDS, TOKEN_SECONDS


@pytest.fixture
async def stub():
    async with open_stub() as opened:
        yield opened


@pytest.fixture
async def ask(stub):
    headers = {"Authorization": f"Bot {TOKEN}"}
    async with aiohttp.ClientSession(f"http://127.0.0.1:{stub.port}", headers=headers) as session:

        async def ask(method, path, body=None):
            async with session.request(method, f"/api/v10{path}", json=body or {}) as response:
                return response.status, await response.json()

        yield ask


@pytest.fixture
def frozen(monkeypatch):
    monkeypatch.setattr("tests.stub.buckets.time", type("Frozen", (), {"monotonic": float, "time": float}))


async def test_the_fifty_first_request_in_a_second_is_refused(ask, frozen):
    answers = [await ask("POST", f"/channels/{number}/messages") for number in range(51)]
    assert [status for status, _ in answers] == [200] * 50 + [429]
    assert answers[-1][1]["global"]


async def test_a_channel_and_a_token_each_take_five_at_a_time(stub, ask, frozen):
    click = stub.command(1, 2, "tichu", "start")
    await ask("POST", f"/interactions/{click.id}/{click.token}/callback", {"type": 5})
    for method, path in (("POST", "/channels/2/messages"), ("PATCH", f"/webhooks/1/{click.token}/messages/@original")):
        assert [(await ask(method, path))[0] for _ in range(6)] == [200] * 5 + [429]
    assert stub.rest.counts["global"] == 6


async def test_a_click_is_acknowledged_once_in_three_seconds_and_its_token_lasts_fifteen_minutes(stub, ask):
    prompt, late = stub.command(1, 2, "tichu", "start"), stub.command(1, 2, "tichu", "start")
    late.made_at -= ACKNOWLEDGE_SECONDS
    answers = [await ask("POST", f"/interactions/1/{c.token}/callback", {"type": 5}) for c in (prompt, prompt, late)]
    assert [body.get("code") for _, body in answers] == [None, 40060, 10062]
    prompt.made_at -= TOKEN_SECONDS
    assert (await ask("POST", f"/webhooks/1/{prompt.token}"))[1]["code"] == 50027


async def test_a_repeated_nonce_returns_the_first_message(stub, ask):
    for nonce in "aab":
        await ask("POST", "/channels/2/messages", {"nonce": nonce, "enforce_nonce": True})
    assert len(stub.world.messages(2)) == 2
    stub.world.expire_nonces()
    await ask("POST", "/channels/2/messages", {"nonce": "a", "enforce_nonce": True})
    assert len(stub.world.messages(2)) == 3


async def test_a_plain_message_becomes_v2_only_with_the_flag_and_without_its_content_and_never_goes_back(stub, ask):
    plain = {"content": "your turn", "allowed_mentions": {}}
    v2 = {"components": [{"type": 10, "content": "table"}], "flags": COMPONENTS_V2, "allowed_mentions": {}}
    _, message = await ask("POST", "/channels/2/messages", plain)
    edits = v2, v2 | {"content": None, "flags": 0}, v2 | {"content": None}, plain | {"flags": 0, "components": []}
    statuses = [(await ask("PATCH", f"/channels/2/messages/{message['id']}", edit))[0] for edit in edits]
    assert statuses == [400, 400, 200, 400]
    stub.rest.rejected.clear()


async def test_history_gives_the_messages_on_both_sides_newest_first(stub, ask):
    ids = [stub.world.post(2, {}).id for _ in range(7)]
    _, history = await ask("GET", f"/channels/2/messages?around={ids[3]}&limit=3")
    assert [int(message["id"]) for message in history] == [ids[4], ids[3], ids[2]]


def test_the_child_reaches_the_stub_and_nothing_else():
    script = """
import socket, sys
from tests.stub.child import only_the_stub
stub, other = (socket.create_server(("127.0.0.1", 0)) for _ in range(2))
sys.addaudithook(only_the_stub(stub.getsockname()[1]))
socket.create_connection(stub.getsockname())
print("reached")
socket.create_connection(other.getsockname())
"""
    child = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert child.stdout == "reached\n"
    assert "PermissionError: socket.connect is allowed only to the stub" in child.stderr
