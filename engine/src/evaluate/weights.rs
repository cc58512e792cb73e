//! The weights, and the text files that hold them: a term, its early weight and its late one.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use chaughts_rules::{Color, Role};

use super::Pairing;
use super::features::{self, MATERIAL, TERMS};

/// In the order of [`Pairing::ALL`].
const FILES: [&str; 4] = [
    include_str!("../../weights/chaughts.txt"),
    include_str!("../../weights/diagonal-chess.txt"),
    include_str!("../../weights/orthogonal-chess.txt"),
    include_str!("../../weights/diagonal-orthogonal.txt"),
];

/// What each term is worth, for one pair of armies. It displays as a weights file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    /// In points: each term's early weight, then its late one.
    pub values: [i32; 2 * TERMS],
}

impl Weights {
    /// Weights that count material alone.
    pub fn material(value: impl Fn(Color, Role) -> i32) -> Weights {
        let mut values = [0; _];
        for color in Color::ALL {
            for role in Role::ALL {
                values[2 * features::term(color, role, MATERIAL)..][..2].fill(value(color, role));
            }
        }
        Weights { values }
    }

    /// The weights that are built in.
    pub fn tuned(pairing: Pairing) -> &'static Weights {
        static TUNED: LazyLock<[Weights; 4]> = LazyLock::new(|| {
            let terms = features::names().zip(0..).collect();
            FILES.map(|file| parse(file, &terms).expect("the weights files are well formed"))
        });
        &TUNED[pairing.0]
    }
}

fn parse(file: &str, terms: &HashMap<String, usize>) -> Option<Weights> {
    let mut values = [0; _];
    for line in file.lines() {
        let mut words = line.split_whitespace();
        let term = terms.get(words.next()?)?;
        for value in &mut values[2 * term..][..2] {
            *value = words.next()?.parse().ok()?;
        }
    }
    Some(Weights { values })
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        features::names()
            .zip(self.values.as_chunks().0)
            .filter(|(_, pair)| **pair != [0, 0])
            .try_for_each(|(name, [early, late])| writeln!(f, "{name:<26} {early:>5} {late:>5}"))
    }
}
