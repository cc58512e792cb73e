//! Tournaments: announcements and refusals.

use super::{Stage, Tournament};
use crate::core::command::{Command, Entry, System};
use crate::core::message::text::{bold, command, text};
use crate::core::message::words::{count, link, mode, pace, whose};
use crate::core::{Choice, Message, Pace, Place, PlayerId, Span, Text};

fn title(tournament: &Tournament) -> Span {
    let name = tournament.format.name.as_ref().map(|name| format!(": {name}")).unwrap_or_default();
    bold(format!("Tournament {}{name}", tournament.number))
}

pub(crate) fn about(tournament: &Tournament, body: impl Into<Text>) -> Message {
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
        " invites up to {} players to a {system} of {}{}: {}, {}. Each pairing is two games, one with each side, and \
         running out of time loses at once.",
        format.system.most_players(),
        format.layout.name(),
        whose(format.layout),
        mode(format.rated),
        pace(Pace::Days(format.days)),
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
    Message::new(text![
        "There is no such tournament here. ",
        command("tournament create"),
        " announces one."
    ])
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
