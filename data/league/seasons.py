"""A league's seasons."""

from sqlite3 import Row

import msgspec

from data.database import Reader
from engine.league.season import Season, SeasonRules

SEASONS_SQL = "SELECT * FROM league_seasons WHERE league_id = ? ORDER BY starts"
_RULES = msgspec.json.Decoder(tuple[tuple[str, SeasonRules], ...])


def season_from(row: Row) -> Season:
    return Season(row["id"], row["name"], row["starts"], row["ends"], bool(row["closed"]), _RULES.decode(row["rules"]))


async def seasons_of(db: Reader, league_id: int) -> list[Season]:
    """Oldest first."""
    return [season_from(row) for row in await db.rows(SEASONS_SQL, (league_id,))]
