"""Pages of results, newest first."""

from collections.abc import Sequence

from data.database import Reader
from data.league.results import select
from engine.league.filed import Filed
from engine.league.result import PlayerId


async def results_page(
    db: Reader, league_id: int, game: str, player_ids: Sequence[PlayerId], size: int, page: int
) -> tuple[list[Filed], int]:
    """A page of the game's or all results, of one player or everyone, and how many there are in all."""
    condition = "league_id = :league" + (" AND game = :game" if game else "")
    if player_ids:
        condition += (
            " AND number IN (SELECT number FROM league_entries WHERE player_id IN (SELECT value FROM json_each(:ids)))"
        )
    values = {"league": league_id, "game": game, "ids": str(list(player_ids)), "size": size}
    total = await db.value(f"SELECT count(*) FROM league_results WHERE {condition}", values)
    skip = size * min(page, max(total - 1, 0) // size)
    found = await select(db, f"{condition} ORDER BY number DESC LIMIT :size OFFSET :skip", values | {"skip": skip})
    return found, total


async def games_played(db: Reader, league_id: int, player_ids: Sequence[PlayerId]) -> list[str]:
    """The games in which a player has a result that counts, the last played first."""
    rows = await db.rows(
        "SELECT game FROM league_entries CROSS JOIN league_results USING (number)"
        " WHERE player_id IN (SELECT value FROM json_each(?)) AND league_id = ? AND state = 'confirmed'"
        " GROUP BY game ORDER BY max(played_at) DESC, max(number) DESC",
        (str(list(player_ids)), league_id),
    )
    return [row["game"] for row in rows]
