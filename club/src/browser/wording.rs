//! What only the web board says or offers.

use std::mem::discriminant;

use chaughts_rules::{Layout, Variant};

use crate::command::{Action, Command, Course, Preferences, Proposal, Shelf, Study};
use crate::core::message::text::{command, text};
use crate::core::{Choice, GameId, Message, Pace, Span};
use crate::guide::FAIR_GAME;
use crate::sign_in::sign_out_choice;

pub fn only_in_the_chat() -> Message {
    Message::new("That can be done only in the chat.")
}

pub fn game_out_of_sight(number: GameId) -> Message {
    Message::new(text![
        format!(
            "You cannot see a game {number} from here. If it is in another server or room, give "
        ),
        command("web"),
        " there. A private channel's games show only to their players."
    ])
}

pub fn tap_each_landing() -> Message {
    Message::new(
        "Tap each square that the piece lands on, one after the other. The dots show where it can go next.",
    )
}

/// In place of the picker's question.
pub(super) fn ask_for_a_tap(message: &mut Message) {
    if message.question_spans > 0 {
        message.text.0.truncate(message.text.0.len().saturating_sub(message.question_spans));
        message.text.0.push(Span::Plain("Tap a piece to see where it can go.".into()));
    }
}

pub fn not_signed_in() -> Message {
    Message::new(text![
        "To sign in, give /web in the Discord channel where you play, or !web in your Matrix room. I will send you \
         a private link, and this browser then stays signed in."
    ])
}

pub fn link_spent() -> Message {
    Message::new(
        "That link has been used, or has run out. For a new one, give /web on Discord or !web on Matrix.",
    )
}

/// The choices that stand in for typed commands.
pub(super) fn with_web_choices(mut message: Message, asked: &Command, is_local: bool) -> Message {
    let is_empty_list =
        *asked == Command::Games(0) && message.text.0.contains(&command("challenge"));
    if is_empty_list && is_local {
        message = Message::new(
            "Six games that cross chess with draughts. You have none under way. A lesson takes a minute.",
        );
    } else if is_empty_list {
        message.text = text![
            "You have no games here yet. To play a person, give ",
            command("challenge"),
            " in the chat."
        ];
    }
    match *asked {
        Command::Games(0) => message.with_choices([
            Choice::new("First lesson", Command::Learn(Some(Course::Diagonal))),
            Choice::new("New game", Command::PracticeMenu(Some(FAIR_GAME))),
            Choice::new("Rules", Command::Variants),
        ]),
        Command::PracticeMenu(shown) => {
            let layout = shown.unwrap_or(FAIR_GAME);
            let terms =
                Preferences { layout: Some(layout), pace: Some(Pace::NoClock), rated: Some(false) };
            let side = Some(chaughts_rules::Color::White);
            let friend =
                Proposal { opponent: None, side, terms, level: None, fen: None, is_match: false };
            let games = [FAIR_GAME]
                .into_iter()
                .chain(Variant::ALL.map(Layout::from))
                .filter(|&other| other != layout);
            message
                .with_choices([
                    Choice::new("Play a friend at this screen", Command::Challenge(friend)),
                    Choice::new(
                        "Analysis board",
                        Command::Analyse(Study { layout, fen: None, moves: None }),
                    ),
                    Choice::new("Rules", Command::Rules(Some(layout), 0)),
                ])
                .with_choices(
                    games
                        .map(|other| Choice::new(other.name(), Command::PracticeMenu(Some(other)))),
                )
        }
        Command::Settings(_) if !is_local => message.with_choices([sign_out_choice()]),
        _ => message,
    }
}

/// The pages that every page leads to. On a player's own computer there is no club to follow.
pub fn menu(is_local: bool) -> impl Iterator<Item = Choice> {
    let pages = [
        Some(Choice::new("Games", Command::Games(0))),
        Some(Choice::new("Play", Command::PracticeMenu(Some(FAIR_GAME)))),
        Some(Choice::new("Learn", Command::Learn(None))),
        Some(Choice::new("Puzzles", Command::PuzzleMenu)),
        (!is_local).then(|| Choice::new("Watch", Command::GameList(Shelf::Club, 0))),
        (!is_local).then(|| Choice::new("Events", Command::Tournaments(0))),
        Some(Choice::new("Settings", Command::Settings(Vec::new()))),
    ];
    pages.into_iter().flatten()
}

/// A page's name in the menu, or else the bold words that its message starts with.
pub fn title(address: Option<&Command>, message: &Message) -> String {
    let is_shown =
        |choice: &Choice| address.map(discriminant) == Some(discriminant(&choice.command));
    match (menu(false).find(is_shown), address, message.text.0.first()) {
        (_, Some(Command::GameList(Shelf::Finished(_), _)), _) => "Games".to_owned(),
        (Some(choice), ..) => choice.label,
        (_, _, Some(Span::Bold(title))) => title.clone(),
        (_, Some(Command::Game(_, Action::Review)), _) => "Review".to_owned(),
        (_, Some(Command::Vacation(_)), _) => "Vacation".to_owned(),
        _ => "Chaughts".to_owned(),
    }
}
