"""Who a row is about: the Discord id decides, then the name, and anybody else is a new guest."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from engine.league.league import checked_name
from engine.league.names import name_key
from engine.league.result import PlayerId
from engine.league.roster import Roster
from engine.refusal import Refusal

_ACCOUNT = re.compile(r"id ?: ?([0-9]{1,19})|<@!?([0-9]{1,19})>", re.IGNORECASE)
_BARE = re.compile(r"'?([0-9]{1,19})")
_GUEST = re.compile(r"guest:([0-9]{1,18})")


@dataclass(frozen=True, slots=True)
class Newcomer:
    """Somebody whom the league does not know yet. A guest has no `user_id`."""

    name: str
    user_id: int | None = None


def _account(cell: str) -> int | None:
    found = _ACCOUNT.fullmatch(cell)
    user_id = int(found[1] or found[2]) if found else 0
    return user_id if 0 < user_id < 2**63 else None


class Identities:
    """Newcomers get ids below zero until they are stored."""

    def __init__(self, roster: Roster) -> None:
        self.newcomers: dict[PlayerId, Newcomer] = {}
        self._roster = roster
        self._accounts: dict[int, PlayerId] = {}
        self._guests: dict[int, PlayerId] = {}
        self._named: dict[str, set[PlayerId]] = defaultdict(set)
        for player in roster.players.values():
            current = roster.current(player.id).id
            self._named[player.name_key].add(current)
            if player.user_id is not None:
                self._accounts[player.user_id] = current

    @property
    def names(self) -> dict[PlayerId, str]:
        return self._roster.names | {player: new.name for player, new in self.newcomers.items()}

    def introduce(self, name: str, id_cell: str) -> None:
        """Learn of an account before any name is looked up, so that the id need stand on one row only."""
        if (user_id := _account(id_cell)) is None or not name_key(name):
            return
        if user_id not in self._accounts:
            self._accounts[user_id] = self._add(name, user_id)
        elif self._accounts[user_id] < 0 or not self._named[name_key(name)]:
            self._named[name_key(name)].add(self._accounts[user_id])

    def is_usable(self, id_cell: str) -> bool:
        return not id_cell or self._by_account(id_cell) is not None or _GUEST.fullmatch(id_cell) is not None

    def player(self, name: str, id_cell: str, likely: Collection[PlayerId] = ()) -> PlayerId:
        """Where a name fits several players, one of the `likely`, who are in the stored result, is meant."""
        if (known := self._by_account(id_cell) or self._accounts.get(_account(name) or 0)) is not None:
            return known
        if not name_key(name):
            raise Refusal("csv.blank")
        if guest := _GUEST.fullmatch(id_cell):
            return self._guest(name, int(guest[1]), likely)
        fits = self._named[name_key(name)]
        in_use = {one for one in fits if one < 0 or not self._roster.players[one].unused}
        if len(fits) > 1 and len(fits := fits.intersection(likely) or in_use) != 1:
            raise Refusal("csv.ambiguous_name", name=name)
        return min(fits) if fits else self._add(name)

    def _by_account(self, id_cell: str) -> PlayerId | None:
        # Spreadsheets round long numbers, so bare digits are believed only if they are somebody's id.
        bare = _BARE.fullmatch(id_cell)
        return self._accounts.get(int(bare[1]) if bare else _account(id_cell) or 0)

    def _guest(self, name: str, number: int, likely: Collection[PlayerId]) -> PlayerId:
        """An export numbers the guests who share their name with another player."""
        if number not in self._guests:
            stored = self._roster.players
            fits = {one for one in self._named[name_key(name)] if one > 0 and stored[one].user_id is None}
            fits -= set(self._guests.values())
            fits = fits.intersection(likely) or fits
            fits = fits & {number} or fits
            self._guests[number] = min(fits) if fits else self._add(name)
        return self._guests[number]

    def _add(self, name: str, user_id: int | None = None) -> PlayerId:
        player = -1 - len(self.newcomers)
        self.newcomers[player] = Newcomer(checked_name(unicodedata.normalize("NFC", name)), user_id)
        self._named[name_key(name)].add(player)
        return player
