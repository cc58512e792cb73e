//! The illustrated rules, and the tips that come with a first game.

pub mod lessons;

use chaughts_engine::{Edge, draw_percent, favourite_in};
use chaughts_language::key;
use chaughts_rules::{Bitboard, Layout, Position, Variant};

use self::lessons::{lessons, surprises};
use crate::button::Button;
use crate::core::PlayerId;
use crate::game::Game;
use crate::message::text::{code, lines, sentences, text};
use crate::message::words::{and, armies, game_name, list, paging};
use crate::message::{Choice, Message, Span, Text};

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
        let entry = say!("rules-entry", layout, id = code(layout), armies = armies(layout));
        sentences![entry, favoured(layout)]
    });
    let handicaps = handicaps.into_iter().filter_map(|layout| {
        Some(say!("rules-handicap", id = code(layout), color = layout.odds_given_by()?))
    });
    Message::new(text![
        Text::join(entries, "\n"),
        "\n",
        say!("rules-handicaps", handicaps = Text::join(handicaps, ", ")),
        "\n\n",
        say!("rules-credit"),
    ])
    .with_choices(
        games.iter().map(|&layout| Choice::new(game_name(layout), Button::Rules(Some(layout), 0))),
    )
}

/// The position that a page of the rules shows.
pub fn position_on(layout: Layout, page: usize) -> Option<Position> {
    lessons(layout).get(page)?.position(layout)
}

/// The last page has the rulings of all the others.
pub fn page(layout: Layout, page: usize) -> Message {
    let lessons = lessons(layout);
    let pages = lessons.len() + 1;
    let page = page.min(lessons.len());
    let (title, body) = match lessons.get(page) {
        Some(lesson) => {
            let credit = (page == 0).then(|| text!["\n\n", background(layout)]);
            (lesson.title, text![lesson.body.clone(), credit])
        }
        None => (key!("rules-title-rulings"), rulings(&lessons)),
    };
    let heading = say!("rules-heading", layout, title = Text::from(title), page = page + 1, pages);
    let example = lessons.get(page).and_then(|lesson| lesson.picture(layout));
    let others = [
        Choice::new(say!("button-try-it"), Button::TryRule(layout, page))
            .enabled_if(example.is_some()),
        Choice::new(say!("button-play-the-computer"), Button::PracticeMenu(Some(layout))),
        Choice::new(say!("button-other-games"), Button::Variants),
    ];
    Message::new(lines![heading, body])
        .with_board(example)
        .with_choices(paging(page, pages, |page| Button::Rules(Some(layout), page)).chain(others))
        .with_choices([
            Choice::new(say!("button-lessons"), Button::Learn(None)),
            Choice::new(say!("button-rulings"), Button::Rules(Some(layout), pages - 1))
                .enabled_if(page + 1 < pages),
        ])
}

fn rulings(lessons: &[lessons::Lesson]) -> Text {
    let ruled = lessons.iter().filter_map(|lesson| {
        Some(say!(
            "rules-ruling",
            title = Text::from(lesson.title),
            rulings = Text::from(lesson.rulings?)
        ))
    });
    lines![say!("rules-rulings"), Text::join(ruled, "\n")]
}

/// `is_typed` says whether a move can be sent there as a plain message.
pub fn first_game(game: &Game, newcomers: &[PlayerId], is_typed: bool) -> Message {
    let layout = game.layout();
    let players = list(newcomers.iter().map(|&player| Span::Name(player)), and);
    let tips = surprises(layout.variant()).map(|tip| text!["• ", tip]);
    let lead = say!("surprise-lead", players, layout, count = newcomers.len());
    let example = game.start.find_moves(Bitboard::ALL, 1, |_| true).pop().filter(|_| is_typed);
    let typing =
        example.map(|played| say!("surprise-typing", example = code(game.start.route(played))));
    Message::new(lines![lead, Text::join(tips, "\n"), typing])
        .about(game.number)
        .with_choices([Choice::new(say!("button-rules"), Button::Rules(Some(layout), 0))])
}

/// Which side a game favours, so that the stronger player can take the other.
pub fn favoured(layout: Layout) -> Text {
    let balance = favourite_in(layout);
    let score = balance.white_percent.max(100 - balance.white_percent);
    match balance.edge {
        Edge::Even => say!("edge-even"),
        Edge::Slightly(color) => say!("edge-slight", color),
        Edge::Clearly(color) if score >= LOPSIDED_PERCENT => say!("edge-lopsided", color),
        Edge::Clearly(color) => say!("edge-clear", color),
    }
}

/// How a game tends to go, and who made it.
pub fn background(layout: Layout) -> Text {
    let is_hedden = layout.variant() == Variant::Chaughts;
    let inventor = if is_hedden { say!("rules-hedden") } else { say!("rules-frolov") };
    let our_part = match layout.odds_given_by() {
        Some(_) => Some(say!("our-handicap")),
        None if layout.is_original() => None,
        None => Some(say!("our-army")),
    };
    sentences![
        favoured(layout),
        (draw_percent(layout) >= DRAWISH_PERCENT).then(|| say!("edge-drawish")),
        say!("rules-inventor", is_original = layout.is_original(), inventor),
        our_part,
    ]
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
                assert_eq!(
                    drawn.is_some(),
                    lesson.example.is_some(),
                    "{layout}: {:?}",
                    lesson.title
                );
            }
        }
    }
}
