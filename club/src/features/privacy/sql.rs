//! Everything about one player: reading it out, and removing it.

use sqlx::{query, query_scalar};

use crate::core::PlayerId;
use crate::core::store::{Result, Tx};

/// With more, Discord would refuse the download.
const MAX_IMPORT_BYTES: i64 = 5_000_000;
const MAX_ANALYSED_MOVES: i64 = 40_000;

/// The only one of that name among the player's opponents from other clubs, and those whom they block.
pub async fn stranger_named(tx: &mut Tx, player: PlayerId, name: &str) -> Result<Option<PlayerId>> {
    let query = query_scalar!(
        "SELECT id FROM players WHERE lower(name) = lower($2) AND id <> $1 AND id = ANY(ARRAY(
             SELECT white_id + black_id - $1 FROM games WHERE (white_id = $1 OR black_id = $1) AND origin IS NOT NULL
             UNION SELECT blocked_id FROM blocks WHERE player_id = $1))",
        player.0,
        name,
    );
    let found = query.fetch_all(tx.db()).await?;
    Ok(found.first().copied().filter(|_| found.len() == 1))
}

/// As JSON. An opponent's conditional moves are not the player's data.
pub async fn data_of(tx: &mut Tx, player: PlayerId) -> Result<String> {
    let query = query_scalar!(
        r#"WITH own AS (SELECT games::text, sum(octet_length(games::text)) OVER (ORDER BY id DESC) <= $2 AS fits
                      FROM imports WHERE player_id = $1),
         trees AS (SELECT to_jsonb(t) - 'player_id' AS tree, sum(cardinality(moves)) OVER (ORDER BY id DESC) <= $3 AS fits
                   FROM analysis_trees t WHERE player_id = $1)
         SELECT jsonb_pretty(jsonb_build_object(
             'name', name, 'settings', settings, 'vacation', vacation, 'open_board', desk,
             'accounts', ARRAY(SELECT to_jsonb(a) - 'player_id' FROM accounts a WHERE player_id = $1),
             'ratings', ARRAY(SELECT to_jsonb(r) - 'player_id' FROM ratings r WHERE player_id = $1),
             'lessons_done', ARRAY(SELECT lesson FROM lessons_done WHERE player_id = $1),
             'puzzle_rating', ARRAY(SELECT to_jsonb(s) - 'player_id' FROM solvers s WHERE player_id = $1),
             'puzzles', ARRAY(SELECT to_jsonb(t) - 'player_id' FROM puzzle_tries t WHERE player_id = $1),
             'daily_puzzles_solved', ARRAY(SELECT puzzle FROM daily_solvers JOIN daily_puzzles d ON d.id = daily_id
                                             WHERE player_id = $1 ORDER BY d.id),
               'daily_puzzle_streaks', ARRAY(SELECT streak FROM daily_solvers WHERE player_id = $1 ORDER BY daily_id),
             'blocked', ARRAY(SELECT p.name FROM blocks JOIN players p ON p.id = blocked_id WHERE player_id = $1),
             'barred_from_clubs', ARRAY(SELECT club_id FROM bars WHERE player_id = $1),
             'tournaments', ARRAY(SELECT to_jsonb(e) - 'player_id' - 'is_news' FROM entrants e WHERE player_id = $1),
             'tournaments_created', ARRAY(SELECT to_jsonb(t) - 'creator_id' FROM tournaments t WHERE creator_id = $1),
             'seasons', ARRAY(SELECT to_jsonb(s) - 'founder_id' FROM seasons s WHERE founder_id = $1),
             'daily_puzzles_turned_on', ARRAY(SELECT to_jsonb(d) - 'moderator_id' FROM daily_channels d WHERE moderator_id = $1),
             'web_sign_ins', ARRAY(SELECT to_jsonb(s) - 'player_id' - 'hash' FROM sign_ins s WHERE player_id = $1),
             'link_codes', ARRAY(SELECT to_jsonb(c) - 'player_id' - 'code' FROM link_codes c WHERE player_id = $1),
             'notes', ARRAY(SELECT to_jsonb(n) - 'player_id' FROM notes n WHERE player_id = $1),
             'puzzle_training', ARRAY(SELECT focus FROM puzzle_training WHERE player_id = $1),
             'votes', ARRAY(SELECT to_jsonb(v) - 'player_id' - 'proposal' FROM votes v WHERE player_id = $1),
               'searches', ARRAY(SELECT to_jsonb(s) - 'player_id' FROM searches s WHERE player_id = $1),
               'invitations', ARRAY(SELECT to_jsonb(i) - 'player_id' - 'code' FROM invitations i WHERE player_id = $1),
               'waiting_for_the_computer', ARRAY(SELECT jsonb_build_object('game', game_number)
                                               FROM engine_jobs WHERE player_id = $1),
             'challenges', ARRAY(SELECT to_jsonb(c) FROM challenges c WHERE $1 IN (challenger_id, opponent_id)),
             'analyses', ARRAY(SELECT to_jsonb(a) - 'player_id' FROM analyses a WHERE player_id = $1
                               ORDER BY id DESC LIMIT 500),
             'analysis_trees', ARRAY(SELECT tree FROM trees WHERE fits),
             'older_analysis_trees_left_out', (SELECT count(*) FROM trees WHERE NOT fits),
             'imports', ARRAY(SELECT games FROM own WHERE fits),
             'older_imports_left_out', (SELECT count(*) FROM own WHERE NOT fits),
             'games', ARRAY(
                 SELECT jsonb_build_object(
                     'number', number, 'variant', variant, 'start', start_fen, 'rated', rated,
                     'white', (SELECT name FROM players WHERE id = white_id),
                     'black', (SELECT name FROM players WHERE id = black_id),
                     'moves', (SELECT string_agg(text, ' ' ORDER BY ply) FROM moves WHERE game_number = number),
                     'conditional_moves', conditional_lines -> (white_id <> $1)::int,
                     'rating_before', ratings_before[1 + (white_id <> $1)::int],
                     'rating_after', ratings_after[1 + (white_id <> $1)::int],
                     'started_at', started_at, 'ended_at', ended_at, 'ending', ending, 'winner', winner)
                 FROM games WHERE white_id = $1 OR black_id = $1 ORDER BY number))) AS "data!"
         FROM players WHERE id = $1"#,
        player.0,
        MAX_IMPORT_BYTES,
        MAX_ANALYSED_MOVES,
    );
    query.fetch_one(tx.db()).await
}

/// With the copies of their time zone in seasons and in posts that have not gone out. A season
/// with no known founder may have it from anyone who lives there, or from its events' creator.
pub async fn forget_settings(tx: &mut Tx, player: PlayerId) -> Result<()> {
    let query = query!(
        r#"WITH own AS (SELECT settings ->> 'time_zone' AS zone FROM players WHERE id = $1),
              founded AS (
                  UPDATE seasons SET time_zone = 'UTC', founder_id = NULL
                  WHERE founder_id = $1 OR founder_id IS NULL AND (
                      time_zone = (TABLE own) OR number IN (SELECT season FROM tournaments WHERE creator_id = $1))),
              daily AS (UPDATE daily_channels SET moderator_id = NULL WHERE moderator_id = $1),
              unsent AS (
                  UPDATE outbox SET message = message || '{"time_zone": null}'
                  WHERE (state = 'pending' OR state = 'set_aside') AND game_number IN (SELECT number FROM games WHERE $1 IN (white_id, black_id)))
         UPDATE players SET settings = '{}' WHERE id = $1"#,
        player.0,
    );
    query.execute(tx.db()).await.map(drop)
}

/// Leaves only a nameless player in the opponents' records. A barred or blocked account is
/// kept under a new, blank player, so that being forgotten lifts neither.
pub async fn forget(tx: &mut Tx, PlayerId(player): PlayerId, anonymous: &str) -> Result<()> {
    for statement in [
        query!("UPDATE players SET name = $2, vacation = '{}', desk = NULL WHERE id = $1", player, anonymous),
            query!("UPDATE challenges SET state = 'cancelled' WHERE state = 'open' AND $1 IN (challenger_id, opponent_id)", player),
            query!("DELETE FROM analyses WHERE player_id = $1", player),
            query!("DELETE FROM analysis_trees WHERE player_id = $1", player),
            query!("DELETE FROM lessons_done WHERE player_id = $1", player),
            query!("DELETE FROM solvers WHERE player_id = $1", player),
            query!("DELETE FROM puzzle_tries WHERE player_id = $1", player),
            query!("DELETE FROM imports WHERE player_id = $1", player),
            query!("DELETE FROM link_codes WHERE player_id = $1", player),
        query!("DELETE FROM notes WHERE player_id = $1", player),
        query!("DELETE FROM puzzle_training WHERE player_id = $1", player),
        query!("DELETE FROM votes WHERE player_id = $1", player),
        query!("DELETE FROM searches WHERE player_id = $1", player),
        query!("DELETE FROM invitations WHERE player_id = $1", player),
            query!("DELETE FROM engine_jobs WHERE player_id = $1", player),
            query!("DELETE FROM blocks WHERE player_id = $1", player),
            query!("DELETE FROM outbox WHERE answered_player = $1", player),
            query!(r#"UPDATE events SET player_id = NULL, reply = '{"message": {"text": [], "choices": []}, "reach": "receipt"}'
           WHERE player_id = $1"#, player),
            query!("WITH blank AS (INSERT INTO players (name) SELECT '' WHERE EXISTS (SELECT FROM bars WHERE player_id = $1)
                        OR EXISTS (SELECT FROM blocks WHERE blocked_id = $1) RETURNING id),
              barred AS (UPDATE bars SET player_id = blank.id FROM blank WHERE player_id = $1),
              blocked AS (UPDATE blocks SET blocked_id = blank.id FROM blank WHERE blocked_id = $1)
         UPDATE accounts SET player_id = blank.id FROM blank WHERE player_id = $1", player),
            query!("DELETE FROM accounts WHERE player_id = $1", player),
] {
        statement.execute(tx.db()).await?;
    }
    Ok(())
}
