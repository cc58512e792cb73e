//! Who a browser is, and from where it gives a command.

use std::collections::HashMap;

use futures_util::future::BoxFuture;

use super::{Visit, sql};
use crate::command::{Command, Misuse, Person};
use crate::core::store::{MISSING, Result, Store, Tx};
use crate::core::{
    Answer, Caller, ClubId, PlaceId, Platform, PlayerId, Question, Reply, Stop, caller,
};
use crate::request::{self, Request};

/// A signed-in browser.
pub struct Visitor {
    pub player: PlayerId,
    /// One for each club that it was signed in from, the latest first. A direct chat has no club.
    pub(super) places: Vec<(Option<ClubId>, PlaceId)>,
    /// Set on the player's own computer: whoever shares the screen.
    pub(super) friend: Option<PlayerId>,
}

/// Who gives a command, and from where.
#[derive(Clone, Copy)]
pub(super) struct Stand {
    pub player: PlayerId,
    pub place: PlaceId,
    pub club: Option<ClubId>,
}

/// Says whether everyone in a server can see a channel.
pub trait Onlookers: Sync {
    fn can_view(&self, channel: &str) -> impl Future<Output = bool> + Send;
}

struct Stranger<'a, O>(&'a O);

impl<O: Onlookers> request::Source for Stranger<'_, O> {
    const IS_BROWSER: bool = true;

    async fn answer(&self, question: &Question) -> bool {
        match question {
            Question::CanView(channel) => self.0.can_view(channel).await,
            Question::ModeratesClub => false,
        }
    }
}

impl Visitor {
    pub async fn with_cookie(store: &Store, secret: &str) -> Result<Option<Visitor>> {
        let found = sql::signed_in(store, secret).await?;
        Ok(found.map(|(player, places)| Visitor { player, places, friend: None }))
    }

    /// The terminal's first player, with a friend.
    pub async fn local(store: &Store, club: &str, channel: &str) -> Result<Visitor> {
        let mut tx = store.begin().await?;
        let person =
            |name: &str| Person { account: name.into(), name: name.into(), is_this_bot: false };
        let player = caller::player_for(&mut tx, Platform::Terminal, &person("player")).await?.id;
        let friend = caller::player_for(&mut tx, Platform::Terminal, &person("friend")).await?.id;
        let place = tx.place_for(Platform::Terminal, Some(club), channel).await?;
        tx.commit().await?;
        Ok(Visitor { player, places: vec![(place.club, place.id)], friend: Some(friend) })
    }
}

impl<O: Onlookers> Visit<'_, O> {
    /// Reads what the player may see, as no command does: it is not counted, and leaves no event.
    pub(super) async fn look<T>(
        &self,
        stand: Stand,
        read: impl for<'a> Fn(&'a mut Tx, &'a Caller) -> BoxFuture<'a, Answer<T>>,
    ) -> Result<Option<T>> {
        let origin = sql::origin(self.store, stand.player, stand.place, self.languages.wanted)
            .await?
            .ok_or(MISSING)?;
        let mut answers = HashMap::new();
        loop {
            let (mut tx, arrival) = self.store.begin_for(&origin, None, None).await?;
            let caller = Caller::at(&mut tx, &origin, &arrival).await?;
            let found =
                read(&mut tx, &Caller { is_browser: true, answers: answers.clone(), ..caller })
                    .await;
            tx.commit().await?;
            match found {
                Err(Stop::Unsure(question)) => {
                    let answer =
                        request::Source::answer(&Stranger(self.onlookers), &question).await;
                    answers.insert(question, answer);
                }
                Err(Stop::Database(error)) => return Err(error),
                found => return Ok(found.ok()),
            }
        }
    }

    /// A game's or a tournament's club decides where a command is given.
    pub(super) async fn stand(&self, command: &Command, wanted: Option<ClubId>) -> Result<Stand> {
        let Visitor { player, ref places, friend } = *self.visitor;
        let subject = sql::subject(self.store, command.game(), command.tournament()).await?;
        let in_club = |club: Option<ClubId>| places.iter().find(|(own, _)| *own == club);
        let direct =
            in_club(None).filter(|_| subject.seats.iter().any(|seat| seat.player == player));
        let own_club = in_club(subject.club).filter(|_| subject.club.is_some());
        let chosen = own_club.or(direct).or(in_club(wanted).filter(|_| wanted.is_some()));
        let &(club, place) = chosen.or(places.first()).ok_or(MISSING)?;
        // The seats begin with the side to move.
        let is_ours = |other| other == player || Some(other) == friend;
        Ok(match subject.seats.iter().find(|seat| is_ours(seat.player)) {
            Some(seat) if own_club.or(direct).is_some() => {
                Stand { player: seat.player, place: seat.place, club }
            }
            _ => Stand { player, place, club },
        })
    }

    pub(super) async fn give(&self, stand: Stand, id: &str, command: &Command) -> Result<Reply> {
        let Some(origin) =
            sql::origin(self.store, stand.player, stand.place, self.languages.wanted).await?
        else {
            return Ok(crate::catalog::help::misuse(&Misuse::Failed).into());
        };
        let mut request = Request {
            origin,
            event: format!("web {} {} {id}", stand.player, stand.place),
            sent_at: None,
            command: Ok(command.clone()),
            posting: None,
            policy: self.policy.clone(),
        };
        request::handle_in_turn(self.store, &mut request, &Stranger(self.onlookers)).await
    }
}
