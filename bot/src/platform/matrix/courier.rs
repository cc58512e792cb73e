//! Sending the outbox's posts to Matrix.

use std::collections::HashMap;
use std::io::Cursor;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use chaughts_club::core::store::{self, Store};
use chaughts_club::core::{Place, PlaceId, PlaceKind, Platform};
use chaughts_club::jobs::{Courier, SendError};
use chaughts_club::message::{Drawn, Kind, Message, Post};
use chaughts_club::{room, say};
use matrix_sdk::config::RequestConfig;
use matrix_sdk::media::MediaError;
use matrix_sdk::ruma::UserId;
use matrix_sdk::ruma::api::error::ErrorKind;
use matrix_sdk::{Client, Room};
use serde_json::{Value, json};
use tokio::sync::Mutex;
use tokio::time::timeout;

use super::address::{Address, ReplyAddress};
use super::output::{self, Placement};
use super::rooms::Rooms;
use super::throttle::{Party, Throttle, Turn, wait_asked};
use super::{direct, timeline};

const SEND_PATIENCE: Duration = Duration::from_secs(15);
/// For an upload, or for starting a direct chat.
const LONG_PATIENCE: Duration = Duration::from_secs(60);
const REACTION_PATIENCE: Duration = Duration::from_secs(2);
/// Only so many places are served at once, so one party's further places give theirs up for this long.
const STEP_BACK: Duration = Duration::from_secs(30);
const NO_ANSWER: &str = "no answer in time";

pub struct MatrixCourier {
    client: Client,
    store: Store,
    rooms: Arc<Rooms>,
    throttle: Throttle,
    /// How far the file of each place's current post has come, so that a new try repeats nothing.
    files: Mutex<HashMap<PlaceId, Upload>>,
}

#[derive(Clone)]
struct Upload {
    key: String,
    /// Its `url` or, if it is encrypted, its `file`.
    source: Value,
    is_shown: bool,
}

impl MatrixCourier {
    pub fn new(client: Client, store: Store, rooms: Arc<Rooms>) -> Self {
        MatrixCourier {
            client,
            store,
            rooms,
            throttle: Throttle::default(),
            files: Mutex::default(),
        }
    }

    async fn send_post(&self, to: &Place, key: &str, post: &Post) -> anyhow::Result<String> {
        let party = party(to, post);
        if self.throttle.is_crowded_by(&party) {
            return Err(SendError::Throttled(STEP_BACK).into());
        }
        let address = to.external_id.as_deref().unwrap_or_default();
        let own = Address::read(address);
        let asked = ReplyAddress::read(
            post.message.envelope.answers.as_ref().map_or("", |asker| &asker.command),
        );
        let room = match to.kind {
            PlaceKind::Direct => {
                let user = UserId::parse(address)?;
                let finding = direct::room(&self.client, &self.store, &user, asked.room);
                match timeout(LONG_PATIENCE, finding).await.context(NO_ANSWER)? {
                    Err(error) if direct::is_refused(&error) => {
                        self.tell_of_refusal(asked, key, post, party).await?;
                        return Err(SendError::PlaceLost(error.to_string()).into());
                    }
                    found => found?,
                }
            }
            _ => direct::joined(&self.client, own.room).ok_or(SendError::PlaceLost(
                "the bot is not in that room; invite it again".to_owned(),
            ))?,
        };
        let asked = if asked.room == room.room_id() { asked } else { ReplyAddress::default() };
        if post.message.kind == Kind::Acknowledgement {
            return self.nod(&room, key, asked.event, party).await;
        }
        let thread = own.thread.or(asked.thread);
        let latest = match thread.filter(|_| asked.event.is_none() || post.board.is_some()) {
            Some(root) => {
                room::last_said(&self.store, room.room_id().as_str(), Some(root), None).await?
            }
            None => None,
        };
        let is_direct = to.kind == PlaceKind::Direct;
        let placement =
            Placement { is_direct, thread, latest: latest.as_deref(), reply_to: asked.event };

        // A picture cannot be a notice, so in a room it would notify everyone of each choice.
        let is_words_only =
            post.message.kind == Kind::Picker || post.message.kind == Kind::LastLook && !is_direct;
        let mut picture = None;
        let mut content = output::text(post, &placement);
        if let Some(file) = post.board.as_ref().filter(|_| !is_words_only) {
            let upload = self.upload_once(to.id, key, &room, file).await?;
            // Many clients hide captions, and only a game's board or result can do without its text.
            if matches!(post.message.kind, Kind::Board | Kind::Result)
                && !room::hides_captions(&self.store, to.channel()).await?
            {
                content = output::captioned(post, file, upload.source, &placement);
            } else if !upload.is_shown {
                picture = Some(output::uncaptioned(post, file, upload.source, &placement));
            }
        } else if let Some(picker) = asked.picker.filter(|_| post.message.kind == Kind::Picker) {
            content = output::edit(post, picker, &placement);
        }

        let mut turn = self.throttle.turn(party).await;
        if let Some(picture) = picture {
            send_event(&mut turn, &room, &format!("{key}-board"), picture).await?;
            self.files.lock().await.entry(to.id).and_modify(|upload| upload.is_shown = true);
        }
        let id = send_event(&mut turn, &room, key, content).await?;
        drop(turn);
        self.offer_reactions(&room, key, &id, post).await;
        Ok(id)
    }

    /// Answers a command in its room, when the answer was meant for a direct chat that cannot be had.
    async fn tell_of_refusal(
        &self,
        asked: ReplyAddress<'_>,
        key: &str,
        post: &Post,
        party: Party,
    ) -> anyhow::Result<()> {
        let Some(room) = direct::joined(&self.client, asked.room) else { return Ok(()) };
        let notice =
            Post::plain(Message::new(say!("matrix-invite-blocked")), post.directory.language);
        let placement = Placement {
            is_direct: false,
            thread: asked.thread,
            latest: None,
            reply_to: asked.event,
        };
        let mut turn = self.throttle.turn(party).await;
        let key = format!("{key}-refused");
        send_event(&mut turn, &room, &key, output::text(&notice, &placement)).await.map(drop)
    }

    /// Ticks the command. One that was itself a reaction has no event to tick.
    async fn nod(
        &self,
        room: &Room,
        key: &str,
        command: Option<&str>,
        party: Party,
    ) -> anyhow::Result<String> {
        let Some(command) = command else { return Ok(String::new()) };
        let content = output::reaction(command, "✅");
        send_typed(&mut self.throttle.turn(party).await, room, key, "m.reaction", content).await
    }

    /// An edit replaces all of a message, so the picture is copied from the original.
    async fn edit_post(
        &self,
        place: &Place,
        key: &str,
        id: &str,
        post: &Post,
    ) -> anyhow::Result<()> {
        let address = Address::read(place.external_id.as_deref().unwrap_or_default());
        let Some(room) = direct::joined(&self.client, address.room) else { return Ok(()) };
        let original = timeline::fetch(&room, id).await?.filter(|event| event.note().is_some());
        let Some(original) = original else { return Ok(()) };
        let content = output::reworded(post, id, original.content);
        let mut turn = self.throttle.turn(Party::Room(place.channel())).await;
        send_event(&mut turn, &room, key, content).await.map(drop)
    }

    /// They only save typing, so none is tried twice, nor sent when the rate is short.
    async fn offer_reactions(&self, room: &Room, key: &str, target: &str, post: &Post) {
        for (index, keycap) in output::reactions(post).into_iter().enumerate() {
            if self.throttle.is_short() {
                return;
            }
            let content = output::reaction(target, &keycap);
            let transaction = format!("{key}-{index}");
            let sending = room
                .send_raw("m.reaction", &content)
                .with_transaction_id(transaction.as_str().into());
            match timeout(
                REACTION_PATIENCE,
                sending.with_request_config(RequestConfig::new().disable_retry()),
            )
            .await
            {
                Ok(Ok(_)) => {}
                Ok(Err(error)) if wait_asked(&error).is_some() => {
                    return self.throttle.note_refusal();
                }
                _ => return,
            }
        }
    }

    async fn upload_once(
        &self,
        place: PlaceId,
        key: &str,
        room: &Room,
        file: &Drawn,
    ) -> anyhow::Result<Upload> {
        if let Some(done) = self.files.lock().await.get(&place).filter(|upload| upload.key == key) {
            return Ok(done.clone());
        }
        let source =
            match timeout(LONG_PATIENCE, self.upload(room, file)).await.context(NO_ANSWER)? {
                Err(error) if is_file_refused(&error) => {
                    Err(SendError::FileRefused(error.to_string()))?
                }
                uploaded => uploaded?,
            };
        let upload = Upload { key: key.to_owned(), source, is_shown: false };
        self.files.lock().await.insert(place, upload.clone());
        Ok(upload)
    }

    async fn upload(&self, room: &Room, board: &Drawn) -> matrix_sdk::Result<Value> {
        Ok(if room.latest_encryption_state().await?.is_encrypted() {
            json!({"file": self.client.upload_encrypted_file(&mut Cursor::new(&board.bytes)).await?})
        } else {
            json!({"url": self.client.media().upload(&board.mime, board.bytes.clone(), None).await?.content_uri})
        })
    }
}

/// Whose share of the rate a post uses: the player whom it answers, or whom it calls to a board.
/// Any other mention is not counted against its reader, since anyone can cause one.
fn party(to: &Place, post: &Post) -> Party {
    let person = match post.message.envelope.answered_player() {
        Some(player) => post.directory.account(player),
        None if post.message.kind == Kind::Board => post.directory.pinged(&post.message.text).pop(),
        None => None,
    };
    person.map_or(Party::Room(to.channel()), |account| Party::Person(account.to_owned()))
}

async fn send_event(
    turn: &mut Turn<'_>,
    room: &Room,
    key: &str,
    content: Value,
) -> anyhow::Result<String> {
    send_typed(turn, room, key, "m.room.message", content).await
}

async fn send_typed(
    turn: &mut Turn<'_>,
    room: &Room,
    key: &str,
    kind: &str,
    content: Value,
) -> anyhow::Result<String> {
    loop {
        let sending = room.send_raw(kind, &content).with_transaction_id(key.into());
        let sending = sending.with_request_config(RequestConfig::new().disable_retry());
        match timeout(SEND_PATIENCE, sending).await.context(NO_ANSWER)? {
            Err(error) if let Some(wait) = wait_asked(&error) => turn.wait(wait).await,
            sent => return Ok(sent?.response.event_id.to_string()),
        }
    }
}

fn status(error: &matrix_sdk::Error) -> Option<u16> {
    error.as_client_api_error().map(|error| error.status_code.as_u16())
}

/// For its size or a quota, by the SDK, a proxy or the homeserver.
fn is_file_refused(error: &matrix_sdk::Error) -> bool {
    matches!(error, matrix_sdk::Error::Media(MediaError::MediaTooLargeToUpload { .. }))
        || matches!(status(error), Some(400 | 403 | 413 | 507))
}

fn classify(error: anyhow::Error) -> SendError {
    let error = match error.downcast::<SendError>() {
        Ok(known) => return known,
        Err(other) => other,
    };
    let Some(answer) = error.downcast_ref::<matrix_sdk::Error>() else {
        return SendError::Passing(error.to_string());
    };
    if let Some(wait) = wait_asked(answer) {
        return SendError::Throttled(wait);
    }
    match (answer.client_api_error_kind(), status(answer)) {
        (Some(ErrorKind::Forbidden), _) => {
            SendError::PlaceLost(format!("{error}. Let the bot send messages there"))
        }
        (Some(_), Some(400)) | (_, Some(413)) => SendError::Rejected(error.to_string()),
        _ => SendError::Passing(error.to_string()),
    }
}

impl Courier for MatrixCourier {
    const PLATFORM: Platform = Platform::Matrix;

    async fn send(&self, to: &Place, key: &str, post: &Post) -> Result<String, SendError> {
        let sent = self.send_post(to, key, post).await.map_err(classify);
        if !matches!(sent, Err(SendError::Passing(_) | SendError::Throttled(_))) {
            self.files.lock().await.remove(&to.id);
        }
        sent
    }

    async fn edit(
        &self,
        place: &Place,
        key: &str,
        post_id: &str,
        post: &Post,
    ) -> Result<(), SendError> {
        self.edit_post(place, key, post_id, post).await.map_err(classify)
    }

    async fn open_thread(
        &self,
        channel: &Place,
        post_id: &str,
        _: &str,
    ) -> Result<Option<String>, SendError> {
        Ok(channel
            .external_id
            .as_deref()
            .map(|room| Address { room, thread: Some(post_id) }.stored()))
    }

    /// The command itself becomes the thread's root, unless it is in a thread already.
    async fn open_quiet_thread(
        &self,
        channel: &Place,
        post: &Post,
        _: &str,
    ) -> Result<Option<String>, SendError> {
        let asked = ReplyAddress::read(
            post.message.envelope.quiet_thread.as_ref().map_or("", |thread| &thread.command),
        );
        let is_here = channel.external_id.as_deref() == Some(asked.room) && asked.thread.is_none();
        Ok(asked
            .event
            .filter(|_| is_here)
            .map(|root| Address { room: asked.room, thread: Some(root) }.stored()))
    }

    async fn is_caught_up(&self) -> bool {
        self.rooms.is_caught_up().await
    }

    async fn unread_places(&self) -> store::Result<Vec<String>> {
        self.rooms.unread().await
    }
}
