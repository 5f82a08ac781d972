-- Who has asked to be pinged for a game, by the command that opens its table.
CREATE TABLE seekers (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    opener TEXT NOT NULL,
    document TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id, opener)
) STRICT, WITHOUT ROWID;
