//! Following a clock that has gone back.
//!
//! A clock that jumps ahead looks like an outage, which is added to the deadlines. When it goes
//! back, every game keeps the time that it had left, so only that addition is taken away.

use chrono::TimeDelta;

use super::{OUTAGE, follow_vacation, sql};
use crate::core::Time;
use crate::core::store::{Result, Store, Tx};
use crate::game;
use crate::upkeep::checkup::latest_time;

/// A move is dated by the platform's clock, which has not gone back with ours. Dating it earlier
/// would let in moves that were sent before it, so that is done only where the date is far ahead.
const SMALL_STEP: TimeDelta = TimeDelta::hours(1);

/// The latest time that the clock has shown, if it has gone back from there.
pub(super) async fn gone_back_from(tx: &mut Tx) -> Result<Option<Time>> {
    let latest = latest_time(tx.db()).await?;
    // Read second, so that a jump ahead between the two is not taken for one back.
    tx.now = sql::now(tx).await?;
    Ok(latest.filter(|&latest| latest - tx.now > OUTAGE))
}

pub(super) async fn follow_clock_back(store: &Store) -> Result<()> {
    let mut tx = store.begin().await?;
    let sightings = sql::lock_sightings(&mut tx).await?;
    // Another process may have been first.
    let Some(latest) = gone_back_from(&mut tx).await? else { return Ok(()) };
    let now = tx.now;
    for id in sql::players_away_after(&mut tx, now).await? {
        let mut player = tx.lock_player(id).await?;
        player.vacation.put_back(latest - now, now);
        tx.save_player(&player).await?;
    }
    let games = sql::lock_running_games(&mut tx).await?;
    tracing::warn!(
        from = %latest,
        to = %now,
        games = games.len(),
        "the database's clock has gone back, so the games' clocks are set by it again"
    );
    for mut game in games {
        let seat = game.seats[game.turn()];
        let platform = tx.place(seat.place).await?.platform;
        let seen_at = sightings.get(&platform).copied().unwrap_or(now);
        if game.changed_at - now > SMALL_STEP {
            game.changed_at = now;
        }
        game.clock.put_back(seen_at, now);
        let back_at = tx.player(seat.player).await?.vacation.back_at(now);
        game.clock.pause_until(back_at, now);
        game::save(&mut tx, &game).await?;
    }
    for (platform, seen_at) in sightings {
        let step = (now - seen_at).min(TimeDelta::zero());
        sql::shift_waits(&mut tx, platform, now, step).await?;
    }
    sql::rewind(&mut tx, now).await?;
    tx.commit().await
}

/// If it was the step back that was wrong, the clock's return must not end anyone's vacation.
pub(super) async fn restore_vacations(tx: &mut Tx, leap: TimeDelta) -> Result<()> {
    for id in sql::players_put_back(tx).await? {
        let mut player = tx.lock_player(id).await?;
        let games = game::lock_running_of(tx, id).await?;
        player.vacation.put_forward(leap);
        tx.save_player(&player).await?;
        follow_vacation(tx, &player, games, tx.now).await?;
    }
    Ok(())
}
