"""Finding a person's own earlier match of a game."""

from data.database import Reader


async def latest_of(db: Reader, user_id: int, game: str, channel_id: int | None, *, elsewhere: bool) -> int | None:
    """Their newest match in this channel, or failing that, if `elsewhere` allows, their newest anywhere."""
    table_id: int | None = await db.value(
        "SELECT id FROM members JOIN tables ON id = table_id"
        " WHERE user_id = ?1 AND game = ?2 AND snapshot IS NOT NULL AND (?4 OR channel_id = ?3)"
        " ORDER BY channel_id = ?3 DESC, id DESC LIMIT 1",
        (user_id, game, channel_id, elsewhere),
    )
    return table_id
