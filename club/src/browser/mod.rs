//! The web board's side of the club: who a browser is, what it may read, and what it may do.
//!
//! A browser has no place of its own. It reads the features' views and calls their actions as its
//! player, from a channel that it was signed in from. What it may see of a club is asked of the
//! platform, and it has no moderator's rights.

mod actions;
mod acts;
pub mod address;
pub mod live;
mod reads;
pub mod roster;
mod sql;
pub mod steps;
mod visitor;

pub use self::acts::{Act, Edit, Opponent, Outcome, Tone};
pub use self::reads::{File, PlayerView};
use self::roster::{Claim, Member, Roster};
pub use self::sql::{redeem, sign_out};
pub use self::visitor::{Local, SignIn, Visitor};
pub use crate::core::sign_in::COOKIE_DAYS;
use crate::core::store::{self, Store};
use crate::core::{Platform, Policy, Question};
use crate::message::Text;

/// One request of a signed-in browser.
pub struct Visit<'a, R> {
    pub store: &'a Store,
    pub visitor: &'a Visitor,
    pub policy: &'a Policy,
    pub roster: &'a R,
}

pub enum Failure {
    /// There is no such thing, or none that they may see.
    Refused(Text),
    /// The platform did not say whether they may. Nothing is recorded, so a new try can succeed.
    Unchecked,
    /// They have too much heavy work waiting.
    Busy,
    Database(store::Error),
}

pub type Seen<T> = Result<T, Failure>;

impl From<store::Error> for Failure {
    fn from(error: store::Error) -> Failure {
        Failure::Database(error)
    }
}

impl<R: Roster> Visit<'_, R> {
    /// `member` is none in a direct chat.
    async fn ask_platform(
        &self,
        platform: Platform,
        member: Option<&Member>,
        question: &Question,
    ) -> Seen<bool> {
        let channel = match question {
            Question::IsMember => None,
            Question::CanView(channel) => Some(channel.clone()),
            Question::ModeratesClub | Question::IsIn(_) => return Ok(false),
        };
        let Some(member) = member.cloned() else { return Ok(false) };
        self.roster.confirms(&Claim { platform, member, channel }).await.ok_or(Failure::Unchecked)
    }
}
