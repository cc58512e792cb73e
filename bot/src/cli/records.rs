//! Reading a PGN file with no database.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use chaughts_club::record::wording::MAX_GIF_PLIES;
use chaughts_club::{catalog, record};
use chaughts_rules::{Color, pgn};

use super::position::failure;
use crate::decode;
use crate::platform::terminal::read_pgn;

pub fn import(path: &Path, gif: Option<&Path>, game: usize) -> anyhow::Result<()> {
    let bytes = read_pgn(path).with_context(|| format!("cannot read {}", path.display()))?;
    let text =
        decode::pgn_file(&bytes).map_err(|misuse| failure(catalog::help::misuse(&misuse)))?;
    let records = pgn::read(&text).map_err(|error| failure(record::refusal::bad_pgn(&error)))?;
    for record in &records {
        let end = record
            .moves
            .iter()
            .fold(record.start, |position, route| position.after(route.to_move()));
        writeln!(
            io::stdout(),
            "{}\t{}\t{end}",
            record::pgn::imported(record).title,
            record.moves.len()
        )?;
    }
    let Some(gif) = gif else { return Ok(()) };
    let record = game.checked_sub(1).and_then(|index| records.get(index));
    let record = record.with_context(|| format!("--game must be from 1 to {}", records.len()))?;
    ensure!(record.moves.len() <= MAX_GIF_PLIES, "a GIF holds up to {MAX_GIF_PLIES} moves");
    let sides = record::pgn::imported(record).sides;
    let bars = sides.map(|sides| sides.name_bars(&record.start, &Default::default()));
    let bytes = chaughts_render::replay_gif_between(
        bars,
        &record.start,
        &record.moves,
        Color::White,
        Default::default(),
    );
    std::fs::write(gif, bytes).with_context(|| format!("cannot write {}", gif.display()))
}
