//! A move at ply 500, beside a move at ply 10.

use anyhow::Result;
use chaughts_rules::{Position, Variant};

use crate::rig::Server;
use crate::table::{Table, game_of, pair};
use crate::timings::Timings;

const GAMES: usize = 20;
/// The plies that are timed: 1 to 20, and 491 to 510.
const TIMED: usize = 20;
const UNTIMED: usize = 490;

pub async fn run(server: &Server) -> Result<()> {
    // Found first: a search can hold up the loopback Discord, on this thread, until the bot leaves.
    let mut rng = fastrand::Rng::with_seed(1);
    let lines: Vec<_> =
        (0..GAMES).map(|_| game_of(Variant::Chaughts, UNTIMED + TIMED, &mut rng)).collect();
    let rig = server.start_bot().await?;
    let start = Position::start(Variant::Chaughts);
    let mut early = Timings::default();
    let mut late = Timings::default();
    let mut quiet_plies = 0;
    for (index, line) in lines.iter().enumerate() {
        let mut long = Table::open(&rig, pair(&rig, index), start).await?;
        for text in &line[..UNTIMED] {
            long.play(&rig, text).await?;
        }
        let mut short = Table::open(&rig, pair(&rig, index), start).await?;
        for (first, last) in line.iter().zip(&line[UNTIMED..]) {
            early.add(short.play(&rig, first).await?);
            late.add(long.play(&rig, last).await?);
            quiet_plies += long.position.halfmoves() as usize;
        }
    }
    let [early, late] = [early, late].map(|times| times.quantile_ms(0.5));
    println!("median ms: ply 10 {early:.2}, ply 500 {late:.2}; ratio {:.2}", late / early);
    println!(
        "around ply 500, {} plies on average could be repeated; {}",
        quiet_plies / (GAMES * TIMED),
        rig.report()?
    );
    Ok(())
}
