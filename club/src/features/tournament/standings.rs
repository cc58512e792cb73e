//! A tournament's page: its standings, who is late, and the games of the moment.

use chaughts_pairing::Standing;

use super::crosstable::crosstable;
use super::wording::{about, choice, schedule};
use super::{Stage, Tournament, ladder, pairings};
use crate::button::{Button, Entry};
use crate::core::Time;
use crate::game::Game;
use crate::message::text::{lines, sentences, text};
use crate::message::words::{half_points, paging};
use crate::message::{Choice, Message, Span, Text};
use crate::tournament::System;

const ROWS_PER_PAGE: usize = 12;

/// `running` are its running games. `lead` goes before all else.
pub fn page(
    tournament: &Tournament,
    running: &[Game],
    now: Time,
    lead: Text,
    page: usize,
) -> Message {
    if tournament.is_ladder() {
        return ladder::wording::page(tournament, lead, page);
    }
    let table = tournament.standings();
    let has_begun = tournament.rounds > 0;
    let rows_on = |page: usize| page * ROWS_PER_PAGE..table.len().min((page + 1) * ROWS_PER_PAGE);
    let table_pages = table.len().div_ceil(ROWS_PER_PAGE).max(1);
    let mut pages: Vec<Text> = (0..table_pages)
        .map(|page| match has_begun {
            true => text![state(tournament), "\n", rows(tournament, &table, page)],
            false => players(tournament, page),
        })
        .collect();
    pages[0] = Text::join([pages[0].clone(), pairings::late(running, now)], "\n");
    pairings::fill(&mut pages, tournament, pairings::of_the_moment(tournament, running, now));

    let count = pages.len();
    let page = page.min(pages.len() - 1);
    let has_picture = has_begun && page < table_pages;
    let turn_page = |page| Button::Tournament(Some(tournament.number), Entry::Standings(page));
    about(tournament, Text::join([lead, pages.swap_remove(page)], "\n"))
        .with_attachment(has_picture.then(|| crosstable(tournament, &table, rows_on(page))))
        .with_choices(paging(page, count, turn_page))
        .with_choices(choices(tournament))
}

fn choices(tournament: &Tournament) -> impl Iterator<Item = Choice> {
    let join = if tournament.stage == Stage::Open {
        say!("button-join")
    } else {
        say!("button-join-late")
    };
    let choices = [
        tournament.takes_entries().then(|| choice(join, tournament, Entry::Join)),
        tournament.season.map(|_| choice(say!("button-season"), tournament, Entry::Season(0))),
        (tournament.rounds > 0)
            .then(|| Choice::new(say!("button-pgn"), Button::ExportTournament(tournament.number))),
        Some(Choice::new(say!("button-all-tournaments"), Button::Tournaments(0))),
        Some(choice(say!("button-organise"), tournament, Entry::Organise(0))),
    ];
    choices.into_iter().flatten()
}

fn players(tournament: &Tournament, page: usize) -> Text {
    let shown = tournament.entrants.iter().skip(page * ROWS_PER_PAGE).take(ROWS_PER_PAGE);
    let players = tournament.entrants.len();
    let lead = match tournament.stage {
        Stage::Open => sentences![say!("standings-players", players), schedule(tournament)],
        _ => say!("standings-players-when-cancelled", players),
    };
    Text::join([lead, Text::join(shown.map(|entrant| Span::Name(entrant.player)), ", ")], "\n")
}

fn rows(tournament: &Tournament, table: &[Standing], page: usize) -> Text {
    let shown = (1..).zip(table).skip(page * ROWS_PER_PAGE).take(ROWS_PER_PAGE);
    let lines = shown.map(|(row, standing)| {
        let entrant = &tournament.entrants[standing.player];
        let is_struck_off = tournament.is_struck_off(standing.player);
        // Those who have no score yet are all level, which needs no saying.
        let is_joint =
            standing.rank != row && !is_struck_off && (standing.halves > 0 || tournament.is_over());
        let points = format!(" {} ({})", half_points(standing.halves), standing.tie_break);
        let parts = [
            text![format!("{row}. "), Span::Name(entrant.player), points],
            is_joint.then(|| say!("standings-joint", rank = standing.rank)).into(),
            entrant.withdrawn.then(|| say!("standings-withdrawn")).into(),
            is_struck_off.then(|| say!("standings-not-counted")).into(),
        ];
        Text::join(parts, ", ")
    });
    let is_any_struck_off = table.iter().any(|standing| tournament.is_struck_off(standing.player));
    lines![
        Text::join(lines, "\n"),
        sentences![
            say!("standings-tie-break", is_swiss = tournament.format.system == System::Swiss),
            is_any_struck_off.then(|| say!("standings-why-not-counted")),
        ],
    ]
}

pub fn state(tournament: &Tournament) -> Text {
    let ended_early = (tournament.format.system == System::Swiss
        && tournament.paired_rounds() < tournament.rounds)
        .then(|| say!("standings-ended-early"));
    match (tournament.stage, &tournament.winners()[..]) {
        (Stage::Finished, []) => say!("standings-all-withdrew"),
        (Stage::Finished, &[winner]) => {
            sentences![say!("standings-won", winner = Span::Ping(winner)), ended_early]
        }
        (Stage::Finished, _) => sentences![say!("standings-shared"), ended_early],
        (Stage::Cancelled, _) => say!("standings-cancelled"),
        _ => say!(
            "standings-running",
            complete = tournament.complete_rounds(),
            rounds = tournament.rounds
        ),
    }
}
