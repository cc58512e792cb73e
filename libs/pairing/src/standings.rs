//! The order of the players.

use std::cmp::Reverse;

use crate::{Match, totals};

/// What separates players with equal points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    /// Each opponent's points, multiplied by the points scored against that opponent.
    SonnebornBerger,
    /// Each opponent's points, once for each match.
    Buchholz,
}

/// One player's place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// The player.
    pub player: usize,
    /// The place from 1, shared by players whom nothing separates.
    pub rank: usize,
    /// The player's half-points.
    pub halves: u32,
    /// The tie-break, in points.
    pub tie_break: f32,
}

/// Every player, best first: by points, the tie-break, then points among those still tied.
///
/// Players who share a rank are in seeding order. A bye adds nothing to the tie-break.
pub fn standings(n: usize, played: &[Match], tie_break: TieBreak) -> Vec<Standing> {
    rank(totals(n, played), played, tie_break)
}

/// As [`standings`], with two changes. A `running` match adds its points so far, but nothing to a
/// tie-break. In Buchholz, a bye counts as an opponent with the player's own score.
pub fn fair_standings(
    n: usize,
    settled: &[Match],
    running: &[Match],
    tie_break: TieBreak,
) -> Vec<Standing> {
    let halves = totals(n, &[settled, running].concat());
    let mut counted = settled.to_vec();
    if tie_break == TieBreak::Buchholz {
        for bye in counted.iter_mut().filter(|it| it.second.is_none()) {
            // The player stands in for the opponent, with no points to gain among the tied.
            *bye = Match { second: Some(bye.first), halves: [0, 0], ..*bye };
        }
    }
    rank(halves, &counted, tie_break)
}

fn rank(halves: Vec<u32>, played: &[Match], tie_break: TieBreak) -> Vec<Standing> {
    let n = halves.len();
    let quarters = sum_over_opponents(n, played, |player, opponent, scored| match tie_break {
        TieBreak::SonnebornBerger => scored * halves[opponent],
        // Such a match is seen from both of its sides.
        TieBreak::Buchholz if player == opponent => halves[player],
        TieBreak::Buchholz => 2 * halves[opponent],
    });
    let level = |player: usize| (halves[player], quarters[player]);
    let among_tied =
        sum_over_opponents(
            n,
            played,
            |player, opponent, scored| {
                if level(player) == level(opponent) { scored } else { 0 }
            },
        );
    let merit = |player: usize| (level(player), among_tied[player]);

    let mut order: Vec<usize> = (0..n).collect();
    order.sort_by_key(|&player| Reverse(merit(player)));
    let standing = |&player: &usize| Standing {
        player,
        rank: 1 + order.partition_point(|&other| merit(other) > merit(player)),
        halves: halves[player],
        tie_break: quarters[player] as f32 / 4.0,
    };
    order.iter().map(standing).collect()
}

/// Sums `value(player, opponent, half-points scored)` over each player's matches.
fn sum_over_opponents(
    n: usize,
    played: &[Match],
    value: impl Fn(usize, usize, u32) -> u32,
) -> Vec<u32> {
    let mut sums = vec![0; n];
    for (player, opponent, scored) in played.iter().flat_map(Match::sides) {
        sums[player] += opponent.map_or(0, |opponent| value(player, opponent, scored));
    }
    sums
}
