//! What the letters before a move's first square may mean: a piece, or a pawn's file.

use super::rewrite::Rewritten;
use super::{Letters, figurine, split_word, starts_with_rank, words};
use crate::Role;
use crate::notation::clean::{is_filler, symbol};

/// Between a piece and the first rank stand at most a file, a capture and a file: `Nbxd2`.
const MOST_LETTERS_AFTER_PIECE: usize = 3;

impl Letters {
    pub(super) fn with_leading_piece(&self, text: &str, is_draughts: bool) -> Rewritten {
        let first_word = words(text).find(|(_, word, _)| !is_filler(word));
        let Some((before, word, _)) = first_word else { return Rewritten::only(text) };
        if before.contains(is_figurine) {
            return Rewritten::only(text);
        }
        let name = self.piece_at_start(word);

        let letter = word.chars().next().expect("a word has a letter");
        let rest = &text[before.len() + name.map_or(letter.len_utf8(), str::len)..];
        let Some(name) = name else {
            return Rewritten::only(match self.own_file(letter) {
                Some(file) if starts_with_capture(rest) => format!("{before}♙{file}{rest}"),
                _ => text.to_owned(),
            });
        };

        let lone_letter = Some(letter).filter(|letter| letter.len_utf8() == name.len());
        let file = lone_letter.and_then(|letter| self.any_file(letter));
        let mut roles: Vec<Role> = self.roles_named(name).collect();
        roles.retain(|role| is_draughts || !role.is_draughtsman());
        if let Some(file) = file.filter(|_| starts_with_rank(rest.trim_start())) {
            roles.retain(|_| letter.is_uppercase());
            // In lower case, English adds no other language's piece for it.
            return Rewritten { texts: vec![format!("{before}{file}{rest}")], by_rank: roles };
        }

        let english = lone_letter.and_then(Role::from_letter);
        roles.extend(english.filter(|role| !role.is_draughtsman()));
        let rest = self.with_files_after_piece(rest);
        let mut texts: Vec<String> =
            roles.into_iter().map(|role| format!("{before}{}{rest}", figurine(role))).collect();
        if let Some(file) = file.filter(|&file| may_be_pawns_file(letter, file, &rest)) {
            let place = if letter.is_lowercase() { 0 } else { texts.len() };
            texts.insert(place, format!("{before}♙{file}{rest}"));
        }
        if is_draughts && (english.is_some() || file.is_some()) {
            // No chess piece can be meant, so the letter keeps all that it means in English.
            texts.insert(0, text.to_owned());
        }
        Rewritten { texts, by_rank: Vec::new() }
    }

    /// The longest name that starts a word, as typed. The `c` of "castle" is none.
    fn piece_at_start<'a>(&self, word: &'a str) -> Option<&'a str> {
        let ends = word.char_indices().rev().map(|(at, letter)| at + letter.len_utf8());
        let is_piece = |&(name, rest): &(&str, &str)| {
            rest.chars().count() <= MOST_LETTERS_AFTER_PIECE
                && rest.chars().all(|c| self.any_file(c).is_some() || is_capture(c))
                && self.roles_named(name).next().is_some()
        };
        ends.map(|end| word.split_at(end)).find(is_piece).map(|(name, _)| name)
    }

    /// A file that tells two pieces apart, as in `Кбд2`, has no rank after it.
    fn with_files_after_piece(&self, rest: &str) -> String {
        let (letters, after) = split_word(rest);
        letters.chars().map(|c| self.any_file(c).unwrap_or(c)).chain(after.chars()).collect()
    }
}

/// Nobody writes a pawn's step as `cc3`, but `cxd4` and `cd4` are usual, and phones add the capital.
fn may_be_pawns_file(letter: char, file: char, rest: &str) -> bool {
    if starts_with_capture(rest) {
        return true;
    }
    let looks_latin = symbol(letter).is_some_and(|c| c.is_ascii());
    let Some(next) = rest.chars().find(|c| c.is_alphanumeric()) else { return false };
    let files_crossed = u32::from(next.to_ascii_lowercase()).abs_diff(file.into());
    looks_latin && (files_crossed == 1 || (files_crossed > 1 && letter.is_lowercase()))
}

fn starts_with_capture(text: &str) -> bool {
    text.trim_start().starts_with(is_capture)
}

fn is_capture(c: char) -> bool {
    c.to_lowercase().filter_map(symbol).eq(['x'])
}

fn is_figurine(c: char) -> bool {
    !c.is_ascii() && symbol(c).is_some_and(|read| read.is_ascii_uppercase())
}
