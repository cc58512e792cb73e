//! Finding an order of jumps: for a known move, or for a chain that takes a king.

use std::collections::VecDeque;

use crate::attacks::Direction;
use crate::chain::{Chain, Visited};
use crate::route::Hops;
use crate::{Army, Bitboard, Color, Move, Position, Role, Route};

impl Position {
    /// One route for one of this position's own moves.
    pub fn route(&self, played: Move) -> Route {
        if !played.is_capture() || self.army() == Army::Chess {
            return Route::direct(played);
        }
        Chain::new(self, self.turn, played.role, played.from).route_to(played, Hops::new())
    }

    /// A shortest chain with which the other side, if it were to move, would take this side's king.
    ///
    /// In Chaughts that is check. Against draughtsmen it is only a danger.
    pub fn king_threat(&self, color: Color) -> Option<Route> {
        // A king with no room behind it is the case in which the search below would be longest.
        let king = Bitboard::from(self.board.king(color)?);
        let army = self.variant.army(!color);
        let has_room = |way: Direction| !king.shifted(way).is_empty();
        if army.is_draughts()
            && !army.lines().into_iter().any(|way| has_room(way) && has_room(way.reversed()))
        {
            return None;
        }
        let attackers = self.board.side(!color).into_iter();
        let mut queue: VecDeque<(Chain, Hops)> = attackers
            .filter_map(|from| {
                Some((Chain::new(self, !color, self.board.role_at(from)?, from), Hops::new()))
            })
            .collect();
        let mut visited = Visited::default();
        while let Some((chain, hops)) = queue.pop_front() {
            for jump in chain.jumps() {
                let next = chain.after(jump);
                if visited.get(&next).is_some() {
                    continue;
                }
                visited.insert(&next, true);
                let mut hops = hops.clone();
                hops.push(jump.into());
                if next.took_king() {
                    return Some(Route { played: next.so_far, hops });
                }
                queue.push_back((next, hops));
            }
        }
        None
    }

    /// Whether the side to move is in check, which happens in Chaughts only.
    pub fn is_check(&self) -> bool {
        self.army() == Army::Chaughts
            && !self.is_safe(self.board.pieces(self.turn, Role::King), self.ours(), self.theirs())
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

    fn extend(&self, goal: Move, hops: &mut Hops, dead_ends: &mut Visited) -> bool {
        if self.so_far.victims == goal.victims {
            let right_piece = goal.promotion().is_some() || self.so_far.becomes == goal.becomes;
            return self.so_far.to == goal.to && right_piece;
        }
        if dead_ends.get(self).is_some() {
            return false;
        }
        for jump in self.jumps().into_iter().filter(|jump| goal.victims.contains(jump.victim)) {
            hops.push(jump.into());
            if self.after(jump).extend(goal, hops, dead_ends) {
                return true;
            }
            hops.pop();
        }
        dead_ends.insert(self, false);
        false
    }
}
