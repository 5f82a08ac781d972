"""The gateway: one shard, whose session can be resumed after a drop."""

import asyncio
from collections import Counter, deque
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from tests.stub import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
KEPT_EVENTS = 2000


class Gateway:
    def __init__(self, world):
        self.world, self.url = world, ""
        self.ready = asyncio.Event()
        self.sessions = Counter()  # How many were "identified" and "resumed".
        self._session, self._sequence, self._events = "", 0, deque(maxlen=KEPT_EVENTS)
        self._outbox = self._transport = None

    def dispatch(self, name, data):
        """While the connection is down an event is kept for a resume, and lost with the session."""
        self._sequence += 1
        frame = msgspec.json.encode({"op": DISPATCH, "t": name, "s": self._sequence, "d": data})
        self._events.append((self._sequence, frame))
        if self.ready.is_set():
            self._outbox.put_nowait(frame)

    def drop(self):
        self.ready.clear()
        if self._transport is not None:
            self._transport.abort()

    async def serve(self, request):
        socket, outbox = web.WebSocketResponse(compress=False), asyncio.Queue()
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
        writer = asyncio.create_task(self._write(socket, outbox))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._hear(frame.json(), outbox, request.transport)
        finally:
            writer.cancel()
            if self._outbox is outbox:
                self.ready.clear()
        return socket

    async def _write(self, socket, outbox):
        with suppress(ConnectionError):
            while not socket.closed:
                await socket.send_frame(await outbox.get(), WSMsgType.TEXT)

    def _hear(self, frame, outbox, transport):
        if frame["op"] == HEARTBEAT:
            # Not at once, or discord.py hears the answer before it has noted that it asked.
            asyncio.get_running_loop().call_later(0.1, outbox.put_nowait, msgspec.json.encode({"op": HEARTBEAT_ACK}))
        elif frame["op"] == RESUME and frame["d"]["session_id"] != self._session:
            outbox.put_nowait(msgspec.json.encode({"op": INVALID_SESSION, "d": False}))
        elif frame["op"] in (IDENTIFY, RESUME):
            self._outbox, self._transport = outbox, transport
            self.ready.set()
            if frame["op"] == IDENTIFY:
                self._identify()
            else:
                self._resume(frame["d"]["seq"])

    def _identify(self):
        self.sessions["identified"] += 1
        self._session, self._sequence, guilds = str(self.world.new_id()), 0, self.world.guilds()
        self._events.clear()
        ready = {
            "v": 10,
            "user": payloads.user(payloads.APPLICATION_ID),
            "application": {"id": str(payloads.APPLICATION_ID), "flags": 0},
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guilds],
            "session_id": self._session,
            "resume_gateway_url": self.url,
            "shard": [0, 1],
        }
        self.dispatch("READY", ready)
        for guild_id, channel_ids in guilds.items():
            self.dispatch("GUILD_CREATE", payloads.guild(guild_id, channel_ids))

    def _resume(self, heard):
        self.sessions["resumed"] += 1
        for sequence, frame in self._events:
            if sequence > heard:
                self._outbox.put_nowait(frame)
        self.dispatch("RESUMED", {})
