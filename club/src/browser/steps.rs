//! The ways to build a move, as data, so that a browser needs no rule of its own.
//!
//! A step's key is its piece's square, then the index of each hop among the options before it.

use std::collections::{BTreeMap, VecDeque};

use chaughts_rules::{Letters, Piece, Plan, Position, Refusal, Role, Square, Unplayed, Wing};
use serde::Serialize;

use crate::core::Language;
use crate::message::Message;
use crate::play::wording::{picker, refusal};
use crate::puzzle::unaided;

/// How many steps beyond the first hops are sent at once. A crowded position has millions.
const SENT_AHEAD: usize = 150;

#[derive(Default, Serialize)]
pub struct Step {
    /// The move so far, as it is written.
    pub text: String,
    /// The FEN letter of a man that has been crowned on the way.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crowned: Option<char>,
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
    /// In castling, the rook's square, which does as well as the king's landing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rook: Option<String>,
}

#[derive(Serialize)]
pub struct End {
    pub text: String,
    pub label: String,
    /// The FEN letter of what the piece is afterwards.
    pub piece: char,
}

pub type Steps = BTreeMap<String, Step>;

/// For each of the mover's pieces, and as far on as a small answer allows.
pub fn from_start(position: &Position, language: Language) -> Steps {
    let mut steps = Steps::new();
    let mut plans = VecDeque::new();
    let is_puzzle = unaided::is_to_be_solved(position);
    for square in position.board().side(position.turn()) {
        match position.plan(square) {
            Ok(plan) => plans.push_back((square.to_string(), plan)),
            Err(why) => {
                // In a puzzle any piece can be picked up, since often only the right one can move.
                let why =
                    Some(refusal::rule(position, &why).words(language)).filter(|_| !is_puzzle);
                let stuck = Step { text: square.to_string(), why, ..Step::default() };
                steps.insert(square.to_string(), stuck);
            }
        }
    }
    expand(steps, plans, language)
}

/// Nothing if the key leads nowhere.
pub fn from_key(position: &Position, key: &str, language: Language) -> Option<Steps> {
    let plan = plan_at(position, key)?;
    Some(expand(Steps::new(), [(key.to_owned(), plan)].into(), language))
}

fn plan_at(position: &Position, key: &str) -> Option<Plan> {
    let mut parts = key.split('.');
    let mut plan = position.plan(Square::named(parts.next()?)?).ok()?;
    for index in parts {
        plan = plan.options().into_iter().nth(index.parse().ok()?)?;
    }
    Some(plan)
}

/// Why a piece does not go on to a square that was not among its next steps.
pub fn why_not(position: &Position, key: &str, to: Square) -> Option<Message> {
    let tried = match Square::named(key) {
        Some(from) => format!("{from}-{to}"),
        None => plan_at(position, key)?.to_string().replace('…', &to.to_string()),
    };
    let why = match position.read_move(&tried) {
        Err(Unplayed::Refused { refusal: Refusal::LandsOnVictim { .. }, .. }) => None,
        Err(why @ Unplayed::Refused { .. }) => Some(why),
        _ => None,
    };
    Some(match why {
        Some(why) => unaided::refusal_anywhere(position, &tried, &Letters::default(), why),
        None => Message::new(say!("web-tap-each-landing")),
    })
}

fn castling_rook(plan: &Plan) -> Option<String> {
    let file = match plan.endings().first()?.to_move().castles()? {
        Wing::King => 'h',
        Wing::Queen => 'a',
    };
    Some(format!("{file}{}", plan.from().rank() + 1))
}

/// Breadth first.
fn expand(mut steps: Steps, mut plans: VecDeque<(String, Plan)>, language: Language) -> Steps {
    let most = steps.len() + plans.len() + SENT_AHEAD;
    while let Some((key, plan)) = plans.pop_front().filter(|_| steps.len() < most) {
        let options = plan.options();
        let endings = plan.endings();
        let hops: Vec<_> =
            options.iter().filter_map(|option| option.hops().last().copied()).collect();
        let next = hops.iter().zip(&options).map(|(&hop, option)| Next {
            rook: Some(option).filter(|_| plan.role() == Role::King).and_then(castling_rook),
            to: hop.landing.to_string(),
            victim: hop.victim.map(|victim| victim.to_string()),
            label: (hops.iter().filter(|other| other.landing == hop.landing).count() > 1)
                .then(|| picker::hop_label(hop).words(language)),
        });
        let letter = |role| Piece { color: plan.position().turn(), role }.letter();
        let crowned = Some(plan.role_now()).filter(|&role| role != plan.role()).map(letter);
        let ends = endings.iter().map(|route| End {
            text: route.to_string(),
            piece: letter(route.to_move().becomes()),
            label: picker::ending_label(route, endings.len()).words(language),
        });
        let text = if plan.hops().is_empty() { plan.from().to_string() } else { plan.to_string() };
        steps.insert(
            key.clone(),
            Step { text, crowned, next: next.collect(), ends: ends.collect(), why: None },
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
