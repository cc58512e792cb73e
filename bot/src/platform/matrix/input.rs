//! Telling commands, bare moves and numbered answers from ordinary talk.

use chaughts_club::catalog;
use chaughts_club::command::{Action, Command, Misuse, Which};
use chaughts_club::core::GameId;
use chaughts_club::core::store::Store;
use chaughts_club::room;
use chaughts_rules::looks_like_move;
use chrono::TimeDelta;
use matrix_sdk::Room;
use tokio::time::Instant;

use super::address::Address;
use super::addressing::{self, Words};
use super::event::{Event, Note};
use super::{people, timeline, upload};

/// Outside a game's thread, a bare number answers only a post to its sender as fresh as this.
const FRESH_MENU: TimeDelta = TimeDelta::minutes(10);

pub struct Ask {
    pub command: Result<Command, Misuse>,
    /// The root of the thread that it was asked in.
    pub thread: Option<String>,
    /// Whether it might be talk between people.
    pub is_bare: bool,
}

/// What surrounds a message.
struct Setting {
    thread: Option<String>,
    /// The note on the bot's post that it replies to.
    replied: Option<Note>,
    /// The game of that post or of the thread.
    game: Option<GameId>,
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
        "m.reaction" => read_reaction(room, event).await,
        "m.room.message" => match event.related("m.replace") {
            Some(original) => read_edit(room, store, event, original, give_up_at).await,
            None => read_message(room, store, event, &event.content, give_up_at).await,
        },
        _ => Ok(None),
    }
}

async fn read_reaction(room: &Room, event: &Event) -> anyhow::Result<Option<Ask>> {
    let (Some(target), Some(number)) =
        (event.related("m.annotation"), event.text("/m.relates_to/key").and_then(number))
    else {
        return Ok(None);
    };
    let Some((post, note)) = own_post(room, target).await? else { return Ok(None) };
    let thread = post.thread().map(String::from);
    Ok(choice(&note, number).map(|command| Ask { command: Ok(command), thread, is_bare: false }))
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
    Ok(meant.map(|ask| Ask { command: Err(Misuse::Edited), ..ask }))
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
    if is_bare && number(text).is_none() && !is_bare_move(text) {
        return Ok(None);
    }
    let setting = setting(room, store, event, is_direct).await?;
    let command = if let Some(number) = number(text) {
        let picked = menu(room, store, event, &setting, is_bare)
            .await?
            .and_then(|note| choice(&note, number));
        match picked {
            None if is_bare && setting.replied.is_none() => return Ok(None),
            picked => picked.ok_or(Misuse::NoSuchChoice),
        }
    } else if is_bare_move(text) {
        if is_bare && setting.game.is_none() {
            return Ok(None);
        }
        // "e4?" may be a question, and a reply to a person may be advice, so those are shown first.
        let is_doubtful =
            is_bare && (setting.is_conversation || text.ends_with('?') && !text.ends_with("!?"));
        let action =
            if is_doubtful { Action::Pick(text.clone(), 0) } else { Action::Move(text.clone()) };
        Ok(Command::Game(Which::default(), action))
    } else {
        match parse(
            room,
            if text.is_empty() && matches!(words, Words::Mentioned(_)) { "help" } else { text },
        )
        .await?
        {
            Err(Misuse::UnknownCommand(name))
                if matches!(words, Words::Prefixed(_)) && !is_for_us(&name, &setting) =>
            {
                return Ok(None);
            }
            Ok(Command::Import(pasted))
                if pasted.is_empty()
                    && let Some(file) = event.replies_to() =>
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
    Ok(Some(Ask { command, is_bare: is_bare && setting.replied.is_none(), thread: setting.thread }))
}

/// Whether an unknown command deserves an answer, or is another bot's.
fn is_for_us(name: &str, setting: &Setting) -> bool {
    name.starts_with(char::is_alphabetic)
        && (setting.is_direct || setting.game.is_some() || catalog::resembles_command(name))
}

async fn setting(
    room: &Room,
    store: &Store,
    event: &Event,
    is_direct: bool,
) -> anyhow::Result<Setting> {
    let replied = match event.replies_to() {
        Some(id) => own_post(room, id).await?.map(|(_, note)| note),
        None => None,
    };
    let game = match (replied.as_ref().and_then(|note| note.game), event.thread()) {
        (None, Some(root)) => thread_game(room, store, root).await?,
        (game, _) => game,
    };
    let is_conversation = event.replies_to().is_some() && replied.is_none();
    Ok(Setting {
        thread: event.thread().map(String::from),
        replied,
        game,
        is_direct,
        is_conversation,
    })
}

/// The database is asked first, since a new device cannot decrypt the root.
async fn thread_game(room: &Room, store: &Store, root: &str) -> anyhow::Result<Option<GameId>> {
    let thread = Address { room: room.room_id().as_str(), thread: Some(root) };
    Ok(match room::thread_game(store, &thread.stored()).await? {
        Some(game) => Some(game),
        None => own_post(room, root).await?.and_then(|(_, note)| note.game),
    })
}

/// The choices that a number answers: those replied to, or else the last that its sender was shown.
async fn menu(
    room: &Room,
    store: &Store,
    event: &Event,
    setting: &Setting,
    is_bare: bool,
) -> anyhow::Result<Option<Note>> {
    if setting.replied.is_some() || setting.is_conversation {
        return Ok(setting.replied.clone());
    }
    let last = room::menu(
        store,
        room.room_id().as_str(),
        setting.thread.as_deref().unwrap_or_default(),
        event.sender.as_str(),
    )
    .await?;
    let Some((post, note)) = own_post(room, &last.unwrap_or_default()).await? else {
        return Ok(None);
    };
    let is_to_sender = note.to.is_some() || post.mentions(event.sender.as_str());
    let is_awaited =
        setting.game.is_some() || is_to_sender && event.sent_at - post.sent_at < FRESH_MENU;
    Ok((is_awaited || !is_bare).then_some(note))
}

async fn own_post(room: &Room, id: &str) -> anyhow::Result<Option<(Event, Note)>> {
    let post = timeline::fetch(room, id).await?.filter(|post| post.sender == room.own_user_id());
    Ok(post.and_then(|post| post.note().map(|note| (post, note))))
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

fn choice(note: &Note, number: usize) -> Option<Command> {
    note.choices.get(number.checked_sub(1)?).cloned()
}

/// A number as digits or as a keycap.
fn number(text: &str) -> Option<usize> {
    let text = text.replace('🔟', "10");
    let digits = text.trim_end_matches(['\u{fe0f}', '\u{20e3}', '.', ')']);
    // "+1" would parse, but it is applause.
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}

/// "ooo" and "long" are moves after `!move`, but on their own they are talk.
fn is_bare_move(text: &str) -> bool {
    looks_like_move(text)
        && (text.contains(|c: char| !c.is_alphabetic() && !" !?.,".contains(c))
            || text.to_lowercase().contains("castl"))
}
