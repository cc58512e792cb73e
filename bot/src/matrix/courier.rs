//! Sending the outbox's posts to Matrix.

use std::collections::HashSet;
use std::io::Cursor;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use matrix_sdk::config::RequestConfig;
use matrix_sdk::ruma::api::error::{ErrorKind, RetryAfter};
use matrix_sdk::ruma::{RoomId, UserId};
use matrix_sdk::{Client, Room, RoomState};
use serde_json::{Value, json};
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::output::{self, Spot};
use super::people;
use super::rooms::Rooms;
use crate::jobs::{Courier, SendError};
use crate::model::{Place, PlaceKind, Platform};
use crate::store::Store;
use crate::view::{Drawn, Post};

const DEFAULT_THROTTLE: Duration = Duration::from_secs(5);

pub struct MatrixCourier {
    client: Client,
    store: Store,
    rooms: Arc<Rooms>,
    /// A homeserver limits the whole account, so one refusal holds back every room.
    throttled_until: Mutex<Instant>,
    /// The keys of posts whose board is out but whose text is not, to spare a second upload.
    half_sent: Mutex<HashSet<String>>,
}

impl MatrixCourier {
    pub fn new(client: Client, store: Store, rooms: Arc<Rooms>) -> Self {
        MatrixCourier {
            client,
            store,
            rooms,
            throttled_until: Mutex::new(Instant::now()),
            half_sent: Mutex::default(),
        }
    }

    fn joined(&self, room: &str) -> Option<Room> {
        self.client
            .get_room(&RoomId::parse(room).ok()?)
            .filter(|room| room.state() == RoomState::Joined)
    }

    /// A room that only the bot and this person are in, `preferred` if that is one.
    async fn direct_room(&self, user: &str, preferred: &str) -> anyhow::Result<Room> {
        let user = UserId::parse(user)?;
        let known = self.store.direct_rooms(user.as_str()).await?;
        for room in [preferred]
            .into_iter()
            .chain(known.iter().map(String::as_str))
            .filter_map(|room| self.joined(room))
        {
            if room.successor_room().is_none()
                && people::is_direct_chat(&room, &self.store, &user).await?
            {
                return Ok(room);
            }
        }
        let room = self.client.create_dm(&user).await?;
        self.store.set_direct_room(room.room_id().as_str(), user.as_str()).await?;
        Ok(room)
    }

    async fn send_post(&self, to: &Place, key: &str, post: &Post) -> anyhow::Result<String> {
        let address = to.external_id.as_deref().unwrap_or_default();
        let (room_id, own_thread) =
            address.split_once(' ').map_or((address, None), |(room, root)| (room, Some(root)));
        let mut asked = post.message.answers.as_ref().map_or("", |(_, asked)| asked).split(' ');
        let asked_in = asked.next().unwrap_or_default();
        let room = match to.kind {
            PlaceKind::Direct => self.direct_room(address, asked_in).await?,
            _ => self.joined(room_id).ok_or(SendError::PlaceLost(
                "the bot is not in that room; invite it again".to_owned(),
            ))?,
        };
        let mut asked =
            asked.map(|id| Some(id).filter(|id| !id.is_empty() && asked_in == room.room_id()));
        let spot = Spot {
            is_direct: to.kind == PlaceKind::Direct,
            thread: own_thread.or(asked.next().flatten()),
            reply_to: asked.next().flatten(),
        };

        if let Some(board) = &post.board
            && !self.half_sent.lock().await.contains(key)
        {
            let image = output::image(post, board, self.upload(&room, board).await?, &spot);
            send_event(&room, &format!("{key}-board"), image).await?;
            self.half_sent.lock().await.insert(key.to_owned());
        }
        let sent = send_event(&room, key, output::text(post, &spot)).await?;
        self.half_sent.lock().await.remove(key);
        Ok(sent)
    }

    async fn upload(&self, room: &Room, board: &Drawn) -> matrix_sdk::Result<Value> {
        Ok(if room.latest_encryption_state().await?.is_encrypted() {
            json!({"file": self.client.upload_encrypted_file(&mut Cursor::new(&board.bytes)).await?})
        } else {
            json!({"url": self.client.media().upload(&board.mime, board.bytes.clone(), None).await?.content_uri})
        })
    }
}

async fn send_event(room: &Room, key: &str, content: Value) -> matrix_sdk::Result<String> {
    let sending = room.send_raw("m.room.message", content).with_transaction_id(key.into());
    Ok(sending
        .with_request_config(RequestConfig::new().disable_retry())
        .await?
        .response
        .event_id
        .to_string())
}

fn classify(error: anyhow::Error) -> SendError {
    let error = match error.downcast::<SendError>() {
        Ok(known) => return known,
        Err(other) => other,
    };
    let answer = error.downcast_ref::<matrix_sdk::Error>();
    let status = answer
        .and_then(|error| error.as_client_api_error())
        .map(|error| error.status_code.as_u16());
    match (answer.and_then(|error| error.client_api_error_kind()), status) {
        (Some(ErrorKind::LimitExceeded(limit)), _) => {
            SendError::Throttled(match limit.retry_after {
                Some(RetryAfter::Delay(delay)) => delay,
                Some(RetryAfter::DateTime(at)) => {
                    at.duration_since(SystemTime::now()).unwrap_or_default()
                }
                None => DEFAULT_THROTTLE,
            })
        }
        (Some(ErrorKind::Forbidden), _) => {
            SendError::PlaceLost(format!("{error}. Let the bot send messages there"))
        }
        (Some(_), Some(400 | 413)) => SendError::Rejected(error.to_string()),
        _ => SendError::Passing(error.to_string()),
    }
}

impl Courier for MatrixCourier {
    const PLATFORM: Platform = Platform::Matrix;

    async fn send(&self, to: &Place, key: &str, post: &Post) -> Result<String, SendError> {
        let wait = self.throttled_until.lock().await.saturating_duration_since(Instant::now());
        if !wait.is_zero() {
            return Err(SendError::Throttled(wait));
        }
        let sent = self.send_post(to, key, post).await.map_err(classify);
        if let Err(SendError::Throttled(wait)) = sent {
            *self.throttled_until.lock().await = Instant::now() + wait;
        }
        sent
    }

    async fn open_thread(
        &self,
        channel: &Place,
        post_id: &str,
        _: &str,
    ) -> Result<Option<String>, SendError> {
        Ok(channel.external_id.as_deref().map(|room| people::thread_id(room, post_id)))
    }

    async fn is_caught_up(&self) -> bool {
        self.rooms.is_caught_up().await
    }
}
