//! The standings as a picture.

use std::ops::Range;

use chaughts_pairing::Standing;

use super::wording::title;
use super::{Fixture, Play, Tournament};
use crate::core::command::System;
use crate::core::message::words::half_points;
use crate::core::{Attachment, Directory};

/// A round robin has a column for each opponent, and a Swiss one for each round.
pub(super) fn crosstable(
    tournament: &Tournament,
    table: &[Standing],
    shown: Range<usize>,
) -> Attachment {
    let is_swiss = tournament.format.system == System::Swiss;
    let columns = if is_swiss { tournament.paired_rounds() } else { table.len() };
    let row_of =
        |seed| table.iter().position(|standing| standing.player == seed).unwrap_or_default();
    let cell = |seed: usize, column: usize| {
        let opponent = |fixture: &Fixture| {
            if fixture.first == seed { fixture.second } else { Some(fixture.first) }
        };
        let is_in_column = |fixture: &&Fixture| {
            if is_swiss {
                fixture.round == column
            } else {
                opponent(fixture).map(row_of) == Some(column)
            }
        };
        let mut own = tournament.fixtures.iter().filter(|fixture| fixture.has(seed));
        let Some(fixture) = own.find(is_in_column) else {
            return if !is_swiss && row_of(seed) == column { "×" } else { "" }.to_owned();
        };
        let has_score = !matches!(fixture.play, Play::Waiting) && fixture.running_games() < 2;
        let score = if has_score {
            half_points(fixture.halves()[usize::from(fixture.first != seed)])
        } else {
            String::new()
        };
        let mark = if fixture.running_games() > 0 { "*" } else { "" };
        match opponent(fixture) {
            None => "bye".to_owned(),
            Some(other) if is_swiss => {
                format!("{score} v{}{mark}", row_of(other) + 1).trim().to_owned()
            }
            Some(_) => format!("{score}{mark}"),
        }
    };
    let row = |standing: &Standing| {
        let cells = (0..columns).map(|column| cell(standing.player, column)).collect();
        (
            tournament.entrants[standing.player].name.clone(),
            cells,
            half_points(standing.halves),
            standing.tie_break.to_string(),
        )
    };
    let headers = (1..=columns)
        .map(|column| if is_swiss { format!("R{column}") } else { column.to_string() });
    Attachment::Crosstable {
        title: title(tournament).plain(&Directory::default()),
        skipped: shown.start,
        headers: headers.collect(),
        rows: table[shown].iter().map(row).collect(),
    }
}
