//! Moves typed in a player's own language, which are rewritten as the English texts they may mean.

mod leading;
mod merge;
mod rewrite;

use super::{foreign_letter, looks_like_move};
use crate::{Role, Wing};

/// A language's names for pieces, files and castling. The default adds nothing to English.
///
/// ```
/// use chaughts_rules::{Letters, Position, Role, Variant};
///
/// let spanish = Letters::default().piece(Role::Knight, ["C", "caballo"]);
/// let route = Position::start(Variant::Chaughts).read_move_in("Cc3", &spanish)?;
/// assert_eq!(route.to_string(), "Nb1-c3");
/// # Ok::<(), chaughts_rules::Unplayed>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Letters {
    pieces: Vec<(String, Role)>,
    /// Each letter with the English one.
    files: Vec<(char, char)>,
    castlings: Vec<(String, Option<Wing>)>,
    /// Each word with the English text that replaces it.
    words: Vec<(String, &'static str)>,
    conditions: Vec<(String, ())>,
}

impl Letters {
    /// Adds a piece's letters and whole names.
    pub fn piece(mut self, role: Role, names: impl IntoIterator<Item: AsRef<str>>) -> Letters {
        self.pieces.extend(meaning(role, names));
        self
    }

    /// Adds single letters of another alphabet for a file from `a` to `h`.
    pub fn file(mut self, file: char, letters: impl IntoIterator<Item: AsRef<str>>) -> Letters {
        let single = |(letter, file): (String, char)| Some((letter.parse::<char>().ok()?, file));
        self.files.extend(meaning(file, letters).filter_map(single));
        self
    }

    /// Adds phrases for castling on a wing, or on whichever is possible.
    pub fn castling(
        mut self,
        wing: Option<Wing>,
        phrases: impl IntoIterator<Item: AsRef<str>>,
    ) -> Letters {
        self.castlings.extend(meaning(wing, phrases));
        self
    }

    /// Adds words that mark a capture.
    pub fn takes(mut self, words: impl IntoIterator<Item: AsRef<str>>) -> Letters {
        self.words.extend(meaning("x", words));
        self
    }

    /// Adds words such as "to" and "check", which are passed over.
    pub fn fillers(mut self, words: impl IntoIterator<Item: AsRef<str>>) -> Letters {
        self.words.extend(meaning("", words));
        self
    }

    /// Adds the words for "if" and "then", which may stand between the moves of a line.
    pub fn conditions(mut self, words: impl IntoIterator<Item: AsRef<str>>) -> Letters {
        self.conditions.extend(meaning((), words));
        self
    }

    pub(super) fn is_condition(&self, word: &str) -> bool {
        let word = word.to_lowercase();
        self.conditions.iter().any(|(known, ())| *known == word)
    }

    /// The texts for [`read_move`](crate::Position::read_move) that a text may mean, in any army.
    pub fn readings(&self, text: &str) -> Vec<String> {
        let mut texts = self.rewrite(text, false).texts;
        add_unseen(&mut texts, self.rewrite(text, true).texts);
        texts
    }

    /// Whether a text has the form of a move, legal or not.
    pub fn looks_like_move(&self, text: &str) -> bool {
        self.readings(text).iter().any(|reading| looks_like_move(reading))
    }

    /// As [`foreign_letter`], but never one of this language's own.
    pub fn foreign_letter(&self, text: &str) -> Option<char> {
        self.rewrite(text, false).texts.iter().find_map(|reading| foreign_letter(reading))
    }

    fn is_english(&self) -> bool {
        *self == Letters::default()
    }

    fn roles_named(&self, name: &str) -> impl Iterator<Item = Role> {
        let name = name.to_lowercase();
        self.pieces.iter().filter(move |(known, _)| *known == name).map(|&(_, role)| role)
    }

    /// The file for a letter of this language's own alphabet.
    fn own_file(&self, letter: char) -> Option<char> {
        let found = self.files.iter().find(|(known, _)| letter.to_lowercase().eq([*known]));
        found.map(|&(_, file)| file)
    }

    /// The file for a letter of either alphabet.
    fn any_file(&self, letter: char) -> Option<char> {
        let english = Some(letter.to_ascii_lowercase()).filter(|file| ('a'..='h').contains(file));
        english.or_else(|| self.own_file(letter))
    }
}

fn meaning<T: Copy>(
    meant: T,
    texts: impl IntoIterator<Item: AsRef<str>>,
) -> impl Iterator<Item = (String, T)> {
    let texts = texts.into_iter().map(|text| text.as_ref().to_lowercase());
    texts.filter(|text| !text.is_empty()).map(move |text| (text, meant))
}

fn add_unseen(texts: &mut Vec<String>, others: Vec<String>) {
    for text in others {
        if !texts.contains(&text) {
            texts.push(text);
        }
    }
}

/// The sign that English reads as exactly this piece. In draughts the king's is the crowned piece's.
fn figurine(role: Role) -> char {
    match role {
        Role::Pawn => '♙',
        Role::Knight => '♘',
        Role::Bishop => '♗',
        Role::Rook => '♖',
        Role::Queen => '♕',
        Role::King | Role::Crowned => '♔',
        Role::Man => '⛀',
    }
}

fn starts_with_rank(text: &str) -> bool {
    text.starts_with(|c| ('1'..='8').contains(&c))
}

/// A text's first letters, and what follows them.
fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()))
}

/// Each run of letters, with all that stands before and after it.
fn words(text: &str) -> impl DoubleEndedIterator<Item = (&str, &str, &str)> {
    let starts_word =
        |&(at, c): &(usize, char)| c.is_alphabetic() && !text[..at].ends_with(char::is_alphabetic);
    text.char_indices().filter(starts_word).map(|(at, _)| {
        let (word, after) = split_word(&text[at..]);
        (&text[..at], word, after)
    })
}
