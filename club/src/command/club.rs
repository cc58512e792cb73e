//! The parts of commands that run a club. Their JSON is in posted buttons too.

use chaughts_rules::{Color, Variant};
use serde::{Deserialize, Serialize};

use super::Person;
use crate::tournament::System;

/// Somebody picked on this platform, or a member of the club by name, from any platform.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    Person(Person),
    Named(String),
}

/// Terms that fall back on the club's defaults.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preferences {
    pub variant: Option<Variant>,
    /// 0 for no clock.
    pub days: Option<i16>,
    pub rated: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moderation {
    Defaults(Preferences),
    /// Makes this the game channel, or with `false` has none.
    GameChannel(bool),
    /// A game and its winner; with none, a draw.
    Adjudicate(Option<i64>, Option<Color>),
    Annul(Option<i64>),
    Bar(Who, bool),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewTournament {
    pub system: System,
    pub name: Option<String>,
    pub terms: Preferences,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Join,
    Leave,
    Start,
    /// Asks first.
    Withdraw,
    ConfirmWithdraw,
    /// Asks first.
    Cancel,
    ConfirmCancel,
    /// A page, from 0.
    Standings(usize),
}

/// A way to look at a recorded game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Replay {
    Gif,
    /// The board after this many moves.
    At(usize),
}
