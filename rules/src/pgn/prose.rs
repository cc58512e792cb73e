//! Telling a record from what is pasted with it: sentences, and the markup of chats and forums.

use super::is_name_char;
use super::tokens::{LINE_ENDS, QUOTES, without_move_number};
use crate::looks_like_move;

const WRAPPERS: [&str; 12] =
    ["pgn", "code", "quote", "spoiler", "pre", "p", "br", "b", "i", "u", "url", "size"];
/// An attribute of a wrapper is no longer than this.
const LONGEST_WRAPPER: usize = 200;

/// What follows a code fence, `[pgn]`, `</pre>` or the like, if the text starts with one.
pub(super) fn after_wrapper(text: &str) -> Option<&str> {
    if text.starts_with('`') || text.starts_with("~~~") {
        let rest = text.trim_start_matches(['`', '~']);
        let has_language = rest.get(..3).is_some_and(|name| name.eq_ignore_ascii_case("pgn"));
        return Some(if has_language { &rest[3..] } else { rest });
    }
    let inside = text.strip_prefix(['[', '<']).filter(|_| !starts_with_tag(text))?;
    let inside = inside.trim_start_matches('/');
    let after_name = inside.trim_start_matches(is_name_char);
    let name = &inside[..inside.len() - after_name.len()];
    if !WRAPPERS.iter().any(|known| known.eq_ignore_ascii_case(name)) {
        return None;
    }
    let end = after_name.bytes().take(LONGEST_WRAPPER).position(|byte| b"]>".contains(&byte))?;
    Some(&after_name[end + 1..])
}

fn starts_with_tag(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('[').map(str::trim_start) else { return false };
    inside.starts_with(is_name_char)
        && inside.trim_start_matches(is_name_char).trim_start().starts_with(QUOTES)
}

/// The text before the next tag. A bracket that starts a line is taken for one, even if it is broken.
pub(super) fn before_tag(text: &str) -> &str {
    let is_tag = |&at: &usize| {
        let starts_line = text[..at].trim_end_matches([' ', '\t']).ends_with(LINE_ENDS);
        starts_with_tag(&text[at..]) || starts_line && after_wrapper(&text[at..]).is_none()
    };
    let end = text.match_indices('[').map(|(at, _)| at).find(is_tag);
    &text[..end.unwrap_or(text.len())]
}

/// The text without its comments and variations.
pub(super) fn without_asides(text: &str) -> String {
    let mut kept = String::new();
    let mut openings = Vec::new();
    for c in text.chars() {
        match c {
            '(' | '{' => openings.push(kept.len()),
            ')' | '}' => kept.truncate(openings.pop().unwrap_or(kept.len())),
            _ => kept.push(c),
        }
    }
    kept
}

pub(super) fn is_move(word: &str) -> bool {
    let word = without_move_number(word);
    // "Long" is a move too, but in a sentence it is a word.
    word.contains(|c: char| c.is_ascii_digit() || c == '-') && looks_like_move(word)
}

/// Whether a text reads as part of a game: it has a numbered move, or two moves in a row.
pub(super) fn holds_moves(text: &str) -> bool {
    let mut follows_on = false;
    text.split_whitespace().any(|word| {
        let bare = without_move_number(word);
        let is_move = is_move(word);
        let is_numbered = bare != word;
        let is_second = is_move && (follows_on || is_numbered);
        follows_on = is_move || bare.is_empty();
        is_second
    })
}

/// Whether its first word, after any move number, is a move.
pub(super) fn starts_with_move(text: &str) -> bool {
    let mut words = text.split_whitespace().map(without_move_number);
    words.find(|word| !word.is_empty()).is_some_and(is_move)
}
