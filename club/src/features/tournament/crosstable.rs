//! The crosstable. A round robin has a column for each opponent, and a Swiss one for each round.

use std::ops::Range;

use chaughts_pairing::Standing;

use super::wording::title;
use super::{Fixture, Play, Tournament};
use crate::message::text::text;
use crate::message::words::half_points;
use crate::message::{Attachment, Label, Text};
use crate::tournament::System;

pub fn headers(tournament: &Tournament) -> Vec<Text> {
    match tournament.format.system {
        System::Swiss => (1..=tournament.paired_rounds())
            .map(|column| say!("crosstable-round", column))
            .collect(),
        System::RoundRobin | System::Ladder => {
            (1..=tournament.entrants.len()).map(|column| column.to_string().into()).collect()
        }
    }
}

/// The row of the player with this seed.
pub fn cells(tournament: &Tournament, table: &[Standing], seed: usize) -> Vec<Text> {
    let is_swiss = tournament.format.system == System::Swiss;
    let columns = if is_swiss { tournament.paired_rounds() } else { table.len() };
    let row_of =
        |seed| table.iter().position(|standing| standing.player == seed).unwrap_or_default();
    let opponent = |fixture: &Fixture| {
        if fixture.first == seed { fixture.second } else { Some(fixture.first) }
    };
    let cell = |column: usize| {
        let is_in_column = |fixture: &&Fixture| {
            if is_swiss {
                fixture.round == column
            } else {
                opponent(fixture).map(row_of) == Some(column)
            }
        };
        let mut own = tournament.fixtures.iter().filter(|fixture| fixture.has(seed));
        let Some(fixture) = own.find(is_in_column) else {
            return if !is_swiss && row_of(seed) == column { "×" } else { "" }.into();
        };
        let has_score = !matches!(fixture.play, Play::Waiting) && fixture.running_games() < 2;
        let score = if has_score {
            half_points(fixture.halves()[usize::from(fixture.first != seed)])
        } else {
            String::new()
        };
        let mark = if fixture.running_games() > 0 { "*" } else { "" };
        match opponent(fixture) {
            None => say!("crosstable-bye"),
            Some(other) if is_swiss => {
                let against = say!("crosstable-against", row = row_of(other) + 1);
                text![(!score.is_empty()).then(|| score + " "), against, mark]
            }
            Some(_) => text![score, mark],
        }
    };
    (0..columns).map(cell).collect()
}

/// Some of its rows as a picture.
pub(super) fn crosstable(
    tournament: &Tournament,
    table: &[Standing],
    shown: Range<usize>,
) -> Attachment {
    let row = |standing: &Standing| {
        (
            tournament.entrants[standing.player].name.clone(),
            cells(tournament, table, standing.player).into_iter().map(Label::new).collect(),
            half_points(standing.halves),
            standing.tie_break.to_string(),
        )
    };
    Attachment::Crosstable {
        title: Label::new(title(tournament)),
        skipped: shown.start,
        headers: headers(tournament).into_iter().map(Label::new).collect(),
        rows: table[shown].iter().map(row).collect(),
    }
}
