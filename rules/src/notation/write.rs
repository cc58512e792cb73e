//! The written form of a move.

use std::fmt;

use crate::{Army, Bitboard, Hop, Move, Plan, Position, Role, Route, Square, Wing};

impl Position {
    /// The written form of one of this position's routes, with `+` or `#` in Chaughts.
    pub fn write_move(&self, route: &Route) -> String {
        let next = self.after(route.played);
        let mark = match self.army() {
            Army::Chaughts if !next.has_move(Bitboard::ALL) => "#",
            Army::Chaughts if next.is_check() => "+",
            _ => "",
        };
        format!("{route}{mark}")
    }

    /// The written forms of legal moves that follow one another from this position.
    pub fn write_line(&self, moves: &[Move]) -> Vec<String> {
        let mut position = *self;
        let mut written = Vec::new();
        for &played in moves {
            written.push(position.write_move(&position.route(played)));
            position = position.after(played);
        }
        written
    }
}

/// Whether a text is spelt exactly as a move with squares, or an unfinished one, is written.
pub(super) fn is_written_form(text: &str) -> bool {
    let text = text.trim().trim_end_matches(['+', '#']);
    let text = text.strip_prefix(['K', 'Q', 'R', 'B', 'N']).unwrap_or(text);
    let Some(hops) = after_square(text) else { return false };
    let mut rest = hops;
    while let Some(landed) = rest.strip_prefix(['-', 'x']).and_then(after_square) {
        let past_victim = landed.strip_prefix('(').and_then(after_square);
        rest = past_victim.and_then(|rest| rest.strip_prefix(')')).unwrap_or(landed);
    }
    let has_hop = rest != hops;
    matches!(rest, "-…" | "x…") || (has_hop && matches!(rest, "" | "=Q" | "=R" | "=B" | "=N"))
}

fn after_square(text: &str) -> Option<&str> {
    text.strip_prefix(|c| ('a'..='h').contains(&c))?.strip_prefix(|c| ('1'..='8').contains(&c))
}

fn write_hops(f: &mut fmt::Formatter<'_>, role: Role, from: Square, hops: &[Hop]) -> fmt::Result {
    if role.is_lettered() {
        write!(f, "{}", role.letter())?;
    }
    write!(f, "{from}")?;
    for (index, &Hop { landing, victim }) in hops.iter().enumerate() {
        match victim {
            None => write!(f, "-{landing}")?,
            Some(victim) if role == Role::Knight && index == 0 && victim != landing => {
                write!(f, "x{landing}({victim})")?;
            }
            Some(_) => write!(f, "x{landing}")?,
        }
    }
    Ok(())
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.played.castles() {
            Some(Wing::King) => f.write_str("O-O"),
            Some(Wing::Queen) => f.write_str("O-O-O"),
            None => {
                write_hops(f, self.played.role, self.played.from, &self.hops)?;
                self.played.promotion().map_or(Ok(()), |role| write!(f, "={}", role.letter()))
            }
        }
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_hops(f, self.role(), self.from(), self.hops())?;
        let captures =
            self.hops().iter().any(|hop| hop.victim.is_some()) || self.position().must_capture();
        f.write_str(if captures { "x…" } else { "-…" })
    }
}
