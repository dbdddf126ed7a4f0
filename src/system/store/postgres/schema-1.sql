-- The tables of moderator-2.sql, whose comments hold here too. `rowid` is SQLite's own column of that name.
-- Records are text and not jsonb, which would reorder their keys.

CREATE TABLE key (
    rowid bigserial,
    id bigint PRIMARY KEY CHECK (id = 1),
    seed bytea NOT NULL,
    handed_over bigint NOT NULL DEFAULT 0,
    restored bigint NOT NULL DEFAULT 0
);

CREATE TABLE games (
    rowid bigserial PRIMARY KEY,
    commitment text COLLATE "C" NOT NULL UNIQUE,
    table_key text COLLATE "C" NOT NULL,
    number bigint NOT NULL,
    state text NOT NULL,
    options text NOT NULL,
    file text,
    UNIQUE (table_key, number)
);

CREATE INDEX games_by_file ON games USING hash (file) WHERE file IS NOT NULL;

CREATE TABLE tables (
    rowid bigserial PRIMARY KEY,
    id text COLLATE "C" NOT NULL UNIQUE,
    table_key text COLLATE "C" NOT NULL UNIQUE,
    state text NOT NULL
);

CREATE TABLE host_tokens (
    rowid bigserial PRIMARY KEY,
    hash text COLLATE "C" NOT NULL UNIQUE
);

CREATE TABLE table_tokens (
    rowid bigserial PRIMARY KEY,
    hash text COLLATE "C" NOT NULL UNIQUE,
    table_id text COLLATE "C" NOT NULL
);

CREATE INDEX table_tokens_by_table ON table_tokens (table_id);

CREATE TABLE handovers (
    rowid bigserial PRIMARY KEY,
    table_key text COLLATE "C" NOT NULL UNIQUE,
    seed bytea NOT NULL,
    turn bigint NOT NULL,
    held bigint NOT NULL
);

CREATE TABLE moves (
    rowid bigserial PRIMARY KEY,
    id text COLLATE "C" NOT NULL UNIQUE,
    table_id text COLLATE "C" NOT NULL,
    giver bigint NOT NULL,
    held_by text,
    taken bigint NOT NULL,
    expires bigint NOT NULL,
    contents text NOT NULL,
    UNIQUE (table_id, giver)
);

CREATE TABLE chats (
    rowid bigserial PRIMARY KEY,
    id text COLLATE "C" NOT NULL UNIQUE,
    state text NOT NULL
);
