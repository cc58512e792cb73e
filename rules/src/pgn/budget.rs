//! A limit on the work that one file may cause.
//!
//! Size alone is no limit: a few bytes can ask for a search of tens of thousands of chains.

use super::error::Problem;
use crate::chain::Chain;
use crate::chain::visited::Visited;
use crate::{Army, Color, Position};

/// In units of one chain searched.
const WHOLE_FILE: usize = 2_000_000;
/// What reading a move costs where nothing can jump. A file can hold about 60,000 half-moves.
const EACH_POSITION: usize = 30;

/// What it costs at least to test whether a chain leaves its king in check.
const EACH_CHECK: usize = 4;

pub(super) struct Budget(usize);

impl Budget {
    pub fn new() -> Budget {
        Budget(WHOLE_FILE)
    }

    /// Pays for judging a position and reading a move in it.
    pub fn spend_on(&mut self, position: &Position) -> Result<(), Problem> {
        let ours = self.chains(position, position.turn);
        let cost = match position.army() {
            Army::Chess => 0,
            Army::Diagonal | Army::Orthogonal => ours,
            // Each chain is tested against the replies that might take the king.
            Army::Chaughts => {
                (EACH_CHECK * ours + 1).saturating_mul(self.chains(position, !position.turn) + 1)
            }
        };
        self.0 = self.0.checked_sub(cost).ok_or(Problem::TooMuchWork)?;
        self.0 = self.0.checked_sub(EACH_POSITION).ok_or(Problem::TooMuchWork)?;
        Ok(())
    }

    /// How many chains a side has, legal or not. Counting stops once the budget is passed.
    fn chains(&self, position: &Position, color: Color) -> usize {
        if position.variant.army(color) == Army::Chess {
            return 0;
        }
        let mut count = 0;
        let mut visited = Visited::default();
        for from in position.board.side(color) {
            if let Some(role) = position.board.role_at(from) {
                self.extend(&Chain::new(position, color, role, from), &mut visited, &mut count);
            }
        }
        count
    }

    fn extend(&self, chain: &Chain, visited: &mut Visited, count: &mut usize) {
        for next in chain.jumps().into_iter().map(|jump| chain.after(jump)) {
            *count += 1;
            if *count <= self.0 && visited.insert(&next) {
                self.extend(&next, visited, count);
            }
        }
    }
}
