//! Everything that a player can do, on any platform, with a folder for each feature.
//!
//! This crate is internal to the `chaughts` binary. What it exports may change in any release.

#![allow(missing_docs)]

pub mod challenge;
pub mod clock;
pub mod command;
mod conditional;
pub mod core;
mod game;
pub mod guide;
pub mod jobs;
mod limit;
mod link;
mod membership;
mod moderation;
mod overview;
pub mod play;
mod practice;
pub mod privacy;
mod rating;
pub mod record;
pub mod request;
pub mod room;
mod settings;
mod study;
mod tournament;

#[cfg(test)]
mod pinned;
