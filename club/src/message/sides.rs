//! The two players as a picture shows them, with the pieces that each has taken.

use chaughts_render::NameBar;
use chaughts_rules::{ByColor, Color, Move, Piece, Position, Role};
use serde::{Deserialize, Serialize};

use crate::message::{Directory, Span};

/// Stored in the outbox: a new field needs a default.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sides {
    pub names: ByColor<Span>,
    /// The FEN of the game's start.
    pub start: String,
    /// A [`promotion_letter`] for each promotion so far.
    pub promotions: String,
    /// In half-points, once there is a result.
    pub halves: Option<ByColor<u32>>,
}

/// The FEN letter of the piece that a pawn becomes with this move.
pub fn promotion_letter(before: &Position, played: Move) -> Option<char> {
    (played.role() == Role::Pawn && played.becomes() != Role::Pawn)
        .then(|| Piece { color: before.turn(), role: played.becomes() }.letter())
}

impl Sides {
    pub fn start(&self, position: &Position) -> Position {
        Position::from_fen(position.variant(), &self.start).unwrap_or(*position)
    }

    pub fn name_bars(&self, position: &Position, directory: &Directory) -> ByColor<NameBar> {
        let start = self.start(position);
        ByColor(Color::ALL.map(|color| {
            NameBar {
                name: self.names[color].plain(directory),
                taken: self.lost(&start, position, !color),
                score: self
                    .halves
                    .map_or("", |halves| ["0", "½", "1"][halves[color].min(2) as usize])
                    .to_owned(),
            }
        }))
    }

    /// A crowned piece counts as a man.
    pub fn lost(&self, start: &Position, position: &Position, color: Color) -> Vec<Role> {
        let missing = |role| {
            start.board().pieces(color, role).len() as isize
                - position.board().pieces(color, role).len() as isize
        };
        let mut lost = Vec::new();
        let mut pawns = missing(Role::Pawn);
        let mut lose =
            |role, count: isize| lost.extend(std::iter::repeat_n(role, count.max(0) as usize));
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            // A move that is only being looked at may add one more.
            let promoted = self.promotions.matches(Piece { color, role }.letter()).count() as isize;
            let promoted = promoted.max(-missing(role));
            pawns -= promoted;
            lose(role, missing(role) + promoted);
        }
        lose(Role::Pawn, pawns);
        lose(Role::King, missing(Role::King));
        lose(Role::Man, missing(Role::Man) + missing(Role::Crowned));
        lost
    }
}

#[cfg(test)]
mod tests {
    use chaughts_rules::Variant;

    use super::*;

    #[test]
    fn a_promotion_neither_hides_a_taken_queen_nor_counts_as_a_taken_pawn() {
        let sides = Sides {
            names: ByColor(["a", "b"].map(|name| Span::Plain(name.into()))),
            start: "k7/8/8/8/8/8/PP6/KQ6 w".into(),
            promotions: "Q".into(),
            halves: Some(ByColor([1, 1])),
        };
        let position = Position::from_fen(Variant::Chaughts, "k7/8/8/8/8/8/P7/K6Q w").unwrap();
        let ByColor([white, black]) = sides.name_bars(&position, &Directory::default());
        assert_eq!((white.taken, black.taken, &*black.score), (vec![], vec![Role::Queen], "½"));
    }
}
