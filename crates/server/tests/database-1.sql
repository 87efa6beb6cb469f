-- A dump of the first version's database, with a score and a game of checkers. The room is dated in the year 3000,
-- so that it is never too old.
BEGIN TRANSACTION;
CREATE TABLE bands (
    board TEXT NOT NULL,
    lowest BIGINT NOT NULL,
    entries BIGINT NOT NULL,
    PRIMARY KEY (board, lowest)
);
INSERT INTO "bands" VALUES('slide-puzzle/all/moves-3',24,1);
INSERT INTO "bands" VALUES('slide-puzzle/all/time-3',253,1);
CREATE TABLE boards (
    name TEXT PRIMARY KEY,
    expires BIGINT
);
INSERT INTO "boards" VALUES('slide-puzzle/all/moves-3',NULL);
INSERT INTO "boards" VALUES('slide-puzzle/all/time-3',NULL);
CREATE TABLE entries (
    board TEXT NOT NULL,
    player TEXT NOT NULL,
    cost BIGINT NOT NULL,
    unit TEXT NOT NULL,
    record TEXT NOT NULL,
    posted BIGINT NOT NULL,
    PRIMARY KEY (board, player)
);
INSERT INTO "entries" VALUES('slide-puzzle/all/moves-3','e0cca2965509df678c8064f5e0b90760',24,'Moves','6a100ec9161f6bfb17b50c368122cf64',1798677771);
INSERT INTO "entries" VALUES('slide-puzzle/all/time-3','e0cca2965509df678c8064f5e0b90760',253,'Time','6a100ec9161f6bfb17b50c368122cf64',1798677771);
CREATE TABLE migrations (version BIGINT PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    banned BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "players" VALUES('e0cca2965509df678c8064f5e0b90760','Zoë',0);
CREATE TABLE records (
    name TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    text TEXT
);
INSERT INTO "records" VALUES('6a100ec9161f6bfb17b50c368122cf64','e0cca2965509df678c8064f5e0b90760','(
version: 1,
game: "slide-puzzle",
rules: "classic-1",
seed: 1,
ticks: 254,
checksum: 2388033951,
seal: 478553997,
assisted: false,
config: Size(3),
// (ticks since the command before, seat, command)
commands: [
(1,0,(L,1)),
(11,0,(L,1)),
(11,0,(U,1)),
(11,0,(U,1)),
(11,0,(R,1)),
(11,0,(D,1)),
(11,0,(R,1)),
(11,0,(D,1)),
(11,0,(L,1)),
(11,0,(U,1)),
(11,0,(L,1)),
(11,0,(D,1)),
(11,0,(R,1)),
(11,0,(R,1)),
(11,0,(U,1)),
(11,0,(U,1)),
(11,0,(L,1)),
(11,0,(D,1)),
(11,0,(D,1)),
(11,0,(R,1)),
(11,0,(U,1)),
(11,0,(L,1)),
(11,0,(L,1)),
(11,0,(U,1)),
],
)
');
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    state TEXT NOT NULL,
    stored BIGINT NOT NULL
);
INSERT INTO "rooms" VALUES('BCDFGH','(settings:(game:"checkers",rules:"american-1",config:"(players:(Person,Person),first_seat:Black,opening:(capturing:Compulsory,start:\"B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12\",moves:[]),clock:None,puzzle:None)"),members:[((id:"e0cca2965509df678c8064f5e0b90760",name:"Player 1"),0),((id:"d2b1f1d83f0ad4f52dec8a1e2091f5c9",name:"Player 2"),0)],rounds:1,setup:(seed:339804,configs:["(players:(Remote,Remote),first_seat:Black,opening:(capturing:Compulsory,start:\"B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12\",moves:[]),clock:None,puzzle:None)"],names:["Player 1","Player 2"]),seats:[((id:"e0cca2965509df678c8064f5e0b90760",name:"Player 1"),[(90,"Move(\"11-15\")")]),((id:"d2b1f1d83f0ad4f52dec8a1e2091f5c9",name:"Player 2"),[])],through:91,verdict:None)',32503680000);
CREATE INDEX records_by_player ON records (player);
CREATE INDEX records_with_text ON records (name) WHERE text IS NOT NULL;
CREATE INDEX entries_in_order ON entries (board, cost, posted);
CREATE INDEX entries_by_player ON entries (player);
CREATE INDEX entries_by_record ON entries (record);
COMMIT;
