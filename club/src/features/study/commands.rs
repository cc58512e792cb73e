//! This feature's commands: their options, and what carries out each.

use chaughts_language::key;
use chaughts_rules::{Layout, Variant};

use super::{analysis, replay, review};
use crate::button::{Action, AnalysisStep, Replay, ReplayPoint, Source, Study, View, Which};
use crate::command::spec::{FEN, GAME, VARIANT, command, option};
use crate::command::{Args, Kind, Load, Misuse, Spec};
use crate::core::store::Tx;
use crate::core::{AnalysisId, Answer, Caller};
use crate::play::find;
use crate::{Command, record};

#[derive(Clone, Debug, PartialEq)]
pub enum StudyCommand {
    /// Opens an analysis board that does not start from a game.
    Analyse(Study),
    /// Opens the position on this page of the rules.
    TryRule {
        layout: Layout,
        page: usize,
    },
    OnBoard {
        board: AnalysisId,
        step: AnalysisStep,
    },
    Browse {
        point: ReplayPoint,
        view: View,
    },
}

pub const SPECS: &[Spec] = &[
    command(
        "analyse",
        key!("about-analyse"),
        &[
            GAME,
            VARIANT,
            FEN,
            option("moves", Kind::Moves, key!("about-analyse-moves")),
            option("at", Kind::Name, key!("about-option-at")),
        ],
        analyse,
    ),
    command("review", key!("about-review"), &[GAME], |args| args.in_game(Action::Review)),
];

fn analyse(args: &Args) -> Result<Command, Misuse> {
    let layout = args.layout()?;
    let fen = args.text("fen");
    let moves = args.text("moves");
    if let Some(number) = args
        .read("at", say!("expected-move-number"), |text| text.trim_end_matches('.').parse().ok())?
    {
        match (layout, fen, moves) {
            (None, None, None) => args.in_game(Action::Replay(Replay::Move(number))),
            _ => Err(Misuse::GameAndPosition),
        }
    } else if layout.is_none() && fen.is_none() {
        args.in_game(Action::Analyse(moves))
    } else if args.text("game").is_some() {
        Err(Misuse::GameAndPosition)
    } else {
        Ok(Command::Study(StudyCommand::Analyse(Study {
            layout: layout.unwrap_or(Variant::Chaughts.into()),
            fen,
            moves,
        })))
    }
}

impl StudyCommand {
    pub(crate) fn load(&self) -> Load {
        match self {
            Self::OnBoard { step: AnalysisStep::Line, .. }
            | Self::Browse { view: View::Line, .. }
            | Self::Browse { point: ReplayPoint { source: Source::Import(..), .. }, .. } => {
                Load::Slow
            }
            Self::Analyse(_)
            | Self::TryRule { .. }
            | Self::OnBoard { .. }
            | Self::Browse { .. } => Load::Light,
        }
    }

    pub(crate) async fn carry_out(&self, tx: &mut Tx, caller: &Caller) -> Answer {
        match self {
            Self::Analyse(study) => analysis::of_position(tx, caller, study).await,
            Self::TryRule { layout, page } => analysis::of_rule(tx, caller, *layout, *page).await,
            Self::OnBoard { board, step } => analysis::step(tx, caller, *board, step).await,
            Self::Browse { point, view } => {
                let scoresheet = match point.source {
                    Source::Game(number) => {
                        let which = Which { number: Some(number), revision: None };
                        let (game, _) = find::open(tx, caller, which, &Action::Board).await?;
                        replay::scoresheet(tx, caller.player.id, game).await?
                    }
                    Source::Import(import, index) => {
                        record::imported(tx, caller, import, index).await?
                    }
                };
                replay::browse(tx, caller, &scoresheet, *point, view).await
            }
        }
    }
}

pub(crate) async fn analyse_game(
    tx: &mut Tx,
    caller: &Caller,
    which: Which,
    moves: Option<&str>,
) -> Answer {
    let action = Action::Analyse(moves.map(String::from));
    let (game, _) = find::open(tx, caller, which, &action).await?;
    replay::analyse(tx, caller, game, moves).await
}

pub(crate) async fn review(tx: &mut Tx, caller: &Caller, which: Which) -> Answer {
    let action = Action::Review;
    let (game, _) = find::open(tx, caller, which, &action).await?;
    review::ask(tx, caller, game).await
}
