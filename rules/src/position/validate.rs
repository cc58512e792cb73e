//! Which arrangements of pieces count as positions.

use crate::position::castling::{Castling, RIGHTS};
use crate::{Army, Bitboard, Color, FenError, Position, Role};

impl Position {
    pub(crate) fn validate(&self) -> Result<(), FenError> {
        for color in Color::ALL {
            self.validate_army(color)?;
        }
        let edges = Bitboard::rank(0) | Bitboard::rank(7);
        if let Some(square) = (self.board.role(Role::Pawn) & edges).first() {
            return Err(FenError::PawnOnEdge(square));
        }
        for (letter, color, wing) in RIGHTS {
            let castling = Castling::new(color, wing);
            let at_home = self.board.king(color) == Some(castling.king_from)
                && self.board.pieces(color, Role::Rook).contains(castling.rook_from);
            if self.has_castling_right(color, wing) && !at_home {
                return Err(FenError::CastlingPieces(letter));
            }
        }
        let waiting = !self.turn;
        if (Position { turn: waiting, ..*self }).is_check() {
            return Err(FenError::OppositeCheck(waiting));
        }
        Ok(())
    }

    fn validate_army(&self, color: Color) -> Result<(), FenError> {
        let army = self.variant.army(color);
        for role in Role::ALL.into_iter().filter(|&role| !army.has(role)) {
            if let Some(square) = self.board.pieces(color, role).first() {
                return Err(FenError::ForeignPiece { square, color, role });
            }
        }
        let most = self.variant.army_size(color);
        if self.board.side(color).len() > most {
            return Err(FenError::TooManyPieces { color, most });
        }
        let far_rank = Bitboard::rank(color.rank(7));
        if let Some(square) = (self.board.pieces(color, Role::Man) & far_rank).first() {
            return Err(FenError::UncrownedMan(square));
        }
        if self.board.pieces(color, Role::King).len() > 1 {
            return Err(FenError::TooManyKings(color));
        }
        if self.is_defeated(color) && (color != self.turn || army == Army::Chaughts) {
            return Err(if army.is_draughts() {
                FenError::NoPieces(color)
            } else {
                FenError::MissingKing(color)
            });
        }
        Ok(())
    }
}
