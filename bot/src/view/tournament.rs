//! Tournaments: announcements, refusals and standings.

use chaughts_pairing::Standing;

use super::games::{link, paging};
use super::text::{bold, command, text};
use super::words::{count, mode, pace};
use super::{Attachment, Choice, Message, Span, Text};
use crate::command::{Command, Entry};
use crate::model::{Fixture, Place, Play, PlayerId, Stage, System, Tournament};

const ROWS_PER_PAGE: usize = 16;

fn title(tournament: &Tournament) -> Span {
    let name = tournament.format.name.as_ref().map(|name| format!(": {name}")).unwrap_or_default();
    bold(format!("Tournament {}{name}", tournament.number))
}

fn about(tournament: &Tournament, body: impl Into<Text>) -> Message {
    Message::new(text![title(tournament), " · ", body.into()])
}

fn choice(label: impl ToString, tournament: &Tournament, entry: Entry) -> Choice {
    Choice::new(label, Command::Tournament(Some(tournament.number), entry))
}

fn entry_choices(tournament: &Tournament) -> [Choice; 4] {
    [
        choice("Join", tournament, Entry::Join).main(),
        choice("Leave", tournament, Entry::Leave),
        choice("Players", tournament, Entry::Standings(0)),
        choice("Start", tournament, Entry::Start),
    ]
}

pub fn announcement(tournament: &Tournament) -> Message {
    let format = &tournament.format;
    let system = if format.system == System::Swiss { "Swiss" } else { "double round robin" };
    let terms = format!(
        " invites up to {} players to a {system} of {}: {}, {}. Each pairing is two games, one with each side, and \
         running out of time loses at once.",
        format.system.most_players(),
        format.variant.name(),
        mode(format.rated),
        pace(Some(format.days)),
    );
    about(tournament, text![Span::Name(tournament.creator), terms])
        .with_choices(entry_choices(tournament))
}

pub fn created(tournament: &Tournament) -> Message {
    about(
        tournament,
        "It is announced. Join it yourself if you want to play, and start it when everyone is in.",
    )
}

pub fn joined(tournament: &Tournament, player: PlayerId) -> Message {
    about(
        tournament,
        text![
            Span::Name(player),
            format!(" has joined, which makes {}.", count(tournament.entrants.len() + 1, "player"))
        ],
    )
}

pub fn left(tournament: &Tournament, player: PlayerId) -> Message {
    let what = if tournament.stage == Stage::Open {
        " has left."
    } else {
        " has withdrawn, and forfeits their remaining games."
    };
    about(tournament, text![Span::Name(player), what])
}

pub fn started(tournament: &Tournament, at_once: usize) -> Message {
    let size = format!(
        "{} and {}",
        count(tournament.entrants.len(), "player"),
        count(tournament.rounds, "round")
    );
    about(tournament, format!("It has begun, with {size}. Games start by themselves, up to {at_once} at a time for each player."))
        .with_choices([choice("Standings", tournament, Entry::Standings(0))])
}

pub fn bye(tournament: &Tournament, round: usize, seed: usize) -> Message {
    about(
        tournament,
        text![
            Span::Ping(tournament.entrants[seed].player),
            format!(" has a bye in round {}, which scores 2 points.", round + 1)
        ],
    )
}

pub fn cancelled(tournament: &Tournament, by: PlayerId) -> Message {
    about(
        tournament,
        text![
            "It was cancelled by ",
            Span::Name(by),
            ". Games that have begun go on, and no more will start."
        ],
    )
}

pub fn confirm_withdrawal(tournament: &Tournament) -> Message {
    about(
        tournament,
        "Withdraw? Your running games in it are resigned, and the rest are forfeited.",
    )
    .with_choices([
        choice("Standings", tournament, Entry::Standings(0)),
        choice("Withdraw", tournament, Entry::ConfirmWithdraw).danger(),
    ])
}

pub fn confirm_cancel(tournament: &Tournament) -> Message {
    about(tournament, "Cancel it for everyone? This cannot be undone.").with_choices([
        choice("Standings", tournament, Entry::Standings(0)),
        choice("Cancel it", tournament, Entry::ConfirmCancel).danger(),
    ])
}

pub fn none_here() -> Message {
    Message::new(text!["There is no such tournament here. ", command("create"), " announces one."])
}

pub fn which(tournaments: &[Tournament], entry: Entry) -> Message {
    let shown = &tournaments[..tournaments.len().min(10)];
    Message::new(text![
        "Which tournament do you mean?\n",
        Text::join(shown.iter().map(title), "\n")
    ])
    .with_choices(
        shown.iter().map(|tournament| {
            choice(format!("Tournament {}", tournament.number), tournament, entry)
        }),
    )
}

pub fn needs_a_clock() -> Message {
    Message::new("A tournament needs a clock: give 1 to 14 days a move.")
}

pub fn name_too_long(most: usize) -> Message {
    Message::new(format!("A tournament's name has at most {most} characters."))
}

pub fn too_late(tournament: &Tournament) -> Message {
    let state = match tournament.stage {
        Stage::Finished => "It is over.",
        Stage::Cancelled => "It was cancelled.",
        Stage::Open | Stage::Running => "It has already begun.",
    };
    about(tournament, state).with_choices([choice("Standings", tournament, Entry::Standings(0))])
}

pub fn not_the_organiser(tournament: &Tournament) -> Message {
    about(
        tournament,
        text!["Only ", Span::Name(tournament.creator), " or a moderator can do that."],
    )
}

pub fn not_entered(tournament: &Tournament) -> Message {
    about(tournament, "You are not playing in it.")
}

pub fn already_entered(tournament: &Tournament) -> Message {
    about(tournament, "You have already joined.")
}

pub fn join_there(tournament: &Tournament, home: &Place) -> Message {
    about(tournament, text!["Join it in the channel where it was announced.", link(home)])
}

pub fn full(tournament: &Tournament) -> Message {
    about(tournament, format!("It is full, with {} players.", tournament.entrants.len()))
}

pub fn too_few(tournament: &Tournament) -> Message {
    about(tournament, "It needs at least two players.")
}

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
    let leaders = table.iter().filter(|standing| standing.rank == 1);
    match (tournament.stage, &leaders.collect::<Vec<_>>()[..]) {
        (Stage::Finished, [winner]) => text![
            "Final standings: ",
            Span::Ping(tournament.entrants[winner.player].player),
            " wins!"
        ],
        (Stage::Finished, _) => "Final standings: first place is shared.".into(),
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
