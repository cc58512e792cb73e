//! How long an event is likely to last.

use chaughts_engine::usual_moves;
use chaughts_pairing::{round_robin_rounds, swiss_rounds};

use super::rounds::GAMES_AT_ONCE;
use super::{Format, System, Tournament};
use crate::button::Period;
use crate::message::Text;

/// The field that is reckoned with until more have joined.
const SMALL_FIELD: usize = 4;
const DAYS_IN_A_MONTH: usize = 30;
/// From this many days on, it is told in months.
const LONG: usize = 60;

impl Format {
    /// No more than let everyone meet once.
    pub(super) fn swiss_rounds(&self, players: usize) -> usize {
        self.rounds.map_or(swiss_rounds(players), |wanted| {
            round_robin_rounds(players).min(wanted as usize)
        })
    }
}

fn players(tournament: &Tournament) -> usize {
    let for_its_rounds = tournament.format.rounds.map_or(0, |rounds| rounds as usize + 1);
    tournament.entrants.len().max(SMALL_FIELD).max(for_its_rounds)
}

/// If each move takes a third of its time.
fn days(format: &Format, players: usize) -> usize {
    let matches_in_a_row = match format.system {
        System::Swiss => format.swiss_rounds(players),
        System::RoundRobin => (players - 1).div_ceil(GAMES_AT_ONCE / 2),
        System::Ladder => 1,
    };
    matches_in_a_row * 2 * usize::from(usual_moves(format.layout)) * format.days as usize / 3
}

pub(super) fn in_words(tournament: &Tournament) -> Text {
    let players = players(tournament);
    let days = days(&tournament.format, players);
    let length = if days < LONG {
        say!("length-weeks", weeks = days.div_ceil(7))
    } else {
        say!("length-months", months = (days + DAYS_IN_A_MONTH / 2) / DAYS_IN_A_MONTH)
    };
    match tournament.format.system {
        System::Swiss => say!(
            "tournament-length-swiss",
            players,
            rounds = tournament.format.swiss_rounds(players),
            length
        ),
        System::RoundRobin => say!("tournament-length", players, length),
        System::Ladder => say!("ladder-length", length),
    }
}

/// Whether the next event of its season would begin before it is over.
pub(super) fn piles_up(tournament: &Tournament) -> bool {
    let days = days(&tournament.format, players(tournament));
    match tournament.period {
        Some(Period::Weekly) => days > 7,
        Some(Period::Monthly) => days > DAYS_IN_A_MONTH,
        Some(Period::AfterLast) | None => false,
    }
}
