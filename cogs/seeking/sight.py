"""Whether a member can see a channel."""

import discord

from cogs.kit.app import App
from cogs.kit.sending.failures import NETWORK_ERRORS
from cogs.kit.sending.timeouts import in_time


async def can_see(app: App, member: discord.Member, channel_id: int) -> bool:
    """In doubt they cannot: an archived thread is not in the cache, and Discord may not answer."""
    channel = member.guild.get_channel_or_thread(channel_id)
    if channel is None or (isinstance(channel, discord.Thread) and channel.parent is None):
        return False
    held = channel.permissions_for(member)
    if not held.view_channel or not isinstance(channel, discord.Thread) or not channel.is_private():
        return held.view_channel
    if held.manage_threads:
        return True
    await app.pacer.acquire()
    try:
        await in_time(channel.fetch_member(member.id))
    except NETWORK_ERRORS:
        return False
    return True
