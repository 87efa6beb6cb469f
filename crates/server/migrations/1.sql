-- A player is the hash of their device's secret.
CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    banned BIGINT NOT NULL DEFAULT 0
);

-- The text of a record goes when no entry names it. The row stays, so that nobody else can post the run.
CREATE TABLE records (
    name TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    text TEXT
);
CREATE INDEX records_by_player ON records (player);
CREATE INDEX records_with_text ON records (name) WHERE text IS NOT NULL;

-- Each player's best on each board. A lower cost is better, whatever the unit.
CREATE TABLE entries (
    board TEXT NOT NULL,
    player TEXT NOT NULL,
    cost BIGINT NOT NULL,
    unit TEXT NOT NULL,
    record TEXT NOT NULL,
    posted BIGINT NOT NULL,
    PRIMARY KEY (board, player)
);
CREATE INDEX entries_in_order ON entries (board, cost, posted);
CREATE INDEX entries_by_player ON entries (player);
CREATE INDEX entries_by_record ON entries (record);

-- How many entries have a cost from `lowest` up to the next band's, so that a place is a short sum.
CREATE TABLE bands (
    board TEXT NOT NULL,
    lowest BIGINT NOT NULL,
    entries BIGINT NOT NULL,
    PRIMARY KEY (board, lowest)
);

-- A board of a day or a week expires on a day, counted from 1970.
CREATE TABLE boards (
    name TEXT PRIMARY KEY,
    expires BIGINT
);

-- Rooms of turn-based games, as of their last confirmed move.
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    state TEXT NOT NULL,
    stored BIGINT NOT NULL
);
