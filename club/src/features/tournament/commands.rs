//! This feature's commands: their options, and what carries out each.

use chaughts_language::key;

use crate::button::{Entry, Period};
use crate::command::spec::{DAYS, MODE, NAME, PLAYER, VARIANT, command, option};
use crate::command::{Args, Kind, Load, Misuse, Preferences, Spec, SpecOption};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, TournamentId, Who};
use crate::tournament::System;
use crate::{Command, membership};

const MOST_ROUNDS: i16 = 12;
const TOURNAMENT: SpecOption =
    option("tournament", Kind::Number, key!("about-tournament-tournament"));

#[derive(Clone, Debug, PartialEq)]
pub enum TournamentCommand {
    Create(NewTournament),
    Act {
        tournament: Option<TournamentId>,
        entry: Entry,
    },
    /// The club's tournaments.
    List {
        page: usize,
    },
    /// As [`Entry::Remove`], for someone who is still to be looked up.
    Remove {
        tournament: Option<TournamentId>,
        who: Who,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct NewTournament {
    pub system: System,
    pub name: Option<String>,
    pub terms: Preferences,
    /// As typed, since its meaning depends on the day and the caller's time zone.
    pub start: Option<String>,
    pub repeat: Option<Period>,
    pub rounds: Option<i16>,
}

pub const SPECS: &[Spec] = &[
    command(
        "create",
        key!("about-tournament-create"),
        &[
            option(
                "system",
                Kind::Choice(&["round-robin", "swiss", "ladder"]),
                key!("about-option-system"),
            ),
            VARIANT,
            option("rounds", Kind::Rounds(MOST_ROUNDS), key!("about-option-rounds")),
            DAYS,
            MODE,
            option("title", Kind::Title, key!("about-option-title")),
            option("start", Kind::Date, key!("about-option-start")),
            option(
                "repeat",
                Kind::Choice(&["after-last", "weekly", "monthly"]),
                key!("about-option-repeat"),
            ),
        ],
        new_tournament,
    )
    .under("tournament"),
    command("join", key!("about-tournament-join"), &[TOURNAMENT], |args| entry(args, Entry::Join))
        .under("tournament"),
    command("climb", key!("about-tournament-climb"), &[TOURNAMENT], |args| {
        entry(args, Entry::Climb)
    })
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
            Some(()) => Ok(Command::Tournament(TournamentCommand::List { page: 0 })),
            None => entry(args, Entry::Standings(0)),
        },
    )
    .under("tournament"),
    command("withdraw", key!("about-tournament-withdraw"), &[TOURNAMENT, PLAYER, NAME], |args| {
        match args.who() {
            Some(who) => {
                let tournament = args.number("tournament", TournamentId)?;
                Ok(Command::Tournament(TournamentCommand::Remove { tournament, who }))
            }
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
    let rounds = args.read("rounds", say!("expected-rounds", most = MOST_ROUNDS), |text| {
        text.split(' ').next()?.parse().ok().filter(|rounds| (1..=MOST_ROUNDS).contains(rounds))
    })?;
    let systems =
        [("round-robin", System::RoundRobin), ("swiss", System::Swiss), ("ladder", System::Ladder)];
    let usual = if rounds.is_some() { System::Swiss } else { System::RoundRobin };
    let system = args.choice("system", &systems)?.unwrap_or(usual);
    Ok(Command::Tournament(TournamentCommand::Create(NewTournament {
        system,
        rounds,
        name: args.text("title"),
        terms: args.preferences()?,
        start: args.text("start").map(|text| text.to_lowercase()),
        repeat: args.choice(
            "repeat",
            &[
                ("after-last", Period::AfterLast),
                ("weekly", Period::Weekly),
                ("monthly", Period::Monthly),
            ],
        )?,
    })))
}

fn entry(args: &Args, entry: Entry) -> Result<Command, Misuse> {
    let tournament = args.number("tournament", TournamentId)?;
    Ok(Command::Tournament(TournamentCommand::Act { tournament, entry }))
}

impl TournamentCommand {
    pub(crate) fn load(&self) -> Load {
        match self {
            Self::Create(_) | Self::Act { .. } | Self::List { .. } | Self::Remove { .. } => {
                Load::Light
            }
        }
    }

    pub(crate) async fn carry_out(&self, tx: &mut Tx, caller: &Caller) -> Answer {
        match self {
            Self::Create(new) => super::create(tx, caller, new).await,
            Self::Act { tournament, entry } => super::act(tx, caller, *tournament, *entry).await,
            Self::List { page } => super::list(tx, caller, *page).await,
            Self::Remove { tournament, who } => {
                let player = membership::find_player(tx, caller, who).await?;
                let entry = if player == caller.player.id {
                    Entry::Withdraw
                } else {
                    Entry::Remove(player)
                };
                super::act(tx, caller, *tournament, entry).await
            }
        }
    }
}
