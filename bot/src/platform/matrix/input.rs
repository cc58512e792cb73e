//! Telling commands, bare moves and numbered answers from ordinary talk.

use chaughts_club::catalog;
use chaughts_club::command::{Action, Command, Misuse, Which};
use chaughts_club::core::store::Store;
use chaughts_club::core::{GameId, Language, Platform};
use chaughts_club::{play, room};
use chrono::TimeDelta;
use matrix_sdk::Room;
use tokio::time::Instant;

use super::address::Address;
use super::addressing::{self, Words};
use super::event::Event;
use super::menus::Menu;
use super::{people, timeline, upload};

/// Outside a game's thread, a bare number answers only a post to its sender as fresh as this.
const FRESH_MENU: TimeDelta = TimeDelta::minutes(10);

pub struct Ask {
    pub command: Result<Command, Misuse>,
    /// The root of the thread that it was asked in.
    pub thread: Option<String>,
    /// Whether it might be talk between people.
    pub is_bare: bool,
    /// The step of the picker from which it was chosen.
    pub step: Option<Menu>,
    /// Whether it is a choice on the way to a move, after which a number must wait for new choices.
    pub is_picked: bool,
}

impl Ask {
    /// A move in it is shown for a last look, and not played.
    fn only_looking(mut self) -> Ask {
        if let Ok(Command::Game(_, action)) = &mut self.command
            && let Action::Play(text) | Action::Pick(text, 0) = action
        {
            *action = Action::Consider(std::mem::take(text));
        }
        self
    }

    pub fn plain(event: &Event, command: Result<Command, Misuse>) -> Ask {
        Ask {
            command,
            thread: event.thread().map(String::from),
            is_bare: false,
            step: None,
            is_picked: false,
        }
    }

    fn chosen(event: &Event, menu: Menu, number: usize) -> Option<Ask> {
        let ask = Ask::plain(event, Ok(menu.choice(number)?));
        let is_picked = matches!(ask.command, Ok(Command::Game(_, Action::Pick(..))));
        if !menu.note.is_step {
            return Some(Ask { is_picked, ..ask });
        }
        Some(Ask {
            thread: menu.thread().map(String::from),
            step: Some(menu),
            is_picked: true,
            ..ask
        })
    }
}

/// What surrounds a message.
struct Setting {
    /// The bot's post that it replies to.
    replied: Option<Menu>,
    /// The game of that post or of the thread.
    game: Option<GameId>,
    /// Whether it has a game, or is in the thread that a match's two games share.
    is_at_table: bool,
    is_direct: bool,
    /// Whether it replies to a person.
    is_conversation: bool,
}

pub async fn read(
    room: &Room,
    store: &Store,
    event: &Event,
    give_up_at: Instant,
) -> anyhow::Result<Option<Ask>> {
    match event.kind.as_str() {
        "m.reaction" => read_reaction(room, store, event).await,
        "m.room.message" => match event.related("m.replace") {
            Some(original) => read_edit(room, store, event, original, give_up_at).await,
            None => read_message(room, store, event, &event.content, give_up_at).await,
        },
        _ => Ok(None),
    }
}

async fn read_reaction(room: &Room, store: &Store, event: &Event) -> anyhow::Result<Option<Ask>> {
    let Some(number) = event.text("/m.relates_to/key").and_then(number) else { return Ok(None) };
    let Some(menu) = Menu::fetch(room, event.related("m.annotation")).await? else {
        return Ok(None);
    };
    let Some(menu) = menu.current(room, store, event).await? else { return Ok(None) };
    let thread = menu.thread().map(String::from);
    Ok(Ask::chosen(event, menu, number).map(|ask| Ask { thread, ..ask }))
}

async fn read_edit(
    room: &Room,
    store: &Store,
    edit: &Event,
    original: &str,
    give_up_at: Instant,
) -> anyhow::Result<Option<Ask>> {
    let original =
        timeline::fetch(room, original).await?.filter(|original| original.sender == edit.sender);
    let Some(original) = original else { return Ok(None) };
    let meant =
        read_message(room, store, &original, &edit.content["m.new_content"], give_up_at).await?;
    Ok(meant.map(|ask| Ask { command: Err(Misuse::Edited), step: None, is_picked: false, ..ask }))
}

async fn read_message(
    room: &Room,
    store: &Store,
    event: &Event,
    content: &serde_json::Value,
    give_up_at: Instant,
) -> anyhow::Result<Option<Ask>> {
    let me = room.own_user_id();
    let member = room.get_member_no_sync(me).await?;
    let my_names = [member.as_ref().map_or(me.localpart(), |member| member.name()), me.localpart()];
    let Some(words) = addressing::words(content, me.as_str(), &my_names) else { return Ok(None) };
    let is_direct = people::is_direct_chat(room, store, &event.sender).await?;
    let (Words::Prefixed(text) | Words::Mentioned(text) | Words::Bare(text)) = &words;
    let is_bare = matches!(words, Words::Bare(_)) && !is_direct;
    let is_move = is_senders_move(room, store, event, text).await?;
    if is_bare && number(text).is_none() && !is_move {
        return Ok(None);
    }
    let setting = setting(room, store, event, is_direct).await?;
    let is_loose = is_bare && !setting.is_at_table && setting.replied.is_none();
    let might_be_talk = is_bare && setting.replied.is_none();
    if let Some(number) = number(text) {
        if is_loose && let Some(ask) = number_under_board(room, store, event, number).await? {
            return Ok(Some(ask));
        }
        let menu = menu(room, store, event, &setting, is_bare).await?;
        let is_board = menu.as_ref().is_some_and(|menu| menu.note.is_board);
        let ask = match menu {
            // It was typed for choices that have been edited away since.
            None if setting.replied.as_ref().is_some_and(|replied| replied.note.is_step) => {
                return Ok(None);
            }
            menu => menu.and_then(|menu| Ask::chosen(event, menu, number)),
        };
        // In a match's thread, the other game's board may have come while they were choosing.
        let is_doubtful = setting.is_at_table && setting.game.is_none();
        return Ok(
            match ask.map(|ask| if is_doubtful && is_board { ask.only_looking() } else { ask }) {
                Some(ask) => Some(Ask { is_bare: might_be_talk, ..ask }),
                None if might_be_talk => None,
                None => Some(Ask::plain(event, Err(Misuse::NoSuchChoice))),
            },
        );
    }

    let command = if is_move && (is_bare || !catalog::names_a_game(text)) {
        // "e4?" may be a question, and a reply to a person may be advice, so those are shown first.
        let is_doubtful =
            is_bare && (setting.is_conversation || text.ends_with('?') && !text.ends_with("!?"));
        if is_bare && !setting.is_at_table {
            return loose_move(room, store, event, text, is_doubtful).await;
        }
        // They may have had another game's board shown in this game's thread.
        let mut other = None;
        if setting.is_at_table && setting.replied.is_none() {
            other = Menu::asked_for(room, store, event)
                .await?
                .filter(|menu| setting.game.is_some() || menu.note.is_board || menu.note.is_step)
                .and_then(|menu| menu.note.game)
                .filter(|&game| Some(game) != setting.game);
        }
        let action = if is_doubtful || other.is_some() { Action::Consider } else { Action::Move };
        Ok(Command::Game(Which { number: other, revision: None }, action(text.clone())))
    } else if catalog::is_greeting(text) && (is_direct || matches!(words, Words::Mentioned(_))) {
        Ok(Command::Greet)
    } else {
        let line =
            if text.is_empty() && matches!(words, Words::Mentioned(_)) { "help" } else { text };
        match parse(room, line).await? {
            Err(Misuse::UnknownCommand(name))
                if matches!(words, Words::Prefixed(_)) && !is_for_us(&name, &setting) =>
            {
                return Ok(None);
            }
            Ok(Command::Import(pasted))
                if pasted.is_empty()
                    && let Some(file) = event.follows() =>
            {
                upload::import(room, file, give_up_at).await?
            }
            parsed => parsed,
        }
    };
    let command = command.map(|command| match command {
        Command::Game(Which { number: None, revision }, action) => {
            Command::Game(Which { number: setting.game, revision }, action)
        }
        other => other,
    });
    Ok(Some(Ask { is_bare: might_be_talk, ..Ask::plain(event, command) }))
}

async fn own_games(
    room: &Room,
    store: &Store,
    event: &Event,
    text: &str,
) -> anyhow::Result<Vec<play::OwnGame>> {
    Ok(play::own_games_in(
        store,
        Platform::Matrix,
        event.sender.as_str(),
        room.room_id().as_str(),
        text,
    )
    .await?)
}

/// A move outside any game's thread. Many clients show threads inline, so it may be right under the board.
async fn loose_move(
    room: &Room,
    store: &Store,
    event: &Event,
    text: &str,
    is_doubtful: bool,
) -> anyhow::Result<Option<Ask>> {
    let games = own_games(room, store, event, text).await?;
    let ask = |number, action| {
        Some(Ask::plain(event, Ok(Command::Game(Which { number, revision: None }, action))))
    };
    if let [only] = &games[..]
        && !is_doubtful
        && event.thread().is_none()
        && Menu::just_above(room, store, event)
            .await?
            .is_some_and(|post| post.game_for(event) == Some(only.number))
    {
        return Ok(ask(Some(only.number), Action::Move(text.to_owned())));
    }
    let mut fitting = games.iter().filter(|game| game.fits_move).map(|game| game.number);
    let Some(first) = fitting.next() else { return Ok(None) };
    Ok(ask(fitting.next().is_none().then_some(first), Action::Consider(text.to_owned())))
}

/// A number outside any thread, right under a post about one of the sender's games.
async fn number_under_board(
    room: &Room,
    store: &Store,
    event: &Event,
    number: usize,
) -> anyhow::Result<Option<Ask>> {
    let above = Menu::just_above(room, store, event).await?;
    let Some(above) = above.filter(|_| event.thread().is_none() && event.follows().is_none())
    else {
        return Ok(None);
    };
    let Some(shown) = above.game_for(event) else { return Ok(None) };
    let games = own_games(room, store, event, "").await?;
    if !games.iter().any(|game| game.number == shown) {
        return Ok(None);
    }
    let asks_first = games.len() > 1 && above.note.is_board;
    let Some(menu) = above.current(room, store, event).await? else { return Ok(None) };
    let Some(mut ask) = Ask::chosen(event, menu, number) else { return Ok(None) };
    if asks_first && let Ok(Command::Game(_, action)) = &mut ask.command {
        match action {
            Action::Pick(text, 0) | Action::Play(text) => *action = Action::Consider(text.clone()),
            Action::Agree(_) => return Ok(None),
            _ => {}
        }
    }
    Ok(Some(ask))
}

/// Whether an unknown command deserves an answer, or is another bot's.
fn is_for_us(name: &str, setting: &Setting) -> bool {
    name.starts_with(char::is_alphabetic)
        && (setting.is_direct || setting.is_at_table || catalog::resembles_command(name))
}

async fn setting(
    room: &Room,
    store: &Store,
    event: &Event,
    is_direct: bool,
) -> anyhow::Result<Setting> {
    let replied = Menu::fetch(room, event.replies_to()).await?;
    let mut game = replied.as_ref().and_then(|post| post.note.game);
    let mut is_own_thread = false;
    if let (None, Some(root)) = (game, event.thread()) {
        // The database is asked first, since a new device cannot decrypt the root.
        let thread = Address { room: room.room_id().as_str(), thread: Some(root) };
        match room::thread(store, &thread.stored()).await? {
            Some(thread) => (game, is_own_thread) = (thread.game, true),
            None => game = Menu::fetch(room, Some(root)).await?.and_then(|root| root.note.game),
        }
    }
    let is_conversation = event.replies_to().is_some() && replied.is_none();
    let is_at_table = game.is_some() || is_own_thread;
    Ok(Setting { replied, game, is_at_table, is_direct, is_conversation })
}

/// The choices that a number answers: those replied to, or else the last that its sender was shown.
async fn menu(
    room: &Room,
    store: &Store,
    event: &Event,
    setting: &Setting,
    is_bare: bool,
) -> anyhow::Result<Option<Menu>> {
    if setting.is_conversation {
        return Ok(None);
    }
    // A client without threads marks its replies in one as mere fallbacks.
    let is_theirs = |menu: &Menu| {
        !menu.note.choices.is_empty() && (menu.note.to.is_none() || menu.answers(event))
    };
    let followed = match &setting.replied {
        Some(replied) => Some(replied.clone()),
        None => Menu::fetch(room, event.follows()).await?.filter(is_theirs),
    };
    if let Some(followed) = followed {
        return followed.current(room, store, event).await;
    }
    let Some(latest) = Menu::latest(room, store, event, event.thread()).await? else {
        return Ok(None);
    };
    let is_to_sender = latest.answers(event) || latest.post.mentions(event.sender.as_str());
    let is_awaited =
        setting.is_at_table || is_to_sender && event.sent_at - latest.post.sent_at < FRESH_MENU;
    let was_seen = latest.post.sent_at <= event.sent_at;
    Ok((was_seen && (is_awaited || !is_bare)).then_some(latest))
}

async fn parse(room: &Room, text: &str) -> anyhow::Result<Result<Command, Misuse>> {
    // The first reading finds out whether anyone has to be looked up.
    Ok(match catalog::parse(text, |_| None) {
        Err(Misuse::UnknownPerson(name)) => {
            let person = people::find(room, &name).await?;
            catalog::parse(text, |_| person)
        }
        parsed => parsed,
    })
}

/// A number as digits or as a keycap.
fn number(text: &str) -> Option<usize> {
    let text = text.replace('🔟', "10");
    let digits = text.trim_end_matches(['\u{fe0f}', '\u{20e3}', '.', ')']);
    // "+1" would parse, but it is applause.
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}

/// The sender's language is looked up only where it matters, since most text is talk.
async fn is_senders_move(
    room: &Room,
    store: &Store,
    event: &Event,
    text: &str,
) -> anyhow::Result<bool> {
    let is_move_in = |language: Language| {
        language.letters().readings(text).iter().any(|reading| is_bare_move(reading))
    };
    let verdicts: Vec<bool> = Language::all().map(is_move_in).collect();
    if verdicts.iter().all(|&verdict| verdict == verdicts[0]) {
        return Ok(verdicts[0]);
    }
    let sender = Some(event.sender.as_str());
    Ok(is_move_in(store.language_in(Platform::Matrix, room.room_id().as_str(), sender).await?))
}

/// "ooo" and "long" are moves after `!move`, but on their own they are talk.
fn is_bare_move(text: &str) -> bool {
    chaughts_rules::looks_like_move(text)
        && (text.contains(|c: char| !c.is_alphabetic() && !" !?.,".contains(c))
            || text.to_lowercase().contains("castl"))
}
