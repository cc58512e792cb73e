use std::time::Duration;

use chaughts_rules::{Bitboard, Move, Position};
use fastrand::Rng;

use crate::evaluate::{Pairing, Weights};
use crate::search::{search_biased, search_ending};
use crate::{Limits, book};

const TIME_CAP: Duration = Duration::from_millis(500);
/// A careless move is drawn from at most this many.
const CARELESS_CHOICE: usize = 256;

/// How well the computer plays, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

struct Style {
    nodes: u64,
    /// Each move seems better than it is by a random number of points, up to this.
    blur: i32,
    /// How many moves in 100 are played without thought.
    careless: u8,
    /// If it uses the book, it draws among the moves that are within this many points of the best.
    book_margin: Option<i32>,
}

const STYLES: [Style; 5] = [
    Style { nodes: 60, blur: 300, careless: 45, book_margin: None },
    Style { nodes: 300, blur: 150, careless: 20, book_margin: None },
    Style { nodes: 1_200, blur: 90, careless: 8, book_margin: None },
    Style { nodes: 8_000, blur: 50, careless: 2, book_margin: Some(50) },
    Style { nodes: 200_000, blur: 6, careless: 0, book_margin: Some(25) },
];

impl Level {
    /// All five, the weakest first.
    pub const ALL: [Level; 5] = [Level(1), Level(2), Level(3), Level(4), Level(5)];

    /// The one that plays the solved endings perfectly.
    const BEST: Level = Level(5);

    /// The level with this number, if it is 1 to 5.
    pub const fn new(number: u8) -> Option<Level> {
        if matches!(number, 1..=5) { Some(Level(number)) } else { None }
    }

    /// 1 to 5.
    pub const fn number(self) -> u8 {
        self.0
    }
}

/// A level's move, within half a second, or `None` if there is no legal move.
///
/// One seed can serve a whole game. It gives the same move unless the time runs out.
pub fn choose(position: &Position, earlier: &[Position], level: Level, seed: u64) -> Option<Move> {
    let style = &STYLES[usize::from(level.0) - 1];
    let mut rng = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ u64::from(position.move_number()));
    let moves = position.find_moves(Bitboard::ALL, CARELESS_CHOICE, |_| true);
    if moves.len() <= 1 || rng.u8(..100) < style.careless {
        return rng.choice(moves);
    }
    if let (Some(margin), entries @ [best, ..]) = (style.book_margin, book::moves(position)) {
        let good =
            entries.partition_point(|entry| entry.score.points() >= best.score.points() - margin);
        return Some(entries[rng.usize(..good)].played);
    }
    let limits = Limits::nodes(style.nodes).and_time(TIME_CAP);
    if level == Level::BEST
        && let Some(found) = search_ending(position, earlier, limits)
    {
        return Some(found.best);
    }
    // The networks would make every level harder.
    let weights = Weights::tuned(Pairing::of(position.variant()));
    let found = search_biased(weights, position, earlier, limits, || rng.i32(0..=style.blur));
    found.map(|found| found.best)
}
