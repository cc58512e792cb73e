//! The moves of the book and of the club in a position.

use chaughts_engine::book::Entry;
use chaughts_rules::Move;

use super::chances;
use crate::button::{Action, AnalysisStep, Button, Which};
use crate::core::{AnalysisId, GameId};
use crate::game::words::numbered;
use crate::message::text::{code, lines};
use crate::message::{Choice, Message, Text};
use crate::study::explorer::{ClubMove, Openings};

const BOOK_SHOWN: usize = 6;
const CLUB_SHOWN: usize = 4;

/// Those of the side that plays it, in percent.
pub fn chances_after(entry: &Entry) -> u8 {
    chances(entry.score.advantage())
}

pub fn results([white, drawn, black]: [u32; 3]) -> String {
    format!("{white} / {drawn} / {black}")
}

/// `board` is the position's own message, whose picture it keeps.
pub fn openings(id: AnalysisId, openings: &Openings, title: Text, board: Message) -> Message {
    let book = &openings.book[..openings.book.len().min(BOOK_SHOWN)];
    let club = &openings.club[..openings.club.len().min(CLUB_SHOWN)];
    let in_book = |entry: &Entry| {
        say!(
            "openings-book-move",
            played = code(openings.written(entry.played)),
            percent = chances_after(entry),
            games = entry.results.iter().sum::<u32>() as usize,
            results = results(entry.results)
        )
    };
    let in_club = |known: &ClubMove| {
        say!(
            "openings-club-move",
            played = code(openings.written(known.played)),
            games = known.results.iter().sum::<u32>() as usize,
            results = results(known.results)
        )
    };
    let text = lines![
        title,
        if book.is_empty() {
            say!("openings-out-of-book")
        } else {
            say!("openings-book", color = openings.position.turn())
        },
        Text::join(book.iter().map(in_book), "\n"),
        if club.is_empty() { say!("openings-not-in-club") } else { say!("openings-club") },
        Text::join(club.iter().map(in_club), "\n"),
        (book.len() + club.len() > 0).then(|| say!("openings-key")),
    ];

    let mut moves: Vec<Move> = book.iter().map(|entry| entry.played).collect();
    moves.extend(
        club.iter()
            .map(|known| known.played)
            .filter(|played| book.iter().all(|entry| entry.played != *played)),
    );
    let step = |label, step| Choice::new(label, Button::Analysis(id, step));
    let follow = |&played: &Move| {
        let route = openings.position.route(played);
        step(openings.written(played).into(), AnalysisStep::Openings(Some(route.to_string())))
    };
    let open = |&number: &GameId| {
        Choice::new(
            numbered(number),
            Button::Game(Which { number: Some(number), revision: None }, Action::Analyse(None)),
        )
    };
    Message { text, choices: Vec::new(), ..board }
        .with_choices(moves.iter().map(follow))
        .with_choices(club.iter().filter_map(|known| known.games.first()).map(open))
        .with_choices([step(
            say!("button-back-to-the-board"),
            AnalysisStep::Pick(String::new(), 0),
        )])
}
