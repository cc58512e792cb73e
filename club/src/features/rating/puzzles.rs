//! Rating players and puzzles against each other, across all clubs and games.

use std::collections::HashMap;

use chaughts_rules::{ByColor, Color};
use sqlx::query;

use super::Rating;
use crate::core::PlayerId;
use crate::core::store::{Result, Tx};

/// Everyone is new to these games, so they start among the easy puzzles.
const FIRST_RATING: f64 = 600.0;
/// How far a puzzle's first rating, which comes from the engine, is trusted.
const FIRST_DEVIATION: f64 = 200.0;

#[derive(Clone, Debug)]
pub struct Solver {
    pub rating: Rating,
    /// At the first try, with no hint.
    pub solved: i32,
    pub streak: i32,
    pub best_streak: i32,
}

/// A solver just after a rated try.
pub struct Score {
    pub solver: Solver,
    pub before: f64,
}

impl Default for Solver {
    fn default() -> Solver {
        let rating = Rating { rating: FIRST_RATING, ..Rating::default() };
        Solver { rating, solved: 0, streak: 0, best_streak: 0 }
    }
}

fn rating(rating: f64, deviation: f64, volatility: f64) -> Rating {
    Rating { rating, deviation, volatility, history: Vec::new() }
}

pub async fn solver(tx: &mut Tx, player: PlayerId) -> Result<Option<Solver>> {
    let query = query!(
        "SELECT rating, deviation, volatility, solved, streak, best_streak FROM solvers WHERE player_id = $1",
        player.0,
    );
    Ok(query.fetch_optional(tx.db()).await?.map(|row| Solver {
        rating: rating(row.rating, row.deviation, row.volatility),
        solved: row.solved,
        streak: row.streak,
        best_streak: row.best_streak,
    }))
}

/// Of the puzzles that someone has tried.
pub async fn all_ratings(tx: &mut Tx) -> Result<HashMap<i32, f64>> {
    let rows = query!("SELECT puzzle, rating FROM puzzle_ratings").fetch_all(tx.db()).await?;
    Ok(rows.into_iter().map(|row| (row.puzzle, row.rating)).collect())
}

pub async fn rate(
    tx: &mut Tx,
    player: PlayerId,
    puzzle: i32,
    difficulty: f64,
    is_solved: bool,
) -> Result<Score> {
    let first = Solver::default().rating;
    // The updates change nothing, but lock and return the rows that are there.
    let lock = query!(
        "WITH own AS (INSERT INTO solvers (player_id, rating, deviation, volatility) VALUES ($1, $2, $3, $4)
                      ON CONFLICT (player_id) DO UPDATE SET player_id = $1 RETURNING *),
              its AS (INSERT INTO puzzle_ratings (puzzle, rating, deviation, volatility) VALUES ($5, $6, $7, $4)
                      ON CONFLICT (puzzle) DO UPDATE SET puzzle = $5 RETURNING *)
         SELECT own.rating, own.deviation, own.volatility, solved, streak, best_streak,
                its.rating AS its_rating, its.deviation AS its_deviation, its.volatility AS its_volatility FROM own, its",
        player.0, first.rating, first.deviation, first.volatility, puzzle, difficulty, FIRST_DEVIATION,
    );
    let row = lock.fetch_one(tx.db()).await?;
    let mut pair = ByColor([
        rating(row.rating, row.deviation, row.volatility),
        rating(row.its_rating, row.its_deviation, row.its_volatility),
    ]);
    Rating::update(&mut pair, Some(if is_solved { Color::White } else { Color::Black }));
    let ([own, its], streak) = (pair.0, if is_solved { row.streak + 1 } else { 0 });
    let solver = Solver {
        rating: own,
        solved: row.solved + i32::from(is_solved),
        streak,
        best_streak: row.best_streak.max(streak),
    };
    let save = query!(
        "WITH own AS (UPDATE solvers SET rating = $2, deviation = $3, volatility = $4, solved = $5, streak = $6,
                          best_streak = $7 WHERE player_id = $1)
         UPDATE puzzle_ratings SET rating = $9, deviation = $10, volatility = $11 WHERE puzzle = $8",
        player.0, solver.rating.rating, solver.rating.deviation, solver.rating.volatility, solver.solved,
        solver.streak, solver.best_streak, puzzle, its.rating, its.deviation, its.volatility,
    );
    save.execute(tx.db()).await?;
    Ok(Score { solver, before: row.rating })
}
