//! Retrograde analysis: from the finished positions backwards, one half-move at a time.
//!
//! Only the first pass asks the rules. With no pawn, a step can be taken back as it was made, and
//! is legal if the mover is free not to capture and it leads to a legal position.

use std::ops::ControlFlow;

use chaughts_rules::{Army, Bitboard, Color, Move, Position, Role, Square};

use super::ending::{Ending, Squares};
use super::{DRAWN, Solver, Verdict};

const ILLEGAL: u8 = u8::MAX;
const STRAIGHT: [(i8, i8); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const DIAGONAL: [(i8, i8); 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];
const LEAPS: [(i8, i8); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// What a position's captures offer.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Captures {
    /// There is none, or each loses. The slowest takes this many half-moves.
    Lose(u8),
    /// One of them draws or wins, so the position is not lost.
    Hold,
    /// One must be played, so no step is legal.
    Forced,
}

struct Work<'a> {
    ending: &'a Ending,
    /// For each piece and square, the lines along which it steps.
    lines: Vec<[Vec<Vec<u8>>; 64]>,
    codes: Vec<u8>,
    captures: Vec<Captures>,
}

/// The code of each position's verdict, by its index.
pub(super) fn solve(ending: &Ending) -> Vec<u8> {
    let lines = ending.pieces.iter().map(|piece| {
        std::array::from_fn(|from| lines(ending.variant.army(piece.color), piece.role, from as u8))
    });
    let mut work = Work {
        ending,
        lines: lines.collect(),
        codes: vec![ILLEGAL; ending.size()],
        captures: vec![Captures::Forced; ending.size()],
    };
    work.ask_the_rules();
    let mut code = DRAWN + 1;
    while code < ILLEGAL - 1 && work.codes.iter().any(|&other| other >= code && other != ILLEGAL) {
        for index in 0..work.codes.len() {
            if work.codes[index] == code {
                work.step_back(index, code);
            }
        }
        code += 1;
    }
    work.codes.iter_mut().filter(|code| **code == ILLEGAL).for_each(|code| *code = DRAWN);
    work.codes
}

impl Work<'_> {
    fn ask_the_rules(&mut self) {
        let mut smaller = Solver::default();
        for index in 0..self.codes.len() {
            let Some(position) = self.position(index) else { continue };
            let mut best = None;
            let _ = position.for_each_capture(Bitboard::ALL, |played| {
                best = best.max(smaller.verdict(&position.after(played)).map(Verdict::before));
                ControlFlow::Continue(())
            });
            let (verdict, captures) = match best {
                Some(best) if !position.army().is_draughts() => (best, Captures::Forced),
                Some(Verdict::Loses(plies)) if can_step(&position) => {
                    (Verdict::Drawn, Captures::Lose(plies))
                }
                Some(best) => (best, Captures::Hold),
                None if can_step(&position) => (Verdict::Drawn, Captures::Lose(0)),
                None => (Verdict::Loses(0), Captures::Hold),
            };
            (self.codes[index], self.captures[index]) = (verdict.code(), captures);
        }
    }

    fn position(&self, index: usize) -> Option<Position> {
        let (turn, squares) = self.ending.at(index);
        // With the first piece on the diagonal, a position and its mirror image share one index.
        if self.ending.index(turn, squares) != index {
            return None;
        }
        self.ending.position(turn, &squares.map(square)[..self.ending.pieces.len()])
    }

    /// Settles what it can of the positions that step into one whose verdict is final.
    fn step_back(&mut self, index: usize, code: u8) {
        let (turn, squares) = self.ending.at(index);
        let is_lost = matches!(Verdict::from_code(code), Verdict::Loses(_));
        let mut earlier = arrayvec::ArrayVec::<_, 96>::new();
        self.all_steps(!turn, squares, |from| {
            earlier.push((self.ending.index(!turn, from), from));
            true
        });
        for (index, from) in earlier {
            let known = self.codes[index];
            let is_open = known == DRAWN || (is_lost && known != ILLEGAL && known > code + 1);
            match self.captures[index] {
                Captures::Lose(_) | Captures::Hold if is_open && is_lost => {
                    self.codes[index] = code + 1;
                }
                Captures::Lose(plies) if is_open && self.all_lose(!turn, from, code) => {
                    self.codes[index] = (code + 1).max(Verdict::Loses(plies).code());
                }
                _ => {}
            }
        }
    }

    /// Whether each legal step leads to a win for the other side that is final by now.
    fn all_lose(&self, turn: Color, squares: Squares, latest: u8) -> bool {
        self.all_steps(turn, squares, |next| {
            let code = self.codes[self.ending.index(!turn, next)];
            code == ILLEGAL
                || (code <= latest && matches!(Verdict::from_code(code), Verdict::Wins(_)))
        })
    }

    #[inline]
    fn all_steps(
        &self,
        side: Color,
        squares: Squares,
        mut holds: impl FnMut(Squares) -> bool,
    ) -> bool {
        let pieces = &self.ending.pieces;
        let occupied = squares[..pieces.len()].iter().fold(0u64, |set, at| set | 1 << at);
        for slot in (0..pieces.len()).filter(|&slot| pieces[slot].color == side) {
            for line in &self.lines[slot][usize::from(squares[slot])] {
                for &to in line.iter().take_while(|&&to| occupied >> to & 1 == 0) {
                    let mut next = squares;
                    next[slot] = to;
                    if !holds(next) {
                        return false;
                    }
                }
            }
        }
        true
    }
}

fn can_step(position: &Position) -> bool {
    let stop_at_step = |played: Move| {
        if played.is_capture() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    position.for_each_move(Bitboard::ALL, stop_at_step).is_break()
}

fn square(index: u8) -> Square {
    Bitboard(1 << index).first().expect("the index is below 64")
}

fn lines(army: Army, role: Role, from: u8) -> Vec<Vec<u8>> {
    let ways = match role {
        Role::Knight => LEAPS.to_vec(),
        Role::King | Role::Queen => [STRAIGHT, DIAGONAL].concat(),
        _ if role == Role::Rook || army == Army::Orthogonal => STRAIGHT.to_vec(),
        _ => DIAGONAL.to_vec(),
    };
    let from = square(from);
    let farthest = if matches!(role, Role::King | Role::Knight) { 1 } else { 7 };
    let line = |(files, ranks): (i8, i8)| {
        let at = |times| Square::at(from.file() + files * times, from.rank() + ranks * times);
        (1..=farthest).map_while(at).map(|to| to.index() as u8).collect()
    };
    ways.into_iter().map(line).collect()
}
