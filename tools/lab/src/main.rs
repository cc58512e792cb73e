//! The lab's tools without the bot.

use std::path::Path;

use chaughts_lab::{
    AccuracyArgs, BalanceArgs, EndingsArgs, MatchArgs, OpeningsArgs, PuzzlesArgs, TrainArgs,
    TuneArgs,
};
use clap::Parser;

/// Measure and tune the Chaughts engine.
///
/// If CHAUGHTS_DATA names a folder, solved endings are kept in it.
#[derive(Parser)]
enum Tool {
    Accuracy(AccuracyArgs),
    Balance(BalanceArgs),
    Endings(EndingsArgs),
    Match(MatchArgs),
    Openings(OpeningsArgs),
    Puzzles(PuzzlesArgs),
    Train(TrainArgs),
    Tune(TuneArgs),
}

fn main() -> anyhow::Result<()> {
    if let Some(data) = std::env::var_os("CHAUGHTS_DATA") {
        chaughts_engine::endings::keep_in(Path::new(&data).join("endings"));
    }
    match Tool::parse() {
        Tool::Accuracy(args) => args.run(),
        Tool::Balance(args) => args.run(),
        Tool::Endings(args) => args.run(),
        Tool::Match(args) => args.run(),
        Tool::Openings(args) => args.run(),
        Tool::Puzzles(args) => args.run(),
        Tool::Train(args) => args.run(),
        Tool::Tune(args) => args.run(),
    }
}
