//! This feature's commands: their options, and what carries each out.

use chaughts_language::key;

use crate::command::Feature;
use crate::command::spec::{DAYS, MODE, NAME, PLAYER, VARIANT, command, option};
use crate::command::{Args, Kind, Misuse, Spec, SpecOption};
use crate::core::TournamentId;
use crate::core::command::{Command, Entry, NewTournament, Period, System};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Stop};
use crate::membership;

const TOURNAMENT: SpecOption =
    option("tournament", Kind::Number, key!("about-tournament-tournament"));

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[
    command(
        "create",
        key!("about-tournament-create"),
        &[
            option("system", Kind::Choice(&["round-robin", "swiss"]), key!("about-option-system")),
            VARIANT,
            DAYS,
            MODE,
            option("title", Kind::Title, key!("about-option-title")),
            option("start", Kind::Date, key!("about-option-start")),
            option("repeat", Kind::Choice(&["weekly", "monthly"]), key!("about-option-repeat")),
        ],
        new_tournament,
    )
    .under("tournament"),
    command("join", key!("about-tournament-join"), &[TOURNAMENT], |args| entry(args, Entry::Join))
        .under("tournament"),
    command("leave", key!("about-tournament-leave"), &[TOURNAMENT], |args| {
        entry(args, Entry::Leave)
    })
    .under("tournament"),
    command("start", key!("about-tournament-start"), &[TOURNAMENT], |args| {
        entry(args, Entry::Start)
    })
    .under("tournament"),
    command(
        "standings",
        key!("about-tournament-standings"),
        &[TOURNAMENT, option("which", Kind::Choice(&["all"]), key!("about-standings-which"))],
        |args| match args.choice("which", &[("all", ())])? {
            Some(()) => Ok(Command::Tournaments(0)),
            None => entry(args, Entry::Standings(0)),
        },
    )
    .under("tournament"),
    command("withdraw", key!("about-tournament-withdraw"), &[TOURNAMENT, PLAYER, NAME], |args| {
        match args.who() {
            Some(who) => Ok(Command::RemoveEntrant(args.number("tournament", TournamentId)?, who)),
            None => entry(args, Entry::Withdraw),
        }
    })
    .under("tournament"),
    command("cancel", key!("about-tournament-cancel"), &[TOURNAMENT], |args| {
        entry(args, Entry::Cancel)
    })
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
        start: args.text("start").map(|text| text.to_lowercase()),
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
