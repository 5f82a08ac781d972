-- Servers that Discord said the bot was removed from. removed_at is on the bot's clock, and wall_time is the same
-- moment in Unix seconds. `deleting` is set once Discord has confirmed that the bot is still out.
CREATE TABLE removals (
    guild_id INTEGER PRIMARY KEY,
    removed_at REAL NOT NULL,
    wall_time INTEGER NOT NULL,
    deleting INTEGER NOT NULL DEFAULT 0
) STRICT;

-- A mark is its person's, so it outlives its table.
CREATE TABLE new_marks (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    mark TEXT NOT NULL,
    table_id INTEGER REFERENCES tables ON DELETE SET NULL,
    UNIQUE (user_id, game, mark),
    UNIQUE (table_id, user_id)
) STRICT;
INSERT INTO new_marks SELECT * FROM marks;
DROP TABLE marks;
ALTER TABLE new_marks RENAME TO marks;

DROP TRIGGER league_audit_is_not_cut;
CREATE TRIGGER league_audit_is_not_cut BEFORE DELETE ON league_audit
WHEN EXISTS (
    SELECT 1 FROM leagues WHERE id = old.league_id AND guild_id NOT IN (SELECT guild_id FROM removals WHERE deleting)
)
BEGIN SELECT RAISE(ABORT, 'the audit trail is append-only'); END;

-- Without these, each row that is deleted costs a scan of every server's.
CREATE INDEX tables_closed ON tables (guild_id) WHERE NOT open;
CREATE INDEX league_results_of_fixture ON league_results (fixture_id) WHERE fixture_id IS NOT NULL;
CREATE INDEX league_players_merged ON league_players (merged_into) WHERE merged_into IS NOT NULL;
CREATE INDEX league_players_claimed ON league_players (claimed_by) WHERE claimed_by IS NOT NULL;
CREATE INDEX league_fixtures_league ON league_fixtures (league_id);
