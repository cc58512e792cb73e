//! Telling the web board, in whichever process it runs, who is still in a room.

use std::time::Duration;

use chaughts_club::browser::roster::{self, Member};
use chaughts_club::core::store::{self, News, SWEEP, Store};
use matrix_sdk::config::RequestConfig;
use matrix_sdk::ruma::RoomId;
use matrix_sdk::ruma::api::client::state::get_state_event_for_key::v3::Request;
use matrix_sdk::ruma::events::StateEventType;
use matrix_sdk::{Client, RoomState};
use tokio::task::JoinSet;
use tokio::time::sleep;

const AFTER_FAILURE: Duration = Duration::from_secs(2);
const PATIENCE: Duration = Duration::from_secs(10);

/// Runs until it is dropped.
pub async fn answer_all(client: &Client, store: &Store) {
    let mut answering = JoinSet::new();
    let mut questions = store.subscribe(News::Members);
    loop {
        while answering.try_join_next().is_some() {}
        match roster::take_questions(store).await {
            Ok(members) => {
                for member in members {
                    answering.spawn(answer(client.clone(), store.clone(), member));
                }
                questions.wait(SWEEP).await;
            }
            Err(error) => {
                store::report("the web board's questions", &error);
                sleep(AFTER_FAILURE).await;
            }
        }
    }
}

async fn answer(client: Client, store: Store, member: Member) {
    match is_in_room(&client, &member).await {
        Ok(is_in) => {
            if let Err(error) = roster::give_answer(&store, &member, is_in).await {
                store::report("an answer to the web board", &error);
            }
        }
        Err(error) => tracing::warn!(%error, "the homeserver did not say who is in a room"),
    }
}

/// The homeserver is asked, because what sync has brought may be old.
pub async fn is_in_room(client: &Client, member: &Member) -> anyhow::Result<bool> {
    let room = RoomId::parse(&member.club)?;
    // Of a room that the bot has left, the homeserver tells how it was then.
    if client.get_room(&room).is_some_and(|room| room.state() != RoomState::Joined) {
        return Ok(false);
    }
    let request = Request::new(room, StateEventType::RoomMember, member.account.clone());
    let once = RequestConfig::new().disable_retry().timeout(PATIENCE);
    match client.send(request).with_request_config(once).await {
        Ok(found) => {
            let membership = found.into_content().get_field::<String>("membership")?;
            Ok(membership.as_deref() == Some("join"))
        }
        Err(error) => {
            // A proxy's page has a status too, but no code.
            let status = error.as_client_api_error().map(|error| error.status_code.as_u16());
            if error.client_api_error_kind().is_some() && matches!(status, Some(403 | 404)) {
                Ok(false)
            } else {
                Err(error.into())
            }
        }
    }
}
