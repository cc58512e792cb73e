//! This feature's commands, and reading their options.

use crate::command::spec::{DAYS, MODE, VARIANT, command, option};
use crate::command::{Args, Kind, Misuse, Spec, SpecOption};
use crate::core::TournamentId;
use crate::core::command::{Command, Entry, NewTournament, System};

const TOURNAMENT: SpecOption =
    option("tournament", Kind::Number, "The tournament's number, if there are several");

pub static ALL: &[Spec] = &[
    command(
        "create",
        "Announce a tournament",
        &[
            option(
                "system",
                Kind::Choice(&["round-robin", "swiss"]),
                "Round robin (up to 12 players) or Swiss (up to 64)",
            ),
            VARIANT,
            DAYS,
            MODE,
            option("title", Kind::Title, "A name for it"),
        ],
        new_tournament,
    )
    .under("tournament"),
    command("join", "Enter a tournament", &[TOURNAMENT], |args| entry(args, Entry::Join))
        .under("tournament"),
    command("leave", "Leave before it starts", &[TOURNAMENT], |args| entry(args, Entry::Leave))
        .under("tournament"),
    command("start", "Start your tournament", &[TOURNAMENT], |args| entry(args, Entry::Start))
        .under("tournament"),
    command("standings", "Show the standings", &[TOURNAMENT], |args| {
        entry(args, Entry::Standings(0))
    })
    .under("tournament"),
    command("withdraw", "Forfeit your remaining games", &[TOURNAMENT], |args| {
        entry(args, Entry::Withdraw)
    })
    .under("tournament"),
    command("cancel", "Call off your tournament", &[TOURNAMENT], |args| entry(args, Entry::Cancel))
        .under("tournament"),
];

fn new_tournament(args: &Args) -> Result<Command, Misuse> {
    let system =
        args.choice("system", &[("round-robin", System::RoundRobin), ("swiss", System::Swiss)])?;
    let system = system.unwrap_or(System::RoundRobin);
    Ok(Command::NewTournament(NewTournament {
        system,
        name: args.text("title"),
        terms: args.preferences()?,
    }))
}

fn entry(args: &Args, entry: Entry) -> Result<Command, Misuse> {
    Ok(Command::Tournament(args.number("tournament", TournamentId)?, entry))
}
