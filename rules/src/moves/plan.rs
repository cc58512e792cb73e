use crate::chain::{Chain, Jump};
use crate::moves::route::Hops;
use crate::{Army, Attempt, Bitboard, Hop, Position, Refusal, Role, Route, Square};

/// The beginning of at least one legal move: a piece, and the hops chosen so far.
///
/// It displays as unfinished text, such as `c3xe5x…`, which [`Position::read_move`] reads back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    position: Position,
    role: Role,
    from: Square,
    hops: Hops,
}

impl Position {
    /// The mover's pieces that have a legal move.
    pub fn movable(&self) -> Bitboard {
        self.ours().into_iter().filter(|&from| self.has_move(from.into())).collect()
    }

    /// The plan that has followed one of this position's own routes to its end.
    pub fn plan_of(&self, route: &Route) -> Plan {
        Plan {
            position: *self,
            role: route.played.role,
            from: route.from(),
            hops: route.hops.clone(),
        }
    }

    /// Starts a move with the piece on `from`.
    ///
    /// ```
    /// use chaughts_rules::{Position, Variant};
    ///
    /// let knight = Position::start(Variant::Chaughts).plan("b1".parse()?)?;
    /// let moves: Vec<_> = knight.options().iter().flat_map(|next| next.endings()).collect();
    /// assert_eq!(moves.len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn plan(&self, from: Square) -> Result<Plan, Refusal> {
        let role = self.mover(from)?;
        if self.has_move(from.into()) {
            Ok(Plan { position: *self, role, from, hops: Hops::new() })
        } else if self.must_capture() {
            Err(Refusal::MustCapture)
        } else {
            Err(Refusal::Immobile { role, square: from })
        }
    }
}

impl Plan {
    /// The position before the move.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The piece as it stands before the move.
    pub const fn role(&self) -> Role {
        self.role
    }

    /// The piece after the hops so far, which may have crowned it.
    pub fn role_now(&self) -> Role {
        self.chain().map_or(self.role, |chain| chain.role_now())
    }

    /// Where the piece starts.
    pub const fn from(&self) -> Square {
        self.from
    }

    /// The hops chosen so far.
    pub fn hops(&self) -> &[Hop] {
        &self.hops
    }

    /// This plan with each hop that can come next, in the order of their landing squares' names.
    pub fn options(&self) -> Vec<Plan> {
        let mut hops: Vec<Hop> = Vec::new();
        if let Some(chain) = self.chain() {
            let leads_on =
                |&jump: &Jump| !self.position.chain_endings(&chain.after(jump), 1).is_empty();
            hops.extend(chain.jumps().into_iter().filter(leads_on).map(Hop::from));
        }
        if self.hops.is_empty() {
            let direct = self.position.direct_moves(self.from.into());
            hops.extend(direct.into_iter().flat_map(|played| Route::direct(played).hops));
        }
        hops.sort_by_key(|hop| (hop.landing.file(), hop.landing.rank()));
        hops.dedup();
        let extended =
            |hop| Plan { hops: self.hops.iter().copied().chain([hop]).collect(), ..self.clone() };
        hops.into_iter().map(extended).collect()
    }

    /// This plan without its last hop, if it has one.
    pub fn back(&self) -> Option<Plan> {
        let mut shorter = self.clone();
        shorter.hops.pop().map(|_| shorter)
    }

    /// The legal moves that stop here: none, one, or one for each promotion.
    pub fn endings(&self) -> Vec<Route> {
        let landings: Vec<Square> = self.hops.iter().map(|hop| hop.landing).collect();
        let first_victim = self.hops.first().and_then(|hop| hop.victim);
        let attempt =
            Attempt { from: self.from, landings: &landings, first_victim, promotion: None };
        self.position.check_each_reading(attempt).into_iter().flatten().collect()
    }

    /// Up to `most` legal moves that begin this way.
    pub fn completions(&self, most: usize) -> Vec<Route> {
        let position = &self.position;
        if self.hops.is_empty() {
            let moves = position.find_moves(self.from.into(), most, |_| true);
            return moves.into_iter().map(|played| position.route(played)).collect();
        }
        let Some(chain) = self.chain() else {
            return self.endings().into_iter().take(most).collect();
        };
        let endings = position.chain_endings(&chain, most);
        endings.into_iter().map(|played| chain.route_to(played, self.hops.clone())).collect()
    }

    /// The chain so far, unless this move is of a kind that has only one hop.
    fn chain(&self) -> Option<Chain> {
        if self.position.army() == Army::Chess {
            return None;
        }
        let start = Chain::new(&self.position, self.position.turn, self.role, self.from);
        self.hops.iter().try_fold(start, |chain, hop| {
            Some(chain.after(Jump { victim: hop.victim?, landing: hop.landing }))
        })
    }
}
