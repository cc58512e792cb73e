//! What every feature stands on: the database, players, places, the outbox and messages.

// First, so that all that follow have its macro.
#[macro_use]
pub(crate) mod message;

mod answer;
mod arrival;
pub(crate) mod caller;
pub(crate) mod command;
mod desk;
mod ids;
mod language;
pub mod metrics;
mod outbox;
mod pace;
mod place;
pub(crate) mod player;
mod recording;
pub(crate) mod sign_in;
pub mod store;

pub use self::answer::{Answer, Stop};
pub use self::arrival::{Arrival, Recent, Weight};
pub use self::caller::{Caller, Origin, Policy, Question, Scope, Venue};
pub use self::desk::{Desk, Opened};
pub use self::ids::{
    AnalysisId, ClubId, GameId, ImportId, PlaceId, PlayerId, SeasonId, TournamentId,
};
pub use self::message::attachment::Attachment;
pub use self::message::phrase::{Label, Phrase};
pub use self::message::picture::{Drawn, Marks, Picture};
pub use self::message::prepare::prepare;
pub use self::message::sides::{Sides, promotion_letter};
pub use self::message::text::{Directory, Span, Text, inert, one_line};
pub use self::message::words;
pub use self::message::{Audience, Choice, Emphasis, Message, Post, Reply, WEB_BOARD_SIGN};
pub use self::outbox::leases::{Lease, Leaser, Pending, Sent};
pub use self::pace::Pace;
pub use self::place::shards::Shards;
pub use self::place::{Place, PlaceKind, Platform};
pub use self::player::{
    ANONYMOUS, Known, Orientation, Player, Settings, Theme, VACATION_DAYS, Vacation,
};
pub use self::recording::{PlayedMove, Recording};

pub use chaughts_language::{Key, Language};

pub type Time = chrono::DateTime<chrono::Utc>;
