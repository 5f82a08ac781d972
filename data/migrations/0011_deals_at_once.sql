-- Which of several deals that are played side by side. The move's snapshot is that deal's alone.
ALTER TABLE moves ADD COLUMN deal INTEGER NOT NULL DEFAULT 0;

-- What a channel last played at a slow pace keeps to the short match that slow tables default to.
UPDATE habits SET document = CASE
    WHEN opener = 'tichu' THEN replace(document, '["rounds",2]', '["rounds",4]')
    WHEN opener IN ('gostop', 'matgo') THEN replace(document, '["hands",3]', '["hands",6]')
    WHEN opener = 'doudizhu' THEN replace(document, '["rounds",1]', '["rounds",3]')
    WHEN opener = 'bigtwo' THEN replace(document, '["rounds",1]', '["rounds",4]')
    ELSE document END
WHERE document ->> '$.turn_seconds' >= 3600;
