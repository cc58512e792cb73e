//! A tournament's standings, as text and as a crosstable.

use chaughts_pairing::Standing;

use super::wording::about;
use super::{Fixture, Play, Stage, Tournament};
use crate::core::command::{Command, Entry, System};
use crate::core::message::text::text;
use crate::core::message::words::{count, paging};
use crate::core::{Attachment, Message, Span, Text};

const ROWS_PER_PAGE: usize = 16;

fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".to_owned(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}

pub fn standings(tournament: &Tournament, page: usize) -> Message {
    let pages = tournament.entrants.len().div_ceil(ROWS_PER_PAGE);
    let (skip, turn_page) = (page.min(pages) * ROWS_PER_PAGE, |page| {
        Command::Tournament(Some(tournament.number), Entry::Standings(page))
    });
    if tournament.fixtures.is_empty() && tournament.stage != Stage::Finished {
        let names = tournament
            .entrants
            .iter()
            .skip(skip)
            .take(ROWS_PER_PAGE)
            .map(|entrant| Span::Name(entrant.player));
        let state =
            if tournament.stage == Stage::Open { "so far" } else { "when it was cancelled" };
        let lead = format!("{} {state}.\n", count(tournament.entrants.len(), "player"));
        return about(tournament, text![lead, Text::join(names, ", ")])
            .with_choices(paging(page, pages, turn_page));
    }
    let table = tournament.standings();
    let lines = (1..).zip(&table).skip(skip).take(ROWS_PER_PAGE).map(|(row, standing)| {
        let entrant = &tournament.entrants[standing.player];
        let notes = [
            (standing.rank != row).then(|| format!(", joint no. {}", standing.rank)),
            entrant.withdrawn.then(|| ", withdrawn".to_owned()),
        ];
        text![
            format!("{row}. "),
            Span::Name(entrant.player),
            format!(" {} ({})", points(standing.halves), standing.tie_break),
            Text::join(notes, "")
        ]
    });
    let tie_break =
        if tournament.format.system == System::Swiss { "Buchholz" } else { "Sonneborn–Berger" };
    let body = text![
        state(tournament, &table),
        "\n",
        Text::join(lines, "\n"),
        format!("\nPoints, with the {tie_break} tie-break in brackets.")
    ];
    about(tournament, body)
        .with_attachment(crosstable(tournament, &table))
        .with_choices(paging(page, pages, turn_page))
}

fn state(tournament: &Tournament, table: &[Standing]) -> Text {
    let stayers =
        || table.iter().filter(|standing| !tournament.entrants[standing.player].withdrawn);
    let best = stayers().next().map(|standing| standing.rank);
    let leaders: Vec<_> = stayers().filter(|standing| Some(standing.rank) == best).collect();
    let ended_early = (tournament.format.system == System::Swiss
        && tournament.paired_rounds() < tournament.rounds)
        .then_some(" It ended early, as the players who were left could not be paired again.");
    match (tournament.stage, &leaders[..]) {
        (Stage::Finished, []) => "Final standings: everyone has withdrawn.".into(),
        (Stage::Finished, [winner]) => text![
            "Final standings: ",
            Span::Ping(tournament.entrants[winner.player].player),
            " wins!",
            ended_early
        ],
        (Stage::Finished, _) => text!["Final standings: first place is shared.", ended_early],
        (Stage::Cancelled, _) => "Standings when it was cancelled.".into(),
        _ => format!(
            "Standings, with {} of {} complete.",
            tournament.complete_rounds(),
            count(tournament.rounds, "round")
        )
        .into(),
    }
}

/// A round robin has a column for each opponent, and a Swiss one for each round.
fn crosstable(tournament: &Tournament, table: &[Standing]) -> Attachment {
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
            points(fixture.halves()[usize::from(fixture.first != seed)])
        } else {
            String::new()
        };
        match opponent(fixture) {
            None => "bye".to_owned(),
            Some(other) if is_swiss => format!("{score} v{}", row_of(other) + 1).trim().to_owned(),
            Some(_) => score,
        }
    };
    let row = |standing: &Standing| {
        let cells = (0..columns).map(|column| cell(standing.player, column)).collect();
        (
            tournament.entrants[standing.player].name.clone(),
            cells,
            points(standing.halves),
            standing.tie_break.to_string(),
        )
    };
    let headers = (1..=columns)
        .map(|column| if is_swiss { format!("R{column}") } else { column.to_string() });
    Attachment::Crosstable { headers: headers.collect(), rows: table.iter().map(row).collect() }
}
