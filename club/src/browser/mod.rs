//! The web board's side of the club: who a browser is, what it may ask, and the page that it gets.
//!
//! A browser has no place of its own. It gives the chat's commands, as its player, from the game's
//! place or from a channel that it was signed in from. What it may see of a club is asked of the
//! platform, and it has no moderator's rights.

mod allowed;
mod friend;
mod game_page;
pub mod roster;
mod sql;
pub mod steps;
mod visitor;
pub mod wording;

use futures_util::TryFutureExt;

use self::allowed::is_allowed;
pub use self::allowed::only_shows;
use self::roster::Roster;
pub use self::sql::{Watched, redeem, stamps};
pub use self::visitor::{LocalKey, Visitor};
use self::visitor::{Sight, Stand};
use crate::catalog::help;
use crate::command::{Action, Command, Entry, Misuse, Response, Shelf, Source, Spot, View};
pub use crate::core::sign_in::COOKIE_DAYS;
use crate::core::store::{MISSING, Result, Store};
use crate::core::{
    Attachment, Audience, ClubId, Directory, Drawn, GameId, Language, Message, Opened, Platform,
    Policy, Reply, prepare,
};
use crate::play::find;
use crate::request::{self, Permit};
use crate::tournament;

/// No stamp is this large, so a page that has it loads again as soon as it can.
const STALE: i64 = i64::MAX;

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
    /// A heavy command's, held for as long as its files are.
    pub permit: Option<Permit>,
}

/// What a request says of its reader.
#[derive(Clone, Copy)]
pub struct Languages {
    /// The first of the browser's own that we have.
    pub wanted: Option<Language>,
    /// That of the page that is open.
    pub shown: Language,
}

/// One browser's request.
pub struct Visit<'a, R> {
    pub store: &'a Store,
    pub visitor: &'a Visitor,
    pub languages: Languages,
    pub policy: &'a Policy,
    pub roster: &'a R,
}

impl<R: Roster> Visit<'_, R> {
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
            command if command.is_heavy() => self.carry_out_in_turn(ask).await?,
            _ => self.carry_out(ask).await?,
        };
        self.finish(&mut page).await?;
        Ok(page)
    }

    pub async fn may_watch(&self, watched: Watched) -> Result<bool> {
        Ok(matches!(self.sight_of(watched).await?, Sight::Seen(())))
    }

    async fn sight_of(&self, watched: Watched) -> Result<Sight<()>> {
        match watched {
            Watched::Player(player) if player == self.visitor.player => Ok(Sight::Seen(())),
            Watched::Player(_) => Ok(Sight::Hidden),
            Watched::Game(number) => {
                let stand = self.stand(&Command::board(number), None).await?;
                let found = self.look(stand, move |tx, caller| {
                    Box::pin(find::game(tx, caller, Some(number), &Action::Board).map_ok(drop))
                });
                found.await
            }
            Watched::Tournament(number) => {
                let stand = self.stand(&Command::ExportTournament(number), None).await?;
                let found = self.look(stand, move |tx, caller| {
                    Box::pin(tournament::look_up(tx, caller, number).map_ok(drop))
                });
                found.await
            }
        }
    }

    async fn carry_out_in_turn(&self, ask: &Ask) -> Result<Page> {
        let game = ask.command.game().map(Watched::Game);
        // The roster keeps its answers, so no permit is held while a platform takes its time.
        if let Some(subject) = game.or(ask.command.tournament().map(Watched::Tournament)) {
            self.sight_of(subject).await?;
        }
        let stand = self.stand(&ask.command, ask.club).await?;
        let speaker = self.speaker(stand).await?.ok_or(MISSING)?;
        let Some(permit) = request::wait_for_permit(&speaker.origin).await else {
            return Ok(Page::notice(help::misuse(&Misuse::Busy), stand.club));
        };
        Ok(Page { permit: Some(permit), ..self.carry_out(ask).await? })
    }

    async fn carry_out(&self, ask: &Ask) -> Result<Page> {
        let (command, stand) = (&ask.command, self.stand(&ask.command, ask.club).await?);
        if let Some(page) = self.give_as_friend(ask, stand).await? {
            return Ok(page);
        }
        let watched = match command {
            Command::Tournament(Some(number), Entry::Standings(_)) => {
                let stamp = sql::stamp(self.store, Watched::Tournament(*number)).await?;
                self.sight_of(stamp.0).await?.followed(stamp)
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
        let watched = shown.followed(watched);
        let message = match shown {
            Sight::Seen(message) => message,
            Sight::Hidden => wording::game_out_of_sight(number),
            Sight::Unknown => wording::cannot_check(),
        };
        Ok(Page {
            sections: vec![Section::of(message, stand.club)],
            address: Some(address),
            watched,
            ..Page::default()
        })
    }

    /// Drops the choices that are not for a browser, makes the files, and looks up the names.
    async fn finish(&self, page: &mut Page) -> Result<()> {
        let mut sections = page.sections.iter().chain(&page.notice);
        let language =
            sections.find_map(|section| section.message.language).unwrap_or(self.languages.shown);
        let mut named = Vec::new();
        for section in page.sections.iter_mut().chain(&mut page.notice) {
            let message = &mut section.message;
            wording::ask_for_a_tap(message);
            *message = std::mem::take(message).in_language(language);
            for group in &mut message.choices {
                group.retain(|choice| {
                    !choice.is_pick && is_allowed(&choice.command, self.visitor.friend.is_some())
                });
            }
            named.extend(message.named_players());
            if message.attachment.is_some() {
                let bare = Message {
                    attachment: message.attachment.take(),
                    sides: message.sides.clone(),
                    language: Some(language),
                    ..Message::default()
                };
                section.file =
                    prepare(self.store, Platform::Terminal, bare, Vec::new()).await?.board;
            }
        }
        page.directory.language = language;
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

impl<T> Sight<T> {
    /// What its page should listen to.
    fn followed(&self, (watched, stamp): (Watched, i64)) -> Option<(Watched, i64)> {
        match self {
            Sight::Seen(_) => Some((watched, stamp)),
            Sight::Hidden => None,
            Sight::Unknown => Some((watched, STALE)),
        }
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
            Opened::Analysis(_) | Opened::Exercise(..) => self.playing(""),
        }
    }
}
