//! Glicko-2, with each game as a rating period of its own.

use chaughts_rules::{ByColor, Color};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// A rating is provisional while its deviation is above this.
const ESTABLISHED_DEVIATION: f64 = 110.0;

#[derive(Clone, Debug)]
pub struct Rating {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    /// The rating after each game.
    pub history: Vec<f32>,
}

impl Default for Rating {
    fn default() -> Rating {
        let Glicko2Rating { rating, deviation, volatility } = Glicko2Rating::new();
        Rating { rating, deviation, volatility, history: Vec::new() }
    }
}

impl Rating {
    pub fn is_provisional(&self) -> bool {
        self.deviation > ESTABLISHED_DEVIATION
    }

    /// Rates one game.
    pub fn update(ratings: &mut ByColor<Rating>, winner: Option<Color>) {
        let outcome = match winner {
            Some(Color::White) => Outcomes::WIN,
            Some(Color::Black) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let [white, black] =
            ratings.0.each_ref().map(|&Rating { rating, deviation, volatility, .. }| {
                Glicko2Rating { rating, deviation, volatility }
            });
        let after = glicko2(&white, &black, &outcome, &Glicko2Config::new());
        for (old, new) in ratings.0.iter_mut().zip(<[_; 2]>::from(after)) {
            (old.rating, old.deviation, old.volatility) =
                (new.rating, new.deviation, new.volatility);
            old.history.push(new.rating as f32);
        }
    }
}
