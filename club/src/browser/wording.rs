//! What only the web board says or offers.

use std::mem::discriminant;

use chaughts_language::words;
use chaughts_rules::{Layout, Variant};

use crate::command::{Action, Command, Course, Preferences, Proposal, Shelf, Study};
use crate::core::message::text::command;
use crate::core::message::words::game_name;
use crate::core::{Choice, GameId, Message, Pace, Span};
use crate::guide::FAIR_GAME;
use crate::sign_in::sign_out_choice;

pub fn only_in_the_chat() -> Message {
    Message::new(say!("web-only-in-the-chat"))
}

pub fn game_out_of_sight(number: GameId) -> Message {
    Message::new(say!("web-game-out-of-sight", number))
}

pub fn cannot_check() -> Message {
    Message::new(say!("web-cannot-check"))
}

pub fn tap_each_landing() -> Message {
    Message::new(say!("web-tap-each-landing"))
}

/// In place of the picker's question.
pub(super) fn ask_for_a_tap(message: &mut Message) {
    if message.question_spans > 0 {
        message.text.0.truncate(message.text.0.len().saturating_sub(message.question_spans));
        message.text.0.extend(say!("web-tap-a-piece").0);
    }
}

pub fn not_signed_in() -> Message {
    Message::new(say!("web-not-signed-in"))
}

pub fn needs_printed_link() -> Message {
    Message::new(say!("web-needs-printed-link"))
}

pub fn link_spent() -> Message {
    Message::new(say!("web-link-spent"))
}

/// The choices that stand in for typed commands.
pub(super) fn with_web_choices(mut message: Message, asked: &Command, is_local: bool) -> Message {
    let is_empty_list =
        *asked == Command::Games(0) && message.text.0.contains(&command("challenge"));
    if is_empty_list && is_local {
        message.choices.clear();
        message.text = say!("web-welcome");
    } else if is_empty_list {
        message.text = say!("web-no-games");
    }
    match *asked {
        Command::Games(0) => message.with_choices([
            Choice::new(say!("button-first-lesson"), Command::Learn(Some(Course::Diagonal))),
            Choice::new(say!("button-new-game"), Command::PracticeMenu(Some(FAIR_GAME))),
            Choice::new(say!("button-rules"), Command::Variants),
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
                    Choice::new(
                        say!("button-play-a-friend-at-this-screen"),
                        Command::Challenge(friend),
                    ),
                    Choice::new(
                        say!("button-analysis-board"),
                        Command::Analyse(Study { layout, fen: None, moves: None }),
                    ),
                    Choice::new(say!("button-rules"), Command::Rules(Some(layout), 0)),
                ])
                .with_choices(
                    games.map(|other| {
                        Choice::new(game_name(other), Command::PracticeMenu(Some(other)))
                    }),
                )
        }
        Command::Settings(_) if !is_local => message.with_choices([sign_out_choice()]),
        _ => message,
    }
}

/// The pages that every page leads to. On a player's own computer there is no club to follow.
pub fn menu(is_local: bool) -> impl Iterator<Item = Choice> {
    let pages = [
        Some(Choice::new(say!("web-menu-games"), Command::Games(0))),
        Some(Choice::new(say!("web-menu-play"), Command::PracticeMenu(Some(FAIR_GAME)))),
        Some(Choice::new(say!("web-menu-learn"), Command::Learn(None))),
        Some(Choice::new(say!("web-menu-puzzles"), Command::PuzzleMenu)),
        (!is_local).then(|| Choice::new(say!("web-menu-watch"), Command::GameList(Shelf::Club, 0))),
        (!is_local).then(|| Choice::new(say!("web-menu-events"), Command::Tournaments(0))),
        Some(Choice::new(say!("web-menu-settings"), Command::Settings(Vec::new()))),
    ];
    pages.into_iter().flatten()
}

/// A page's name in the menu, or else the bold words that its message starts with.
pub fn title(address: Option<&Command>, message: &Message) -> String {
    let is_shown =
        |choice: &Choice| address.map(discriminant) == Some(discriminant(&choice.command));
    let language = message.language.unwrap_or_default();
    match (menu(false).find(is_shown), address, message.text.0.first()) {
        (_, Some(Command::GameList(Shelf::Finished(_), _)), _) => {
            words!(language, "web-menu-games")
        }
        (Some(choice), ..) => choice.label.words(language),
        (_, _, Some(Span::Bold(title))) => title.clone(),
        (_, Some(Command::Game(_, Action::Review)), _) => words!(language, "button-review"),
        (_, Some(Command::Vacation(_)), _) => words!(language, "button-vacation"),
        (_, Some(Command::Languages), _) => words!(language, "button-language"),
        _ => "Chaughts".to_owned(),
    }
}
