-- Why a league left one of the bot's matches out.
CREATE TABLE league_omissions (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    table_id INTEGER NOT NULL,
    document TEXT NOT NULL,
    PRIMARY KEY (league_id, table_id)
) STRICT, WITHOUT ROWID;

-- Lobbies and results say where they count. The triggers below list those that a league's change may have made wrong,
-- and have the cards checked of the results that enter or leave a season.
CREATE TABLE tables_to_restate (table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE) STRICT;

CREATE TRIGGER season_added AFTER INSERT ON league_seasons BEGIN
    INSERT OR IGNORE INTO tables_to_restate SELECT id FROM tables
    WHERE open AND snapshot IS NULL AND guild_id = (SELECT guild_id FROM leagues WHERE id = new.league_id);
    UPDATE league_cards SET unseen = unseen + 1 WHERE league_id = new.league_id AND (
        SELECT (played_at >= new.starts AND played_at < ifnull(new.ends, played_at + 1))
        FROM league_results WHERE league_id = league_cards.league_id AND number = league_cards.number
    );
END;

CREATE TRIGGER season_changed AFTER UPDATE ON league_seasons BEGIN
    INSERT OR IGNORE INTO tables_to_restate SELECT id FROM tables
    WHERE open AND snapshot IS NULL AND guild_id = (SELECT guild_id FROM leagues WHERE id = new.league_id);
    UPDATE league_cards SET unseen = unseen + 1 WHERE league_id = new.league_id AND (
        SELECT (played_at >= new.starts AND played_at < ifnull(new.ends, played_at + 1))
            != (played_at >= old.starts AND played_at < ifnull(old.ends, played_at + 1))
        FROM league_results WHERE league_id = league_cards.league_id AND number = league_cards.number
    );
END;

CREATE TRIGGER season_deleted AFTER DELETE ON league_seasons BEGIN
    INSERT OR IGNORE INTO tables_to_restate SELECT id FROM tables
    WHERE open AND snapshot IS NULL AND guild_id = (SELECT guild_id FROM leagues WHERE id = old.league_id);
    UPDATE league_cards SET unseen = unseen + 1 WHERE league_id = old.league_id AND (
        SELECT (played_at >= old.starts AND played_at < ifnull(old.ends, played_at + 1))
        FROM league_results WHERE league_id = league_cards.league_id AND number = league_cards.number
    );
END;

CREATE TRIGGER league_joined AFTER UPDATE OF joined ON league_players WHEN new.joined != old.joined BEGIN
    INSERT OR IGNORE INTO tables_to_restate SELECT id FROM tables
    WHERE open AND snapshot IS NULL AND guild_id = (SELECT guild_id FROM leagues WHERE id = new.league_id);
END;

CREATE TRIGGER league_renamed AFTER UPDATE OF name ON leagues WHEN new.name != old.name BEGIN
    INSERT OR IGNORE INTO tables_to_restate SELECT id FROM tables
    WHERE open AND snapshot IS NULL AND guild_id = (SELECT guild_id FROM leagues WHERE id = new.id);
END;

CREATE TRIGGER league_deleted BEFORE DELETE ON leagues BEGIN
    INSERT OR IGNORE INTO tables_to_restate SELECT id FROM tables
    WHERE open AND snapshot IS NULL AND guild_id = (SELECT guild_id FROM leagues WHERE id = old.id);
END;

CREATE TRIGGER table_result_changed AFTER UPDATE ON league_results
WHEN new.table_id IS NOT NULL AND (new.state, new.played_at) != (old.state, old.played_at) BEGIN
    INSERT OR IGNORE INTO tables_to_restate SELECT id FROM tables WHERE id = new.table_id;
END;
