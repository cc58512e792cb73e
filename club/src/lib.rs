//! Everything that a player can do, on any platform.
//!
//! `features` has a folder for each feature, and the other folders are the machinery around them.
//! This crate is internal to the `chaughts` binary. What it exports may change in any release.

#![allow(missing_docs)]

// A module imports only from the groups above its own, and a test holds it to that. The first
// group's modules use one another.

#[macro_use]
pub mod message;
pub mod button;
pub mod core;

pub mod game;
mod limit;
pub mod upkeep;

pub mod command;

mod features;

pub mod catalog;
pub mod jobs;

pub mod request;

pub mod browser;

// These tests need what is private to the features.
#[cfg(test)]
#[path = "../tests/wording/mod.rs"]
mod wording_tests;

pub use self::catalog::Command;
pub use self::features::*;
