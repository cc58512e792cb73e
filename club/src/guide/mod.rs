//! The illustrated rules, and the tips that come with a first game.

pub(crate) mod lessons;

use chaughts_engine::{Edge, draw_percent, favourite_in};
use chaughts_rules::{Color, Layout, Position, Variant};

use self::lessons::{lessons, surprises};
use crate::core::command::Command;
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

/// The position that a page of the rules shows.
pub fn position_on(layout: Layout, page: usize) -> Option<Position> {
    let (fen, _) = lessons(layout).into_iter().nth(page)?.example?;
    fen.map_or(Some(layout.start()), |fen| Position::from_fen(layout.variant(), fen).ok())
}

/// The last page has the rulings of all the others.
pub fn page(layout: Layout, page: usize) -> Message {
    let (variant, lessons) = (layout.variant(), lessons(layout));
    let (pages, page) = (lessons.len() + 1, page.min(lessons.len()));
    let inventor =
        if variant == Variant::Chaughts { "Mark Hedden (2000)" } else { "Daniil Frolov (2010)" };
    let by = if layout.is_original() { "By" } else { "The rules are by" };
    let (title, body, marks) = match lessons.get(page) {
        Some(lesson) => {
            let credit = (page == 0).then(|| format!("\n\n{} {by} {inventor}.", favoured(layout)));
            (
                lesson.title,
                text![&*lesson.body, credit],
                lesson.example.clone().map(|(_, marks)| marks),
            )
        }
        None => ("Rulings", rulings(&lessons), None),
    };
    let heading =
        text![bold(format!("{}: {title}", layout.name())), format!(" · {} of {pages}\n", page + 1)];
    let example = position_on(layout, page).zip(marks);
    let others = [
        Choice::new("Try it", Command::TryRule(layout, page)).enabled_if(example.is_some()),
        Choice::new("Play the computer", Command::PracticeMenu(Some(layout))),
        Choice::new("Other games", Command::Variants),
    ];
    Message::new(text![heading, body])
        .with_board(
            example.map(|(position, marks)| Picture::new(&position, marks).seen_from(Color::White)),
        )
        .with_choices(paging(page, pages, |page| Command::Rules(Some(layout), page)).chain(others))
        .with_choices([
            Choice::new("Lessons", Command::Learn(None)),
            Choice::new("Rulings", Command::Rules(Some(layout), pages - 1))
                .enabled_if(page + 1 < pages),
        ])
}

fn rulings(lessons: &[lessons::Lesson]) -> Text {
    let ruled = lessons.iter().filter(|lesson| !lesson.rulings.is_empty());
    let lines = ruled.map(|lesson| {
        text!["\n", bold(format!("{}:", lesson.title)), " ", lesson.rulings.join(" ")]
    });
    text![
        "The inventor's text leaves these points open, so we have settled them.",
        lines.collect::<Text>()
    ]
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
