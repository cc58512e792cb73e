//! The rules, tested through their public interface.

mod cases;
mod crowded;
mod fen;
mod layouts;
mod outcomes;
mod properties;
mod refusals;
mod typed;

use chaughts_rules::{Position, Square, Variant};

/// Has 451,247 routes and 64,341 moves.
const CROWDED: &str = "7k/2b3r1/1p2p3/n1pq1b1p/2C1r1p1/2p2n2/1p2p3/8 w - - 0 1";

fn position(variant: &str, fen: &str) -> Position {
    Position::from_fen(Variant::named(variant).unwrap(), fen)
        .unwrap_or_else(|error| panic!("{fen}: {error}"))
}

fn square(name: &str) -> Square {
    Square::named(name).unwrap()
}
