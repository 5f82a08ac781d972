"""A league as it stood at one commit, for comparing with a file or writing one."""

from dataclasses import dataclass, field, replace
from hashlib import sha256

from engine.league.filed import Filed
from engine.league.league import League
from engine.league.names import name_key
from engine.league.roster import Roster
from engine.league.season import Season

_LETTERS = "bcdfghjkmnpqstvw"


@dataclass(frozen=True, slots=True)
class Contents:
    """`results` is by the id that each has in a file, in order of time and entry, with merges applied."""

    zone: str = "UTC"
    revision: int = 0
    roster: Roster = field(default_factory=lambda: Roster(()))
    seasons: list[Season] = field(default_factory=list)
    results: dict[str, Filed] = field(default_factory=dict)
    erased_ids: dict[str, str] = field(default_factory=dict)  # The id that each has now, by its `erased_key`.

    def by_key(self) -> dict[str, Filed]:
        return {name_key(label): filed for label, filed in self.results.items()}

    def key_of(self, label: str) -> str:
        """Where `by_key` has the result that a file gives this id."""
        key = name_key(label)
        return self.erased_ids.get(erased_key(key), key) if self.erased_ids else key


def erased_key(label: str) -> str:
    """What is kept of an id that held an erased name, so that importing its file again doubles nothing."""
    return sha256(name_key(label).encode()).hexdigest()


def by_file_id(league: League, stored: list[Filed], roster: Roster) -> dict[str, Filed]:
    # The letters keep one league's ids apart from another's, and keep a spreadsheet from seeing a number or date.
    letters = "".join(_LETTERS[byte % 16] for byte in sha256(f"{league.guild_id} {league.id}".encode()).digest()[:5])
    taken = {name_key(filed.label) for filed in stored if filed.label}
    results = {}
    for filed in stored:
        label = filed.label or f"{letters}_{filed.result.number}"
        while not filed.label and label in taken:
            label += "x"
        merged = filed.result.merged(roster.merges)
        results[label] = filed if merged is filed.result else replace(filed, result=merged)
    return results
