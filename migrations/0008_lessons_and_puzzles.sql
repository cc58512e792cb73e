-- The private board on which a player's typed moves are played, if one is open.
ALTER TABLE players ADD desk jsonb;

-- Where an analysis board leads back to: a place in a game, or a page of the rules.
ALTER TABLE analyses ADD home jsonb, ADD is_flipped boolean NOT NULL DEFAULT false;

-- The engine's work on a finished game, for 'white', 'black' or 'both'. It names nobody.
CREATE TABLE reviews (
    game_number bigint NOT NULL REFERENCES games,
    side text NOT NULL,
    revision integer NOT NULL,
    review jsonb NOT NULL,
    PRIMARY KEY (game_number, side)
);

CREATE TABLE lessons_done (
    player_id bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    lesson integer NOT NULL,
    PRIMARY KEY (player_id, lesson)
);

CREATE TABLE solvers (
    player_id bigint PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    solved integer NOT NULL DEFAULT 0,
    streak integer NOT NULL DEFAULT 0,
    best_streak integer NOT NULL DEFAULT 0
);

-- A puzzle is known by its line in the set. Until someone tries it, it has the rating given there.
CREATE TABLE puzzle_ratings (
    puzzle integer PRIMARY KEY,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL
);

CREATE TABLE puzzle_tries (
    player_id bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    puzzle integer NOT NULL,
    -- Only the first outcome is rated. 'helped' is a hint before any other.
    outcome text CHECK (outcome IN ('solved', 'failed', 'helped')),
    was_shown boolean NOT NULL DEFAULT false,
    seen_at timestamptz NOT NULL DEFAULT app_now(),
    PRIMARY KEY (player_id, puzzle)
);

-- The row stays when it is turned off, so that turning it on again brings no second puzzle that day.
CREATE TABLE daily_channels (
    place_id bigint PRIMARY KEY REFERENCES places,
    is_on boolean NOT NULL,
    variant text,
    next_at timestamptz NOT NULL DEFAULT app_now()
);

CREATE TABLE daily_puzzles (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    place_id bigint NOT NULL REFERENCES places,
    puzzle integer NOT NULL
);
CREATE INDEX ON daily_puzzles (place_id);

CREATE TABLE daily_solvers (
    daily_id bigint NOT NULL REFERENCES daily_puzzles,
    player_id bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (daily_id, player_id)
);
CREATE INDEX ON daily_solvers (player_id);
