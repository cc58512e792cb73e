use chaughts_rules::{Color, Position};

/// One state of a player's analysis board.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub start: Position,
    /// Written moves from `start`.
    pub moves: Vec<String>,
    pub bottom: Color,
    /// The number and revision of the game whose position `start` is.
    pub game: Option<(i64, i32)>,
}

impl Analysis {
    /// `start`, then the position after each move.
    pub fn positions(&self) -> Vec<Position> {
        let after = self.moves.iter().scan(self.start, |position, text| {
            *position = position.after(position.read_move(text).ok()?.to_move());
            Some(*position)
        });
        [self.start].into_iter().chain(after).collect()
    }

    pub fn position(&self) -> Position {
        self.positions().pop().unwrap_or(self.start)
    }
}
