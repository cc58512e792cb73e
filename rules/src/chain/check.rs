//! Whether a Chaughts king can be taken by a chain.

use arrayvec::ArrayVec;

use crate::board::attacks::{self, Direction, ORTHOGONAL};
use crate::chain::Chain;
use crate::chain::horizon::Aim;
use crate::{Army, Bitboard, Color, Move, Position, Role, Square};

impl Position {
    /// Whether the side to move is in check, which happens in Chaughts only.
    pub fn is_check(&self) -> bool {
        self.army() == Army::Chaughts
            && !self.is_safe(self.board.pieces(self.turn, Role::King), self.ours(), self.theirs())
    }

    /// Those of `pieces`, all of `color`, that may have a first jump over `prey`.
    #[inline]
    pub(crate) fn chaughts_jumpers(
        &self,
        color: Color,
        pieces: Bitboard,
        prey: Bitboard,
    ) -> Bitboard {
        let role = |role| self.board.role(role);
        let empty = !(pieces | prey);
        let royals = role(Role::Queen) | role(Role::King);
        let up = attacks::launches(Direction::forward_diagonals(Color::White), prey, empty);
        let down = attacks::launches(Direction::forward_diagonals(Color::Black), prey, empty);
        let mut jumpers = attacks::launches(ORTHOGONAL, prey, empty) & (role(Role::Rook) | royals)
            | (up | down) & (role(Role::Bishop) | royals)
            | if color == Color::White { up } else { down } & role(Role::Pawn);
        for knight in pieces & role(Role::Knight) {
            if !(attacks::knight(knight) & prey).is_empty() {
                jumpers |= knight;
            }
        }
        jumpers & pieces
    }

    /// Whether the mover's king is out of check after a move that is not castling.
    #[inline]
    pub(crate) fn is_safe_after(&self, played: Move) -> bool {
        self.attacker_after(played, Bitboard::ALL).is_none()
    }

    /// One of `suspects` that could take the mover's king after a move that is not castling.
    #[inline]
    pub(crate) fn attacker_after(&self, played: Move, suspects: Bitboard) -> Option<Square> {
        let king = match played.role {
            Role::King => played.to.into(),
            _ => self.board.pieces(self.turn, Role::King),
        };
        let ours = (self.ours() - played.from) | played.to;
        self.attacker(king, ours, self.theirs() - played.victims, suspects)
    }

    /// Whether the mover's king would be out of check, with the sides' pieces on these squares.
    pub(crate) fn is_safe(&self, king: Bitboard, ours: Bitboard, theirs: Bitboard) -> bool {
        self.attacker(king, ours, theirs, Bitboard::ALL).is_none()
    }

    fn attacker(
        &self,
        king: Bitboard,
        ours: Bitboard,
        theirs: Bitboard,
        suspects: Bitboard,
    ) -> Option<Square> {
        let enemy = !self.turn;
        (self.chaughts_jumpers(enemy, theirs, ours) & suspects).into_iter().find(|&from| {
            self.board.role_at(from).is_some_and(|role| {
                let start = Chain::new(self, enemy, role, from);
                let chain = Chain { prey: ours, friends: theirs - from, kings: king, ..start };
                takes_king(&chain)
            })
        })
    }

    /// The mover's pieces whose steps might leave its king in check; all others step freely.
    ///
    /// A chain never lands where one of its victims stood, so one of our pieces next to the king
    /// closes that line for as long as it stays.
    pub(crate) fn king_guards(&self) -> Bitboard {
        let Some(square) = self.board.king(self.turn) else { return Bitboard::ALL };
        if !(attacks::knight(square) & self.board.pieces(!self.turn, Role::Knight)).is_empty() {
            return Bitboard::ALL;
        }
        let mut guards = Bitboard::from(square);
        for sides in attacks::opposite_neighbours(square) {
            let closed = sides & self.ours();
            if closed.is_empty() && !sides.is_empty() {
                return Bitboard::ALL;
            }
            if closed != sides {
                guards |= closed;
            }
        }
        guards
    }

    /// The squares onto which a step might leave the mover's king in check. A chain begins with a
    /// piece that stands next to an enemy, or a knight's move from an enemy knight.
    #[inline]
    pub(crate) fn risky_landings(&self) -> Bitboard {
        let mut reach = attacks::neighbours(self.theirs());
        for knight in self.board.pieces(!self.turn, Role::Knight) {
            reach |= attacks::knight(knight);
        }
        if (reach & self.ours()).is_empty() { reach } else { Bitboard::ALL }
    }
}

fn takes_king(chain: &Chain) -> bool {
    chain.fewest_jumps(Aim::Over(chain.kings)).is_some_and(|jumps| is_real(chain, jumps))
}

/// Whether the king can really be taken, given the estimate of how many jumps that takes.
///
/// A chain with a loop still takes the king with the loop cut out. So the estimate is wrong only
/// where it jumps a victim again with no loop, which a queen or a king can, on the other diagonal.
fn is_real(chain: &Chain, jumps: usize) -> bool {
    if jumps <= 2 || !matches!(chain.so_far.role, Role::Queen | Role::King) {
        return true;
    }
    let no_way_back = Chain { friends: chain.friends | chain.so_far.to, ..*chain };
    let mut detours = ArrayVec::<_, 8>::new();
    for next in chain.jumps().into_iter().map(|jump| no_way_back.after(jump)) {
        match next.fewest_jumps(Aim::Over(chain.kings)) {
            Some(rest) if rest >= jumps => detours.push((next, rest)),
            Some(rest) if is_real(&next, rest) => return true,
            _ => {}
        }
    }
    detours.iter().any(|(next, rest)| is_real(next, *rest))
}
