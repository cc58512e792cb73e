//! The numbers of records, each kind with a type of its own. They are stored as plain integers.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, sqlx::Type)]
        #[sqlx(transparent)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids! {
    ClubId,
    PlaceId,
    PlayerId,
    /// A game's number, which it has from its challenge.
    GameId,
    TournamentId,
    SeasonId,
    /// One state of an analysis board.
    AnalysisId,
    ImportId,
    InvitationId,
}
