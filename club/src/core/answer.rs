//! What carrying out a command comes to.

use super::{Question, store};
use crate::message::{Message, Reply};

/// Why a command goes no further.
pub enum Stop {
    /// What it has changed is rolled back, unless it has called `Tx::keep_so_far`.
    Refused(Box<Message>),
    /// It was only talk.
    Ignored,
    /// It is run again once the platform has answered, so that no transaction waits for that.
    Unsure(Question),
    Database(store::Error),
}

pub type Answer<T = Reply> = Result<T, Stop>;

impl From<Message> for Stop {
    fn from(message: Message) -> Stop {
        Stop::Refused(Box::new(message))
    }
}

impl From<store::Error> for Stop {
    fn from(error: store::Error) -> Stop {
        Stop::Database(error)
    }
}
