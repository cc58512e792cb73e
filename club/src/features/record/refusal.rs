//! Why a PGN file was not imported.

use chaughts_rules::pgn::{MAX_BYTES, MAX_PLIES, PgnError, Problem};
use chaughts_rules::{Layout, Letters, Position, Unplayed};

use crate::message::text::{lines, sentences};
use crate::message::{Message, Text};
use crate::play::wording::refusal::{fen_fault, unplayed};

pub fn bad_pgn(error: &PgnError) -> Message {
    let problem = problem(error.problem());
    let cause = match error.game() {
        Some(game) => say!("pgn-in-game", game, problem),
        None => problem,
    };
    let rule = error.bad_move().map(|(position, typed, why)| {
        unplayed(position, typed, &Letters::default(), why, None).text
    });
    Message::new(lines![sentences![say!("pgn-refused"), cause], rule])
}

fn problem(problem: &Problem) -> Text {
    match problem.clone() {
        Problem::TooLarge => say!("pgn-too-large", megabytes = MAX_BYTES / 1_000_000),
        Problem::Empty => say!("pgn-empty"),
        Problem::BadTag(text) => say!("pgn-bad-tag", text),
        Problem::Unclosed(bracket) => say!("pgn-unclosed", bracket = bracket.to_string()),
        Problem::Unopened(bracket) => say!("pgn-unopened", bracket = bracket.to_string()),
        Problem::RepeatedTag(tag) => say!("pgn-repeated-tag", tag),
        Problem::NoVariant => say!("pgn-no-variant"),
        Problem::StrayMoves(text) => say!("pgn-stray-moves", text),
        Problem::TextAmongTags(text) => say!("pgn-text-among-tags", text),
        Problem::NullMove(text) => say!("pgn-null-move", text),
        Problem::SwallowedByComment(text) => say!("pgn-swallowed", text),
        Problem::UnknownVariant(text) => say!("pgn-unknown-variant", text, ids = Layout::ids()),
        Problem::Fen(error) => say!("pgn-bad-fen", fault = fen_fault(&error)),
        Problem::UnknownResult(text) => say!("pgn-unknown-result", text),
        Problem::TwoResults { tagged, written } => {
            say!("pgn-two-results", tagged = tagged.to_string(), written = written.to_string())
        }
        Problem::WrongResult { given, actual } => {
            say!("pgn-wrong-result", given = given.to_string(), actual = actual.to_string())
        }
        Problem::BadMove { position, text, why } => bad_move(named_move(&position, text), &why),
        Problem::AfterTheEnd { position, text, result } => say!(
            "pgn-after-the-end",
            played = named_move(&position, text),
            result = result.to_string()
        ),
        Problem::TooManyPlies => say!("pgn-too-many-moves", most = MAX_PLIES),
        Problem::TooMuchWork => say!("pgn-too-much-work"),
        _ => problem.to_string().into(),
    }
}

fn named_move(position: &Position, text: String) -> Text {
    say!("pgn-move", color = position.turn(), number = position.move_number(), text)
}

fn bad_move(played: Text, why: &Unplayed) -> Text {
    match why {
        Unplayed::Syntax(_) => say!("pgn-move-unreadable", played),
        Unplayed::Unfinished(_) => say!("pgn-move-unfinished", played),
        Unplayed::Ambiguous { candidates, more: false } if candidates.len() == 1 => {
            say!("pgn-move-unclear", played)
        }
        Unplayed::Ambiguous { .. } => say!("pgn-move-ambiguous", played),
        Unplayed::Refused { .. } => say!("pgn-move-illegal", played),
    }
}
