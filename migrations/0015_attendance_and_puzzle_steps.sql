-- Set, with `withdrawn`, on a player who did not turn up for a match. They may come back.
ALTER TABLE entrants ADD is_absent boolean NOT NULL DEFAULT false;

-- Set once a finished match has been checked for such a player.
ALTER TABLE fixtures ADD is_attendance_taken boolean NOT NULL DEFAULT false;
UPDATE fixtures SET is_attendance_taken = true
FROM tournaments WHERE number = tournament_number AND round < posted_rounds;

-- Set on events that ended while every game of a round robin counted, so that they keep their standings.
ALTER TABLE tournaments ADD counts_early_leavers boolean NOT NULL DEFAULT false;
UPDATE tournaments SET counts_early_leavers = true WHERE state IN ('finished', 'cancelled');

-- Late entrants who left a running event before being paired go, and the seeds close up.
DELETE FROM entrants e USING tournaments
WHERE number = e.tournament_number AND state = 'running' AND withdrawn AND NOT EXISTS (
    SELECT FROM fixtures f WHERE f.tournament_number = number AND seed IN (first_seed, second_seed));
CREATE FUNCTION closed_up(tournament bigint, old_seed integer) RETURNS integer LANGUAGE sql STABLE STRICT
    AS 'SELECT count(*)::integer FROM entrants WHERE tournament_number = tournament AND seed < old_seed';
-- The first seed is part of the key, so it goes by way of a negative number.
UPDATE fixtures SET first_seed = -1 - closed_up(number, first_seed), second_seed = closed_up(number, second_seed)
FROM tournaments WHERE number = tournament_number AND state = 'running';
UPDATE fixtures SET first_seed = -1 - first_seed WHERE first_seed < 0;
UPDATE entrants SET seed = closed_up(number, seed)
FROM tournaments WHERE number = tournament_number AND state = 'running';
DROP FUNCTION closed_up;

-- The right moves made so far. It is 0 again once the puzzle is solved.
ALTER TABLE puzzle_tries ADD step integer NOT NULL DEFAULT 0;
UPDATE puzzle_tries SET step = (exercise ->> 1)::integer
FROM (SELECT id, desk #> '{board,exercise}' AS exercise FROM players WHERE desk ->> 'is_set_aside' = 'false') open
WHERE open.id = player_id AND puzzle = coalesce(
    (exercise #>> '{0,puzzle}')::integer,
    (SELECT d.puzzle FROM daily_puzzles d WHERE d.id = (exercise #>> '{0,daily}')::bigint));

-- Whose time zone a season has, if that is known.
ALTER TABLE seasons ADD founder_id bigint REFERENCES players ON DELETE SET NULL;
UPDATE seasons SET founder_id = players.id
FROM tournaments JOIN players ON players.id = creator_id
WHERE season = seasons.number AND settings ->> 'time_zone' = time_zone;

-- The time zones that forgotten players have left behind.
CREATE VIEW forgotten AS
SELECT id FROM players WHERE name = 'Anonymous' AND id NOT IN (SELECT player_id FROM accounts);
UPDATE seasons SET time_zone = 'UTC'
WHERE founder_id IS NULL AND number IN (SELECT season FROM tournaments WHERE creator_id IN (TABLE forgotten));
UPDATE events SET player_id = NULL, reply = '{"message": {"text": [], "choices": []}, "reach": "receipt"}'
WHERE player_id IN (TABLE forgotten);
UPDATE outbox SET message = message || '{"time_zone": null}'
WHERE message ->> 'time_zone' IS NOT NULL AND (
    (message #>> '{answers,0}')::bigint IN (TABLE forgotten)
    OR game_number IN (SELECT number FROM games WHERE white_id IN (TABLE forgotten) OR black_id IN (TABLE forgotten)));
DROP VIEW forgotten;
