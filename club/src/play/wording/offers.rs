//! Resigning, aborting, and offers of a draw or a takeback.

use chaughts_rules::Color;

use crate::core::command::{Action, OfferKind};
use crate::core::message::text::{command, text};
use crate::core::message::words::count;
use crate::core::{Choice, Message, Text};
use crate::game::Game;
use crate::game::words::{name, note, ping};

fn noun(kind: OfferKind) -> &'static str {
    match kind {
        OfferKind::Draw => "draw",
        OfferKind::Takeback => "takeback",
    }
}

pub fn confirm_resign(game: &Game, color: Color) -> Message {
    let abort = game.can_abort().then(|| Choice::new("Abort instead", Action::Abort.in_game(game)));
    let choices = [
        Choice::new("Resign", Action::ConfirmResign.in_game(game)).danger(),
        Choice::new("Keep playing", Action::Board.in_game(game)),
    ];
    note(game, text!["Resign this game? ", name(game, !color), " would win."])
        .with_choices(choices.into_iter().chain(abort))
}

pub fn too_late_to_abort(game: &Game) -> Message {
    let why = match game.kind.tournament() {
        Some(_) => "A tournament game cannot be aborted.",
        None => "It is too late to abort: that is possible only until both sides have moved.",
    };
    let instead = text![command("draw"), " or ", command("resign")];
    note(game, text![why, " You can use ", instead, "."])
}

pub fn match_under_way(game: &Game) -> Message {
    note(game, "A match is aborted as a whole, and its other game is too far on for that.")
}

pub fn offered(game: &Game, kind: OfferKind, by: Color) -> Message {
    let what = match (kind, game.plies_to_take_back(by)) {
        (OfferKind::Takeback, Some(2)) => {
            " asks to take back their last move, and your answer to it."
        }
        (OfferKind::Takeback, _) => " asks to take back their last move.",
        (OfferKind::Draw, _) => " offers a draw.",
    };
    let choices = [
        Choice::new(format!("Accept {}", noun(kind)), Action::Agree(kind).in_game(game)).main(),
        Choice::new("Decline", Action::Refuse(kind).in_game(game)),
    ];
    let term = match kind {
        OfferKind::Draw => " The offer stands until you move.",
        OfferKind::Takeback => " The offer lapses with the next move.",
    };
    note(game, text![ping(game, !by), ": ", name(game, by), what, term]).with_choices(choices)
}

pub fn already_offered(game: &Game, kind: OfferKind) -> Message {
    note(
        game,
        format!("You have already offered a {}. You can again later in the game.", noun(kind)),
    )
}

pub fn no_offer(game: &Game, kind: OfferKind) -> Message {
    note(
        game,
        format!(
            "Your opponent has no {} offer open, so there is nothing for you to answer.",
            noun(kind)
        ),
    )
}

pub fn nothing_to_take_back(game: &Game) -> Message {
    note(game, "You have not moved yet, so there is nothing to take back.")
}

pub fn refused(game: &Game, kind: OfferKind, by: Color) -> Message {
    let to = game.learner().is_none().then(|| text![ping(game, !by), ": "]);
    note(game, text![to, name(game, by), format!(" declined the {}.", noun(kind))])
}

pub fn taken_back(game: &Game, plies: i32) -> Text {
    text![
        count(plies, "move"),
        " taken back",
        game.learner().is_none().then_some(" by agreement"),
        "."
    ]
}

pub fn not_in_a_rated_game(game: &Game) -> Message {
    note(game, "Rated games and tournament games have no takebacks.")
}

pub fn computer_plays_on(game: &Game) -> Message {
    note(
        game,
        text![
            "The computer plays on. It takes a draw when it is losing, or when a level game makes no progress. A practice game is not rated, so ",
            command("resign"),
            " costs nothing."
        ],
    )
}
