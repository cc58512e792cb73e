//! Choosing a move without typing: the piece, then each landing square, then any promotion.

use chaughts_rules::{Hop, Plan, Position, Role, Square};

use super::board::warning;
use crate::core::command::Command;
use crate::core::message::text::{code, text};
use crate::core::{Choice, Marks, Message, Picture, Text};

/// Four rows of buttons, which leaves one for Back and the like.
const PAGE: usize = 20;

/// Makes the command that opens the picker at a whole or unfinished move, and a page.
pub type Pick<'a> = &'a dyn Fn(String, usize) -> Command;

/// One step of the picker.
pub struct Step {
    prompt: Text,
    picture: Picture,
    options: Vec<Choice>,
    pub controls: Vec<Choice>,
}

impl Step {
    pub fn message(self, lead: Text) -> Message {
        Message::new(text![lead, "\n", self.prompt])
            .with_board(self.picture)
            .with_choices(self.options)
            .with_choices(self.controls)
    }

    /// Keeps one page of the options. `here` is this step's own text.
    fn paged(mut self, here: String, page: usize, pick: Pick<'_>) -> Step {
        let pages = self.options.len().div_ceil(PAGE);
        if pages > 1 {
            self.options = self.options.into_iter().skip(page % pages * PAGE).take(PAGE).collect();
            self.controls
                .insert(0, Choice::new("Other choices", pick(here, (page % pages + 1) % pages)));
        }
        self
    }
}

pub fn pieces(position: &Position, page: usize, pick: Pick<'_>) -> Step {
    let mut plans: Vec<Plan> =
        position.movable().into_iter().filter_map(|from| position.plan(from).ok()).collect();
    plans.sort_by_key(|plan| (plan.role() as u8, plan.from().file(), plan.from().rank()));
    let option =
        |plan: &Plan| Choice::new(piece_label(plan.role(), plan.from()), pick(plan.to_string(), 0));
    let step = Step {
        prompt: Text::join([warning(position), "Which piece?".into()], " "),
        picture: Picture::new(position, Marks::Movable),
        options: plans.iter().map(option).collect(),
        controls: Vec::new(),
    };
    step.paged(String::new(), page, pick)
}

pub fn squares(plan: &Plan, page: usize, pick: Pick<'_>) -> Step {
    let (endings, next) = (plan.endings(), plan.options());
    let mut controls = vec![Choice::new("Back", pick(before(plan), 0))];
    let mut options: Vec<Choice> = next.iter().map(|next| hop_choice(next, pick)).collect();
    let question = match (endings.as_slice(), plan.hops()) {
        (_, []) => "Where to?",
        ([], _) => "The chain must go on. Where to?",
        ([stop], _) => {
            controls.insert(0, Choice::new("Stop here", pick(stop.to_string(), 0)).main());
            if next.is_empty() { "It cannot go further." } else { "Jump again, or stop here?" }
        }
        (promotions, _) => {
            let label = |role: Role| capitalised(&role.to_string());
            options.extend(promotions.iter().map(|route| {
                Choice::new(label(route.to_move().becomes()), pick(route.to_string(), 0))
            }));
            "What does the pawn become?"
        }
    };
    let picture = Picture::new(plan.position(), Marks::Planned(plan.to_string()));
    Step { prompt: text![code(plan), " ", question], picture, options, controls }.paged(
        plan.to_string(),
        page,
        pick,
    )
}

/// The step at which a player last had a choice to make, once the move is whole.
pub fn last_choice(plan: &Plan) -> String {
    if settled(plan).is_some() { before(plan) } else { plan.to_string() }
}

fn before(plan: &Plan) -> String {
    plan.back().map(|plan| plan.to_string()).unwrap_or_default()
}

/// The plan's move, if nothing is left to choose.
fn settled(plan: &Plan) -> Option<String> {
    match plan.endings().as_slice() {
        [only] if plan.options().is_empty() => Some(only.to_string()),
        _ => None,
    }
}

fn hop_choice(next: &Plan, pick: Pick<'_>) -> Choice {
    let text = settled(next).unwrap_or_else(|| next.to_string());
    let label = match next.hops().last() {
        Some(Hop { landing, .. }) if text.starts_with("O-O") => format!("{landing} (castle)"),
        Some(Hop { landing, victim: Some(victim) }) if victim != landing => {
            format!("{landing} over {victim}")
        }
        Some(Hop { landing, victim: Some(_) }) => format!("Take {landing}"),
        Some(Hop { landing, victim: None }) => landing.to_string(),
        None => text.clone(),
    };
    Choice::new(label, pick(text, 0))
}

fn piece_label(role: Role, square: Square) -> String {
    let name =
        if role == Role::Crowned { "Crowned".to_owned() } else { capitalised(&role.to_string()) };
    format!("{name} {square}")
}

fn capitalised(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}
