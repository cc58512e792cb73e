use std::sync::OnceLock;

use chaughts_rules::{Color, Layout, Position, Route};
use serde::{Deserialize, Serialize};

use crate::button::{ReplayPoint, Source};
use crate::core::GameId;
use crate::game::Game;
use crate::message::{Recording, Sides, Text};

/// One state of a player's analysis board.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub start: Position,
    /// The positions of its game that came before `start`, and could be repeated.
    pub earlier: Vec<Position>,
    /// Written moves from `start`.
    pub moves: Vec<String>,
    pub bottom: Color,
    pub is_flipped: bool,
    /// The number and revision of the game whose present position `start` is.
    pub game: Option<(GameId, i32)>,
    pub home: Option<Home>,
}

/// Where an analysis board leads back to. It is stored: add variants, but change none.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Home {
    Replay(ReplayPoint),
    Rules(Layout, usize),
}

impl Analysis {
    pub fn of(start: Position, bottom: Color, home: Option<Home>) -> Analysis {
        Analysis {
            start,
            earlier: Vec::new(),
            moves: Vec::new(),
            bottom,
            is_flipped: false,
            game: None,
            home,
        }
    }

    /// From the last of a game's positions so far.
    pub fn after(positions: &[Position], bottom: Color, home: Home) -> Option<Analysis> {
        let (&start, before) = positions.split_last()?;
        let earlier = before[before.len().saturating_sub(start.halfmoves() as usize)..].to_vec();
        Some(Analysis { earlier, ..Analysis::of(start, bottom, Some(home)) })
    }

    /// All that came before the present position.
    pub fn history(&self) -> Vec<Position> {
        let mut positions = [self.earlier.clone(), self.positions()].concat();
        positions.pop();
        positions
    }

    /// `start`, then the position after each move.
    pub fn positions(&self) -> Vec<Position> {
        let replayed = Recording::new(&self.start, self.moves.clone()).replay();
        replayed.map_or(vec![self.start], |(positions, _)| positions)
    }

    pub fn position(&self) -> Position {
        self.positions().pop().unwrap_or(self.start)
    }

    /// The game that it branches off from.
    pub fn parent(&self) -> Option<GameId> {
        match self.home {
            Some(Home::Replay(ReplayPoint { source: Source::Game(number), .. })) => Some(number),
            _ => self.game.map(|(number, _)| number),
        }
    }
}

/// A game of the club's or an imported one, to step through.
pub struct Scoresheet {
    pub source: Source,
    pub title: Text,
    pub recording: Recording,
    pub sides: Option<Sides>,
    pub bottom: Color,
    /// Unless it is imported.
    pub game: Option<Game>,
    pub replayed: OnceLock<Option<(Vec<Position>, Vec<Route>)>>,
}

impl Scoresheet {
    /// As [`Recording::replay`], but only once: that is slow in crowded positions.
    pub fn replay(&self) -> Option<(&[Position], &[Route])> {
        let (positions, routes) = self.replayed.get_or_init(|| self.recording.replay()).as_ref()?;
        Some((positions, routes))
    }
}

/// The engine's work on a finished game. It is stored: a new field needs a default.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Review {
    /// White's, at the start and after each move.
    pub advantage: Vec<f32>,
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mistake {
    /// The number of moves before it.
    pub ply: usize,
    pub better: String,
    /// The other side's answer, and what might follow.
    pub punishment: Vec<String>,
    /// The advantage of the side that made it, before and after.
    pub advantage: [f32; 2],
    pub lost_the_game: bool,
}

/// The engine's idea of the best play from a position.
pub struct Line {
    pub moves: Vec<String>,
    /// For the side to move.
    pub advantage: f32,
}
