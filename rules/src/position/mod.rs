//! A position, and the armies, starts and endings that give it meaning.

pub(crate) mod army;
pub(crate) mod castling;
pub(crate) mod fen;
pub(crate) mod layout;
pub(crate) mod outcome;
mod validate;
pub(crate) mod variant;

use crate::position::castling::Castling;
use crate::{Army, Bitboard, Board, Color, FenError, Move, Piece, Role, Square, Variant, Wing};

/// A valid position of one game. It displays as FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) board: Board,
    /// The home squares of the rooks that may still castle.
    pub(crate) castling_rooks: Bitboard,
    pub(crate) variant: Variant,
    pub(crate) turn: Color,
    pub(crate) halfmoves: u32,
    pub(crate) move_number: u32,
}

impl Position {
    /// The position in which a game begins.
    pub fn start(variant: Variant) -> Position {
        Position::from_fen(variant, variant.start_fen()).expect("every start position is valid")
    }

    /// These pieces on an empty board, with no castling. Of two on one square, the later stays.
    pub fn from_pieces(
        variant: Variant,
        turn: Color,
        pieces: impl IntoIterator<Item = (Square, Piece)>,
    ) -> Result<Position, FenError> {
        let mut board = Board::default();
        for (square, piece) in pieces {
            board.clear(square.into());
            board.put(square, piece.color, piece.role);
        }
        let castling_rooks = Bitboard::EMPTY;
        let position =
            Position { board, castling_rooks, variant, turn, halfmoves: 0, move_number: 1 };
        position.validate().map(|()| position)
    }

    /// This position with some squares emptied.
    pub fn without(&self, squares: Bitboard) -> Result<Position, FenError> {
        let mut rest = *self;
        rest.board.clear(squares);
        rest.castling_rooks -= squares;
        rest.validate().map(|()| rest)
    }

    /// The game being played.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// Where the pieces stand.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The side to move.
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The army of the side to move.
    pub const fn army(&self) -> Army {
        self.variant.army(self.turn)
    }

    /// Half-moves since the last capture, pawn move or forward step of an uncrowned man.
    pub const fn halfmoves(&self) -> u32 {
        self.halfmoves
    }

    /// The number of the move about to be played, from 1.
    pub const fn move_number(&self) -> u32 {
        self.move_number
    }

    /// Whether the side keeps the right to castle on that wing.
    pub const fn has_castling_right(&self, color: Color, wing: Wing) -> bool {
        self.castling_rooks.contains(Castling::new(color, wing).rook_from)
    }

    /// Whether the two count as one position for the repetition rule.
    pub fn repeats(&self, other: &Position) -> bool {
        (self.board, self.turn, self.castling_rooks)
            == (other.board, other.turn, other.castling_rooks)
    }

    /// The position after one of this position's own moves.
    #[must_use]
    #[inline]
    pub fn after(&self, played: Move) -> Position {
        let mover = self.turn;
        let mut next = *self;
        next.board.clear(played.victims | played.from);
        next.board.put(played.to, mover, played.becomes);
        if let Some(wing) = played.castles() {
            let castling = Castling::new(mover, wing);
            next.board.clear(castling.rook_from.into());
            next.board.put(castling.rook_to, mover, Role::Rook);
        }

        next.castling_rooks -= played.from;
        if played.role == Role::King {
            next.castling_rooks -= Bitboard::rank(mover.rank(0));
        }
        if !(played.victims & self.board.role(Role::King)).is_empty() {
            next.castling_rooks -= Bitboard::rank(mover.rank(7));
        }

        let advances =
            matches!(played.role, Role::Pawn | Role::Man) && played.from.rank() != played.to.rank();
        next.halfmoves =
            if advances || played.is_capture() { 0 } else { self.halfmoves.saturating_add(1) };
        next.move_number = self.move_number.saturating_add(u32::from(mover == Color::Black));
        next.turn = !mover;
        next
    }

    pub(crate) fn ours(&self) -> Bitboard {
        self.board.side(self.turn)
    }

    pub(crate) fn theirs(&self) -> Bitboard {
        self.board.side(!self.turn)
    }

    /// Whether the side has lost its king or, if it is an army of draughtsmen, its last piece.
    pub(crate) fn is_defeated(&self, color: Color) -> bool {
        if self.variant.army(color).is_draughts() {
            self.board.side(color).is_empty()
        } else {
            self.board.king(color).is_none()
        }
    }
}
