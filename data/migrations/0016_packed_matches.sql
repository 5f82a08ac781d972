-- A finished match's moves, states and last lines, compressed together: see data/tables/packing.py. It names nobody.
-- While `snapshot` is '', the table's last state and lines are here too. A table of its own would waste half a page.
ALTER TABLE tables ADD COLUMN packed BLOB;

-- Finished matches that are yet to be packed, or whose table has changed since.
CREATE TABLE packing_backlog (table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE) STRICT;
INSERT INTO packing_backlog SELECT id FROM tables WHERE NOT open AND snapshot IS NOT NULL;
