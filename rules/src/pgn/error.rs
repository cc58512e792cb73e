//! What can be wrong with a file, in a player's words.

use std::fmt;

use super::{MAX_BYTES, MAX_PLIES, Score};
use crate::{FenError, Layout, Position, Unplayed};

/// How much of a file's own text an error repeats. The longest written move fits.
const QUOTED_CHARS: usize = 60;

/// Why a text was not read. It displays as a sentence that names the game, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PgnError {
    game: Option<usize>,
    problem: Problem,
}

/// What is wrong with a text. What it quotes from the text is cut to one short line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Problem {
    /// The text is longer than [`MAX_BYTES`].
    #[error("This file is larger than {} MB. Split it into smaller files.", MAX_BYTES / 1_000_000)]
    TooLarge,
    /// The text holds no game.
    #[error("This file holds no game. A game starts with a tag such as [Variant \"chaughts\"].")]
    Empty,
    /// A tag that starts like this cannot be read.
    #[error("the tag that starts “{0}” cannot be read. A tag looks like [White \"Name\"].")]
    BadTag(String),
    /// This bracket is never closed.
    #[error("a {0} is never closed.")]
    Unclosed(char),
    /// This bracket closes nothing.
    #[error("a {0} closes nothing.")]
    Unopened(char),
    /// A game has two tags of this name.
    #[error("there are two {0} tags. If two games run together, end the first with its result.")]
    RepeatedTag(String),
    /// A game has no Variant tag.
    #[error("there is no Variant tag. Put one such as [Variant \"chaughts\"] before the moves.")]
    NoVariant,
    /// This text is outside any game, and seems to hold moves.
    #[error(
        "“{0}” stands outside any game, and seems to hold moves. Remove it, or put it in {{braces}}."
    )]
    StrayMoves(String),
    /// This text before the moves is neither a tag nor a move.
    #[error(
        "the text that starts “{0}” is neither a tag nor a move. Remove it, or put it in {{braces}}."
    )]
    TextAmongTags(String),
    /// This text passes the turn.
    #[error("“{0}” is a null move, and these games have no passing.")]
    NullMove(String),
    /// A `;` in this text would turn part of the record into a comment.
    #[error(
        "the ; in “{0}” makes the rest of its line a comment, which would drop part of the record. \
         Put the comment in {{braces}}."
    )]
    SwallowedByComment(String),
    /// The Variant tag has this value, which names no [`Layout`].
    #[error("the Variant “{0}” is not one of {ids}.", ids = Layout::ids())]
    UnknownVariant(String),
    /// The FEN tag is refused.
    #[error("the FEN tag is wrong: {0}.")]
    Fen(FenError),
    /// This text is not a result.
    #[error("the Result “{0}” is not one of 1-0, 0-1, 1/2-1/2 and *.")]
    UnknownResult(String),
    /// The Result tag differs from the result written after the moves.
    #[error("the Result tag says {tagged}, but the moves end with {written}.")]
    TwoResults { tagged: Score, written: Score },
    /// The result given differs from the one that the rules give.
    #[error("the result is given as {given}, but by the rules the game ends {actual}.")]
    WrongResult { given: Score, actual: Score },
    /// A move's text plays nothing in the position before it.
    #[error("{} {}.", name_move(.position, .text), verdict(.why))]
    BadMove { position: Box<Position>, text: String, why: Box<Unplayed> },
    /// A move follows a position in which the rules have ended the game.
    #[error("{} comes after the game has ended {result} by the rules.", name_move(.position, .text))]
    AfterTheEnd { position: Box<Position>, text: String, result: Score },
    /// A game is longer than [`MAX_PLIES`].
    #[error("there are more than {MAX_PLIES} half-moves, which is the most for one game.")]
    TooManyPlies,
    /// Checking every move of the text would take too long.
    #[error("the file has too many moves and possible jumps to check at once. Send fewer games.")]
    TooMuchWork,
}

impl PgnError {
    pub(super) fn new(game: Option<usize>, problem: Problem) -> PgnError {
        PgnError { game, problem }
    }

    /// The game that has the problem, counted from 1, unless it is the whole text's.
    pub fn game(&self) -> Option<usize> {
        self.game
    }

    /// What is wrong, for wording it in another language.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// For a move that cannot be played: the position before it, its text and the reason.
    pub fn bad_move(&self) -> Option<(&Position, &str, &Unplayed)> {
        match &self.problem {
            Problem::BadMove { position, text, why } => Some((position, text, why)),
            _ => None,
        }
    }
}

impl fmt::Display for PgnError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.game {
            Some(game) => write!(f, "In game {game}, {}", self.problem),
            None => self.problem.fmt(f),
        }
    }
}

impl std::error::Error for PgnError {}

/// The start of a text's first line.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take_while(|c| !c.is_control()).take(QUOTED_CHARS).collect()
}

fn name_move(position: &Position, text: &str) -> String {
    format!("{}'s move {}, “{text}”,", position.turn(), position.move_number())
}

fn verdict(why: &Unplayed) -> &'static str {
    match why {
        Unplayed::Syntax(_) => "cannot be read as a move",
        Unplayed::Unfinished(_) => "is unfinished",
        Unplayed::Ambiguous { candidates, more: false } if candidates.len() == 1 => "is not clear",
        Unplayed::Ambiguous { .. } => "could mean more than one move",
        Unplayed::Refused { .. } => "is against the rules",
    }
}
