//! Swiss pairings: like scores meet, and nobody meets twice.

use std::cmp::Reverse;

use mwmatching::{Matching, SENTINEL};

use crate::{Match, round_robin_rounds, totals};

// What a pairing costs. In a field of 64, each weight outweighs all of those below it.
const PER_HALF_POINT: i32 = 1 << 21;
const PER_SQUARED_HALF_POINT: i32 = 1 << 6;
/// Wider gaps count as this one, so that no weight overflows.
const WIDEST_GAP: u32 = 100;

/// How many rounds a Swiss of `n` players has: one more than a knock-out, if the field allows.
///
/// Unless players withdraw, each of them can be paired whatever the results.
pub fn swiss_rounds(n: usize) -> usize {
    if n <= 4 {
        return round_robin_rounds(n);
    }
    // Beyond half the field, the earlier rounds may have left no way to pair everyone.
    (n.next_power_of_two().ilog2() as usize + 1).min(n.div_ceil(2))
}

/// The next round for the `active` players, leaders first and any bye last.
///
/// The gaps between opponents' scores add up to as little as they can. Among such rounds, small
/// gaps are preferred to a wide one, and the top half of a score group meets its bottom half.
/// The bye goes to the lowest player who has had none and whose absence lets the rest be paired.
/// A late entrant plays a match first, unless the bye would then go to a leader.
/// There is no round if fewer than two are active, or if two players would have to meet again.
pub fn swiss(n: usize, active: &[bool], played: &[Match]) -> Option<Vec<(usize, Option<usize>)>> {
    let field = Field::new(n, played);
    let mut ranked: Vec<usize> =
        (0..n).filter(|&player| active.get(player) == Some(&true)).collect();
    ranked.sort_by_key(|&player| Reverse(field.halves[player]));
    if ranked.len() < 2 {
        return None;
    }
    if ranked.len().is_multiple_of(2) {
        return field.pair(&ranked);
    }
    let mut candidates: Vec<usize> = ranked.iter().rev().copied().collect();
    let top_score = field.halves[ranked[0]];
    candidates.sort_by_key(|&player| {
        let score = field.halves[player];
        let matches = field.opponents[player].len();
        (field.byes[player], score == top_score, matches == 0, score, Reverse(matches))
    });
    candidates.into_iter().find_map(|resting| {
        let others: Vec<usize> = ranked.iter().copied().filter(|&it| it != resting).collect();
        let mut round = field.pair(&others)?;
        round.push((resting, None));
        Some(round)
    })
}

struct Field {
    halves: Vec<u32>,
    opponents: Vec<Vec<usize>>,
    byes: Vec<usize>,
}

impl Field {
    fn new(n: usize, played: &[Match]) -> Field {
        let mut opponents = vec![Vec::new(); n];
        let mut byes = vec![0; n];
        for (player, opponent, _) in played.iter().flat_map(Match::sides) {
            match opponent {
                Some(opponent) => opponents[player].push(opponent),
                None => byes[player] += 1,
            }
        }
        Field { halves: totals(n, played), opponents, byes }
    }

    /// The cheapest way to pair all of these players, if there is any.
    fn pair(&self, ranked: &[usize]) -> Option<Vec<(usize, Option<usize>)>> {
        let dearest = PER_HALF_POINT * 2 * WIDEST_GAP as i32;
        let mut edges = Vec::new();
        for upper in 0..ranked.len() {
            for lower in upper + 1..ranked.len() {
                if !self.opponents[ranked[upper]].contains(&ranked[lower]) {
                    edges.push((upper, lower, dearest - self.cost(ranked, upper, lower)));
                }
            }
        }
        let mates = Matching::new(edges).max_cardinality().solve();
        if mates.len() < ranked.len() || mates.contains(&SENTINEL) {
            return None;
        }
        let pairs = mates.into_iter().enumerate().filter(|(upper, lower)| upper < lower);
        Some(pairs.map(|(upper, lower)| (ranked[upper], Some(ranked[lower]))).collect())
    }

    /// Of pairing the players in two places of the ranking.
    fn cost(&self, ranked: &[usize], upper: usize, lower: usize) -> i32 {
        let score = self.halves[ranked[upper]];
        let gap = (score - self.halves[ranked[lower]]).min(WIDEST_GAP) as i32;
        let group = ranked.iter().filter(|&&player| self.halves[player] == score).count();
        let usual_distance = if gap == 0 { group / 2 } else { 1 };
        let oddness = (lower - upper).abs_diff(usual_distance) as i32;
        gap * PER_HALF_POINT + gap * gap * PER_SQUARED_HALF_POINT + oddness
    }
}
