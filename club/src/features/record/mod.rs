//! Games as PGN, in and out, and replaying them.

pub mod commands;
mod model;
pub mod pgn;
pub mod refusal;
mod sql;
pub mod wording;

use crate::button::{Replay, View};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, ImportId, TournamentId, caller};
use crate::game::Game;
use crate::message::Attachment;
use crate::study::{self, Scoresheet};
use crate::{play, tournament};

pub use self::model::{Imported, WholeGame};
pub(crate) use self::sql::prune;

/// Few enough that a file can be imported again.
const GAMES_PER_FILE: usize = 100;

pub async fn export_game(tx: &mut Tx, game: &Game) -> Answer {
    let games = sql::whole(tx, vec![game.clone()]).await?;
    Ok(wording::one_game(game, &games).into())
}

pub async fn export_all(tx: &mut Tx, caller: &Caller, page: usize) -> Answer {
    let skip = page.saturating_mul(GAMES_PER_FILE).try_into().unwrap_or(i64::MAX);
    let mut games = sql::own_games(tx, caller.scope(), skip, GAMES_PER_FILE as i64 + 1).await?;
    if games.is_empty() {
        return Err(play::wording::no_game().into());
    }
    let has_more = games.len() > GAMES_PER_FILE;
    games.truncate(GAMES_PER_FILE);
    games.reverse();
    Ok(wording::all_games(&sql::whole(tx, games).await?, page, has_more).into())
}

pub async fn export_tournament(tx: &mut Tx, caller: &Caller, number: TournamentId) -> Answer {
    let tournament = tournament::look_up(tx, caller, number).await?;
    let games = tournament::games(tx, number, false).await?;
    Ok(wording::tournament_games(&tournament, &sql::whole(tx, games).await?).into())
}

/// A game as a file, for a reader who may see it.
pub(crate) async fn game_file(tx: &mut Tx, game: Game) -> Answer<Attachment> {
    let name = wording::game_file_name(game.number);
    Ok(pgn::pgn_file(name, &sql::whole(tx, vec![game]).await?))
}

pub(crate) async fn tournament_file(tx: &mut Tx, number: TournamentId) -> Answer<Attachment> {
    let games = tournament::games(tx, number, false).await?;
    Ok(pgn::pgn_file(wording::tournament_file_name(number), &sql::whole(tx, games).await?))
}

pub async fn replay(tx: &mut Tx, caller: &Caller, scoresheet: Scoresheet, how: Replay) -> Answer {
    let ply = match how {
        Replay::Gif => return Ok(wording::gif(scoresheet).into()),
        Replay::At(ply) => ply,
        Replay::Move(number) => scoresheet.ply_of(number),
    };
    study::replay::browse(tx, caller, &scoresheet, scoresheet.at(ply), &View::Board).await
}

pub async fn import(tx: &mut Tx, caller: &Caller, text: &str) -> Answer {
    if text.is_empty() {
        return Err(wording::how_to_import().into());
    }
    let text = text.to_owned();
    let letters = caller.letters();
    let read = tokio::task::spawn_blocking(move || chaughts_rules::pgn::read_in(&text, letters))
        .await
        .map_err(|error| {
            tracing::error!(%error, "the PGN reader failed");
            caller::failed()
        })?;
    let games: Vec<Imported> =
        read.map_err(|error| refusal::bad_pgn(&error))?.iter().map(pgn::imported).collect();
    let id = sql::add_import(tx, caller.player.id, &games).await?;
    match &games[..] {
        [only] => {
            replay(tx, caller, wording::scoresheet(id, 0, only), Replay::At(usize::MAX)).await
        }
        _ => Ok(wording::import_list(id, &games, 0).into()),
    }
}

pub async fn import_list(tx: &mut Tx, caller: &Caller, id: ImportId, page: usize) -> Answer {
    let games = sql::import(tx, caller.player.id, id).await?.ok_or_else(wording::import_gone)?;
    Ok(wording::import_list(id, &games, page).into())
}

pub async fn imported(
    tx: &mut Tx,
    caller: &Caller,
    id: ImportId,
    index: usize,
) -> Answer<Scoresheet> {
    let games = sql::import(tx, caller.player.id, id).await?.unwrap_or_default();
    Ok(wording::scoresheet(id, index, games.get(index).ok_or_else(wording::import_gone)?))
}
