//! Two people at one screen, on a player's own computer.

use super::roster::Roster;
use super::visitor::Stand;
use super::{Ask, Page, Visit, sql};
use crate::command::{Action, Command, OfferKind, Response};
use crate::core::Audience;
use crate::core::store::{MISSING, Result};

impl<R: Roster> Visit<'_, R> {
    /// Two people at one screen answer each other at once, and share their settings. Returns a page
    /// if that has settled the command.
    pub(super) async fn give_as_friend(&self, ask: &Ask, stand: Stand) -> Result<Option<Page>> {
        let (id, command) = (&ask.id, &ask.command);
        let other = match command {
            Command::Settings(_) => self.visitor.friend.map(|player| Stand { player, ..stand }),
            Command::Game(
                _,
                Action::Offer(OfferKind::Takeback)
                | Action::Rematch
                | Action::Agree(_)
                | Action::Refuse(_),
            ) => self.across_the_table(stand, command).await?,
            _ => None,
        };
        let Some(other) = other else { return Ok(None) };
        let is_done = self.give(other, id, command).await?.audience == Audience::Receipt;
        match command {
            Command::Game(which, Action::Agree(_) | Action::Refuse(_)) if is_done => {
                self.game(which.number.ok_or(MISSING)?).await.map(Some)
            }
            _ => Ok(None),
        }
    }

    /// The other player, if this is a game between the two at one screen.
    pub(super) async fn across_the_table(
        &self,
        stand: Stand,
        command: &Command,
    ) -> Result<Option<Stand>> {
        let Some(friend) = self.visitor.friend else { return Ok(None) };
        let seats = sql::subject(self.store, command.game(), None).await?.seats;
        let pair = [self.visitor.player, friend];
        let other = seats.iter().find(|seat| seat.player != stand.player);
        let is_shared = seats.iter().all(|seat| pair.contains(&seat.player));
        Ok(other.filter(|_| is_shared).map(|seat| Stand { player: seat.player, ..stand }))
    }

    pub(super) async fn start_with_friend(&self, ask: &Ask) -> Result<Page> {
        let stand = self.stand(&ask.command, None).await?;
        let friend = Stand { player: self.visitor.friend.ok_or(MISSING)?, ..stand };
        let posted = self.give(stand, &ask.id, &ask.command).await?;
        let Some(number) = sql::last_challenge(self.store, stand.player)
            .await?
            .filter(|_| posted.audience == Audience::Receipt)
        else {
            return Ok(Page::notice(posted.message, stand.club));
        };
        self.give(friend, &ask.id, &Command::Respond(Response::Accept, Some(number))).await?;
        self.game(number).await
    }
}
