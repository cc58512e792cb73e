//! Chaughts: a chat bot for correspondence games that cross chess with draughts.

// The futures of matrix-sdk nest deeply.
#![recursion_limit = "256"]
// What only one platform needs is unused in a build that leaves it out.
#![cfg_attr(not(all(feature = "discord", feature = "matrix")), allow(unused))]

mod backup;
mod cli;
mod decode;
#[cfg(feature = "discord")]
mod discord;
mod doctor;
#[cfg(feature = "matrix")]
mod matrix;
mod monitor;
mod platforms;
mod terminal;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}
