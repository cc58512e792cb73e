//! This feature's commands: their options, and what carries each out.

use chaughts_language::key;

use super::{chat, wording};
use crate::command::spec::{VARIANT, command, option};
use crate::command::{Args, Feature, Kind, Misuse, Spec};
use crate::core::command::{Command, Course};
use crate::core::store::Tx;
use crate::core::{Answer, Audience, Caller, Stop};

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const ARMIES: [&str; 4] = ["diagonal", "chess", "orthogonal", "chaughts"];

const SPECS: &[Spec] = &[
    command(
        "learn",
        key!("about-learn"),
        &[option("army", Kind::Choice(&ARMIES), key!("about-option-army"))],
        learn,
    ),
    command("puzzle", key!("about-puzzle"), &[VARIANT], |args| Ok(Command::Puzzle(args.layout()?))),
];

fn learn(args: &Args) -> Result<Command, Misuse> {
    let courses: Vec<_> = ARMIES.into_iter().zip(Course::ALL).collect();
    Ok(Command::Learn(args.choice("army", &courses)?))
}

async fn carry_out(tx: &mut Tx, caller: &Caller, command: &Command) -> Answer {
    match command {
        Command::Learn(course) => chat::learn(tx, caller, *course).await,
        Command::Puzzle(layout) => chat::next_puzzle(tx, caller, *layout).await,
        Command::PuzzleMenu => Ok(wording::games().reply(Audience::Secret)),
        Command::Solve(exercise, step, attempt) => {
            chat::attempt(tx, caller, *exercise, *step, attempt).await
        }
        _ => Err(Stop::NotMine),
    }
}
