//! From a typed text to the English texts that it may mean.

use unicode_normalization::UnicodeNormalization;

use super::{Letters, figurine, starts_with_rank, words};
use crate::notation::MAX_MOVE_CHARS;
use crate::notation::write::is_written_form;
use crate::{Role, Wing};

#[derive(Default)]
pub(super) struct Rewritten {
    /// The likeliest first.
    pub texts: Vec<String>,
    /// The pieces that the `C` of `C1d2` may name, although the texts have it as a file.
    pub by_rank: Vec<Role>,
}

impl Rewritten {
    pub fn only(text: impl Into<String>) -> Rewritten {
        Rewritten { texts: vec![text.into()], by_rank: Vec::new() }
    }
}

impl Letters {
    pub(super) fn rewrite(&self, text: &str, is_draughts: bool) -> Rewritten {
        if self.is_english() || text.chars().count() > MAX_MOVE_CHARS || is_written_form(text) {
            return Rewritten::only(text);
        }
        let text: String = text.nfkc().collect();
        if let Some(castling) = self.castling_in(&text) {
            return Rewritten::only(castling);
        }
        if self.has_file_apart_from_rank(&text) {
            return Rewritten::default();
        }
        let text = self.with_english_words(&text);
        let mut rewritten = self.with_leading_piece(&text, is_draughts);
        if let Some(rest) = self.after_leading_filler(&text) {
            rewritten.texts.extend(self.with_leading_piece(rest, is_draughts).texts);
        }
        let texts = rewritten.texts.iter().map(|text| self.with_english_files(text));
        rewritten.texts = texts.flat_map(|text| self.with_promotion(text)).collect();
        rewritten
    }

    /// Spanish "a d3" may be "to d3" as well as the bishop's move.
    fn after_leading_filler<'a>(&self, text: &'a str) -> Option<&'a str> {
        let (_, word, after) = words(text).next()?;
        let is_filler = self.words.contains(&(word.to_lowercase(), ""));
        let rest = after.strip_prefix(char::is_whitespace)?.trim_start();
        (is_filler && rest.starts_with(char::is_alphabetic)).then_some(rest)
    }

    fn castling_in(&self, text: &str) -> Option<&'static str> {
        let text = text.to_lowercase();
        let text = text.trim_start_matches(|c: char| !c.is_alphabetic());
        let typed = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let is_typed = |phrase: &str| phrase.split([' ', '-', '\'']).eq(typed.clone());
        Some(match self.castlings.iter().find(|(phrase, _)| is_typed(phrase))?.1 {
            Some(Wing::King) => "O-O",
            Some(Wing::Queen) => "O-O-O",
            None => "castle",
        })
    }

    /// Russian "с 5" is talk, though English would close the gap and find a square.
    fn has_file_apart_from_rank(&self, text: &str) -> bool {
        words(text).any(|(_, word, after)| {
            word.parse().is_ok_and(|letter| self.own_file(letter).is_some())
                && !starts_with_rank(after)
                && starts_with_rank(after.trim_start())
        })
    }

    fn with_english_words(&self, text: &str) -> String {
        let mut english = text.to_owned();
        for (before, word, after) in words(text).rev() {
            let lower = word.to_lowercase();
            let Some((_, meant)) = self.words.iter().find(|(known, _)| *known == lower) else {
                continue;
            };
            // Spanish "a" is also a file and the bishop.
            let is_between_words = before.ends_with(char::is_whitespace)
                && after.starts_with(char::is_whitespace)
                && after.trim_start().starts_with(char::is_alphabetic);
            let is_word = word.chars().count() > 1 || (word == lower && is_between_words);
            let may_be_mover = meant.is_empty() && !before.contains(char::is_alphabetic);
            if is_word && !may_be_mover && !starts_with_rank(after) {
                english.replace_range(before.len()..before.len() + word.len(), meant);
            }
        }
        english
    }

    fn with_english_files(&self, text: &str) -> String {
        let english = |(at, letter): (usize, char)| {
            let is_in_square = starts_with_rank(&text[at + letter.len_utf8()..]);
            self.own_file(letter).filter(|_| is_in_square).unwrap_or(letter)
        };
        text.char_indices().map(english).collect()
    }

    fn with_promotion(&self, text: String) -> Vec<String> {
        let Some((before, name, after)) = words(&text).next_back() else { return vec![text] };
        let follows_edge =
            before.trim_end_matches(|c: char| !c.is_alphanumeric()).ends_with(['1', '8']);
        let mut roles: Vec<Role> = self.roles_named(name).collect();
        roles.retain(|role| Role::PROMOTIONS.contains(role));
        if roles.is_empty() || !follows_edge || after.starts_with(|c: char| c.is_ascii_digit()) {
            return vec![text];
        }
        let english = name.parse().ok().and_then(Role::from_letter);
        roles.extend(english.filter(|role| Role::PROMOTIONS.contains(role)));
        roles.into_iter().map(|role| format!("{before}{}{after}", figurine(role))).collect()
    }
}
