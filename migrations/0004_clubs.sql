ALTER TABLE clubs ADD settings jsonb NOT NULL DEFAULT '{}';
ALTER TABLE challenges ADD rated boolean NOT NULL DEFAULT false;
-- So that forgetting a player finds the replies kept for them.
ALTER TABLE events ADD player_id bigint;

CREATE TABLE tournaments (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    place_id bigint NOT NULL REFERENCES places,
    creator_id bigint NOT NULL REFERENCES players,
    name text,
    system text NOT NULL CHECK (system IN ('round_robin', 'swiss')),
    variant text NOT NULL,
    days_per_move smallint NOT NULL,
    rated boolean NOT NULL,
    state text NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'running', 'finished', 'cancelled')),
    rounds integer NOT NULL DEFAULT 0,
    -- The rounds whose standings have been posted.
    posted_rounds integer NOT NULL DEFAULT 0,
    -- How many finished games and withdrawals it has reacted to.
    progress bigint NOT NULL DEFAULT 0
);
CREATE INDEX ON tournaments (place_id);

CREATE TABLE entrants (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    tournament_number bigint NOT NULL REFERENCES tournaments,
    player_id bigint NOT NULL REFERENCES players,
    -- The channel in which the player's games open.
    place_id bigint NOT NULL REFERENCES places,
    -- From 0, set at the start.
    seed integer,
    withdrawn boolean NOT NULL DEFAULT false
);
CREATE INDEX ON entrants (tournament_number);
CREATE INDEX ON entrants (player_id);

-- A pairing: two games, one with each side.
CREATE TABLE fixtures (
    tournament_number bigint NOT NULL REFERENCES tournaments,
    round integer NOT NULL,
    first_seed integer NOT NULL,
    -- Null for a bye.
    second_seed integer,
    -- The games in which the first and the second player have White.
    first_game bigint REFERENCES games,
    second_game bigint REFERENCES games,
    -- Half-points for each, when there is a bye or a forfeit instead of games.
    awarded integer[],
    PRIMARY KEY (tournament_number, round, first_seed)
);

CREATE SEQUENCE rating_order;

ALTER TABLE games
    ADD rated boolean NOT NULL DEFAULT false,
    -- Set when the result is rated, so that it is rated once and a rebuild keeps the order.
    ADD rating_order bigint,
    ADD tournament_number bigint REFERENCES tournaments;
CREATE INDEX ON games (club_id, variant) WHERE ended_at IS NOT NULL;
CREATE INDEX ON games (tournament_number) WHERE tournament_number IS NOT NULL;

-- Can be rebuilt from the games.
CREATE TABLE ratings (
    club_id bigint NOT NULL REFERENCES clubs,
    variant text NOT NULL,
    player_id bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    -- The rating after each game.
    history real[] NOT NULL,
    PRIMARY KEY (club_id, variant, player_id)
);
CREATE INDEX ON ratings (club_id, variant, rating DESC);
CREATE INDEX ON ratings (player_id);

CREATE TABLE bars (
    club_id bigint NOT NULL REFERENCES clubs,
    player_id bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (player_id, club_id)
);

CREATE TABLE blocks (
    player_id bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    blocked_id bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (player_id, blocked_id)
);

-- The games of one PGN file, for replay only.
CREATE TABLE imports (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player_id bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    games jsonb NOT NULL,
    created_at timestamptz NOT NULL DEFAULT app_now()
);

-- Each decided game between two people, once from each side.
CREATE VIEW results AS
SELECT club_id, variant, start_fen, side, player_id, opponent_id,
       (winner IS NOT DISTINCT FROM side)::int AS win,
       (winner IS NULL)::int AS draw,
       (winner IS NOT NULL AND winner <> side)::int AS loss
FROM (SELECT *, 'white' AS side, white_id AS player_id, black_id AS opponent_id FROM games
      UNION ALL
      SELECT *, 'black', black_id, white_id FROM games) seats
WHERE ended_at IS NOT NULL AND ending NOT IN ('aborted', 'abandoned', 'annulled')
    AND level IS NULL AND player_id <> opponent_id;
