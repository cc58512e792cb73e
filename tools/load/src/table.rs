//! Two players and their game.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use chaughts_rules::{Color, Position, Variant};
use serde_json::json;

use crate::rig::Rig;

pub struct Table {
    pub thread: u64,
    /// White and Black.
    pub users: [u64; 2],
    pub position: Position,
    last_post: u64,
}

impl Table {
    /// Starts a game in a channel of its own, and waits for its first board.
    pub async fn open(rig: &Rig, users: [u64; 2], position: Position) -> Result<Table> {
        let discord = &rig.discord;
        let channel = rig.discord.channel(rig.guild);
        let variant = position.variant().id();
        let fen = position.to_string();
        let terms = json!({"opponent": users[1], "side": "white", "variant": variant, "fen": fen});
        let (answer, _) = rig.ask(discord.slash(users[0], channel, "challenge", terms)).await?;
        ensure!(answer.content.contains("is posted"), "{}", answer.content);
        let challenge = discord.post_after(channel, 0).await;
        rig.ask(discord.press(users[1], &challenge, "Accept")).await?;
        // A thread has the id of the post that it is opened on.
        let thread = discord.post_after(channel, challenge.id).await.id;
        let board = discord
            .wait_for(thread, |post| post.buttons.iter().any(|button| button.label == "More"))
            .await;
        Ok(Table { thread, users, position, last_post: board.id })
    }

    pub fn mover(&self) -> u64 {
        self.users[usize::from(self.position.turn() == Color::Black)]
    }

    /// Returns the time from the interaction until both its answer and the board have come.
    pub async fn play(&mut self, rig: &Rig, text: &str) -> Result<Duration> {
        let command = rig.discord.slash(self.mover(), self.thread, "move", json!({"move": text}));
        let started = Instant::now();
        let (answer, _) = rig.ask(command).await?;
        ensure!(answer.content.contains("You played"), "{}", answer.content);
        let board = rig.discord.post_after(self.thread, self.last_post).await;
        let took = started.elapsed();
        ensure!(board.content.contains(text) && !board.files.is_empty(), "{board:?}");
        self.last_post = board.id;
        let route = self.position.read_move(text).map_err(|why| anyhow::anyhow!("{why:?}"))?;
        self.position = self.position.after(route.to_move());
        Ok(took)
    }

    pub async fn resign(self, rig: &Rig) -> Result<()> {
        let (question, _) =
            rig.ask(rig.discord.slash(self.mover(), self.thread, "resign", json!({}))).await?;
        rig.ask(rig.discord.press(self.mover(), &question, "Resign")).await.map(drop)
    }
}

pub fn pair(rig: &Rig, index: usize) -> [u64; 2] {
    ["white", "black"].map(|side| rig.discord.user(&format!("{side}{index}")))
}

/// Up to `plies` random moves that take as little as they can and do not end the game.
pub fn quiet_line(start: Position, plies: usize, rng: &mut fastrand::Rng) -> Vec<String> {
    let mut positions = vec![start];
    let mut line = Vec::new();
    while line.len() < plies {
        let position = positions[line.len()];
        let mut moves = position.legal_moves();
        rng.shuffle(&mut moves);
        moves.sort_by_key(|played| played.victims().len());
        // The bot would ask before a move that leaves the king to be taken.
        let goes_on = |&played: &_| {
            let after = position.after(played);
            after.outcome(&positions).is_none() && after.king_threat(position.turn()).is_none()
        };
        let Some(played) = moves.into_iter().find(goes_on) else { break };
        line.push(position.write_move(&position.route(played)));
        positions.push(position.after(played));
    }
    line
}

/// A game from the usual start that is still running after exactly `plies` moves.
pub fn game_of(variant: Variant, plies: usize, rng: &mut fastrand::Rng) -> Vec<String> {
    let mut lines = std::iter::repeat_with(|| quiet_line(Position::start(variant), plies, rng));
    lines.find(|line| line.len() == plies).expect("the tries never end")
}
