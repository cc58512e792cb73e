-- What was played in the first 40 half-moves of a channel's finished games between people.
CREATE TABLE explorer_moves (
    place_id bigint NOT NULL REFERENCES places,
    variant text NOT NULL,
    -- A FEN without its two counts.
    position text NOT NULL,
    move text NOT NULL,
    white_wins integer NOT NULL,
    draws integer NOT NULL,
    black_wins integer NOT NULL,
    -- The last three games in which it was played, the latest first.
    games bigint[] NOT NULL,
    PRIMARY KEY (place_id, variant, position, move)
);
CREATE INDEX ON places (club_id) WHERE kind = 'channel';

-- The rows that a game counts in, each once.
CREATE FUNCTION explored_in(game games) RETURNS TABLE (place_id bigint, "position" text, move text) LANGUAGE sql STABLE AS $$
    SELECT DISTINCT channel, regexp_replace(before, ' \d+ \d+$', ''), text
    FROM (SELECT text, lag(fen, 1, game.start_fen) OVER (ORDER BY ply) AS before
          FROM moves WHERE game_number = game.number AND ply <= 40) opening,
         (SELECT min(parent_id) AS channel FROM places WHERE game_number = game.number) home
    WHERE channel IS NOT NULL AND game.club_id IS NOT NULL AND game.level IS NULL
        AND game.ending NOT IN ('aborted', 'abandoned', 'annulled')
$$;

-- Adds a game with a weight of 1, or takes it out with one of -1.
CREATE FUNCTION explore(game games, weight integer) RETURNS void LANGUAGE sql AS $$
    INSERT INTO explorer_moves AS own
    SELECT place_id, game.variant, position, move,
        weight * (game.winner IS NOT DISTINCT FROM 'white')::int, weight * (game.winner IS NULL)::int,
        weight * (game.winner IS NOT DISTINCT FROM 'black')::int, ARRAY[game.number]
    FROM explored_in(game) ORDER BY position, move
    ON CONFLICT (place_id, variant, position, move) DO UPDATE SET
        white_wins = own.white_wins + excluded.white_wins, draws = own.draws + excluded.draws,
        black_wins = own.black_wins + excluded.black_wins,
        games = CASE WHEN weight > 0 THEN game.number || own.games[:2] ELSE array_remove(own.games, game.number) END
$$;

-- A trigger, so that a corrected or annulled result is followed wherever it is changed.
-- It waits for the commit, so these rows are always the last to be locked.
CREATE FUNCTION explore_result() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM explore(OLD, -1);
    PERFORM explore(NEW, 1);
    RETURN NULL;
END $$;
CREATE CONSTRAINT TRIGGER explore_result AFTER UPDATE ON games DEFERRABLE INITIALLY DEFERRED FOR EACH ROW
    WHEN ((OLD.ending, OLD.winner) IS DISTINCT FROM (NEW.ending, NEW.winner)) EXECUTE FUNCTION explore_result();

INSERT INTO explorer_moves
SELECT place_id, variant, position, move, count(*) FILTER (WHERE winner = 'white'), count(*) FILTER (WHERE winner IS NULL),
    count(*) FILTER (WHERE winner = 'black'), (array_agg(number ORDER BY ended_at DESC))[:3]
FROM games, explored_in(games) GROUP BY 1, 2, 3, 4;

-- The channel that a board was opened in, although it may be shown in a direct chat.
ALTER TABLE analyses ADD place_id bigint REFERENCES places;

-- Only its writer sees it.
CREATE TABLE notes (
    player_id bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    game_number bigint NOT NULL REFERENCES games,
    text text NOT NULL,
    PRIMARY KEY (player_id, game_number)
);

-- The kind of puzzle that a player has asked to be given.
CREATE TABLE puzzle_training (
    player_id bigint PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    focus text NOT NULL
);

-- A failed puzzle is mended by solving it again with no slip.
ALTER TABLE puzzle_tries ADD is_mended boolean NOT NULL DEFAULT false, ADD has_slipped boolean NOT NULL DEFAULT false;

-- Its channel's `quiet_until`, so that the next result to post is found without reading all that wait.
ALTER TABLE unposted_results ADD due_at timestamptz NOT NULL DEFAULT app_now();
CREATE INDEX ON unposted_results (due_at);
