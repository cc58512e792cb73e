//! This feature's commands: their options, and what carries each out.

use crate::command::Feature;
use crate::command::date::{DATE_FORMS, is_date};
use crate::command::spec::{DAYS, MODE, NAME, PLAYER, VARIANT, command, option};
use crate::command::{Args, Kind, Misuse, Spec, SpecOption};
use crate::core::TournamentId;
use crate::core::command::{Command, Entry, NewTournament, Period, System};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Stop};
use crate::membership;

const TOURNAMENT: SpecOption =
    option("tournament", Kind::Number, "The tournament's number, if there are several");

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[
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
            option(
                "start",
                Kind::Date,
                "When it starts by itself, such as Saturday 18:00 or 9 Jan",
            ),
            option(
                "repeat",
                Kind::Choice(&["weekly", "monthly"]),
                "For moderators: make it a season",
            ),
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
    command(
        "standings",
        "Show the standings and the games",
        &[TOURNAMENT, option("which", Kind::Choice(&["all"]), "List the club's tournaments")],
        |args| match args.choice("which", &[("all", ())])? {
            Some(()) => Ok(Command::Tournaments(0)),
            None => entry(args, Entry::Standings(0)),
        },
    )
    .under("tournament"),
    command(
        "withdraw",
        "Forfeit your remaining games, or as the organiser take a player out",
        &[TOURNAMENT, PLAYER, NAME],
        |args| match args.who() {
            Some(who) => Ok(Command::RemoveEntrant(args.number("tournament", TournamentId)?, who)),
            None => entry(args, Entry::Withdraw),
        },
    )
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
        start: args.read("start", DATE_FORMS, |text| is_date(text).then(|| text.to_owned()))?,
        repeat: args
            .choice("repeat", &[("weekly", Period::Weekly), ("monthly", Period::Monthly)])?,
    }))
}

fn entry(args: &Args, entry: Entry) -> Result<Command, Misuse> {
    Ok(Command::Tournament(args.number("tournament", TournamentId)?, entry))
}

async fn carry_out(tx: &mut Tx, caller: &Caller, command: &Command) -> Answer {
    match command {
        Command::NewTournament(new) => super::create(tx, caller, new).await,
        Command::Tournament(number, entry) => super::act(tx, caller, *number, *entry).await,
        Command::Tournaments(page) => super::list(tx, caller, *page).await,
        Command::RemoveEntrant(number, who) => {
            let player = membership::find_player(tx, caller, who).await?;
            let entry =
                if player == caller.player.id { Entry::Withdraw } else { Entry::Remove(player) };
            super::act(tx, caller, *number, entry).await
        }
        _ => Err(Stop::NotMine),
    }
}
