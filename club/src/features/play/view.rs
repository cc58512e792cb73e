//! A game with all its moves, for whoever may see it.

use chaughts_rules::Position;

use super::find;
use crate::button::Action;
use crate::core::store::{self, Tx};
use crate::core::{Answer, Caller, GameId, Time};
use crate::game::{self, Game};
use crate::message::PlayedMove;

pub struct GameView {
    /// It holds both players' conditional moves, and each may be shown only their own.
    pub game: Game,
    pub moves: Vec<PlayedMove>,
    pub now: Time,
}

impl GameView {
    /// For a game that the reader is known to be allowed to see.
    pub(crate) async fn of(tx: &mut Tx, game: Game) -> store::Result<GameView> {
        let moves = game::last_moves(tx, &game, game.ply).await?;
        Ok(GameView { game, moves, now: tx.now })
    }

    /// The start, and the position after each move.
    pub fn positions(&self) -> Vec<Position> {
        self.moves.iter().map(|played| played.before).chain([self.game.position]).collect()
    }

    pub fn written_moves(&self) -> Vec<String> {
        self.moves.iter().map(|played| played.text.clone()).collect()
    }
}

pub async fn game(tx: &mut Tx, caller: &Caller, number: Option<GameId>) -> Answer<GameView> {
    let game = find::game(tx, caller, number, &Action::Board).await?;
    Ok(GameView::of(tx, game).await?)
}
