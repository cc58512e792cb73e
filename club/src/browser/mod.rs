//! The web board's side of the club: who a browser is, what it may ask, and the page that it gets.
//!
//! A browser has no place of its own. It gives the chat's commands, as its player, from the game's
//! place or from a channel that it was signed in from, but with no rights of that channel's.

mod allowed;
mod game_page;
mod sql;
pub mod steps;
pub mod wording;

use std::collections::HashMap;

use futures_util::future::BoxFuture;

use self::allowed::is_allowed;
pub use self::allowed::only_shows;
pub use self::sql::{Watched, redeem, stamps};
use crate::command::{
    Action, Command, Entry, Misuse, OfferKind, Person, Response, Shelf, Source, Spot, Step, View,
};
pub use crate::core::sign_in::COOKIE_DAYS;
use crate::core::store::{MISSING, Result, Store, Tx};
use crate::core::{
    Answer, Attachment, Audience, Caller, ClubId, Directory, Drawn, GameId, Message, Opened,
    PlaceId, Platform, PlayerId, Policy, Question, Reply, Span, Stop, Text, caller, prepare,
};
use crate::request::{self, Request};
use crate::tournament;

/// A signed-in browser.
pub struct Visitor {
    pub player: PlayerId,
    /// One for each club that it was signed in from, the latest first. A direct chat has no club.
    places: Vec<(Option<ClubId>, PlaceId)>,
    /// Set on the player's own computer: whoever shares the screen.
    friend: Option<PlayerId>,
}

/// A command from a page.
pub struct Ask {
    /// The same for each try to send it.
    pub id: String,
    pub command: Command,
    /// That of the section that offered it.
    pub club: Option<ClubId>,
}

pub struct Section {
    pub message: Message,
    pub club: Option<ClubId>,
    /// Its attachment.
    pub file: Option<Drawn>,
}

#[derive(Default)]
pub struct Page {
    /// With none, the page that is open stays.
    pub sections: Vec<Section>,
    /// An answer to show by the board. Its picture stands in for the page's.
    pub notice: Option<Section>,
    /// The command that shows this page again.
    pub address: Option<Command>,
    /// What it shows, with its stamp from before it was read.
    pub watched: Option<(Watched, i64)>,
    /// Whether the player has gone back from the last look to the move that they were building.
    pub resumes: bool,
    pub directory: Directory,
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

/// One browser's request.
pub struct Visit<'a, O> {
    pub store: &'a Store,
    pub visitor: &'a Visitor,
    pub policy: &'a Policy,
    pub onlookers: &'a O,
}

/// Who gives a command, and from where.
#[derive(Clone, Copy)]
struct Stand {
    player: PlayerId,
    place: PlaceId,
    club: Option<ClubId>,
}

impl<O: Onlookers> Visit<'_, O> {
    pub async fn answer(&self, ask: &Ask) -> Result<Page> {
        let mut page = match &ask.command {
            command if !is_allowed(command, self.visitor.friend.is_some()) => {
                Page::notice(wording::only_in_the_chat(), None)
            }
            Command::Game(which, Action::Board) => self.game(which.number.ok_or(MISSING)?).await?,
            Command::Challenge(_) => self.start_with_friend(ask).await?,
            Command::Games(0) | Command::GameList(Shelf::Club, 0) | Command::Tournaments(0) => {
                self.lists(ask).await?
            }
            _ => self.carry_out(ask).await?,
        };
        self.finish(&mut page).await?;
        Ok(page)
    }

    pub async fn may_watch(&self, watched: Watched) -> Result<bool> {
        match watched {
            Watched::Player(player) => Ok(player == self.visitor.player),
            Watched::Game(number) => Ok(self.game(number).await?.watched.is_some()),
            Watched::Tournament(number) => {
                let stand = self.stand(&Command::ExportTournament(number), None).await?;
                let found = self.look(stand, move |tx, caller| {
                    Box::pin(tournament::look_up(tx, caller, number))
                });
                Ok(found.await?.is_some())
            }
        }
    }

    /// Reads what the player may see, as no command does: it is not counted, and leaves no event.
    async fn look<T>(
        &self,
        stand: Stand,
        read: impl for<'a> Fn(&'a mut Tx, &'a Caller) -> BoxFuture<'a, Answer<T>>,
    ) -> Result<Option<T>> {
        let origin = sql::origin(self.store, stand.player, stand.place).await?.ok_or(MISSING)?;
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
    async fn stand(&self, command: &Command, wanted: Option<ClubId>) -> Result<Stand> {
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

    async fn give(&self, stand: Stand, id: &str, command: &Command) -> Result<Reply> {
        let Some(origin) = sql::origin(self.store, stand.player, stand.place).await? else {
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

    async fn carry_out(&self, ask: &Ask) -> Result<Page> {
        let (command, stand) = (&ask.command, self.stand(&ask.command, ask.club).await?);
        if let Some(page) = self.give_as_friend(ask, stand).await? {
            return Ok(page);
        }
        let watched = match command {
            Command::Tournament(Some(number), Entry::Standings(_)) => {
                Some(sql::stamp(self.store, Watched::Tournament(*number)).await?)
            }
            _ => None,
        };
        let Reply { mut message, audience } = self.give(stand, &ask.id, command).await?;
        let is_file = message.attachment.as_ref().is_some_and(|file| !file.is_picture());
        let game = match command {
            Command::Game(_, Action::Analyse(_) | Action::Review | Action::Replay(_)) => None,
            Command::Game(which, _) => message.game.or(which.number),
            Command::Practice(_) | Command::Respond(Response::Accept, _) => message.game,
            Command::Browse(Spot { source: Source::Game(number), ply, .. }, View::Board)
                if message.workbench.is_some()
                    && sql::is_present(self.store, *number, *ply).await? =>
            {
                Some(*number)
            }
            _ => None,
        };
        if let Some(number) = game.filter(|_| !is_file) {
            let page = self.game(number).await?;
            let is_shown = audience == Audience::Receipt
                || message.is_step
                || matches!(command, Command::Browse(..));
            let resumes = message.is_step;
            let notice =
                (!is_shown).then(|| Section::of(game_page::without_heading(message), stand.club));
            return Ok(Page { notice, resumes, ..page });
        }
        let stays_on_its_board = matches!(
            command,
            Command::Analysis(..)
                | Command::Browse(_, View::Try(_) | View::Line)
                | Command::Game(..)
        );
        let has_own_page = message.workbench.is_some() || message.attachment.is_some() && !is_file;
        if is_file || stays_on_its_board && !has_own_page && !only_shows(command) {
            return Ok(Page::notice(message, stand.club));
        }
        message = wording::with_web_choices(message, command, self.visitor.friend.is_some());
        let played_on =
            message.workbench.as_ref().and_then(|bench| bench.play.as_ref()).and_then(Opened::of);
        let address = played_on.map(Opened::shown).or(shown_again(command));
        Ok(Page {
            sections: vec![Section::of(message, stand.club)],
            address,
            watched,
            ..Page::default()
        })
    }

    /// Two people at one screen answer each other at once, and share their settings. Returns a page
    /// if that has settled the command.
    async fn give_as_friend(&self, ask: &Ask, stand: Stand) -> Result<Option<Page>> {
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
    async fn across_the_table(&self, stand: Stand, command: &Command) -> Result<Option<Stand>> {
        let Some(friend) = self.visitor.friend else { return Ok(None) };
        let seats = sql::subject(self.store, command.game(), None).await?.seats;
        let pair = [self.visitor.player, friend];
        let other = seats.iter().find(|seat| seat.player != stand.player);
        let is_shared = seats.iter().all(|seat| pair.contains(&seat.player));
        Ok(other.filter(|_| is_shared).map(|seat| Stand { player: seat.player, ..stand }))
    }

    async fn start_with_friend(&self, ask: &Ask) -> Result<Page> {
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

    /// A section for each club.
    async fn lists(&self, ask: &Ask) -> Result<Page> {
        let (player, is_own) = (self.visitor.player, ask.command == Command::Games(0));
        let mut page = Page { address: Some(ask.command.clone()), ..Page::default() };
        if is_own {
            page.watched = Some(sql::stamp(self.store, Watched::Player(player)).await?);
        }
        let mut places = self.visitor.places.clone();
        // A direct chat has all of a player's games, but no challenge and nothing else of a club's.
        places.sort_by_key(|(club, _)| club.is_none());
        if !is_own && places.len() > 1 {
            places.retain(|(club, _)| club.is_some());
        }
        for (club, place) in places {
            let listed =
                self.give(Stand { player, place, club }, &ask.id, &ask.command).await?.message;
            page.sections.push(Section::of(listed, club));
        }
        if let Some(last) = page.sections.last_mut() {
            last.message = wording::with_web_choices(
                last.message.clone(),
                &ask.command,
                self.visitor.friend.is_some(),
            );
        }
        Ok(page)
    }

    /// Looking at a game is no command, since an open board does it after every move.
    async fn game(&self, number: GameId) -> Result<Page> {
        let address = Command::board(number);
        let (stand, watched) = (
            self.stand(&address, None).await?,
            sql::stamp(self.store, Watched::Game(number)).await?,
        );
        let is_shared = self.across_the_table(stand, &address).await?.is_some();
        let shown = self
            .look(stand, move |tx, caller| Box::pin(game_page::show(tx, caller, number, is_shared)))
            .await?;
        let watched = shown.is_some().then_some(watched);
        let message = shown.unwrap_or_else(|| wording::game_out_of_sight(number));
        Ok(Page {
            sections: vec![Section::of(message, stand.club)],
            address: Some(address),
            watched,
            ..Page::default()
        })
    }

    /// Drops the choices that are not for a browser, makes the files, and looks up the names.
    async fn finish(&self, page: &mut Page) -> Result<()> {
        let mut named = Vec::new();
        for section in page.sections.iter_mut().chain(&mut page.notice) {
            let message = &mut section.message;
            wording::ask_for_a_tap(message);
            for group in &mut message.choices {
                group.retain(|choice| {
                    !choice.is_pick && is_allowed(&choice.command, self.visitor.friend.is_some())
                });
            }
            let sides = Text(
                message.sides.iter().flat_map(|sides| sides.names.0.clone()).collect::<Vec<Span>>(),
            );
            named.extend(message.text.players().chain(sides.players()));
            if message.attachment.is_some() {
                let bare = Message {
                    attachment: message.attachment.take(),
                    sides: message.sides.clone(),
                    ..Message::default()
                };
                section.file =
                    prepare(self.store, Platform::Terminal, bare, Vec::new()).await?.board;
            }
        }
        page.directory.players = self.store.known_players(&named, Platform::Terminal).await?;
        Ok(())
    }
}

fn shown_again(command: &Command) -> Option<Command> {
    match command {
        Command::Settings(_) => Some(Command::Settings(Vec::new())),
        _ => only_shows(command).then(|| command.clone()),
    }
}

impl Section {
    fn of(message: Message, club: Option<ClubId>) -> Section {
        Section { message, club, file: None }
    }
}

impl Page {
    pub fn notice(message: Message, club: Option<ClubId>) -> Page {
        Page { notice: Some(Section::of(message, club)), ..Page::default() }
    }
}

impl Attachment {
    fn is_picture(&self) -> bool {
        !matches!(
            self,
            Attachment::Pgn { .. } | Attachment::Json { .. } | Attachment::Replay { .. }
        )
    }
}

impl Opened {
    fn of(play: &Command) -> Option<Opened> {
        match *play {
            Command::Solve(exercise, step, _) => Some(Opened::Exercise(exercise, step)),
            Command::Analysis(id, _) => Some(Opened::Analysis(id)),
            Command::Browse(spot, _) => Some(Opened::Replay(spot)),
            _ => None,
        }
    }

    fn shown(self) -> Command {
        match self {
            Opened::Replay(spot) => Command::Browse(spot, View::Board),
            Opened::Analysis(id) => Command::Analysis(id, Step::Pick(String::new(), 0)),
            Opened::Exercise(..) => self.playing(""),
        }
    }
}
