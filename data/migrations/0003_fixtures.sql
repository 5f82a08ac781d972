-- A draw is one game's sign-up and rounds in a season. It is looked at again when its league's revision has passed
-- `seen`, and at `due`.
CREATE TABLE draws (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    season_id INTEGER NOT NULL REFERENCES league_seasons ON DELETE CASCADE,
    game TEXT NOT NULL,
    stage TEXT NOT NULL,
    document TEXT NOT NULL,
    seen INTEGER NOT NULL DEFAULT 0,
    due INTEGER
) STRICT;
CREATE INDEX draws_league ON draws (league_id);

CREATE TABLE draw_fixtures (
    id INTEGER PRIMARY KEY REFERENCES league_fixtures ON DELETE CASCADE,
    draw_id INTEGER NOT NULL REFERENCES draws ON DELETE CASCADE,
    document TEXT NOT NULL
) STRICT;
CREATE INDEX draw_fixtures_draw ON draw_fixtures (draw_id);

-- The message of each fixture, and with fixture_id 0 that of the draw. `notices` counts those it has given.
-- It is behind while `published` is less than `revision`.
CREATE TABLE draw_posts (
    draw_id INTEGER NOT NULL REFERENCES draws ON DELETE CASCADE,
    fixture_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL DEFAULT 0,
    notices INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 1,
    published INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (draw_id, fixture_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX draw_posts_behind ON draw_posts (draw_id) WHERE published < revision;

-- Files that wait for approval.
CREATE TABLE csv_uploads (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    encoding TEXT,
    expires INTEGER NOT NULL,
    content BLOB NOT NULL,
    UNIQUE (user_id, league_id)
) STRICT;
