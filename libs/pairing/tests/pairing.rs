//! Whole events of every size, and worked examples.

use std::collections::HashSet;

use chaughts_pairing::{
    Match, TieBreak, fair_standings, round_robin, round_robin_rounds, standings, swiss,
    swiss_rounds,
};
use fastrand::Rng;

type Round = [(usize, Option<usize>)];

fn game(first: usize, second: usize, halves: [u32; 2]) -> Match {
    Match { round: 0, first, second: Some(second), halves }
}

fn players(round: &Round) -> Vec<usize> {
    let mut all: Vec<usize> = round.iter().flat_map(|&(a, b)| [Some(a), b]).flatten().collect();
    all.sort_unstable();
    all
}

fn have_met(played: &[Match], a: usize, b: usize) -> bool {
    played.iter().any(|it| [(a, Some(b)), (b, Some(a))].contains(&(it.first, it.second)))
}

/// Tries every way, with one player left over if the number is odd.
fn can_pair(players: &[usize], played: &[Match]) -> bool {
    let [first, rest @ ..] = players else { return true };
    let others = |gone| rest.iter().copied().filter(|&it| it != gone).collect::<Vec<_>>();
    players.len() % 2 == 1 && can_pair(rest, played)
        || rest.iter().any(|&it| !have_met(played, *first, it) && can_pair(&others(it), played))
}

/// Plays and checks a Swiss for as many of these rounds as can be paired.
fn play_swiss(n: usize, rounds: usize, withdrawals: f32, rng: &mut Rng) -> Vec<Match> {
    let mut active = vec![true; n];
    let mut played = Vec::new();
    for round in 0..rounds {
        let present: Vec<usize> = (0..n).filter(|&player| active[player]).collect();
        let Some(pairs) = swiss(n, &active, &played) else {
            assert!(present.len() < 2 || !can_pair(&present, &played), "{present:?} {played:?}");
            break;
        };
        assert_eq!(players(&pairs), present);
        assert_eq!(pairs.len(), present.len().div_ceil(2));
        for (first, second) in pairs {
            assert!(second.is_none_or(|second| !have_met(&played, first, second)));
            let scored = rng.u32(0..=4);
            let halves = if second.is_some() { [scored, 4 - scored] } else { [4, 0] };
            played.push(Match { round, first, second, halves });
        }
        active.iter_mut().for_each(|stays| *stays &= rng.f32() >= withdrawals);
    }
    played
}

#[test]
fn a_round_robin_has_every_pair_once_and_shares_out_the_byes() {
    for n in 2..=64 {
        let mut seen = HashSet::new();
        for round in (0..round_robin_rounds(n)).map(|round| round_robin(n, round)) {
            assert_eq!(players(&round), (0..n).collect::<Vec<_>>());
            assert!(round.iter().all(|&pair| seen.insert(players(&[pair]))));
        }
        assert_eq!(seen.len(), n * (n - 1) / 2 + n % 2 * n);
        assert_eq!(round_robin(n, round_robin_rounds(n)), []);
    }
    assert_eq!(round_robin(1, 0), []);
}

#[test]
fn a_full_field_plays_every_swiss_round_with_no_second_bye() {
    assert_eq!([1, 2, 3, 4, 6, 8, 9, 16, 64].map(swiss_rounds), [0, 1, 3, 3, 3, 4, 5, 5, 7]);
    let mut rng = Rng::with_seed(1);
    for n in (2..=64).flat_map(|n| vec![n; if n <= 12 { 100 } else { 3 }]) {
        let played = play_swiss(n, swiss_rounds(n), 0.0, &mut rng);
        assert_eq!(played.len(), swiss_rounds(n) * n.div_ceil(2));
        let byes = played.iter().filter(|it| it.second.is_none()).map(|it| it.first);
        assert_eq!(byes.collect::<HashSet<_>>().len(), n % 2 * swiss_rounds(n));
    }
}

#[test]
fn withdrawals_end_a_swiss_only_when_no_round_is_left() {
    let mut rng = Rng::with_seed(2);
    for (n, withdrawals) in (2..=64).flat_map(|n| [0.05, 0.15, 0.3, 0.5].map(|rate| (n, rate))) {
        let played = play_swiss(n, swiss_rounds(n), withdrawals, &mut rng);
        let table = standings(n, &played, TieBreak::Buchholz);
        let listed: Vec<_> = table.iter().map(|row| (row.player, None)).collect();
        assert_eq!(players(&listed), (0..n).collect::<Vec<_>>());
        assert_eq!(table.iter().map(|row| row.halves as usize).sum::<usize>(), 4 * played.len());
        assert!(table.is_sorted_by(|a, b| (a.halves, a.tie_break) >= (b.halves, b.tie_break)));
        assert!(table.is_sorted_by_key(|row| row.rank) && table[0].rank == 1);
    }
    for n in 2..=12 {
        assert!(play_swiss(n, n + 1, 0.0, &mut rng).iter().all(|it| it.round < n));
    }
}

#[test]
fn a_large_field_that_cannot_be_paired_is_refused() {
    let played: Vec<Match> = (0..63).map(|player| game(player, 63, [4, 0])).collect();
    assert_eq!(swiss(64, &[true; 64], &played), None);
}

#[test]
fn the_top_half_of_a_score_group_meets_its_bottom_half() {
    let opening = [(0, Some(4)), (1, Some(5)), (2, Some(6)), (3, Some(7)), (8, None)];
    assert_eq!(swiss(9, &[true; 9], &[]).unwrap(), opening);
    let played = opening.map(|(first, second)| Match { round: 0, first, second, halves: [4, 0] });
    let next = [(0, Some(2)), (1, Some(3)), (8, Some(4)), (5, Some(6)), (7, None)];
    assert_eq!(swiss(9, &[true; 9], &played).unwrap(), next);
}

fn table(n: usize, played: &[Match], tie_break: TieBreak) -> Vec<(usize, usize, u32, f32)> {
    let rows = standings(n, played, tie_break);
    rows.iter().map(|row| (row.rank, row.player, row.halves, row.tie_break)).collect()
}

#[test]
fn sonneborn_berger_rewards_points_against_the_leaders() {
    let played = [
        game(0, 1, [4, 0]),
        game(0, 2, [2, 2]),
        game(0, 3, [4, 0]),
        game(1, 2, [2, 2]),
        game(1, 3, [4, 0]),
        game(2, 3, [2, 2]),
    ];
    // The totals are 5, 3, 3 and 1. Player 2 has 1×5 + 1×3 + 1×1, and player 1 has 1×3 + 2×1.
    let expected = [(1, 0, 10, 11.0), (2, 2, 6, 9.0), (3, 1, 6, 5.0), (4, 3, 2, 3.0)];
    assert_eq!(table(4, &played, TieBreak::SonnebornBerger), expected);
}

#[test]
fn buchholz_rewards_strong_opponents() {
    let played = [game(0, 2, [4, 0]), game(1, 3, [3, 1]), game(0, 1, [3, 1]), game(2, 3, [4, 0])];
    let bye = Match { round: 0, first: 4, second: None, halves: [4, 0] };
    // Players 1, 2 and 4 have 2 points. The first two met 3½ + ½, and player 4 met nobody.
    let expected = [(1, 0, 7, 4.0), (2, 1, 4, 4.0), (2, 2, 4, 4.0), (4, 4, 4, 0.0), (5, 3, 1, 4.0)];
    assert_eq!(table(5, &[&played[..], &[bye]].concat(), TieBreak::Buchholz), expected);
}

#[test]
fn their_own_match_separates_players_who_are_still_tied() {
    let played = [game(0, 1, [0, 4]), game(2, 3, [2, 2]), game(0, 2, [4, 0]), game(1, 3, [0, 4])];
    let bye = Match { round: 2, first: 2, second: None, halves: [4, 0] };
    let expected = [(1, 2, 6, 5.0), (1, 3, 6, 5.0), (3, 1, 4, 5.0), (4, 0, 4, 5.0)];
    assert_eq!(table(4, &[&played[..], &[bye]].concat(), TieBreak::Buchholz), expected);
}

/// The least that the score gaps can add up to, by trying every way.
fn least_gaps(
    players: &[usize],
    played: &[Match],
    gap: &dyn Fn(usize, usize) -> u32,
) -> Option<u32> {
    let [first, rest @ ..] = players else { return Some(0) };
    let ways = rest.iter().filter(|&&it| !have_met(played, *first, it)).filter_map(|&opponent| {
        let others: Vec<usize> = rest.iter().copied().filter(|&it| it != opponent).collect();
        Some(gap(*first, opponent) + least_gaps(&others, played, gap)?)
    });
    ways.min()
}

#[test]
fn each_swiss_round_has_the_smallest_score_gaps() {
    let mut rng = Rng::with_seed(3);
    for n in (5..=12).flat_map(|n| [n; 12]) {
        let played = play_swiss(n, swiss_rounds(n), 0.0, &mut rng);
        for round in 1..swiss_rounds(n) {
            let before: Vec<Match> = played.iter().copied().filter(|it| it.round < round).collect();
            let mut halves = vec![0; n];
            for row in standings(n, &before, TieBreak::Buchholz) {
                halves[row.player] = row.halves;
            }
            let gap = |a: usize, b: usize| halves[a].abs_diff(halves[b]);
            let met = played.iter().filter(|it| it.round == round && it.second.is_some());
            let pairs: Vec<_> = met.map(|it| (it.first, it.second)).collect();
            let gaps = pairs.iter().map(|&(a, b)| gap(a, b.unwrap())).sum();
            assert_eq!(Some(gaps), least_gaps(&players(&pairs), &before, &gap), "{played:?}");
        }
    }
}

#[test]
fn a_late_entrant_plays_rather_than_taking_the_bye() {
    let played = [game(0, 2, [4, 0]), game(1, 3, [4, 0])];
    assert_eq!(swiss(5, &[true; 5], &played).unwrap(), [(0, Some(1)), (2, Some(4)), (3, None)]);
}

#[test]
fn late_entries_give_the_sole_leader_no_bye_that_another_could_take() {
    let mut rng = Rng::with_seed(4);
    for first_field in (3..=9).flat_map(|n| [n; 200]) {
        let mut n = first_field;
        let mut played = Vec::<Match>::new();
        for round in 0..swiss_rounds(first_field) {
            let Some(pairs) = swiss(n, &vec![true; n], &played) else { break };
            let table = standings(n, &played, TieBreak::Buchholz);
            if table[0].halves > table[1].halves && pairs.contains(&(table[0].player, None)) {
                for other in table[1..].iter().map(|row| row.player) {
                    let has_rested = played.iter().any(|it| (it.first, it.second) == (other, None));
                    let rest: Vec<usize> = (0..n).filter(|&it| it != other).collect();
                    assert!(has_rested || !can_pair(&rest, &played), "{played:?}");
                }
            }
            for (first, second) in pairs {
                let scored = if second.is_some() { rng.u32(0..=4) } else { 4 };
                played.push(Match { round, first, second, halves: [scored, 4 - scored] });
            }
            n += rng.usize(0..=2);
        }
    }
}

#[test]
fn two_who_have_met_cannot_be_paired() {
    assert_eq!(swiss(2, &[true; 2], &[game(0, 1, [4, 0])]), None);
}

#[test]
fn fair_buchholz_counts_a_bye_as_oneself_and_a_running_match_not_at_all() {
    let bye = Match { round: 0, first: 2, second: None, halves: [4, 0] };
    let table =
        fair_standings(3, &[game(0, 1, [3, 1]), bye], &[game(0, 2, [0, 2])], TieBreak::Buchholz);
    let rows: Vec<_> = table.iter().map(|row| (row.player, row.halves, row.tie_break)).collect();
    assert_eq!(rows, [(2, 6, 3.0), (0, 3, 0.5), (1, 1, 1.5)]);
}
