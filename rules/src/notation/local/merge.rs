//! One answer from the several things that a text may mean.

use super::{Letters, add_unseen};
use crate::notation::offer::remoteness;
use crate::notation::pattern::Typed;
use crate::notation::resolve::add_new;
use crate::notation::{OFFERED, SyntaxError, Unplayed};
use crate::{Position, Refusal, Role, Route};

impl Position {
    /// As [`Position::read_move`], in a language's letters beside the English ones.
    ///
    /// A text that fits one move in each asks which is meant. A written form is English alone.
    pub fn read_move_in(&self, text: &str, letters: &Letters) -> Result<Route, Unplayed> {
        let rewritten = letters.rewrite(text, self.army().is_draughts());
        if let ([text], []) = (&rewritten.texts[..], &rewritten.by_rank[..]) {
            return self.read_move(text);
        }
        let mut fits = Vec::new();
        let mut failures = Vec::new();
        let mut is_doubtful = false;
        let mut more = false;
        for text in &rewritten.texts {
            match self.read_move(text) {
                Ok(route) => add_new(&mut fits, vec![route]),
                Err(Unplayed::Ambiguous { candidates, more: has_others })
                    if !self.are_stand_ins(&candidates, text) =>
                {
                    add_new(&mut fits, candidates);
                    is_doubtful = true;
                    more |= has_others;
                }
                Err(why) => failures.push(why),
            }
            add_new(&mut fits, self.moves_by_rank(text, &rewritten.by_rank));
        }
        if fits.is_empty() && !is_doubtful {
            let most_telling = failures.into_iter().min_by_key(vagueness);
            return Err(most_telling.unwrap_or(Unplayed::Syntax(SyntaxError::Unreadable)));
        }
        failures.into_iter().for_each(|why| add_new(&mut fits, chains_meant(why)));
        if fits.len() == 1 && !is_doubtful {
            return Ok(fits.remove(0));
        }
        more |= fits.len() > OFFERED;
        fits.truncate(OFFERED);
        Err(Unplayed::Ambiguous { candidates: fits, more })
    }

    /// As [`Position::suggest`], in a language's letters. The suggestions are written in English.
    pub fn suggest_in(&self, typed: &str, most: usize, letters: &Letters) -> Vec<String> {
        let readings_of = |text: &str| letters.rewrite(text, self.army().is_draughts()).texts;
        let mut readings = readings_of(typed);
        if !letters.is_english() && typed.ends_with(|c| letters.any_file(c).is_some()) {
            // The last letter may be a file whose rank is still to come.
            let mut begun = readings_of(&format!("{typed}1"));
            begun.iter_mut().for_each(|text| text.truncate(text.trim_end_matches('1').len()));
            add_unseen(&mut readings, begun);
        }
        let mut texts = Vec::new();
        for reading in readings {
            add_unseen(&mut texts, self.suggest(&reading, most));
        }
        texts.truncate(most);
        texts
    }

    /// Whether moves were offered only because no such piece stands on the file or rank named.
    fn are_stand_ins(&self, offered: &[Route], text: &str) -> bool {
        let Ok(Typed::Squares(pattern)) = Typed::parse(text) else { return false };
        let (None, Ok(origins)) = (pattern.from, self.origins(&pattern)) else { return false };
        offered.first().is_some_and(|route| !origins.contains(route.from()))
    }

    fn moves_by_rank(&self, text: &str, roles: &[Role]) -> Vec<Route> {
        match Typed::parse(text) {
            Ok(Typed::Squares(pattern)) if !pattern.marks_step && !pattern.unfinished => {
                self.pieces_by_rank(&pattern, roles)
            }
            _ => Vec::new(),
        }
    }
}

/// The start of a longer chain, or a victim's square, is a meaning too.
fn chains_meant(why: Unplayed) -> Vec<Route> {
    match why {
        Unplayed::Refused {
            refusal: Refusal::MustContinue { .. } | Refusal::LandsOnVictim { .. },
            instead,
        } => instead,
        _ => Vec::new(),
    }
}

/// How little a failure says about the move that was meant.
fn vagueness(why: &Unplayed) -> u8 {
    match why {
        Unplayed::Unfinished(_) => 0,
        Unplayed::Refused { refusal: Refusal::NoSuchMove { .. }, .. } => 3,
        Unplayed::Refused { refusal: Refusal::WrongPiece { .. }, .. } => 4,
        Unplayed::Refused { refusal, .. } => remoteness(refusal),
        Unplayed::Ambiguous { .. } => 5,
        Unplayed::Syntax(SyntaxError::Unreadable) => 7,
        Unplayed::Syntax(_) => 6,
    }
}
