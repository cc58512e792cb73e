//! The subcommands that work on positions and need no database.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, anyhow};
use chaughts_club::message::{Directory, Message, Picture, PlayedMove};
use chaughts_club::play::wording::refusal;
use chaughts_club::study::wording::openings::chances_after;
use chaughts_engine::Limits;
use chaughts_rules::{Layout, Letters, Position};

#[derive(clap::Args)]
pub struct Start {
    /// chaughts, vs-checkers, vs-checkers-24, vs-checkers-16, vs-orthogonal, diagonal-vs-orthogonal, vs-checkers-fair or a handicap
    #[arg(long = "variant", value_name = "VARIANT", value_parser = layout)]
    layout: Layout,
    /// The position; the game's start if left out
    #[arg(long)]
    fen: Option<String>,
}

fn layout(text: &str) -> Result<Layout, String> {
    Layout::named(text).ok_or_else(|| format!("use one of {}", Layout::ids()))
}

pub fn failure(message: Message) -> anyhow::Error {
    anyhow!(message.text.plain(&Directory::default()))
}

impl Start {
    fn position(&self) -> anyhow::Result<Position> {
        let Some(fen) = &self.fen else { return Ok(self.layout.start()) };
        Position::from_fen(self.layout.variant(), fen)
            .map_err(|error| failure(refusal::bad_fen(self.layout.variant(), &error)))
    }

    /// The position after the moves, and the last of them.
    fn after(&self, moves: &[String]) -> anyhow::Result<(Position, Option<PlayedMove>)> {
        moves.iter().try_fold((self.position()?, None), |(before, _), typed| {
            let route = before.read_move(typed).map_err(|why| {
                failure(refusal::unplayed(&before, typed, &Letters::default(), &why, None))
            })?;
            Ok((
                before.after(route.to_move()),
                Some(PlayedMove { before, text: route.to_string(), is_automatic: false }),
            ))
        })
    }
}

pub fn moves(start: &Start) -> anyhow::Result<()> {
    let position = start.position()?;
    let mut out = BufWriter::new(io::stdout().lock());
    for played in position.legal_moves() {
        writeln!(
            out,
            "{}\t{}",
            position.write_move(&position.route(played)),
            position.after(played)
        )?;
    }
    Ok(out.flush()?)
}

pub fn apply(start: &Start, moves: &[String]) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{}", start.after(moves)?.0)?)
}

pub fn perft(start: &Start, depth: u32) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{}", start.position()?.perft(depth))?)
}

pub fn best(start: &Start, milliseconds: u64) -> anyhow::Result<()> {
    let position = start.position()?;
    let found =
        chaughts_engine::search(&position, &[], Limits::time(Duration::from_millis(milliseconds)));
    let best =
        found.context("The game is over in this position, so there is no move to play.")?.best;
    Ok(writeln!(
        io::stdout(),
        "{}\t{}",
        position.write_move(&position.route(best)),
        position.after(best)
    )?)
}

pub fn render(start: &Start, moves: &[String], out: &Path) -> anyhow::Result<()> {
    let (position, last) = start.after(moves)?;
    let drawn =
        Picture::after(&position, last.as_ref()).draw().context("the board could not be drawn")?;
    std::fs::write(out, drawn.bytes).with_context(|| format!("cannot write {}", out.display()))
}

pub fn openings(start: &Start, moves: &[String]) -> anyhow::Result<()> {
    let (position, _) = start.after(moves)?;
    let mut out = io::stdout().lock();
    for entry in chaughts_engine::book::moves(&position) {
        let played = position.write_move(&position.route(entry.played));
        let [white, drawn, black] = entry.results;
        writeln!(
            out,
            "{played}\t{}%\t{}\t{white}\t{drawn}\t{black}",
            chances_after(entry),
            white + drawn + black
        )?;
    }
    Ok(())
}

pub fn puzzles() -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    for puzzle in chaughts_club::puzzle::set::all() {
        writeln!(
            out,
            "{}\t{}\t{}\t{}",
            puzzle.layout.id(),
            puzzle.fen,
            puzzle.solution,
            puzzle.themes
        )?;
    }
    Ok(())
}
