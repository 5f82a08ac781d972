"""What the stub remembers: servers, messages and interactions."""

import secrets
import time
from collections import defaultdict
from dataclasses import dataclass, field

from tests.simulator import limits
from tests.stub import payloads

ACKNOWLEDGE_SECONDS = 3
TOKEN_SECONDS = 15 * 60
NONCE_SECONDS = 180
CLICK_TOKEN_PREFIX = "stub-click-"
_EPOCH_MS = 1_420_070_400_000


class Refused(Exception):
    """An error answer, with Discord's own code."""

    def __init__(self, status, code, text):
        self.status, self.code, self.text = status, code, text


@dataclass(slots=True, eq=False)
class Message:
    """`texts` are its blocks of words, `controls` its custom ids and menu values, `pictures` its files' checksums."""

    id: int
    channel_id: int
    flags: int = 0
    content: str = ""
    components: list = field(default_factory=list)
    texts: tuple = ()
    alts: tuple = ()  # The descriptions of its pictures.
    controls: dict = field(default_factory=dict)  # What a press of each sends.
    attachments: dict = field(default_factory=dict)  # By id: the file's name and checksum.
    written_at: float = 0
    by_token: bool = False  # It answered an interaction.

    @property
    def ephemeral(self):
        return bool(self.flags & payloads.EPHEMERAL)

    @property
    def pictures(self):
        return tuple(checksum for _, checksum in self.attachments.values())

    @property
    def body(self):
        """What it says beneath its heading, in words and in its pictures' descriptions."""
        return self.texts[1:] + self.alts

    def fill(self, components):
        parts = list(limits.walk(components))
        self.components, self.controls = components, {}
        self.texts = tuple(part["content"] for part in parts if part["type"] == 10)
        self.alts = tuple(item["description"] for part in parts if part["type"] == 12 for item in part["items"])
        for part in parts:
            if "custom_id" in part and not part.get("disabled"):
                data = {"custom_id": part["custom_id"], "component_type": part["type"]}
                self.controls[part["custom_id"]] = data
                for option in part.get("options", ()):
                    self.controls[option["value"]] = data | {"values": [option["value"]]}


@dataclass(slots=True, eq=False)
class Click:
    """An interaction: a press on `message`, or with none a command."""

    id: int
    user_id: int
    channel_id: int
    message: Message | None
    token: str = field(default_factory=lambda: CLICK_TOKEN_PREFIX + secrets.token_hex(16))
    made_at: float = field(default_factory=time.monotonic)
    acknowledged_at: float | None = None
    original: Message | None = None
    answers: list = field(default_factory=list)


class World:
    """`watchers` are called with each message as it is written, before the bot hears that it was."""

    def __init__(self):
        self.guild_of = {}
        self.channels = defaultdict(dict)
        self.deleted_channels = set()
        self.clicks = {}
        self.emojis = {}
        self.commands = []
        self.watchers = []
        self._nonces = {}
        self._last_id = 0

    def new_id(self):
        self._last_id = max(self._last_id + 1, (int(time.time() * 1000) - _EPOCH_MS) << 22)
        return self._last_id

    def guilds(self):
        channels = defaultdict(list)
        for channel_id, guild_id in self.guild_of.items():
            channels[guild_id].append(channel_id)
        return channels

    def messages(self, channel_id):
        """The lasting messages of a channel, oldest first."""
        return [message for message in self.channels[channel_id].values() if not message.ephemeral]

    def find(self, channel_id, message_id):
        if message_id not in self.channels[channel_id]:
            raise Refused(404, 10008, "Unknown Message")
        return self.channels[channel_id][message_id]

    def history(self, channel_id, around, limit):
        """Newest first, as Discord gives them."""
        if not 1 <= limit <= 100:
            raise Refused(400, 50035, "Invalid Form Body: limit")
        earlier = [message for message in self.messages(channel_id) if message.id < around]
        later = [message for message in self.messages(channel_id) if message.id >= around]
        return later[: (limit + 1) // 2][::-1] + earlier[::-1][: limit // 2]

    def expire_nonces(self):
        """What an outage of some minutes does."""
        self._nonces.clear()

    def post(self, channel_id, body, pictures=(), *, by_token=False):
        nonce = body.get("nonce") if body.get("enforce_nonce") else None
        if nonce in self._nonces and time.monotonic() - self._nonces[nonce][0] < NONCE_SECONDS:
            return self._nonces[nonce][1]
        message = Message(self.new_id(), channel_id, by_token=by_token)
        self._write(message, body, pictures)
        self.channels[channel_id][message.id] = message
        if nonce is not None:
            self._nonces[nonce] = time.monotonic(), message
        return self._announce(message)

    def edit(self, message, body, pictures):
        self._write(self.find(message.channel_id, message.id), body, pictures)
        return self._announce(message)

    def _write(self, message, body, pictures):
        """What an edit leaves out stays as it was, and the V2 flag stays for good."""
        flags, content = message.flags | body.get("flags", 0), body.get("content", message.content) or ""
        components = body.get("components", message.components)
        try:
            limits.check_message(body)
            limits.check_kind(flags, content, components)
        except AssertionError as error:
            raise Refused(400, 50035, f"Invalid Form Body: {error}") from error
        attachments = self._attachments(message, body, pictures)
        self._resolve(components, message, attachments)
        message.flags, message.content, message.written_at = flags, content, time.monotonic()
        message.fill(components)
        message.attachments = attachments

    def _attachments(self, message, body, pictures):
        """Each that is listed is a file of this request, by its place, or one that the message has, by its id."""
        if "attachments" not in body and not pictures:
            return message.attachments
        attachments, files = {}, dict(enumerate(pictures))
        for listed in body.get("attachments", ()):
            if (number := int(listed["id"])) in files:
                attachments[self.new_id()] = listed["filename"], files.pop(number)
            elif number in message.attachments:
                attachments[number] = message.attachments[number]
            else:
                raise Refused(400, 50035, "Invalid Form Body: an attachment is neither a file nor on the message")
        if files:
            raise Refused(400, 50035, "Invalid Form Body: a file is not among the attachments")
        return attachments

    def _resolve(self, components, message, attachments):
        """Discord tells of a picture's attachment only in the component that shows it."""
        ids = {f"attachment://{name}": number for number, (name, _) in attachments.items()}
        parts = [item for part in limits.walk(components) for item in part.get("items", [part])]
        for media in [part["media"] for part in parts if "media" in part and "attachment_id" not in part["media"]]:
            if (number := ids.get(media["url"])) is None:
                raise Refused(400, 50035, f"Invalid Form Body: {media['url']} is not attached")
            url = f"https://cdn.invalid/attachments/{message.channel_id}/{number}/{attachments[number][0]}?ex=0"
            media |= {"url": url, "proxy_url": url, "attachment_id": str(number)}

    def _announce(self, message):
        for watcher in self.watchers:
            watcher(message)
        return message

    def click_of(self, token):
        click = self.clicks.get(token)
        if click is None or click.acknowledged_at is None:
            raise Refused(404, 10015, "Unknown Webhook")
        if time.monotonic() - click.made_at > TOKEN_SECONDS:
            raise Refused(401, 50027, "Invalid Webhook Token")
        return click

    def acknowledge(self, token):
        click = self.clicks.get(token)
        if click is not None and click.acknowledged_at is not None:
            raise Refused(400, 40060, "Interaction has already been acknowledged.")
        if click is None or time.monotonic() - click.made_at > ACKNOWLEDGE_SECONDS:
            raise Refused(404, 10062, "Unknown interaction")
        click.acknowledged_at = time.monotonic()
        return click
