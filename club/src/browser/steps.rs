//! The ways to build a move, as data, so that a browser needs no rule of its own.
//!
//! A step's key is its piece's square, then the index of each hop among the options before it.

use std::collections::{BTreeMap, VecDeque};

use chaughts_rules::{Letters, Plan, Position, Refusal, Square, Unplayed};
use serde::Serialize;

use super::wording;
use crate::core::{Language, Message};
use crate::play::wording::{picker, refusal};
use crate::puzzle::unaided;

/// How many steps beyond the first hops are sent at once. A crowded position has millions.
const SENT_AHEAD: usize = 150;

#[derive(Serialize)]
pub struct Step {
    /// The move so far, as it is written.
    pub text: String,
    pub next: Vec<Next>,
    /// The moves that end here.
    pub ends: Vec<End>,
    /// Set on a piece that cannot move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why: Option<String>,
}

#[derive(Serialize)]
pub struct Next {
    pub to: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub victim: Option<String>,
    /// Set if another hop has the same landing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
}

#[derive(Serialize)]
pub struct End {
    pub text: String,
    pub label: String,
}

pub type Steps = BTreeMap<String, Step>;

/// For each of the mover's pieces, and as far on as a small answer allows.
pub fn from_start(position: &Position, language: Language) -> Steps {
    let (mut steps, mut plans) = (Steps::new(), VecDeque::new());
    for square in position.board().side(position.turn()) {
        match position.plan(square) {
            Ok(plan) => plans.push_back((square.to_string(), plan)),
            Err(why) => {
                let why = Some(refusal::rule(position, &why).words(language));
                let stuck =
                    Step { text: square.to_string(), next: Vec::new(), ends: Vec::new(), why };
                steps.insert(square.to_string(), stuck);
            }
        }
    }
    expand(steps, plans, language)
}

/// Nothing if the key leads nowhere.
pub fn from_key(position: &Position, key: &str, language: Language) -> Option<Steps> {
    let mut parts = key.split('.');
    let mut plan = position.plan(Square::named(parts.next()?)?).ok()?;
    for index in parts {
        plan = plan.options().into_iter().nth(index.parse().ok()?)?;
    }
    Some(expand(Steps::new(), [(key.to_owned(), plan)].into(), language))
}

/// Why a piece does not go to a square that was not among its next steps.
pub fn why_not(position: &Position, from: Square, to: Square) -> Message {
    let tried = format!("{from}-{to}");
    match position.read_move(&tried) {
        Err(Unplayed::Refused { refusal: Refusal::LandsOnVictim { .. }, .. }) => {
            wording::tap_each_landing()
        }
        Err(why @ Unplayed::Refused { .. }) if unaided::is_to_be_solved(position) => {
            unaided::refusal(position, &tried, &Letters::default(), why, None)
        }
        Err(why @ Unplayed::Refused { .. }) => {
            refusal::unplayed(position, &tried, &Letters::default(), &why, None)
        }
        _ => wording::tap_each_landing(),
    }
}

/// Breadth first.
fn expand(mut steps: Steps, mut plans: VecDeque<(String, Plan)>, language: Language) -> Steps {
    let most = steps.len() + plans.len() + SENT_AHEAD;
    while let Some((key, plan)) = plans.pop_front().filter(|_| steps.len() < most) {
        let (options, endings) = (plan.options(), plan.endings());
        let hops: Vec<_> =
            options.iter().filter_map(|option| option.hops().last().copied()).collect();
        let next = hops.iter().map(|&hop| Next {
            to: hop.landing.to_string(),
            victim: hop.victim.map(|victim| victim.to_string()),
            label: (hops.iter().filter(|other| other.landing == hop.landing).count() > 1)
                .then(|| picker::hop_label(hop).words(language)),
        });
        let ends = endings.iter().map(|route| End {
            text: route.to_string(),
            label: picker::ending_label(route, endings.len()).words(language),
        });
        let text = if plan.hops().is_empty() { plan.from().to_string() } else { plan.to_string() };
        steps.insert(
            key.clone(),
            Step { text, next: next.collect(), ends: ends.collect(), why: None },
        );
        plans.extend(
            options
                .into_iter()
                .enumerate()
                .map(|(index, option)| (format!("{key}.{index}"), option)),
        );
    }
    steps
}
