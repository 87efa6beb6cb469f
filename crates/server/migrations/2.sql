-- Samples of the timing of each record that has been on a leaderboard, by which an altered copy is known.
CREATE TABLE marks (
    mark BIGINT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (mark, record)
);
CREATE INDEX marks_by_record ON marks (record);
