use crate::{Position, Role, Route, Square, Wing};

/// The rule that a move breaks, with the squares involved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Refusal {
    /// The position is won, so there are no moves.
    #[error("the game is over")]
    GameOver,
    /// Nothing stands on the start square.
    #[error("no piece stands on {square}")]
    NoPiece { square: Square },
    /// The piece on the start square is the opponent's.
    #[error("the piece on {square} is the opponent's")]
    OpponentsPiece { square: Square },
    /// The text names one piece and another stands on the start square.
    #[error("the piece on {square} is a {found}, not a {named}")]
    WrongPiece { square: Square, named: Role, found: Role },
    /// The piece has no legal move at all.
    #[error("the {role} on {square} has no legal move")]
    Immobile { role: Role, square: Square },
    /// A short form fits no piece that could go there.
    #[error("no {role} can go to {to}")]
    NoSuchMove { role: Role, to: Square },
    /// The piece does not move that way.
    #[error("the {role} on {from} cannot go to {to}")]
    CannotReach { role: Role, from: Square, to: Square },
    /// Another piece is in the way.
    #[error("the piece on {blocker} is in the way")]
    Blocked { role: Role, from: Square, to: Square, blocker: Square },
    /// The target holds a piece that cannot be taken by landing on it.
    #[error("{to} is occupied")]
    Occupied { role: Role, from: Square, to: Square },
    /// The victim's square was given where a jump needs the landing square.
    #[error("a jump over {victim} lands beyond it")]
    LandsOnVictim { role: Role, from: Square, victim: Square },
    /// A leg that must be a jump is not one.
    #[error("the {role} cannot jump from {from} to {to}")]
    NotAJump { role: Role, from: Square, to: Square },
    /// The move is marked as a capture but takes nothing.
    #[error("{from} to {to} takes nothing")]
    NothingToCapture { from: Square, to: Square },
    /// A knight can reach its landing square over either of two victims.
    #[error("the knight can get there over either of two victims")]
    WhichVictim { victims: [Square; 2] },
    /// The square given as the first victim is not the one jumped.
    #[error("going to {landing} does not take {named}")]
    WrongVictim { named: Square, landing: Square },
    /// The move takes nothing while a capture is obligatory.
    #[error("a capture is obligatory")]
    MustCapture,
    /// The chain stops where it can and must go on.
    #[error("the chain must go on from {at}")]
    MustContinue { at: Square },
    /// More squares follow the one on which the move has to end.
    #[error("the move ends on {at}")]
    EndsEarlier { role: Role, at: Square },
    /// The mover's king could be taken afterwards.
    #[error("the king could then be taken")]
    KingExposed(Box<Threat>),
    /// The king or that rook has moved, or the army has neither.
    #[error("there is no right to castle on that side")]
    NoCastlingRight { wing: Wing },
    /// A piece stands between king and rook.
    #[error("the piece on {blocker} is in the way of castling")]
    CastlingBlocked { blocker: Square },
    /// The king is in check on `square`, which castling would leave, cross or end on.
    #[error("the king would be in check on {square}")]
    CastlingInCheck { square: Square, threat: Box<Threat> },
    /// A pawn reaches the last rank and no piece that it may become is named.
    #[error("the pawn on {square} must be promoted")]
    PromotionMissing { square: Square },
    /// A promotion is named for a move that has none.
    #[error("there is no promotion on {square}")]
    NoPromotion { square: Square },
}

/// A chain that would take the king.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    /// The board on which the chain would be played. It is for showing, not for playing on.
    pub position: Position,
    /// The chain, ending with the jump over the king.
    pub route: Route,
}
