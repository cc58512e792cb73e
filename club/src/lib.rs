//! Everything that a player can do, on any platform, with a folder for each feature.
//!
//! This crate is internal to the `chaughts` binary. What it exports may change in any release.

#![allow(missing_docs)]

// A module imports only from the groups above its own, and a test holds it to that.

#[macro_use]
pub mod core;

mod game;
mod limit;

pub mod command;
mod guide;
mod membership;

mod rating;

pub mod play;

mod conditional;

pub mod clock;
mod practice;
pub mod room;
mod settings;
mod sign_in;
mod tournament;

mod study;

pub mod puzzle;
pub mod record;

pub mod challenge;
mod moderation;
pub mod privacy;

mod link;
mod overview;

pub mod catalog;
pub mod jobs;

pub mod request;

pub mod browser;

#[cfg(test)]
mod pinned;
