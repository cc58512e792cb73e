//! Fetching the events of a room that sync has not brought.
//!
//! `/messages` sorts by depth in the room's graph, so an event from another server can stand behind
//! those that are handled. Between two sync tokens it gives all that has arrived, whatever its depth.
//!
//! That is only true of Synapse. Other homeservers ignore a sync token, or leave out the event next
//! to it. So a token only ever adds to what is found by paging from the room's end, and all paging
//! stops by what is known to be handled.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Context;
use chaughts_club::core::Time;
use chaughts_club::core::store::Store;
use chaughts_club::room;
use chrono::{TimeDelta, Utc};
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
/// Paging from the room's end passes this many handled events, since those of one depth come in any order.
const OVERLAP: usize = 20;
/// Paging to the position passes as many as may have been handled since it was saved.
const OVERLAP_TO_POSITION: usize = super::rooms::MOST_WAITING;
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
        let from = options.from.clone();
        let to = options.to.clone();
        let page =
            timeout(PATIENCE, self.room.messages(options)).await.context("no history came")??;
        *self = Pages::new(self.room, page.end.as_deref(), to.as_deref());
        self.next.take_if(|_| page.end.is_none() || page.end == from);
        Ok(Some(page.chunk.iter().filter_map(Event::read).collect()))
    }
}

/// What is known of how far a room has been read.
struct Memory {
    known: Option<room::Room>,
    handled: HashSet<String>,
    /// The first of those. What came before it has been handled and forgotten.
    oldest: Option<String>,
    /// An event that was sent before this may have been handled and forgotten too.
    floor: Option<Time>,
}

impl Memory {
    async fn of(room: &Room, store: &Store) -> anyhow::Result<Memory> {
        let id = room.room_id().as_str();
        let known = room::get(store, id).await?;
        let mut handled = room::remembered(store, id).await?;
        handled.extend(known.as_ref().and_then(|known| known.cursor_event.clone()));
        Ok(Memory {
            known,
            oldest: handled.first().cloned(),
            handled: handled.into_iter().collect(),
            floor: room::handled_known_since(store, id).await?,
        })
    }

    fn is_handled(&self, event: &Event) -> bool {
        self.handled.contains(event.id.as_str())
    }

    fn is_oldest(&self, event: &Event) -> bool {
        self.oldest.as_deref() == Some(event.id.as_str())
    }

    fn may_be_forgotten(&self, event: &Event) -> bool {
        !self.is_handled(event) && self.floor.is_none_or(|floor| event.sent_at < floor)
    }

    /// Whether one of the bot's own events shows that paging has gone far enough.
    fn is_long_past(&self, ours: &Event) -> bool {
        let Some(known) = &self.known else {
            // If the bot has spoken in a room that it does not know, it had another database then.
            return ours.state_key.is_none();
        };
        known.cursor_at.is_some_and(|at| at <= Utc::now() && ours.sent_at < at - CURSOR_SLACK)
    }

    /// Pages back through what is new, and then past `overlap` handled events at most. Among those,
    /// an event counts as new only if it was sent too lately to have been forgotten.
    async fn walk_back(&self, pages: Pages<'_>, overlap: usize) -> anyhow::Result<Vec<Event>> {
        let room = pages.room;
        let mut handled_seen = 0;
        let mut forgotten = HashSet::new();
        let is_past = |event: &Event| {
            if self.is_handled(event) {
                handled_seen += 1;
                return handled_seen > overlap || self.is_oldest(event);
            }
            if handled_seen > 0 && self.may_be_forgotten(event) {
                forgotten.insert(event.id.clone());
                // Only the bot's own server is trusted to tell the time.
                return !event.is_remote(room) || forgotten.len() > overlap;
            }
            event.sender == room.own_user_id() && self.is_long_past(event)
        };
        let mut events = walk(pages, is_past).await?;
        events.retain(|event| !forgotten.contains(&event.id));
        Ok(events)
    }
}

/// What sync has not brought of a room.
pub struct Gap {
    /// Those that are not handled yet, oldest first. The last may still come in a sync.
    pub events: Vec<Event>,
    /// Whether more events from other servers may be on their way.
    pub is_in_doubt: bool,
}

/// Goes back no further than the bot's invitation.
pub async fn gap(room: &Room, store: &Store) -> anyhow::Result<Gap> {
    let memory = Memory::of(room, store).await?;
    let mut events = Vec::new();
    if let Some(position) = memory.known.as_ref().and_then(|known| known.position.as_deref()) {
        match memory.walk_back(Pages::new(room, None, Some(position)), OVERLAP_TO_POSITION).await {
            // The homeserver no longer knows the token.
            Err(error) if error.downcast_ref().is_some_and(is_refusal) => {}
            walked => events = walked?,
        }
    }
    let mut latest = memory.walk_back(Pages::new(room, None, None), OVERLAP).await?;
    latest.retain(|event| !memory.is_handled(event));
    let found_twice: HashSet<_> = latest.iter().map(|event| event.id.clone()).collect();
    events.retain(|event| !found_twice.contains(&event.id));
    events.extend(latest);

    let is_in_doubt = memory.known.as_ref().is_some_and(|known| known.is_in_doubt)
        || events.iter().any(|event| event.is_remote(room));
    events.retain(|event| !memory.is_handled(event));
    Ok(Gap { events, is_in_doubt })
}

/// Other servers' latest events, oldest first, however they reached the bot's homeserver.
/// What it fetches to close a hole in its graph is in no sync, and between no two tokens.
pub async fn from_other_servers(room: &Room, store: &Store) -> anyhow::Result<Vec<Event>> {
    let memory = Memory::of(room, store).await?;
    let Some(floor) = memory.floor else { return Ok(Vec::new()) };
    let mut looked_at = 0;
    let is_before = |event: &Event| {
        looked_at += 1;
        looked_at > DEEPEST_LOOK
            || memory.is_oldest(event)
            || !event.is_remote(room) && event.sent_at < floor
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
    let room = pages.room;
    let mut events = Vec::new();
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
    // A homeserver may fail for ever on such an id, which anyone can put in a reply.
    if id.contains(char::is_control) {
        return Ok(None);
    }
    let Ok(id) = EventId::parse(id) else { return Ok(None) };
    match timeout(PATIENCE, room.event(&id, None)).await.context("no event came")? {
        Err(error) if is_refusal(&error) => Ok(None),
        fetched => Ok(Event::read(&fetched?)),
    }
}
