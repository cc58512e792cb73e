//! Against a bare king with more than two pieces: the search follows the table of the best pair.

use std::sync::Arc;

use chaughts_rules::{Army, Color, Move, Position, Role, Square};

use super::Verdict;
use super::ending::Ending;
use super::material::{is_bare, winning_pair};
use super::shelf::{self, Table};
use crate::evaluate::Evaluator;

/// For a pair that has won, less `STEP` for each half-move still to go.
const WON: i32 = 6_000;
const STEP: i32 = 40;

/// Judges a position as if the spare pieces were off the board.
pub(crate) struct Guide {
    table: Arc<Table>,
    leader: Color,
    pair: [Role; 2],
}

impl Guide {
    pub fn of(position: &Position) -> Option<Guide> {
        let leader = Color::ALL.into_iter().find(|&side| is_bare(position, !side))?;
        let pair = winning_pair(position, leader).filter(|_| position.army() == Army::Chaughts)?;
        let ending =
            Ending::new(position.variant(), &[Role::King, pair[0], pair[1]], &[Role::King]);
        Some(Guide { table: shelf::table(&ending), leader, pair })
    }

    fn plies_to_go(&self, position: &Position) -> Option<u8> {
        let board = position.board();
        let kings = [board.king(self.leader)?, board.king(!self.leader)?];
        let turn = if position.turn() == self.leader { Color::White } else { Color::Black };
        let look_up = |first: Square, second: Square| {
            let squares = [kings[0], first, second, kings[1]].map(|at| at.index() as u8);
            let code = self.table.codes[self.table.ending.index(turn, squares)];
            match (Verdict::from_code(code), turn) {
                (Verdict::Wins(plies), Color::White) | (Verdict::Loses(plies), Color::Black) => {
                    Some(plies)
                }
                _ => None,
            }
        };
        let [firsts, seconds] = self.pair.map(|role| board.pieces(self.leader, role));
        let with = |first| seconds.into_iter().filter_map(move |second| look_up(first, second));
        firsts.into_iter().flat_map(with).min()
    }
}

impl Evaluator for Guide {
    type Memory = ();

    fn look_at(&self, _: &Position) {}

    fn follow(&self, (): &(), _: &Position, _: Move) {}

    fn for_white(&self, (): &(), position: &Position) -> i32 {
        let lead = self.plies_to_go(position).map_or(0, |plies| WON - STEP * i32::from(plies));
        if self.leader == Color::White { lead } else { -lead }
    }
}
