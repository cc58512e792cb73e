//! Choosing a move without typing: the piece, then each landing square, then any promotion.
//! A step with one option is skipped.

use chaughts_rules::{Bitboard, Hop, Plan, Position, Route};

use super::board::warning;
use crate::button::Button;
use crate::message::text::{code, sentences, text};
use crate::message::{Choice, Label, Marks, Message, Picture, Text};

/// Four rows of buttons, which leaves one for Back and the like.
const PAGE: usize = 20;
/// Up to a row of moves are offered whole.
const FEW_MOVES: usize = 5;

/// Makes the command that opens the picker at a whole or unfinished move, and a page.
pub type Pick<'a> = &'a dyn Fn(String, usize) -> Button;

/// One step of the picker.
pub struct PickerStep {
    prompt: Text,
    /// Set if the options make no sense without the prompt.
    pub question: Option<Text>,
    pub picture: Picture,
    pub options: Vec<Choice>,
    pub controls: Vec<Choice>,
}

/// Where a plan leads before there is anything more to choose.
pub enum Reached {
    Choice(Plan),
    Whole(Route),
}

impl PickerStep {
    pub fn message(self, lead: Text) -> Message {
        Message::new(text![lead, "\n", self.prompt])
            .with_board(self.picture)
            .with_choices(self.options)
            .with_choices(self.controls)
    }

    /// Keeps one page of the options. `here` is this step's own text.
    fn paged(mut self, here: String, page: usize, pick: Pick<'_>) -> PickerStep {
        let pages = self.options.len().div_ceil(PAGE);
        if pages > 1 {
            self.options = self.options.into_iter().skip(page % pages * PAGE).take(PAGE).collect();
            self.controls.push(Choice::new(
                say!("button-other-choices"),
                pick(here, (page % pages + 1) % pages),
            ));
        }
        self
    }
}

pub fn skip_ahead(mut plan: Plan) -> Reached {
    loop {
        let mut endings = plan.endings();
        let mut next = plan.options();
        match (endings.len(), next.len()) {
            (1, 0) => return Reached::Whole(endings.remove(0)),
            (0, 1) => plan = next.remove(0),
            _ => return Reached::Choice(plan),
        }
    }
}

/// All the legal moves, if they are few.
pub fn few_moves(position: &Position) -> Option<Vec<Route>> {
    let moves = position.find_moves(Bitboard::ALL, FEW_MOVES + 1, |_| true);
    (moves.len() <= FEW_MOVES)
        .then(|| moves.into_iter().map(|played| position.route(played)).collect())
}

/// The first choice that there is to make.
pub fn first(position: &Position, page: usize, pick: Pick<'_>) -> PickerStep {
    let step = |question: Text, options| PickerStep {
        prompt: sentences![warning(position), question],
        question: None,
        picture: Picture::new(position, Marks::Movable).with_warnings(true),
        options,
        controls: Vec::new(),
    };
    if let Some(mut routes) = few_moves(position) {
        routes.sort_by_key(Route::to_string);
        return step(
            say!("pick-move"),
            routes.iter().map(|route| whole_choice(route, pick)).collect(),
        );
    }
    let mut plans: Vec<Plan> =
        position.movable().into_iter().filter_map(|from| position.plan(from).ok()).collect();
    if let [only] = &plans[..]
        && let Reached::Choice(plan) = skip_ahead(only.clone())
    {
        return squares(&plan, page, pick);
    }
    plans.sort_by_key(|plan| (plan.role() as u8, plan.from().file(), plan.from().rank()));
    let option = |plan: Plan| match skip_ahead(plan) {
        Reached::Choice(plan) => Choice::new(piece_label(&plan), pick(plan.to_string(), 0)),
        Reached::Whole(route) => {
            Choice { label: Label::new(named_move_label(&route)), ..whole_choice(&route, pick) }
        }
    };
    step(say!("pick-piece"), plans.into_iter().map(option).collect()).paged(
        String::new(),
        page,
        pick,
    )
}

pub fn squares(plan: &Plan, page: usize, pick: Pick<'_>) -> PickerStep {
    let endings = plan.endings();
    let mut next = plan.options();
    next.sort_by_key(|next| next.hops().last().is_none_or(|hop| hop.victim.is_none()));
    let mut options: Vec<Choice> = next.into_iter().map(|next| hop_choice(next, pick)).collect();
    let question = match (endings.as_slice(), plan.hops()) {
        (_, []) => say!("pick-square"),
        ([], _) => say!("pick-must-go-on"),
        ([stop], _) => {
            options.insert(0, Choice::new(ending_label(stop, 1), pick(stop.to_string(), 0)));
            if options.len() == 1 { say!("pick-end") } else { say!("pick-jump-or-stop") }
        }
        (promotions, _) => {
            options.extend(promotions.iter().map(|route| {
                Choice::new(ending_label(route, promotions.len()), pick(route.to_string(), 0))
            }));
            say!("pick-promotion")
        }
    };
    let prompt = text![code(plan), " ", question];
    let step = PickerStep {
        question: Some(prompt.clone()),
        prompt,
        picture: Picture::new(plan.position(), Marks::Planned(plan.to_string())),
        options,
        controls: before(plan)
            .map(|text| Choice::new(say!("button-back"), pick(text, 0)))
            .into_iter()
            .collect(),
    };
    step.paged(plan.to_string(), page, pick)
}

/// The step at which a player last had a choice to make, once the move is whole.
pub fn last_choice(plan: &Plan) -> String {
    if few_moves(plan.position()).is_some() {
        String::new()
    } else if has_choice(plan) {
        plan.to_string()
    } else {
        before(plan).unwrap_or_default()
    }
}

fn has_choice(plan: &Plan) -> bool {
    plan.endings().len() + plan.options().len() > 1
}

/// The nearest earlier step that has a choice, if there is one.
fn before(plan: &Plan) -> Option<String> {
    let position = plan.position();
    match std::iter::successors(plan.back(), Plan::back).find(has_choice) {
        Some(earlier) => Some(earlier.to_string()),
        None => (position.movable().len() > 1 || few_moves(position).is_some()).then(String::new),
    }
}

/// A piece's letter is English, so other languages name the piece too.
pub fn move_label(route: &Route) -> Text {
    let written = route.to_string();
    let role = route.to_move().role();
    if written.starts_with(role.letter()) {
        say!("button-whole-move", written, role)
    } else {
        written.into()
    }
}

fn whole_choice(route: &Route, pick: Pick<'_>) -> Choice {
    let choice = Choice::new(move_label(route), pick(route.to_string(), 0));
    if route.to_move().is_capture() { choice.main() } else { choice }
}

/// Captures stand out.
fn hop_choice(next: Plan, pick: Pick<'_>) -> Choice {
    let hop = next.hops().last().copied();
    let length = next.hops().len();
    let (text, skipped_to) = match skip_ahead(next) {
        Reached::Choice(plan) => (plan.to_string(), plan.hops()[length..].last().copied()),
        Reached::Whole(route) => (route.to_string(), route.hops()[length..].last().copied()),
    };
    let mut label = match hop {
        Some(Hop { landing, .. }) if text.starts_with("O-O") => say!("button-castle", landing),
        Some(hop) => hop_label(hop),
        None => text.clone().into(),
    };
    if let Some(Hop { landing, .. }) = skipped_to {
        label = say!("button-hop-on", hop = label, landing);
    }
    let choice = Choice::new(label, pick(text, 0));
    if hop.is_some_and(|hop| hop.victim.is_some()) { choice.main() } else { choice }
}

pub fn hop_label(Hop { landing, victim }: Hop) -> Text {
    match victim {
        Some(victim) if victim != landing => say!("button-jump-over", landing, victim),
        Some(_) => say!("button-take", landing),
        None => landing.to_string().into(),
    }
}

/// For one of `count` moves that end on the same square.
pub fn ending_label(route: &Route, count: usize) -> Text {
    if count == 1 {
        say!("button-stop-here")
    } else {
        say!("button-promote", role = route.to_move().becomes())
    }
}

fn piece_label(plan: &Plan) -> Text {
    say!("button-piece", role = plan.role(), square = plan.from())
}

/// A piece's only move, among buttons that name their pieces.
fn named_move_label(route: &Route) -> Text {
    let role = route.to_move().role();
    let written = route.to_string();
    say!("button-piece", role, square = written.trim_start_matches(role.letter()))
}
