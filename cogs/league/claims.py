"""A member claims a guest's results, and an organiser answers."""

from cogs.kit.app import Click
from cogs.kit.sending.rings import ring_for
from cogs.league.controls import league_title, numbers_in, organisers, packed
from cogs.league.visit import Visit, names_of, visit_of
from data.league import merges
from data.league.players import Player, roster
from engine.league.result import PlayerId
from engine.refusal import Refusal
from render.plain import plain
from render.screen import Screen, Style, act_button


async def _screen(visit: Visit, guest: PlayerId, member: PlayerId) -> Screen:
    players, words = await roster(visit.app.db, visit.league.id), visit.words
    if guest not in players.players or players.players[guest].claimed_by != member:
        raise Refusal("league.claim_settled")
    names, address = names_of(players, words), organisers(visit.league, words)
    return words("league.claim.asks", member=names.text(member), guest=names.text(guest), organisers=address), (
        act_button(words("league.claim.approve"), "league-claim", packed(guest, member, 1), Style.CONFIRM),
        act_button(words("league.claim.refuse"), "league-claim", packed(guest, member, 0)),
    )


async def claim(visit: Visit, guest: Player) -> None:
    async with visit.app.db.writing() as tx:
        member = await merges.claim(tx, visit.league.id, visit.actor, guest.id)
    public, league = await visit.in_public(), visit.league
    title, names = (
        plain(league_title(league, public.words), 64),
        names_of(await roster(visit.app.db, league.id), public.words),
    )
    line = public.words("league.push.claim", league=title, member=names.text(member), guest=names.text(guest.id))
    await public.post(
        await _screen(public, guest.id, member), await ring_for(visit.app, line, roles=league.organiser_roles)
    )


async def open_claim(click: Click) -> None:
    visit = await visit_of(click)
    await visit.whisper(await _screen(visit, *numbers_in(click.argument, 2)))


async def answer(click: Click) -> None:
    visit = await (await visit_of(click)).as_clicked("league.claim.approve")
    guest, member, approve = numbers_in(click.argument, 3)
    async with visit.app.db.writing() as tx:
        await merges.settle_claim(tx, visit.league.id, visit.actor, guest, member, approve=bool(approve))
    names = names_of(await roster(visit.app.db, visit.league.id), visit.words)
    key = "league.done.merge" if approve else "league.claim.refused"
    await visit.redraw((visit.words(key, guest=names.text(guest), player=names.text(member)),))


ROUTES = {"league-claim": answer, "league-open-claim": open_claim}
