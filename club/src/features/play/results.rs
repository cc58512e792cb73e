//! Telling a channel how the games in its threads end. A result goes out at once, and those that
//! follow within minutes share a post.

use std::time::Duration;

use chaughts_rules::Color;
use sqlx::{query, query_scalar};

use super::wording::results::{Report, post};
use crate::core::store::{self, Result, Store, Tx, wait_of};
use crate::core::{GameId, PlaceId, Platform, PlayerId};
use crate::game::{self, Game, fetch_games};
use crate::{membership, rating};

const QUIET: Duration = Duration::from_mins(5);

/// Starts the week of a new game's channels, unless one is under way.
pub(super) async fn open_week(tx: &mut Tx, game: GameId) -> Result<()> {
    let query = query!(
        "INSERT INTO channel_news (place_id, digest_at)
         SELECT channel, app_now() + interval '168 hours' FROM channels_of($1) channel
         WHERE NOT EXISTS (SELECT FROM channel_news WHERE place_id = channel AND digest_at IS NOT NULL) ORDER BY 1
         ON CONFLICT (place_id) DO UPDATE SET digest_at = coalesce(channel_news.digest_at, excluded.digest_at)",
        game.0,
    );
    query.execute(tx.db()).await.map(drop)
}

/// For a game between people that has just been decided.
pub(super) async fn report(tx: &mut Tx, game: &Game) -> Result<()> {
    // A channel may have been linked since it began.
    open_week(tx, game.number).await?;
    let channels = query_scalar!(
        r#"SELECT channel AS "channel!: PlaceId" FROM channels_of($1) channel ORDER BY 1"#,
        game.number.0
    );
    for channel in channels.fetch_all(tx.db()).await? {
        // A game with no thread has just posted its last board there.
        let is_shown = game.seats.0.iter().any(|seat| seat.place == channel);
        if !is_shown && membership::settings_of(tx, channel).await?.posts_results {
            let adding = query!(
                "INSERT INTO unposted_results (place_id, game_number, due_at)
                 SELECT $1, $2, quiet_until FROM channel_news WHERE place_id = $1 ON CONFLICT DO NOTHING",
                channel.0,
                game.number.0
            );
            adding.execute(tx.db()).await?;
            post_if_due(tx, channel).await?;
        }
    }
    Ok(())
}

/// A time that is over an hour off was set by a wrong clock. Whoever holds the channel's row is posting
/// already, and no move waits for that.
async fn post_if_due(tx: &mut Tx, channel: PlaceId) -> Result<()> {
    let turn = query!(
        "UPDATE channel_news SET quiet_until = app_now() + $2 WHERE place_id = (
             SELECT place_id FROM channel_news WHERE place_id = $1
                 AND (quiet_until <= app_now() OR quiet_until > app_now() + interval '1 hour')
                 AND EXISTS (SELECT FROM unposted_results WHERE place_id = $1)
             FOR NO KEY UPDATE SKIP LOCKED)",
        channel.0,
        QUIET as _,
    );
    if turn.execute(tx.db()).await?.rows_affected() == 0 {
        return Ok(());
    }
    let taking = query_scalar!(
        "DELETE FROM unposted_results WHERE place_id = $1 RETURNING game_number",
        channel.0
    );
    let numbers = taking.fetch_all(tx.db()).await?;
    // A moderator may have annulled one meanwhile.
    let games = fetch_games!(
        tx,
        "WHERE number = ANY($1) AND ending <> 'annulled' ORDER BY ended_at, number",
        &numbers
    )?;
    let Some(last) = games.last() else { return Ok(()) };
    let last_move = game::last_move(tx, last).await?;
    let mut reports = Vec::new();
    for game in games {
        reports.push(report_of(tx, game, channel).await?);
    }
    if membership::settings_of(tx, channel).await?.posts_results && !tx.place(channel).await?.closed
    {
        tx.post(channel, &post(&reports, last_move.as_ref())).await?;
    }
    Ok(())
}

/// A finished game, with no more than this channel's readers may know of it.
pub async fn report_of(tx: &mut Tx, game: Game, channel: PlaceId) -> Result<Report> {
    let mut ratings = Vec::new();
    for color in Color::ALL {
        if is_member(tx, &game, color, channel).await? {
            let change = rating::change_in(tx, game.number, color).await?;
            ratings.extend(change.map(|(before, after)| (game.player(color), before, after)));
        }
    }
    let winner = winner_in(tx, &game, channel).await?;
    Ok(Report { game, ratings, winner })
}

/// The winner, unless they are a stranger to this channel's club.
pub async fn winner_in(tx: &mut Tx, game: &Game, channel: PlaceId) -> Result<Option<PlayerId>> {
    match game.result.and_then(|result| result.winner).filter(|_| game.kind.level().is_none()) {
        Some(color) if is_member(tx, game, color, channel).await? => Ok(Some(game.player(color))),
        _ => Ok(None),
    }
}

async fn is_member(tx: &mut Tx, game: &Game, color: Color, channel: PlaceId) -> Result<bool> {
    if !game.kind.is_between_clubs() {
        return Ok(true);
    }
    Ok(tx.place(game.seats[color].place).await?.club == tx.place(channel).await?.club)
}

pub async fn due_in(store: &Store, platform: Platform) -> store::Result<Option<Duration>> {
    let query = query_scalar!(
        "SELECT min(seconds) FROM (
             (SELECT date_part('epoch', due_at - app_now()) AS seconds FROM unposted_results
              WHERE due_at < app_now() + $2 AND (SELECT platform FROM places WHERE id = place_id) = $1
              ORDER BY due_at LIMIT 1)
             UNION ALL
             (SELECT 0 FROM unposted_results
              WHERE due_at > app_now() + interval '1 hour' AND (SELECT platform FROM places WHERE id = place_id) = $1
              ORDER BY due_at LIMIT 1)) due",
        platform.id(),
        store::SWEEP as _,
    );
    query.fetch_one(&store.pool).await.map(wait_of)
}

pub async fn post_waiting(store: &Store, platform: Platform) -> store::Result<()> {
    let query = query_scalar!(
        r#"SELECT DISTINCT place_id AS "channel: PlaceId" FROM unposted_results
           WHERE due_at NOT BETWEEN app_now() AND app_now() + interval '1 hour'
               AND (SELECT platform FROM places WHERE id = place_id) = $1"#,
        platform.id(),
    );
    for channel in query.fetch_all(&store.pool).await? {
        let mut tx = store.begin().await?;
        post_if_due(&mut tx, channel).await?;
        tx.commit().await?;
    }
    Ok(())
}
