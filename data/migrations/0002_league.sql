-- League times are whole seconds since 1970, UTC. The league with the empty name is its server's default.
CREATE TABLE leagues (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    zone TEXT NOT NULL DEFAULT 'UTC',
    organiser_role_id INTEGER,
    channel_id INTEGER,  -- Where organisers are told of disputes, if not where the result was reported.
    revision INTEGER NOT NULL DEFAULT 0,  -- Goes up with every change.
    rebuild_revision INTEGER NOT NULL DEFAULT 0,  -- The last change that made every book void.
    UNIQUE (guild_id, name_key)
) STRICT;

-- A guest has no user_id. Results keep the id they were entered with, so that a merge can be undone.
CREATE TABLE league_players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    user_id INTEGER,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    joined INTEGER NOT NULL DEFAULT 0,
    erased INTEGER NOT NULL DEFAULT 0,
    merged_into INTEGER REFERENCES league_players,
    claimed_by INTEGER REFERENCES league_players,
    UNIQUE (user_id, league_id)
) STRICT;
CREATE INDEX league_players_name ON league_players (league_id, name_key);

CREATE TABLE league_seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    name TEXT NOT NULL,
    starts INTEGER NOT NULL,
    ends INTEGER,
    closed INTEGER NOT NULL DEFAULT 0,
    rules TEXT NOT NULL DEFAULT '[]'
) STRICT;
CREATE INDEX league_seasons_league ON league_seasons (league_id, starts);

-- What filing needs to know of a fixture. `substitutes` is a JSON object: player id -> id of the player replaced.
CREATE TABLE league_fixtures (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    season_id INTEGER NOT NULL REFERENCES league_seasons ON DELETE CASCADE,
    game TEXT NOT NULL,
    substitutes TEXT NOT NULL DEFAULT '{}'
) STRICT;

CREATE TABLE league_results (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    number INTEGER NOT NULL,
    game TEXT NOT NULL,
    played_at INTEGER NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('pending', 'disputed', 'overdue', 'confirmed', 'void')),
    document TEXT NOT NULL,
    source TEXT NOT NULL,
    label TEXT,  -- The id it was imported with.
    label_key TEXT,
    note TEXT NOT NULL DEFAULT '',
    fixture_id INTEGER REFERENCES league_fixtures ON DELETE SET NULL,
    table_id INTEGER,
    reporter INTEGER,
    revision INTEGER NOT NULL,  -- The league's, when this last changed.
    changed_at INTEGER NOT NULL,
    PRIMARY KEY (league_id, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX league_results_order ON league_results (league_id, game, played_at, number, state);
CREATE INDEX league_results_changed ON league_results (league_id, game, revision);
CREATE INDEX league_results_unsettled ON league_results (league_id, state, changed_at)
    WHERE state IN ('pending', 'disputed', 'overdue');
CREATE UNIQUE INDEX league_results_label ON league_results (league_id, label_key) WHERE label_key IS NOT NULL;
CREATE UNIQUE INDEX league_results_table ON league_results (league_id, table_id) WHERE table_id IS NOT NULL;
CREATE UNIQUE INDEX league_results_fixture ON league_results (fixture_id)
    WHERE fixture_id IS NOT NULL AND state != 'void';

-- A participant's correction of a confirmed result, which goes on counting until this is confirmed.
CREATE TABLE league_proposals (
    league_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    document TEXT NOT NULL,
    proposer INTEGER NOT NULL,
    reason TEXT NOT NULL,
    state TEXT NOT NULL,
    revision INTEGER NOT NULL,
    changed_at INTEGER NOT NULL,
    PRIMARY KEY (league_id, number),
    FOREIGN KEY (league_id, number) REFERENCES league_results ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Where an unsettled result was announced, and whether the organisers have yet to hear that it waits for them.
CREATE TABLE league_notices (
    league_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    channel_id INTEGER,
    language TEXT NOT NULL DEFAULT 'en',
    owed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (league_id, number),
    FOREIGN KEY (league_id, number) REFERENCES league_results ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX league_notices_owed ON league_notices (league_id) WHERE owed;

-- Score pads, and reports held back because they look like a duplicate.
CREATE TABLE league_pads (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    owner INTEGER NOT NULL,
    document TEXT NOT NULL,
    note TEXT NOT NULL,
    held INTEGER NOT NULL,
    fixture_id INTEGER REFERENCES league_fixtures ON DELETE CASCADE,
    changed_at INTEGER NOT NULL
) STRICT;
CREATE INDEX league_pads_league ON league_pads (league_id);

-- Standings messages that keep themselves current. `due_at` is when to look again even if the league is unchanged.
CREATE TABLE league_boards (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    game TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    revision INTEGER NOT NULL,
    digest TEXT NOT NULL,
    due_at INTEGER,
    PRIMARY KEY (league_id, game, channel_id)
) STRICT, WITHOUT ROWID;

-- Who is in which result.
CREATE TABLE league_entries (
    player_id INTEGER NOT NULL REFERENCES league_players ON DELETE CASCADE,
    number INTEGER NOT NULL,
    PRIMARY KEY (player_id, number)
) STRICT, WITHOUT ROWID;

-- The games a league has results for, with the last change that was not a mere addition.
CREATE TABLE league_games (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    game TEXT NOT NULL,
    revision INTEGER NOT NULL,
    rebuild_revision INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (league_id, game)
) STRICT, WITHOUT ROWID;

-- Tables and ratings up to some result, so that reading need not begin at the first. Any row may be deleted.
CREATE TABLE league_books (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    game TEXT NOT NULL,
    last_played_at INTEGER NOT NULL,
    last_number INTEGER NOT NULL,
    version INTEGER NOT NULL,
    book BLOB NOT NULL,
    PRIMARY KEY (league_id, game)
) STRICT;

-- People are named by player id only, so that erasing a player's row erases them here too.
CREATE TABLE league_audit (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    at INTEGER NOT NULL,
    actor INTEGER,
    action TEXT NOT NULL,
    source TEXT NOT NULL,
    number INTEGER,
    before TEXT,
    after TEXT,
    played INTEGER NOT NULL,  -- The actor played in the result.
    reason TEXT NOT NULL
) STRICT;
CREATE INDEX league_audit_league ON league_audit (league_id, id);
CREATE INDEX league_audit_result ON league_audit (league_id, number);
CREATE INDEX league_audit_actor ON league_audit (actor) WHERE actor IS NOT NULL;
CREATE TRIGGER league_audit_is_not_changed
BEFORE UPDATE OF id, league_id, at, actor, action, source, number, before, after, played ON league_audit
BEGIN SELECT RAISE(ABORT, 'the audit trail is append-only'); END;
CREATE TRIGGER league_audit_is_not_cut BEFORE DELETE ON league_audit
WHEN EXISTS (SELECT 1 FROM leagues WHERE id = old.league_id)
BEGIN SELECT RAISE(ABORT, 'the audit trail is append-only'); END;
