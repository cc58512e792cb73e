//! The commands for playing a game.

use super::{
    CHALLENGE, FEN, GAME, Kind, MODE, SIDE, SUBJECT, SWITCH, Spec, VARIANT, command, option,
};
use crate::command::{Action, Args, Command, Response};
use crate::core::VACATION_DAYS;
use crate::core::command::OfferKind;
use crate::game::MAX_DAYS;

pub static PLAYING: &[Spec] = &[
    command(
        "challenge",
        "Challenge someone, or anyone, to a game",
        &[
            option("opponent", Kind::Person, "Leave out to let anyone accept"),
            VARIANT,
            SIDE,
            option(
                "days",
                Kind::Days(MAX_DAYS as i64),
                "Days for each move, usually 3; 0 for no clock",
            ),
            MODE,
            FEN,
            option("level", Kind::Level, "If you challenge me: from 1, for beginners, to 5"),
        ],
        Args::challenge,
    ),
    command(
        "practice",
        "Play the computer",
        &[VARIANT, SIDE, option("level", Kind::Level, "From 1, for beginners, to 5")],
        Args::practice,
    ),
    command("accept", "Accept a challenge or an offer", &[CHALLENGE], |args| {
        args.respond(Response::Accept)
    }),
    command("decline", "Decline a challenge or an offer", &[CHALLENGE], |args| {
        args.respond(Response::Decline)
    }),
    command("cancel", "Withdraw your challenge", &[CHALLENGE], |args| {
        args.respond(Response::Cancel)
    }),
    command(
        "move",
        "Play a move",
        &[option("move", Kind::Move, "For example e2-e4, Nc3 or c3xe5xg7"), GAME],
        |args| args.in_game(args.text("move").map_or(Action::Pick(String::new(), 0), Action::Move)),
    ),
    command("board", "Show a game's board", &[GAME], |args| args.in_game(Action::Board)),
    command("games", "List your games, those waiting for you first", &[], |_| {
        Ok(Command::Games(0))
    }),
    command("history", "List a game's moves", &[GAME], |args| args.in_game(Action::History(None))),
    command("resign", "Give up a game", &[GAME], |args| args.in_game(Action::Resign)),
    command("draw", "Offer a draw, or agree to one", &[GAME], |args| {
        args.in_game(Action::Offer(OfferKind::Draw))
    }),
    command("review", "Have the computer find a finished game's turning points", &[GAME], |args| {
        args.in_game(Action::Review)
    }),
    command("rules", "Learn a game from pictures", &[VARIANT], |args| {
        Ok(Command::Rules(args.variant()?, 0))
    }),
    command("help", "How to play here", &[], |_| Ok(Command::Help)),
    command(
        "analyse",
        "Try moves for both sides on a private board",
        &[
            GAME,
            VARIANT,
            FEN,
            option("moves", Kind::Moves, "Moves to play first, with commas between them"),
        ],
        Args::analyse,
    ),
    command(
        "if",
        "Set secret answers to your opponent's next moves",
        &[option("moves", Kind::Moves, "Their move, then yours, and so on: e7-e5, d3-d4"), GAME],
        |args| match args.text("moves") {
            Some(word) if word.eq_ignore_ascii_case("clear") => args.in_game(Action::ClearLines),
            line => args.in_game(Action::If(line)),
        },
    ),
    command(
        "settings",
        "Change how boards look and how you move",
        &[
            option(
                "orientation",
                Kind::Word(&["mine", "white", "black"]),
                "The side at the bottom",
            ),
            option("theme", Kind::Word(&["brown", "green", "colour-blind"]), "The board's colours"),
            option("confirm", SWITCH, "Show a typed move before playing it"),
            option("automove", SWITCH, "Play your only legal move for you"),
            option("textboard", SWITCH, "Add the board as text, for screen readers"),
            option("dm", SWITCH, "Send reminders by direct message too"),
            option("timezone", Kind::Zone, "For times on Matrix, such as Europe/Berlin"),
        ],
        Args::settings,
    ),
    command(
        "link",
        "Link a channel or your account between Discord and Matrix",
        &[SUBJECT, option("code", Kind::Text, "A code that you got on the other platform")],
        Args::link,
    ),
    command("unlink", "Undo a link", &[SUBJECT], Args::unlink),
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
    command("claim", "Claim the win when your opponent's time is up", &[GAME], |args| {
        args.in_game(Action::Claim)
    })
    .under("clock"),
    command("extend", "Give a late opponent more time", &[GAME], |args| {
        args.in_game(Action::MoreTime)
    })
    .under("clock"),
    command(
        "vacation",
        "Stop your clocks for some days",
        &[option("days", Kind::Days(VACATION_DAYS), "Days from now; 0 ends your vacation")],
        |args| Ok(Command::Vacation(args.days(VACATION_DAYS)?)),
    )
    .under("clock"),
];
