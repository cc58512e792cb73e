//! Splitting a file into tags, moves and results, and passing over everything else.

use super::error::{Problem, excerpt};
use super::{Score, is_name_char, prose};
use crate::Square;
use crate::notation::is_novelty;

pub(super) const LINE_ENDS: [char; 2] = ['\n', '\r'];
pub(super) const QUOTES: [char; 9] = ['"', '“', '”', '„', '«', '»', '\'', '‘', '’'];

pub(super) enum Token<'a> {
    Tag(&'a str, String),
    Move(&'a str),
    Result(Score),
    /// A move number, a variation, or a sign such as `!?` or `+-`.
    Filler,
}

/// What shows whether a `;` has taken moves of the game with it.
pub(super) enum Landmark {
    /// A move number, and whether it is before Black's move.
    Number(usize, bool),
    /// The start of a `;` comment with a move in it, and whether it reads as more of the game.
    Comment(String, bool),
}

pub(super) struct Tokens<'a> {
    /// Those that have been passed since they were last taken.
    pub landmarks: Vec<Landmark>,
    text: &'a str,
    rest: &'a str,
    is_one_line: bool,
    /// Whether the last token was a move number.
    awaits_move: bool,
    has_had_game: bool,
    /// Whether a tag has come since the last result.
    is_in_game: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Tokens<'a> {
        let mut lines = text
            .split(LINE_ENDS)
            .filter(|line| line.contains(['[', ';']) || prose::holds_moves(line));
        Tokens {
            landmarks: Vec::new(),
            text,
            rest: text,
            is_one_line: lines.nth(1).is_none(),
            awaits_move: false,
            has_had_game: false,
            is_in_game: false,
        }
    }

    /// Passes over what stands between games, unless moves would be lost with it.
    pub fn skip_prose(&mut self) -> Result<(), Problem> {
        if self.is_at_tag()? {
            return Ok(());
        }
        let stray = prose::before_tag(self.rest);
        let said = prose::without_asides(stray);
        let starts_with_move = prose::starts_with_move(&said);
        let starts_game = stray.starts_with("1.") || !self.has_had_game;
        if starts_with_move && starts_game {
            Err(Problem::NoVariant)
        } else if starts_with_move || prose::holds_moves(&said) {
            Err(Problem::StrayMoves(excerpt(stray)))
        } else {
            self.rest = &self.rest[stray.len()..];
            Ok(())
        }
    }

    /// Whether an empty line comes before the next token.
    pub fn is_after_empty_line(&self) -> bool {
        let before = &self.text[..self.text.len() - self.rest.len()];
        let gap = &before[before.trim_end_matches(is_space).len()..];
        LINE_ENDS.iter().any(|&end| gap.matches(end).count() > 1)
    }

    pub fn is_at_tag(&mut self) -> Result<bool, Problem> {
        self.skip_comments()?;
        Ok(self.rest.starts_with('['))
    }

    pub fn next(&mut self) -> Result<Option<Token<'a>>, Problem> {
        self.skip_comments()?;
        let Some(first) = self.rest.chars().next() else { return Ok(None) };
        Ok(Some(match first {
            '[' => self.tag()?,
            '(' => self.variation()?,
            ')' | '}' => return Err(Problem::Unopened(first)),
            _ => self.meaning()?,
        }))
    }

    fn meaning(&mut self) -> Result<Token<'a>, Problem> {
        let word = self.word();
        let text = without_move_number(word);
        if let Ok(number) = word[..word.len() - text.len()].trim_end_matches(['.', '…']).parse() {
            self.landmarks
                .push(Landmark::Number(number, word.contains("..") || word.contains('…')));
        }
        let follows_number =
            std::mem::replace(&mut self.awaits_move, text.is_empty()) || text != word;
        let is_dashes = !text.is_empty() && text.chars().all(is_dash);
        // One dash may only stand between White's move and Black's.
        let is_null = is_dashes && (text.chars().count() > 1 || follows_number)
            || ["Z0", "0000", "@@@@", "null"].iter().any(|null| text.eq_ignore_ascii_case(null));
        if let Some(score) = result(word) {
            self.is_in_game = false;
            Ok(Token::Result(score))
        } else if is_null {
            Err(Problem::NullMove(excerpt(text)))
        } else if text.contains(char::is_alphanumeric) && (!is_novelty(text) || follows_number) {
            Ok(Token::Move(text))
        } else {
            Ok(Token::Filler)
        }
    }

    fn variation(&mut self) -> Result<Token<'a>, Problem> {
        let mut depth = 0_usize;
        let passed = self.landmarks.len();
        loop {
            self.skip_comments()?;
            self.landmarks.truncate(passed);
            let mut chars = self.rest.chars();
            match chars.next() {
                None | Some('[') => return Err(Problem::Unclosed('(')),
                Some('(') => depth += 1,
                Some(')') => depth -= 1,
                Some(_) => {}
            }
            self.rest = chars.as_str();
            if depth == 0 {
                return Ok(Token::Filler);
            }
        }
    }

    fn skip_comments(&mut self) -> Result<(), Problem> {
        loop {
            self.rest = self.rest.trim_start_matches(is_space);
            self.rest = match self.rest.chars().next() {
                Some('{') => self.rest.split_once('}').ok_or(Problem::Unclosed('{'))?.1,
                Some('$') => self.rest[1..].trim_start_matches(|c: char| c.is_ascii_digit()),
                Some(';') => self.after_comment_line()?,
                Some('%') if self.is_at_line_start() => after_line(self.rest),
                _ => match prose::after_wrapper(self.rest) {
                    Some(rest) => rest,
                    None => return Ok(()),
                },
            };
        }
    }

    /// A paste may have lost its line ends, and then a `;` would take the rest of the game with it.
    fn after_comment_line(&mut self) -> Result<&'a str, Problem> {
        let rest = after_line(self.rest);
        let comment = &self.rest[1..self.rest.len() - rest.len()];
        let has_result = comment.split_whitespace().next_back().and_then(result).is_some();
        let next = rest.trim_start_matches(is_space);
        let ends_game = next.is_empty() || next.starts_with(['[', '`']);
        let has_move = || comment.split_whitespace().any(prose::is_move);
        let has_tag = || prose::before_tag(comment) != comment;
        let drops_part = if !self.is_in_game {
            self.is_one_line && has_tag()
        } else if self.is_one_line {
            has_result || has_move() || has_tag()
        } else {
            has_result && has_move()
        };
        if drops_part && ends_game {
            return Err(Problem::SwallowedByComment(excerpt(self.rest)));
        }
        if self.is_in_game && has_move() {
            let said = prose::without_asides(comment).replace(';', " ");
            let is_sign = |word: &str| {
                without_move_number(word).is_empty()
                    || word.starts_with('$')
                    || result(word).is_some()
            };
            let words: Vec<&str> = said.split_whitespace().filter(|word| !is_sign(word)).collect();
            let moves = words.iter().take_while(|word| prose::is_move(word)).count();
            let is_bare = moves > 1 || moves == 1 && words.len() == 1;
            self.landmarks.push(Landmark::Comment(excerpt(self.rest), is_bare));
        }
        Ok(rest)
    }

    fn is_at_line_start(&self) -> bool {
        let before = &self.text[..self.text.len() - self.rest.len()];
        let before = before.trim_end_matches(|c| is_space(c) && !LINE_ENDS.contains(&c));
        before.is_empty() || before.ends_with(LINE_ENDS)
    }

    fn word(&mut self) -> &'a str {
        // A `<` may start a wrapper, but where it does not, it is a word's first character.
        let length = |text: &str| {
            let is_end = |&(at, c): &(usize, char)| ends_word(c) || c == '<' && at > 0;
            text.char_indices().find(is_end).map_or(text.len(), |(at, _)| at)
        };
        let mut end = length(self.rest);
        if names_victim(&self.rest[..end], &self.rest[end..]) {
            end += "(d5)".len();
            end += length(&self.rest[end..]);
        }
        end += spaced_halves(&self.rest[..end], &self.rest[end..]);
        // A lone N goes with its move, of which it may be the promotion.
        let next = self.rest[end..].trim_start_matches(is_space);
        if &next[..length(next)] == "N" && prose::is_move(&self.rest[..end]) {
            end = self.rest.len() - next.len() + 1;
        }
        let word;
        (word, self.rest) = self.rest.split_at(end);
        word
    }

    fn tag(&mut self) -> Result<Token<'a>, Problem> {
        let inside = self.rest[1..].trim_start();
        let after_name = inside.trim_start_matches(is_name_char);
        let name = &inside[..inside.len() - after_name.len()];
        let (value, rest) = tag_value(after_name.trim_start())
            .filter(|_| !name.is_empty())
            .ok_or_else(|| Problem::BadTag(excerpt(self.rest)))?;
        (self.rest, self.has_had_game, self.is_in_game) = (rest, true, true);
        Ok(Token::Tag(name, value))
    }
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '|'
}

fn ends_word(c: char) -> bool {
    is_space(c) || matches!(c, '(' | ')' | '{' | '}' | '[' | ';' | '$' | '`')
}

fn after_line(text: &str) -> &str {
    text.split_once(LINE_ENDS).map_or("", |(_, rest)| rest)
}

/// Whether the bracket after a word is a knight's victim, as in `Ne3xd6(d5)`, and no variation.
fn names_victim(word: &str, after: &str) -> bool {
    let inside = after.get(..4).and_then(|text| text.strip_prefix('(')?.strip_suffix(')'));
    inside.is_some_and(|name| Square::named(&name.to_ascii_lowercase()).is_some())
        && word.contains(['x', 'X', ':', '×'])
}

/// How much of `after` belongs to a result or a castling with spaces in it, as in `1 - 0`.
fn spaced_halves(word: &str, after: &str) -> usize {
    let is_half = |text: &str| ["0", "1", "2", "½", "1/2", "0.5", "O"].contains(&text);
    if !is_half(word.trim_end_matches(is_dash)) {
        return 0;
    }
    let mut rest = after;
    let mut has_dash = word.ends_with(is_dash);
    loop {
        let next = rest.trim_start_matches(|c| is_space(c) || is_dash(c));
        let half = &next[..next.find(|c| ends_word(c) || is_dash(c)).unwrap_or(next.len())];
        let is_joined =
            std::mem::take(&mut has_dash) || rest[..rest.len() - next.len()].contains(is_dash);
        if !is_joined || !is_half(half) {
            return after.len() - rest.len();
        }
        rest = &next[half.len()..];
    }
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '‐'..='―' | '−')
}

fn result(word: &str) -> Option<Score> {
    let word = word.trim_end_matches(['.', ',', '!']);
    word.starts_with(['0', '1', '2', '½', '*']).then(|| Score::named(word)).flatten()
}

pub(super) fn without_move_number(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = after_digits.is_empty() || after_digits.starts_with(['.', '…']);
    // No move is number 0, but `0000` is a null move.
    if is_numbered && !word.starts_with('0') {
        after_digits.trim_start_matches(['.', '…'])
    } else {
        word
    }
}

/// Reads `"value"]`, and returns the value and what follows the bracket.
fn tag_value(text: &str) -> Option<(String, &str)> {
    // Between straight quotes, curly ones are part of the value.
    let closers: &[char] = if text.starts_with('"') { &['"'] } else { &QUOTES };
    let mut chars = text.strip_prefix(QUOTES)?.chars();
    let mut value = String::new();
    loop {
        let c = chars.next()?;
        let rest = chars.as_str();
        if c == '[' && starts_straight_tag(rest) {
            return None;
        } else if c == '\\' && rest.starts_with(['\\', '"']) && !closes_tag(rest) {
            value.extend(chars.next());
        } else if LINE_ENDS.contains(&c) {
            // A wrapped value goes on, but one that lost its quote must not swallow the next tag.
            chars = Some(rest.trim_start()).filter(|rest| !rest.starts_with('['))?.chars();
            value.push(' ');
        } else if closers.contains(&c)
            && let Some(rest) = rest.trim_start().strip_prefix(']')
        {
            return Some((value, rest));
        } else {
            value.push(c);
        }
    }
}

/// Whether the text after a `[` goes on as a tag does. A quote inside a value has a backslash.
fn starts_straight_tag(inside: &str) -> bool {
    let value = inside.trim_start_matches(is_name_char).trim_start_matches(' ').strip_prefix('"');
    inside.starts_with(is_name_char) && value.is_some_and(|value| !value.starts_with(']'))
}

/// Whether this text after a backslash is the tag's only end, so that the backslash escapes nothing.
fn closes_tag(text: &str) -> bool {
    let Some(after) = text.strip_prefix("\"]") else { return false };
    let end = after.char_indices().find(|&(at, c)| {
        LINE_ENDS.contains(&c) || c == '"' || c == '[' && starts_straight_tag(&after[at + 1..])
    });
    end.is_none_or(|(_, c)| c != '"')
}
