use chaughts_rules::{Color, Position};

use crate::core::{GameId, Recording};

/// One state of a player's analysis board.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub start: Position,
    /// Written moves from `start`.
    pub moves: Vec<String>,
    pub bottom: Color,
    /// The number and revision of the game whose position `start` is.
    pub game: Option<(GameId, i32)>,
}

impl Analysis {
    /// `start`, then the position after each move.
    pub fn positions(&self) -> Vec<Position> {
        let replayed = Recording::new(&self.start, self.moves.clone()).replay();
        replayed.map_or(vec![self.start], |(positions, _)| positions)
    }

    pub fn position(&self) -> Position {
        self.positions().pop().unwrap_or(self.start)
    }
}
