//! What a typed move says, before any position is looked at.

use unicode_normalization::UnicodeNormalization;

use super::annotation::without_annotations;
use super::clean::{clean, leading_letter, symbol};
use super::letters::foreign_roles;
use super::{MAX_MOVE_CHARS, SyntaxError};
use crate::{Bitboard, Role, Square, Wing};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Typed {
    /// With no wing, the text only says "castle".
    Castling(Option<Wing>),
    Squares(Pattern),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pattern {
    /// Each way to read what comes before the squares: `b` is a bishop or a file.
    pub movers: Vec<Mover>,
    pub from: Option<Square>,
    pub landings: Vec<Square>,
    pub first_victim: Option<Square>,
    pub promotion: Option<Role>,
    pub marks_capture: bool,
    pub marks_step: bool,
    /// The text ends in `-` or `x`.
    pub unfinished: bool,
    /// It is followed by an `N` that is a promotion only if the move has one.
    pub ends_in_n: bool,
    /// A piece letter that is not ours, so that the move is offered and never played.
    pub foreign_letter: Option<char>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mover {
    /// With no role, any piece fits.
    pub role: Option<Role>,
    pub within: Bitboard,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Square(Square),
    Letter(char),
    Rank(i8),
    Capture,
    Dash,
    Bracket,
}

impl Typed {
    pub(super) fn parse(text: &str) -> Result<Typed, SyntaxError> {
        if text.chars().count() > MAX_MOVE_CHARS {
            return Err(SyntaxError::TooLong);
        }
        let text: String = text.nfkc().collect();
        let (text, ends_in_n) = without_annotations(&text);
        let cleaned = clean(text)?;
        if let Some(castling) = castling(&cleaned) {
            return Ok(castling);
        }
        let capital = leading_letter(text).filter(|letter| letter.is_uppercase());
        let pattern = pattern(&tokens(&cleaned)?, capital).ok_or(SyntaxError::Unreadable)?;
        Ok(Typed::Squares(Pattern { ends_in_n, ..pattern }))
    }
}

fn castling(cleaned: &str) -> Option<Typed> {
    let letters = cleaned.replace([' ', '-', '('], "").replace('0', "o");
    let wing = ["castling", "castles", "castle"]
        .into_iter()
        .fold(letters.clone(), |rest, verb| rest.replace(verb, ""));
    match wing.as_str() {
        "oo" | "short" | "kingside" | "Kside" => Some(Typed::Castling(Some(Wing::King))),
        "ooo" | "long" | "queenside" | "Qside" => Some(Typed::Castling(Some(Wing::Queen))),
        "" if !letters.is_empty() => Some(Typed::Castling(None)),
        _ => None,
    }
}

fn tokens(cleaned: &str) -> Result<Vec<Token>, SyntaxError> {
    let mut tokens = Vec::new();
    let mut rest = cleaned;
    while let Some(c) = rest.chars().next() {
        let after = &rest[c.len_utf8()..];
        let digits =
            &after[..after.len() - after.trim_start_matches(|c: char| c.is_ascii_digit()).len()];
        let name = &rest[..c.len_utf8() + digits.len()];
        rest = after;
        match c {
            ' ' => {}
            'x' => tokens.push(Token::Capture),
            '-' => tokens.push(Token::Dash),
            '(' => tokens.push(Token::Bracket),
            _ if !c.is_ascii_alphabetic() => return Err(SyntaxError::Unreadable),
            _ if digits.is_empty() => tokens.push(Token::Letter(c)),
            _ => {
                rest = &after[digits.len()..];
                let is_piece = c.is_ascii_uppercase() || "nrqk".contains(c) || is_only_foreign(c);
                match (Square::named(name), digits.parse::<i8>()) {
                    (Some(square), _) => tokens.push(Token::Square(square)),
                    (None, Ok(rank @ 1..=8))
                        if is_piece && tokens.is_empty() && !rest.is_empty() =>
                    {
                        tokens.extend([Token::Letter(c), Token::Rank(rank - 1)]);
                    }
                    _ => return Err(SyntaxError::NotASquare(name.to_owned())),
                }
            }
        }
    }
    Ok(tokens)
}

fn pattern(tokens: &[Token], capital: Option<char>) -> Option<Pattern> {
    let is_square = |token: &Token| matches!(token, Token::Square(_));
    let first = tokens.iter().position(is_square)?;
    let last = tokens.iter().rposition(is_square)?;
    let prefix = &tokens[..first];
    let body = &tokens[first..=last];
    let suffix = &tokens[last + 1..];

    let mut squares = Vec::new();
    let mut first_victim = None;
    let mut before_victim = 0;
    for (index, token) in body.iter().enumerate() {
        match *token {
            Token::Square(victim) if index > 0 && body[index - 1] == Token::Bracket => {
                before_victim = squares.len();
                first_victim.replace(victim).is_none().then_some(())?;
            }
            Token::Square(square) => squares.push(square),
            Token::Letter(_) | Token::Rank(_) => return None,
            Token::Capture | Token::Dash | Token::Bracket => {}
        }
    }
    let mut foreign_letter = match prefix.first() {
        Some(&Token::Letter(letter)) if is_only_foreign(letter) => {
            Some(letter.to_ascii_uppercase())
        }
        _ => None,
    };
    let ends_on_edge = squares.last().is_some_and(|square| matches!(square.rank(), 0 | 7));
    let (promotion, unfinished) = match *suffix {
        [] => (None, false),
        [Token::Capture | Token::Dash] => (None, true),
        [Token::Letter(letter)] | [Token::Bracket | Token::Dash, Token::Letter(letter)] => {
            let promotion = chess_role(letter);
            if promotion.is_none() {
                let capital = letter.to_ascii_uppercase();
                (ends_on_edge && !foreign_roles(capital).is_empty()).then_some(())?;
                foreign_letter = foreign_letter.or(Some(capital));
            }
            (promotion, false)
        }
        _ => return None,
    };
    let starts_with_landing = prefix.contains(&Token::Capture) || before_victim == 1;
    let from =
        (!starts_with_landing && (squares.len() > 1 || unfinished)).then(|| squares.remove(0));
    if before_victim > 1 + usize::from(from.is_some()) {
        return None;
    }
    Some(Pattern {
        movers: movers(prefix, from.is_some(), capital)?,
        from,
        landings: squares,
        first_victim,
        promotion,
        marks_capture: tokens.contains(&Token::Capture) || first_victim.is_some(),
        marks_step: body.contains(&Token::Dash),
        unfinished,
        ends_in_n: false,
        foreign_letter,
    })
}

fn movers(prefix: &[Token], has_start_square: bool, capital: Option<char>) -> Option<Vec<Mover>> {
    let mover = |role, within| Mover { role: Some(role), within };
    let pieces = |letter, within| -> Vec<Mover> {
        let roles = roles(letter, has_start_square, capital);
        roles.into_iter().map(|role| mover(role, within)).collect()
    };
    let named = prefix.strip_suffix(&[Token::Capture]).or(prefix.strip_suffix(&[Token::Dash]));
    let readings = match (named.unwrap_or(prefix), has_start_square) {
        ([], true) => vec![Mover { role: None, within: Bitboard::ALL }],
        ([], false) => vec![mover(Role::Pawn, Bitboard::ALL)],
        (&[Token::Letter(letter)], true) => pieces(letter, Bitboard::ALL),
        (&[Token::Letter(letter)], false) => {
            let on_file = file(letter).map(|within| mover(Role::Pawn, within));
            on_file.into_iter().chain(pieces(letter, Bitboard::ALL)).collect()
        }
        (&[Token::Letter(piece), Token::Letter(letter)], false) => pieces(piece, file(letter)?),
        (&[Token::Letter(piece), Token::Rank(rank)], false) => pieces(piece, Bitboard::rank(rank)),
        _ => return None,
    };
    (!readings.is_empty()).then_some(readings)
}

/// The pieces that a leading letter may name, ours first. `capital` is that letter as it was typed.
fn roles(letter: char, has_start_square: bool, capital: Option<char>) -> Vec<Role> {
    // A figurine or a name has become an upper-case letter, and means one piece.
    if letter.is_ascii_uppercase() {
        return Role::from_letter(letter).into_iter().collect();
    }
    let is_this_letter = |capital: &char| capital.to_lowercase().filter_map(symbol).eq([letter]);
    let capital = capital.filter(is_this_letter);
    // Where it can be a file, only a capital is also a draughtsman or a foreign piece.
    if capital.is_none() && !has_start_square && !is_only_foreign(letter) {
        return chess_role(letter).into_iter().collect();
    }
    let foreign = foreign_roles(capital.unwrap_or(letter.to_ascii_uppercase()));
    Role::from_letter(letter).into_iter().chain(foreign.iter().copied()).collect()
}

fn is_only_foreign(letter: char) -> bool {
    let is_ours = file(letter).is_some() || Role::from_letter(letter).is_some();
    !is_ours && !foreign_roles(letter.to_ascii_uppercase()).is_empty()
}

fn chess_role(letter: char) -> Option<Role> {
    Role::from_letter(letter).filter(|role| !role.is_draughtsman())
}

fn file(letter: char) -> Option<Bitboard> {
    ('a'..='h').contains(&letter).then(|| Bitboard::file(letter as i8 - b'a' as i8))
}
