use crate::Role;
use crate::board::attacks::{DIAGONAL, Direction, ORTHOGONAL};

/// How one side's pieces move, capture and lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Army {
    /// Chess pieces that capture by jumping, must capture, and may not leave their king in check.
    Chaughts,
    /// Chess pieces that must capture, with no check: the king can be taken.
    Chess,
    /// Draughtsmen that move and jump along diagonals.
    Diagonal,
    /// Draughtsmen that move and jump along ranks and files.
    Orthogonal,
}

impl Army {
    /// Whether the army is made of draughtsmen, who never have to capture.
    pub const fn is_draughts(self) -> bool {
        matches!(self, Army::Diagonal | Army::Orthogonal)
    }

    /// The four lines that this army's draughtsmen use.
    pub(crate) const fn lines(self) -> [Direction; 4] {
        match self {
            Army::Orthogonal => ORTHOGONAL,
            _ => DIAGONAL,
        }
    }

    pub(crate) const fn has(self, role: Role) -> bool {
        self.is_draughts() == role.is_draughtsman()
    }
}
