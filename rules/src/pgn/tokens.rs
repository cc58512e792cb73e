//! Splitting a file into tags, moves and results, and passing over everything else.

use super::error::{Problem, excerpt};
use super::{Score, is_name_char};
use crate::Square;

const LINE_ENDS: [char; 2] = ['\n', '\r'];
const QUOTES: [char; 9] = ['"', '“', '”', '„', '«', '»', '\'', '‘', '’'];

pub(super) enum Token<'a> {
    Tag(&'a str, String),
    Move(&'a str),
    Result(Score),
    /// A move number, a variation, or a sign such as `!?` or `+-`.
    Filler,
}

pub(super) struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Tokens<'a> {
        Tokens { text, rest: text }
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
            _ => meaning(self.word()),
        }))
    }

    fn variation(&mut self) -> Result<Token<'a>, Problem> {
        let mut depth = 0_usize;
        loop {
            self.skip_comments()?;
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
                Some(';') => after_line(self.rest),
                Some('%') if self.is_at_line_start() => after_line(self.rest),
                _ => return Ok(()),
            };
        }
    }

    fn is_at_line_start(&self) -> bool {
        let before = &self.text[..self.text.len() - self.rest.len()];
        let before = before.trim_end_matches(|c| is_space(c) && !LINE_ENDS.contains(&c));
        before.is_empty() || before.ends_with(LINE_ENDS)
    }

    fn word(&mut self) -> &'a str {
        let length = |text: &str| text.find(ends_word).unwrap_or(text.len());
        let mut end = length(self.rest);
        if names_victim(&self.rest[..end], &self.rest[end..]) {
            end += "(d5)".len();
            end += length(&self.rest[end..]);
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
        self.rest = rest;
        Ok(Token::Tag(name, value))
    }
}

/// Joined files have a byte-order mark in the middle.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

fn ends_word(c: char) -> bool {
    is_space(c) || matches!(c, '(' | ')' | '{' | '}' | '[' | ';' | '$')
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

fn meaning(word: &str) -> Token<'_> {
    if let Some(score) =
        word.starts_with(['0', '1', '½', '*']).then(|| Score::named(word)).flatten()
    {
        return Token::Result(score);
    }
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = after_digits.is_empty() || after_digits.starts_with(['.', '…']);
    let text = if is_numbered { after_digits.trim_start_matches(['.', '…']) } else { word };
    if text.contains(char::is_alphanumeric) { Token::Move(text) } else { Token::Filler }
}

/// Reads `"value"]`, and returns the value and what follows the bracket.
fn tag_value(text: &str) -> Option<(String, &str)> {
    // Between straight quotes, curly ones are part of the value.
    let closers: &[char] = if text.starts_with('"') { &['"'] } else { &QUOTES };
    let mut chars = text.strip_prefix(QUOTES)?.chars();
    let mut value = String::new();
    loop {
        let (c, rest) = (chars.next()?, chars.as_str());
        if c == '\\' && rest.starts_with(['\\', '"']) {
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
