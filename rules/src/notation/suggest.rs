//! Completing a half-typed move, one jump at a time.

use super::Unplayed;
use super::clean::clean;
use crate::{Bitboard, Plan, Position, Role};

impl Position {
    /// Up to `most` ways to go on from a half-typed move.
    ///
    /// Each is a written move, or an unfinished one that ends in `…`.
    ///
    /// ```
    /// use chaughts_rules::{Position, Variant};
    ///
    /// assert_eq!(Position::start(Variant::Chaughts).suggest("e2", 25), ["e2-e3", "e2-e4"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn suggest(&self, typed: &str, most: usize) -> Vec<String> {
        let Ok(cleaned) = clean(typed) else { return Vec::new() };
        let mut texts: Vec<String> = match self.read_move(typed) {
            Ok(route) => vec![route.to_string()],
            Err(Unplayed::Ambiguous { candidates, .. }) => {
                candidates.iter().map(ToString::to_string).collect()
            }
            Err(_) => Vec::new(),
        };
        let (roots, squares) = self.plans_begun(&cleaned);
        let mut next = Vec::new();
        for root in &roots {
            descend(root, &squares, &mut next);
        }
        if next.len() > most && roots.len() > 1 {
            next = roots.iter().map(ToString::to_string).collect();
        }
        if cleaned.starts_with(['o', '0']) {
            let king = self.board.pieces(self.turn, Role::King);
            let castlings = self.find_moves(king, 2, |played| played.castles().is_some());
            next.extend(castlings.into_iter().map(|played| self.route(played).to_string()));
        }
        for text in next {
            if !texts.contains(&text) {
                texts.push(text);
            }
        }
        texts.truncate(most);
        texts
    }

    /// The pieces that the text may have begun to name, and the squares in it, run together.
    fn plans_begun(&self, cleaned: &str) -> (Vec<Plan>, String) {
        let mut parts = cleaned.split('(');
        let before_victim = parts.next().unwrap_or_default();
        let text = format!(
            "{before_victim}{}",
            parts.next().and_then(|rest| rest.get(2..)).unwrap_or_default()
        );
        let mut squares: String =
            text.chars().filter(|&c| c.is_alphanumeric() && c != 'x').collect();
        let mut letters = squares.chars();
        let (first, second) = (letters.next(), letters.next());
        let is_file = first.is_some_and(|c| ('a'..='h').contains(&c))
            && second.is_none_or(|c| c.is_ascii_digit());
        let mut origins = Bitboard::ALL;
        if let Some(role) = first.and_then(Role::from_letter).filter(|_| !is_file) {
            origins = self.called(role);
            squares.remove(0);
        }
        let plans = (self.ours() & origins).into_iter().filter_map(|from| self.plan(from).ok());
        let mut plans: Vec<Plan> =
            plans.filter(|plan| agree(&squares_of(plan), &squares)).collect();
        plans.sort_by_key(|plan| (plan.from().file(), plan.from().rank()));
        (plans, squares)
    }
}

/// Adds the moves and unfinished moves that go at most one choice beyond the typed squares.
fn descend(plan: &Plan, typed: &str, texts: &mut Vec<String>) {
    let reached = squares_of(plan);
    if !agree(&reached, typed) {
        return;
    }
    let endings = plan.endings();
    let options = plan.options();
    if reached.len() >= typed.len() {
        texts.extend(endings.iter().map(ToString::to_string));
    }
    let is_forced = endings.is_empty() && options.len() == 1;
    if reached.len() <= typed.len() || plan.hops().is_empty() || is_forced {
        options.iter().for_each(|option| descend(option, typed, texts));
    } else if !options.is_empty() {
        texts.push(plan.to_string());
    }
}

fn squares_of(plan: &Plan) -> String {
    let landings = plan.hops().iter().map(|hop| hop.landing);
    [plan.from()].into_iter().chain(landings).map(|square| square.to_string()).collect()
}

fn agree(one: &str, other: &str) -> bool {
    one.starts_with(other) || other.starts_with(one)
}
