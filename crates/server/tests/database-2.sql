-- A dump of the second version's database, with a score and its marks, a ban and a game of checkers. The room is dated
-- in the year 3000, so that it is never too old.
BEGIN TRANSACTION;
CREATE TABLE bands (
    board TEXT NOT NULL,
    lowest BIGINT NOT NULL,
    entries BIGINT NOT NULL,
    PRIMARY KEY (board, lowest)
);
INSERT INTO "bands" VALUES('slide-puzzle/all/moves-3',26,1);
INSERT INTO "bands" VALUES('slide-puzzle/all/time-3',522,1);
INSERT INTO "bands" VALUES('slide-puzzle/day-20818/moves-3',26,1);
INSERT INTO "bands" VALUES('slide-puzzle/day-20818/time-3',522,1);
INSERT INTO "bands" VALUES('slide-puzzle/week-20815/moves-3',26,1);
INSERT INTO "bands" VALUES('slide-puzzle/week-20815/time-3',522,1);
CREATE TABLE boards (
    name TEXT PRIMARY KEY,
    expires BIGINT
);
INSERT INTO "boards" VALUES('slide-puzzle/all/moves-3',NULL);
INSERT INTO "boards" VALUES('slide-puzzle/all/time-3',NULL);
INSERT INTO "boards" VALUES('slide-puzzle/day-20818/moves-3',20819);
INSERT INTO "boards" VALUES('slide-puzzle/day-20818/time-3',20819);
INSERT INTO "boards" VALUES('slide-puzzle/week-20815/moves-3',20822);
INSERT INTO "boards" VALUES('slide-puzzle/week-20815/time-3',20822);
CREATE TABLE entries (
    board TEXT NOT NULL,
    player TEXT NOT NULL,
    cost BIGINT NOT NULL,
    unit TEXT NOT NULL,
    record TEXT NOT NULL,
    posted BIGINT NOT NULL,
    PRIMARY KEY (board, player)
);
INSERT INTO "entries" VALUES('slide-puzzle/all/moves-3','e0cca2965509df678c8064f5e0b90760',26,'Moves','666664777fc296dd5c95e25fb360ffa5',1798682027);
INSERT INTO "entries" VALUES('slide-puzzle/all/time-3','e0cca2965509df678c8064f5e0b90760',522,'Time','666664777fc296dd5c95e25fb360ffa5',1798682027);
INSERT INTO "entries" VALUES('slide-puzzle/day-20818/moves-3','e0cca2965509df678c8064f5e0b90760',26,'Moves','666664777fc296dd5c95e25fb360ffa5',1798682027);
INSERT INTO "entries" VALUES('slide-puzzle/day-20818/time-3','e0cca2965509df678c8064f5e0b90760',522,'Time','666664777fc296dd5c95e25fb360ffa5',1798682027);
INSERT INTO "entries" VALUES('slide-puzzle/week-20815/moves-3','e0cca2965509df678c8064f5e0b90760',26,'Moves','666664777fc296dd5c95e25fb360ffa5',1798682027);
INSERT INTO "entries" VALUES('slide-puzzle/week-20815/time-3','e0cca2965509df678c8064f5e0b90760',522,'Time','666664777fc296dd5c95e25fb360ffa5',1798682027);
CREATE TABLE marks (
    mark BIGINT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (mark, record)
);
INSERT INTO "marks" VALUES(401070871699215606,'666664777fc296dd5c95e25fb360ffa5');
INSERT INTO "marks" VALUES(1164966135143706668,'666664777fc296dd5c95e25fb360ffa5');
INSERT INTO "marks" VALUES(2148394778936278169,'666664777fc296dd5c95e25fb360ffa5');
INSERT INTO "marks" VALUES(2298502071034122535,'666664777fc296dd5c95e25fb360ffa5');
INSERT INTO "marks" VALUES(2424194613787283558,'666664777fc296dd5c95e25fb360ffa5');
INSERT INTO "marks" VALUES(2704564158586028792,'666664777fc296dd5c95e25fb360ffa5');
INSERT INTO "marks" VALUES(2971387538744431884,'666664777fc296dd5c95e25fb360ffa5');
INSERT INTO "marks" VALUES(3119033119953802822,'666664777fc296dd5c95e25fb360ffa5');
INSERT INTO "marks" VALUES(3686817088927271925,'666664777fc296dd5c95e25fb360ffa5');
INSERT INTO "marks" VALUES(3778297605567655371,'666664777fc296dd5c95e25fb360ffa5');
INSERT INTO "marks" VALUES(4969306506455555592,'666664777fc296dd5c95e25fb360ffa5');
INSERT INTO "marks" VALUES(5571979027637378016,'666664777fc296dd5c95e25fb360ffa5');
INSERT INTO "marks" VALUES(6298658419870800677,'666664777fc296dd5c95e25fb360ffa5');
INSERT INTO "marks" VALUES(6394461264818470307,'666664777fc296dd5c95e25fb360ffa5');
INSERT INTO "marks" VALUES(7742164968743312347,'666664777fc296dd5c95e25fb360ffa5');
CREATE TABLE migrations (version BIGINT PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    banned BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "players" VALUES('e0cca2965509df678c8064f5e0b90760','Zoë',0);
INSERT INTO "players" VALUES('19d8d35c06ab2cb2ae937b5b8dd4c857','',1);
CREATE TABLE records (
    name TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    text TEXT
);
INSERT INTO "records" VALUES('666664777fc296dd5c95e25fb360ffa5','e0cca2965509df678c8064f5e0b90760','(
version: 1,
game: "slide-puzzle",
rules: "classic-1",
seed: 1,
ticks: 523,
checksum: 2299302894,
seal: 3243887327,
assisted: false,
config: Size(3),
// (ticks since the command before, seat, command)
commands: [
(1,0,(U,1)),
(11,0,(U,1)),
(25,0,(L,1)),
(32,0,(D,1)),
(31,0,(D,1)),
(9,0,(R,1)),
(15,0,(U,1)),
(10,0,(U,1)),
(22,0,(L,1)),
(31,0,(L,1)),
(21,0,(D,1)),
(22,0,(D,1)),
(27,0,(R,1)),
(19,0,(U,1)),
(32,0,(R,1)),
(13,0,(U,1)),
(10,0,(L,1)),
(22,0,(D,1)),
(7,0,(L,1)),
(19,0,(U,1)),
(20,0,(R,1)),
(26,0,(R,1)),
(31,0,(D,1)),
(31,0,(L,1)),
(7,0,(L,1)),
(29,0,(U,1)),
],
)
');
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    state TEXT NOT NULL,
    stored BIGINT NOT NULL
);
INSERT INTO "rooms" VALUES('BCDFGH','(settings:(game:"checkers",rules:"american-1",config:"(players:(Person,Person),first_seat:Black,opening:(capturing:Compulsory,start:\"B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12\",moves:[]),clock:Some((seconds:600,increment:0)),puzzle:None)"),members:[((id:"e0cca2965509df678c8064f5e0b90760",name:"Player"),0),((id:"d2b1f1d83f0ad4f52dec8a1e2091f5c9",name:"Player"),0)],rounds:1,setup:(seed:588392764,configs:["(players:(Remote,Remote),first_seat:Black,opening:(capturing:Compulsory,start:\"B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12\",moves:[]),clock:Some((seconds:600,increment:0)),puzzle:None)"],names:["Player","Player"]),seats:[((id:"e0cca2965509df678c8064f5e0b90760",name:"Player"),[(12,"Move(\"11-15\")")]),((id:"d2b1f1d83f0ad4f52dec8a1e2091f5c9",name:"Player"),[])],through:13,verdict:None)',32503680000);
CREATE INDEX records_by_player ON records (player);
CREATE INDEX records_with_text ON records (name) WHERE text IS NOT NULL;
CREATE INDEX entries_in_order ON entries (board, cost, posted);
CREATE INDEX entries_by_player ON entries (player);
CREATE INDEX entries_by_record ON entries (record);
CREATE INDEX marks_by_record ON marks (record);
COMMIT;
