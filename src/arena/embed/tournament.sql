CREATE TABLE settings ( -- what a later run must match to go on with this tournament
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE players (
    id INTEGER PRIMARY KEY, -- from 1, in order of entry
    name TEXT NOT NULL,
    fingerprint TEXT NOT NULL -- of its files, command and options
);

CREATE TABLE games (
    id INTEGER PRIMARY KEY, -- from 1, in the order of the schedule
    first INTEGER NOT NULL REFERENCES players,
    second INTEGER NOT NULL REFERENCES players,
    winner INTEGER NOT NULL REFERENCES players,
    round INTEGER NOT NULL, -- from 1, within the pairing
    length INTEGER NOT NULL, -- legal moves made
    first_chances INTEGER NOT NULL, -- turns in a won position
    first_kept INTEGER NOT NULL, -- those after which it was still won
    second_chances INTEGER NOT NULL,
    second_kept INTEGER NOT NULL,
    timeouts INTEGER NOT NULL, -- counted towards the loser's retirement
    adjudicated INTEGER NOT NULL, -- 1 if it grew too long, and the solver named the winner
    start TEXT NOT NULL,
    moves TEXT, -- such as '1 2;3 1', in the first rounds only
    forfeit TEXT, -- the loser's: illegal, timeout, crash or no-start
    reason TEXT
);

CREATE VIEW standings AS
SELECT name, count(*) AS games, sum(won) AS wins, sum(forfeited AND NOT won) AS forfeits,
    1.0 * sum(kept) / sum(chances) AS accuracy
FROM players JOIN (
    SELECT first AS id, winner = first AS won, forfeit NOTNULL AS forfeited,
        first_chances AS chances, first_kept AS kept FROM games
    UNION ALL
    SELECT second, winner = second, forfeit NOTNULL, second_chances, second_kept FROM games
) USING (id)
GROUP BY id
ORDER BY wins DESC, accuracy DESC, id;
