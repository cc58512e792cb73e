//! What the bot remembers of Matrix rooms, and rooms that are replaced by others.

pub mod commands;
mod sql;

pub use self::sql::*;
use crate::core::Platform;
use crate::core::store::{Result, Store};
use crate::game::{self, Game};
use crate::play;
use crate::play::places::{fold, reseat};

/// Moves a room's club and games to its successor, where each running game gets a new thread.
/// A room that already has a place is left alone, so that no room can take over another.
pub async fn follow_upgrade(store: &Store, platform: Platform, old: &str, new: &str) -> Result<()> {
    let mut tx = store.begin().await?;
    if tx.find_place(platform, new).await?.is_some() {
        return Ok(());
    }
    let channel = tx.find_place(platform, old).await?.map(|place| place.id);
    sql::rename(&mut tx, channel, old, new).await?;
    let Some(channel) = channel else { return tx.commit().await };
    for thread in tx.open_threads(channel).await? {
        let games = game::lock_seated_at(&mut tx, thread).await?;
        let mut heir = channel;
        for mut game in games.into_iter().filter(Game::is_running) {
            heir = tx.add_thread(channel, Some(game.number)).await?;
            tx.post_opening(channel, &play::wording::goes_on(&game), Some(heir)).await?;
            reseat(&mut tx, &mut game, thread, heir).await?;
            tx.forward_posts(thread, heir, Some(game.number)).await?;
        }
        fold(&mut tx, thread, heir).await?;
    }
    tx.commit().await
}
