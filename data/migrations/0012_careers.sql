-- What each finished match added to each of its people's own record. Like a mark, it outlives its table.
CREATE TABLE career_entries (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL,
    table_id INTEGER REFERENCES tables ON DELETE SET NULL,
    game TEXT NOT NULL,
    against TEXT NOT NULL,
    players INTEGER NOT NULL,
    closed_at REAL NOT NULL,
    verdict TEXT NOT NULL,
    points INTEGER NOT NULL,
    best INTEGER,
    UNIQUE (table_id, user_id)
) STRICT;
CREATE INDEX career_entries_user ON career_entries (user_id, game, against, closed_at);

-- Finished matches whose entries are yet to be worked out. Listing a match here again rebuilds them.
CREATE TABLE career_backlog (table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE) STRICT;
INSERT INTO career_backlog SELECT id FROM tables WHERE NOT open AND snapshot IS NOT NULL;
