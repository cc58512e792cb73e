//! This feature's commands: their options, and what carries out each.

use chaughts_language::key;
use chaughts_rules::Color;

use crate::Command;
use crate::button::{Action, Response, Which};
use crate::command::spec::{FEN, MODE, SIDE, VARIANT, command, option};
use crate::command::{Args, Kind, Load, Misuse, Preferences, Spec, SpecOption};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, GameId, Person};
use crate::game::MAX_DAYS;
use crate::play::find;

const CHALLENGE: SpecOption = option("challenge", Kind::Number, key!("about-option-challenge"));

#[derive(Clone, Debug, PartialEq)]
pub enum ChallengeCommand {
    Propose(Proposal),
    /// With no number, it may be for an offer in a game too.
    Respond {
        response: Response,
        challenge: Option<GameId>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    pub opponent: Option<Person>,
    pub side: Option<Color>,
    pub terms: Preferences,
    /// For when the opponent is the bot.
    pub level: Option<i16>,
    pub fen: Option<String>,
    /// Two games, with sides swapped.
    pub is_match: bool,
}

pub const SPECS: &[Spec] = &[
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
    Ok(Command::Challenge(ChallengeCommand::Propose(Proposal {
        opponent: args.person.clone(),
        side: args.side()?,
        terms: args.preferences()?,
        fen: args.text("fen"),
        level: args.level()?,
        is_match: args.choice("format", &[("match", ())])?.is_some(),
    })))
}

fn respond(args: &Args, response: Response) -> Result<Command, Misuse> {
    let challenge = args.number("challenge", GameId)?;
    Ok(Command::Challenge(ChallengeCommand::Respond { response, challenge }))
}

impl ChallengeCommand {
    pub(crate) fn load(&self) -> Load {
        match self {
            Self::Propose(_) | Self::Respond { .. } => Load::Light,
        }
    }

    pub(crate) async fn carry_out(&self, tx: &mut Tx, caller: &Caller) -> Answer {
        match self {
            Self::Propose(proposal) => super::propose(tx, caller, proposal).await,
            Self::Respond { response, challenge: None } => {
                super::unnumbered::respond(tx, caller, *response).await
            }
            Self::Respond { response, challenge: Some(number) } => {
                super::respond(tx, caller, *response, *number).await
            }
        }
    }
}

pub(crate) async fn rematch(tx: &mut Tx, caller: &Caller, which: Which) -> Answer {
    let action = Action::Rematch;
    let (game, color) = find::own_game(tx, caller, which, &action).await?;
    super::rematch(tx, caller, &game, color).await
}

pub(crate) async fn challenge_winner(tx: &mut Tx, caller: &Caller, which: Which) -> Answer {
    let (game, _) = find::open(tx, caller, which, &Action::ChallengeWinner).await?;
    super::challenge_winner(tx, caller, &game).await
}
