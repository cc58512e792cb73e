//! The list of a game's moves.

use super::board::result_line;
use crate::button::Action;
use crate::game::Game;
use crate::game::words::{note, pairing};
use crate::message::text::{code, text};
use crate::message::words::{move_number, paging};
use crate::message::{Message, PlayedMove, Span, Text};

const HISTORY_PAGE_CHARS: usize = 1200;

pub fn history(game: &Game, moves: &[PlayedMove], page: Option<usize>) -> Message {
    let pages = history_pages(moves);
    let page = page.unwrap_or(usize::MAX).min(pages.len().saturating_sub(1));
    let lines = [
        text![
            pairing(game),
            (pages.len() > 1)
                .then(|| text![" · ", say!("history-page", page = page + 1, pages = pages.len())])
        ],
        game.is_custom().then(|| say!("history-start", fen = code(game.start))).into(),
        pages.get(page).map_or(say!("history-empty"), |page| Span::Block(page.clone()).into()),
        game.result.map(|result| result_line(game, result)).into(),
        say!("history-position", fen = code(game.position)),
    ];
    note(game, Text::join(lines, "\n"))
        .with_choices(paging(page, pages.len(), |page| Action::History(Some(page)).in_game(game)))
}

fn history_pages(moves: &[PlayedMove]) -> Vec<String> {
    let mut pages: Vec<String> = Vec::new();
    for pair in moves.chunk_by(|one, next| one.before.move_number() == next.before.move_number()) {
        let texts: Vec<&str> = pair.iter().map(|played| played.text.as_str()).collect();
        let line = format!("{} {}", move_number(&pair[0].before), texts.join(" "));
        match pages.last_mut() {
            Some(page) if page.len() + line.len() < HISTORY_PAGE_CHARS => {
                page.extend(["\n", &line])
            }
            _ => pages.push(line),
        }
    }
    pages
}
