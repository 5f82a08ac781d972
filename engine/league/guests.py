"""Which guests can be claimed, merged or renamed, and which may be members."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.league.names import name_key
from engine.league.redaction import short_forms
from engine.league.result import PlayerId
from engine.league.roster import LeaguePlayer, Roster
from engine.refusal import Refusal

MOST_FITS = 3


@dataclass(frozen=True, slots=True)
class Account:
    """A member of the server. `name` is the one that the league would show."""

    user_id: int
    name: str
    other_names: tuple[str, ...] = ()

    @property
    def tag(self) -> int:
        """Tells the few who fit one name apart, in a number that is short enough for a control. Never 0."""
        return self.user_id % 10**15 + 1


Fits = dict[PlayerId, list[Account]]


def fitting_members(players: Roster, seated: Sequence[PlayerId], found: Iterable[Account]) -> Fits:
    """Who each new guest may be, among the league's members and those `found` on the server. Whole names go first."""
    known = {one.user_id: Account(one.user_id, one.name) for one in players.players.values() if one.user_id}
    known |= {account.user_id: account for account in found}
    taken = {players.current(player).user_id for player in seated}
    names = {one: (one.name, *one.other_names) for one in known.values() if one.user_id not in taken}
    fits = {}
    for guest in (players.players[player] for player in seated if players.players[player].unused):
        whole = [one for one in names if guest.name_key in map(name_key, names[one])]
        if fitting := whole or [one for one in names if guest.name_key in map(name_key, short_forms(names[one]))]:
            fits[guest.id] = fitting[:MOST_FITS]
    return fits


def offers(fits: Fits, user_id: int | None) -> bool:
    return any(account.user_id == user_id for accounts in fits.values() for account in accounts)


def only_reading(fits: Fits) -> dict[PlayerId, Account] | None:
    """If each name fits one member, and no two the same."""
    accounts = [account for fitting in fits.values() for account in fitting]
    return (
        {guest: fitting[0] for guest, fitting in fits.items()}
        if len({*accounts}) == len(accounts) == len(fits)
        else None
    )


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
    guest, holder = unmerged_guest(players, guest_id), players.named(name)
    if holder is not None and holder != guest and not holder.unused:
        raise Refusal("league.name_taken", name=name)
