-- Whether a league's time zone was read for its meaning, or an organiser has been asked about it.
ALTER TABLE leagues ADD COLUMN zone_checked INTEGER NOT NULL DEFAULT 0;
