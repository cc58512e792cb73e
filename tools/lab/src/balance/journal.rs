//! `games.csv`: a line for each finished game, so that a killed run loses only those under way.

use std::collections::HashMap;
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use chaughts_rules::Color;

use super::Entry;
use crate::game::{Cause, Ending};

pub(super) const OTHER_ENGINE: &str = "its games were played by another version of the engine";
const HEADER: &str = "seed,variant,nodes,number,result,plies,cause\n";
const HEADER_WITHOUT_CAUSE: &str = "seed,variant,nodes,number,result,plies\n";
const RESULTS: [(&str, Option<Color>); 3] =
    [("white", Some(Color::White)), ("draw", None), ("black", Some(Color::Black))];

/// All that decides a game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Fixture {
    pub seed: u64,
    pub entry: Entry,
    pub nodes: u64,
    pub number: u32,
}

pub(super) struct Journal {
    file: File,
    played: HashMap<Fixture, Ending>,
}

impl Journal {
    pub fn open(path: &Path) -> anyhow::Result<Journal> {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        file.try_lock().context("another run is writing games.csv")?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        ensure!(!text.starts_with(HEADER_WITHOUT_CAUSE), OTHER_ENGINE);
        let is_ours = text.starts_with(HEADER) || HEADER.starts_with(&text);
        ensure!(is_ours, "games.csv is not from a balance study");

        // A kill can leave half a line at the end.
        text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
        let played = text.lines().zip(1..).skip(1).map(|(line, number)| {
            parse(line).with_context(|| format!("line {number} of games.csv is damaged"))
        });
        let played = played.collect::<Result<_, _>>()?;
        file.set_len(text.len() as u64)?;
        if text.is_empty() {
            file.write_all(HEADER.as_bytes())?;
        }
        Ok(Journal { file, played })
    }

    pub fn get(&self, fixture: Fixture) -> Option<Ending> {
        self.played.get(&fixture).copied()
    }

    pub fn add(&mut self, fixture: Fixture, ending: Ending) -> anyhow::Result<()> {
        let Fixture { seed, entry, nodes, number } = fixture;
        let plies = ending.plies;
        let cause = ending.cause.name();
        let result = ending.winner.map_or("draw".into(), |side| side.to_string().to_lowercase());
        let line = format!("{seed},{entry},{nodes},{number},{result},{plies},{cause}\n");
        self.played.insert(fixture, ending);
        Ok(self.file.write_all(line.as_bytes())?)
    }
}

fn parse(line: &str) -> Option<(Fixture, Ending)> {
    let fields: Vec<_> = line.split(',').collect();
    let [seed, entry, nodes, number, result, plies, cause] = fields[..] else { return None };
    let fixture = Fixture {
        seed: seed.parse().ok()?,
        entry: entry.parse().ok()?,
        nodes: nodes.parse().ok()?,
        number: number.parse().ok()?,
    };
    let (_, winner) = RESULTS.into_iter().find(|&(name, _)| name == result)?;
    let cause = Cause::ALL.into_iter().find(|known| known.name() == cause)?;
    Some((fixture, Ending { winner, cause, plies: plies.parse().ok()? }))
}
