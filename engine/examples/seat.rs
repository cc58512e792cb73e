//! Lets `chaughts match` play another build of the engine, as `PLAYER@PROGRAM`.
//!
//! Each line of input has, with tabs between: `ms`, `nodes` or `level`; its number; a seed; the game;
//! and the FENs that could repeat, the present one last. The answer is the FEN after the move. It
//! uses only calls that every release has, so that `scripts/build-rival` can build it for any commit.

use std::error::Error;
use std::io::stdin;
use std::time::Duration;

use chaughts_engine::{Level, Limits, choose, search};
use chaughts_rules::{Position, Variant};

fn main() -> Result<(), Box<dyn Error>> {
    for line in stdin().lines() {
        println!("{}", answer(&line?).ok_or("that is no request for a move")?);
    }
    Ok(())
}

fn answer(line: &str) -> Option<Position> {
    let fields: Vec<_> = line.split('\t').collect();
    let [kind, number, seed, game, fens @ ..] = &fields[..] else { return None };
    let number = number.parse().ok()?;
    let variant = Variant::named(game)?;
    let positions = fens.iter().map(|fen| Position::from_fen(variant, fen).ok());
    let positions: Vec<_> = positions.collect::<Option<_>>()?;
    let (now, earlier) = positions.split_last()?;
    let played = match *kind {
        "ms" => search(now, earlier, Limits::time(Duration::from_millis(number)))?.best,
        "nodes" => search(now, earlier, Limits::nodes(number))?.best,
        _ => choose(now, earlier, Level::new(number.try_into().ok()?)?, seed.parse().ok()?)?,
    };
    Some(now.after(played))
}
