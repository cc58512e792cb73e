//! Chaughts: a chat bot for correspondence games that cross chess with draughts.

// The futures of matrix-sdk nest deeply.
#![recursion_limit = "256"]

mod backup;
mod cli;
mod command;
mod decode;
mod discord;
mod doctor;
mod jobs;
mod matrix;
mod metrics;
mod model;
mod monitor;
mod service;
mod store;
mod terminal;
mod view;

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
