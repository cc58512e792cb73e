//! Settling whether a typed move is for a game or for an open private board, without guessing.

use super::lookup::fits;
use super::wording;
use crate::button::{Action, Attempt, Button, Opened, Source, Which};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Desk, GameId};
use crate::game;

/// What a command means on the caller's open board, if it is for that.
pub async fn redirect(
    tx: &mut Tx,
    caller: &mut Caller,
    which: Which,
    action: &Action,
) -> Answer<Option<Button>> {
    let Some(desk) = caller.desk_here().cloned() else {
        return Ok(None);
    };
    match (action, desk.board) {
        // Only the question below makes such a button, and it is not asked twice.
        (Action::Move(_), _) if which.revision.is_some() => tx.set_desk(caller, None).await?,
        (Action::Move(typed), _) if !names_a_game(tx, caller, &desk, which).await? => {
            return typed_move(tx, caller, &desk, which.number.or(caller.place.game), typed).await;
        }
        (Action::Hint, Opened::Exercise(exercise, step))
            if which.number.is_none() && !desk.is_set_aside =>
        {
            return Ok(Some(Button::Solve(exercise, step, Attempt::Hint)));
        }
        _ => caller.desk = tx.set_desk_aside(caller).await?,
    }
    // They have turned to a game, even if their command there is refused.
    tx.keep_so_far().await?;
    Ok(None)
}

/// Where commands are posts, a move borrows the number of its thread or of the post that it follows.
/// That may be a finished game's, or one whose replay the player is looking at.
async fn names_a_game(tx: &mut Tx, caller: &Caller, desk: &Desk, which: Which) -> Answer<bool> {
    let Some(number) = which.number else { return Ok(false) };
    let is_threads = caller.place.game == Some(number);
    let is_replayed =
        matches!(desk.board, Opened::Replay(point) if point.source == Source::Game(number));
    if !is_threads && !is_replayed {
        return Ok(true);
    }
    if caller.reply_to.is_some() && !desk.is_set_aside {
        return Ok(false);
    }
    Ok(game::get(tx, number).await?.is_some_and(|game| game.is_running()))
}

async fn typed_move(
    tx: &mut Tx,
    caller: &Caller,
    desk: &Desk,
    number: Option<GameId>,
    typed: &str,
) -> Answer<Option<Button>> {
    let fits_the_desk =
        desk.position().is_some_and(|position| fits(&position, typed, caller.letters()));
    if desk.is_set_aside && !fits_the_desk {
        return Ok(None);
    }
    let mut games = match number {
        Some(number) => game::get(tx, number).await?.into_iter().collect(),
        None => game::running(tx, caller.scope(), false).await?,
    };
    games.retain(|game| game.waits_for(caller.player.id));
    if number.is_none() && caller.place.club.is_none() {
        games.extend(game::votes::open_to(tx, caller.scope()).await?);
    }
    if games.is_empty()
        || fits_the_desk && !games.iter().any(|game| fits(&game.position, typed, caller.letters()))
    {
        Ok(Some(desk.board.playing(typed)))
    } else {
        let boards = desk.position().into_iter().chain(games.iter().map(|game| game.position));
        let readings = boards.filter_map(|position| caller.read_move(&position, typed).ok());
        let mut written: Vec<String> = readings.map(|route| route.to_string()).collect();
        written.dedup();
        // It is written out if it is the same move wherever it fits.
        let shown = if let [only] = &written[..] { only } else { typed };
        Err(wording::board_or_game(desk, &games, shown).into())
    }
}
