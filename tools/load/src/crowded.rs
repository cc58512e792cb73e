//! The time and memory of each chat command in the positions with the most moves.

#[path = "../../../rules/tests/cases/crowded.rs"]
mod crowded_cases;

use std::collections::BTreeMap;
use std::time::Instant;

use anyhow::{Context, Result};
use chaughts_rules::pgn;
use loopback_discord::{Interaction, Message};
use serde_json::{Value, json};

use self::crowded_cases::cases;
use crate::rig::{Rig, Server};
use crate::table::{Table, pair, quiet_line};
use crate::usage;

/// The bot's limits.
const COMMAND_CHARS: usize = 2000;
const LINES: usize = 20;
const LINE_PLIES: usize = 20;
const ANALYSIS_PLIES: usize = 200;
const GIF_PLIES: usize = 600;

pub async fn run(server: &Server) -> Result<()> {
    let rig = server.start_bot().await?;
    let mut probe = Probe { rig: &rig, worst: BTreeMap::new(), rng: fastrand::Rng::with_seed(1) };
    for (index, (position, _)) in cases().enumerate() {
        let mut table = probe
            .measure("challenge and accept", Table::open(&rig, pair(&rig, index), position))
            .await?;
        probe.look_around(&table).await?;
        probe.plan_ahead(&table).await?;
        probe.play_and_replay(&mut table).await?;
    }
    println!("the worst in {} positions:", cases().count());
    for (name, (ms, megabytes)) in &probe.worst {
        println!("{name:22}{ms:6.0} ms{megabytes:6.0} MB more");
    }
    println!("{}", rig.report()?);
    Ok(())
}

struct Probe<'a> {
    rig: &'a Rig,
    /// For each command, the most milliseconds, and the most megabytes that it has added.
    worst: BTreeMap<&'static str, (f64, f64)>,
    rng: fastrand::Rng,
}

impl Probe<'_> {
    async fn measure<T>(
        &mut self,
        name: &'static str,
        work: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        usage::reset_peak(self.rig.pid)?;
        let before = usage::peak_megabytes(self.rig.pid)?;
        let started = Instant::now();
        let result = work.await?;
        let (ms, megabytes) = self.worst.entry(name).or_default();
        *ms = ms.max(1000.0 * started.elapsed().as_secs_f64());
        *megabytes = megabytes.max(usage::peak_megabytes(self.rig.pid)? - before);
        Ok(result)
    }

    async fn answer(&mut self, name: &'static str, interaction: Interaction) -> Result<Message> {
        Ok(self.measure(name, self.rig.ask(interaction)).await?.0)
    }

    async fn slash(
        &mut self,
        user: u64,
        table: &Table,
        name: &'static str,
        options: Value,
    ) -> Result<Message> {
        self.answer(name, self.rig.discord.slash(user, table.thread, name, options)).await
    }

    /// Presses the first button that leads on in each answer, short of playing the move.
    async fn tap_through(
        &mut self,
        name: &'static str,
        user: u64,
        mut message: Message,
    ) -> Result<()> {
        const GOES_BACK: [&str; 2] = ["Start", "Previous"];
        for _ in 0..30 {
            let Some(button) = message
                .buttons
                .iter()
                .find(|button| !button.disabled && !GOES_BACK.contains(&&*button.label))
                .filter(|button| !button.label.starts_with("Play"))
            else {
                break;
            };
            message =
                self.answer(name, self.rig.discord.press(user, &message, &button.label)).await?;
        }
        Ok(())
    }

    /// The picker, suggestions, and short forms that leave the bot the most to search.
    async fn look_around(&mut self, table: &Table) -> Result<()> {
        let user = table.mover();
        let position = table.position;
        self.slash(user, table, "settings", json!({"confirm": "on", "textboard": "on"})).await?;
        let board = self.slash(user, table, "board", json!({})).await?;
        self.tap_through("picker", user, board).await?;

        let longest =
            position.legal_moves().into_iter().max_by_key(|played| played.victims().len());
        let longest = position.route(longest.context("no legal move")?);
        let whole = position.write_move(&longest);
        let from = longest.to_move().from();
        let squares = ('a'..='h').flat_map(|file| (1..=8).map(move |rank| format!("{file}{rank}")));
        let short_forms = squares
            .flat_map(|to| [format!("{from}x{to}"), format!("{from}-{to}"), format!("x{to}"), to]);
        for text in short_forms.chain([format!("{from}x"), whole]) {
            let options = json!({"move": text});
            let typing =
                self.rig.discord.autocomplete(user, table.thread, "move", options.clone(), "move");
            self.measure("suggestions", async { Ok(typing.suggestions().await) }).await?;
            self.slash(user, table, "move", options).await?;
        }
        self.slash(user, table, "settings", json!({"confirm": "off"})).await.map(drop)
    }

    /// The longest analysis, and as many conditional lines as a game holds.
    async fn plan_ahead(&mut self, table: &Table) -> Result<()> {
        let mut line = quiet_line(table.position, ANALYSIS_PLIES - 1, &mut self.rng);
        while line.join(" ").len() > COMMAND_CHARS {
            line.pop();
        }
        let options = if line.is_empty() { json!({}) } else { json!({"moves": line.join(" ")}) };
        // A player would be asked which board their next move is for.
        let onlooker = self.rig.discord.user("onlooker");
        let board = self.slash(onlooker, table, "analyse", options).await?;
        self.tap_through("analysis board", onlooker, board).await?;

        let waiting = table.users[usize::from(table.users[0] == table.mover())];
        for _ in 0..=LINES {
            let mut line = quiet_line(table.position, LINE_PLIES, &mut self.rng);
            line.truncate(line.len() / 2 * 2);
            if !line.is_empty() {
                self.slash(waiting, table, "if", json!({"moves": line.join(" ")})).await?;
            }
        }
        let lines = self.slash(waiting, table, "if", json!({})).await?;
        if lines.buttons.iter().any(|button| button.label == "Clear all") {
            self.answer("if", self.rig.discord.press(waiting, &lines, "Clear all")).await?;
        }
        Ok(())
    }

    /// A game that stays crowded for as long as it can, and a file full of it.
    async fn play_and_replay(&mut self, table: &mut Table) -> Result<()> {
        for text in quiet_line(table.position, GIF_PLIES, &mut self.rng) {
            let rig = self.rig;
            self.measure("move and its board", table.play(rig, &text)).await?;
        }
        let user = table.mover();
        self.slash(user, table, "history", json!({})).await?;
        let gif = self.slash(user, table, "replay", json!({})).await?;
        self.tap_through("replay, step by step", user, gif).await?;
        let file = self.slash(user, table, "export", json!({})).await?.files.remove(0).bytes;
        for copies in [1, 10, 100, pgn::MAX_BYTES / file.len()] {
            let upload = self.rig.discord.upload(file.repeat(copies));
            let imported = self.slash(user, table, "import", json!({"file": upload})).await?;
            self.tap_through("imported game", user, imported).await?;
        }
        Ok(())
    }
}
