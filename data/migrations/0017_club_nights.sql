-- A weekly club night. At `due` its next sign-up opens, as a draw.
CREATE TABLE club_nights (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    document TEXT NOT NULL,
    due INTEGER NOT NULL
) STRICT;
CREATE INDEX club_nights_league ON club_nights (league_id);
CREATE INDEX club_nights_due ON club_nights (due);
