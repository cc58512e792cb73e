//! The illustrated rules, and the tips that come with a first game.

pub(crate) mod lessons;

use chaughts_engine::{Edge, draw_percent, favourite_in};
use chaughts_rules::{Color, Layout, Position, Variant};

use self::lessons::{lessons, surprises};
use crate::core::command::{Command, Study};
use crate::core::message::text::{bold, code, text};
use crate::core::message::words::{armies, paging};
use crate::core::{Choice, Message, Picture, PlayerId, Span, Text};
use crate::game::Game;

/// The game to which a newcomer is sent, since neither side is favoured in it.
pub const FAIR_GAME: Layout = Layout::FAIR;
/// From this share of draws on, players are warned of them.
const DRAWISH_PERCENT: u8 = 25;
/// From this score on, a game is called lopsided.
const LOPSIDED_PERCENT: u8 = 80;

pub fn contents() -> Message {
    let (games, handicaps): (Vec<_>, Vec<_>) =
        Layout::all().partition(|layout| layout.odds_given_by().is_none());
    let entries = games.iter().map(|&layout| {
        text![
            bold(layout.name()),
            " (",
            code(layout),
            format!("): {}. {}", armies(layout), favoured(layout))
        ]
    });
    let handicap = |layout: Layout| {
        text![code(layout), layout.odds_given_by().map(|giver| format!(" (from {giver})"))]
    };
    let credit = "Mark Hedden invented Chaughts (2000), and Daniil Frolov the next five (Chess vs checkers, 2010).";
    Message::new(text![
        Text::join(entries, "\n"),
        "\nHandicaps, where the stronger player starts with less: ",
        Text::join(handicaps.into_iter().map(handicap), ", "),
        ".\n\n",
        credit,
        " Which would you like to learn?"
    ])
    .with_choices(
        games.iter().map(|&layout| Choice::new(layout.name(), Command::Rules(Some(layout), 0))),
    )
}

pub fn page(layout: Layout, page: usize) -> Message {
    let variant = layout.variant();
    let mut lessons = lessons(layout);
    let pages = lessons.len();
    let page = page.min(pages - 1);
    let lesson = lessons.swap_remove(page);
    let inventor =
        if variant == Variant::Chaughts { "Mark Hedden (2000)" } else { "Daniil Frolov (2010)" };
    let credit = format!(
        "\n\n{} {} {inventor}. Points that his text leaves open are settled here and marked as rulings.",
        favoured(layout),
        if layout.is_original() { "By" } else { "The rules are by" }
    );
    let text = text![
        bold(format!("{}: {}", layout.name(), lesson.title)),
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
        let position = fen.map_or(Ok(layout.start()), |fen| Position::from_fen(variant, fen));
        Some(Picture::new(&position.ok()?, marks).seen_from(Color::White))
    });
    let study = Command::Analyse(Study { layout, fen: None, moves: None });
    let others = [
        Choice::new("Try it", study),
        Choice::new("Play the computer", Command::PracticeMenu(Some(layout))),
        Choice::new("Other games", Command::Variants),
    ];
    Message::new(text)
        .with_board(example)
        .with_choices(paging(page, pages, |page| Command::Rules(Some(layout), page)).chain(others))
}

pub fn first_game(game: &Game, newcomers: &[PlayerId]) -> Message {
    let layout = game.layout();
    let names = Text::join(newcomers.iter().map(|&player| Span::Name(player)), " and ");
    let tips = surprises(layout.variant()).map(|tip| format!("• {tip}"));
    let lead = format!(
        ", this is your first game of {}. Three things surprise a chess player:\n",
        layout.name()
    );
    Message::new(text![names, lead, Text::join(tips, "\n")])
        .about(game.number)
        .with_choices([Choice::new("Rules", Command::Rules(Some(layout), 0))])
}

/// Which side a game favours, so that the stronger player can take the other, and if it is drawish.
pub fn favoured(layout: Layout) -> String {
    let balance = favourite_in(layout);
    let score = balance.white_percent.max(100 - balance.white_percent);
    let edge = match balance.edge {
        Edge::Even => "Engine games are about even".to_owned(),
        Edge::Slightly(color) => format!("Engine games slightly favour {color}"),
        Edge::Clearly(color) if score >= LOPSIDED_PERCENT => {
            format!("It is lopsided: {color} scores {score}% in engine games")
        }
        Edge::Clearly(color) => format!("Engine games clearly favour {color}"),
    };
    let draws = match draw_percent(layout) {
        percent @ DRAWISH_PERCENT.. => format!(", and {percent}% are drawn"),
        _ => String::new(),
    };
    let whose = match layout.odds_given_by() {
        Some(_) => "This handicap is ours. ",
        None if layout.is_original() => "",
        None => "This army is ours, not Frolov's. ",
    };
    format!("{whose}{edge}{draws}.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn newcomers_are_sent_to_an_even_game() {
        assert!(matches!(favourite_in(FAIR_GAME).edge, Edge::Even));
    }

    #[test]
    fn every_example_is_a_real_position_with_legal_moves() {
        for layout in Layout::all() {
            for (index, lesson) in lessons(layout).iter().enumerate() {
                let drawn = page(layout, index).board.and_then(|picture| picture.draw());
                assert_eq!(drawn.is_some(), lesson.example.is_some(), "{layout}: {}", lesson.title);
            }
        }
    }
}
