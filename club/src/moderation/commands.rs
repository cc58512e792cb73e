//! This feature's commands: their options, and what carries each out.

use chaughts_rules::Color;

use crate::command::Feature;
use crate::command::spec::{DAYS, GAME, MODE, NAME, PLAYER, VARIANT, command, option};
use crate::command::{Args, Kind, Misuse, Spec};
use crate::core::GameId;
use crate::core::command::Sanction;
use crate::core::command::Verdict;
use crate::core::command::{Command, Moderation};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Stop};

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[
    command(
        "defaults",
        "Set what a challenge is if it does not say",
        &[VARIANT, DAYS, MODE],
        |args| Ok(Command::Moderate(Moderation::Defaults(args.preferences()?))),
    )
    .under("mod"),
    command(
        "channel",
        "Keep the club's games in this channel",
        &[option("where", Kind::Choice(&["here", "anywhere"]), "Here, or anywhere again")],
        |args| {
            let is_here = args.choice("where", &[("here", true), ("anywhere", false)])?;
            Ok(Command::Moderate(Moderation::GameChannel(is_here.unwrap_or(true))))
        },
    )
    .under("mod"),
    command(
        "daily",
        "Post a puzzle in this channel each day",
        &[option("puzzle", Kind::Choice(&["on", "off"]), "On or off"), VARIANT],
        |args| {
            let is_on = args.choice("puzzle", &[("on", true), ("off", false)])?;
            Ok(Command::Moderate(Moderation::Daily(is_on.unwrap_or(true), args.layout()?)))
        },
    )
    .under("mod"),
    command(
        "adjudicate",
        "Decide a running game, or correct a result",
        &[option("result", Kind::Choice(&["white", "black", "draw"]), "Who wins"), GAME],
        adjudicate,
    )
    .under("mod"),
    command("annul", "Void a game and its effect on ratings", &[GAME], |args| {
        Ok(Command::Moderate(Moderation::Annul(args.number("game", GameId)?)))
    })
    .under("mod"),
    command("bar", "Stop a player from starting games in this club", &[PLAYER, NAME], |args| {
        Ok(Command::Moderate(Moderation::Bar(Sanction { who: args.someone()?, is_in_force: true })))
    })
    .under("mod"),
    command("unbar", "Let a barred player back", &[PLAYER, NAME], |args| {
        Ok(Command::Moderate(Moderation::Bar(Sanction {
            who: args.someone()?,
            is_in_force: false,
        })))
    })
    .under("mod"),
];

fn adjudicate(args: &Args) -> Result<Command, Misuse> {
    let results = [("white", Some(Color::White)), ("black", Some(Color::Black)), ("draw", None)];
    let winner = args
        .choice("result", &results)?
        .ok_or(Misuse::Missing("a result: white, black or draw"))?;
    Ok(Command::Moderate(Moderation::Adjudicate(Verdict {
        game: args.number("game", GameId)?,
        winner,
    })))
}

async fn carry_out(tx: &mut Tx, caller: &Caller, command: &Command) -> Answer {
    match command {
        Command::Moderate(act) => super::moderate(tx, caller, act).await,
        _ => Err(Stop::NotMine),
    }
}
