-- One deal that everyone on a server may play once. closes_at is in Unix seconds, as a day ends whether or not the bot runs.
CREATE TABLE challenges (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    secret TEXT NOT NULL,
    closes_at INTEGER NOT NULL,
    UNIQUE (guild_id, game, day)
) STRICT;

-- points is NULL unless the match was played out in time. user_id is NULL once that person's data is deleted.
CREATE TABLE tries (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    user_id INTEGER,
    sealed INTEGER NOT NULL DEFAULT 1,
    points INTEGER,
    UNIQUE (challenge_id, user_id)
) STRICT;
CREATE INDEX tries_sealed ON tries (challenge_id) WHERE sealed;
CREATE INDEX tries_user ON tries (user_id);

-- A person's achievements. Each is earned once, and a match gives each player at most one.
CREATE TABLE marks (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    mark TEXT NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables,
    UNIQUE (user_id, game, mark),
    UNIQUE (table_id, user_id)
) STRICT;

-- For onlookers, who find a match by its channel.
CREATE INDEX tables_channel ON tables (channel_id, game);
