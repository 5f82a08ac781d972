-- Each public card of a result. `digest` stands for what it shows, and `unseen` counts the changes since it was checked.
CREATE TABLE league_cards (
    message_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    league_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    language TEXT NOT NULL,
    for_organisers INTEGER NOT NULL,
    digest TEXT NOT NULL,
    unseen INTEGER NOT NULL,
    FOREIGN KEY (league_id, number) REFERENCES league_results ON DELETE CASCADE
) STRICT;
CREATE INDEX league_cards_result ON league_cards (league_id, number);
CREATE INDEX league_cards_behind ON league_cards (message_id) WHERE unseen;

-- A message stays where it was posted when its draw moves.
ALTER TABLE draw_posts ADD COLUMN channel_id INTEGER NOT NULL DEFAULT 0;
UPDATE draw_posts SET channel_id = (SELECT document ->> 'channel_id' FROM draws WHERE id = draw_id);

-- A board that was once refused had been marked as current.
UPDATE league_boards SET revision = -1;
