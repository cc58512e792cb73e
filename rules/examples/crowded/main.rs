//! Searches for the positions that are hardest on the rules, and prints the best for each game as
//! a line of `tests/cases/crowded.tsv`.
//!
//! `cargo run --release -p chaughts-rules --example crowded -- [GOAL] [STEPS] [SEED] [GAME]`
//!
//! The goal `moves` gives the same positions for the same seed. The others go by the clock.

mod anneal;

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use chaughts_rules::{Bitboard, Color, Position, Variant};

const CLIMBS: u32 = 4;

type Goal = fn(&Position) -> f64;

const GOALS: [(&str, Goal); 6] = [
    ("moves", |position| position.count_moves() as f64),
    ("threat", |position| micros(|| Color::ALL.map(|color| position.king_threat(color)))),
    ("judge", |position| micros(|| position.outcome(&[]))),
    ("pin", illegal_chains),
    ("pick", |position| micros(|| position.suggest("", 25))),
    ("read", slowest_square),
];

/// The time of finding that no chain is legal, where that can last from move to move.
fn illegal_chains(position: &Position) -> f64 {
    let lasts = !position.is_check() && !position.must_capture();
    if lasts { micros(|| position.outcome(&[])) } else { 0.0 }
}

/// The time of reading a lone square, which may be the end of any chain of any piece.
fn slowest_square(position: &Position) -> f64 {
    let texts = ["a1", "b2", "d1", "d4"];
    texts.map(|text| micros(|| position.read_move(text))).into_iter().fold(0.0, f64::max)
}

/// The quicker of two runs, since one may be interrupted.
fn micros<T>(call: impl Fn() -> T) -> f64 {
    let once = || {
        let start = Instant::now();
        black_box(call());
        start.elapsed().as_secs_f64() * 1e6
    };
    once().min(once())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let name = args.next().unwrap_or("moves".into());
    let known = GOALS.into_iter().find(|&(known, _)| known == name);
    let (_, goal) = known.ok_or("the goals are moves, threat, judge, pin, pick and read")?;
    let steps = args.next().map_or(Ok(5_000), |steps| steps.parse())?;
    let seed = args.next().map_or(Ok(1), |seed| seed.parse())?;
    let variants = match args.next() {
        Some(name) => vec![Variant::named(&name).ok_or("there is no such game")?],
        None => Variant::ALL.to_vec(),
    };
    for variant in variants {
        let mut rng = fastrand::Rng::with_seed(seed);
        let playable = |position: &Position| match position.has_move(Bitboard::ALL) {
            true => goal(position),
            false => 0.0,
        };
        let climbs = (0..CLIMBS).map(|_| anneal::climb(variant, steps, &mut rng, playable));
        let (position, score) = climbs.max_by(|a, b| a.1.total_cmp(&b.1)).ok_or("no climb")?;
        eprintln!("{name}: {score:.0}");
        println!("{variant}\t{}\t{position}", position.count_moves());
    }
    Ok(())
}
