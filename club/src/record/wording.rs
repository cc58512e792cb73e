//! PGN files, and replaying a game as a GIF or move by move.

use chaughts_rules::pgn::{PgnError, Record, Score};
use chaughts_rules::{ByColor, Color};

use super::{Imported, WholeGame};
use crate::core::command::{Action, Command, Replay};
use crate::core::message::sides::promotion_letter;
use crate::core::message::text::{bold, code, command, one_line, text};
use crate::core::message::words::{self, count, layout_of, move_number, paging};
use crate::core::{
    Attachment, Choice, ImportId, Marks, Message, Picture, Recording, Sides, Span, Text, Theme,
};
use crate::game::words::{heading, note, pairing};
use crate::game::{Ending, Game};
use crate::play::wording::board::{points, reason};
use crate::play::wording::refusal::unplayed;

/// Keeps a GIF within what the platforms take.
pub const MAX_GIF_PLIES: usize = 600;
const IMPORTS_PER_PAGE: usize = 10;
const MAX_NAME_CHARS: usize = 32;

fn record(whole: &WholeGame) -> Option<Record> {
    let game = &whole.game;
    let event = match game.kind.tournament() {
        Some(number) => format!("Tournament {number}"),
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
        ("Round", Some("-".to_owned())),
        ("White", Some(whole.white_name.clone())),
        ("Black", Some(whole.black_name.clone())),
        ("GameId", Some(game.number.to_string())),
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

pub fn replay_game(game: &Game, recording: Recording, bottom: Color, how: Replay) -> Message {
    let title = text![heading(game), " · ", pairing(game)];
    replay(title, recording, Some(game.sides()), bottom, how, |how| {
        Action::Replay(how).in_game(game)
    })
    .about(game.number)
}

pub fn replay_imported(id: ImportId, index: usize, game: &Imported, how: Replay) -> Message {
    let title = text![bold("Imported"), format!(" · {}", game.title)];
    replay(title, game.recording.clone(), game.sides.clone(), Color::White, how, |how| {
        Command::Imported(id, index, how)
    })
}

fn replay(
    title: Text,
    recording: Recording,
    mut sides: Option<Sides>,
    bottom: Color,
    how: Replay,
    open: impl Fn(Replay) -> Command,
) -> Message {
    let (last, (positions, routes)) =
        (recording.moves.len(), recording.replay().unwrap_or_default());
    let ply = match how {
        Replay::At(ply) => ply.min(last),
        Replay::Gif if last > MAX_GIF_PLIES => 0,
        Replay::Gif => {
            return Message { sides, ..Message::new(title) }
                .with_attachment(Attachment::Replay { recording, bottom, theme: Theme::default() })
                .with_choices([Choice::new("Step through", open(Replay::At(0))).main()]);
        }
    };
    let (caption, picture) = match (ply.checked_sub(1), positions.get(ply.saturating_sub(1))) {
        (Some(index), Some(before)) => {
            let played = &recording.moves[index];
            let caption =
                text![format!("Move {ply} of {last}: {} ", move_number(before)), code(played)];
            (caption, Some(Picture::new(before, Marks::Played(played.clone()))))
        }
        (_, start) => ("The start.".into(), start.map(|start| Picture::new(start, Marks::None))),
    };
    let too_long = (how == Replay::Gif).then(|| {
        format!(" A GIF holds up to {MAX_GIF_PLIES} moves, so step through this game instead.")
    });
    if let Some(sides) = &mut sides {
        let moves = positions.iter().zip(&routes).take(ply);
        sides.promotions =
            moves.filter_map(|(before, route)| promotion_letter(before, route.to_move())).collect();
        sides.halves = sides.halves.filter(|_| ply == last);
    }
    let step = |label, to: usize| Choice::new(label, open(Replay::At(to)));
    let steps = [
        step("Start", 0).enabled_if(ply > 0),
        step("Previous", ply.saturating_sub(1)).enabled_if(ply > 0),
        step("Next", last.min(ply + 1)).main().enabled_if(ply < last),
        step("End", last).enabled_if(ply < last),
        Choice::new("GIF", open(Replay::Gif)).enabled_if(last <= MAX_GIF_PLIES),
    ];
    Message { sides, ..Message::new(text![title, "\n", caption, too_long]) }
        .with_board(picture.map(|picture| picture.seen_from(bottom)))
        .with_choices(steps)
}
