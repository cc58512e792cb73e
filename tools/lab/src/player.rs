//! The players of a match, in this build or in another program.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::Context;
use chaughts_engine::{Level, Limits, choose, search};
use chaughts_rules::{Bitboard, Move, Position};
use fastrand::Rng;

use crate::material;

/// A way of choosing moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Milliseconds(u64),
    Nodes(u64),
    Level(Level),
    Material,
    Random,
}

impl Player {
    pub fn pick(self, position: &Position, earlier: &[Position], rng: &mut Rng) -> Option<Move> {
        let best = |limits| search(position, earlier, limits).map(|found| found.best);
        only_move(position).or_else(|| match self {
            Player::Milliseconds(ms) => best(Limits::time(Duration::from_millis(ms))),
            Player::Nodes(nodes) => best(Limits::nodes(nodes)),
            Player::Level(level) => choose(position, earlier, level, rng.u64(..)),
            Player::Material => material::choose(position, rng),
            Player::Random => rng.choice(position.legal_moves()),
        })
    }

    fn named(text: &str) -> Option<Player> {
        Some(match text.split_once(':').unwrap_or((text, "")) {
            ("ms", ms) => Player::Milliseconds(ms.parse().ok()?),
            ("nodes", nodes) => Player::Nodes(nodes.parse().ok()?),
            ("level", number) => Player::Level(Level::new(number.parse().ok()?)?),
            ("material", "") => Player::Material,
            ("random", "") => Player::Random,
            _ => return None,
        })
    }

    /// How `engine/examples/seat.rs` is asked for this player.
    fn request(self) -> Option<String> {
        match self {
            Player::Milliseconds(ms) => Some(format!("ms\t{ms}")),
            Player::Nodes(nodes) => Some(format!("nodes\t{nodes}")),
            Player::Level(level) => Some(format!("level\t{}", level.number())),
            Player::Material | Player::Random => None,
        }
    }
}

fn only_move(position: &Position) -> Option<Move> {
    let moves = position.find_moves(Bitboard::ALL, 2, |_| true);
    if let [only] = moves[..] { Some(only) } else { None }
}

/// A player as the command line names it.
#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    player: Player,
    program: Option<PathBuf>,
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Entrant, Self::Err> {
        let (name, program) = match text.split_once('@') {
            Some((name, program)) => (name, Some(program.into())),
            None => (text, None),
        };
        let player = Player::named(name)
            .ok_or("use ms:N, nodes:N, level:1 to level:5, material or random")?;
        Ok(Entrant { player, program })
    }
}

/// An entrant in play. Its program runs once for each thread that needs it.
pub(crate) struct Seat {
    entrant: Entrant,
    idle: Mutex<Vec<Running>>,
}

struct Running {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Drop for Running {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.child.wait();
    }
}

impl Seat {
    pub fn new(entrant: &Entrant) -> Seat {
        Seat { entrant: entrant.clone(), idle: Mutex::default() }
    }

    pub fn pick(
        &self,
        position: &Position,
        earlier: &[Position],
        rng: &mut Rng,
    ) -> anyhow::Result<Option<Move>> {
        let Entrant { player, program } = &self.entrant;
        let (Some(program), Some(request), None) = (program, player.request(), only_move(position))
        else {
            return Ok(player.pick(position, earlier, rng));
        };
        let fens: Vec<_> = earlier.iter().chain([position]).map(Position::to_string).collect();
        let line =
            format!("{request}\t{}\t{}\t{}\n", rng.u64(..), position.variant(), fens.join("\t"));
        let fen = self
            .ask(program, &line)
            .with_context(|| format!("cannot run {}", program.display()))?;
        let next = Position::from_fen(position.variant(), &fen).ok();
        let played =
            position.find_moves(Bitboard::ALL, 1, |each| Some(position.after(each)) == next).pop();
        played
            .map(Some)
            .with_context(|| format!("{} gave no legal move in {position}", program.display()))
    }

    fn ask(&self, program: &PathBuf, line: &str) -> anyhow::Result<String> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let waiting = idle().pop();
        let mut running = match waiting {
            Some(running) => running,
            None => {
                let mut child =
                    Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
                Running {
                    answers: BufReader::new(child.stdout.take().context("no output")?),
                    child,
                }
            }
        };
        running.child.stdin.as_mut().context("no input")?.write_all(line.as_bytes())?;
        let mut answer = String::new();
        running.answers.read_line(&mut answer)?;
        idle().push(running);
        Ok(answer)
    }
}
