//! Chaughts: a chat bot for correspondence games that cross chess with draughts.

mod cli;
mod command;
mod discord;
mod jobs;
mod model;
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
