//! Fetching the events of a room that sync has not brought.
//!
//! `/messages` sorts by depth in the room's graph, so an event from another server can stand behind
//! those that are handled. Between two sync tokens it gives all that has arrived, whatever its depth.

use std::time::Duration;

use anyhow::Context;
use chaughts_club::core::Time;
use chaughts_club::room;
use chrono::TimeDelta;
use matrix_sdk::Room;
use matrix_sdk::room::MessagesOptions;
use matrix_sdk::ruma::events::room::history_visibility::HistoryVisibility;
use matrix_sdk::ruma::{EventId, uint};
use tokio::time::timeout;

use super::event::Event;

/// If the cursor's event has been purged, paging stops this far before its time.
const CURSOR_SLACK: TimeDelta = TimeDelta::days(1);
/// How many events back a hole is looked for.
const DEEPEST_LOOK: usize = 1000;
/// The SDK's own tries would hide for minutes that a room is failing.
const PATIENCE: Duration = Duration::from_secs(20);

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

/// A room's history, newest first.
struct Pages<'a> {
    room: &'a Room,
    /// With none, the start of the room has been reached.
    next: Option<MessagesOptions>,
}

impl<'a> Pages<'a> {
    fn new(room: &'a Room, from: Option<&str>, to: Option<&str>) -> Pages<'a> {
        let mut options = MessagesOptions::backward().from(from);
        (options.to, options.limit) = (to.map(String::from), uint!(100));
        Pages { room, next: Some(options) }
    }

    async fn next(&mut self) -> anyhow::Result<Option<Vec<Event>>> {
        let Some(options) = self.next.take() else { return Ok(None) };
        let to = options.to.clone();
        let page =
            timeout(PATIENCE, self.room.messages(options)).await.context("no history came")??;
        *self = Pages::new(self.room, page.end.as_deref(), to.as_deref());
        self.next.take_if(|_| page.end.is_none());
        Ok(Some(page.chunk.iter().filter_map(Event::read).collect()))
    }
}

/// The events that arrived after the room's position and by `until`, oldest first, going back no
/// further than the bot's invitation. Some may have been handled.
pub async fn since_position(
    room: &Room,
    known: Option<&room::Room>,
    until: Option<&str>,
) -> anyhow::Result<Vec<Event>> {
    if let Some(position) = known.and_then(|known| known.position.as_deref()) {
        match walk(Pages::new(room, until, Some(position)), |_| false).await {
            // The homeserver no longer knows the token.
            Err(error) if error.downcast_ref().is_some_and(is_refusal) => {}
            walked => return walked,
        }
    }
    let cursor = known.and_then(|known| known.cursor_event.as_deref());
    let cursor_at = known.and_then(|known| known.cursor_at);
    walk(Pages::new(room, until, None), |event| {
        let is_ours = event.sender == room.own_user_id();
        // Only the bot's own server is trusted to tell the time.
        let is_older = is_ours && cursor_at.is_some_and(|at| event.sent_at < at - CURSOR_SLACK);
        // If the bot has spoken in a room that it does not know, it had another database then.
        let is_answered = is_ours && known.is_none() && event.state_key.is_none();
        is_older || is_answered || cursor == Some(event.id.as_str())
    })
    .await
}

/// Other servers' events since `floor`, oldest first, however they reached the bot's homeserver.
/// What it fetches to close a hole in its graph is in no sync, and between no two tokens.
pub async fn from_other_servers(room: &Room, floor: Time) -> anyhow::Result<Vec<Event>> {
    let mut looked_at = 0;
    let is_before = |event: &Event| {
        looked_at += 1;
        looked_at > DEEPEST_LOOK || !event.is_remote(room) && event.sent_at < floor
    };
    let mut events = walk(Pages::new(room, None, None), is_before).await?;
    if let Some(joined_at) = events.iter().position(|event| event.is_join_of(room)) {
        events.drain(..joined_at);
    }
    events.retain(|event| event.is_remote(room) && event.sent_at >= floor);
    Ok(events)
}

/// Pages back to the first event that `is_past`, or to the bot's invitation.
async fn walk(
    mut pages: Pages<'_>,
    mut is_past: impl FnMut(&Event) -> bool,
) -> anyhow::Result<Vec<Event>> {
    let (room, mut events) = (pages.room, Vec::new());
    'paging: while let Some(page) = pages.next().await? {
        for event in page {
            if is_past(&event) {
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
    }
    events.reverse();
    Ok(events)
}

/// Paging would miss the invitation there, and go on into any older history that is still shared.
fn hides_invitations(room: &Room) -> bool {
    room.history_visibility() == Some(HistoryVisibility::Joined)
}

/// One event, unless it does not exist or may not be seen.
pub async fn fetch(room: &Room, id: &str) -> anyhow::Result<Option<Event>> {
    let Ok(id) = EventId::parse(id) else { return Ok(None) };
    match timeout(PATIENCE, room.event(&id, None)).await.context("no event came")? {
        Err(error) if is_refusal(&error) => Ok(None),
        fetched => Ok(Event::read(&fetched?)),
    }
}
