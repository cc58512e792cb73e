//! Moves as they are kept, and playing them again.

use chaughts_rules::pgn::Record;
use chaughts_rules::{Position, Route, Variant};
use serde::{Deserialize, Serialize};

/// A game's moves, as they are stored for replay.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recording {
    pub variant: Variant,
    pub fen: String,
    /// Written moves.
    pub moves: Vec<String>,
}

impl Recording {
    pub fn new(start: &Position, moves: Vec<String>) -> Recording {
        Recording { variant: start.variant(), fen: start.to_string(), moves }
    }

    pub fn of(record: &Record) -> Recording {
        Recording::new(&record.start, record.moves.iter().map(Route::to_string).collect())
    }

    pub fn start(&self) -> Option<Position> {
        Position::from_fen(self.variant, &self.fen).ok()
    }

    /// The start followed by the position after each move, and the moves' routes.
    pub fn replay(&self) -> Option<(Vec<Position>, Vec<Route>)> {
        let mut position = self.start()?;
        let mut positions = vec![position];
        let mut routes = Vec::new();
        for text in &self.moves {
            let route = position.read_move(text).ok()?;
            position = position.after(route.to_move());
            positions.push(position);
            routes.push(route);
        }
        Some((positions, routes))
    }
}

/// A written move with the position in which it was played.
#[derive(Clone, Debug)]
pub struct PlayedMove {
    pub before: Position,
    pub text: String,
    /// Whether it was a conditional move, or an only move played for its owner.
    pub is_automatic: bool,
}
