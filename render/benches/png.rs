//! A middle-game board with a route, coordinates and name bars, beside python-chess with CairoSVG.
//!
//! `CHAUGHTS_BENCH_PYTHON` names an interpreter that has `python/requirements.txt`. The two take
//! turns, each times only its own drawing and encoding, and the medians are compared.

use std::error::Error;
use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs, iter};

use chaughts_render::{Diagram, NameBar};
use chaughts_rules::{ByColor, Position, Role, Variant};

const BEFORE: &str = "r2qk2r/p1p1b1p1/2n2p1p/p2b4/1P4n1/2NPN2P/P1P1BPP1/R1BQK2R w KQkq - 0 12";
const MOVE: &str = "Ne3xd6(d5)xb6";
const ROUNDS: usize = 40;
const BOARDS_A_ROUND: usize = 25;

fn seconds(draw: impl Fn() -> Vec<u8>) -> f64 {
    let start = Instant::now();
    black_box(draw());
    start.elapsed().as_secs_f64()
}

fn median_ms(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2] * 1e3
}

fn main() -> Result<(), Box<dyn Error>> {
    let python = env::var_os("CHAUGHTS_BENCH_PYTHON")
        .ok_or("set CHAUGHTS_BENCH_PYTHON to a Python that has benches/python/requirements.txt")?;
    let before = Position::from_fen(Variant::Chaughts, BEFORE)?;
    let route = before.read_move(MOVE).map_err(|why| format!("{why:?}"))?;
    let after = before.after(route.to_move());
    let bar = |name: &str, taken: &[Role]| NameBar {
        name: name.into(),
        taken: taken.into(),
        score: String::new(),
    };
    let bars = ByColor([
        bar("Annabel", &[Role::Pawn, Role::Pawn, Role::Bishop]),
        bar("Benedict", &[Role::Pawn]),
    ]);
    let draw = || {
        Diagram::new(black_box(after))
            .last_move(&before, &route)
            .warnings()
            .name_bars(bars.clone())
            .png()
    };
    let first = seconds(draw) * 1e3;

    let squares = iter::once(route.from()).chain(route.hops().iter().map(|hop| hop.landing));
    let mut yardstick = Command::new(python)
        .args([concat!(env!("CARGO_MANIFEST_DIR"), "/benches/python/board.py"), "720"])
        .args(after.to_string().split(' ').take(1))
        .args(squares.map(|square| square.to_string()))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut requests = yardstick.stdin.take().ok_or("no input")?;
    let mut answers = BufReader::new(yardstick.stdout.take().ok_or("no output")?).lines();
    let mut ours = Vec::new();
    let mut theirs = Vec::new();
    let mut their_bytes = 0;
    for _ in 0..ROUNDS {
        ours.extend((0..BOARDS_A_ROUND).map(|_| seconds(draw)));
        writeln!(requests)?;
        let answer = answers.next().ok_or("the Python script stopped")??;
        let (time, bytes) = answer.split_once(' ').ok_or("the Python script's answer is short")?;
        theirs.push(time.parse()?);
        their_bytes = bytes.parse::<usize>()?;
    }
    drop(requests);
    yardstick.wait()?;

    let ours = median_ms(ours);
    let theirs = median_ms(theirs);
    let png = draw();
    println!("chaughts-render           {ours:>8.3} ms {:>7} bytes", png.len());
    println!("python-chess and CairoSVG {theirs:>8.3} ms {their_bytes:>7} bytes");
    println!("{:.0} times as fast", theirs / ours);
    println!("The first board, which draws the tiles, took {first:.0} ms.");
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/board.png");
    fs::write(path, png)?;
    println!("The picture is {path}");
    Ok(())
}
