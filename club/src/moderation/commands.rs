//! This feature's commands: their options, and what carries each out.

use chaughts_language::key;
use chaughts_rules::Color;

use crate::command::spec::{DAYS, GAME, MODE, NAME, PLAYER, VARIANT, command, option};
use crate::command::{Args, Kind, Misuse, Spec};
use crate::command::{Feature, SpecOption};
use crate::core::GameId;
use crate::core::command::Sanction;
use crate::core::command::Verdict;
use crate::core::command::{Command, Moderation};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Stop};

const LANGUAGE: SpecOption = option("language", Kind::Language, key!("about-moderation-language"));

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[
    command("defaults", key!("about-defaults"), &[VARIANT, DAYS, MODE], |args| {
        Ok(Command::Moderate(Moderation::Defaults(args.preferences()?)))
    })
    .under("mod"),
    command(
        "channel",
        key!("about-channel"),
        &[option("where", Kind::Choice(&["here", "anywhere"]), key!("about-option-where"))],
        |args| {
            let is_here = args.choice("where", &[("here", true), ("anywhere", false)])?;
            Ok(Command::Moderate(Moderation::GameChannel(is_here.unwrap_or(true))))
        },
    )
    .under("mod"),
    command("language", key!("about-language"), &[LANGUAGE], |args| {
        Ok(Command::Moderate(Moderation::Language(args.language()?)))
    })
    .under("mod"),
    command(
        "daily",
        key!("about-daily"),
        &[option("puzzle", Kind::Choice(&["on", "off"]), key!("about-option-puzzle")), VARIANT],
        |args| {
            let is_on = args.choice("puzzle", &[("on", true), ("off", false)])?;
            Ok(Command::Moderate(Moderation::Daily(is_on.unwrap_or(true), args.layout()?)))
        },
    )
    .under("mod"),
    command(
        "adjudicate",
        key!("about-adjudicate"),
        &[
            option(
                "result",
                Kind::Choice(&["white", "black", "draw"]),
                key!("about-option-result"),
            ),
            GAME,
        ],
        adjudicate,
    )
    .under("mod"),
    command("annul", key!("about-annul"), &[GAME], |args| {
        Ok(Command::Moderate(Moderation::Annul(args.number("game", GameId)?)))
    })
    .under("mod"),
    command("bar", key!("about-bar"), &[PLAYER, NAME], |args| {
        Ok(Command::Moderate(Moderation::Bar(Sanction { who: args.someone()?, is_in_force: true })))
    })
    .under("mod"),
    command("unbar", key!("about-unbar"), &[PLAYER, NAME], |args| {
        Ok(Command::Moderate(Moderation::Bar(Sanction {
            who: args.someone()?,
            is_in_force: false,
        })))
    })
    .under("mod"),
];

fn adjudicate(args: &Args) -> Result<Command, Misuse> {
    let results = [("white", Some(Color::White)), ("black", Some(Color::Black)), ("draw", None)];
    let winner =
        args.choice("result", &results)?.ok_or(Misuse::Missing(key!("misuse-needs-result")))?;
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
