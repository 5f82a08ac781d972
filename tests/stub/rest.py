"""The REST routes that tables use, behind Discord's limits and any faults that are asked for."""

import asyncio
import zlib
from collections import Counter
from enum import Enum, auto

import msgspec
from aiohttp import web

from tests.stub import payloads
from tests.stub.buckets import EMOJI_UPLOADS, PER_CHANNEL, PER_TOKEN, Buckets, Limited
from tests.stub.world import Refused

TOKEN = "stub.dummy.not-a-real-token"
LARGEST_FILE = 10 << 20
_HITCH_SECONDS = 0.4


class Fault(Enum):
    RATE_LIMITED = auto()
    SERVER_ERROR = auto()  # 500, which discord.py tries again.
    UNAVAILABLE = auto()  # 503, which it does not.
    DROPPED = auto()
    SLOW = auto()
    DONE_BUT_ERROR = auto()  # The request takes effect, and the bot is told that it failed.
    DONE_BUT_DROPPED = auto()


def read_body(content_type, raw):
    """The JSON, and a checksum of each file. Split by hand, as aiohttp's reader would take a good part of a core."""
    if not content_type.startswith("multipart/"):
        return msgspec.json.decode(raw) if raw else {}, []
    body, pictures = {}, []
    boundary = content_type.partition("boundary=")[2].strip('"')
    for part in raw.split(f"--{boundary}".encode())[1:-1]:
        start = part.index(b"\r\n\r\n") + 4
        content = memoryview(part)[start:-2]
        if b'name="payload_json"' in part[:start]:
            body = msgspec.json.decode(content)
        elif len(content) > LARGEST_FILE:
            raise Refused(413, 40005, "Request entity too large")
        else:
            pictures.append(zlib.crc32(content))
    return body, pictures


def _response(status, body, headers):
    if body is None:
        return web.Response(status=204, headers=headers)
    headers = {**headers, "Content-Type": "application/json", "Via": "1.1 stub"}
    return web.Response(status=status, body=msgspec.json.encode(body), headers=headers)


class Rest:
    """`fault(method, path)` may name a fault for a request about a message or an interaction."""

    def __init__(self, world, gateway):
        self.world, self.gateway, self.buckets = world, gateway, Buckets()
        self.fault = lambda method, path: None
        self.emoji_limit = EMOJI_UPLOADS
        self.command_refusal = None  # A `Limited` or a `Refused`, for every sync.
        self.counts = Counter()  # Of "requests", "global" ones, "faults", and each status that was not a fault.
        self.rejected = []  # Requests that no correct bot would make.

    async def serve(self, request):
        method, path = request.method, request.path.removeprefix("/api/v10")
        try:
            raw = await request.content.read()
        except ConnectionError:
            return web.Response(status=400)  # The bot died in mid-request.
        fault = self.fault(method, path) if path.startswith(("/channels/", "/webhooks/", "/interactions/")) else None
        self.counts.update(["requests", "faults"] if fault else ["requests"])
        if fault is Fault.SLOW:
            await asyncio.sleep(_HITCH_SECONDS)
        if fault in (None, Fault.SLOW, Fault.DONE_BUT_ERROR, Fault.DONE_BUT_DROPPED):
            response = self._answer(request, path, raw)
            self.counts[response.status] += 1
            if fault in (None, Fault.SLOW):
                return response
        if fault is Fault.RATE_LIMITED:
            return self._limited(Limited(_HITCH_SECONDS, "shared"))
        if fault in (Fault.DROPPED, Fault.DONE_BUT_DROPPED) and request.transport is not None:
            request.transport.abort()
        return _response(500 if fault is Fault.SERVER_ERROR else 503, {"code": 0, "message": "Server error"}, {})

    def _limited(self, limited):
        body = {"message": "You are being rate limited.", "retry_after": limited.retry_after}
        headers = limited.headers | {"X-RateLimit-Scope": limited.scope}
        return _response(429, body | {"global": limited.scope == "global"}, headers)

    def _answer(self, request, path, raw):
        method, parts, headers = request.method, path.strip("/").split("/"), {}
        try:
            if parts[0] == "webhooks":
                headers = self.buckets.take("token", parts[2], *PER_TOKEN)
            elif parts[0] != "interactions":
                if request.headers.get("Authorization") != f"Bot {TOKEN}":
                    raise Refused(401, 0, "401: Unauthorized")
                self.counts["global"] += 1
                self.buckets.take_global()
                if parts[0] == "channels":
                    headers = self.buckets.take(f"channel-{method}", parts[1], *PER_CHANNEL)
                elif (method, parts[-1]) == ("POST", "emojis"):
                    headers = self.buckets.take("emoji", path, *self.emoji_limit)
                else:
                    headers = self.buckets.take(f"{parts[0]}-{method}", path, 1000, 1)
            if parts[0] == "channels" and int(parts[1]) in self.world.deleted_channels:
                raise Refused(404, 10003, "Unknown Channel")
            body, pictures = read_body(request.headers.get("Content-Type", ""), raw)
            return _response(200, self._route(method, parts, request.query, body, pictures), headers)
        except Limited as limited:
            return self._limited(limited)
        except Refused as refused:
            if refused.code == 50035 or refused.status in (405, 413):
                self.rejected.append(f"{method} {path}: {refused.text}")
            return _response(refused.status, {"code": refused.code, "message": refused.text}, headers)

    def _route(self, method, parts, query, body, pictures):
        world = self.world
        match [method, *parts]:
            case ["POST", "interactions", _, token, "callback"]:
                return self._callback(world.acknowledge(token), body, pictures)
            case ["POST", "webhooks", _, token]:
                click = world.click_of(token)
                click.answers.append(world.post(click.channel_id, body, pictures, by_token=True))
                return payloads.message(click.answers[-1])
            case [_, "webhooks", _, token, "messages", name]:
                click = world.click_of(token)
                message = world.find(click.channel_id, click.original.id if name == "@original" else int(name))
                return self._change(method, message, body, pictures)
            case ["GET", "channels", channel_id]:
                return payloads.channel(int(channel_id), world.guild_of.get(int(channel_id)))
            case ["GET", "channels", channel_id, "messages"] if "around" in query:
                history = world.history(int(channel_id), int(query["around"]), int(query.get("limit", 50)))
                return [payloads.message(message) for message in history]
            case ["POST", "channels", channel_id, "messages"]:
                return payloads.message(world.post(int(channel_id), body, pictures))
            case [_, "channels", channel_id, "messages", message_id]:
                return self._change(method, world.find(int(channel_id), int(message_id)), body, pictures)
            case ["POST", "users", "@me", "channels"]:
                return payloads.dm_channel(int(body["recipient_id"]))
            case ["GET", "guilds", _, "members", user_id]:
                return payloads.member(int(user_id))
            case ["GET", "users", "@me"]:
                return payloads.user(payloads.APPLICATION_ID)
            case ["GET", "oauth2", "applications", "@me"]:
                return payloads.application()
            case ["GET", "gateway", "bot"]:
                limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
                return {"url": self.gateway.url, "shards": 1, "session_start_limit": limit}
            case ["PUT", "applications", _, "commands"]:
                if self.command_refusal:
                    raise self.command_refusal
                world.commands = body
                return []
            case ["GET", "applications", _, "emojis"]:
                return {"items": [{"id": str(emoji_id), "name": name} for name, emoji_id in world.emojis.items()]}
            case ["POST", "applications", _, "emojis"]:
                return {"id": str(world.emojis.setdefault(body["name"], world.new_id())), "name": body["name"]}
        raise Refused(405, 0, "The stub has no such route")

    def _change(self, method, message, body, pictures):
        if method == "DELETE":
            return self.delete(message)
        return payloads.message(self.world.edit(message, body, pictures) if method == "PATCH" else message)

    def delete(self, message):
        del self.world.channels[message.channel_id][message.id]
        if not message.ephemeral and (guild_id := self.world.guild_of.get(message.channel_id)):
            deleted = {"id": str(message.id), "channel_id": str(message.channel_id), "guild_id": str(guild_id)}
            self.gateway.dispatch("MESSAGE_DELETE", deleted)

    def _callback(self, click, body, pictures):
        if body["type"] in (4, 5):  # A new message, or "thinking".
            click.original = self.world.post(click.channel_id, body.get("data") or {}, pictures, by_token=True)
            click.answers.append(click.original)
        else:
            click.original = click.message
        described = {"id": str(click.id), "type": 2 if click.message is None else 3}
        return {"interaction": described | {"response_message_id": click.original and str(click.original.id)}}
