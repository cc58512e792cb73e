//! Trying moves for both sides.

use chaughts_rules::{Color, Layout, Plan, Route, Unplayed};

use super::wording::{self, Offers};
use super::{Analysis, Home, explorer, review, sql, trees};
use crate::button::{AnalysisStep, Button, Opened, Study, Which};
use crate::core::store::Tx;
use crate::core::{AnalysisId, Answer, Caller};
use crate::game::Game;
use crate::message::Audience;
use crate::play::start::start_position;
use crate::play::wording::refusal;
use crate::{conditional, game, guide, play};

const MAX_PLIES: usize = 200;

/// How a board is shown.
pub(super) enum Showing<'a> {
    /// A page of the picker, at its first choice or part of the way through a move.
    Picker(Option<&'a Plan>, usize),
    Line,
    Openings,
}

pub async fn of_position(tx: &mut Tx, caller: &Caller, study: &Study) -> Answer {
    let start = start_position(study.layout, study.fen.as_deref())?;
    open(tx, caller, Analysis::of(start, start.turn(), None), study.moves.as_deref()).await
}

/// The position on a page of the rules.
pub async fn of_rule(tx: &mut Tx, caller: &Caller, layout: Layout, page: usize) -> Answer {
    let start = guide::position_on(layout, page).unwrap_or(layout.start());
    open(tx, caller, Analysis::of(start, Color::White, Some(Home::Rules(layout, page))), None).await
}

pub async fn step(tx: &mut Tx, caller: &Caller, id: AnalysisId, step: &AnalysisStep) -> Answer {
    let mut analysis = sql::analysis(tx, caller.player.id, id).await?.ok_or_else(wording::gone)?;
    match step {
        AnalysisStep::Pick(text, page) => return pick(tx, caller, id, analysis, text, *page).await,
        AnalysisStep::Line => return show(tx, caller, id, &analysis, Showing::Line).await,
        AnalysisStep::Openings(typed) => {
            return open_showing(tx, caller, analysis, typed.as_deref(), Showing::Openings).await;
        }
        AnalysisStep::Save => return save(tx, caller, &analysis).await,
        AnalysisStep::Undo => drop(analysis.moves.pop()),
        AnalysisStep::Rewind(kept) => analysis.moves.truncate(*kept),
        AnalysisStep::Flip => analysis.is_flipped = !analysis.is_flipped,
    }
    open(tx, caller, analysis, None).await
}

/// As the picker of a game, but a whole move is played at once.
async fn pick(
    tx: &mut Tx,
    caller: &Caller,
    id: AnalysisId,
    mut analysis: Analysis,
    text: &str,
    page: usize,
) -> Answer {
    let position = analysis.position();
    match caller.read_move(&position, text) {
        _ if text.is_empty() => show(tx, caller, id, &analysis, Showing::Picker(None, page)).await,
        Err(Unplayed::Unfinished(plan)) => {
            show(tx, caller, id, &analysis, Showing::Picker(Some(&plan), page)).await
        }
        Err(why) => {
            let review = |text| Button::Analysis(id, AnalysisStep::Pick(text, 0));
            Ok(refusal::unplayed(&position, text, caller.letters(), &why, Some(&review))
                .reply(Audience::Secret))
        }
        Ok(route) => {
            play::check_line(position, &analysis.history(), std::slice::from_ref(&route))?;
            analysis.moves.push(route.to_string());
            open(tx, caller, analysis, None).await
        }
    }
}

/// Opens a board with its picker at a whole or unfinished move.
pub(super) async fn open_at(
    tx: &mut Tx,
    caller: &Caller,
    analysis: Analysis,
    text: &str,
) -> Answer {
    let id = sql::add_analysis(tx, caller, &analysis).await?;
    pick(tx, caller, id, analysis, text, 0).await
}

/// Saves the board's line as conditional moves.
async fn save(tx: &mut Tx, caller: &Caller, analysis: &Analysis) -> Answer {
    let (number, revision) = analysis.game.ok_or_else(wording::gone)?;
    let which = Which { number: Some(number), revision: Some(revision) };
    let line = analysis.moves.join(", ");
    conditional::commands::add(tx, caller, which, Some(&line)).await
}

/// Stores a new state of the board, after playing any typed moves.
pub(super) async fn open(
    tx: &mut Tx,
    caller: &Caller,
    analysis: Analysis,
    typed: Option<&str>,
) -> Answer {
    open_showing(tx, caller, analysis, typed, Showing::Picker(None, 0)).await
}

pub(super) async fn open_showing(
    tx: &mut Tx,
    caller: &Caller,
    mut analysis: Analysis,
    typed: Option<&str>,
    showing: Showing<'_>,
) -> Answer {
    let routes = analysis.position().read_line_in(typed.unwrap_or_default(), caller.letters());
    let routes = routes.map_err(|error| refusal::bad_line(&error, caller.letters()))?;
    play::check_line(analysis.position(), &analysis.history(), &routes)?;
    analysis.moves.extend(routes.iter().map(Route::to_string));
    if analysis.moves.len() > MAX_PLIES {
        return Err(wording::too_long(MAX_PLIES / 2).into());
    }
    let id = sql::add_analysis(tx, caller, &analysis).await?;
    if !analysis.moves.is_empty() {
        trees::remember(tx, caller.player.id, &analysis).await?;
    }
    show(tx, caller, id, &analysis, showing).await
}

/// In a direct chat: the caller as in the room that the board came from, if they are still in it.
async fn in_its_club(
    tx: &mut Tx,
    caller: &Caller,
    analysis: &Analysis,
    game: Option<&Game>,
) -> Answer<Option<Caller>> {
    let seat = game.and_then(|game| Some(game.seats[game.color_of(caller.player.id)?].place));
    match analysis.channel.or(seat) {
        Some(place) if caller.place.club.is_none() => caller.as_in(tx, place).await,
        _ => Ok(None),
    }
}

async fn show(
    tx: &mut Tx,
    caller: &Caller,
    id: AnalysisId,
    analysis: &Analysis,
    showing: Showing<'_>,
) -> Answer {
    let game = match analysis.parent() {
        Some(number) => game::get(tx, number).await?,
        None => None,
    };
    let running = game.as_ref().filter(|game| game.is_running());
    let ends_with_answer = !analysis.moves.is_empty() && analysis.moves.len().is_multiple_of(2);
    let offers = Offers {
        save: ends_with_answer
            && running.is_some_and(|game| {
                analysis.game == Some((game.number, game.revision))
                    && game.player(!game.turn()) == caller.player.id
            }),
        line: review::may_consult(game.as_ref()),
    };
    let message = match showing {
        Showing::Picker(plan, page) => wording::analysis(id, analysis, plan, page, offers, None),
        Showing::Openings => {
            let away = in_its_club(tx, caller, analysis, game.as_ref()).await?;
            let openings =
                explorer::openings(tx, away.as_ref().unwrap_or(caller), analysis.position())
                    .await?;
            let board = wording::analysis(id, analysis, None, 0, offers, None);
            wording::openings::openings(id, &openings, wording::title(analysis), board)
        }
        Showing::Line => {
            let away = in_its_club(tx, caller, analysis, game.as_ref()).await?;
            let line = review::line(
                tx,
                away.as_ref().unwrap_or(caller),
                game.as_ref(),
                [analysis.earlier.clone(), analysis.positions()].concat(),
            )
            .await?;
            wording::analysis(id, analysis, None, 0, offers, Some(&line))
        }
    };
    // A spectator could not get back to the game from a direct chat.
    let is_spectator = running.is_none()
        && game.as_ref().is_some_and(|game| game.color_of(caller.player.id).is_none());
    let audience = if is_spectator { Audience::Asker } else { Audience::Secret };
    tx.open_desk(caller, Opened::Analysis(id), &analysis.position(), audience).await?;
    Ok(message.reply(audience))
}
