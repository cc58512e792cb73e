//! Reading and writing positions.

use std::fmt::{self, Write};

use crate::position::castling::{Castling, RIGHTS};
use crate::{Bitboard, Board, Color, Position, Role, Square, Variant, without_invisible};

/// Why a FEN was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum FenError {
    #[error(
        "a FEN has 2 to 6 fields (board, side to move, castling, en passant, two counts), and this has {0}"
    )]
    Fields(usize),
    #[error("the board needs 8 ranks with / between them, and this has {0}")]
    Ranks(usize),
    #[error("rank {0} does not have 8 squares")]
    RankLength(i8),
    #[error("{0:?} is not a piece or a number of empty squares")]
    Letter(char),
    #[error("the side to move must be w or b")]
    Turn,
    #[error("the castling field must be - or letters from KQkq, each at most once")]
    Castling,
    #[error("the en passant field must be - or a square")]
    EnPassant,
    #[error("the half-move count must be a whole number, 0 or more")]
    Halfmoves,
    #[error("the move number must be a whole number")]
    MoveNumber,
    #[error("the {role} on {square} does not belong to {color}'s army in this game")]
    ForeignPiece { square: Square, color: Color, role: Role },
    #[error("{color} has more than the {most} pieces that it starts with")]
    TooManyPieces { color: Color, most: usize },
    #[error("the pawn on {0} stands on rank 1 or 8")]
    PawnOnEdge(Square),
    #[error("the man on {0} stands on its far rank, so it must be crowned (C or c)")]
    UncrownedMan(Square),
    #[error("castling right {0} needs its king and rook on their home squares")]
    CastlingPieces(char),
    #[error("{0} has more than one king")]
    TooManyKings(Color),
    #[error("{0} has no king")]
    MissingKing(Color),
    #[error("{0} has no piece left, but is not the side to move")]
    NoPieces(Color),
    #[error("{0} is in check, but is not the side to move")]
    OppositeCheck(Color),
}

impl Position {
    /// Reads a FEN, also in quotes, in a tag, or with `_` for its spaces.
    ///
    /// Fields that are missing after the side to move read as `- - 0 1`, and move 0 as 1. These games have no
    /// en passant, so that square is ignored.
    ///
    /// ```
    /// use chaughts_rules::{Position, Variant};
    ///
    /// let position = Position::from_fen(Variant::VsCheckers, "7k/8/8/8/8/2D5/8/8 w")?;
    /// assert_eq!(position.to_string(), "7k/8/8/8/8/2D5/8/8 w - - 0 1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_fen(variant: Variant, fen: &str) -> Result<Position, FenError> {
        // Phones turn `-` into longer dashes.
        let fen = without_address(&without_invisible(fen)).replace(['–', '—', '−'], "-");
        let fields = fields(&fen);
        if !(2..=6).contains(&fields.len()) {
            return Err(FenError::Fields(fields.len()));
        }
        let count =
            |index: usize, missing| fields.get(index).map_or(Some(missing), |n| n.parse().ok());
        let position = Position {
            variant,
            board: read_board(fields[0])?,
            turn: match fields[1] {
                "w" | "W" => Color::White,
                "b" | "B" => Color::Black,
                _ => return Err(FenError::Turn),
            },
            castling_rooks: read_castling(fields.get(2).unwrap_or(&"-"))?,
            halfmoves: count(4, 0).ok_or(FenError::Halfmoves)?,
            move_number: count(5, 1).ok_or(FenError::MoveNumber)?.max(1),
        };
        let is_en_passant =
            |field: &&str| *field == "-" || Square::named(&field.to_lowercase()).is_some();
        if !fields.get(3).is_none_or(is_en_passant) {
            return Err(FenError::EnPassant);
        }
        position.validate()?;
        Ok(position)
    }
}

fn fields(fen: &str) -> Vec<&str> {
    let is_padding = |c: char| c.is_whitespace() || "_\"'`“”„‘’«»[]()<>:\u{feff}".contains(c);
    let fen = fen.trim_end_matches(|c| is_padding(c) || ",.;!?".contains(c));
    let fields = fen.split(is_padding).filter(|field| !field.is_empty());
    fields.skip_while(|field| field.eq_ignore_ascii_case("fen")).collect()
}

/// Board editors put the FEN at the end of their address's path, or in its query.
fn without_address(text: &str) -> String {
    let Some((_, address)) = text.split_once("://") else { return text.to_owned() };
    let address = address.replace("%2F", "/").replace("%20", " ").replace('+', " ");
    let holder = address.split_once("fen=").map_or(&*address, |(_, query)| query);
    let path = holder.split(['?', '#', '&']).next().unwrap_or(holder);
    path.rmatch_indices('/').nth(7).map_or(path, |(at, _)| &path[at + 1..]).to_owned()
}

fn read_board(field: &str) -> Result<Board, FenError> {
    let ranks = field.split('/').count();
    if ranks != 8 {
        return Err(FenError::Ranks(ranks));
    }
    let mut board = Board::default();
    for (rank, text) in (0..8).rev().zip(field.split('/')) {
        let wrong_length = FenError::RankLength(rank + 1);
        let mut file = 0;
        for letter in text.chars() {
            let square = Square::at(file, rank).ok_or(wrong_length.clone())?;
            if let Some(gap @ 1..) = letter.to_digit(10) {
                file += gap as i8;
            } else {
                let role = Role::from_letter(letter).ok_or(FenError::Letter(letter))?;
                let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
                board.put(square, color, role);
                file += 1;
            }
        }
        if file != 8 {
            return Err(wrong_length);
        }
    }
    Ok(board)
}

fn read_castling(field: &str) -> Result<Bitboard, FenError> {
    if field == "-" {
        return Ok(Bitboard::EMPTY);
    }
    let rooks: Bitboard = RIGHTS
        .into_iter()
        .filter(|&(letter, ..)| field.contains(letter))
        .map(|(_, color, wing)| Castling::new(color, wing).rook_from)
        .collect();
    if rooks.len() == field.len() { Ok(rooks) } else { Err(FenError::Castling) }
}

fn write_rank(f: &mut fmt::Formatter<'_>, board: &Board, rank: i8) -> fmt::Result {
    let mut gap = 0;
    for square in Bitboard::rank(rank) {
        let piece = board.piece_at(square);
        gap += u8::from(piece.is_none());
        if gap > 0 && (piece.is_some() || square.file() == 7) {
            write!(f, "{}", std::mem::take(&mut gap))?;
        }
        if let Some(piece) = piece {
            f.write_char(piece.letter())?;
        }
    }
    Ok(())
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..8).rev() {
            write_rank(f, &self.board, rank)?;
            f.write_char(if rank > 0 { '/' } else { ' ' })?;
        }
        f.write_str(if self.turn == Color::White { "w " } else { "b " })?;
        for (letter, color, wing) in RIGHTS {
            if self.has_castling_right(color, wing) {
                f.write_char(letter)?;
            }
        }
        if self.castling_rooks.is_empty() {
            f.write_char('-')?;
        }
        write!(f, " - {} {}", self.halfmoves, self.move_number)
    }
}
