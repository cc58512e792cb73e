//! Finding an opponent among all who are looking for the same game, in any club.

mod sql;
pub mod wording;

use chaughts_rules::Layout;
use chrono::TimeDelta;

pub use self::sql::{end_all, expiry_in};
pub(crate) use self::sql::{end_in_club, layouts_wanted, searches_of, stop_looking};
use crate::core::store::{self, Store, Tx};
use crate::core::{Answer, Caller, Pace, PlaceId, Platform, PlayerId, Time};
use crate::game::{self, Game, GameKind, MAX_DAYS, Seat};
use crate::message::Text;
use crate::play::start::{self, Opening, Setup};
use crate::{clock, limit, membership, rating};

/// A search that comes this soon after the same one has found a game is a second tap.
const DOUBLE_TAP: TimeDelta = TimeDelta::seconds(30);

#[derive(Clone, Debug)]
pub struct Search {
    pub id: i64,
    pub player: PlayerId,
    pub place: PlaceId,
    pub layout: Layout,
    pub days: i16,
    pub rating: f64,
    pub expires_at: Time,
    pub is_called_off: bool,
}

pub enum Found {
    Game(Box<Game>),
    Nobody,
}

/// The paces that go with this one. Of two, the slower is played, so nobody has less time than they asked for.
fn paces_near(days: i16) -> Vec<i16> {
    let fit = |other: &i16| days.max(*other) <= 2 * days.min(*other) + 1;
    (1..=MAX_DAYS).filter(fit).collect()
}

pub async fn is_open_to(tx: &mut Tx, caller: &Caller) -> store::Result<bool> {
    if caller.policy.is_pool_off || caller.place.platform == Platform::Terminal {
        return Ok(false);
    }
    membership::is_in_pool(tx, caller.place.channel()).await
}

/// Starts a game with someone who is waiting, or else leaves the caller waiting. It replaces their
/// earlier search for the same game.
pub async fn look(tx: &mut Tx, caller: &Caller, layout: Layout, days: i16) -> Answer<Found> {
    if !is_open_to(tx, caller).await? {
        return Err(wording::closed().into());
    }
    if layout.odds_given_by().is_some() || !(1..=MAX_DAYS).contains(&days) {
        return Err(wording::bad_terms(MAX_DAYS).into());
    }
    let seat = membership::seat(tx, caller).await?;
    if let Some(back_at) = caller.player.vacation.until(tx.now) {
        return Err(wording::on_vacation(back_at).into());
    }
    if let Some(until) = sql::wait_until(tx, seat.player).await? {
        return Err(wording::must_wait(until).into());
    }
    limit::check_games(tx, seat.player).await?;

    sql::lock(tx, layout).await?;
    let running = game::running_between_people(tx, &[seat.player]).await?;
    let is_just_found = |game: &Game| {
        game.kind.is_pool()
            && game.layout() == layout
            && game.ply == 0
            && (tx.now - game.started_at).abs() < DOUBLE_TAP
    };
    if let Some(game) = running.into_iter().find(is_just_found) {
        return Ok(Found::Game(Box::new(game)));
    }
    if sql::owes_first_moves(tx, seat.player).await? {
        return Err(wording::move_first().into());
    }
    let rating = rating::in_pool(tx, layout, seat.player).await?.rating;
    let expires_at = clock::game_time(tx).await? + clock::CHALLENGE_LIFETIME;
    let search = sql::add(tx, seat, layout, days, rating, expires_at).await?;
    let game = pair(tx, &search, Some((seat.player, caller.sent_at))).await?;
    Ok(game.map_or(Found::Nobody, |game| Found::Game(Box::new(game))))
}

/// The pool of the search's game must be locked, and the search too.
async fn pair(
    tx: &mut Tx,
    search: &Search,
    started_by: Option<(PlayerId, Time)>,
) -> store::Result<Option<Game>> {
    let other = loop {
        let Some(other) = sql::best_opponent(tx, search, &paces_near(search.days)).await? else {
            return Ok(None);
        };
        // This waits for a player who is being forgotten or linked, whose search then is gone or changed.
        tx.platforms_of(other.player).await?;
        if sql::take(tx, &other).await? {
            break other;
        }
    };
    sql::take(tx, search).await?;
    let [own, theirs] = [search, &other].map(|it| Seat { player: it.player, place: it.place });
    let setup = Setup {
        number: game::next_number(tx).await?,
        start: search.layout.start(),
        seats: start::seats(start::side_or_random(None), own, theirs),
        pace: Pace::Days(search.days.max(other.days)),
        kind: GameKind::Pool,
        started_by,
        opening: Opening::Announced,
        lead: Text::from(wording::FOUND),
    };
    start::open(tx, setup).await.map(Some)
}

/// Tries a waiting search again, since what stood in its way may have gone.
async fn pair_again(tx: &mut Tx, waiting: &Search) -> store::Result<()> {
    tx.platforms_of(waiting.player).await?;
    sql::lock(tx, waiting.layout).await?;
    if let Some(search) = sql::lock_ready(tx, waiting).await? {
        pair(tx, &search, None).await?;
    }
    Ok(())
}

pub(crate) async fn pair_again_for(tx: &mut Tx, player: PlayerId) -> store::Result<()> {
    for search in sql::searches_of(tx, player).await? {
        pair_again(tx, &search).await?;
    }
    Ok(())
}

/// For those whose vacation or wait has ended, or whose channel is open again.
pub async fn pair_waiting(store: &Store) -> store::Result<()> {
    for search in sql::all(store).await? {
        let mut tx = store.begin().await?;
        pair_again(&mut tx, &search).await?;
        if tx.told.is_empty() {
            tx.commit_quietly().await?;
        } else {
            tx.commit().await?;
        }
    }
    Ok(())
}

/// Ends the searches whose week is over, with one post for each player and place.
pub async fn expire(store: &Store, platform: Platform) -> store::Result<()> {
    loop {
        let mut tx = store.begin().await?;
        let ended = sql::take_expired(&mut tx, platform).await?;
        let Some(first) = ended.first() else { return tx.commit_quietly().await };
        tx.post(first.place, &wording::ended(first.player, &ended)).await?;
        tx.commit().await?;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_paces_go_together_whichever_asks() {
        assert_eq!(paces_near(1), [1, 2, 3]);
        assert_eq!(paces_near(3), [1, 2, 3, 4, 5, 6, 7]);
        for (one, other) in
            (1..=MAX_DAYS).flat_map(|one| (1..=MAX_DAYS).map(move |other| (one, other)))
        {
            assert_eq!(paces_near(one).contains(&other), paces_near(other).contains(&one));
        }
    }
}
