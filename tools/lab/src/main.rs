//! The lab's tools without the bot.

use chaughts_lab::{BalanceArgs, MatchArgs, TuneArgs};
use clap::Parser;

/// Measure and tune the Chaughts engine.
#[derive(Parser)]
enum Tool {
    Balance(BalanceArgs),
    Match(MatchArgs),
    Tune(TuneArgs),
}

fn main() -> anyhow::Result<()> {
    match Tool::parse() {
        Tool::Balance(args) => args.run(),
        Tool::Match(args) => args.run(),
        Tool::Tune(args) => args.run(),
    }
}
