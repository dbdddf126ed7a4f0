CREATE TABLE parcel (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    seed BLOB NOT NULL,     -- of the key that signs at this table
    turn INTEGER NOT NULL,  -- how often the table has been handed over, this time included
    line_up TEXT            -- if the table is served, as JSON
) STRICT;

CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    state TEXT NOT NULL,    -- Game::save
    options TEXT NOT NULL   -- what `next` repeats, as JSON
) STRICT;
