//! The private analysis board.

pub(crate) mod commands;
mod model;
mod sql;
pub(crate) mod wording;

use chaughts_rules::{Plan, Route, Unplayed};

use crate::conditional;
use crate::core::command::{Action, Command, Step, Study, Which};
use crate::core::store::Tx;
use crate::core::{AnalysisId, Answer, Audience, Caller};
use crate::game::{self, Game};
use crate::play::start::start_position;
use crate::play::wording::refusal;

pub use self::model::Analysis;
pub use self::sql::prune;

const MAX_PLIES: usize = 200;

pub async fn of_position(tx: &mut Tx, caller: &Caller, study: &Study) -> Answer {
    let start = start_position(study.layout, study.fen.as_deref())?;
    let analysis = Analysis { start, moves: Vec::new(), bottom: start.turn(), game: None };
    open(tx, caller, analysis, study.moves.as_deref()).await
}

pub async fn of_game(tx: &mut Tx, caller: &Caller, game: &Game, moves: Option<&str>) -> Answer {
    let analysis = Analysis {
        start: game.position,
        moves: Vec::new(),
        bottom: game.color_of(caller.player.id).unwrap_or(game.turn()),
        game: Some((game.number, game.revision)),
    };
    open(tx, caller, analysis, moves).await
}

/// As the picker of a game, but a whole move is played at once.
pub async fn pick(tx: &mut Tx, caller: &Caller, id: AnalysisId, text: &str, page: usize) -> Answer {
    let mut analysis = find(tx, caller, id).await?;
    let position = analysis.position();
    match position.read_move(text) {
        _ if text.is_empty() => show(tx, caller, id, &analysis, None, page).await,
        Err(Unplayed::Unfinished(plan)) => show(tx, caller, id, &analysis, Some(&plan), page).await,
        Err(why) => {
            let review = |text| Command::Analysis(id, Step::Pick(text, 0));
            Ok(refusal::unplayed(&position, text, &why, Some(&review)).reply(Audience::Secret))
        }
        Ok(route) => {
            analysis.moves.push(route.to_string());
            open(tx, caller, analysis, None).await
        }
    }
}

pub async fn undo(tx: &mut Tx, caller: &Caller, id: AnalysisId) -> Answer {
    let mut analysis = find(tx, caller, id).await?;
    analysis.moves.pop();
    open(tx, caller, analysis, None).await
}

/// Saves the board's line as conditional moves.
pub async fn save(tx: &mut Tx, caller: &Caller, id: AnalysisId) -> Answer {
    let analysis = find(tx, caller, id).await?;
    let (number, revision) = analysis.game.ok_or_else(wording::gone)?;
    let which = Which { number: Some(number), revision: Some(revision) };
    let command = Command::Game(which, Action::If(Some(analysis.moves.join(", "))));
    conditional::commands::carry_out(tx, caller, &command).await
}

async fn find(tx: &mut Tx, caller: &Caller, id: AnalysisId) -> Answer<Analysis> {
    Ok(sql::analysis(tx, caller.player.id, id).await?.ok_or_else(wording::gone)?)
}

/// Stores a new state of the board, after playing any typed moves.
async fn open(tx: &mut Tx, caller: &Caller, mut analysis: Analysis, typed: Option<&str>) -> Answer {
    let routes = analysis.position().read_line(typed.unwrap_or_default());
    let routes = routes.map_err(|error| refusal::bad_line(&error))?;
    analysis.moves.extend(routes.iter().map(Route::to_string));
    if analysis.moves.len() > MAX_PLIES {
        return Err(wording::too_long(MAX_PLIES).into());
    }
    let id = sql::add_analysis(tx, caller.player.id, &analysis).await?;
    show(tx, caller, id, &analysis, None, 0).await
}

async fn show(
    tx: &mut Tx,
    caller: &Caller,
    id: AnalysisId,
    analysis: &Analysis,
    plan: Option<&Plan>,
    page: usize,
) -> Answer {
    let ends_with_answer = !analysis.moves.is_empty() && analysis.moves.len().is_multiple_of(2);
    let can_save = match analysis.game.filter(|_| ends_with_answer) {
        Some((number, revision)) => game::get(tx, number).await?.is_some_and(|game| {
            game.is_running()
                && game.revision == revision
                && game.player(!game.turn()) == caller.player.id
        }),
        None => false,
    };
    Ok(wording::board(id, analysis, plan, page, can_save).reply(Audience::Secret))
}
