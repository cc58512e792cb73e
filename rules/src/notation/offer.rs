//! Choosing the refusal that says most, and the legal moves to offer with it.

use super::pattern::Pattern;
use super::resolve::{add_new, ambiguous};
use super::{OFFERED, Unplayed};
use crate::chain::horizon::Aim;
use crate::{Army, Bitboard, Move, Plan, Position, Refusal, Route, Square};

impl Position {
    /// Refuses for the piece that came nearest to making the move.
    pub(super) fn refuse_best(
        &self,
        pattern: &Pattern,
        readings: Vec<(Square, Result<Route, Refusal>)>,
    ) -> Unplayed {
        let to = pattern.landings[pattern.landings.len() - 1];
        let refusals = readings.into_iter().filter_map(|(from, read)| Some((from, read.err()?)));
        let mut refusals: Vec<(Square, Refusal)> = refusals.collect();
        if pattern.landings.len() == 1 && self.army() != Army::Chess && self.theirs().contains(to) {
            // The square may be a victim further along a chain.
            let origins = refusals.iter().map(|&(from, _)| from).collect();
            let taking = self.seek(origins, Aim::Over(to.into()), 1, |_| true).moves;
            if let Some(&Move { role, from, .. }) = taking.first() {
                refusals.insert(0, (from, Refusal::LandsOnVictim { role, from, victim: to }));
            }
        }
        refusals.sort_by_key(|(_, refusal)| remoteness(refusal));
        let is_about_one_piece = refusals.len() == 1;
        let is_telling = |(_, refusal): &(Square, Refusal)| {
            is_about_one_piece
                || pattern.from.is_some()
                || !matches!(refusal, Refusal::CannotReach { .. })
        };
        let (from, refusal) = match refusals.iter().find(|refusal| is_telling(refusal)) {
            Some(telling) => telling.clone(),
            None => {
                // A piece of that kind from another file or rank may get there.
                let role = self.role_named(pattern);
                let others = self.seek(self.called(role), Aim::Onto(to.into()), 1, |_| true).moves;
                if others.is_empty() {
                    return self.refuse(Refusal::NoSuchMove { role, to }, None, Some(to));
                }
                match refusals.first() {
                    Some(nearest) => nearest.clone(),
                    None => return ambiguous(self.shortest(others)),
                }
            }
        };
        let refusal = self.unless_a_chain_gets_there(refusal, pattern);
        let mut instead = Vec::new();
        for (from, refusal) in &refusals {
            add_new(&mut instead, self.moves_meant(refusal, *from, pattern));
        }
        instead.truncate(OFFERED);
        if instead.is_empty() {
            self.refuse(refusal, Some(from), Some(to))
        } else {
            Unplayed::Refused { refusal, instead }
        }
    }

    /// "It cannot go there" is untrue of a piece that gets there by several jumps.
    fn unless_a_chain_gets_there(&self, refusal: Refusal, pattern: &Pattern) -> Refusal {
        let (Refusal::CannotReach { role, from, to }
        | Refusal::Blocked { role, from, to, .. }
        | Refusal::Occupied { role, from, to }) = refusal
        else {
            return refusal;
        };
        if self.seek(from.into(), Aim::Onto(to.into()), 1, |_| true).moves.is_empty() {
            return refusal;
        }
        match (pattern.landings.len(), pattern.first_victim, pattern.promotion) {
            (1, Some(named), _) => Refusal::WrongVictim { named, landing: to },
            (1, None, Some(_)) => Refusal::NoPromotion { square: to },
            _ => Refusal::NotAJump { role, from, to },
        }
    }

    /// Refuses, and offers the legal moves that have most in common with the attempt.
    pub(super) fn refuse(
        &self,
        refusal: Refusal,
        from: Option<Square>,
        to: Option<Square>,
    ) -> Unplayed {
        let piece: Bitboard = from.into_iter().collect();
        let role = match refusal {
            Refusal::NoSuchMove { role, .. } => Some(role),
            _ => from.and_then(|from| self.board.role_at(from)),
        };
        let kind = role.map_or(Bitboard::EMPTY, |role| self.board.pieces(self.turn, role));
        let nearest_first =
            [(piece, to), (piece, None), (Bitboard::ALL, to), (kind, None), (Bitboard::ALL, None)];
        let skipped = if refusal == Refusal::MustCapture { nearest_first.len() - 1 } else { 0 };
        let mut found = nearest_first[skipped..].iter().map(|&(origins, to)| {
            let aim = Aim::Onto(to.map_or(Bitboard::ALL, Bitboard::from));
            self.shortest(self.seek(origins, aim, 0, |_| true).moves)
        });
        let mut instead = found.find(|routes| !routes.is_empty()).unwrap_or_default();
        instead.truncate(OFFERED);
        Unplayed::Refused { refusal, instead }
    }

    /// The legal moves that a player who met this refusal was probably reaching for.
    pub(super) fn moves_meant(
        &self,
        refusal: &Refusal,
        from: Square,
        pattern: &Pattern,
    ) -> Vec<Route> {
        match *refusal {
            Refusal::MustContinue { .. } => self
                .plans(from, pattern)
                .iter()
                .flat_map(|plan| plan.completions(OFFERED + 1))
                .collect(),
            Refusal::LandsOnVictim { victim, .. } => {
                self.shortest(self.seek(from.into(), Aim::Over(victim.into()), 1, |_| true).moves)
            }
            _ => Vec::new(),
        }
    }

    /// The plans that follow the pattern's squares: two where it leaves a knight's victim open.
    pub(super) fn plans(&self, from: Square, pattern: &Pattern) -> Vec<Plan> {
        let mut plans: Vec<Plan> = self.plan(from).into_iter().collect();
        for (index, &landing) in pattern.landings.iter().enumerate() {
            plans = plans.iter().flat_map(Plan::options).collect();
            plans.retain(|plan| {
                let hops = plan.hops();
                hops[index].landing == landing
                    && pattern.first_victim.is_none_or(|victim| hops[0].victim == Some(victim))
            });
        }
        plans
    }

    /// The shortest routes: one more than is offered, if there are so many, so that callers can tell.
    pub(super) fn shortest(&self, mut moves: Vec<Move>) -> Vec<Route> {
        moves.sort_by_key(|played| played.victims.len());
        moves.into_iter().take(OFFERED + 1).map(|played| self.route(played)).collect()
    }
}

/// How far a refused move is from being legal.
pub(super) fn remoteness(refusal: &Refusal) -> u8 {
    match refusal {
        Refusal::MustContinue { .. } | Refusal::LandsOnVictim { .. } => 0,
        Refusal::CannotReach { .. } => 3,
        Refusal::Blocked { .. } | Refusal::Occupied { .. } | Refusal::NotAJump { .. } => 2,
        _ => 1,
    }
}
