"""The JSON that Discord sends, with the fields that discord.py reads."""

from cogs.kit.permissions import INVITED

APPLICATION_ID = 900_000_000_000_000_001
EPHEMERAL = 1 << 6
COMPONENTS_V2 = 1 << 15
_DM_BIT = 1 << 50
_DATE = "2025-01-01T00:00:00+00:00"


def dm_channel_id(user_id):
    return user_id ^ _DM_BIT


def user(user_id):
    name = "hanpan" if user_id == APPLICATION_ID else f"Player{user_id % 1_000_000}"
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None, "bot": name == "hanpan"}


def member(user_id):
    return {"user": user(user_id), "roles": [], "joined_at": _DATE, "flags": 0, "permissions": str(INVITED.value)}


def application():
    described = {"id": str(APPLICATION_ID), "name": "hanpan", "description": "", "icon": None, "verify_key": ""}
    return described | {"bot_public": True, "bot_require_code_grant": False, "owner": user(1), "flags": 0}


def dm_channel(user_id):
    return {"id": str(dm_channel_id(user_id)), "type": 1, "recipients": [user(user_id)]}


def text_channel(channel_id):
    return {"id": str(channel_id), "type": 0, "name": "games", "position": 0, "permission_overwrites": []}


def channel(channel_id, guild_id):
    if guild_id is None:
        return dm_channel(channel_id ^ _DM_BIT)
    return text_channel(channel_id) | {"guild_id": str(guild_id)}


def guild(guild_id, channel_ids):
    return {
        "id": str(guild_id),
        "name": "club",
        "owner_id": "1",
        "unavailable": False,
        "member_count": 50,
        "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": str(INVITED.value)}],
        "members": [member(APPLICATION_ID)],
        "channels": [text_channel(channel_id) for channel_id in channel_ids],
    }


def message(stored):
    return {
        "id": str(stored.id),
        "channel_id": str(stored.channel_id),
        "author": user(APPLICATION_ID),
        "content": stored.content,
        "components": stored.components,
        "flags": stored.flags,
        "timestamp": _DATE,
        "edited_timestamp": None,
        "type": 0,
        **dict.fromkeys(("tts", "mention_everyone", "pinned"), False),
        **dict.fromkeys(("mentions", "mention_roles", "attachments", "embeds"), ()),
        **({"webhook_id": str(APPLICATION_ID)} if stored.by_token else {}),
    }


def interaction(click, guild_id, data):
    payload = {
        "id": str(click.id),
        "application_id": str(APPLICATION_ID),
        "type": 2 if click.message is None else 3,
        "token": click.token,
        "version": 1,
        "data": data,
        "locale": "en-US",
        "channel_id": str(click.channel_id),
        "app_permissions": str(INVITED.value),
        "attachment_size_limit": 10 << 20,
    }
    if click.message is not None:
        payload["message"] = message(click.message)
    if guild_id is None:
        return payload | {"user": user(click.user_id), "channel": dm_channel(click.user_id), "context": 1}
    place = {"guild_id": str(guild_id), "channel": text_channel(click.channel_id), "context": 0}
    return payload | place | {"member": member(click.user_id)}
