//! This feature's commands: their options, and what carries each out.

use chaughts_language::key;

use crate::command::Action;
use crate::command::Feature;
use crate::command::spec::{FEN, MODE, SIDE, VARIANT, command, option};
use crate::command::{Args, Kind, Misuse, Spec, SpecOption};
use crate::core::GameId;
use crate::core::command::{Command, Proposal, Response};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Stop};
use crate::game::MAX_DAYS;
use crate::play::find;

const CHALLENGE: SpecOption = option("challenge", Kind::Number, key!("about-option-challenge"));

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[
    command(
        "challenge",
        key!("about-challenge"),
        &[
            option("opponent", Kind::Person, key!("about-option-opponent")),
            VARIANT,
            SIDE,
            option("days", Kind::Days(MAX_DAYS as i64), key!("about-challenge-days")),
            MODE,
            option("format", Kind::Choice(&["match"]), key!("about-option-format")),
            FEN,
            option("level", Kind::Level, key!("about-challenge-level")),
        ],
        challenge,
    ),
    command("accept", key!("about-accept"), &[CHALLENGE], |args| respond(args, Response::Accept)),
    command("decline", key!("about-decline"), &[CHALLENGE], |args| {
        respond(args, Response::Decline)
    }),
    command("cancel", key!("about-cancel"), &[CHALLENGE], |args| respond(args, Response::Cancel)),
];

fn challenge(args: &Args) -> Result<Command, Misuse> {
    Ok(Command::Challenge(Proposal {
        opponent: args.person.clone(),
        side: args.side()?,
        terms: args.preferences()?,
        fen: args.text("fen"),
        level: args.level()?,
        is_match: args.choice("format", &[("match", ())])?.is_some(),
    }))
}

fn respond(args: &Args, response: Response) -> Result<Command, Misuse> {
    Ok(Command::Respond(response, args.number("challenge", GameId)?))
}

async fn carry_out(tx: &mut Tx, caller: &Caller, command: &Command) -> Answer {
    match command {
        Command::Challenge(proposal) => super::propose(tx, caller, proposal).await,
        Command::Respond(response, None) => super::unnumbered::respond(tx, caller, *response).await,
        Command::Respond(response, Some(number)) => {
            super::respond(tx, caller, *response, *number).await
        }
        Command::Game(which, action @ Action::Rematch) => {
            let (game, color) = find::own_game(tx, caller, *which, action).await?;
            super::rematch(tx, caller, &game, color).await
        }
        _ => Err(Stop::NotMine),
    }
}
