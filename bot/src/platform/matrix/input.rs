//! Telling commands, bare moves and numbered answers from ordinary talk.

use chaughts_club::button::{Action, Button, Which};
use chaughts_club::command::Misuse;
use chaughts_club::core::store::Store;
use chaughts_club::core::{GameId, Language, Platform};
use chaughts_club::lobby::commands::LobbyCommand;
use chaughts_club::message::WEB_BOARD_SIGN;
use chaughts_club::record::commands::RecordCommand;
use chaughts_club::{Command, catalog, play, room};
use matrix_sdk::Room;

use super::address::Address;
use super::addressing::{self, Words};
use super::event::Event;
use super::menus::Menu;
use super::{numbers, people, timeline};

pub struct Ask {
    pub command: Result<Command, Misuse>,
    /// The root of the thread that it was asked in.
    pub thread: Option<String>,
    /// Whether it might be talk between people.
    pub is_bare: bool,
    /// The picker's message, if it was chosen there.
    pub picker: Option<String>,
    /// Whether it is a choice on the way to a move, after which a number must wait for new choices.
    pub is_picked: bool,
    /// The question to its sender that it answers.
    pub question: Option<String>,
    /// For an import, the event that may hold its file.
    pub file: Option<String>,
}

impl Ask {
    /// A move in it is shown for a last look, and not played.
    pub fn only_looking(mut self) -> Ask {
        if let Ok(Command::InGame { action, .. }) = &mut self.command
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
            picker: None,
            is_picked: false,
            question: None,
            file: None,
        }
    }

    pub fn chosen(event: &Event, menu: &Menu, number: usize) -> Option<Ask> {
        let mut ask = Ask::plain(event, Ok(menu.choice(number)?.into()));
        ask.is_picked = matches!(ask.command, Ok(Command::InGame { action: Action::Pick(..), .. }));
        if menu.note.is_step {
            ask.thread = menu.thread().map(String::from);
            ask.picker = Some(menu.message_id().to_owned());
            ask.is_picked = true;
        } else if menu.answers(event) && menu.is_question() {
            ask.question = Some(menu.post.id.to_string());
        }
        Some(ask)
    }
}

/// What surrounds a message.
pub struct Setting {
    /// The bot's post that it replies to.
    pub replied: Option<Menu>,
    /// The game of that post or of the thread.
    pub game: Option<GameId>,
    /// Whether it has a game, or is in the thread that a match's two games share.
    pub is_at_table: bool,
    is_direct: bool,
    /// Whether it replies to a person.
    pub is_conversation: bool,
}

pub async fn read(room: &Room, store: &Store, event: &Event) -> anyhow::Result<Option<Ask>> {
    match event.kind.as_str() {
        "m.reaction" => read_reaction(room, store, event).await,
        "m.room.message" => match event.related("m.replace") {
            Some(original) => read_edit(room, store, event, original).await,
            None => read_message(room, store, event, &event.content).await,
        },
        _ => Ok(None),
    }
}

async fn read_reaction(room: &Room, store: &Store, event: &Event) -> anyhow::Result<Option<Ask>> {
    let key = event.text("/m.relates_to/key").unwrap_or_default();
    let wants_web_board = key.starts_with(WEB_BOARD_SIGN);
    if number(key).is_none() && !wants_web_board {
        return Ok(None);
    }
    let Some(menu) = Menu::fetch(room, event.related("m.annotation")).await? else {
        return Ok(None);
    };
    let Some(menu) = menu.current(room, store, event).await? else { return Ok(None) };
    let thread = menu.thread().map(String::from);
    let web_board = menu.note.choices.iter().position(Button::asks_to_sign_in);
    let Some(number) = number(key).or(web_board.map(|index| index + 1)) else { return Ok(None) };
    Ok(Ask::chosen(event, &menu, number).map(|ask| Ask { thread, ..ask }))
}

async fn read_edit(
    room: &Room,
    store: &Store,
    edit: &Event,
    original: &str,
) -> anyhow::Result<Option<Ask>> {
    let original =
        timeline::fetch(room, original).await?.filter(|original| original.sender == edit.sender);
    let Some(original) = original else { return Ok(None) };
    let meant = read_message(room, store, &original, &edit.content["m.new_content"]).await?;
    let refusal = Ask::plain(edit, Err(Misuse::Edited));
    Ok(meant.map(|ask| Ask { thread: ask.thread, is_bare: ask.is_bare, ..refusal }))
}

async fn read_message(
    room: &Room,
    store: &Store,
    event: &Event,
    content: &serde_json::Value,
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
        let last = last_word(text);
        if !is_senders_move(room, store, event, last).await? {
            return Ok(None);
        }
        return loose_move(room, store, event, last, true).await;
    }
    let setting = setting(room, store, event, is_direct).await?;
    if let Some(number) = number(text) {
        return numbers::read(room, store, event, &setting, is_bare, number).await;
    }

    let mut file = None;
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
        Ok(Command::in_game(other, action(text.clone())))
    } else if catalog::is_greeting(text) && (is_direct || matches!(words, Words::Mentioned(_))) {
        Ok(Command::Lobby(LobbyCommand::Greet))
    } else {
        let line =
            if text.is_empty() && matches!(words, Words::Mentioned(_)) { "help" } else { text };
        match parse(room, line).await? {
            Err(Misuse::UnknownCommand(name))
                if matches!(words, Words::Prefixed(_)) && !is_for_us(&name, &setting) =>
            {
                return Ok(None);
            }
            Ok(Command::Record(RecordCommand::Import { pgn })) if pgn.is_empty() => {
                file = event.follows().map(String::from);
                Ok(Command::import(pgn))
            }
            parsed => parsed,
        }
    };
    let command = command.map(|command| match command {
        Command::InGame { which: Which { number: None, revision }, action } => {
            Command::InGame { which: Which { number: setting.game, revision }, action }
        }
        other => other,
    });
    let might_be_talk = is_bare && setting.replied.is_none();
    Ok(Some(Ask { is_bare: might_be_talk, file, ..Ask::plain(event, command) }))
}

pub async fn own_games(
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
    let ask = |number, action| Some(Ask::plain(event, Ok(Command::in_game(number, action))));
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
    let Some(first) = fitting.next() else {
        let sender = event.sender.as_str();
        let here = room.room_id().as_str();
        let on_desk = play::desk_move_in(store, Platform::Matrix, sender, here, text).await?;
        return Ok(on_desk
            .filter(|_| !is_doubtful)
            .map(|button| Ask::plain(event, Ok(button.into()))));
    };
    Ok(ask(fitting.next().is_none().then_some(first), Action::Consider(text.to_owned())))
}

/// The move in "good luck! e2-e4 🙂".
fn last_word(text: &str) -> &str {
    let mut words = text.split(|c: char| c.is_whitespace() || "!?,;".contains(c));
    words.rfind(|word| word.contains(char::is_alphanumeric)).unwrap_or_default()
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
