//! This feature's commands: their options, and what carries out each.

use chaughts_language::key;
use chaughts_rules::Layout;

use super::training::{self, Training};
use super::{chat, wording};
use crate::Command;
use crate::button::{Attempt, Course, Exercise, Focus};
use crate::command::spec::{VARIANT, command, option};
use crate::command::{Args, Kind, Load, Misuse, Spec};
use crate::core::store::Tx;
use crate::core::{Answer, Caller};
use crate::message::Audience;

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleCommand {
    /// A course's next lesson or, with none, the list of courses.
    Learn {
        course: Option<Course>,
    },
    Next {
        layout: Option<Layout>,
    },
    /// Chooses which puzzles come from now on, and gives the first.
    Train {
        layout: Option<Layout>,
        focus: Focus,
    },
    TrainingMenu,
    /// Offers the games that have puzzles.
    Menu,
    /// `step` is the number of right moves so far.
    Solve {
        exercise: Exercise,
        step: usize,
        attempt: Attempt,
    },
}

const ARMIES: [&str; 4] = ["diagonal", "chess", "orthogonal", "chaughts"];

const FOCUSES: [&str; 8] = [
    "all",
    "failures",
    "long-chain",
    "crowning-in-mid-chain",
    "forcing-sacrifice",
    "fork",
    "mate",
    "defence",
];

pub const SPECS: &[Spec] = &[
    command(
        "learn",
        key!("about-learn"),
        &[option("army", Kind::Choice(&ARMIES), key!("about-option-army"))],
        learn,
    ),
    command(
        "puzzle",
        key!("about-puzzle"),
        &[VARIANT, option("theme", Kind::Choice(&FOCUSES), key!("about-puzzle-theme"))],
        puzzle,
    ),
];

fn puzzle(args: &Args) -> Result<Command, Misuse> {
    let layout = args.layout()?;
    let focuses: Vec<_> = [Focus::All, Focus::Failures]
        .into_iter()
        .chain(Focus::THEMES)
        .map(|focus| (focus.id(), focus))
        .collect();
    Ok(Command::Puzzle(match args.choice("theme", &focuses)? {
        Some(focus) => PuzzleCommand::Train { layout, focus },
        None => PuzzleCommand::Next { layout },
    }))
}

fn learn(args: &Args) -> Result<Command, Misuse> {
    let courses: Vec<_> = ARMIES.into_iter().zip(Course::ALL).collect();
    Ok(Command::Puzzle(PuzzleCommand::Learn { course: args.choice("army", &courses)? }))
}

impl PuzzleCommand {
    pub(crate) fn load(&self) -> Load {
        match self {
            Self::Learn { .. }
            | Self::Next { .. }
            | Self::Menu
            | Self::Train { .. }
            | Self::TrainingMenu
            | Self::Solve { .. } => Load::Light,
        }
    }

    pub(crate) async fn carry_out(&self, tx: &mut Tx, caller: &Caller) -> Answer {
        match self {
            Self::Learn { course } => chat::learn(tx, caller, *course).await,
            Self::Next { layout } => chat::next_puzzle(tx, caller, *layout).await,
            Self::Train { layout, focus } => {
                training::set_focus(tx, caller.player.id, *focus).await?;
                chat::next_puzzle(tx, caller, *layout).await
            }
            Self::TrainingMenu => {
                Ok(training::menu(&Training::of(tx, caller.player.id).await?)
                    .reply(Audience::Secret))
            }
            Self::Menu => Ok(wording::games().reply(Audience::Secret)),
            Self::Solve { exercise, step, attempt } => {
                chat::attempt(tx, caller, *exercise, *step, attempt).await
            }
        }
    }
}
