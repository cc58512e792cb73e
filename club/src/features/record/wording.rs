//! PGN files, and replaying a game as a GIF.

use std::sync::OnceLock;

use chaughts_rules::{ByColor, Color, Position};

use super::pgn::pgn_file;
use super::{Imported, WholeGame};
use crate::button::{Button, Replay, Source, View};
use crate::core::{GameId, ImportId, Theme, TournamentId};
use crate::game::Game;
use crate::game::words::{note, pairing};
use crate::message::text::{bold, lines, text};
use crate::message::words::{game_name, layout_of, paging, versus};
use crate::message::{Attachment, Choice, Message, Sides, Text};
use crate::play::wording::board::points;
use crate::study::Scoresheet;
use crate::tournament::Tournament;
use crate::tournament::wording::about;

/// Keeps a GIF within what the platforms take.
pub const MAX_GIF_PLIES: usize = 600;
const IMPORTS_PER_PAGE: usize = 10;

pub(super) fn game_file_name(number: GameId) -> String {
    format!("chaughts-game-{number}.pgn")
}

pub(super) fn tournament_file_name(number: TournamentId) -> String {
    format!("chaughts-tournament-{number}.pgn")
}

pub fn one_game(game: &Game, whole: &[WholeGame]) -> Message {
    note(game, say!("export-game", players = pairing(game)))
        .with_attachment(pgn_file(game_file_name(game.number), whole))
        .with_choices([Choice::new(say!("button-all-my-games"), Button::ExportAll(0))])
}

pub fn all_games(games: &[WholeGame], page: usize, has_more: bool) -> Message {
    Message::new(say!("export-all", games = games.len()))
        .with_attachment(pgn_file(format!("chaughts-games-{}.pgn", page + 1), games))
        .with_choices(
            has_more.then(|| Choice::new(say!("button-older-games"), Button::ExportAll(page + 1))),
        )
}

pub fn tournament_games(tournament: &Tournament, games: &[WholeGame]) -> Message {
    if games.is_empty() {
        return about(tournament, say!("export-no-games"));
    }
    about(tournament, say!("export-tournament", games = games.len()))
        .with_attachment(pgn_file(tournament_file_name(tournament.number), games))
}

/// For a game from a PGN file.
pub(super) fn title_of(sides: &Sides, start: &Position) -> Text {
    let score = match sides.halves.map(|halves| halves.0) {
        Some([2, _]) => points(Some(Color::White)).into(),
        Some([_, 2]) => points(Some(Color::Black)).into(),
        Some(_) => points(None).into(),
        None => say!("import-no-result"),
    };
    let ByColor([white, black]) = sides.names.clone();
    Text::join([versus(white, black), game_name(layout_of(start)), score], " · ")
}

fn title(game: &Imported) -> Text {
    match (&game.sides, game.recording.start()) {
        (Some(sides), Some(start)) => title_of(sides, &start),
        _ => game.title.clone().into(),
    }
}

pub fn how_to_import() -> Message {
    Message::new(say!("import-how-to-import"))
}

pub fn import_gone() -> Message {
    Message::new(say!("import-import-gone"))
}

pub fn import_list(id: ImportId, games: &[Imported], page: usize) -> Message {
    let pages = games.len().div_ceil(IMPORTS_PER_PAGE);
    let shown =
        || games.iter().enumerate().skip(page.min(pages) * IMPORTS_PER_PAGE).take(IMPORTS_PER_PAGE);
    let lines = shown()
        .map(|(index, game)| text![bold(say!("number", number = index + 1)), " · ", title(game)]);
    let open = |(index, game): (usize, &Imported)| {
        Choice::new(
            say!("number", number = index + 1),
            Button::Imported(id, index, Replay::At(game.recording.moves.len())),
        )
    };
    Message::new(text![say!("import-done", games = games.len()), "\n", Text::join(lines, "\n")])
        .with_choices(shown().map(open))
        .with_choices(paging(page, pages, |page| Button::ImportList(id, page)))
}

pub fn scoresheet(id: ImportId, index: usize, game: &Imported) -> Scoresheet {
    Scoresheet {
        source: Source::Import(id, index),
        title: text![say!("import-title"), " · ", title(game)],
        recording: game.recording.clone(),
        sides: game.sides.clone(),
        bottom: Color::White,
        game: None,
        replayed: OnceLock::new(),
    }
}

pub fn gif(scoresheet: Scoresheet) -> Message {
    let step =
        Choice::new(say!("button-step-through"), Button::Browse(scoresheet.at(0), View::Board))
            .main();
    let Scoresheet { title, recording, sides, bottom, game, .. } = scoresheet;
    let message = if recording.moves.len() > MAX_GIF_PLIES {
        Message::new(lines![title, say!("replay-too-long", most = MAX_GIF_PLIES / 2)])
    } else {
        Message { sides, ..Message::new(title) }.with_attachment(Attachment::Replay {
            recording,
            bottom,
            theme: Theme::default(),
        })
    };
    Message { game: game.map(|game| game.number), ..message.with_choices([step]) }
}
