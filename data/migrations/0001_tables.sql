-- Times named *_at are on the bot's clock, which stands still while the bot is down.
CREATE TABLE clock (now REAL NOT NULL) STRICT;
INSERT INTO clock VALUES (0);

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    open INTEGER NOT NULL,
    due_at REAL,
    revision INTEGER NOT NULL,
    published INTEGER NOT NULL DEFAULT 0,
    document TEXT NOT NULL,
    version INTEGER,
    snapshot TEXT
) STRICT;
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tables_unpublished ON tables (id) WHERE published < revision;
CREATE INDEX tables_open ON tables (guild_id, channel_id) WHERE open;

-- Who is named in a table's document, for finding a person's tables.
CREATE TABLE members (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_user ON members (user_id);

-- Move 0 is the start. The snapshot after each move is kept, zlib-compressed, so that a replay needs no rules.
CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER,
    notation TEXT NOT NULL,
    made_by TEXT NOT NULL,
    events TEXT NOT NULL,
    version INTEGER NOT NULL,
    snapshot BLOB NOT NULL,
    PRIMARY KEY (table_id, number)
) STRICT;

-- Where a table's messages are. user_id is 0 for the public one.
CREATE TABLE posts (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    role TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    notice INTEGER NOT NULL,
    PRIMARY KEY (table_id, role, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX posts_message ON posts (message_id);

-- Messages that others have replaced, until they are known to be deleted.
CREATE TABLE leftovers (message_id INTEGER PRIMARY KEY, channel_id INTEGER NOT NULL) STRICT;

CREATE TABLE people (user_id INTEGER PRIMARY KEY, document TEXT NOT NULL) STRICT;
CREATE TABLE servers (guild_id INTEGER PRIMARY KEY, document TEXT NOT NULL) STRICT;

-- What a channel last played, by the command that opened the table.
CREATE TABLE habits (
    channel_id INTEGER NOT NULL,
    opener TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    document TEXT NOT NULL,
    PRIMARY KEY (channel_id, opener)
) STRICT, WITHOUT ROWID;

CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
