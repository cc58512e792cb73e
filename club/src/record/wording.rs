//! PGN files, and replaying a game as a GIF.

use std::sync::OnceLock;

use chaughts_rules::pgn::{PgnError, Record, Score};
use chaughts_rules::{ByColor, Color};

use super::{Imported, WholeGame};
use crate::core::command::{Command, Replay, Source, View};
use crate::core::message::text::{bold, command, one_line, text};
use crate::core::message::words::{self, count, layout_of, paging};
use crate::core::{Attachment, Choice, ImportId, Message, Recording, Sides, Span, Text, Theme};
use crate::game::words::{note, pairing};
use crate::game::{Ending, Game};
use crate::play::wording::board::{points, reason};
use crate::play::wording::refusal::unplayed;
use crate::study::Script;
use crate::tournament::Tournament;
use crate::tournament::wording::about;

/// Keeps a GIF within what the platforms take.
pub const MAX_GIF_PLIES: usize = 600;
const IMPORTS_PER_PAGE: usize = 10;
const MAX_NAME_CHARS: usize = 32;

fn record(whole: &WholeGame) -> Option<Record> {
    let game = &whole.game;
    let event = match game.kind.tournament() {
        Some(number) => whole.title.clone().unwrap_or(format!("Tournament {number}")),
        None => format!("{} game", words::mode(game.kind.is_rated())),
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
        ("TerminationDetails", game.result.map(|result| reason(result, &game.position).to_owned())),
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

fn pgn_file(name: String, games: &[WholeGame]) -> Attachment {
    Attachment::Pgn {
        name,
        text: games.iter().filter_map(record).map(|record| record.to_string()).collect(),
    }
}

pub fn one_game(game: &Game, whole: &[WholeGame]) -> Message {
    note(game, text![pairing(game), ", as PGN."])
        .with_attachment(pgn_file(format!("chaughts-game-{}.pgn", game.number), whole))
        .with_choices([Choice::new("All my games", Command::ExportAll(0))])
}

pub fn all_games(games: &[WholeGame], page: usize, has_more: bool) -> Message {
    Message::new(format!("{} of yours, as PGN.", count(games.len(), "game")))
        .with_attachment(pgn_file(format!("chaughts-games-{}.pgn", page + 1), games))
        .with_choices(has_more.then(|| Choice::new("Older games", Command::ExportAll(page + 1))))
}

pub fn tournament_games(tournament: &Tournament, games: &[WholeGame]) -> Message {
    if games.is_empty() {
        return about(tournament, "No game has been played in it.");
    }
    about(tournament, format!("{}, as PGN.", count(games.len(), "game")))
        .with_attachment(pgn_file(format!("chaughts-tournament-{}.pgn", tournament.number), games))
}

pub fn imported(record: &Record) -> Imported {
    let name = |tag| -> String {
        one_line(record.tag(tag).unwrap_or("?")).chars().take(MAX_NAME_CHARS).collect()
    };
    let score = match record.result {
        Score::WhiteWins => points(Some(Color::White)),
        Score::BlackWins => points(Some(Color::Black)),
        Score::Draw => points(None),
        Score::Unknown => "no result",
    };
    let title = format!(
        "{} vs {} · {} · {score}",
        name("White"),
        name("Black"),
        layout_of(&record.start).name()
    );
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
    Imported { title, recording: Recording::of(record), sides: Some(sides) }
}

pub fn how_to_import() -> Message {
    Message::new(text![
        "Give ",
        command("import"),
        " a PGN file of up to 1 MB, or the PGN itself. On Matrix, send the file and reply to it with the command."
    ])
}

pub fn bad_pgn(error: &PgnError) -> Message {
    let rule = error
        .bad_move()
        .map(|(position, typed, why)| text!["\n", unplayed(position, typed, why, None).text]);
    Message::new(text![format!("Nothing was imported. {error}"), rule])
}

pub fn import_gone() -> Message {
    Message::new("That import is someone else's, or is no longer kept. Import the file again.")
}

pub fn import_list(id: ImportId, games: &[Imported], page: usize) -> Message {
    let pages = games.len().div_ceil(IMPORTS_PER_PAGE);
    let shown =
        || games.iter().enumerate().skip(page.min(pages) * IMPORTS_PER_PAGE).take(IMPORTS_PER_PAGE);
    let lines = shown().map(|(index, game)| {
        text![bold(format!("No. {}", index + 1)), format!(" · {}", game.title)]
    });
    let open = |(index, game): (usize, &Imported)| {
        Choice::new(
            format!("No. {}", index + 1),
            Command::Imported(id, index, Replay::At(game.recording.moves.len())),
        )
    };
    Message::new(text![
        format!("{} imported, for replay only.\n", count(games.len(), "game")),
        Text::join(lines, "\n")
    ])
    .with_choices(shown().map(open))
    .with_choices(paging(page, pages, |page| Command::ImportList(id, page)))
}

pub fn script(id: ImportId, index: usize, game: &Imported) -> Script {
    Script {
        source: Source::Import(id, index),
        title: text![bold("Imported"), format!(" · {}", game.title)],
        recording: game.recording.clone(),
        sides: game.sides.clone(),
        bottom: Color::White,
        game: None,
        replayed: OnceLock::new(),
    }
}

pub fn gif(script: Script) -> Message {
    let step = Choice::new("Step through", Command::Browse(script.at(0), View::Board)).main();
    let Script { title, recording, sides, bottom, game, .. } = script;
    let message = if recording.moves.len() > MAX_GIF_PLIES {
        Message::new(text![
            title,
            format!(
                "\nA GIF holds up to {MAX_GIF_PLIES} moves, so step through this game instead."
            )
        ])
    } else {
        Message { sides, ..Message::new(title) }.with_attachment(Attachment::Replay {
            recording,
            bottom,
            theme: Theme::default(),
        })
    };
    Message { game: game.map(|game| game.number), ..message.with_choices([step]) }
}
