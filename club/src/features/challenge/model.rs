use chaughts_rules::{Color, Position};

use crate::core::{GameId, Pace, PlaceId, PlayerId, Time};

/// What a challenger proposes.
#[derive(Clone, Debug)]
pub struct Terms {
    /// With none, anyone may accept.
    pub opponent: Option<PlayerId>,
    pub start: Position,
    /// The challenger's side; with none, it is drawn when the game starts.
    pub side: Option<Color>,
    pub pace: Pace,
    pub rated: bool,
    /// Two games at once, with sides swapped in the second.
    pub is_match: bool,
    pub rematch_of: Option<GameId>,
}

#[derive(Clone, Debug)]
pub struct Challenge {
    pub number: GameId,

    pub place: PlaceId,
    pub challenger: PlayerId,
    pub terms: Terms,
    pub expires_at: Time,
    pub state: ChallengeState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum ChallengeState {
    Open,
    Accepted,
    Declined,
    Cancelled,
    Expired,
}

/// An open or accepted offer to play a finished game again.
pub struct Rematch {
    pub challenger: PlayerId,
    /// Set once it has begun.
    pub game: Option<GameId>,
}
