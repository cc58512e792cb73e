//! Reducing typed text to a few characters.

use unicode_normalization::UnicodeNormalization;

use super::{MAX_MOVE_CHARS, SyntaxError};

/// Lower-cases a move and drops its number, quotes and comments on quality.
///
/// What remains is letters, digits, spaces, `x` for a capture, `-` and `(`. A piece that was given
/// by figurine or by name becomes its upper-case letter, since `b` alone may be a file.
pub(super) fn clean(text: &str) -> Result<String, SyntaxError> {
    if text.chars().count() > MAX_MOVE_CHARS {
        return Err(SyntaxError::TooLong);
    }
    let symbols: String = text.nfkc().flat_map(char::to_lowercase).filter_map(symbol).collect();
    let is_word_end = |c: char| !c.is_ascii_lowercase();
    let mut cleaned = String::new();
    for part in symbols.split_inclusive(is_word_end) {
        let letters = part.trim_end_matches(is_word_end);
        cleaned.extend([word(letters), &part[letters.len()..]]);
    }
    // Dictation and phone keyboards put a space between a file and its rank.
    let spaced = without_move_number(cleaned.trim());
    let is_gap_in_square = |at: usize| {
        spaced[..at].ends_with(|c| ('a'..='h').contains(&c))
            && spaced[at + 1..].starts_with(|c| ('1'..='8').contains(&c))
    };
    Ok(spaced
        .char_indices()
        .filter(|&(at, c)| c != ' ' || !is_gap_in_square(at))
        .map(|(_, c)| c)
        .collect())
}

/// The first letter of a move as it was typed, unless that is part of a word such as "bishop".
pub(super) fn leading_letter(text: &str) -> Option<char> {
    let text: String = text.nfkc().collect();
    let mut runs = text.split(|c: char| !c.is_alphabetic());
    let first = runs.find(|run| !is_filler(run))?;
    let lower = first.to_lowercase();
    first.chars().next().filter(|_| word(&lower) == lower)
}

/// Whether letters such as "move" say nothing about which move is meant.
pub(super) fn is_filler(letters: &str) -> bool {
    word(&letters.to_lowercase()).is_empty()
}

/// A text without the marks of direction and the spaces of no width that phones paste with it.
pub fn without_invisible(text: &str) -> String {
    text.replace(is_invisible, "")
}

/// Joiners are not among these, since names and emoji need them.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

pub(super) fn symbol(c: char) -> Option<char> {
    Some(match c {
        // Invisible characters that keyboards and clipboards add.
        '\u{fe0e}' | '\u{fe0f}' | '\u{200c}' | '\u{200d}' => return None,
        _ if is_invisible(c) => return None,
        '¡' | '¿' => ' ',
        '♔' | '♚' => 'K',
        '♕' | '♛' => 'Q',
        '♖' | '♜' => 'R',
        '♗' | '♝' => 'B',
        '♘' | '♞' => 'N',
        '♙' | '♟' => 'P',
        '⛀'..='⛃' => 'D',
        ':' | '×' | '✕' | '✖' => 'x',
        '-' | '‐'..='―' | '−' => '-',
        '(' | '[' | '{' => '(',
        // Cyrillic letters that look like Latin ones.
        'а' => 'a',
        'с' => 'c',
        'е' => 'e',
        'о' => 'o',
        'х' => 'x',
        '“' | '”' | '„' | '‘' | '’' | '«' | '»' | '→' | '⇒' | '➡' | '·' | '、' | '。' => {
            ' '
        }
        // Annotations.
        '±' | '∓' | '⩲' | '⩱' | '∞' | '□' | '⊙' | '⨀' | '↑' | '⇆' | '△' | '†' | '‡' => {
            ' '
        }
        _ if c.is_ascii_punctuation() || c.is_whitespace() => ' ',
        _ => c,
    })
}

fn word(letters: &str) -> &str {
    match letters {
        "king" => "K",
        "queen" => "Q",
        "rook" => "R",
        "bishop" => "B",
        "knight" | "night" | "horse" => "N",
        "pawn" => "P",
        "man" => "D",
        "takes" | "take" | "captures" | "jumps" | "jump" => "x",
        "to" | "from" | "on" | "move" | "promote" | "promotes" | "then" | "check" | "mate"
        | "checkmate" => "",
        other => other,
    }
}

fn without_move_number(text: &str) -> &str {
    let text = text.trim_start_matches(['(', ' ']);
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    // A leading 0 is castling.
    if text.starts_with('0') { text } else { rest.trim_start() }
}
