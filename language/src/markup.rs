//! The markup of the files: `**bold**` and `` `code` ``.

use crate::Argument;

/// Unicode's private use area, which no message has a use for.
const FIRST_SLOT: u32 = 0xe000;

/// How a part of a message is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Style {
    Plain,
    Bold,
    /// Something to type, which is the same in every language.
    Code,
}

/// A run of a message in one style.
#[derive(Debug, PartialEq)]
pub enum Part<'a, T> {
    /// From the file.
    Own(Style, String),
    /// From an [`Argument::Inserted`].
    Inserted(Style, &'a T),
}

/// Stands for the argument with this index while Fluent is at work.
pub(crate) fn slot(index: usize) -> char {
    char::from_u32(FIRST_SLOT + index as u32).unwrap_or(char::REPLACEMENT_CHARACTER)
}

pub(crate) fn parts<'a, T>(
    text: &str,
    arguments: &'a [(&str, Argument<T>)],
    is_pseudo: bool,
) -> Vec<Part<'a, T>> {
    let mut parts = Vec::new();
    let mut style = Style::Plain;
    let mut chars = text.chars().peekable();
    let toggled = |style, other| if style == other { Style::Plain } else { other };
    while let Some(c) = chars.next() {
        let argument = (c as u32).checked_sub(FIRST_SLOT).and_then(|at| arguments.get(at as usize));
        if let Some((_, Argument::Inserted(value))) = argument {
            parts.push(Part::Inserted(style, value));
        } else if c == '`' {
            style = toggled(style, Style::Code);
        } else if c == '*' && chars.next_if_eq(&'*').is_some() {
            style = toggled(style, Style::Bold);
        } else {
            let c = if is_pseudo && style != Style::Code { accented(c) } else { c };
            match parts.last_mut() {
                Some(Part::Own(last, text)) if *last == style => text.push(c),
                _ => parts.push(Part::Own(style, c.into())),
            }
        }
    }
    parts
}

fn accented(letter: char) -> char {
    let (alphabet, first) = match letter {
        'a'..='z' => ("åƀçđéƒğĥíĵķĺɱñöþǫŕšţúṽŵẋýž", 'a'),
        'A'..='Z' => ("ÅƁÇĐÉƑĞĤÍĴĶĹṀÑÖÞǪŔŠŢÚṼŴẊÝŽ", 'A'),
        _ => return letter,
    };
    alphabet.chars().nth(letter as usize - first as usize).unwrap_or(letter)
}
