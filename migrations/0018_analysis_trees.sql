-- All the lines that a player has tried from a position, or in a game from its start. Each move
-- follows the one whose index is its parent, or with 0 the start. Main lines come first.
CREATE TABLE analysis_trees (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player_id bigint NOT NULL REFERENCES players,
    game_number bigint REFERENCES games,
    variant text NOT NULL,
    start_fen text NOT NULL,
    parents integer[] NOT NULL,
    moves text[] NOT NULL,
    changed_at timestamptz NOT NULL DEFAULT app_now()
);
CREATE INDEX ON analysis_trees (player_id);
CREATE INDEX ON analysis_trees (changed_at);

-- A board whose position has been taken back from its game becomes a tree of its own.
WITH boards AS (
    SELECT board.id, player_id, board.variant, board.created_at,
           CASE WHEN found.ply IS NULL THEN 0 ELSE games.number END AS game,
           CASE WHEN found.ply IS NULL THEN board.start_fen ELSE games.start_fen END AS start_fen,
           ARRAY(SELECT text FROM moves WHERE game_number = games.number AND moves.ply <= found.ply
                 ORDER BY moves.ply) || board.moves AS line
    FROM analyses board
    LEFT JOIN games ON games.number = coalesce(board.game_number, (home #>> '{replay,0,game}')::bigint),
    LATERAL (SELECT CASE WHEN games.start_fen = board.start_fen THEN 0 ELSE min(ply) END AS ply
             FROM moves WHERE game_number = games.number AND fen = board.start_fen) found
    WHERE cardinality(board.moves) > 0),
nodes AS (
    SELECT player_id, game, variant, start_fen, line[:depth] AS line, depth, max(created_at) AS changed_at,
           row_number() OVER (PARTITION BY player_id, game, variant, start_fen ORDER BY depth, min(id)) AS number
    FROM boards, generate_series(1, cardinality(line)) depth GROUP BY 1, 2, 3, 4, 5, 6)
INSERT INTO analysis_trees (player_id, game_number, variant, start_fen, parents, moves, changed_at)
SELECT node.player_id, nullif(node.game, 0), node.variant, node.start_fen,
       array_agg(coalesce(parent.number, 0) ORDER BY node.number),
       array_agg(node.line[node.depth] ORDER BY node.number), max(node.changed_at)
FROM nodes node LEFT JOIN nodes parent
    ON (parent.player_id, parent.game, parent.variant, parent.start_fen, parent.line)
     = (node.player_id, node.game, node.variant, node.start_fen, node.line[:node.depth - 1])
GROUP BY node.player_id, node.game, node.variant, node.start_fen;

-- The server's or room's, as it was when someone last signed in to the web board from it.
ALTER TABLE clubs ADD name text;

CREATE INDEX ON games (club_id) WHERE ended_at IS NULL;

-- Whether a club's members can look this player up.
CREATE FUNCTION is_known_in(club bigint, player bigint) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM games WHERE (white_id = player OR black_id = player) AND club_id = club)
        OR EXISTS (SELECT FROM challenges WHERE challenger_id = player AND club_id = club)
        OR EXISTS (SELECT FROM entrants JOIN places ON places.id = place_id WHERE player_id = player AND club_id = club)
        OR EXISTS (SELECT FROM bars WHERE player_id = player AND club_id = club)
$$;
