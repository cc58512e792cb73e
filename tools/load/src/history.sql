-- Fills a club with copies of game 1, which the bot has played to its end. :games says how many.
-- One in 20 is still running, and each player has about 100. The two players of game 1, whose
-- commands are timed, have one game in 50 each besides.
INSERT INTO players (name) SELECT 'member ' || n FROM generate_series(1, :games / 50) n;
INSERT INTO accounts SELECT 'discord', id, id FROM players WHERE name LIKE 'member %';

CREATE TEMPORARY TABLE copies AS
SELECT nextval('game_numbers') AS copy, n % 20 = 1 AS is_running, now() - (:games - n) * interval '5 minutes' AS at,
       CASE WHEN n % 50 = 0 THEN white_id ELSE first + n % (:games / 50) END AS white,
       CASE WHEN n % 50 = 10 THEN black_id ELSE first + (n + 1 + n / 1000 % 97) % (:games / 50) END AS black
FROM games, generate_series(1, :games) n, (SELECT min(id) AS first FROM players WHERE name LIKE 'member %') members;

INSERT INTO places (platform, kind, external_id, club_id, parent_id, game_number)
SELECT platform, kind, copy, club_id, parent_id, copy FROM copies, places WHERE game_number = 1;

INSERT INTO challenges (number, club_id, place_id, challenger_id, opponent_id, variant, start_fen, expires_at, state)
SELECT copy, club_id, place_id, white, black, variant, start_fen, at, state FROM copies, challenges;

INSERT INTO games (number, club_id, variant, start_fen, fen, ply, revision, changed_at, white_id, black_id,
                   white_place_id, black_place_id, offers, conditional_lines, days_per_move, running_since, deadline,
                   noticed_at, next_notice_at, started_at, rated, ended_at, ending, winner)
SELECT copy, games.club_id, variant, start_fen, fen, ply, revision, at, white, black,
       id, id, offers, conditional_lines, days_per_move, running_since, deadline,
       noticed_at, next_notice_at, at, true, CASE WHEN NOT is_running THEN at END,
       CASE WHEN NOT is_running THEN ending END, CASE WHEN NOT is_running THEN winner END
FROM games, copies JOIN places ON game_number = copy;

INSERT INTO moves SELECT copy, ply, text, fen, at FROM copies, moves ORDER BY copy, ply;
-- They all have the same moves and result, so one game stands for them.
SELECT explore(games, :games * 19 / 20) FROM games WHERE number = 1;

INSERT INTO ratings
SELECT clubs.id, variant, players.id, 1200 + 600 * random(), 80, 0.06, array_fill(1500::real, ARRAY[17])
FROM clubs, players, unnest(ARRAY['chaughts', 'vs-checkers', 'vs-checkers-24', 'vs-checkers-16', 'vs-orthogonal',
                                  'diagonal-vs-orthogonal']) variant
WHERE level IS NULL;

-- What pruning has not yet taken.
INSERT INTO events (platform, external_id, player_id, sent_at, reply)
SELECT 'discord', copy || '-' || n, white, at, (SELECT reply FROM events LIMIT 1) FROM copies, generate_series(1, 2) n;
INSERT INTO outbox (place_id, game_number, message, state)
SELECT id, copy, 'null', 'sent' FROM copies JOIN places ON game_number = copy, generate_series(1, 5);
