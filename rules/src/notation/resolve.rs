//! Matching a typed move to a position: one move, several, or none and why.

use super::clean::leading_letter;
use super::letters::roles_by_rank;
use super::pattern::{Mover, Pattern, Typed};
use super::{OFFERED, SyntaxError, Unplayed};
use crate::chain::horizon::Aim;
use crate::generate::Sought;
use crate::position::castling::Castling;
use crate::{Attempt, Bitboard, Move, Position, Refusal, Role, Route, Square, Wing};

/// What came of reading a pattern as the route of one piece.
type Reading = (Square, Result<Route, Refusal>);

impl Position {
    /// The move that a text means.
    ///
    /// A move's written form always means that move. Anything shorter has to fit exactly one.
    ///
    /// ```
    /// use chaughts_rules::{Position, Variant};
    ///
    /// let start = Position::start(Variant::VsCheckers);
    /// assert_eq!(start.read_move("C3 to D4")?.to_string(), "c3-d4");
    /// assert_eq!(start.read_move("c3-c4").unwrap_err().to_string(), "the man on c3 cannot go to c4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read_move(&self, text: &str) -> Result<Route, Unplayed> {
        let typed = Typed::parse(text).map_err(Unplayed::Syntax)?;
        let is_foreign =
            matches!(&typed, Typed::Squares(pattern) if pattern.foreign_letter.is_some());
        let read = match self.read_typed(typed, text) {
            Ok(route) if is_foreign => Err(ambiguous(vec![route])),
            read => read,
        };
        read.map_err(|why| match self.has_move(Bitboard::ALL) {
            true => why,
            false => Unplayed::Refused { refusal: Refusal::GameOver, instead: Vec::new() },
        })
    }

    fn read_typed(&self, typed: Typed, text: &str) -> Result<Route, Unplayed> {
        match typed {
            Typed::Castling(Some(wing)) => self.read_castling(&[wing]),
            Typed::Castling(None) => self.read_castling(&Wing::ALL),
            Typed::Squares(pattern) if pattern.unfinished => Err(self.read_unfinished(&pattern)),
            Typed::Squares(pattern) => match self.king_onto_rook(&pattern) {
                Some(wing) => self.read_castling(&[wing]),
                None => self.read_squares(&self.with_novelty_read(pattern), text),
            },
        }
    }

    /// A last `N` is a promotion where a pawn may be reaching the far rank, and otherwise nothing.
    fn with_novelty_read(&self, pattern: Pattern) -> Pattern {
        let pawns = self.board.pieces(self.turn, Role::Pawn);
        let promotes = pattern.ends_in_n
            && pattern.landings.last().is_some_and(|to| to.rank() == self.turn.rank(7))
            && self.origins(&pattern).is_ok_and(|origins| !(origins & pawns).is_empty());
        let promotion = pattern.promotion.or(promotes.then_some(Role::Knight));
        Pattern { promotion, ends_in_n: false, ..pattern }
    }

    fn read_castling(&self, wings: &[Wing]) -> Result<Route, Unplayed> {
        let results: Vec<_> = wings.iter().map(|&wing| self.check_castling(wing)).collect();
        let legal: Vec<Route> = results.iter().flatten().cloned().collect();
        let refusals = results.into_iter().filter_map(Result::err);
        match refusals.min_by_key(|refusal| matches!(refusal, Refusal::NoCastlingRight { .. })) {
            Some(refusal) if legal.is_empty() => {
                Err(self.refuse(refusal, self.board.king(self.turn), None))
            }
            _ => the_only(legal),
        }
    }

    /// Some chess programs write castling as `e1h1`.
    fn king_onto_rook(&self, pattern: &Pattern) -> Option<Wing> {
        let origins = self.origins(pattern).ok().filter(|_| !pattern.marks_capture)?;
        Wing::ALL.into_iter().find(|&wing| {
            let Castling { king_from, rook_from, .. } = Castling::new(self.turn, wing);
            pattern.from == Some(king_from)
                && origins == self.board.pieces(self.turn, Role::King)
                && pattern.landings == [rook_from]
                && self.board.pieces(self.turn, Role::Rook).contains(rook_from)
        })
    }

    fn read_unfinished(&self, pattern: &Pattern) -> Unplayed {
        let Some(from) = pattern.from else { return Unplayed::Syntax(SyntaxError::Unreadable) };
        if let Err(refusal) = self.origins(pattern).and_then(|_| self.plan(from)) {
            return self.refuse(refusal, Some(from), None);
        }
        match self.plans(from, pattern).pop() {
            Some(plan) => Unplayed::Unfinished(Box::new(plan)),
            None => self.refuse_best(pattern, self.readings(pattern, from.into())),
        }
    }

    fn read_squares(&self, pattern: &Pattern, text: &str) -> Result<Route, Unplayed> {
        let to = pattern.landings.last().copied();
        let by_rank = self.pieces_by_rank(pattern, roles_by_rank(text, pattern.marks_step));
        let origins = match self.origins(pattern) {
            Ok(origins) => origins,
            Err(refusal) if by_rank.is_empty() => {
                return Err(self.refuse(refusal, pattern.from, to));
            }
            Err(_) => return the_only(by_rank),
        };
        let readings = self.readings(pattern, origins);
        let mut fits: Vec<Route> =
            readings.iter().filter_map(|(_, read)| read.clone().ok()).collect();

        let is_written_form = |route: &&Route| matches!(Typed::parse(&route.to_string()), Ok(Typed::Squares(written)) if written == *pattern);
        // A phone may have capitalised the pawn's `b5xc4`, or `B5xc4` may be meant.
        let may_be_piece =
            !by_rank.is_empty() && leading_letter(text).is_some_and(char::is_uppercase);
        if let Some(route) = fits.iter().find(is_written_form).filter(|_| !may_be_piece) {
            return Ok(route.clone());
        }
        add_new(&mut fits, by_rank);
        // Steps leave a crowd of chains standing, so a line of them could ask for one long search
        // after another. Where a step fits, the search may give up and ask for the written form.
        let has_step = fits.iter().any(|route| !route.played.is_capture());
        let chains = self.chains_by_their_ends(pattern, origins, if has_step { 0 } else { 2 });
        add_new(&mut fits, self.shortest(chains.moves));
        if !chains.is_complete {
            fits.truncate(OFFERED);
            return Err(Unplayed::Ambiguous { candidates: fits, more: true });
        }
        if fits.is_empty() {
            return Err(self
                .piece_alone(pattern)
                .unwrap_or_else(|| self.refuse_best(pattern, readings)));
        }

        // The same text may be the start of a longer chain, or name a victim.
        let mut doubtful = false;
        for (from, read) in &readings {
            if let Err(refusal @ (Refusal::MustContinue { .. } | Refusal::LandsOnVictim { .. })) =
                read
            {
                let meant = self.moves_meant(refusal, *from, pattern);
                doubtful |= !meant.is_empty();
                add_new(&mut fits, meant);
            }
        }
        if doubtful { Err(ambiguous(fits)) } else { the_only(fits) }
    }

    /// Reads the square of one of the mover's own pieces as the start of a move.
    fn piece_alone(&self, pattern: &Pattern) -> Option<Unplayed> {
        let (None, &[square], false) =
            (pattern.from, pattern.landings.as_slice(), pattern.marks_capture)
        else {
            return None;
        };
        let names_it = |mover: &Mover| {
            mover.within == Bitboard::ALL
                && mover
                    .role
                    .is_some_and(|role| role == Role::Pawn || self.called(role).contains(square))
        };
        if !self.ours().contains(square) || !pattern.movers.iter().any(names_it) {
            return None;
        }
        Some(match self.plan(square) {
            Ok(plan) => Unplayed::Unfinished(Box::new(plan)),
            Err(refusal) => self.refuse(refusal, Some(square), None),
        })
    }

    /// The squares of the pieces that the pattern may mean.
    pub(super) fn origins(&self, pattern: &Pattern) -> Result<Bitboard, Refusal> {
        let fitting =
            |mover: &Mover| mover.within & mover.role.map_or(self.ours(), |role| self.called(role));
        let origins =
            pattern.movers.iter().map(fitting).fold(Bitboard::EMPTY, |all, some| all | some);
        let Some(square) = pattern.from else { return Ok(origins) };
        let found = self.mover(square)?;
        if origins.contains(square) {
            return Ok(square.into());
        }
        Err(Refusal::WrongPiece { square, named: self.role_named(pattern), found })
    }

    /// Of the pieces that the pattern may name, the one that a refusal speaks of.
    pub(super) fn role_named(&self, pattern: &Pattern) -> Role {
        let army = self.army();
        let in_words =
            |role| if role == Role::Pawn && army.is_draughts() { Role::Man } else { role };
        let roles = || pattern.movers.iter().filter_map(|mover| mover.role).map(in_words);
        let likeliest = roles().rfind(|&role| army.has(role));
        likeliest.or(roles().next()).unwrap_or(in_words(Role::Pawn))
    }

    /// The mover's pieces that people call by a role's name. No letter stands for "pawn".
    pub(super) fn called(&self, role: Role) -> Bitboard {
        match role {
            Role::Pawn | Role::Man if self.army().is_draughts() => self.ours(),
            Role::King if self.army().is_draughts() => self.board.pieces(self.turn, Role::Crowned),
            _ => self.board.pieces(self.turn, role),
        }
    }

    /// Takes the pattern's squares as the whole route of each piece on `origins`.
    fn readings(&self, pattern: &Pattern, origins: Bitboard) -> Vec<Reading> {
        let Pattern { ref landings, first_victim, promotion, .. } = *pattern;
        let as_marked = |route: Route| match route.played {
            played if pattern.marks_capture && !played.is_capture() => {
                Err(Refusal::NothingToCapture { from: played.from, to: played.to })
            }
            _ => Ok(route),
        };
        let read = |from| {
            let results =
                self.check_each_reading(Attempt { from, landings, first_victim, promotion });
            results.into_iter().map(move |result| (from, result.and_then(as_marked)))
        };
        origins.into_iter().flat_map(read).collect()
    }

    /// Takes the pattern's one landing square as the end of a chain of any length.
    fn chains_by_their_ends(&self, pattern: &Pattern, origins: Bitboard, needed: usize) -> Sought {
        let has_chains = self.army().is_draughts() || self.must_capture();
        let (&[to], true) = (&pattern.landings[..], has_chains) else {
            return Sought { moves: Vec::new(), is_complete: true };
        };
        self.seek(origins, Aim::Onto(to.into()), needed, |played: Move| {
            played.victims.len() > 1
                && pattern.first_victim.is_none_or(|victim| played.victims.contains(victim))
                && pattern.promotion.is_none_or(|role| played.promotion() == Some(role))
        })
    }

    /// Reads `b1c3` as chess does `B1c3`, but only where two bishops make that form necessary.
    /// Otherwise a slip in a start square would move a bishop. So too for foreign capitals.
    pub(super) fn pieces_by_rank(&self, pattern: &Pattern, roles: &[Role]) -> Vec<Route> {
        let Some(from) = pattern.from.filter(|_| pattern.movers[0].role.is_none()) else {
            return Vec::new();
        };
        let mut found = Vec::new();
        for &role in roles {
            let readings = self.readings(pattern, self.board.pieces(self.turn, role));
            let mut routes: Vec<Route> =
                readings.into_iter().filter_map(|(_, read)| read.ok()).collect();
            let needs_rank = routes.iter().any(|route| route.from() != routes[0].from());
            routes.retain(|route| route.from().rank() == from.rank() && route.from() != from);
            if needs_rank {
                found.extend(routes);
            }
        }
        found
    }
}

pub(super) fn add_new(routes: &mut Vec<Route>, others: Vec<Route>) {
    for route in others {
        if routes.iter().all(|known| known.played != route.played) {
            routes.push(route);
        }
    }
}

fn the_only(mut fits: Vec<Route>) -> Result<Route, Unplayed> {
    if fits.len() == 1 { Ok(fits.remove(0)) } else { Err(ambiguous(fits)) }
}

pub(super) fn ambiguous(mut candidates: Vec<Route>) -> Unplayed {
    let more = candidates.len() > OFFERED;
    candidates.truncate(OFFERED);
    Unplayed::Ambiguous { candidates, more }
}
