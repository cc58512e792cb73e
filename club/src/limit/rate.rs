//! How much a player may do in a minute. Each allowance counts only their own acts, and moves have
//! one to themselves.

use super::wording;
use crate::core::{Answer, Recent, Stop, Weight};
use crate::message::Message;

/// These allowances rise by one for every so many commands allowed.
const COMMANDS_PER_FILE: u32 = 12;
const COMMANDS_PER_POST: u32 = 6;
const FEWEST_FILES: u32 = 10;
/// A third of what Discord lets into a channel, so that nobody's boards wait long behind them.
const FEWEST_POSTS: u32 = 20;

pub struct Rate {
    pub commands_per_minute: u32,
    pub recent: Recent,
    /// Where answers are posts, refusing a whole flood would hold up everyone's boards.
    pub refuses_once: bool,
}

impl Rate {
    /// Before a command is carried out.
    pub fn check(&self, weight: Weight) -> Answer<()> {
        let most = self.commands_per_minute;
        if weight.is_move {
            return self.check_count(self.recent.moves, most, wording::too_many_moves);
        }
        self.check_count(self.recent.commands, most, wording::too_fast)?;
        if weight.has_file {
            let most_files = (most / COMMANDS_PER_FILE).max(FEWEST_FILES);
            self.check_count(self.recent.files, most_files, wording::too_many_files)?;
        }
        Ok(())
    }

    /// Once a command other than a move has turned out to post something.
    pub fn check_posting(&self) -> Answer<()> {
        let most = (self.commands_per_minute / COMMANDS_PER_POST).max(FEWEST_POSTS);
        self.check_count(self.recent.posts, most, wording::too_many_posts)
    }

    fn check_count(&self, count: i64, most: u32, refusal: fn(u32) -> Message) -> Answer<()> {
        if count < most.into() {
            Ok(())
        } else if count > most.into() && self.refuses_once {
            Err(Stop::Ignored)
        } else {
            Err(refusal(most).into())
        }
    }
}
