//! The records that the service decides on, and the rules that need nothing but them.

mod analysis;
mod challenge;
mod clock;
mod club;
mod game;
mod lines;
mod place;
mod player;
mod rating;
mod recording;
mod results;
mod shards;
mod tournament;

pub use analysis::Analysis;
pub use challenge::{Challenge, ChallengeState, Terms};
pub use clock::{Clock, DEFAULT_DAYS, MAX_DAYS, Notice, STANDSTILL};
pub use club::ClubSettings;
pub use game::{Ending, Game, GameResult, Occasion, Offer, OfferKind, PlayedMove, Seat};
pub use lines::{Lines, MAX_LINE_PLIES, MAX_LINES};
pub use place::{ClubId, Place, PlaceId, PlaceKind, Platform};
pub use player::{Known, Orientation, Player, PlayerId, Settings, Theme, VACATION_DAYS, Vacation};
pub use rating::Rating;
pub use recording::{Imported, Recording, WholeGame};
pub use results::{HeadToHead, Ranked, SideTally, Tally};
pub use shards::Shards;
#[cfg(test)]
pub use tournament::Entrant;
pub use tournament::{Fixture, Format, Play, Stage, System, Tournament, WALKOVER};

pub type Time = chrono::DateTime<chrono::Utc>;
