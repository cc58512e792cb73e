//! `games.csv`: a line for each finished game, so that a killed run loses one game at most.

use std::collections::HashMap;
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use chaughts_rules::{Color, Variant};

use crate::game::Ending;

const HEADER: &str = "seed,variant,nodes,number,result,plies\n";
const RESULTS: [(&str, Option<Color>); 3] =
    [("white", Some(Color::White)), ("draw", None), ("black", Some(Color::Black))];

/// All that decides a game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Fixture {
    pub seed: u64,
    pub variant: Variant,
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
        let Fixture { seed, variant, nodes, number } = fixture;
        let result = ending.winner.map_or("draw".into(), |side| side.to_string().to_lowercase());
        let line = format!("{seed},{variant},{nodes},{number},{result},{}\n", ending.plies);
        self.played.insert(fixture, ending);
        Ok(self.file.write_all(line.as_bytes())?)
    }
}

fn parse(line: &str) -> Option<(Fixture, Ending)> {
    let fields: Vec<_> = line.split(',').collect();
    let [seed, variant, nodes, number, result, plies] = fields[..] else { return None };
    let fixture = Fixture {
        seed: seed.parse().ok()?,
        variant: Variant::named(variant)?,
        nodes: nodes.parse().ok()?,
        number: number.parse().ok()?,
    };
    let (_, winner) = RESULTS.into_iter().find(|&(name, _)| name == result)?;
    Some((fixture, Ending { winner, plies: plies.parse().ok()? }))
}
