//! All wording. A message is text with mentions, an optional board, and choices.

pub mod analysis;
mod attachment;
pub mod board;
pub mod challenge;
pub mod clock;
pub mod club;
pub mod games;
pub mod guide;
pub mod help;
mod lessons;
pub mod limits;
pub mod lines;
pub mod links;
mod message;
pub mod moderation;
mod movement;
pub mod offers;
pub mod picker;
mod picture;
pub mod play;
pub mod practice;
pub mod privacy;
pub mod records;
pub mod refusal;
pub mod settings;
pub mod standings;
mod text;
pub mod tournament;
mod words;

pub use attachment::Attachment;
pub use message::{Choice, Emphasis, Message, Post, Reach, Reply};
pub use picture::{Drawn, Marks, Picture};
pub use text::{Directory, Span, Text, inert, one_line};

#[cfg(test)]
mod pinned;
