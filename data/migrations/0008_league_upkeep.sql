-- What is left to do of an approved import, in order of id. Its newcomers' ids begin at `first_player`.
CREATE TABLE league_import_steps (
    id INTEGER PRIMARY KEY,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    actor INTEGER,
    at INTEGER NOT NULL,
    first_player INTEGER NOT NULL,
    step BLOB NOT NULL
) STRICT;
CREATE INDEX league_import_steps_league ON league_import_steps (league_id);

CREATE INDEX league_audit_disputes ON league_audit (league_id, action) WHERE action = 'disputed';

-- Kept only so that erasing a person finds them in what others wrote while they had another name.
CREATE TABLE league_former_names (
    player_id INTEGER NOT NULL REFERENCES league_players ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
) STRICT, WITHOUT ROWID;

-- As with reasons, a name can be erased from a subject that is text, such as a season's.
DROP TRIGGER league_audit_is_not_changed;
CREATE TRIGGER league_audit_is_not_changed
BEFORE UPDATE OF id, league_id, at, actor, action, source, number, played ON league_audit
BEGIN SELECT RAISE(ABORT, 'the audit trail is append-only'); END;
CREATE TRIGGER league_audit_keeps_its_subjects BEFORE UPDATE OF before, after ON league_audit
WHEN (new.before IS NOT old.before AND (json_type(old.before), json_type(new.before)) IS NOT ('text', 'text'))
    OR (new.after IS NOT old.after AND (json_type(old.after), json_type(new.after)) IS NOT ('text', 'text'))
BEGIN SELECT RAISE(ABORT, 'the audit trail is append-only'); END;
