//! The command line.

mod config;
mod env_file;
mod logging;
mod position;
mod records;
mod session;
mod upkeep;

use std::path::PathBuf;

use clap::Parser;

use self::position::Start;
use crate::ops::backup::Options;

/// A chat bot for correspondence games that cross chess with draughts.
///
/// Settings come from the environment or from a .env file: see .env.example.
#[derive(Parser)]
#[command(name = "chaughts", version)]
enum Cli {
    /// Run the bot on every platform that is configured
    Serve,
    /// Play in this terminal, with no account
    Play {
        /// Play in a browser instead, at a link on this computer
        #[arg(long)]
        web: bool,
    },
    /// Check the settings, the database and the platforms, and say what to mend
    Doctor,
    /// Write the database and the Matrix keys to a new file; the bot may be running
    Backup {
        /// The file to create
        file: PathBuf,
    },
    /// Load a backup into an empty database and a data folder with no Matrix login
    Restore {
        /// A file that `chaughts backup` wrote
        file: PathBuf,
        /// Leave the data folder's Matrix login and keys as they are
        #[arg(long)]
        database_only: bool,
        /// The bot was stopped for the backup, but has run since
        #[arg(long)]
        outdated: bool,
    },
    /// Delete everything about a player who cannot reach the bot to ask for that
    Forget {
        /// A Discord user id, a Matrix id such as @ann:example.org, or a name from `chaughts play`
        account: String,
        /// Do it. Without this, only say who would be forgotten
        #[arg(long)]
        yes: bool,
    },
    /// List the legal moves: each one's text, a tab, and the FEN after it
    Moves(Start),
    /// Play moves and print the final FEN
    Apply {
        #[command(flatten)]
        start: Start,
        /// Moves, as players type them
        #[arg(value_name = "MOVE")]
        moves: Vec<String>,
    },
    /// Count the sequences of moves of a given length
    Perft {
        #[command(flatten)]
        start: Start,
        /// How many moves each sequence has
        #[arg(value_parser = clap::value_parser!(u32).range(..=64))]
        depth: u32,
    },
    /// Write the board, as players see it, to a PNG file
    Render {
        #[command(flatten)]
        start: Start,
        /// Moves to play first; the last is drawn
        #[arg(value_name = "MOVE")]
        moves: Vec<String>,
        /// The file to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Print the engine's move: its text, a tab, and the FEN after it
    Best {
        #[command(flatten)]
        start: Start,
        /// How long to think, in milliseconds
        #[arg(long)]
        ms: u64,
    },
    /// List the opening book's moves, best first: each with its chances, its games, and White's wins, the draws and Black's wins
    ///
    /// The book is only the engine's opinion, and the games are those that it played against itself.
    Openings {
        #[command(flatten)]
        start: Start,
        /// The moves so far, as players type them
        #[arg(value_name = "MOVE")]
        moves: Vec<String>,
    },
    /// List the puzzles: each one's game, FEN, solution and themes, with tabs between
    Puzzles,
    /// Check a PGN file, and print each game with its length and final FEN
    Import {
        /// A PGN file of up to 1 MB
        file: PathBuf,
        /// Also write one game as an animation
        #[arg(long, value_name = "FILE")]
        gif: Option<PathBuf>,
        /// Which game to animate, from 1
        #[arg(long, default_value_t = 1)]
        game: usize,
    },
    /// Measure the engine against a plain search or one of its levels
    Match(chaughts_lab::MatchArgs),
    /// Play the engine against itself to see which side each game favours
    Balance(chaughts_lab::BalanceArgs),
}

/// The engine needs no setting, so with wrong ones it only solves its endings afresh.
fn with_endings(work: impl FnOnce() -> anyhow::Result<()>) -> anyhow::Result<()> {
    if let Ok((config, _)) = config::Config::survey() {
        config.keep_endings();
    }
    work()
}

pub fn run() -> anyhow::Result<()> {
    let done = match Cli::parse() {
        Cli::Serve => session::serve(),
        Cli::Best { start, ms } => with_endings(|| position::best(&start, ms)),
        Cli::Openings { start, moves } => position::openings(&start, &moves),
        Cli::Puzzles => position::puzzles(),
        Cli::Import { file, gif, game } => records::import(&file, gif.as_deref(), game),
        Cli::Match(args) => with_endings(|| args.run()),
        Cli::Balance(args) => with_endings(|| args.run()),
        Cli::Play { web } => session::play(web),
        Cli::Doctor => upkeep::doctor(),
        Cli::Backup { file } => upkeep::backup(&file),
        Cli::Restore { file, database_only, outdated } => {
            upkeep::restore(&file, Options { database_only, outdated })
        }
        Cli::Forget { account, yes } => session::forget(&account, yes),
        Cli::Moves(start) => position::moves(&start),
        Cli::Apply { start, moves } => position::apply(&start, &moves),
        Cli::Perft { start, depth } => position::perft(&start, depth),
        Cli::Render { start, moves, out } => position::render(&start, &moves, &out),
    };
    // A reader such as `head` may stop early.
    let is_broken_pipe = |error: &std::io::Error| error.kind() == std::io::ErrorKind::BrokenPipe;
    done.or_else(
        |error| if error.downcast_ref().is_some_and(is_broken_pipe) { Ok(()) } else { Err(error) },
    )
}
