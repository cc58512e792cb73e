//! Which pieces an ending has, and how its positions are numbered.

use std::fmt;

use arrayvec::ArrayVec;
use chaughts_rules::{Army, Bitboard, Color, Piece, Position, Role, Square, Variant, Wing};

use super::material::is_bare;
use crate::evaluate::Pairing;

pub(super) const MOST_PIECES: usize = 4;
/// The order of a side's pieces.
const ROLES: [Role; 6] =
    [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Crowned];
/// Turning and mirroring the board brings any square into the triangle a1, d1, d4.
const TRIANGLE: [u8; 10] = [0, 1, 2, 3, 9, 10, 11, 18, 19, 27];

/// A square's index for each piece, in the ending's order. Any after the last piece are 0.
pub(super) type Squares = [u8; MOST_PIECES];

/// Up to four pieces of one pair of armies, with no pawn or uncrowned man. It displays as `KQR-K`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ending {
    pub(super) variant: Variant,
    pub(super) pieces: ArrayVec<Piece, MOST_PIECES>,
}

/// A position as its ending's table sees it.
pub(super) struct Placed {
    pub ending: Ending,
    pub turn: Color,
    pub squares: Squares,
}

impl Ending {
    /// All the endings of a game, the smallest first. In Chaughts, White has the stronger side.
    pub fn all(variant: Variant) -> Vec<Ending> {
        let mut all = Vec::new();
        for white in sides(variant.army(Color::White)) {
            for black in sides(variant.army(Color::Black)) {
                if white.len() + black.len() <= MOST_PIECES && !is_swapped(variant, &white, &black)
                {
                    all.push(Ending::new(variant, &white, &black));
                }
            }
        }
        all.sort_by_key(|ending| ending.pieces.len());
        all
    }

    pub(super) fn new(variant: Variant, white: &[Role], black: &[Role]) -> Ending {
        let piece = |color| move |&role| Piece { color, role };
        let pieces = white.iter().map(piece(Color::White));
        let pieces = pieces.chain(black.iter().map(piece(Color::Black))).collect();
        let alike = Variant::ALL.into_iter().find(|&v| Pairing::of(v) == Pairing::of(variant));
        Ending { variant: alike.unwrap_or(variant), pieces }
    }

    /// White's pieces, then Black's.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The legal position with each piece on its square, if there is one.
    pub fn position(&self, turn: Color, squares: &[Square]) -> Option<Position> {
        let occupied: Bitboard = squares.iter().copied().collect();
        if occupied.len() != self.pieces.len() {
            return None;
        }
        let placed = squares.iter().copied().zip(self.pieces.iter().copied());
        Position::from_pieces(self.variant, turn, placed).ok()
    }

    pub(super) fn size(&self) -> usize {
        (2 * TRIANGLE.len()) << (6 * (self.pieces.len() - 1))
    }

    /// The same for the eight ways to turn and mirror a position.
    #[inline]
    pub(super) fn index(&self, turn: Color, squares: Squares) -> usize {
        // Each byte is a square, so all are mirrored at once.
        let mut all = u32::from_be_bytes(squares);
        let used = u32::MAX << (8 * (MOST_PIECES - self.pieces.len()));
        if squares[0] & 4 != 0 {
            all ^= 0x0707_0707 & used;
        }
        if squares[0] & 32 != 0 {
            all ^= 0x3838_3838 & used;
        }
        let transposed = (all & 0x0707_0707) << 3 | (all >> 3) & 0x0707_0707;
        let [first, rest @ ..] = all.min(transposed).to_be_bytes().map(usize::from);
        let corner = [0, 3, 5, 6][first / 8] + first % 8;
        let whole = rest.iter().fold(2 * corner + turn as usize, |index, at| index << 6 | at);
        whole >> (6 * (MOST_PIECES - self.pieces.len()))
    }

    pub(super) fn at(&self, index: usize) -> (Color, Squares) {
        let whole = index << (6 * (MOST_PIECES - self.pieces.len()));
        let [b, c, d] = [12, 6, 0].map(|shift| (whole >> shift & 63) as u8);
        (Color::ALL[whole >> 18 & 1], [TRIANGLE[whole >> 19], b, c, d])
    }
}

impl Placed {
    /// `None` if no table covers the position.
    pub fn of(position: &Position) -> Option<Placed> {
        let board = position.board();
        let advancing = board.role(Role::Pawn) | board.role(Role::Man);
        if board.occupied().len() > MOST_PIECES || !advancing.is_empty() || may_castle(position) {
            return None;
        }
        let mut sides = Color::ALL.map(|color| {
            let each = |role| board.pieces(color, role).into_iter().map(move |at| (role, at));
            ROLES.into_iter().flat_map(each).collect::<ArrayVec<_, MOST_PIECES>>()
        });
        let roles = |side: &[(Role, Square)]| -> ArrayVec<Role, MOST_PIECES> {
            side.iter().map(|&(role, _)| role).collect()
        };
        let mut turn = position.turn();
        if is_swapped(position.variant(), &roles(&sides[0]), &roles(&sides[1])) {
            sides.swap(0, 1);
            turn = !turn;
        }
        let mut squares = [0; MOST_PIECES];
        for (slot, (_, square)) in squares.iter_mut().zip(sides.iter().flatten()) {
            *slot = square.index() as u8;
        }
        let ending = Ending::new(position.variant(), &roles(&sides[0]), &roles(&sides[1]));
        Some(Placed { ending, turn, squares })
    }
}

/// The tables know no castling. Against a bare king it is one more way to win, and is not needed.
fn may_castle(position: &Position) -> bool {
    Color::ALL.into_iter().any(|color| {
        let has_right = |wing| position.has_castling_right(color, wing);
        (has_right(Wing::King) || has_right(Wing::Queen)) && !is_bare(position, !color)
    })
}

/// Equal armies need a table for only one colour.
fn is_swapped(variant: Variant, white: &[Role], black: &[Role]) -> bool {
    let strength = |side: &[Role]| (side.len(), side.last().map(|&role| role as u8));
    variant == Variant::Chaughts && strength(white) < strength(black)
}

/// What one side of an ending can have.
fn sides(army: Army) -> Vec<Vec<Role>> {
    if army.is_draughts() {
        return (1..MOST_PIECES).map(|count| vec![Role::Crowned; count]).collect();
    }
    let officers = &ROLES[1..5];
    let mut sides = vec![vec![Role::King]];
    for (index, &first) in officers.iter().enumerate() {
        sides.push(vec![Role::King, first]);
        sides.extend(officers[index..].iter().map(|&second| vec![Role::King, first, second]));
    }
    sides
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [white, black] = Color::ALL.map(|color| -> String {
            let side = self.pieces.iter().filter(|piece| piece.color == color);
            side.map(|piece| piece.role.letter()).collect()
        });
        write!(f, "{white}-{black}")
    }
}
