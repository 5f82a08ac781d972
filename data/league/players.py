"""A league's players: members, who are known by their account, and guests, who are known by name."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from data.database import Reader, Transaction
from data.league.leagues import LONGEST_NAME, Actor, checked_name, next_revision, require_no_import
from engine.league.names import name_key
from engine.league.result import PlayerId
from engine.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Player:
    """A guest has no `user_id`. The name of a merged player is an alias of the one they were merged into."""

    id: PlayerId
    user_id: int | None
    name: str
    name_key: str
    joined: bool
    erased: bool
    merged_into: PlayerId | None
    claimed_by: PlayerId | None


class Roster:
    """All of a league's players at one moment."""

    def __init__(self, players: Iterable[Player]) -> None:
        self.players = {player.id: player for player in players}

    def current(self, player_id: PlayerId) -> Player:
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
        found: dict[str, set[PlayerId]] = {}
        for player in self.players.values():
            found.setdefault(player.name_key, set()).add(self.current(player.id).id)
        return found

    def of_user(self, user_id: int | None) -> Player | None:
        return self.current(self._by_user[user_id]) if user_id in self._by_user else None

    def named(self, name: str) -> Player | None:
        """The one player with this name or alias. A name that fits two is refused."""
        fits = self._by_name.get(name_key(name), set())
        if len(fits) > 1:
            raise Refusal("league.ambiguous_name", name=name, numbers=", ".join(f"#{one}" for one in sorted(fits)))
        return self.players[min(fits)] if fits else None

    def merged_as(self, name: str) -> Player | None:
        """The merged guest who had this name."""
        return next((self.players[one] for one in self.merges if self.players[one].name_key == name_key(name)), None)

    def is_unique(self, player: Player) -> bool:
        """Whether their name alone tells who is meant."""
        return len(self._by_name[player.name_key]) == 1

    def ids_of(self, player_id: PlayerId) -> list[PlayerId]:
        """Every id that this player's results may be stored under."""
        return [player_id, *(merged for merged, into in self.merges.items() if into == player_id)]


ROSTER_SQL = (
    "SELECT id, user_id, name, name_key, joined, erased, merged_into, claimed_by FROM league_players"
    " WHERE league_id = ?"
)


async def roster(db: Reader, league_id: int) -> Roster:
    return Roster(Player(*row) for row in await db.rows(ROSTER_SQL, (league_id,)))


async def _insert(tx: Transaction, league_id: int, user_id: int | None, name: str) -> PlayerId:
    player_id: int = await tx.value(
        "INSERT INTO league_players (league_id, user_id, name, name_key) VALUES (?, ?, ?, ?) RETURNING id",
        (league_id, user_id, name, name_key(name)),
    )
    return player_id


async def add_guest(tx: Transaction, league_id: int, name: str) -> PlayerId:
    return await _insert(tx, league_id, None, checked_name(name))


async def member(tx: Transaction, league_id: int, user_id: int, name: str, *, rename: bool = True) -> PlayerId:
    """The player with this account, added if new. `rename=False` is for a name that does not come from Discord."""
    name = name[:LONGEST_NAME]
    row = await tx.row("SELECT id, name FROM league_players WHERE user_id = ? AND league_id = ?", (user_id, league_id))
    if row is None:
        return await _insert(tx, league_id, user_id, name)
    if rename and name and name != row["name"]:
        await set_name(tx, league_id, row["id"], name)
    return int(row["id"])


async def set_name(tx: Transaction, league_id: int, player_id: PlayerId, name: str) -> None:
    tx.queue("INSERT OR IGNORE INTO league_former_names SELECT id, name FROM league_players WHERE id = ?", (player_id,))
    await tx.run("UPDATE league_players SET name = ?, name_key = ? WHERE id = ?", (name, name_key(name), player_id))
    await next_revision(tx, league_id)


async def acting_player(tx: Transaction, league_id: int, actor: Actor) -> PlayerId | None:
    """Every change that a person makes passes here, so none lands in the middle of an import."""
    if actor.user_id is None:
        return None
    await require_no_import(tx, league_id)
    return await member(tx, league_id, actor.user_id, actor.name)


async def anonymise(tx: Transaction, league_id: int, player_id: PlayerId) -> None:
    await set_name(tx, league_id, player_id, f"Former player {player_id}")
    await tx.run("DELETE FROM league_former_names WHERE player_id = ?", (player_id,))
    await tx.run(
        "UPDATE league_players SET user_id = NULL, erased = 1, joined = 0, claimed_by = NULL WHERE id = ?", (player_id,)
    )


async def add_anonymous(tx: Transaction, league_id: int) -> PlayerId:
    """A player for a seat whose person was erased before the match ended."""
    player_id = await _insert(tx, league_id, None, "")
    await anonymise(tx, league_id, player_id)
    return player_id


async def named_otherwise(db: Reader, guild_id: int, user_id: int, name: str) -> list[int]:
    """The server's leagues that know this member by another name."""
    rows = await db.rows(
        "SELECT league_id FROM league_players JOIN leagues ON leagues.id = league_id"
        " WHERE user_id = ? AND guild_id = ? AND league_players.name != ?",
        (user_id, guild_id, name),
    )
    return [row["league_id"] for row in rows]
