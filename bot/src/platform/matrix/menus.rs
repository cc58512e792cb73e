//! Finding the post of the bot's that a number, a reaction or a bare move answers.

use chaughts_club::button::{Action, Button, Entry, Moderation};
use chaughts_club::core::GameId;
use chaughts_club::core::store::Store;
use chaughts_club::room;
use matrix_sdk::Room;

use super::event::{Event, Note};
use super::timeline;

/// One of the bot's posts, or an edit of one.
#[derive(Clone)]
pub struct Menu {
    pub post: Event,
    pub note: Note,
}

impl Menu {
    pub async fn fetch(room: &Room, id: Option<&str>) -> anyhow::Result<Option<Menu>> {
        let post = timeline::fetch(room, id.unwrap_or_default()).await?;
        let post = post.filter(|post| post.sender == room.own_user_id());
        Ok(post.and_then(|post| post.note().map(|note| Menu { post, note })))
    }

    /// The last choices that this event's sender was shown in a thread, or in the room itself.
    pub async fn latest(
        room: &Room,
        store: &Store,
        event: &Event,
        thread: Option<&str>,
    ) -> anyhow::Result<Option<Menu>> {
        let latest = room::menu(
            store,
            room.room_id().as_str(),
            thread.unwrap_or_default(),
            event.sender.as_str(),
        )
        .await?;
        Menu::fetch(room, latest.as_ref().map(|latest| &*latest.event)).await
    }

    /// The last choices in this event's thread, if they were shown to its sender alone.
    pub async fn asked_for(
        room: &Room,
        store: &Store,
        event: &Event,
    ) -> anyhow::Result<Option<Menu>> {
        let thread = event.thread().unwrap_or_default();
        let latest =
            room::menu(store, room.room_id().as_str(), thread, event.sender.as_str()).await?;
        let theirs = latest.filter(|latest| latest.is_theirs).map(|latest| latest.event);
        Menu::fetch(room, theirs.as_deref()).await
    }

    /// The post that was last said anywhere in the room, if this event was sent after it.
    pub async fn just_above(
        room: &Room,
        store: &Store,
        event: &Event,
    ) -> anyhow::Result<Option<Menu>> {
        let last =
            room::last_said(store, room.room_id().as_str(), None, Some(event.id.as_str())).await?;
        Ok(Menu::fetch(room, last.as_deref()).await?.filter(|menu| event.is_after(&menu.post)))
    }

    /// The message as it now reads. The picker's choices are its reader's alone, and count once.
    pub async fn current(
        self,
        room: &Room,
        store: &Store,
        event: &Event,
    ) -> anyhow::Result<Option<Menu>> {
        if !self.note.is_step {
            return Ok(Some(self));
        }
        let latest = Menu::latest(room, store, event, self.thread()).await?;
        Ok(latest.filter(|latest| {
            latest.message_id() == self.message_id() && event.is_after(&latest.post)
        }))
    }

    /// For an edit, the id of the message that it changes.
    pub fn message_id(&self) -> &str {
        self.post.related("m.replace").unwrap_or(self.post.id.as_str())
    }

    pub fn thread(&self) -> Option<&str> {
        self.post.thread().or(self.note.thread.as_deref())
    }

    pub fn answers(&self, event: &Event) -> bool {
        self.note.to.as_deref() == Some(event.sender.as_str())
    }

    /// Whether it answers or mentions the event's sender.
    pub fn is_to_sender(&self, event: &Event) -> bool {
        self.answers(event) || self.post.mentions(event.sender.as_str())
    }

    /// Whether it waits for an answer, as opposed to offering what might be done next.
    pub fn is_question(&self) -> bool {
        let confirms =
            |choice| is_final(choice) || matches!(choice, Button::Game(_, Action::Play(_)));
        self.note.is_step || !self.note.is_board && self.note.choices.iter().any(confirms)
    }

    /// The game whose present position this shows to the event's sender.
    pub fn game_for(&self, event: &Event) -> Option<GameId> {
        self.note.game.filter(|_| self.note.is_board || self.note.is_step && self.answers(event))
    }

    pub fn choice(&self, number: usize) -> Option<Button> {
        self.note.choices.get(number.checked_sub(1)?).cloned()
    }
}

/// Whether it ends or removes something, or agrees to that, with no further question.
pub fn is_final(button: &Button) -> bool {
    match button {
        Button::Game(_, action) => matches!(
            action,
            Action::ConfirmResign
                | Action::Abort
                | Action::Offer(_)
                | Action::Agree(_)
                | Action::Claim
                | Action::ClearLines
        ),
        Button::Tournament(_, entry) => {
            matches!(entry, Entry::ConfirmWithdraw | Entry::ConfirmCancel | Entry::ConfirmRemove(_))
        }
        Button::Moderate(Moderation::Correct(_)) | Button::ConfirmForget(_) => true,
        _ => false,
    }
}

/// Menus are noted in timeline order, so a number answers what its sender could have seen.
pub async fn remember(room: &Room, store: &Store, event: &Event) -> anyhow::Result<()> {
    if let Some(note) = event.note().filter(|note| !note.choices.is_empty()) {
        let thread = event.thread().or(note.thread.as_deref()).unwrap_or_default();
        let to = note.to.as_deref().unwrap_or_default();
        room::set_menu(store, room.room_id().as_str(), thread, to, event.id.as_str()).await?;
    }
    Ok(())
}
