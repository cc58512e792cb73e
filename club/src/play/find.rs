//! Settling which game a command means, without guessing.

use super::wording;
use crate::core::command::Action;
use crate::core::store::{self, Store, Tx};
use crate::core::{Answer, Caller, GameId, Origin, Stop};
use crate::game::Game;

/// The game with this number, if the caller may see it. It is locked unless the action only looks.
pub async fn game(
    tx: &mut Tx,
    caller: &Caller,
    number: Option<GameId>,
    action: &Action,
) -> Answer<Game> {
    let number = match number.or(caller.place.game) {
        Some(number) => number,
        None => the_only_game(tx, caller, action).await?,
    };
    let game =
        if action.only_looks() { tx.game(number).await? } else { tx.lock_game(number).await? };
    match game {
        Some(game) if caller.may_see(tx, &game).await? => Ok(game),
        _ => Err(wording::no_such_game(number).into()),
    }
}

/// Whose turn it is plays no part: choosing by that would play a resent move in another game.
async fn the_only_game(tx: &mut Tx, caller: &Caller, action: &Action) -> Answer<GameId> {
    let scope = caller.scope();
    let mut games = Vec::new();
    if !matches!(action, Action::Rematch | Action::Review | Action::Replay(_)) {
        games = tx.running_games(scope, true).await?;
        if games.is_empty() {
            games = tx.running_games(scope, false).await?;
        }
    }
    if games.is_empty() && matches!(action, Action::Board | Action::History(_) | Action::Analyse(_))
    {
        games = tx.games_in_channel(scope.channel, wording::GAMES_OFFERED as i64).await?;
    }
    if games.is_empty() {
        games = tx.finished_games(scope, 1).await?;
    }
    if games.is_empty() {
        games = tx.running_games(scope, false).await?;
    }
    match games.as_slice() {
        [] => Err(wording::no_game().into()),
        [only] => Ok(only.number),
        several => Err(wording::which_game(several, action).into()),
    }
}

/// Ways to go on from a half-typed move, if it is clear which game is meant and it is their turn.
pub async fn suggest(
    store: &Store,
    origin: &Origin,
    number: Option<GameId>,
    typed: &str,
    most: usize,
) -> store::Result<Vec<String>> {
    let mut tx = store.begin().await?;
    let caller = Caller::at(&mut tx, origin).await?;
    let found = game(&mut tx, &caller, number, &Action::Board).await;
    tx.commit().await?;
    match found {
        Ok(game) if game.is_running() && game.player(game.turn()) == caller.player.id => {
            Ok(game.position.suggest(typed, most))
        }
        Ok(_) | Err(Stop::Refused(_) | Stop::Ignored | Stop::Unsure(_)) => Ok(Vec::new()),
        Err(Stop::Database(error)) => Err(error),
    }
}
