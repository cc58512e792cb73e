//! What a solution shows, and how hard it is to find.

use chaughts_engine::{Limits, search};
use chaughts_rules::{Bitboard, Color, Move, Outcome, Position, Role, Route, Square, Win};

const LONG_CHAIN: usize = 3;
const MOST_CAPTURES: usize = 256;
/// A rating starts from this, and rises with each further move and each doubling of the search.
const EASIEST: u32 = 600;
const PER_MOVE: u32 = 120;
const PER_DOUBLING: u32 = 80;
const DOUBLINGS: u32 = 13;

/// The first says how the puzzle ends.
pub(super) fn themes(start: &Position, line: &[Move]) -> Vec<&'static str> {
    let mut position = *start;
    let mut own = Vec::new();
    let mut replies = Vec::new();
    for &played in line {
        if position.turn() == start.turn() {
            own.push(position.route(played));
        } else {
            replies.push((played, position.must_capture()));
        }
        position = position.after(played);
    }
    let ending = match position.outcome(&[]) {
        Some(Outcome::Won(_, Win::Checkmate)) => "checkmate",
        Some(Outcome::Won(_, Win::Stalemate)) => "stalemate",
        Some(Outcome::Won(_, Win::KingTaken)) => "king-taken",
        Some(Outcome::Won(_, Win::AllTaken)) => "all-taken",
        _ => "material",
    };
    // Taking back a piece that has just captured is only a trade.
    let is_sacrifice = |must_take: bool| {
        own.iter().zip(&replies).any(|(offer, &(reply, is_forced))| {
            !offer.to_move().is_capture() && reply.is_capture() && is_forced == must_take
        })
    };
    let becomes = |role: Role| {
        own.iter().any(|route| route.to_move().role() == role && route.to_move().becomes() != role)
    };
    let others = [
        ("long-chain", own.iter().any(|route| route.to_move().victims().len() >= LONG_CHAIN)),
        ("forcing-sacrifice", is_sacrifice(true)),
        ("sacrifice", is_sacrifice(false)),
        ("fork", forks(start, line)),
        (
            "defence",
            start.king_threat(start.turn()).is_some()
                && line.first().is_some_and(|&first| start.after(first).outcome(&[]).is_none()),
        ),
        ("turnabout", own.iter().any(turns_about)),
        ("crowning-in-mid-chain", own.iter().any(|route| crowns_on_the_way(route, start.turn()))),
        ("crowning", becomes(Role::Man)),
        ("promotion", becomes(Role::Pawn)),
    ];
    [ending]
        .into_iter()
        .chain(others.into_iter().filter(|(_, fits)| *fits).map(|(name, _)| name))
        .collect()
}

/// Whether a piece steps to where it attacks in two ways, and takes with the solver's next move.
fn forks(start: &Position, line: &[Move]) -> bool {
    let mut position = *start;
    for (ply, &played) in line.iter().enumerate() {
        position = position.after(played);
        let takes_next =
            line.get(ply + 2).is_some_and(|next| next.from() == played.to() && next.is_capture());
        if ply % 2 == 0
            && !played.is_capture()
            && takes_next
            && attacks_from(&position, played.to()) >= 2
        {
            return true;
        }
    }
    false
}

/// How many pieces the one that has just moved could begin a capture with, if it were to move again.
fn attacks_from(position: &Position, from: Square) -> usize {
    let pieces = position
        .board()
        .occupied()
        .into_iter()
        .filter_map(|at| Some((at, position.board().piece_at(at)?)));
    // There is no such position after a check. The king is then one target, and what is taken next the other.
    let Ok(again) = Position::from_pieces(position.variant(), !position.turn(), pieces) else {
        return 1 + usize::from(position.is_check());
    };
    let captures = again.find_moves(from.into(), MOST_CAPTURES, |played| played.is_capture());
    let first_victims: Bitboard = captures
        .into_iter()
        .filter_map(|played| again.route(played).hops().first()?.victim)
        .collect();
    first_victims.len()
}

fn turns_about(route: &Route) -> bool {
    let landings = route.hops().iter().map(|hop| hop.landing);
    let path: Vec<Square> = [route.from()].into_iter().chain(landings).collect();
    let heading =
        |from: Square, to: Square| (to.file().cmp(&from.file()), to.rank().cmp(&from.rank()));
    route.to_move().role() != Role::Knight
        && path.windows(3).any(|at| heading(at[0], at[1]) == heading(at[2], at[1]))
}

fn crowns_on_the_way(route: &Route, side: Color) -> bool {
    let far_rank = if side == Color::White { 7 } else { 0 };
    let mut before_the_last = route.hops().iter().rev().skip(1);
    route.to_move().role() == Role::Man && before_the_last.any(|hop| hop.landing.rank() == far_rank)
}

/// A first rating, from the size of search from which the engine keeps to the first move.
pub(super) fn difficulty(start: &Position, line: &[Move]) -> u32 {
    let is_missed = |doublings: &u32| {
        search(start, &[], Limits::nodes(8 << doublings))
            .is_none_or(|found| found.best != line[0] && found.score.wins_in() != Some(1))
    };
    let doublings = (0..DOUBLINGS).rfind(is_missed).map_or(0, |missed| missed + 1);
    EASIEST + PER_MOVE * (line.len() / 2) as u32 + PER_DOUBLING * doublings
}

#[cfg(test)]
mod tests {
    use chaughts_rules::{Position, Variant};

    use super::themes;

    #[test]
    fn each_theme_is_recognised() {
        for (fen, line, expected) in [
            ("7k/8/5p2/8/3C4/8/1p6/8 w", "d4xg7xa1", "material turnabout"),
            ("8/2p5/5D2/k7/8/8/8/8 w", "f6-g7", "material"),
            ("8/2p1p3/5D2/8/8/8/8/7k w", "f6xd8xb6", "material crowning-in-mid-chain crowning"),
            ("8/3k4/8/3p4/8/1p6/D7/8 w", "a2xc4xe6xc8", "king-taken long-chain crowning"),
            ("8/8/8/4k3/8/2D1D3/8/8 w", "e3-d4 Kxd4 c3xe5", "king-taken forcing-sacrifice"),
        ] {
            let start = Position::from_fen(Variant::VsCheckers, fen).unwrap();
            let line: Vec<_> =
                start.read_line(line).unwrap().iter().map(|it| it.to_move()).collect();
            assert_eq!(themes(&start, &line).join(" "), expected, "{fen}");
        }
    }
}
