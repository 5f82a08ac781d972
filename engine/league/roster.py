"""A league's players: members, who are known by their account, and guests, who are known by name."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from engine.league.names import name_key
from engine.league.result import PlayerId
from engine.refusal import Refusal


@dataclass(frozen=True, slots=True)
class LeaguePlayer:
    """A guest has no `user_id`. The name of a merged player is an alias of the one they were merged into."""

    id: PlayerId
    user_id: int | None
    name: str
    name_key: str
    joined: bool
    erased: bool
    merged_into: PlayerId | None
    claimed_by: PlayerId | None
    unused: bool = False  # A guest who is in no draw, and in no result that is not void.


class Roster:
    """All of a league's players at one moment."""

    def __init__(self, players: Iterable[LeaguePlayer]) -> None:
        self.players = {player.id: player for player in players}

    def current(self, player_id: PlayerId) -> LeaguePlayer:
        """The player that this id stands for, after merges."""
        player = self.players[player_id]
        while player.merged_into is not None:
            player = self.players[player.merged_into]
        return player

    @cached_property
    def merges(self) -> dict[PlayerId, PlayerId]:
        return {one.id: self.current(one.id).id for one in self.players.values() if one.merged_into is not None}

    @cached_property
    def names(self) -> dict[PlayerId, str]:
        return {player_id: self.current(player_id).name for player_id in self.players}

    @cached_property
    def _by_user(self) -> dict[int, PlayerId]:
        return {player.user_id: player.id for player in self.players.values() if player.user_id is not None}

    @cached_property
    def _by_name(self) -> dict[str, set[PlayerId]]:
        """An unused guest has their name only while nobody else does."""
        found: dict[str, set[PlayerId]] = {}
        for player in self.players.values():
            if not player.unused:
                found.setdefault(player.name_key, set()).add(self.current(player.id).id)
        return {player.name_key: {player.id} for player in self.players.values() if player.unused} | found

    def of_user(self, user_id: int | None) -> LeaguePlayer | None:
        return self.current(self._by_user[user_id]) if user_id in self._by_user else None

    def named(self, name: str) -> LeaguePlayer | None:
        """The one player with this name or alias. A name that fits two is refused."""
        fits = self._by_name.get(name_key(name), set())
        if len(fits) > 1:
            raise Refusal("league.ambiguous_name", name=name, numbers=", ".join(f"#{one}" for one in sorted(fits)))
        return self.players[min(fits)] if fits else None

    def merged_as(self, name: str) -> LeaguePlayer | None:
        """The merged guest who had this name."""
        return next((self.players[one] for one in self.merges if self.players[one].name_key == name_key(name)), None)

    def is_unique(self, player: LeaguePlayer) -> bool:
        """Whether their name alone tells who is meant."""
        return self._by_name[player.name_key] == {self.current(player.id).id}

    def ids_of(self, player_id: PlayerId) -> list[PlayerId]:
        """Every id that this player's results may be stored under."""
        return [player_id, *(merged for merged, into in self.merges.items() if into == player_id)]


def anonymous_name(player_id: PlayerId) -> str:
    return f"Former player {player_id}"
