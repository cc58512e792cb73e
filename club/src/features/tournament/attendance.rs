//! Players who do not turn up or leave early, and what that does to the others' scores.

use chaughts_rules::Color;

use super::{Fixture, Play, Tournament, WALKOVER};
use crate::game::Ending;
use crate::tournament::System;

impl Tournament {
    fn showing(&self, fixture: &Fixture, seed: usize) -> Vec<Showing> {
        let Play::Games(games) = fixture.play else { return Vec::new() };
        let first_mover = self.format.layout.start().turn();
        let mut color = if fixture.first == seed { Color::White } else { Color::Black };
        let mut showings = Vec::new();
        for ((_, result), plies) in games.into_iter().zip(fixture.plies) {
            let loss = result.filter(|result| result.winner == Some(!color));
            showings.push(Showing {
                has_moved: plies > i32::from(color != first_mover),
                lost_by: loss.map(|result| result.ending),
            });
            color = !color;
        }
        showings
    }

    /// Whether the player ran out of time in this match, and made no move in either of its games.
    pub(super) fn has_defaulted(&self, fixture: &Fixture, seed: usize) -> bool {
        let games = self.showing(fixture, seed);
        games.iter().all(|game| !game.has_moved)
            && games.iter().any(|game| game.lost_by == Some(Ending::Timeout))
    }

    /// Whether this player of a round robin has played under half their games, or has left with
    /// no way to. As in FIDE's rule, their games then count for nobody.
    pub fn is_struck_off(&self, seed: usize) -> bool {
        if self.format.system != System::RoundRobin || self.counts_early_leavers {
            return false;
        }
        let own = || self.fixtures.iter().filter(|fixture| fixture.has(seed));
        let missed: usize = own().map(|fixture| self.games_missed(fixture, seed)).sum();
        // Each match is two games, so there are as many matches as half the games.
        missed > own().count()
    }

    fn games_missed(&self, fixture: &Fixture, seed: usize) -> usize {
        let has_left = self.entrants[seed].withdrawn;
        let is_missed = |game: &&Showing| match game.lost_by {
            Some(Ending::Timeout) => !game.has_moved,
            // Withdrawing resigns the running games, whether or not they have been touched.
            Some(Ending::Resignation) => has_left && !game.has_moved,
            _ => false,
        };
        match fixture.play {
            Play::Waiting if has_left => 2,
            Play::Awarded(halves) if halves[usize::from(fixture.first != seed)] < WALKOVER => 2,
            Play::Waiting | Play::Awarded(_) => 0,
            Play::Games(_) => self.showing(fixture, seed).iter().filter(is_missed).count(),
        }
    }

    /// Whether a match that has not begun is lost by whoever has withdrawn from it. An absent
    /// player may still come back, so their match waits until it alone holds up its round.
    pub(super) fn is_forfeit_due(&self, fixture: &Fixture) -> bool {
        let has_left_for_good = |seed: usize| {
            let entrant = &self.entrants[seed];
            entrant.withdrawn && !entrant.is_absent
        };
        if !self.lacks_a_player(fixture) {
            return false;
        }
        let mut so_far = self.fixtures.iter().filter(|other| other.round <= fixture.round);
        fixture.seeds().any(has_left_for_good)
            || so_far.all(|other| other.is_done() || self.lacks_a_player(other))
    }

    /// Whether a match is still to begin, and one of its players has withdrawn.
    pub(super) fn lacks_a_player(&self, fixture: &Fixture) -> bool {
        matches!(fixture.play, Play::Waiting)
            && fixture.seeds().any(|seed| self.entrants[seed].withdrawn)
    }
}

/// One player's part in one game.
struct Showing {
    has_moved: bool,
    lost_by: Option<Ending>,
}
