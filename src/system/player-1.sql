CREATE TABLE key (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    seed BLOB NOT NULL
) STRICT;

CREATE TABLE games (
    commitment TEXT NOT NULL UNIQUE,
    moderator TEXT NOT NULL,
    table_name TEXT NOT NULL,
    number INTEGER NOT NULL,
    ended INTEGER NOT NULL,
    page TEXT NOT NULL  -- all that the player remembers of the game, as JSON
) STRICT;

CREATE INDEX games_by_place ON games (moderator, table_name, number);
