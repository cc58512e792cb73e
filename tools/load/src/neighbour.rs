//! A player's moves and the computer's replies beside one player who does the worst that the limits
//! allow, and alone.

use std::cell::Cell;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use chaughts_rules::{Position, Variant};
use loopback_discord::{Interaction, Message};
use serde_json::{Value, json};
use tokio::time::{interval, sleep};

use crate::rig::{Rig, Server};
use crate::table::{Table, game_of, pair};
use crate::timings::Timings;

const ROUNDS: usize = 3;
/// In each half of a round.
const SAMPLES: usize = 20;
const PAUSE: Duration = Duration::from_millis(700);
/// At the usual limit, for moves and for other commands.
const BETWEEN_COMMANDS: Duration = Duration::from_millis(500);
const HEAVY_WAITING: usize = 3;
const REVIEWED_PLIES: usize = 100;
const REVIEWED_GAMES: usize = 6;
/// The book has no answer to it, so the computer must think.
const FIRST_MOVE: &str = "a2-a4";
/// Each needs another table of four pieces.
const ENDINGS: [&str; 8] = ["QQ", "QR", "QN", "QB", "NN", "RN", "RR", "BN"];

#[derive(Default)]
struct Times {
    moves: Timings,
    replies: Timings,
}

pub async fn run(server: &Server) -> Result<()> {
    let line = game_of(Variant::Chaughts, REVIEWED_PLIES, &mut fastrand::Rng::with_seed(1));
    let mut alone = Times::default();
    let mut beside = Times::default();
    for _ in 0..ROUNDS {
        // A new bot has solved no ending.
        let data = tempfile::tempdir()?;
        let settings = [
            ("CHAUGHTS_COMMANDS_PER_MINUTE", String::new()),
            ("CHAUGHTS_DATA", data.path().display().to_string()),
        ];
        let rig = server.start_bot_with(&settings).await?;
        let hog = Hog::prepare(&rig, &line).await?;
        measure(&rig, &mut alone).await?;
        tokio::select! {
            measured = measure(&rig, &mut beside) => measured?,
            failed = hog.ask_for_heavy_work() => failed?,
            failed = hog.keep_the_computer_busy() => failed?,
        }
        println!("the other player had {} answers; {}", hog.answers.get(), rig.report()?);
    }
    print("a move", &alone.moves, &beside.moves);
    print("a reply at level 5", &alone.replies, &beside.replies);
    Ok(())
}

fn print(what: &str, alone: &Timings, beside: &Timings) {
    for (name, share) in [("median", 0.5), ("p90", 0.9), ("longest", 1.0)] {
        let [alone, beside] = [alone, beside].map(|times| times.quantile_ms(share));
        println!(
            "{what}, {name}: {alone:.1} ms alone, {beside:.1} beside; ratio {:.2}",
            beside / alone
        );
    }
}

async fn measure(rig: &Rig, times: &mut Times) -> Result<()> {
    for _ in 0..SAMPLES {
        let users = pair(rig, fastrand::usize(..));
        let mut table = Table::open(rig, users, Position::start(Variant::Chaughts)).await?;
        let board = practise(rig, users[0], json!({"side": "white", "level": 5})).await?;
        sleep(PAUSE).await;
        times.moves.add(table.play(rig, FIRST_MOVE).await?);
        let started = Instant::now();
        rig.ask(rig.discord.slash(users[0], board.channel, "move", json!({"move": FIRST_MOVE})))
            .await?;
        rig.discord.post_after(board.channel, board.id).await;
        times.replies.add(started.elapsed());
    }
    Ok(())
}

/// Starts a game against the computer in which the player moves first, and returns its board.
async fn practise(rig: &Rig, user: u64, terms: Value) -> Result<Message> {
    let channel = rig.discord.channel(rig.guild);
    let (answer, _) = rig.ask(rig.discord.slash(user, channel, "practice", terms)).await?;
    ensure!(answer.content.contains("has begun"), "{}", answer.content);
    loop {
        let threads = rig.discord.threads(channel);
        let mut posts = threads.iter().flat_map(|(thread, _)| rig.discord.messages(*thread));
        if let Some(board) = posts.find(|post| !post.files.is_empty()) {
            return Ok(board);
        }
        sleep(Duration::from_millis(5)).await;
    }
}

struct Hog<'a> {
    rig: &'a Rig,
    user: u64,
    /// The threads of long games that have yet to be reviewed.
    finished: Vec<u64>,
    /// The threads of games against level 5, each with a move that is legal there.
    practice: Vec<(u64, &'static str)>,
    answers: Cell<usize>,
}

impl<'a> Hog<'a> {
    async fn prepare(rig: &'a Rig, line: &[String]) -> Result<Hog<'a>> {
        let user = rig.discord.user("hog");
        let mut finished = Vec::new();
        for index in 0..REVIEWED_GAMES {
            let start = Position::start(Variant::Chaughts);
            let mut table = Table::open(rig, pair(rig, index), start).await?;
            for text in line {
                table.play(rig, text).await?;
            }
            finished.push(table.thread);
            table.resign(rig).await?;
        }
        let mut practice = Vec::new();
        for pieces in ENDINGS {
            let fen = format!("8/8/8/4k3/8/8/8/K4{pieces}1 b");
            let ending = json!({"side": "black", "level": 5, "fen": fen});
            practice.push((practise(rig, user, ending).await?.channel, "Kd5"));
            let opening = json!({"side": "white", "level": 5});
            practice.push((practise(rig, user, opening).await?.channel, FIRST_MOVE));
        }
        Ok(Hog { rig, user, finished, practice, answers: Cell::new(0) })
    }

    /// Reviews, GIFs and hints, with as many waiting as the bot lets wait.
    async fn ask_for_heavy_work(&self) -> Result<()> {
        let mut asks = Vec::new();
        for (&finished, &(practice, _)) in self.finished.iter().zip(&self.practice) {
            asks.extend([(finished, "review"), (finished, "replay"), (practice, "game hint")]);
        }
        let mut waiting = Vec::new();
        let mut tick = interval(BETWEEN_COMMANDS);
        for &(place, command) in asks.iter().cycle() {
            loop {
                tick.tick().await;
                let before = waiting.len();
                waiting.retain(|ask: &Interaction| ask.answer_so_far().is_none());
                self.answers.update(|answers| answers + before - waiting.len());
                if waiting.len() < HEAVY_WAITING {
                    break;
                }
            }
            let ask = self.rig.discord.slash(self.user, place, command, json!({}));
            ask.send();
            waiting.push(ask);
        }
        bail!("there was nothing to ask for")
    }

    /// Moves in each game in turn, and takes the move back once the computer has answered.
    async fn keep_the_computer_busy(&self) -> Result<()> {
        let mut tick = interval(BETWEEN_COMMANDS);
        for (lap, &(place, text)) in self.practice.iter().cycle().enumerate() {
            tick.tick().await;
            if lap >= self.practice.len() {
                self.rig.discord.slash(self.user, place, "game takeback", json!({})).answer().await;
            }
            self.rig.discord.slash(self.user, place, "move", json!({"move": text})).answer().await;
            self.answers.update(|answers| answers + 1);
        }
        bail!("there was no game to move in")
    }
}
