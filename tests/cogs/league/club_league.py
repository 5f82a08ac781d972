"""Using a league as people do, on the simulator."""

from cogs.league.service import LeagueService
from data.league.store import find_league
from tests.simulator.club import answer_of


def at(*members):
    return " ".join(f"<@{member.id}>" for member in members)


async def ask(club, member, command, /, **options):
    return answer_of(await member.slash(club.channel, command, **options))


async def report(club, member, players, points="1000 500", game="tichu", **options):
    return await ask(club, member, "league report", game=game, players=players, points=points, **options)


async def enter(club, players, points="1000 500", game="tichu", **options):
    """Reported and confirmed by the server's owner."""
    card = await report(club, club.ann, players, points, game, **options)
    await club.press(club.ann, card, "Confirm")
    return card


async def fill(club, member, message, label, /, **fields):
    return await member.submit_modal(await club.press(member, message, label), fields)


async def rankings(club, game="tichu", name=""):
    return await club.bot.service(LeagueService).ranking_store.rankings(
        (await find_league(club.bot.db, club.guild.id, name)).id, game
    )


async def rows(club, game="tichu", name=""):
    """Everything in the all-time table but ids and result numbers."""
    table = (await rankings(club, game, name)).standings()
    return {
        row.names[0]: (row.tally.net, row.rank, row.tally.won, row.tally.lost, row.ratings[0].mu, row.ratings[0].sigma)
        for row in (table.rows if table else ())
    }


def notified(club, line):
    """The allowed mentions of the last request that posted this plain line."""
    bodies = (request.json for request in reversed(club.sent()) if isinstance(request.json, dict))
    mentions = next(body for body in bodies if line in (body.get("content") or ""))["allowed_mentions"]
    return {int(one) for one in (*mentions.get("users", ()), *mentions.get("roles", ()))}
