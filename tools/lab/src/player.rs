use std::str::FromStr;
use std::time::Duration;

use chaughts_engine::{Level, Limits, choose, search};
use chaughts_rules::{Bitboard, Move, Position};
use fastrand::Rng;

use crate::material;

/// A way of choosing moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Engine(Limits),
    Level(Level),
    Material,
    Random,
}

impl Player {
    pub fn pick(self, position: &Position, earlier: &[Position], rng: &mut Rng) -> Option<Move> {
        if let [only] = position.find_moves(Bitboard::ALL, 2, |_| true)[..] {
            return Some(only);
        }
        match self {
            Player::Engine(limits) => search(position, earlier, limits).map(|found| found.best),
            Player::Level(level) => choose(position, earlier, level, rng.u64(..)),
            Player::Material => material::choose(position, rng),
            Player::Random => rng.choice(position.legal_moves()),
        }
    }

    fn named(text: &str) -> Option<Player> {
        Some(match text.split_once(':').unwrap_or((text, "")) {
            ("ms", ms) => Player::Engine(Limits::time(Duration::from_millis(ms.parse().ok()?))),
            ("nodes", nodes) => Player::Engine(Limits::nodes(nodes.parse().ok()?)),
            ("level", number) => Player::Level(Level::new(number.parse().ok()?)?),
            ("material", "") => Player::Material,
            ("random", "") => Player::Random,
            _ => return None,
        })
    }
}

impl FromStr for Player {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Player, Self::Err> {
        Player::named(text).ok_or("use ms:N, nodes:N, level:1 to level:5, material or random")
    }
}
