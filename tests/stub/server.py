"""Discord on 127.0.0.1, for a real bot process: real time, real sockets and real rate limits."""

import asyncio
import socket
import time
from contextlib import asynccontextmanager
from functools import cache

from aiohttp import web

from cogs.kit.icons import icon_files, stamped_images
from tests.stub import payloads
from tests.stub.gateway import Gateway
from tests.stub.rest import Rest
from tests.stub.world import Click, World


@cache
def _icon_names():
    return {stamped: name for stamped, (name, _) in stamped_images(icon_files()).items()}


async def eventually(condition, seconds=30, what="it"):
    """The condition's first true value."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > give_up:
            raise TimeoutError(f"{what} did not happen in {seconds} s")
        await asyncio.sleep(0.005)
    return value


class Stub:
    """The card emoji are there already, as they are from a bot's second start on."""

    def __init__(self, port):
        self.port, self.world = port, World()
        self.gateway = Gateway(self.world)
        self.gateway.url = f"ws://127.0.0.1:{port}/ws"
        self.rest = Rest(self.world, self.gateway)
        self.world.emojis = {stamped: self.world.new_id() for stamped in _icon_names()}
        self.icons = {name: f"<:{stamped}:{self.world.emojis[stamped]}>" for stamped, name in _icon_names().items()}

    async def serve(self, request):
        return await (self.gateway if request.path.rstrip("/") == "/ws" else self.rest).serve(request)

    def delete_channel(self, channel_id):
        """While no bot is connected, so there is no event."""
        del self.world.guild_of[channel_id]
        self.world.deleted_channels.add(channel_id)

    def _interact(self, user_id, channel_id, message, data):
        click = Click(self.world.new_id(), user_id, channel_id, message)
        self.world.clicks[click.token] = click
        guild_id = self.world.guild_of.get(channel_id)
        self.gateway.dispatch("INTERACTION_CREATE", payloads.interaction(click, guild_id, data))
        return click

    def press(self, user_id, message, control):
        """Press a button, or pick a menu entry, that the message shows."""
        return self._interact(user_id, message.channel_id, message, message.controls[control])

    def command(self, user_id, channel_id, group, name):
        data = {"id": "1", "type": 1, "name": group, "options": [{"type": 1, "name": name, "options": []}]}
        return self._interact(user_id, channel_id, None, data)


@asynccontextmanager
async def open_stub():
    with socket.create_server(("127.0.0.1", 0), backlog=1024) as listener:
        stub = Stub(listener.getsockname()[1])
        runner = web.ServerRunner(web.Server(stub.serve, access_log=None), shutdown_timeout=0.5)
        await runner.setup()
        await web.SockSite(runner, listener, backlog=1024).start()
        try:
            yield stub
        finally:
            stub.gateway.drop()
            await runner.cleanup()
    assert not stub.rest.rejected, stub.rest.rejected[:3]
