-- A game whose players met through the pool or an invitation belongs to no club.
ALTER TABLE games ADD origin text CHECK (origin IN ('pool', 'invitation'));
CREATE INDEX ON games (rating_order) WHERE origin = 'pool';

-- With no club, a rating is the pool's.
ALTER TABLE ratings DROP CONSTRAINT ratings_pkey, ALTER club_id DROP NOT NULL;
CREATE UNIQUE INDEX ratings_key ON ratings (coalesce(club_id, 0), variant, player_id);

-- Someone who is looking for an opponent.
CREATE TABLE searches (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player_id bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    -- The channel or direct chat in which they get the game.
    place_id bigint NOT NULL REFERENCES places,
    variant text NOT NULL,
    days_per_move smallint NOT NULL,
    -- Their rating in the pool when they began to look.
    rating double precision NOT NULL,
    expires_at timestamptz NOT NULL,
    -- Set when a moderator or the operator has ended it, until its player has been told.
    is_called_off boolean NOT NULL DEFAULT false,
    UNIQUE (player_id, variant)
);
CREATE INDEX ON searches (variant, days_per_move, rating, id);
CREATE INDEX ON searches (expires_at);
CREATE INDEX ON searches (place_id);
CREATE INDEX ON blocks (blocked_id);

-- Until when a player must stay out of the pool, for its games that they have lately lost without moving.
CREATE FUNCTION pool_wait_until(player bigint) RETURNS timestamptz LANGUAGE sql STABLE AS $$
    SELECT max(ended_at) + CASE count(*) WHEN 1 THEN 1 WHEN 2 THEN 3 ELSE 7 END * interval '24 hours'
    FROM games
    WHERE origin = 'pool' AND ending IN ('timeout', 'resignation')
        AND ended_at BETWEEN app_now() - interval '30 days' AND app_now() + interval '1 hour'
        AND (white_id = player AND winner = 'black' AND ply = 0
             -- Black may give up on a White who has not moved for a day.
             OR black_id = player AND winner = 'white'
                 AND (ply = 1 OR ply = 0 AND ended_at < started_at + interval '24 hours'))
$$;

-- Whether three games from the pool wait for a player's first move, or one has waited too long.
CREATE FUNCTION owes_first_moves(player bigint) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT count(*) >= 3 OR count(*) FILTER (WHERE deadline < app_now()) > 0 FROM games
    WHERE origin = 'pool' AND ended_at IS NULL AND (white_id = player AND ply = 0 OR black_id = player AND ply = 1)
$$;

-- A name that could be changed at will would carry messages to a stranger.
ALTER TABLE players ADD renamed_at timestamptz;
CREATE FUNCTION may_be_renamed(player players) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT NOT EXISTS (
        SELECT FROM games WHERE origin = 'pool' AND ended_at IS NULL AND (white_id = player.id OR black_id = player.id)
            AND coalesce(player.renamed_at, '-infinity') > app_now() - interval '168 hours')
$$;

-- Whether a game could begin now for a search.
CREATE FUNCTION is_ready(search searches) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN NOT search.is_called_off
        AND NOT (SELECT closed FROM places WHERE id = search.place_id)
        AND coalesce((SELECT (vacation -> 'absences' -> -1 ->> 'until')::timestamptz <= app_now()
                      FROM players WHERE id = search.player_id), true)
        AND coalesce(pool_wait_until(search.player_id) <= app_now(), true)
        AND NOT owes_first_moves(search.player_id);
END $$;

CREATE TABLE invitations (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- An offer of a rematch has none, since it is for the old game's opponent alone.
    code text UNIQUE,
    rematch_of bigint UNIQUE REFERENCES games,
    player_id bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    -- The channel or direct chat in which they get the game.
    place_id bigint NOT NULL REFERENCES places,
    variant text NOT NULL,
    days_per_move smallint,
    expires_at timestamptz NOT NULL,
    -- Set once it is accepted.
    game_number bigint REFERENCES games,
    CHECK ((code IS NULL) <> (rematch_of IS NULL))
);
CREATE INDEX ON invitations (player_id);
CREATE INDEX ON invitations (expires_at);

-- Whether a seat in a game of no club is in this club, so that the game is listed there.
CREATE FUNCTION sits_in(club bigint, origin text, seat bigint) RETURNS boolean LANGUAGE sql STABLE
    AS 'SELECT origin IS NOT NULL AND EXISTS (SELECT FROM places WHERE id = seat AND club_id = club)';

-- A side whose player has the board in view on the web.
CREATE TABLE viewers (
    game_number bigint NOT NULL REFERENCES games,
    side text NOT NULL,
    until timestamptz NOT NULL,
    -- Set if the board of this revision was posted without its ping.
    unpinged_revision integer,
    PRIMARY KEY (game_number, side)
);
CREATE INDEX ON viewers (until) WHERE unpinged_revision IS NOT NULL;

ALTER TABLE clubs ADD is_welcomed boolean NOT NULL DEFAULT false;
UPDATE clubs SET is_welcomed = true;
-- A server that the bot had joined by then gets no welcome.
ALTER TABLE platforms ADD welcomes_from timestamptz NOT NULL DEFAULT '-infinity';
UPDATE platforms SET welcomes_from = app_now();

ALTER TABLE tournaments DROP CONSTRAINT tournaments_system_check,
    ADD CHECK (system IN ('round_robin', 'swiss', 'ladder')),
    -- Set if the organiser of a Swiss has chosen.
    ADD wanted_rounds smallint,
    -- When a ladder's idle players next sink.
    ADD sinks_at timestamptz;
CREATE INDEX ON tournaments (sinks_at) WHERE state = 'running';

-- On a ladder, the lowest number is at the top.
ALTER TABLE entrants ADD rung integer NOT NULL DEFAULT 0,
    ADD joined_at timestamptz NOT NULL DEFAULT app_now();

ALTER TABLE seasons DROP CONSTRAINT seasons_period_check,
    ADD CHECK (period IN ('weekly', 'monthly', 'after_last'));
