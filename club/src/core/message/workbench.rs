//! What a browser adds to a message's board: a position to move in, and the moves around it.

use chaughts_render::Diagram;
use chaughts_rules::{Color, Position, Variant};
use serde::{Deserialize, Serialize};

use crate::core::command::{Command, Exercise};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Workbench {
    pub(crate) variant: Variant,
    pub(crate) fen: String,
    /// The command for a move, less its text. With none, the reader cannot move here.
    pub play: Option<Command>,
    #[serde(skip)]
    pub moves: Vec<ListedMove>,
    /// White's advantage at the start and after each of the moves, if they have been reviewed.
    #[serde(skip)]
    pub advantage: Vec<f32>,
}

#[derive(Clone, Debug)]
pub struct ListedMove {
    pub label: String,
    /// Shows the position after it.
    pub command: Command,
    pub is_current: bool,
    /// Set if it starts a branch: how many forks lie before it.
    pub branch: Option<usize>,
}

impl Workbench {
    pub fn new(position: &Position, play: Option<Command>) -> Workbench {
        let (variant, fen) = (position.variant(), position.to_string());
        Workbench { variant, fen, play, moves: Vec::new(), advantage: Vec::new() }
    }

    pub fn position(&self) -> Option<Position> {
        Position::from_fen(self.variant, &self.fen).ok()
    }

    /// Its position, with the warnings that a player gets anywhere but in a puzzle.
    pub fn diagram(&self) -> Option<Diagram> {
        let plain = Diagram::new(self.position()?);
        Some(if self.is_puzzle() { plain.without_king_marks() } else { plain.warnings() })
    }

    pub fn is_puzzle(&self) -> bool {
        matches!(self.play, Some(Command::Solve(Exercise::Puzzle(_) | Exercise::Daily(_), ..)))
    }
}

impl ListedMove {
    /// The move with this index among those from `start`.
    pub fn new(
        start: &Position,
        index: usize,
        text: &str,
        branch: Option<usize>,
        command: Command,
    ) -> ListedMove {
        let half = index + usize::from(start.turn() == Color::Black);
        let number = start.move_number() as usize + half / 2;
        let label = match half % 2 {
            0 => format!("{number}. {text}"),
            _ if index == 0 || branch.is_some() => format!("{number}… {text}"),
            _ => text.to_owned(),
        };
        ListedMove { label, command, is_current: false, branch }
    }
}
