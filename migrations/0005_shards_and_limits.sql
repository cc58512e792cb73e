-- When each part of a platform was last seen. The platform is seen when all parts of one total are.
CREATE TABLE shards (
    platform text NOT NULL,
    total integer NOT NULL,
    shard integer NOT NULL,
    seen_at timestamptz NOT NULL,
    PRIMARY KEY (platform, total, shard)
);

-- Commands a minute are counted by when they were sent, so that catching up is no flood.
ALTER TABLE events ADD sent_at timestamptz;
CREATE INDEX ON events (player_id, sent_at);

CREATE INDEX ON challenges (challenger_id, expires_at);
