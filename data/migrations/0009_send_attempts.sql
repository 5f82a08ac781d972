-- A send whose outcome is not stored yet. After a stop, the message is looked for before it is sent again.
CREATE TABLE send_attempts (key TEXT PRIMARY KEY, document TEXT NOT NULL) STRICT, WITHOUT ROWID;

-- A table with no trouble says so with null, and a dropped order is no longer a notice.
UPDATE tables SET document = json_set(document, '$.trouble', NULL) WHERE document ->> '$.trouble' = '';
UPDATE tables SET document = replace(document, '"notice":"blocked"', '"notice":"turn"')
WHERE instr(document, '"notice":"blocked"');
