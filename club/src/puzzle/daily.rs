//! A channel's puzzle of the day.

use chaughts_rules::Layout;

use super::{Problem, set, sql, wording};
use crate::clock;
use crate::core::command::Exercise;
use crate::core::store::{self, Store, Tx};
use crate::core::{PlaceId, Platform, PlayerId};

/// Long enough to talk about, and short enough for a beginner.
const LENGTHS: [usize; 2] = [2, 3];

/// The first comes at once, and the others at that time of day.
pub async fn switch(
    tx: &mut Tx,
    channel: PlaceId,
    is_on: bool,
    layout: Option<Layout>,
) -> store::Result<()> {
    sql::switch_daily(tx, channel, is_on, layout.map(Layout::variant)).await
}

/// Queues the puzzles that are due. The days of an outage are not made up for.
pub async fn tick(store: &Store, platform: Platform) -> store::Result<()> {
    loop {
        let mut tx = store.begin().await?;
        let Some((channel, variant)) = sql::take_due_channel(&mut tx, platform).await? else {
            return tx.commit().await;
        };
        // Asked after the date was read, so that no jump of the clock can come between.
        if !clock::is_steady(&mut tx, platform).await? {
            return Ok(());
        }
        let had = sql::daily_puzzles_in(&mut tx, channel).await?;
        let mut puzzles: Vec<_> = set::all()
            .iter()
            .filter(|puzzle| variant.is_none_or(|only| only == puzzle.variant))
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
        let problem = Problem::of_puzzle(Exercise::Daily(id), puzzle).ok_or(store::MISSING)?;
        tx.post(channel, &wording::daily(id, &problem, 0))?;
        tx.commit().await?;
    }
}

pub(super) async fn count_solver(
    tx: &mut Tx,
    id: i64,
    player: PlayerId,
    problem: &Problem,
) -> store::Result<()> {
    match sql::add_daily_solver(tx, id, player).await? {
        Some((channel, solvers)) => {
            tx.edit_post(channel, wording::daily(id, problem, solvers)).await
        }
        None => Ok(()),
    }
}
