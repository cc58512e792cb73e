//! Fetching the events of a room that have not been handled.

use chrono::TimeDelta;
use matrix_sdk::Room;
use matrix_sdk::room::MessagesOptions;
use matrix_sdk::ruma::events::room::history_visibility::HistoryVisibility;
use matrix_sdk::ruma::{EventId, uint};

use super::event::Event;
use crate::store;

/// If the cursor's event has been purged, paging stops this far before its time.
const CURSOR_SLACK: TimeDelta = TimeDelta::days(1);

/// Whether the homeserver has said no, as opposed to failing or asking for patience.
pub fn is_refusal(error: &matrix_sdk::Error) -> bool {
    error
        .as_client_api_error()
        .is_some_and(|error| matches!(error.status_code.as_u16(), 400 | 403 | 404))
}

/// Whether the homeserver gave no answer or asked for patience, so that trying again will work.
pub fn is_passing(error: &matrix_sdk::Error) -> bool {
    error.as_client_api_error().is_none_or(|error| error.status_code.as_u16() == 429)
}

/// The events after the cursor, oldest first, going back no further than the bot's invitation.
pub async fn unhandled(room: &Room, known: Option<&store::Room>) -> matrix_sdk::Result<Vec<Event>> {
    let cursor = known.and_then(|known| known.cursor_event.as_deref());
    let cursor_at = known.and_then(|known| known.cursor_at);
    let mut events = Vec::new();
    let mut options = MessagesOptions::backward();
    'paging: loop {
        let page = room.messages(options).await?;
        for event in page.chunk.iter().filter_map(Event::read) {
            let is_ours = event.sender == room.own_user_id();
            // Only the bot's own server is trusted to tell the time.
            let is_older = is_ours && cursor_at.is_some_and(|at| event.sent_at < at - CURSOR_SLACK);
            // If the bot has spoken in a room that it does not know, it had another database then.
            let is_answered = is_ours && known.is_none() && event.state_key.is_none();
            if is_older || is_answered || cursor == Some(event.id.as_str()) {
                break 'paging;
            }
            let change = event.membership_of(room.own_user_id().as_str());
            let is_invitation_next = change == Some(("invite", "join"));
            let is_hidden = is_invitation_next && hides_invitations(room);
            let is_first = is_hidden || change.is_some() && !is_invitation_next;
            let invitation = if is_hidden { event.invitation() } else { None };
            events.push(event);
            events.extend(invitation);
            if is_first {
                break 'paging;
            }
        }
        let Some(end) = page.end else { break };
        options = MessagesOptions::backward().from(end.as_str());
        options.limit = uint!(100);
    }
    events.reverse();
    Ok(events)
}

/// Paging would miss the invitation there, and go on into any older history that is still shared.
fn hides_invitations(room: &Room) -> bool {
    room.history_visibility() == Some(HistoryVisibility::Joined)
}

/// One event, unless it does not exist or may not be seen.
pub async fn fetch(room: &Room, id: &str) -> matrix_sdk::Result<Option<Event>> {
    let Ok(id) = EventId::parse(id) else { return Ok(None) };
    match room.event(&id, None).await {
        Err(error) if is_refusal(&error) => Ok(None),
        fetched => Ok(Event::read(&fetched?)),
    }
}
