//! Swiss pairings: like scores meet, and nobody meets twice.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::{Match, round_robin_rounds, totals};

/// Where the search gives up.
///
/// After `r` rounds any `2r + 2` players can be paired (Dirac's theorem). So within
/// [`swiss_rounds`] of 64 players, dead ends lie among the last dozen, and stay far below this.
const MAX_DEAD_ENDS: usize = 20_000;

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
/// The top half of each score group meets its bottom half, and an odd player moves down a group.
/// The bye goes to the lowest player with the fewest byes whose absence lets the rest be paired.
/// There is no round if fewer than two are active, or if two players would have to meet again.
pub fn swiss(n: usize, active: &[bool], played: &[Match]) -> Option<Vec<(usize, Option<usize>)>> {
    let mut search = Search::new(n, played);
    let mut ranked: Vec<usize> =
        (0..n).filter(|&player| active.get(player) == Some(&true)).collect();
    ranked.sort_by_key(|&player| Reverse(search.halves[player]));
    if ranked.len() < 2 {
        return None;
    }
    if ranked.len().is_multiple_of(2) {
        return search.pair(&ranked);
    }
    let byes = |player| played.iter().filter(|it| (it.first, it.second) == (player, None)).count();
    let mut candidates: Vec<usize> = ranked.iter().rev().copied().collect();
    candidates.sort_by_cached_key(|&player| byes(player));
    candidates.into_iter().find_map(|resting| {
        let mut round = search.pair(&without(&ranked, resting))?;
        round.push((resting, None));
        Some(round)
    })
}

struct Search {
    halves: Vec<u32>,
    have_met: Vec<Vec<bool>>,
    /// Sets of players that cannot be paired among themselves.
    dead_ends: HashSet<Vec<usize>>,
}

impl Search {
    fn new(n: usize, played: &[Match]) -> Search {
        let mut have_met = vec![vec![false; n]; n];
        for (player, opponent, _) in played.iter().flat_map(Match::sides) {
            if let Some(opponent) = opponent {
                have_met[player][opponent] = true;
            }
        }
        Search { halves: totals(n, played), have_met, dead_ends: HashSet::new() }
    }

    /// Gives the leader the best opponent that lets the others be paired too.
    fn pair(&mut self, ranked: &[usize]) -> Option<Vec<(usize, Option<usize>)>> {
        let Some((&leader, others)) = ranked.split_first() else { return Some(Vec::new()) };
        if self.dead_ends.len() >= MAX_DEAD_ENDS || self.dead_ends.contains(ranked) {
            return None;
        }
        let group = ranked.partition_point(|&player| self.halves[player] == self.halves[leader]);
        let middle = (group / 2).max(1);
        let preferred = (middle..group).chain((1..middle).rev()).chain(group..ranked.len());
        for opponent in preferred.map(|place| ranked[place]) {
            if !self.have_met[leader][opponent]
                && let Some(mut round) = self.pair(&without(others, opponent))
            {
                round.insert(0, (leader, Some(opponent)));
                return Some(round);
            }
        }
        self.dead_ends.insert(ranked.to_vec());
        None
    }
}

fn without(players: &[usize], absent: usize) -> Vec<usize> {
    players.iter().copied().filter(|&player| player != absent).collect()
}
