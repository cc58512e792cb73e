use chaughts_rules::{Hop, Piece, Plan, Position, Role, Route, Square, Wing};

/// The way that a piece has come, in a finished move or an unfinished one.
#[derive(Clone, Debug)]
pub(crate) struct Trail {
    /// The piece as it set out.
    pub piece: Piece,
    pub from: Square,
    pub hops: Vec<Hop>,
    pub taken: Vec<(Square, Piece)>,
    pub promotion: Option<Role>,
    pub castles: Option<Wing>,
}

impl Trail {
    pub fn of_move(before: &Position, route: &Route) -> Trail {
        let played = route.to_move();
        let trail = Trail::new(before, played.role(), route.from(), route.hops());
        let promotion = Some(played.becomes()).filter(|&role| role != played.role());
        Trail { promotion, castles: played.castles(), ..trail }
    }

    pub fn of_plan(plan: &Plan) -> Trail {
        Trail::new(plan.position(), plan.role(), plan.from(), plan.hops())
    }

    fn new(before: &Position, role: Role, from: Square, hops: &[Hop]) -> Trail {
        let taken = |hop: &Hop| Some((hop.victim?, before.board().piece_at(hop.victim?)?));
        Trail {
            piece: Piece { color: before.turn(), role },
            from,
            hops: hops.to_vec(),
            taken: hops.iter().filter_map(taken).collect(),
            promotion: None,
            castles: None,
        }
    }

    /// Where the piece stands now.
    pub fn end(&self) -> Square {
        self.hops.last().map_or(self.from, |hop| hop.landing)
    }

    /// Where the rook came from and went, if the move was castling.
    pub fn rook_move(&self) -> Option<(Square, Square)> {
        let (from, to) = match self.castles? {
            Wing::King => (7, 5),
            Wing::Queen => (0, 3),
        };
        Square::at(from, self.from.rank()).zip(Square::at(to, self.from.rank()))
    }
}
