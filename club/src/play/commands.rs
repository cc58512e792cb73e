//! This feature's commands, and reading their options.

use crate::command::spec::{GAME, command, option};
use crate::command::{Kind, Spec};
use crate::core::command::{Action, OfferKind};

pub static ALL: &[Spec] = &[
    command(
        "move",
        "Play a move",
        &[option("move", Kind::Move, "For example e2-e4, Nc3 or c3xe5xg7"), GAME],
        |args| args.in_game(args.text("move").map_or(Action::Pick(String::new(), 0), Action::Move)),
    ),
    command("board", "Show a game's board", &[GAME], |args| args.in_game(Action::Board)),
    command("history", "List a game's moves", &[GAME], |args| args.in_game(Action::History(None))),
    command("resign", "Give up a game", &[GAME], |args| args.in_game(Action::Resign)),
    command("draw", "Offer a draw, or agree to one", &[GAME], |args| {
        args.in_game(Action::Offer(OfferKind::Draw))
    }),
    command("hint", "Get a hint in a practice game", &[GAME], |args| args.in_game(Action::Hint))
        .under("game"),
    command("abort", "Call off a game before both have moved", &[GAME], |args| {
        args.in_game(Action::Abort)
    })
    .under("game"),
    command("takeback", "Ask to take back your last move, or allow it", &[GAME], |args| {
        args.in_game(Action::Offer(OfferKind::Takeback))
    })
    .under("game"),
    command("rematch", "Play again with sides swapped", &[GAME], |args| {
        args.in_game(Action::Rematch)
    })
    .under("game"),
    command("here", "Get a game's boards here from now on", &[GAME], |args| {
        args.in_game(Action::Here)
    })
    .under("game"),
];
