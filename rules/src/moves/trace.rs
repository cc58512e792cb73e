//! Finding an order of jumps for a known move.

use crate::chain::Chain;
use crate::chain::visited::Visited;
use crate::moves::route::Hops;
use crate::{Army, Move, Position, Route};

impl Position {
    /// One route for one of this position's own moves.
    pub fn route(&self, played: Move) -> Route {
        if !played.is_capture() || self.army() == Army::Chess {
            return Route::direct(played);
        }
        Chain::new(self, self.turn, played.role, played.from).route_to(played, Hops::new())
    }
}

impl Chain {
    /// Extends `hops`, which led to this chain, to a route for `goal`.
    pub(crate) fn route_to(&self, goal: Move, mut hops: Hops) -> Route {
        if self.extend(goal, &mut hops, &mut Visited::default()) {
            Route { played: goal, hops }
        } else {
            Route::direct(goal)
        }
    }

    fn extend(&self, goal: Move, hops: &mut Hops, tried: &mut Visited) -> bool {
        if self.so_far.victims == goal.victims {
            let right_piece = goal.promotion().is_some() || self.so_far.becomes == goal.becomes;
            return self.so_far.to == goal.to && right_piece;
        }
        if !tried.insert(self) {
            return false;
        }
        for jump in self.jumps().into_iter().filter(|jump| goal.victims.contains(jump.victim)) {
            hops.push(jump.into());
            if self.after(jump).extend(goal, hops, tried) {
                return true;
            }
            hops.pop();
        }
        false
    }
}
