-- A room is its plan and the events that followed. This runs on SQLite and on PostgreSQL alike.
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    host_hash TEXT NOT NULL,
    expires BIGINT NOT NULL,
    plan TEXT NOT NULL
);

CREATE INDEX rooms_by_expiry ON rooms (expires);

-- Two servers that both try to add the next event collide on the key, and the loser tries again.
CREATE TABLE events (
    room TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    seq BIGINT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (room, seq)
);
