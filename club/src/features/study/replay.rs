//! Stepping through a game, with the engine's remarks on it if it has been reviewed.

use std::sync::OnceLock;

use chaughts_rules::Color;

use super::analysis::Showing;
use super::wording::{self, Remarks};
use super::{Analysis, Home, Scoresheet, analysis, review};
use crate::button::{Opened, ReplayPoint, Source, View};
use crate::core::store::{self, Tx};
use crate::core::{Answer, Caller, PlayerId};
use crate::game::Game;
use crate::game::words::{heading, pairing};
use crate::message::text::text;
use crate::message::{Audience, Recording};
use crate::play::view::GameView;

impl Scoresheet {
    pub fn of(game: Game, moves: Vec<String>, bottom: Color) -> Scoresheet {
        Scoresheet {
            source: Source::Game(game.number),
            title: text![heading(&game), " · ", pairing(&game)],
            recording: Recording::new(&game.start, moves),
            sides: Some(game.sides()),
            bottom,
            game: Some(game),
            replayed: OnceLock::new(),
        }
    }

    pub fn at(&self, ply: usize) -> ReplayPoint {
        ReplayPoint { source: self.source, ply, is_flipped: false }
    }

    /// The number of moves up to White's move with this number.
    pub fn ply_of(&self, move_number: u32) -> usize {
        let (positions, _) = self.replay().unwrap_or_default();
        positions.partition_point(|before| before.move_number() < move_number) + 1
    }
}

pub async fn scoresheet(tx: &mut Tx, reader: PlayerId, game: Game) -> store::Result<Scoresheet> {
    let bottom = game.color_of(reader).unwrap_or(Color::White);
    let view = GameView::of(tx, game).await?;
    let moves = view.written_moves();
    Ok(Scoresheet::of(view.game, moves, bottom))
}

/// A running game opens with the picker, and a finished one at its last move.
pub async fn analyse(tx: &mut Tx, caller: &Caller, game: Game, typed: Option<&str>) -> Answer {
    let side = game.color_of(caller.player.id);
    let ply = game.ply as usize;
    let end = ReplayPoint { source: Source::Game(game.number), ply, is_flipped: false };
    if game.is_running() || typed.is_some() {
        let stands_in = Some((game.number, game.revision));
        let bottom = side.unwrap_or(game.turn());
        let scoresheet = scoresheet(tx, caller.player.id, game).await?;
        let (positions, _) = scoresheet.replay().ok_or(store::MISSING)?;
        let board = Analysis::after(positions, bottom, Home::Replay(end)).ok_or(store::MISSING)?;
        let board = Analysis { game: stands_in, ..board };
        return analysis::open(tx, caller, board, typed).await;
    }
    let scoresheet = scoresheet(tx, caller.player.id, game).await?;
    let audience = if side.is_some() { Audience::Secret } else { Audience::Asker };
    show(tx, caller, &scoresheet, end, &View::Board, audience).await
}

pub async fn browse(
    tx: &mut Tx,
    caller: &Caller,
    scoresheet: &Scoresheet,
    point: ReplayPoint,
    view: &View,
) -> Answer {
    show(tx, caller, scoresheet, point, view, Audience::Asker).await
}

async fn show(
    tx: &mut Tx,
    caller: &Caller,
    scoresheet: &Scoresheet,
    point: ReplayPoint,
    view: &View,
    audience: Audience,
) -> Answer {
    let point = ReplayPoint { ply: point.ply.min(scoresheet.recording.moves.len()), ..point };
    let (positions, _) = scoresheet.replay().ok_or(store::MISSING)?;
    let position = positions[point.ply];
    let game = scoresheet.game.as_ref();
    let mut remarks = Remarks::default();
    let branch = || -> store::Result<Analysis> {
        let board =
            Analysis::after(&positions[..=point.ply], scoresheet.bottom, Home::Replay(point))
                .ok_or(store::MISSING)?;
        let at_its_end = game.filter(|game| game.ply as usize == point.ply);
        Ok(Analysis {
            is_flipped: point.is_flipped,
            game: at_its_end.map(|game| (game.number, game.revision)),
            ..board
        })
    };
    match view {
        View::Jump => return Ok(wording::jump(scoresheet, point).reply(audience)),
        View::Try(text) => return analysis::open_at(tx, caller, branch()?, text).await,
        View::Openings => {
            return analysis::open_showing(tx, caller, branch()?, None, Showing::Openings).await;
        }
        View::Line => {
            remarks.line =
                Some(review::line(tx, caller, game, positions[..=point.ply].to_vec()).await?)
        }
        View::Board | View::Better => remarks.shows_better = *view == View::Better,
    }
    remarks.may_consult = review::may_consult(game);
    remarks.review = review::stored(tx, caller, scoresheet).await?;
    tx.open_desk(caller, Opened::Replay(point), &position, audience).await?;
    Ok(wording::replay(scoresheet, point, &remarks).reply(audience))
}
