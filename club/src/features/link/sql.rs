//! Links between channels, and between one person's accounts.

use sqlx::{query, query_as, query_scalar};

use crate::core::store::{Result, Store, Tx};
use crate::core::{PlaceId, Platform, PlayerId, Time};

pub struct Code {
    pub platform: Platform,
    pub player: PlayerId,
    /// With none, the code links the player's account.
    pub channel: Option<PlaceId>,
    pub expires_at: Time,
}

/// Stores a code in place of the player's last of its kind, and returns its 12 hex digits.
pub async fn add_code(tx: &mut Tx, code: &Code) -> Result<String> {
    let query = query_scalar!(
        "WITH replaced AS (DELETE FROM link_codes WHERE player_id = $2 AND place_id IS NOT DISTINCT FROM $3)
         INSERT INTO link_codes (code, platform, player_id, place_id, expires_at)
         VALUES (upper(right(gen_random_uuid()::text, 12)), $1, $2, $3, $4) RETURNING code",
        code.platform.id(), code.player.0, code.channel as _, code.expires_at,
    );
    query.fetch_one(tx.db()).await
}

pub async fn take_code(tx: &mut Tx, digits: &str) -> Result<Option<Code>> {
    let query = query_as!(
        Code,
        "DELETE FROM link_codes WHERE code = $1 RETURNING platform, player_id AS player, place_id AS channel, expires_at",
        digits,
    );
    query.fetch_optional(tx.db()).await
}

pub async fn prune(store: &Store, now: Time) -> Result<()> {
    query!("DELETE FROM link_codes WHERE expires_at < $1", now).execute(&store.pool).await.map(drop)
}

/// Links two channels, unless one is linked already. `guest` joins the club of `host`.
pub async fn link_channels(tx: &mut Tx, host: PlaceId, guest: PlaceId) -> Result<bool> {
    let lock = query_scalar!(
        "SELECT id FROM places WHERE id IN ($1, $2) AND linked_id IS NULL ORDER BY id FOR NO KEY UPDATE",
        host.0,
        guest.0,
    );
    if lock.fetch_all(tx.db()).await?.len() < 2 {
        return Ok(false);
    }
    let link = query!(
        "UPDATE places SET linked_id = CASE id WHEN $1 THEN $2 ELSE $1 END,
             own_club_id = CASE id WHEN $2 THEN club_id END, club_id = (SELECT club_id FROM places WHERE id = $1)
         WHERE id IN ($1, $2)",
        host.0, guest.0,
    );
    link.execute(tx.db()).await?;
    follow_club(tx, guest).await.map(|()| true)
}

pub async fn unlink_channels(tx: &mut Tx, one: PlaceId, other: PlaceId) -> Result<()> {
    let unlink = query!(
        "UPDATE places SET linked_id = NULL, club_id = coalesce(own_club_id, club_id), own_club_id = NULL WHERE id IN ($1, $2)",
        one.0,
        other.0,
    );
    unlink.execute(tx.db()).await?;
    let guests = query!(
        "DELETE FROM entrants USING tournaments WHERE number = tournament_number AND state = 'open'
         AND entrants.place_id IN ($1, $2) AND entrants.place_id <> tournaments.place_id",
        one.0,
        other.0,
    );
    guests.execute(tx.db()).await?;
    follow_club(tx, one).await?;
    follow_club(tx, other).await
}

/// Puts a channel's threads, open challenges and games in the club that it now belongs to.
async fn follow_club(tx: &mut Tx, channel: PlaceId) -> Result<()> {
    let query = query!(
        "WITH channel AS (SELECT club_id FROM places WHERE id = $1),
              threads AS (UPDATE places SET club_id = channel.club_id FROM channel WHERE parent_id = $1),
              here AS (SELECT id FROM places WHERE $1 IN (id, parent_id)),
              played AS (UPDATE games SET club_id = channel.club_id FROM channel WHERE games.club_id <> channel.club_id
                         AND white_place_id IN (TABLE here) AND black_place_id IN (TABLE here))
         UPDATE challenges SET club_id = channel.club_id FROM channel
         WHERE state = 'open' AND expires_at > app_now() AND channel_of(place_id) = $1",
        channel.0,
    );
    query.execute(tx.db()).await.map(drop)
}

/// Gives everything of `gone` to `kept`, and deletes `gone`.
pub async fn merge_players(tx: &mut Tx, kept: PlayerId, gone: PlayerId) -> Result<()> {
    tx.rename_in_waiting_posts(gone, kept).await?;
    let kept = kept.0;
    let gone = gone.0;
    for statement in [
            query!("UPDATE challenges SET state = 'cancelled'
         WHERE state = 'open' AND challenger_id IN ($1, $2) AND opponent_id IN ($1, $2)", kept, gone),
            query!("UPDATE challenges SET challenger_id = $1 WHERE challenger_id = $2", kept, gone),
            query!("UPDATE challenges SET opponent_id = $1 WHERE opponent_id = $2", kept, gone),
            query!("UPDATE games SET white_id = $1 WHERE white_id = $2", kept, gone),
            query!("UPDATE games SET black_id = $1 WHERE black_id = $2", kept, gone),
            query!("UPDATE entrants SET player_id = $1 WHERE player_id = $2", kept, gone),
            query!("UPDATE tournaments SET creator_id = $1 WHERE creator_id = $2", kept, gone),
            query!("UPDATE seasons SET founder_id = $1 WHERE founder_id = $2", kept, gone),
            query!("UPDATE daily_channels SET moderator_id = $1 WHERE moderator_id = $2", kept, gone),
            query!("UPDATE engine_jobs SET player_id = $1 WHERE player_id = $2", kept, gone),
            query!("UPDATE sign_ins SET player_id = $1 WHERE player_id = $2", kept, gone),
            query!("UPDATE imports SET player_id = $1 WHERE player_id = $2", kept, gone),
        query!("INSERT INTO notes AS own SELECT $1, game_number, text FROM notes WHERE player_id = $2
                ON CONFLICT (player_id, game_number) DO UPDATE SET text = own.text || chr(10) || excluded.text", kept, gone),
        query!("INSERT INTO puzzle_training SELECT $1, focus FROM puzzle_training WHERE player_id = $2 ON CONFLICT DO NOTHING", kept, gone),
        // Of two votes on one move, the later counts.
        query!("INSERT INTO votes AS own (game_number, ply, player_id, choice, proposal, sent_at)
                SELECT game_number, ply, $1, choice, proposal, sent_at FROM votes WHERE player_id = $2
                ON CONFLICT (game_number, ply, player_id) DO UPDATE
                SET choice = excluded.choice, proposal = excluded.proposal, sent_at = excluded.sent_at
                WHERE excluded.choice IS NOT NULL AND (own.choice IS NULL OR own.sent_at < excluded.sent_at)", kept, gone),
        query!("UPDATE invitations SET player_id = $1 WHERE player_id = $2", kept, gone),
        query!("UPDATE searches SET player_id = $1 WHERE player_id = $2
                    AND variant NOT IN (SELECT variant FROM searches WHERE player_id = $1)", kept, gone),
            query!("UPDATE events SET player_id = $1 WHERE player_id = $2", kept, gone),
            query!("INSERT INTO bars (club_id, player_id)
         SELECT club_id, $1 FROM bars WHERE player_id = $2 ON CONFLICT DO NOTHING", kept, gone),
            query!("INSERT INTO blocks (player_id, blocked_id)
         SELECT $1::bigint, blocked_id FROM blocks WHERE player_id = $2 AND blocked_id <> $1
         UNION SELECT player_id, $1 FROM blocks WHERE blocked_id = $2 AND player_id <> $1 ON CONFLICT DO NOTHING", kept, gone),
            query!("INSERT INTO lessons_done (player_id, lesson)
         SELECT $1, lesson FROM lessons_done WHERE player_id = $2 ON CONFLICT DO NOTHING", kept, gone),
            query!("INSERT INTO daily_solvers (daily_id, player_id, solved_order, streak)
                SELECT daily_id, $1, solved_order, streak FROM daily_solvers WHERE player_id = $2 ON CONFLICT DO NOTHING", kept, gone),
            query!("INSERT INTO puzzle_tries AS own (player_id, puzzle, outcome, was_shown, seen_at, is_mended)
         SELECT $1, puzzle, outcome, was_shown, seen_at, is_mended FROM puzzle_tries WHERE player_id = $2
         ON CONFLICT (player_id, puzzle) DO UPDATE
         SET outcome = coalesce(own.outcome, excluded.outcome), was_shown = own.was_shown OR excluded.was_shown", kept, gone),
            // Of two puzzle ratings, the surer stays.
            query!("INSERT INTO solvers AS own (player_id, rating, deviation, volatility, solved, streak, best_streak)
         SELECT $1, rating, deviation, volatility, solved, streak, best_streak FROM solvers WHERE player_id = $2
         ON CONFLICT (player_id) DO UPDATE
         SET rating = CASE WHEN excluded.deviation < own.deviation THEN excluded.rating ELSE own.rating END,
             deviation = least(own.deviation, excluded.deviation), streak = greatest(own.streak, excluded.streak),
             best_streak = greatest(own.best_streak, excluded.best_streak),
             solved = (SELECT count(*) FROM puzzle_tries WHERE player_id = $1 AND outcome = 'solved')", kept, gone),
            query!("UPDATE players SET desk = coalesce(desk, (SELECT desk FROM players WHERE id = $2)) WHERE id = $1", kept, gone),
            query!("UPDATE analyses SET player_id = $1 WHERE player_id = $2", kept, gone),
            query!("UPDATE analysis_trees SET player_id = $1 WHERE player_id = $2", kept, gone),
            query!("UPDATE accounts SET player_id = $1 WHERE player_id = $2", kept, gone),
            query!("DELETE FROM players WHERE id = $2 AND id <> $1", kept, gone),
] {
        statement.execute(tx.db()).await?;
    }
    Ok(())
}

/// Makes a new player, with no games, of the player's account on one platform.
pub async fn split_account(tx: &mut Tx, player: PlayerId, platform: Platform) -> Result<()> {
    let query = query!(
        "WITH fresh AS (INSERT INTO players (name, settings, vacation)
                        SELECT name, settings, vacation FROM players WHERE id = $1 RETURNING id),
              barred AS (INSERT INTO bars (club_id, player_id) SELECT club_id, id FROM bars, fresh WHERE player_id = $1),
              blocking AS (INSERT INTO blocks (player_id, blocked_id) SELECT id, blocked_id FROM blocks, fresh WHERE player_id = $1),
              blocked AS (INSERT INTO blocks (player_id, blocked_id) SELECT player_id, id FROM blocks, fresh WHERE blocked_id = $1),
         searching AS (UPDATE searches SET player_id = fresh.id FROM fresh, places
                       WHERE player_id = $1 AND places.id = place_id AND platform = $2),
         inviting AS (UPDATE invitations SET player_id = fresh.id FROM fresh, places
                      WHERE player_id = $1 AND places.id = place_id AND platform = $2)
         UPDATE accounts SET player_id = fresh.id FROM fresh WHERE player_id = $1 AND platform = $2",
        player.0, platform.id(),
    );
    query.execute(tx.db()).await.map(drop)
}
