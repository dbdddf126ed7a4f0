-- The tables that have changed hands on their own. Any other table has the store's key.
CREATE TABLE handovers (
    table_key TEXT NOT NULL UNIQUE,
    seed BLOB NOT NULL,      -- of the key that signs at this table
    turn INTEGER NOT NULL,   -- how often it has been handed over
    held INTEGER NOT NULL    -- this store took it up at that turn, and did not give it away
) STRICT;

-- A server of schema 1 that is still running knows nothing of the above, and would go on signing.
CREATE TRIGGER no_game_after_handover BEFORE INSERT ON games
WHEN EXISTS (SELECT 1 FROM handovers WHERE table_key = new.table_key AND NOT held)
BEGIN SELECT RAISE(ABORT, 'handed over'); END;

CREATE TRIGGER no_step_after_handover BEFORE UPDATE OF state ON games
WHEN EXISTS (SELECT 1 FROM handovers WHERE table_key = new.table_key AND NOT held)
BEGIN SELECT RAISE(ABORT, 'handed over'); END;

-- Seats on their way to another device.
CREATE TABLE moves (
    id TEXT NOT NULL UNIQUE,  -- a hash of the one in the QR code
    table_id TEXT NOT NULL,
    giver INTEGER NOT NULL,   -- a player's id, or 0 for the host
    held_by TEXT,             -- the hash of a token
    taken INTEGER NOT NULL,
    expires INTEGER NOT NULL, -- in Unix time
    contents TEXT NOT NULL,   -- encrypted by the giver
    UNIQUE (table_id, giver)
) STRICT;

-- What a bot remembers.
CREATE TABLE chats (
    id TEXT NOT NULL UNIQUE,
    state TEXT NOT NULL
) STRICT;

-- Tokens that host one table.
CREATE TABLE table_tokens (
    hash TEXT NOT NULL UNIQUE,
    table_id TEXT NOT NULL
) STRICT;

CREATE INDEX table_tokens_by_table ON table_tokens (table_id);
