//! What only the web board says or offers.

use std::mem::discriminant;

use chaughts_rules::{Layout, Variant};

use crate::command::{Command, Course, Preferences, Proposal, Study};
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
pub(super) fn with_web_choices(message: Message, asked: &Command, is_local: bool) -> Message {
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

/// The pages that every page leads to.
pub fn menu() -> [Choice; 7] {
    [
        Choice::new("Games", Command::Games(0)),
        Choice::new("Play", Command::PracticeMenu(Some(FAIR_GAME))),
        Choice::new("Learn", Command::Learn(None)),
        Choice::new("Puzzles", Command::PuzzleMenu),
        Choice::new("Watch", Command::GameList(crate::command::Shelf::Club, 0)),
        Choice::new("Events", Command::Tournaments(0)),
        Choice::new("Settings", Command::Settings(Vec::new())),
    ]
}

/// A page's name in the menu, or else the bold words that its message starts with.
pub fn title(address: Option<&Command>, message: &Message) -> String {
    let in_menu = menu().into_iter().find(|choice| {
        address.is_some_and(|address| discriminant(address) == discriminant(&choice.command))
    });
    match (in_menu, message.text.0.first()) {
        (Some(choice), _) => choice.label,
        (None, Some(Span::Bold(title))) => title.clone(),
        _ => "Chaughts".to_owned(),
    }
}
