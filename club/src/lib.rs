//! Everything that a player can do, on any platform, with a folder for each feature.
//!
//! This crate is internal to the `chaughts` binary. What it exports may change in any release.

#![allow(missing_docs)]

// A module imports only from the groups above its own, and a test holds it to that.

#[macro_use]
pub mod core;

pub mod game;
mod limit;

pub mod command;
pub mod guide;
mod membership;

pub mod rating;

pub mod play;

mod conditional;

pub mod clock;
mod practice;
pub mod room;
pub mod settings;
mod sign_in;
pub mod tournament;

pub mod study;

pub mod puzzle;
pub mod record;

pub mod challenge;
mod moderation;
pub mod privacy;

mod link;
pub mod overview;

pub mod catalog;
pub mod jobs;

pub mod request;

pub mod browser;

#[cfg(test)]
mod pinned;
