//! What a platform asks about games while someone is typing, or before it knows that they mean a command.

use chaughts_rules::{Letters, Position, Unplayed};

use super::find;
use crate::button::{Action, Button};
use crate::core::store::{self, Store};
use crate::core::{Caller, Desk, GameId, Origin, Platform, Scope, Stop};
use crate::game::{self, Game};
use crate::message::words::{game_name, versus};
use crate::message::{Directory, Text};

/// Ways to go on from a half-typed move: on their open board, or else if it is clear which game is meant and it is their turn.
pub async fn suggest(
    store: &Store,
    origin: &Origin,
    number: Option<GameId>,
    typed: &str,
    most: usize,
) -> store::Result<Vec<String>> {
    let (mut tx, arrival) = store.begin_for(origin, None, None).await?;
    let caller = Caller::at(&mut tx, origin, &arrival).await?;
    if let Some(position) = caller
        .desk_here()
        .filter(|desk| number.is_none() && !desk.is_set_aside)
        .and_then(Desk::position)
    {
        return tx.commit().await.map(|()| position.suggest_in(typed, most, caller.letters()));
    }
    let found = find::game(&mut tx, &caller, number, &Action::Board).await;
    tx.commit().await?;
    match found {
        Ok(game) if game.waits_for(caller.player.id) || game.waits_for_votes() => {
            Ok(game.position.suggest_in(typed, most, caller.letters()))
        }
        Ok(_) | Err(Stop::Refused(_) | Stop::Ignored | Stop::Unsure(_)) => Ok(Vec::new()),
        Err(Stop::Database(error)) => Err(error),
    }
}

/// The sender's games and this channel's, each with a label in which `typed` occurs.
pub async fn suggest_games(
    store: &Store,
    origin: &Origin,
    typed: &str,
    most: usize,
) -> store::Result<Vec<(GameId, String)>> {
    let (mut tx, arrival) = store.begin_for(origin, None, None).await?;
    let caller = Caller::at(&mut tx, origin, &arrival).await?;
    let scope = caller.scope();
    let is_waiting = |game: &Game| game.waits_for(scope.player);
    let mut games = game::running(&mut tx, scope, false).await?;
    games.sort_by_key(|game| !is_waiting(game));
    games.extend(game::finished(&mut tx, scope, most as i64).await?);
    let others = game::in_channel(&mut tx, scope.channel, most as i64).await?;
    games.extend(others.into_iter().filter(|game| game.color_of(scope.player).is_none()));
    tx.commit().await?;

    let players: Vec<_> =
        games.iter().flat_map(|game| game.seats.0.map(|seat| seat.player)).collect();
    let names = Directory {
        players: store.known_players(&players, origin.platform).await?,
        time_zone: None,
        language: caller.language(),
    };
    let label = |game: &Game| {
        let [white, black] = game.seats.0.map(|seat| names.name(seat.player));
        let state = match game.is_running() {
            true if is_waiting(game) => Some(say!("suggestion-your-move")),
            true => None,
            false => Some(say!("suggestion-finished")),
        };
        let parts = [
            game.number.to_string().into(),
            versus(white, black),
            state.into(),
            game_name(game.layout()),
        ];
        (game.number, Text::join(parts, " · ").plain(&names))
    };
    let typed = typed.trim().trim_start_matches('#').to_lowercase();
    Ok(games
        .iter()
        .map(label)
        .filter(|(_, label)| label.to_lowercase().contains(&typed))
        .take(most)
        .collect())
}

/// Whether a text is one move of the position, or could be any of several.
pub(super) fn fits(position: &Position, text: &str, letters: &Letters) -> bool {
    matches!(position.read_move_in(text, letters), Ok(_) | Err(Unplayed::Ambiguous { .. }))
}

pub struct OwnGame {
    pub number: GameId,
    pub is_their_turn: bool,
    /// Whether it is their turn, and the text is a move that they could make.
    pub fits_move: bool,
}

/// Someone's running games in a channel. Nothing is stored, since they may only be talking.
pub async fn own_games_in(
    store: &Store,
    platform: Platform,
    account: &str,
    channel: &str,
    text: &str,
) -> store::Result<Vec<OwnGame>> {
    let letters = store.language_in(platform, channel, Some(account)).await?.letters();
    let mut tx = store.begin().await?;
    let player = tx.find_player(platform, account).await?;
    let place = tx.find_place(platform, channel).await?;
    let (Some(player), Some(place)) = (player, place) else { return Ok(Vec::new()) };
    let scope = Scope { player: player.id, club: place.club, channel: place.id };
    let own = |game: &Game| {
        let is_their_turn = game.waits_for(player.id);
        let fits_move = is_their_turn && fits(&game.position, text, letters);
        OwnGame { number: game.number, is_their_turn, fits_move }
    };
    Ok(game::running(&mut tx, scope, true).await?.iter().map(own).collect())
}

/// What a text does on the lesson, puzzle or analysis that someone has open in a channel, if it is a move there.
pub async fn desk_move_in(
    store: &Store,
    platform: Platform,
    account: &str,
    channel: &str,
    text: &str,
) -> store::Result<Option<Button>> {
    let letters = store.language_in(platform, channel, Some(account)).await?.letters();
    let desk = store.desk_in(platform, account, channel).await?;
    let is_move =
        |desk: &Desk| desk.position().is_some_and(|position| fits(&position, text, letters));
    Ok(desk.filter(is_move).map(|desk| desk.board.playing(text)))
}
