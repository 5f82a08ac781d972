"""Which guests can be claimed, merged or renamed."""

from engine.league.result import PlayerId
from engine.league.roster import LeaguePlayer, Roster
from engine.refusal import Refusal


def known_player(players: Roster, player_id: PlayerId) -> LeaguePlayer:
    if player_id not in players.players:
        raise Refusal("league.unknown_player", name=f"#{player_id}")
    return players.players[player_id]


def unmerged_guest(players: Roster, player_id: PlayerId) -> LeaguePlayer:
    player = known_player(players, player_id)
    if player.user_id is not None or player.erased or player.merged_into is not None:
        raise Refusal("league.not_a_guest", name=player.name)
    return player


def check_claim(players: Roster, guest_id: PlayerId, claimant: PlayerId) -> None:
    guest = unmerged_guest(players, guest_id)
    if guest.claimed_by not in (None, claimant):
        raise Refusal("league.already_claimed", name=guest.name)


def check_claim_stands(players: Roster, guest_id: PlayerId, claimant: PlayerId) -> None:
    if known_player(players, guest_id).claimed_by != claimant:
        raise Refusal("league.claim_settled")


def check_new_name(players: Roster, guest_id: PlayerId, name: str) -> None:
    if players.named(name) not in (None, unmerged_guest(players, guest_id)):
        raise Refusal("league.name_taken", name=name)
