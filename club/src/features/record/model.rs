//! Games as they come in from PGN and go out to it.

use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::message::{Recording, Sides};

/// A game from a PGN file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Imported {
    /// In English. It is shown only where there are no `sides` to make one from.
    pub title: String,
    pub recording: Recording,
    pub sides: Option<Sides>,
}

pub struct WholeGame {
    pub game: Game,
    pub white_name: String,
    pub black_name: String,
    pub moves: Vec<String>,
    /// Its tournament's, if that has one.
    pub title: Option<String>,
    /// From 1.
    pub round: Option<i32>,
}
