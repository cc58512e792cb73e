//! The engine, through its public interface.

mod conduct;
mod draws;
mod endings;
mod levels;
mod limits;
mod reviews;
mod wins;

use chaughts_rules::{Move, Position, Variant};
use fastrand::Rng;

fn position(variant: Variant, fen: &str) -> Position {
    Position::from_fen(variant, fen).unwrap()
}

fn read(position: &Position, text: &str) -> Move {
    position.read_move(text).unwrap().to_move()
}

/// The positions of a game of random moves, the last included, and its moves.
fn random_game(variant: Variant, seed: u64) -> (Vec<Position>, Vec<Move>) {
    let mut rng = Rng::with_seed(seed);
    let mut now = Position::start(variant);
    let mut positions = Vec::new();
    let mut moves = Vec::new();
    while now.outcome(&positions).is_none() {
        let played = rng.choice(now.legal_moves()).unwrap();
        positions.push(now);
        moves.push(played);
        now = now.after(played);
    }
    positions.push(now);
    (positions, moves)
}
