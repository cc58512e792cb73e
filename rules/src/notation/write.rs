//! The written form of a move.

use std::fmt;

use crate::{Army, Bitboard, Hop, Plan, Position, Role, Route, Square, Wing};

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
