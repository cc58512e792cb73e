//! What a typed move says, before any position is looked at.

use super::SyntaxError;
use super::clean::clean;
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
        let cleaned = clean(text)?;
        match castling(&cleaned) {
            Some(castling) => Ok(castling),
            None => pattern(&tokens(&cleaned)?).map(Typed::Squares).ok_or(SyntaxError::Unreadable),
        }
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
                let is_piece = c.is_ascii_uppercase() || "nrqk".contains(c);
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

fn pattern(tokens: &[Token]) -> Option<Pattern> {
    let is_square = |token: &Token| matches!(token, Token::Square(_));
    let (first, last) = (tokens.iter().position(is_square)?, tokens.iter().rposition(is_square)?);
    let (prefix, body, suffix) = (&tokens[..first], &tokens[first..=last], &tokens[last + 1..]);

    let (mut squares, mut first_victim, mut before_victim) = (Vec::new(), None, 0);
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
    let (promotion, unfinished) = match *suffix {
        [] => (None, false),
        [Token::Capture | Token::Dash] => (None, true),
        [Token::Letter(letter)] | [Token::Bracket | Token::Dash, Token::Letter(letter)] => {
            (Some(chess_role(letter)?), false)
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
        movers: movers(prefix, from.is_some())?,
        from,
        landings: squares,
        first_victim,
        promotion,
        marks_capture: tokens.contains(&Token::Capture) || first_victim.is_some(),
        marks_step: body.contains(&Token::Dash),
        unfinished,
    })
}

fn movers(prefix: &[Token], has_start_square: bool) -> Option<Vec<Mover>> {
    let mover = |role, within| Mover { role: Some(role), within };
    let named = prefix.strip_suffix(&[Token::Capture]).or(prefix.strip_suffix(&[Token::Dash]));
    let readings = match (named.unwrap_or(prefix), has_start_square) {
        ([], true) => vec![Mover { role: None, within: Bitboard::ALL }],
        ([], false) => vec![mover(Role::Pawn, Bitboard::ALL)],
        (&[Token::Letter(letter)], true) => vec![mover(Role::from_letter(letter)?, Bitboard::ALL)],
        (&[Token::Letter('D')], false) => vec![mover(Role::Man, Bitboard::ALL)],
        (&[Token::Letter(letter)], false) => {
            let on_file = file(letter).map(|within| mover(Role::Pawn, within));
            on_file
                .into_iter()
                .chain(chess_role(letter).map(|role| mover(role, Bitboard::ALL)))
                .collect()
        }
        (&[Token::Letter(piece), Token::Letter(letter)], false) => {
            vec![mover(chess_role(piece)?, file(letter)?)]
        }
        (&[Token::Letter(piece), Token::Rank(rank)], false) => {
            vec![mover(chess_role(piece)?, Bitboard::rank(rank))]
        }
        _ => return None,
    };
    (!readings.is_empty()).then_some(readings)
}

fn chess_role(letter: char) -> Option<Role> {
    Role::from_letter(letter).filter(|role| !role.is_draughtsman())
}

fn file(letter: char) -> Option<Bitboard> {
    ('a'..='h').contains(&letter).then(|| Bitboard::file(letter as i8 - b'a' as i8))
}
