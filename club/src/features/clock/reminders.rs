//! One reminder speaks for all of a player's games in a club.

use chrono::TimeDelta;

use crate::core::store::{Result, Tx};
use crate::core::{GameId, Time};
use crate::game::{self, Game};

/// A game whose own reminder is due within this time makes do with the one that names it now.
const HORIZON: TimeDelta = TimeDelta::hours(24);
const MOST_LISTED: usize = 12;

/// The other games in which it is the same player's move.
pub struct OtherGames {
    /// The most urgent first.
    pub listed: Vec<Game>,
    /// Those of them whose opponent the channel's readers may not know.
    pub unnamed: Vec<GameId>,
    /// Those that the post has no room for, which keep their own reminders.
    pub unlisted: usize,
    pub now: Time,
}

/// Counts them as reminded of, along with `game`.
pub(super) async fn take_others(tx: &mut Tx, game: &Game) -> Result<OtherGames> {
    let seat = game.seats[game.turn()];
    let here = tx.place(seat.place).await?;
    let mut others =
        OtherGames { listed: Vec::new(), unnamed: Vec::new(), unlisted: 0, now: tx.now };
    for mut other in game::lock_waiting_for(tx, seat.player).await? {
        let there = tx.place(other.seats[other.turn()].place).await?;
        if other.number == game.number || (there.platform, there.club) != (here.platform, here.club)
        {
            continue;
        }
        if others.listed.len() == MOST_LISTED {
            others.unlisted += 1;
            continue;
        }
        if other.clock.skip_reminders_until(tx.now + HORIZON) {
            game::save(tx, &other).await?;
        }
        let is_private = other.learner().is_some() && here.club.is_some();
        if there.channel() != here.channel() || is_private {
            others.unnamed.push(other.number);
        }
        others.listed.push(other);
    }
    Ok(others)
}
