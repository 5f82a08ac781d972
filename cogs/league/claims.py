"""A member claims a guest's results, and an organiser answers."""

from cogs.kit.app import Click
from cogs.kit.sending.rings import ring_for
from cogs.league.arguments import numbers_in
from cogs.league.context import LeagueContext, click_context
from data.league import merges
from data.league.players import roster
from engine.league.result import PlayerId
from engine.league.roster import LeaguePlayer
from engine.refusal import Refusal
from render.league.claims import claim_push_line, claim_screen, settled_claim_screen
from render.screen import Screen


async def _screen(here: LeagueContext, guest: PlayerId, member: PlayerId) -> Screen:
    players = await roster(here.app.db, here.league.id)
    if guest not in players.players or players.players[guest].claimed_by != member:
        raise Refusal("league.claim_settled")
    return claim_screen(here.league, players, guest, member, here.words)


async def claim(here: LeagueContext, guest: LeaguePlayer) -> None:
    async with here.app.db.writing() as tx:
        member = await merges.claim(tx, here.league.id, here.actor, guest.id)
    public, league = await here.in_public(), here.league
    line = claim_push_line(league, await roster(here.app.db, league.id), guest.id, member, public.words)
    await public.post(
        await _screen(public, guest.id, member), await ring_for(here.app, line, roles=league.organiser_roles)
    )


async def open_claim(click: Click) -> None:
    here = await click_context(click)
    await here.whisper(await _screen(here, *numbers_in(click.argument, 2)))


async def answer(click: Click) -> None:
    here = await (await click_context(click)).as_clicked("league.claim.approve")
    guest, member, approve = numbers_in(click.argument, 3)
    async with here.app.db.writing() as tx:
        await merges.settle_claim(tx, here.league.id, here.actor, guest, member, approve=bool(approve))
    players = await roster(here.app.db, here.league.id)
    await here.redraw(settled_claim_screen(players, guest, member, here.words, approved=bool(approve)))


ROUTES = {"league-claim": answer, "league-open-claim": open_claim}
