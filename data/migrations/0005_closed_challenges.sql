-- `closed` is stored before the secret is shown and is never cleared, whatever the wall clock does afterwards. A day
-- whose deal a wrong clock closed early gets another, with the next `edition`. opens_at is in Unix seconds.
CREATE TABLE new_challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    edition INTEGER NOT NULL DEFAULT 1,
    secret TEXT NOT NULL,
    opens_at INTEGER NOT NULL,
    closes_at INTEGER NOT NULL,
    closed INTEGER NOT NULL DEFAULT 0,
    hash_key TEXT,  -- For erased_tries. Unlike the secret, it is never shown.
    UNIQUE (guild_id, game, day, edition)
) STRICT;

-- After a change of time zone, a challenge may last 50 hours.
INSERT INTO new_challenges (id, guild_id, game, day, secret, opens_at, closes_at, closed)
SELECT id, guild_id, game, day, secret, closes_at - 50 * 3600, closes_at,
    EXISTS (SELECT 1 FROM tries WHERE challenge_id = old.id AND NOT sealed)
    OR EXISTS (SELECT 1 FROM challenges WHERE guild_id = old.guild_id AND game = old.game AND day > old.day)
FROM challenges AS old;
DROP TABLE challenges;
ALTER TABLE new_challenges RENAME TO challenges;
CREATE UNIQUE INDEX challenges_open ON challenges (guild_id, game) WHERE NOT closed;

-- Keyed hashes of those who had their try and then deleted their data. They go, with the key, at the close.
CREATE TABLE erased_tries (
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    hash TEXT NOT NULL,
    PRIMARY KEY (challenge_id, hash)
) STRICT, WITHOUT ROWID;
