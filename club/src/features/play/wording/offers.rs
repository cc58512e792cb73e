//! Resigning, aborting, and offers of a draw or a takeback.

use chaughts_language::Argument;
use chaughts_rules::Color;

use crate::button::{Action, OfferKind};
use crate::game::Game;
use crate::game::words::{name, note, ping};
use crate::message::text::{sentences, text};
use crate::message::{Choice, Message, Text};

impl From<OfferKind> for Argument<Text> {
    fn from(kind: OfferKind) -> Argument<Text> {
        Argument::Id(if kind == OfferKind::Draw { "draw" } else { "takeback" })
    }
}

pub fn confirm_resign(game: &Game, color: Color) -> Message {
    let abort = game
        .can_abort()
        .then(|| Choice::new(say!("button-abort-instead"), Action::Abort.in_game(game)));
    let choices = [
        Choice::new(say!("button-resign"), Action::ConfirmResign.in_game(game)).danger(),
        Choice::new(say!("button-keep-playing"), Action::Board.in_game(game)),
    ];
    note(game, say!("resign-confirm", opponent = name(game, !color)))
        .with_choices(choices.into_iter().chain(abort))
}

pub fn too_late_to_abort(game: &Game) -> Message {
    let why = match game.kind.tournament() {
        Some(_) => say!("abort-in-tournament"),
        None if game.kind.is_pool() => say!("abort-in-pool"),
        None => say!("abort-too-late"),
    };
    note(game, sentences![why, say!("abort-instead")])
}

pub fn match_under_way(game: &Game) -> Message {
    note(game, say!("play-match-under-way"))
}

pub fn offered(game: &Game, kind: OfferKind, by: Color) -> Message {
    let to = ping(game, !by);
    let player = name(game, by);
    let offer = match (kind, game.plies_to_take_back(by)) {
        (OfferKind::Takeback, Some(2)) => say!("offer-takeback-of-two", to, player),
        (OfferKind::Takeback, _) => say!("offer-takeback", to, player),
        (OfferKind::Draw, _) => say!("offer-draw", to, player),
    };
    let accept = match kind {
        OfferKind::Draw => say!("button-accept-draw"),
        OfferKind::Takeback => say!("button-accept-takeback"),
    };
    note(game, offer).with_choices([
        Choice::new(accept, Action::Agree(kind).in_game(game)).main(),
        Choice::new(say!("button-decline"), Action::Refuse(kind).in_game(game)),
    ])
}

pub fn already_offered(game: &Game, kind: OfferKind) -> Message {
    note(game, say!("offer-repeated", kind))
}

pub fn no_offer(game: &Game, kind: OfferKind) -> Message {
    note(game, say!("offer-none", kind))
}

pub fn nothing_to_take_back(game: &Game) -> Message {
    note(game, say!("play-nothing-to-take-back"))
}

pub fn refused(game: &Game, kind: OfferKind, by: Color) -> Message {
    let to = game.learner().is_none().then(|| text![ping(game, !by), ": "]);
    let news = say!("offer-declined", kind, player = name(game, by));
    note(game, text![to, news])
}

pub fn taken_back(game: &Game, plies: i32) -> Text {
    match game.learner() {
        Some(_) => say!("taken-back", plies),
        None => say!("taken-back-by-agreement", plies),
    }
}

pub fn not_in_a_rated_game(game: &Game) -> Message {
    note(game, say!("play-not-in-a-rated-game"))
}

pub fn computer_plays_on(game: &Game) -> Message {
    note(game, say!("offer-computer-plays-on"))
}
