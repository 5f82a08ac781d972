"""Linking a guest to a member, or to another spelling of the same guest, and undoing it."""

from data.database import Reader, Transaction
from data.league import audit, posts
from data.league.players import acting_player, roster, set_name
from data.league.store import next_revision
from engine.league.guests import check_claim, check_claim_stands, check_new_name, known_player, unmerged_guest
from engine.league.league import Actor, checked_name
from engine.league.result import PlayerId
from engine.league.roster import Roster
from engine.refusal import Refusal


async def _require_apart(db: Reader, league_id: int, players: Roster, one: PlayerId, other: PlayerId) -> None:
    if one == other:
        raise Refusal("league.same_player")
    number = await db.value(
        "SELECT number FROM league_entries AS ours CROSS JOIN league_entries AS theirs USING (number)"
        " CROSS JOIN league_results USING (number) WHERE ours.player_id IN (SELECT value FROM json_each(?))"
        " AND theirs.player_id IN (SELECT value FROM json_each(?)) AND league_id = ? AND state != 'void' LIMIT 1",
        (str(players.ids_of(one)), str(players.ids_of(other)), league_id),
    )
    if number is not None:
        raise Refusal("league.both_played", number=number)


async def claim(tx: Transaction, league_id: int, actor: Actor, guest_id: PlayerId) -> PlayerId:
    """A member says that a guest is them. Nothing changes until an organiser approves. Returns the member's id."""
    own = await acting_player(tx, league_id, actor)
    assert own is not None
    players = await roster(tx, league_id)
    check_claim(players, guest_id, own)
    await _require_apart(tx, league_id, players, guest_id, own)
    await tx.run("UPDATE league_players SET claimed_by = ? WHERE id = ?", (own, guest_id))
    await audit.record(tx, league_id, actor, "claim", after=(guest_id, own))
    return own


async def settle_claim(
    tx: Transaction, league_id: int, actor: Actor, guest_id: PlayerId, claimant: PlayerId, *, approve: bool
) -> None:
    actor.require_organiser()
    check_claim_stands(await roster(tx, league_id), guest_id, claimant)
    if approve:
        await merge(tx, league_id, actor, guest_id, claimant)
    else:
        await tx.run("UPDATE league_players SET claimed_by = NULL WHERE id = ?", (guest_id,))
        await audit.record(tx, league_id, actor, "refuse_claim", before=(guest_id, claimant))


async def merge(tx: Transaction, league_id: int, actor: Actor, guest_id: PlayerId, into: PlayerId) -> None:
    """The guest's results become the other player's, and the guest's name their alias. Two accounts never merge."""
    actor.require_organiser()
    players = await roster(tx, league_id)
    guest, into = unmerged_guest(players, guest_id), players.current(known_player(players, into).id).id
    await _require_apart(tx, league_id, players, guest.id, into)
    await tx.run("UPDATE league_players SET merged_into = ?, claimed_by = NULL WHERE id = ?", (into, guest.id))
    await next_revision(tx, league_id, rebuild=True)
    posts.players_changed(tx, league_id, players.ids_of(guest.id))
    await audit.record(tx, league_id, actor, "merge", after=(guest.id, into))


async def unmerge(tx: Transaction, league_id: int, actor: Actor, guest_id: PlayerId) -> None:
    actor.require_organiser()
    guest = known_player(await roster(tx, league_id), guest_id)
    if guest.merged_into is None:
        raise Refusal("league.not_merged", name=guest.name)
    await tx.run("UPDATE league_players SET merged_into = NULL WHERE id = ?", (guest_id,))
    await next_revision(tx, league_id, rebuild=True)
    posts.players_changed(tx, league_id, (await roster(tx, league_id)).ids_of(guest_id))
    await audit.record(tx, league_id, actor, "unmerge", before=(guest_id, guest.merged_into))


async def rename_guest(tx: Transaction, league_id: int, actor: Actor, guest_id: PlayerId, name: str) -> None:
    actor.require_organiser()
    players, name = await roster(tx, league_id), checked_name(name)
    check_new_name(players, guest_id, name)
    await set_name(tx, league_id, guest_id, name)
    posts.players_changed(tx, league_id, players.ids_of(guest_id))
    await audit.record(tx, league_id, actor, "rename", after=(guest_id,))
