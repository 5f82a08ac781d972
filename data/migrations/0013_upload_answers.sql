-- What the organiser has said about a waiting file: its game, its day, what a column holds.
ALTER TABLE csv_uploads ADD COLUMN answers TEXT NOT NULL DEFAULT '{}';
