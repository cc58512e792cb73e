//! Who a browser is, and from where it gives a command.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::future::BoxFuture;

use super::roster::{Claim, Member, Roster};
use super::sql::Speaker;
use super::{Visit, only_shows, sql, wording};
use crate::command::{Action, Command, Misuse, Person};
use crate::core::sign_in::{hash, new_secret};
use crate::core::store::{MISSING, Result, Store, Tx};
use crate::core::{
    Answer, Caller, ClubId, PlaceId, Platform, PlayerId, Question, Reply, Stop, caller,
};
use crate::request::{self, Request, Source};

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

/// What came of a look.
pub(super) enum Sight<T> {
    Seen(T),
    Hidden,
    /// The platform did not say whether they may see it.
    Unknown,
}

/// Passes one command's questions on to the platform.
struct Browser<'a, R> {
    roster: &'a R,
    platform: Platform,
    /// A direct chat has none.
    member: Option<Member>,
    only_reads: bool,
    is_unanswered: AtomicBool,
}

impl<'a, R> Browser<'a, R> {
    fn new(roster: &'a R, speaker: &Speaker, only_reads: bool) -> Self {
        let account = speaker.origin.sender.account.clone();
        Browser {
            roster,
            platform: speaker.origin.platform,
            member: speaker.home.clone().map(|club| Member { club, account }),
            only_reads,
            is_unanswered: false.into(),
        }
    }
}

impl<R: Roster> Source for Browser<'_, R> {
    const IS_BROWSER: bool = true;

    fn only_reads(&self) -> bool {
        self.only_reads
    }

    async fn answer(&self, question: &Question) -> bool {
        let channel = match question {
            Question::IsMember => None,
            Question::CanView(channel) => Some(channel.clone()),
            Question::ModeratesClub => return false,
        };
        let Some(member) = self.member.clone() else { return false };
        let answer =
            self.roster.confirms(&Claim { platform: self.platform, member, channel }).await;
        self.is_unanswered.fetch_or(answer.is_none(), Ordering::Relaxed);
        answer.unwrap_or(false)
    }
}

/// What lets a browser in on a player's own computer, where other users can reach the port too.
pub struct LocalKey(Vec<u8>);

impl LocalKey {
    /// With its secret.
    pub fn make() -> Result<(LocalKey, String)> {
        let secret = new_secret()?;
        Ok((LocalKey(hash(&secret)), secret))
    }

    /// Hashes are compared, so the time that this takes tells nothing of the secret.
    pub fn fits(&self, secret: &str) -> bool {
        hash(secret) == self.0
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

impl<R: Roster> Visit<'_, R> {
    /// Reads what the player may see, as no command does: it is not counted, and leaves no event.
    pub(super) async fn look<T>(
        &self,
        stand: Stand,
        read: impl for<'a> Fn(&'a mut Tx, &'a Caller) -> BoxFuture<'a, Answer<T>>,
    ) -> Result<Sight<T>> {
        let speaker = self.speaker(stand).await?.ok_or(MISSING)?;
        let browser = Browser::new(self.roster, &speaker, true);
        let mut answers = HashMap::new();
        loop {
            let (mut tx, arrival) = self.store.begin_for(&speaker.origin, None, None).await?;
            let caller = Caller::at(&mut tx, &speaker.origin, &arrival).await?;
            let found =
                read(&mut tx, &Caller { is_browser: true, answers: answers.clone(), ..caller })
                    .await;
            tx.commit().await?;
            match found {
                Ok(found) => return Ok(Sight::Seen(found)),
                Err(Stop::Unsure(question)) => {
                    let answer = browser.answer(&question).await;
                    answers.insert(question, answer);
                }
                Err(Stop::Database(error)) => return Err(error),
                Err(_) if browser.is_unanswered.load(Ordering::Relaxed) => {
                    return Ok(Sight::Unknown);
                }
                Err(_) => return Ok(Sight::Hidden),
            }
        }
    }

    pub(super) async fn speaker(&self, stand: Stand) -> Result<Option<Speaker>> {
        sql::speaker(self.store, stand.player, stand.place, self.languages.wanted).await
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
                // A rematch starts something new, which takes a sign-in from that server or room.
                let stays_out = matches!(command, Command::Game(_, Action::Rematch))
                    && !sql::share_a_home(self.store, seat.place, place).await?;
                Stand {
                    player: seat.player,
                    place: if stays_out { place } else { seat.place },
                    club,
                }
            }
            _ => Stand { player, place, club },
        })
    }

    pub(super) async fn give(&self, stand: Stand, id: &str, command: &Command) -> Result<Reply> {
        let Some(speaker) = self.speaker(stand).await? else {
            return Ok(crate::catalog::help::misuse(&Misuse::Failed).into());
        };
        let browser = Browser::new(self.roster, &speaker, only_shows(command));
        // Making a file changes nothing but is work each time, so it never passes for a repeat.
        let id =
            if command.has_file() || browser.only_reads { new_secret()? } else { id.to_owned() };
        let request = Request {
            origin: speaker.origin,
            event: format!("web {} {} {id}", stand.player, stand.place),
            sent_at: None,
            command: Ok(command.clone()),
            posting: None,
            policy: self.policy.clone(),
        };
        let reply = request::handle(self.store, &request, &browser).await?;
        // The list of their own games is whole without the club's open challenges.
        if browser.is_unanswered.into_inner() && !matches!(command, Command::Games(_)) {
            return Ok(wording::cannot_check().into());
        }
        Ok(reply)
    }
}
