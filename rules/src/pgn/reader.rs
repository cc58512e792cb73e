//! Gathering tokens into games, and checking each game against the rules.

use std::collections::HashMap;

use super::budget::Budget;
use super::error::{PgnError, Problem, excerpt};
use super::tokens::{Landmark, Token, Tokens};
use super::{MAX_BYTES, MAX_PLIES, Record, Score, is_own_tag};
use crate::{Layout, Letters, Position, Route, looks_like_move, without_invisible};

/// The tags that tell one game from another.
const ROSTER: [&str; 6] = ["Event", "Site", "Date", "Round", "White", "Black"];

/// Reads every game in a text, or says what is wrong with the first one that cannot be read.
///
/// Comments, variations and the text around games are dropped. A game that gives no result gets the one that the rules
/// give its last position, if any.
pub fn read(text: &str) -> Result<Vec<Record>, PgnError> {
    read_with(text, &Letters::default())
}

/// As [`read`], but a text whose moves cannot be read as English is read in a language's letters.
pub fn read_in(text: &str, letters: &Letters) -> Result<Vec<Record>, PgnError> {
    match read(text) {
        Err(error) if error.bad_move().is_some() && *letters != Letters::default() => {
            read_with(text, letters)
        }
        read => read,
    }
}

fn read_with(text: &str, letters: &Letters) -> Result<Vec<Record>, PgnError> {
    if text.len() > MAX_BYTES {
        return Err(PgnError::new(None, Problem::TooLarge));
    }
    let mut records = Vec::new();
    match read_into(&mut records, &without_invisible(text), letters) {
        Err(problem @ Problem::StrayMoves(_)) => Err(PgnError::new(None, problem)),
        Err(problem) => Err(PgnError::new(Some(records.len() + 1), problem)),
        Ok(()) if records.is_empty() => Err(PgnError::new(None, Problem::Empty)),
        Ok(()) => Ok(records),
    }
}

fn read_into(records: &mut Vec<Record>, text: &str, letters: &Letters) -> Result<(), Problem> {
    let mut tokens = Tokens::new(text);
    let mut budget = Budget::new();
    let mut game = Draft::default();
    let mut finish = |game: &mut Draft<'_>| {
        if !game.tags.is_empty() || !game.moves.is_empty() {
            records.push(game.check(&mut budget, letters)?);
        }
        *game = Draft::default();
        Ok(())
    };
    loop {
        // A game without a result ends here, so that a broken tag counts against the next one.
        let is_at_tag = tokens.is_at_tag()?;
        game.pass(&mut tokens)?;
        if is_at_tag && !game.moves.is_empty() {
            finish(&mut game)?;
        }
        if game.tags.is_empty() {
            tokens.skip_prose()?;
        }
        game.paragraph += usize::from(tokens.is_after_empty_line());
        let token = tokens.next()?;
        game.pass(&mut tokens)?;
        match token {
            Some(Token::Tag(name, value)) => game.add_tag(name, value)?,
            Some(Token::Move(_)) if game.moves.len() == MAX_PLIES => {
                return Err(Problem::TooManyPlies);
            }
            Some(Token::Move(text)) => game.moves.push(text),
            Some(Token::Result(score)) => {
                game.written_result = Some(score);
                finish(&mut game)?;
            }
            Some(Token::Filler) => {}
            None => return finish(&mut game),
        }
    }
}

/// A game as its file gives it.
#[derive(Default)]
struct Draft<'a> {
    tags: Vec<(&'a str, String)>,
    moves: Vec<&'a str>,
    written_result: Option<Score>,
    /// How many empty lines have been passed, and for each tag's name, how many before it.
    paragraph: usize,
    paragraphs: HashMap<String, usize>,
    has_repeat: bool,
    /// The last move number, counted in half-moves, with how many moves came before it.
    numbered: Option<(usize, usize)>,
    /// A `;` comment with moves in it that no move number has followed, and whether it reads as more of the game.
    comment: Option<(String, bool)>,
}

impl<'a> Draft<'a> {
    /// One tag of the roster may be given twice. More, or one after an empty line, are another game's.
    fn add_tag(&mut self, name: &'a str, value: String) -> Result<(), Problem> {
        if ROSTER.iter().any(|known| known.eq_ignore_ascii_case(name))
            && let Some(earlier) = self.paragraphs.insert(name.to_ascii_lowercase(), self.paragraph)
            && (std::mem::replace(&mut self.has_repeat, true) || earlier != self.paragraph)
        {
            return Err(Problem::RepeatedTag(excerpt(name)));
        }
        self.tags.push((name, value));
        Ok(())
    }

    /// Refuses a gap in the move numbers after a `;`.
    fn pass(&mut self, tokens: &mut Tokens<'_>) -> Result<(), Problem> {
        for landmark in tokens.landmarks.drain(..) {
            match landmark {
                Landmark::Comment(text, is_bare) => {
                    self.comment.get_or_insert((text, is_bare));
                }
                Landmark::Number(number, is_blacks) => {
                    let ply = number.saturating_mul(2).saturating_add(is_blacks.into());
                    let (last_ply, moves_then) = self.numbered.unwrap_or((2, 0));
                    let has_gap = ply.saturating_sub(last_ply) > self.moves.len() - moves_then;
                    if let Some((text, is_bare)) = self.comment.take()
                        && has_gap
                        && (is_bare || self.numbered.is_some())
                    {
                        return Err(Problem::SwallowedByComment(text));
                    }
                    self.numbered = Some((ply, self.moves.len()));
                }
            }
        }
        Ok(())
    }

    fn check(&self, budget: &mut Budget, letters: &Letters) -> Result<Record, Problem> {
        if let Some((text, true)) = &self.comment {
            return Err(Problem::SwallowedByComment(text.clone()));
        }
        let start = self.start()?;
        let (moves, end, actual) = play(start, &self.moves, budget, letters)?;
        let drawn = end.is_dead().then_some(Score::Draw);
        let result = match (self.given_result()?, actual) {
            (Some(given), Some(actual)) if given != actual && given != Score::Unknown => {
                return Err(Problem::WrongResult { given, actual });
            }
            (given, actual) => given.or(actual).or(drawn).unwrap_or(Score::Unknown),
        };
        let others = self.tags.iter().filter(|(name, _)| !is_own_tag(name));
        let tags = others.map(|(name, value)| ((*name).to_owned(), value.clone())).collect();
        Ok(Record { tags, start, moves, result })
    }

    /// A tag's value, unless it is left blank or `?`.
    fn only_tag(&self, name: &'static str) -> Result<Option<&str>, Problem> {
        let mut found = self.tags.iter().filter(|(known, _)| known.eq_ignore_ascii_case(name));
        let value = found.next().map(|(_, value)| value.trim());
        match found.next() {
            Some(_) => Err(Problem::RepeatedTag(name.to_owned())),
            None => Ok(value.filter(|value| !matches!(*value, "" | "?"))),
        }
    }

    fn start(&self) -> Result<Position, Problem> {
        let name = match (self.only_tag("Variant")?, self.moves.first()) {
            (Some(name), _) => name,
            (None, Some(word)) if !looks_like_move(word) => {
                return Err(Problem::TextAmongTags(excerpt(word)));
            }
            (None, _) => return Err(Problem::NoVariant),
        };
        let layout = Layout::named(name).ok_or_else(|| Problem::UnknownVariant(excerpt(name)))?;
        match self.only_tag("FEN")? {
            Some(fen) => Position::from_fen(layout.variant(), fen).map_err(Problem::Fen),
            None => Ok(layout.start()),
        }
    }

    fn given_result(&self) -> Result<Option<Score>, Problem> {
        let score = |text| Score::named(text).ok_or_else(|| Problem::UnknownResult(excerpt(text)));
        match (self.only_tag("Result")?.map(score).transpose()?, self.written_result) {
            (Some(score), None | Some(Score::Unknown)) => Ok(Some(score)),
            (Some(tagged), Some(written)) if tagged != written && tagged != Score::Unknown => {
                Err(Problem::TwoResults { tagged, written })
            }
            (_, written) => Ok(written),
        }
    }
}

/// The moves that the texts mean, their last position, and the result if the rules then end the game.
fn play(
    mut position: Position,
    texts: &[&str],
    budget: &mut Budget,
    letters: &Letters,
) -> Result<(Vec<Route>, Position, Option<Score>), Problem> {
    let mut routes = Vec::with_capacity(texts.len());
    let mut earlier = Vec::new();
    loop {
        budget.spend_on(&position)?;
        let result = position.final_outcome(&earlier).map(Score::from);
        let Some(text) = texts.get(routes.len()) else { return Ok((routes, position, result)) };
        if let Some(result) = result {
            return Err(Problem::AfterTheEnd {
                position: position.into(),
                text: excerpt(text),
                result,
            });
        }
        let bad_move = |why| Problem::BadMove {
            position: position.into(),
            text: excerpt(text),
            why: Box::new(why),
        };
        let previous = routes.len().checked_sub(1).map_or("", |index| texts[index]);
        let route = position.read_next(previous, text, letters).map_err(bad_move)?;
        earlier.push(position);
        position = position.after(route.to_move());
        if position.halfmoves() == 0 {
            earlier.clear();
        }
        routes.push(route);
    }
}
