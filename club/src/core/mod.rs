//! What every feature stands on: the database, players, places, the outbox and time.

mod answer;
mod arrival;
pub(crate) mod caller;
mod desk;
mod ids;
mod language;
pub mod metrics;
mod outbox;
mod pace;
mod place;
pub(crate) mod player;
pub(crate) mod sign_in;
pub mod store;

pub use self::answer::{Answer, Stop};
pub use self::arrival::{Arrival, Recent, Weight};
pub use self::caller::{Caller, Origin, Person, Policy, Question, Scope, Venue, Who};
pub use self::desk::Desk;
pub use self::ids::{
    AnalysisId, ClubId, GameId, ImportId, InvitationId, PlaceId, PlayerId, SeasonId, TournamentId,
};
pub use self::outbox::leases::{Lease, Leaser, Pending, Sent};
pub use self::pace::Pace;
pub use self::place::shards::Shards;
pub use self::place::{Place, PlaceKind, Platform};
pub use self::player::{
    ANONYMOUS, Known, Orientation, Player, Settings, THE_CLUB, Theme, VACATION_DAYS, Vacation,
};

pub use chaughts_language::{Key, Language};

pub type Time = chrono::DateTime<chrono::Utc>;
