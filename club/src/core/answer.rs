//! What carrying out a command comes to.
//!
//! A refusal commits too, to record its event, so every check comes before the first change.

use super::{Message, Question, Reply, store};

/// Why a command goes no further.
pub enum Stop {
    Refused(Box<Message>),
    /// It was only talk.
    Ignored,
    /// It is for another feature.
    NotMine,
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
