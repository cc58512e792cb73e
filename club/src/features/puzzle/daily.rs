//! A channel's puzzle of the day.

use chaughts_rules::Layout;
use chrono::TimeDelta;
use chrono_tz::Tz;

use super::sql::DailyChannel;
pub use super::sql::{DailySolver, next_daily_in as due_in};
use super::{Problem, set, sql, wording};
use crate::button::Exercise;
use crate::clock;
use crate::command::date::in_zone;
use crate::core::store::{self, Store, Tx};
use crate::core::{PlaceId, Platform, PlayerId, Time};
use crate::message::Message;

/// Long enough to talk about, and short enough for a beginner.
const LENGTHS: [usize; 2] = [2, 3];

/// The first comes at once, and the others at that time of day in the moderator's zone.
pub async fn switch(
    tx: &mut Tx,
    channel: PlaceId,
    moderator: PlayerId,
    is_on: bool,
    layout: Option<Layout>,
) -> store::Result<()> {
    sql::switch_daily(tx, channel, moderator, is_on, layout.map(Layout::variant)).await
}

/// Queues the puzzles that are due. The days of an outage are not made up for.
pub async fn tick(store: &Store, platform: Platform) -> store::Result<()> {
    loop {
        let mut tx = store.begin().await?;
        let Some(due) = sql::lock_due_channel(&mut tx, platform).await? else {
            return tx.commit_quietly().await;
        };
        // Asked after the date was read, so that no jump of the clock can come between.
        if !clock::is_steady(&mut tx, platform).await? {
            return Ok(());
        }
        let DailyChannel { place: channel, variant, first_at, zone } = due;
        let next_at = next_time(first_at, zone, tx.now).ok_or(store::MISSING)?;
        sql::set_next_daily(&mut tx, channel, next_at).await?;
        let had = sql::daily_puzzles_in(&mut tx, channel).await?;
        let mut puzzles: Vec<_> = set::all()
            .iter()
            .filter(|puzzle| variant.is_none_or(|only| only == puzzle.layout.variant()))
            .collect();
        fastrand::shuffle(&mut puzzles);
        let puzzle = puzzles.into_iter().min_by_key(|puzzle| {
            (
                had.iter().rposition(|&number| number == puzzle.number),
                !LENGTHS.contains(&puzzle.length()),
            )
        });
        let puzzle = puzzle.ok_or(store::MISSING)?;
        let id = sql::add_daily(&mut tx, channel, puzzle.number).await?;
        for (place, post) in posts(&mut tx, id).await? {
            tx.post(place, &post).await?;
        }
        tx.commit().await?;
    }
}

/// The first such time of day that is at least 12 hours off.
fn next_time(first_at: Time, zone: Tz, now: Time) -> Option<Time> {
    let time_of_day = first_at.with_timezone(&zone).time();
    let days = now.with_timezone(&zone).date_naive().iter_days();
    let mut times = days.filter_map(|day| in_zone(day.and_time(time_of_day), zone));
    times.find(|&at| at - now >= TimeDelta::hours(12))
}

/// As it now stands, for its channel and for a linked one that has no puzzle of its own.
async fn posts(tx: &mut Tx, id: i64) -> store::Result<Vec<(PlaceId, Message)>> {
    let (channel, before) = sql::lock_daily(tx, id).await?;
    let problem =
        |number: Option<i32>| Problem::of_puzzle(Exercise::Daily(id), set::numbered(number?)?);
    let today = problem(sql::daily_puzzle(tx, id).await?).ok_or(store::MISSING)?;
    let post = wording::daily(&today, problem(before).as_ref(), &sql::daily_solvers(tx, id).await?);
    let mut posts = vec![(channel, post.clone().on_topic(format!("daily {id}")))];
    if let Some(linked) = tx.place(channel).await?.linked
        && !sql::has_own_daily(tx, linked).await?
    {
        posts.push((linked, post.on_topic(format!("daily {id} {linked}"))));
    }
    Ok(posts)
}

async fn update_posts(tx: &mut Tx, id: i64) -> store::Result<()> {
    for (place, post) in posts(tx, id).await? {
        tx.edit_post(place, post).await?;
    }
    Ok(())
}

pub(super) async fn count_solver(tx: &mut Tx, id: i64, player: PlayerId) -> store::Result<()> {
    if sql::add_daily_solver(tx, id, player).await? {
        update_posts(tx, id).await?;
    }
    Ok(())
}

/// For a player who has just chosen whether to be named.
pub(crate) async fn name_again(tx: &mut Tx, player: PlayerId) -> store::Result<()> {
    for id in sql::solved_today(tx, player).await? {
        update_posts(tx, id).await?;
    }
    Ok(())
}

/// Their name leaves today's posts too.
pub(crate) async fn forget_solver(tx: &mut Tx, player: PlayerId) -> store::Result<()> {
    let solved = sql::solved_today(tx, player).await?;
    sql::delete_daily_solver(tx, player).await?;
    for id in solved {
        update_posts(tx, id).await?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_puzzle_keeps_its_hour_through_summer_time() {
        for (first_at, usual) in
            [("2027-01-05T17:00:00Z", "18:00"), ("2027-01-05T01:30:00Z", "02:30")]
        {
            let first_at: Time = first_at.parse().unwrap();
            let next = |&at: &Time| next_time(first_at, Tz::Europe__Berlin, at);
            let year = std::iter::successors(Some(first_at), next).take(365);
            for (day, at) in year.enumerate() {
                let local = at.with_timezone(&Tz::Europe__Berlin);
                assert_eq!((local.date_naive() - first_at.date_naive()).num_days(), day as i64);
                // The clocks skip that hour once.
                let shown = local.format("%F %R").to_string();
                assert!(shown.ends_with(usual) || shown == "2027-03-28 03:30", "{shown}");
            }
        }
    }
}
