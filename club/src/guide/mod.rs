//! The illustrated rules, and the tips that come with a first game.

pub(crate) mod lessons;

use chaughts_engine::{Edge, favourite};
use chaughts_rules::{Color, Position, Variant};

use self::lessons::{lessons, surprises};
use crate::core::command::{Command, Study};
use crate::core::message::text::{bold, code, text};
use crate::core::message::words::{armies, paging};
use crate::core::{Choice, Message, Picture, PlayerId, Span, Text};
use crate::game::Game;

/// The game to which a newcomer is sent, since neither side is favoured in it.
pub const FAIR_GAME: Variant = Variant::VsOrthogonal;

pub fn contents() -> Message {
    let entries = Variant::ALL.map(|variant| {
        text![
            bold(variant.name()),
            " (",
            code(variant),
            format!("): {}. {}", armies(variant), favoured(variant))
        ]
    });
    let credit = "Mark Hedden invented Chaughts (2000), and Daniil Frolov the other five (Chess vs checkers, 2010).";
    Message::new(text![
        Text::join(entries, "\n"),
        "\n\n",
        credit,
        " Which would you like to learn?"
    ])
    .with_choices(
        Variant::ALL.map(|variant| Choice::new(variant.name(), Command::Rules(Some(variant), 0))),
    )
}

pub fn page(variant: Variant, page: usize) -> Message {
    let mut lessons = lessons(variant);
    let pages = lessons.len();
    let page = page.min(pages - 1);
    let lesson = lessons.swap_remove(page);
    let inventor =
        if variant == Variant::Chaughts { "Mark Hedden (2000)" } else { "Daniil Frolov (2010)" };
    let credit = format!(
        "\n\n{} By {inventor}. Points that his text leaves open are settled here and marked as rulings.",
        favoured(variant)
    );
    let text = text![
        bold(format!("{}: {}", variant.name(), lesson.title)),
        format!(" · {} of {pages}\n", page + 1),
        lesson.body,
        lesson
            .rulings
            .iter()
            .map(|&ruling| text!["\n", bold("Ruling:"), " ", ruling])
            .collect::<Text>(),
        (page == 0).then_some(credit),
    ];
    let example = lesson.example.and_then(|(fen, marks)| {
        let position =
            fen.map_or(Ok(Position::start(variant)), |fen| Position::from_fen(variant, fen));
        Some(Picture::new(&position.ok()?, marks).seen_from(Color::White))
    });
    let study = Command::Analyse(Study { variant, fen: None, moves: None });
    let others = [
        Choice::new("Try it", study),
        Choice::new("Play the computer", Command::PracticeMenu(Some(variant))),
        Choice::new("Other games", Command::Variants),
    ];
    Message::new(text)
        .with_board(example)
        .with_choices(paging(page, pages, |page| Command::Rules(Some(variant), page)).chain(others))
}

pub fn first_game(game: &Game, newcomers: &[PlayerId]) -> Message {
    let variant = game.variant();
    let names = Text::join(newcomers.iter().map(|&player| Span::Name(player)), " and ");
    let tips = surprises(variant).map(|tip| format!("• {tip}"));
    let lead = format!(
        ", this is your first game of {}. Three things surprise a chess player:\n",
        variant.name()
    );
    Message::new(text![names, lead, Text::join(tips, "\n")])
        .about(game.number)
        .with_choices([Choice::new("Rules", Command::Rules(Some(variant), 0))])
}

/// Which side a game favours, so that the stronger player can take the other.
pub fn favoured(variant: Variant) -> String {
    match favourite(variant).edge {
        Edge::Even => "Engine games are about even.".to_owned(),
        Edge::Slightly(color) => format!("Engine games slightly favour {color}."),
        Edge::Clearly(color) => format!("Engine games clearly favour {color}."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn newcomers_are_sent_to_an_even_game() {
        assert!(matches!(favourite(FAIR_GAME).edge, Edge::Even));
    }

    #[test]
    fn every_example_is_a_real_position_with_legal_moves() {
        for variant in Variant::ALL {
            for (index, lesson) in lessons(variant).iter().enumerate() {
                let drawn = page(variant, index).board.and_then(|picture| picture.draw());
                assert_eq!(
                    drawn.is_some(),
                    lesson.example.is_some(),
                    "{variant}: {}",
                    lesson.title
                );
            }
        }
    }
}
