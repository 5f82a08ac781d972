"""What Discord does when the bot is removed from the club's server, and invited back. The channels stay."""

from simcord.backend.serializers import guild_create_payload


async def remove_bot(club):
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()


async def invite_bot(club):
    payload = dict(guild_create_payload(club.env.backend, club.env.backend.get_guild(club.guild.id)))
    del payload["unavailable"]  # Only the end of an outage, and a start, say that.
    club.env.backend.emit("GUILD_CREATE", payload)
    await club.env.settle()


async def restart_outside(club, down_for=0):
    """Start again with Discord not listing the server."""
    guilds = club.env.backend.guilds
    guild = guilds.pop(club.guild.id)
    await club.restart(down_for)
    guilds[guild.id] = guild
