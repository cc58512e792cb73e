//! Settling which game a command means, without guessing.

use super::{Answer, Caller, Stop};
use crate::command::{Action, Origin};
use crate::model::Game;
use crate::store::{self, Scope, Store, Tx};
use crate::view;

/// The game with this number, if the caller may see it. It is locked unless the action only looks.
pub async fn game(
    tx: &mut Tx,
    caller: &Caller,
    number: Option<i64>,
    action: &Action,
) -> Answer<Game> {
    let number = match number.or(caller.place.game) {
        Some(number) => number,
        None => the_only_game(tx, caller, action).await?,
    };
    let game =
        if action.only_looks() { tx.game(number).await? } else { tx.lock_game(number).await? };
    Ok(game.filter(|game| caller.may_see(game)).ok_or_else(|| view::play::no_such_game(number))?)
}

/// Whose turn it is plays no part: choosing by that would play a resent move in another game.
async fn the_only_game(tx: &mut Tx, caller: &Caller, action: &Action) -> Answer<i64> {
    let (player, club, channel) = (caller.player.id, caller.place.club, caller.place.channel());
    let mut games = Vec::new();
    if *action != Action::Rematch {
        games = tx.running_games(Scope { player, club, channel: Some(channel) }).await?;
        if games.is_empty() {
            games = tx.running_games(Scope { player, club, channel: None }).await?;
        }
    }
    if games.is_empty() && action.only_looks() {
        games = tx.games_in_channel(channel, view::play::GAMES_OFFERED as i64).await?;
    }
    if games.is_empty() {
        games = tx.finished_games(player, club, 1).await?;
    }
    match games.as_slice() {
        [] => Err(view::play::no_game().into()),
        [only] => Ok(only.number),
        several => Err(view::play::which_game(several, action).into()),
    }
}

/// Ways to go on from a half-typed move, if it is clear which game is meant and it is their turn.
pub async fn suggest(
    store: &Store,
    origin: &Origin,
    number: Option<i64>,
    typed: &str,
    most: usize,
) -> store::Result<Vec<String>> {
    let mut tx = store.begin().await?;
    let caller = Caller::identify(&mut tx, origin, None).await?;
    let found = game(&mut tx, &caller, number, &Action::Board).await;
    tx.commit().await?;
    match found {
        Ok(game) if game.is_running() && game.player(game.turn()) == caller.player.id => {
            Ok(game.position.suggest(typed, most))
        }
        Ok(_) | Err(Stop::Refused(_)) => Ok(Vec::new()),
        Err(Stop::Database(error)) => Err(error),
    }
}
