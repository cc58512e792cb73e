use std::sync::OnceLock;

use chaughts_engine::endings::Verdict;
use chaughts_engine::{Grade, Slip, book};
use chaughts_rules::{ByColor, Color, Layout, Move, Position, Route};
use serde::{Deserialize, Serialize};

use crate::button::{ReplayPoint, Source};
use crate::core::{GameId, PlaceId};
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
    /// Where it was last used in a club. On Matrix it goes on in a direct chat.
    pub channel: Option<PlaceId>,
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
            channel: None,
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

/// What follows from a review for the whole game.
pub struct Assessment {
    pub grades: ByColor<Grade>,
    /// The index of the move with which it left the opening book, if it began there and did.
    pub left_the_book: Option<usize>,
}

impl Review {
    pub fn assess(&self, scoresheet: &Scoresheet) -> Option<Assessment> {
        let (positions, routes) = scoresheet.replay()?;
        let start = &positions[0];
        let moves: Vec<Move> = routes.iter().map(Route::to_move).collect();
        let within = book::plies_within(start, &moves);
        let mut grades =
            Color::ALL.map(|side| chaughts_engine::grade(start, &moves, &self.advantage, side));
        for fatal in self.mistakes.iter().filter(|mistake| mistake.lost_the_game) {
            let slips = &mut grades[positions[fatal.ply].turn() as usize].slips;
            slips.retain(|(ply, _)| *ply != fatal.ply);
            slips.push((fatal.ply, Slip::Blunder));
        }
        Some(Assessment {
            grades: ByColor(grades),
            left_the_book: (!book::moves(start).is_empty() && within < moves.len())
                .then_some(within),
        })
    }
}

impl Assessment {
    /// What is written after the move with this index.
    pub fn mark(&self, index: usize) -> &'static str {
        let mut slips = self.grades.0.iter().flat_map(|grade| &grade.slips);
        slips.find(|(ply, _)| *ply == index).map_or("", |(_, slip)| slip.mark())
    }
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
    /// Set in a solved ending.
    pub ending: Option<Verdict>,
}
