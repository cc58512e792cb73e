//! Whether a position is a fair puzzle, and its solution.

use chaughts_engine::{Limits, forced_wins, search};
use chaughts_rules::{Bitboard, Color, Move, Outcome, Position, Role};

pub(super) const LONGEST: usize = 4;
/// With more moves than this, a position is a chore on a phone.
const MOST_CHOICES: usize = 60;
/// In the engine's points: what the solution must reach, and by how much it must beat other moves.
pub(super) const WINNING: i32 = 80;
const CLEARLY_MORE: i32 = 150;
/// If another first move keeps this much, the game was won anyway.
const WON_ANYWAY: i32 = 500;
/// Scores beyond this are forced results.
const FORCED: i32 = 20_000;
/// The least material to be won: two pawns, or a man.
const PRIZE: i32 = 2;

/// A move with no other to choose from makes a puzzle longer but no harder.
const MOST_ONLY_MOVES: usize = 1;

/// The moves of both sides, the solver's first and last. `nodes` is the search after each move.
pub(super) fn solution(position: &Position, nodes: u64, shortest: usize) -> Option<Vec<Move>> {
    if choices(position)?.len() < 2 {
        return None;
    }
    let found = search(position, &[], Limits::nodes(2 * nodes))?;
    match found.score.wins_in() {
        Some(plies) => forced_win(*position, plies.div_ceil(2), nodes),
        None => material_win(position, found.best, nodes, shortest),
    }
}

fn forced_win(mut position: Position, length: u32, nodes: u64) -> Option<Vec<Move>> {
    if length as usize > LONGEST {
        return None;
    }
    let mut line = Vec::new();
    for left in (1..=length).rev() {
        let wins = forced_wins(&position, left)?;
        let is_fair = match (left, line.is_empty()) {
            (1, false) => choices(&position).is_some(),

            (_, is_first) => {
                let ceiling = if is_first { WON_ANYWAY } else { FORCED };
                wins.len() == 1 && are_others_below(&position, &wins, ceiling, nodes)?
            }
        };
        line.push(*wins.first().filter(|_| is_fair)?);
        position = position.after(wins[0]);
        if left > 1 {
            let defence = search(&position, &[], Limits::nodes(2 * nodes))?.best;
            line.push(defence);
            position = position.after(defence);
            // Otherwise the win is shorter, or this defence is not the longest.
            if !forced_wins(&position, left - 2)?.is_empty() {
                return None;
            }
        }
    }
    Some(line)
}

/// In how many moves a quick search wins material, if it does. That is cheaper than knowing whether it is the only way.
pub(super) fn likely_length(start: &Position, limits: Limits, shortest: usize) -> Option<usize> {
    let mut position = *start;
    let mut haul = Haul::new(start);
    for length in 1..=LONGEST {
        let played = search(&position, &[], limits)?.best;
        position = position.after(played);
        position = position.after(search(&position, &[], limits)?.best);
        if haul.grows(played, &position) && length >= shortest {
            return Some(length);
        }
    }
    None
}

/// The most material that the solver has won so far.
struct Haul {
    solver: Color,
    most: i32,
}

impl Haul {
    fn new(start: &Position) -> Haul {
        Haul { solver: start.turn(), most: lead(start, start.turn()) }
    }

    /// Whether a move adds a prize to it. `answered` is the position after the reply to that move.
    fn grows(&mut self, played: Move, answered: &Position) -> bool {
        let lead = lead(answered, self.solver);
        let is_gain = played.is_capture() || played.becomes() != played.role();
        let grows = is_gain && lead - self.most >= PRIZE;
        if grows {
            self.most = lead;
        }
        grows
    }
}

/// The line stops at the first move, from the `shortest` on, after which more material is won for good.
fn material_win(
    start: &Position,
    mut played: Move,
    nodes: u64,
    shortest: usize,
) -> Option<Vec<Move>> {
    let best = |position: &Position| Some(search(position, &[], Limits::nodes(2 * nodes))?.best);
    let mut position = *start;
    let mut haul = Haul::new(start);
    let mut line = Vec::new();
    let mut only_moves = 0;
    for length in 1..=LONGEST {
        let points = worth(&position, played, nodes);
        let ceiling = if line.is_empty() { WON_ANYWAY } else { FORCED }.min(points - CLEARLY_MORE);
        only_moves += usize::from(choices(&position)?.len() == 1);
        if only_moves > MOST_ONLY_MOVES
            || !(WINNING..FORCED).contains(&points)
            || !are_others_below(&position, &[played], ceiling, nodes)?
        {
            return None;
        }
        line.push(played);
        position = position.after(played);
        let reply = best(&position)?;
        position = position.after(reply);
        if haul.grows(played, &position) && length >= shortest {
            return Some(line);
        }
        line.push(reply);
        played = best(&position)?;
    }
    None
}

fn choices(position: &Position) -> Option<Vec<Move>> {
    let moves = position.find_moves(Bitboard::ALL, MOST_CHOICES + 1, |_| true);
    (moves.len() <= MOST_CHOICES).then_some(moves)
}

fn are_others_below(position: &Position, right: &[Move], ceiling: i32, nodes: u64) -> Option<bool> {
    let choices = choices(position)?;
    let mut others = choices.iter().filter(|played| !right.contains(played));
    Some(
        right.len() < choices.len().max(2)
            && others.all(|&other| worth(position, other, nodes) <= ceiling),
    )
}

fn worth(position: &Position, played: Move, nodes: u64) -> i32 {
    let next = position.after(played);
    match next.outcome(&[]) {
        Some(Outcome::Won(..)) => 2 * FORCED,
        Some(Outcome::Drawn(_)) => 0,
        None => search(&next, &[], Limits::nodes(nodes)).map_or(0, |found| -found.score.points()),
    }
}

fn lead(position: &Position, side: Color) -> i32 {
    let value = |role| match role {
        Role::King => 0,
        Role::Pawn => 1,
        Role::Man => 2,
        Role::Knight | Role::Bishop => 3,
        Role::Rook | Role::Crowned => 5,
        Role::Queen => 9,
    };
    let count = |side, role| position.board().pieces(side, role).len() as i32;
    Role::ALL.into_iter().map(|role| value(role) * (count(side, role) - count(!side, role))).sum()
}
