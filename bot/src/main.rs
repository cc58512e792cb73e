//! Chaughts: a chat bot for correspondence games that cross chess with draughts.

// The futures of matrix-sdk nest deeply.
#![recursion_limit = "256"]
// What only one platform needs is unused in a build that leaves it out.
#![cfg_attr(not(all(feature = "discord", feature = "matrix")), allow(unused))]

mod cli;
mod decode;
mod ops;
mod platform;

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
