//! Answers to actions in a game: finding it, and why an action does not apply.

pub(crate) mod board;
pub(crate) mod history;
pub(crate) mod movement;
pub(crate) mod offers;
pub(crate) mod picker;
pub mod refusal;

use chaughts_rules::{Color, Position, Route};

use self::board::{board_choice, move_choice, play_choice, result_line};
use self::picker::Step;
use crate::core::command::{Action, Change, Command, Exercise, OfferKind, Replay};
use crate::core::message::text::{code, command, text};
use crate::core::message::words::{mode, pace, quoted, side};
use crate::core::{Choice, Desk, GameId, Marks, Message, Opened, Picture, PlayedMove, Span, Text};
use crate::game::words::{heading, name, note, pairing, ping};
use crate::game::{Game, GameResult};

/// The most games offered when it is not clear which is meant.
pub const GAMES_OFFERED: usize = 10;

pub fn no_such_game(number: GameId) -> Message {
    Message::new(text![
        format!("There is no game {number} here. "),
        command("games"),
        " lists yours."
    ])
}

pub fn no_game() -> Message {
    Message::new(text![
        "You have no game here. Start one with ",
        command("challenge"),
        " or ",
        command("practice"),
        "."
    ])
}

pub fn which_game(games: &[Game], action: &Action) -> Message {
    let shown = &games[..games.len().min(GAMES_OFFERED)];
    let lines = shown.iter().map(|game| text![heading(game), " · ", pairing(game)]);
    let question = match action {
        Action::Move(typed) | Action::Consider(typed) => {
            text!["Which game is ", quoted(typed), " for? Nothing is played yet."]
        }
        _ => "Which game do you mean?".into(),
    };
    let hint = "Choose one, or add the game's number to the command.";
    let choices = shown
        .iter()
        .map(|game| Choice::new(format!("Game {}", game.number), action.clone().in_game(game)));
    Message::new(text![question, "\n", Text::join(lines, "\n"), "\n", hint]).with_choices(choices)
}

pub fn spectator(game: &Game) -> Message {
    let body = text![
        "Only the players (",
        pairing(game),
        ") can do that. You can try moves on a board of your own."
    ];
    note(game, body).with_choices([Choice::new("Analyse", Action::Analyse(None).in_game(game))])
}

pub fn finished(game: &Game) -> Message {
    let result = game.result.map(|result| result_line(game, result));
    note(game, text!["This game is over. ", result])
        .with_choices([board_choice(game), Choice::new("My games", Command::Games(0))])
}

pub fn outdated(game: &Game) -> Message {
    note(game, "That choice is from an earlier position, so nothing was changed.")
        .with_choices([board_choice(game)])
}

pub fn not_your_turn(game: &Game) -> Message {
    let body = text![
        "It is not your turn: ",
        name(game, game.turn()),
        " is to move. You can plan your answer meanwhile."
    ];
    note(game, body).with_choices([
        board_choice(game),
        Choice::new("Analyse", Action::Analyse(None).in_game(game)),
    ])
}

/// Shows a move's result and asks whether to play it.
pub fn confirm(game: &Game, route: &Route, lead: impl Into<Text>, back: Action) -> Message {
    let written = game.position.write_move(route);
    let risk = risk(&game.position, route)
        .map(|chain| text![" Then ", code(chain), " could take your king."]);
    let message = note(game, text![lead.into(), "Play ", code(&written), "?", risk])
        .with_board(Picture::new(&game.position, Marks::Considered(written)))
        .between(game.sides())
        .with_choices([play_choice(game, route), Choice::new("Back", back.in_game(game))]);
    Message { is_last_look: true, ..message }
}

/// The chain that could take the mover's king after a move. Against draughtsmen there is no
/// check, so a chess player is warned instead.
pub fn risk(position: &Position, route: &Route) -> Option<Route> {
    position.after(route.to_move()).king_threat(position.turn())
}

pub fn sent_too_early(last: Option<&PlayedMove>) -> Text {
    let change = last.map(|played| text![" The last move is now ", code(&played.text), "."]);
    text!["You sent this before the position changed.", change, " "]
}

pub fn meant_for(ended: &Game) -> Text {
    format!("This may have been meant for game {}, which has just ended. ", ended.number).into()
}

pub fn headed(game: &Game, message: Message) -> Message {
    Message { text: text![heading(game), "\n", message.text], ..message }.about(game.number)
}

/// Stands in for a post that the platform would not take.
pub fn could_not_post(refused: &Message) -> Option<Message> {
    let pings = Text::join(
        refused.text.0.iter().filter(|span| matches!(span, Span::Ping(_))).cloned(),
        " ",
    );
    let news = format!(" There is news in game {} that I could not post. See ", refused.game?);
    (!pings.0.is_empty()).then(|| Message::new(text![pings, news, command("board"), "."]))
}

/// `next` is another game in which it is the player's move.
pub fn played(game: &Game, written: &str, next: Option<GameId>) -> Message {
    let is_waiting = game.is_running() && game.learner().is_none();
    let plan = is_waiting
        .then(|| Choice::new("Add a conditional move", Action::Analyse(None).in_game(game)));
    note(game, text!["You played ", code(written), "."])
        .with_choices(next.map(next_game).into_iter().chain(plan))
}

pub fn next_game(number: GameId) -> Choice {
    Choice::new(format!("Next: game {number}"), Command::board(number)).main()
}

/// For a board that the opponent reads too.
pub fn next_game_of(player: &str, number: GameId) -> Choice {
    Choice { label: format!("{player}'s next: game {number}"), ..next_game(number) }
}

pub fn with_automove_tip(played: Message) -> Message {
    let tip =
        " You have had only one legal move three times running. I can play such moves for you.";
    Message { text: text![played.text, tip], ..played }.with_choices([Choice::new(
        "Turn automove on",
        Command::Settings(vec![Change::Automove(true)]),
    )])
}

pub fn automatic_moves_paused() -> Text {
    "Automatic moves pause here, until someone moves by hand.".into()
}

/// For an action whose effect is posted in the game's own place.
pub fn done(game: &Game, action: &Action) -> Message {
    let what = match (game.result, action) {
        (Some(result), _) => result_line(game, result),
        (None, Action::Offer(kind) | Action::Agree(kind))
            if game.offers.iter().all(|offer| offer.kind != *kind) =>
        {
            "Taken back.".into()
        }
        (None, Action::Offer(_)) => "Your offer is posted.".into(),
        (None, Action::Refuse(_)) => "You have declined.".into(),
        (None, Action::MoreTime) => "You have given more time.".into(),
        _ => "Done.".into(),
    };
    note(game, what)
}

pub fn moved_here() -> Text {
    "The game goes on here.".into()
}

pub fn goes_on(game: &Game) -> Message {
    let message = note(game, text!["The game of ", pairing(game), " continues in this room."]);
    Message { thread_title: Some(heading(game)), ..message }.with_choices([board_choice(game)])
}

pub fn place_lost(game: &Game) -> Message {
    note(game, "I can no longer post where this game was, so it goes on here.")
        .with_choices([board_choice(game)])
}

/// What else can be done with a game. `color` is the reader's side, if they play in it.
pub fn menu(game: &Game, color: Option<Color>, is_elsewhere: bool) -> Message {
    let choice = |label, action: Action| Choice::new(label, action.in_game(game));
    let looking = [
        choice("Analyse", Action::Analyse(None)),
        choice("History", Action::History(None)),
        choice("Replay", Action::Replay(Replay::Gif)),
        choice("Export", Action::Export),
        Choice::new("Rules", Command::Rules(Some(game.layout()), 0)),
        Choice::new("Settings", Command::Settings(Vec::new())),
    ];
    let message = note(game, pairing(game)).with_choices(looking);
    let Some(color) = color.filter(|_| game.is_running()) else { return message };
    let playing = [
        Some(if game.turn() == color {
            move_choice(game)
        } else {
            choice("Conditional moves", Action::If(None))
        }),
        Some(choice("Offer a draw", Action::Offer(OfferKind::Draw))),
        game.plies_to_take_back(color)
            .filter(|_| game.allows_takebacks())
            .map(|_| choice("Take back", Action::Offer(OfferKind::Takeback))),
        is_elsewhere.then(|| choice("Play here", Action::Here)),
        Some(choice("Resign", Action::Resign).danger()),
    ];
    message.with_choices(playing.into_iter().flatten())
}

pub fn picking(game: &Game, mut step: Step, last: Option<&PlayedMove>) -> Message {
    step.picture = step.picture.with_last_move(last);
    Message {
        is_step: true,
        ..step.message(heading(game)).about(game.number).between(game.sides())
    }
}

pub fn board_or_game(desk: &Desk, games: &[Game], typed: &str) -> Message {
    let board = match desk.board {
        Opened::Exercise(Exercise::Lesson(_), _) => "lesson",
        Opened::Exercise(..) => "puzzle",
        Opened::Analysis(_) | Opened::Replay(_) => "analysis",
    };
    let in_game = |game: &Game| {
        Choice::new(
            format!("Play it in game {}", game.number),
            Action::Move(typed.to_owned()).in_game(game),
        )
    };
    Message::new(text![
        "Is ",
        quoted(typed),
        format!(" for your {board} or for a game? Nothing was played.")
    ])
    .with_choices([Choice::new(format!("For the {board}"), desk.playing(typed))])
    .with_choices(games.iter().take(GAMES_OFFERED).map(in_game))
}

pub fn finished_position(start: &Position, result: GameResult) -> Message {
    let how = if result.winner.is_some() { "won" } else { "drawn" };
    Message::new(format!(
        "The game is already over in that position: it is {how} {}. No game can start from it.",
        board::reason(result, start)
    ))
}

pub fn rated_from_a_position() -> Message {
    Message::new(
        "A game from a position of your own cannot be rated. Leave out the position, or make it casual.",
    )
}

pub fn rated_handicap() -> Message {
    Message::new("A game with a handicap cannot be rated. Choose another game, or make it casual.")
}

pub fn started(game: &Game) -> Message {
    let seat = |color| text![ping(game, color), format!(" ({})", side(game.variant(), color))];
    let text = text![
        heading(game),
        " has begun: ",
        seat(Color::White),
        " vs ",
        seat(Color::Black),
        format!(", {}, {}.", mode(game.kind.is_rated()), pace(game.clock.pace)),
        game.kind.level().map(|_| " Games against the computer are never rated."),
        game.kind.tournament().map(|number| format!(" It counts for tournament {number}.")),
    ];
    let title = match game.learner() {
        Some(learner) => text!["Practice: ", name(game, learner)],
        None => text![format!("Game {}: ", game.number), pairing(game)],
    };
    Message {
        thread_title: Some(title),
        ..Message::new(text).about(game.number).on_topic(challenge_topic(game.number))
    }
}

/// A challenge loses its buttons with the news of its answer.
pub fn challenge_topic(number: GameId) -> String {
    format!("challenge {number}")
}

pub fn accepted(game: &Game, color: Color) -> Message {
    let seat = format!(" has begun. You play {color} against ");
    Message::new(text![heading(game), seat, name(game, !color), "."])
        .about(game.number)
        .with_choices([board_choice(game)])
}
