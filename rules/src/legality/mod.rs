//! Checking one route, square by square, without listing the position's moves.

mod geometry;
pub(crate) mod refusal;

use crate::chain::{Chain, Jump};
use crate::moves::route::Hops;
use crate::position::castling::Castling;
use crate::{Army, Move, Position, Refusal, Role, Route, Square, Threat, Wing};

/// A route that somebody wants to play.
#[derive(Clone, Copy, Debug)]
pub struct Attempt<'a> {
    /// Where the piece stands.
    pub from: Square,
    /// Each square on which it comes down. Castling is the king's move.
    pub landings: &'a [Square],
    /// The first victim, needed only where a Chaughts knight has two ways to its landing square.
    pub first_victim: Option<Square>,
    /// What a pawn becomes.
    pub promotion: Option<Role>,
}

impl Position {
    /// Checks one route. The work depends on that route, not on how many moves there are.
    ///
    /// ```
    /// use chaughts_rules::{Attempt, Position, Variant};
    ///
    /// let position = Position::from_fen(Variant::VsCheckers, "7k/8/5p2/8/3p4/2D5/8/8 w")?;
    /// let landings = &["e5".parse()?, "g7".parse()?];
    /// let attempt = Attempt { from: "c3".parse()?, landings, first_victim: None, promotion: None };
    /// assert_eq!(position.check(attempt)?.to_move().victims().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self, attempt: Attempt<'_>) -> Result<Route, Refusal> {
        let Attempt { from, landings, .. } = attempt;
        let role = self.mover(from)?;
        let &to = landings.first().ok_or(Refusal::CannotReach { role, from, to: from })?;
        let start = Chain::new(self, self.turn, role, from);
        let jumps_first =
            self.army() != Army::Chess && start.jumps().iter().any(|jump| jump.landing == to);
        let mut route = if jumps_first {
            self.check_chain(start, attempt)?
        } else {
            self.check_direct(role, attempt)?
        };

        let square = route.played.to;
        let promotes = role == Role::Pawn && square.rank() == self.turn.rank(7);
        match attempt.promotion {
            Some(becomes) if promotes && Role::PROMOTIONS.contains(&becomes) => {
                route.played.becomes = becomes
            }
            _ if promotes => return Err(Refusal::PromotionMissing { square }),
            Some(_) => return Err(Refusal::NoPromotion { square }),
            None => {}
        }
        Ok(route)
    }

    /// Checks an attempt once for each victim and promotion that it leaves open.
    pub(crate) fn check_each_reading(&self, attempt: Attempt<'_>) -> Vec<Result<Route, Refusal>> {
        let readings: Vec<Attempt<'_>> = match self.check(attempt) {
            Err(Refusal::WhichVictim { victims }) => {
                victims.map(|victim| Attempt { first_victim: Some(victim), ..attempt }).into()
            }
            Err(Refusal::PromotionMissing { .. }) if attempt.promotion.is_none() => {
                Role::PROMOTIONS.map(|role| Attempt { promotion: Some(role), ..attempt }).into()
            }
            settled => return vec![settled],
        };
        readings.into_iter().map(|reading| self.check(reading)).collect()
    }

    /// The role of the piece on `square`, if the side to move may move it.
    pub(crate) fn mover(&self, square: Square) -> Result<Role, Refusal> {
        match self.board.piece_at(square) {
            _ if self.is_defeated(self.turn) => Err(Refusal::GameOver),
            None => Err(Refusal::NoPiece { square }),
            Some(piece) if piece.color != self.turn => Err(Refusal::OpponentsPiece { square }),
            Some(piece) => Ok(piece.role),
        }
    }

    fn check_chain(&self, start: Chain, attempt: Attempt<'_>) -> Result<Route, Refusal> {
        let (chain, hops) = follow(start, attempt.landings, attempt.first_victim)?;
        if self.army() == Army::Chaughts {
            if chain
                .jumps()
                .into_iter()
                .any(|jump| !self.chain_endings(&chain.after(jump), 1).is_empty())
            {
                return Err(Refusal::MustContinue { at: chain.so_far.to });
            }
            self.check_king_after(chain.so_far)?;
        }
        Ok(Route { played: chain.so_far, hops })
    }

    /// A step, castling, or a chess capture.
    fn check_direct(&self, role: Role, attempt: Attempt<'_>) -> Result<Route, Refusal> {
        let (from, to) = (attempt.from, attempt.landings[0]);
        let mut played = Move::step(role, from, to);
        let is_chain = attempt.landings.len() > 1;
        let home = Castling::new(self.turn, Wing::King).king_from;
        match played.castles().filter(|_| from == home && to.rank() == home.rank()) {
            Some(wing) if !is_chain => return self.check_castling(wing),
            Some(_) => {}
            None => geometry::check_path(self, role, from, to)?,
        }
        if is_chain {
            return Err(match self.army() {
                Army::Chess => Refusal::EndsEarlier { role, at: to },
                _ => Refusal::NotAJump { role, from, to },
            });
        }
        played.victims = self.theirs() & to;
        if let Some(named) = attempt.first_victim.filter(|&named| !played.victims.contains(named)) {
            return Err(Refusal::WrongVictim { named, landing: to });
        }
        if role == Role::Man && to.rank() == self.turn.rank(7) {
            played.becomes = Role::Crowned;
        }
        if !played.is_capture() && self.must_capture() {
            return Err(Refusal::MustCapture);
        }
        self.check_king_after(played)?;
        Ok(Route::direct(played))
    }

    pub(crate) fn check_castling(&self, wing: Wing) -> Result<Route, Refusal> {
        let Castling { king_from, king_to, rook_to, between, .. } = Castling::new(self.turn, wing);
        if !self.has_castling_right(self.turn, wing) {
            return Err(Refusal::NoCastlingRight { wing });
        }
        if let Some(blocker) = (between & self.board.occupied()).first() {
            return Err(Refusal::CastlingBlocked { blocker });
        }
        if self.must_capture() {
            return Err(Refusal::MustCapture);
        }
        for square in [king_from, rook_to, king_to] {
            if let Some(threat) = self.threat_after(Move::step(Role::King, king_from, square)) {
                return Err(Refusal::CastlingInCheck { square, threat });
            }
        }
        Ok(Route::direct(Move::step(Role::King, king_from, king_to)))
    }

    fn check_king_after(&self, played: Move) -> Result<(), Refusal> {
        self.threat_after(played).map_or(Ok(()), |threat| Err(Refusal::KingExposed(threat)))
    }

    fn threat_after(&self, played: Move) -> Option<Box<Threat>> {
        if self.army() != Army::Chaughts {
            return None;
        }
        let position = self.after(played);
        position.king_threat(self.turn).map(|route| Box::new(Threat { position, route }))
    }
}

/// Makes one jump to each landing square in turn.
fn follow(
    mut chain: Chain,
    landings: &[Square],
    mut named_victim: Option<Square>,
) -> Result<(Chain, Hops), Refusal> {
    let mut hops = Hops::new();
    for &landing in landings {
        let jump = jump_to(&chain, landing, named_victim.take())?;
        hops.push(jump.into());
        chain = chain.after(jump);
    }
    Ok((chain, hops))
}

fn jump_to(chain: &Chain, landing: Square, named_victim: Option<Square>) -> Result<Jump, Refusal> {
    let role = chain.so_far.becomes;
    let from = chain.so_far.to;
    if chain.took_king() || role == Role::Pawn && from.rank() == chain.color.rank(7) {
        return Err(Refusal::EndsEarlier { role, at: from });
    }
    let all = chain.jumps();
    let mut fitting = all.clone();
    fitting.retain(|jump| jump.landing == landing);
    match (fitting.as_slice(), named_victim) {
        ([], _) if all.iter().any(|jump| jump.victim == landing) => {
            Err(Refusal::LandsOnVictim { role, from, victim: landing })
        }
        ([], _) if chain.occupied().contains(landing) => {
            Err(Refusal::Occupied { role, from, to: landing })
        }
        ([], _) => Err(Refusal::NotAJump { role, from, to: landing }),
        (_, Some(named)) => {
            let jump = fitting.iter().find(|jump| jump.victim == named);
            jump.copied().ok_or(Refusal::WrongVictim { named, landing })
        }
        ([only], None) => Ok(*only),
        ([one, other, ..], None) => {
            Err(Refusal::WhichVictim { victims: [one.victim, other.victim] })
        }
    }
}
