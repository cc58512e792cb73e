-- The computer is five players, one for each level, with no account.
ALTER TABLE players ADD level smallint UNIQUE;
INSERT INTO players (name, level) SELECT 'Computer (level ' || level || ')', level FROM generate_series(1, 5) level;

ALTER TABLE games
    -- Set in a practice game.
    ADD level smallint,
    -- A practice game in a direct message has no club.
    ALTER club_id DROP NOT NULL;

-- Thinking that is still to be done. A job is deleted in the transaction that uses its result.
CREATE TABLE engine_jobs (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    task text NOT NULL CHECK (task IN ('move', 'hint', 'review')),
    game_number bigint NOT NULL REFERENCES games,
    revision integer NOT NULL,
    -- Who is waiting for it, and where.
    player_id bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    place_id bigint NOT NULL REFERENCES places,
    busy_until timestamptz NOT NULL DEFAULT '-infinity',
    UNIQUE (game_number, revision, task, place_id)
);
