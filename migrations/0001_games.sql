-- The one source of time, so that processes agree on it and tests can replace it.
CREATE FUNCTION app_now() RETURNS timestamptz LANGUAGE sql STABLE AS 'SELECT statement_timestamp()';

-- A Discord server, a Matrix room, or the terminal.
CREATE TABLE clubs (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    platform text NOT NULL,
    external_id text NOT NULL,
    UNIQUE (platform, external_id)
);

CREATE TABLE players (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name text NOT NULL,
    settings jsonb NOT NULL DEFAULT '{}',
    vacation jsonb NOT NULL DEFAULT '{}'
);

CREATE TABLE accounts (
    platform text NOT NULL,
    external_id text NOT NULL,
    player_id bigint NOT NULL REFERENCES players,
    PRIMARY KEY (platform, external_id)
);
CREATE INDEX ON accounts (player_id);

-- Somewhere to post.
CREATE TABLE places (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    platform text NOT NULL,
    kind text NOT NULL CHECK (kind IN ('channel', 'thread', 'direct')),
    -- Null for a thread that is still to be opened. For a direct place, the person's account.
    external_id text,
    club_id bigint REFERENCES clubs,
    -- A thread's channel and game.
    parent_id bigint REFERENCES places,
    game_number bigint,
    -- Set while the platform refuses posts here.
    closed boolean NOT NULL DEFAULT false,
    -- Until then the place is being delivered to, or is waiting out a failure.
    busy_until timestamptz NOT NULL DEFAULT '-infinity',
    lease bigint NOT NULL DEFAULT 0,
    failures integer NOT NULL DEFAULT 0,
    UNIQUE (platform, external_id)
);

-- A game takes the number of its challenge.
CREATE SEQUENCE game_numbers;

CREATE TABLE challenges (
    number bigint PRIMARY KEY DEFAULT nextval('game_numbers'),
    club_id bigint NOT NULL REFERENCES clubs,
    place_id bigint NOT NULL REFERENCES places,
    challenger_id bigint NOT NULL REFERENCES players,
    -- Null when anyone may accept.
    opponent_id bigint REFERENCES players,
    variant text NOT NULL,
    start_fen text NOT NULL,
    -- The challenger's side; null for random.
    side text,
    days_per_move smallint,
    rematch_of bigint,
    expires_at timestamptz NOT NULL,
    state text NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'accepted', 'declined', 'cancelled'))
);
CREATE INDEX ON challenges (club_id, expires_at) WHERE state = 'open';

CREATE TABLE games (
    number bigint PRIMARY KEY,
    club_id bigint NOT NULL REFERENCES clubs,
    variant text NOT NULL,
    start_fen text NOT NULL,
    fen text NOT NULL,
    ply integer NOT NULL,
    -- Rises with every change of position, a takeback too.
    revision integer NOT NULL,
    -- When the command that last changed the position was sent.
    changed_at timestamptz NOT NULL,
    white_id bigint NOT NULL REFERENCES players,
    black_id bigint NOT NULL REFERENCES players,
    white_place_id bigint NOT NULL REFERENCES places,
    black_place_id bigint NOT NULL REFERENCES places,
    -- Where the game goes on if its own place is lost.
    spare_place_id bigint REFERENCES places,
    -- Where the player to move is told.
    turn_place_id bigint GENERATED ALWAYS AS (
        CASE WHEN split_part(fen, ' ', 2) = 'w' THEN white_place_id ELSE black_place_id END
    ) STORED,
    offers jsonb NOT NULL,
    conditional_lines jsonb NOT NULL,
    days_per_move smallint,
    -- The clock has run since then: the start of the turn, or the end of a vacation.
    running_since timestamptz NOT NULL,
    -- With no clock, when the game is closed for standing still.
    deadline timestamptz NOT NULL,
    noticed_at timestamptz NOT NULL,
    next_notice_at timestamptz NOT NULL,
    started_at timestamptz NOT NULL DEFAULT app_now(),
    ended_at timestamptz,
    ending text,
    winner text,
    CHECK ((ending IS NULL) = (ended_at IS NULL))
);
CREATE INDEX ON games (white_id, ended_at);
CREATE INDEX ON games (black_id, ended_at);
CREATE INDEX ON games (white_place_id);
CREATE INDEX ON games (black_place_id);
CREATE INDEX ON games (next_notice_at) WHERE ended_at IS NULL;

CREATE TABLE moves (
    game_number bigint NOT NULL REFERENCES games,
    ply integer NOT NULL,
    text text NOT NULL,
    -- The position after the move.
    fen text NOT NULL,
    played_at timestamptz NOT NULL DEFAULT app_now(),
    PRIMARY KEY (game_number, ply)
);

-- One state of an analysis board. Each move adds a row, so old buttons keep their meaning.
CREATE TABLE analyses (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player_id bigint NOT NULL REFERENCES players,
    variant text NOT NULL,
    start_fen text NOT NULL,
    moves text[] NOT NULL,
    bottom text NOT NULL,
    game_number bigint REFERENCES games,
    game_revision integer,
    created_at timestamptz NOT NULL DEFAULT app_now()
);
CREATE INDEX ON analyses (created_at);

-- Commands already handled, each with its reply, so that a repeat changes nothing.
CREATE TABLE events (
    platform text NOT NULL,
    external_id text NOT NULL,
    reply jsonb,
    created_at timestamptz NOT NULL DEFAULT app_now(),
    PRIMARY KEY (platform, external_id)
);
CREATE INDEX ON events (created_at);

-- Posts, queued in the transaction that causes them and sent in order for each place.
CREATE TABLE outbox (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- Lets the platform drop a repeat. Random, so that a restored database reuses none.
    key uuid NOT NULL DEFAULT gen_random_uuid(),
    place_id bigint NOT NULL REFERENCES places,
    game_number bigint,
    message jsonb NOT NULL,
    -- The thread to open on this post.
    opens_place_id bigint REFERENCES places,
    state text NOT NULL DEFAULT 'pending' CHECK (state IN ('pending', 'sent', 'set_aside')),
    -- The platform's id for the post.
    posted_id text,
    created_at timestamptz NOT NULL DEFAULT app_now()
);
CREATE INDEX ON outbox (place_id, id) WHERE state = 'pending';
CREATE INDEX ON outbox (created_at);

-- When each platform was last connected, with no command left waiting there.
CREATE TABLE platforms (
    platform text PRIMARY KEY,
    seen_at timestamptz NOT NULL
);
