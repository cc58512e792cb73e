//! Games to and from PGN, which is in English whoever asks for it.

use chaughts_rules::pgn::{Record, Score};
use chaughts_rules::{ByColor, Color};

use super::wording::title_of;
use super::{Imported, WholeGame};
use crate::core::Language;
use crate::game::Ending;
use crate::message::{Attachment, Recording, Sides, Span, one_line};
use crate::play::wording::board::reason;

const MAX_NAME_CHARS: usize = 32;

fn record(whole: &WholeGame) -> Option<Record> {
    let game = &whole.game;
    let event = match game.kind.tournament() {
        Some(number) => whole.title.clone().unwrap_or(format!("Tournament {number}")),
        None => if game.kind.is_rated() { "rated game" } else { "casual game" }.to_owned(),
    };
    let termination = game.result.map_or("unterminated", |result| match result.ending {
        Ending::Timeout => "time forfeit",
        Ending::Adjudicated | Ending::Annulled => "adjudication",
        Ending::Aborted | Ending::Abandoned => "abandoned",
        _ => "normal",
    });
    let tags = [
        ("Event", Some(event)),
        ("Site", Some("Chaughts".to_owned())),
        ("Date", Some(game.started_at.format("%Y.%m.%d").to_string())),
        ("Round", Some(whole.round.map_or("-".to_owned(), |round| round.to_string()))),
        ("White", Some(whole.white_name.clone())),
        ("Black", Some(whole.black_name.clone())),
        ("GameId", Some(game.number.to_string())),
        ("TournamentId", game.kind.tournament().map(|number| number.to_string())),
        ("Termination", Some(termination.to_owned())),
        (
            "TerminationDetails",
            game.result.map(|result| reason(result, &game.position).words(Language::ENGLISH)),
        ),
    ];
    let result = match game.result.filter(|result| result.counts()).map(|result| result.winner) {
        Some(Some(Color::White)) => Score::WhiteWins,
        Some(Some(Color::Black)) => Score::BlackWins,
        Some(None) => Score::Draw,
        None => Score::Unknown,
    };
    let tags =
        tags.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect();
    Some(Record {
        tags,
        start: game.start,
        moves: Recording::new(&game.start, whole.moves.clone()).replay()?.1,
        result,
    })
}

pub(super) fn pgn_file(name: String, games: &[WholeGame]) -> Attachment {
    Attachment::Pgn {
        name,
        text: games.iter().filter_map(record).map(|record| record.to_string()).collect(),
    }
}

pub fn imported(record: &Record) -> Imported {
    let name = |tag| -> String {
        one_line(record.tag(tag).unwrap_or("?")).chars().take(MAX_NAME_CHARS).collect()
    };
    let halves = match record.result {
        Score::WhiteWins => Some([2, 0]),
        Score::BlackWins => Some([0, 2]),
        Score::Draw => Some([1, 1]),
        Score::Unknown => None,
    };
    let sides = Sides {
        names: ByColor(["White", "Black"].map(|tag| Span::Plain(name(tag)))),
        start: record.start.to_string(),
        promotions: String::new(),
        halves: halves.map(ByColor),
    };
    let title = title_of(&sides, &record.start).words(Language::ENGLISH);
    Imported { title, recording: Recording::of(record), sides: Some(sides) }
}
