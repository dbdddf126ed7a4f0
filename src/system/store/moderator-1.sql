CREATE TABLE key (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    seed BLOB NOT NULL,
    handed_over INTEGER NOT NULL DEFAULT 0,
    restored INTEGER NOT NULL DEFAULT 0  -- from a backup, so it may have forgotten something
) STRICT;

CREATE TABLE games (
    commitment TEXT NOT NULL UNIQUE,
    table_key TEXT NOT NULL,  -- the table's name, case-folded
    number INTEGER NOT NULL,
    state TEXT NOT NULL,      -- Game::save
    options TEXT NOT NULL,    -- what `next` repeats, as JSON
    file TEXT,                -- the absolute path of the public copy
    UNIQUE (table_key, number)
) STRICT;

CREATE INDEX games_by_file ON games (file) WHERE file IS NOT NULL;

CREATE TABLE tables (
    id TEXT NOT NULL UNIQUE,  -- in the table's public link
    table_key TEXT NOT NULL UNIQUE,
    state TEXT NOT NULL       -- the line-up and setup, as JSON
) STRICT;

CREATE TABLE host_tokens (
    hash TEXT NOT NULL UNIQUE
) STRICT;
