//! Which choices a typed number answers.
//!
//! A reply says which. Any other number answers what its sender saw last, but some clients show
//! threads apart and some inline. Where that leaves two meanings, the bot asks, and it also asks
//! before anything final unless the number stands right under the sender's own latest question.

use chaughts_club::button::Button;
use chaughts_club::command::Misuse;
use chaughts_club::core::store::Store;
use chaughts_club::room;
use chrono::TimeDelta;
use matrix_sdk::Room;

use super::event::Event;
use super::input::{Ask, Setting, own_games};
use super::menus::{Menu, is_final};

/// Outside a game's thread, a bare number answers only a post to its sender as fresh as this.
const FRESH: TimeDelta = TimeDelta::minutes(10);
/// How many posts to everyone, in other threads, are searched for one that calls the sender.
const MOST_SEARCHED: usize = 5;

struct Number<'a> {
    room: &'a Room,
    store: &'a Store,
    event: &'a Event,
    setting: &'a Setting,
    /// Whether it might be talk between people.
    is_bare: bool,
    value: usize,
}

/// What the sender has been shown in other threads since the last choices where they typed.
#[derive(Default)]
struct Elsewhere {
    has_answered_them: bool,
    /// The newest of those answers, if it is still open.
    answer: Option<Menu>,
    /// A post to everyone, newer than any such answer, that mentions them.
    call: Option<Menu>,
}

pub async fn read(
    room: &Room,
    store: &Store,
    event: &Event,
    setting: &Setting,
    is_bare: bool,
    value: usize,
) -> anyhow::Result<Option<Ask>> {
    let no_such_choice = || Ask::plain(event, Err(Misuse::NoSuchChoice));
    if let Some(replied) = &setting.replied {
        // With none, it was typed for choices that have been edited away since.
        let menu = replied.clone().current(room, store, event).await?;
        return Ok(menu.map(|menu| Ask::chosen(event, &menu, value).unwrap_or_else(no_such_choice)));
    }
    let number = Number { room, store, event, setting, is_bare, value };
    let ask = if setting.is_conversation { None } else { number.meaning().await? };
    Ok(match ask {
        Some(ask) => Some(ask),
        None if is_bare => None,
        None => Some(no_such_choice()),
    })
}

impl Number<'_> {
    async fn meaning(&self) -> anyhow::Result<Option<Ask>> {
        if let Some(ask) = self.under_board().await? {
            return Ok(Some(ask));
        }
        let mut here = self.here().await?;
        let Elsewhere { has_answered_them, answer, call } = self.elsewhere().await?;
        let is_in_thread = self.event.thread().is_some();
        let is_outdated =
            has_answered_them && here.as_ref().is_some_and(|here| here.answers(self.event));
        let has_news = has_answered_them || call.is_some();

        // Whoever types in a thread is looking at it, so there only a question can compete.
        let call = call.filter(|_| !is_in_thread);
        let answer = answer.filter(|answer| {
            !is_in_thread
                || answer.is_question() && (self.setting.is_at_table || !self.is_bare)
                || is_outdated
        });
        if !is_in_thread && is_outdated && answer.as_ref().is_some_and(Menu::is_question) {
            here = None;
        }
        if here.is_none() && answer.is_none() {
            return Ok(None);
        }
        let is_typed_under_it = here.is_some();
        let possible: Vec<Menu> = [here, answer, call].into_iter().flatten().collect();
        let [menu] = &possible[..] else { return self.unclear(&possible).await };
        let Some(ask) = Ask::chosen(self.event, menu, self.value) else { return Ok(None) };

        let is_sure = if menu.choice(self.value).as_ref().is_some_and(is_final) {
            is_typed_under_it && !has_news && self.follows_at_once(menu).await?
        } else if is_typed_under_it {
            !(is_outdated && menu.is_question())
        } else {
            !is_in_thread
        };
        if !is_sure {
            return self.unclear(&possible).await;
        }
        // In a match's thread, the other game's board may have come while they were choosing.
        let is_in_match = self.setting.is_at_table && self.setting.game.is_none();
        let asks_first = menu.note.is_board && (is_in_match || !is_typed_under_it);
        let ask = Ask { is_bare: self.is_bare, ..ask };
        Ok(Some(if asks_first { ask.only_looking() } else { ask }))
    }

    /// Outside any thread, right under a post about one of the sender's games.
    async fn under_board(&self) -> anyhow::Result<Option<Ask>> {
        let Number { room, store, event, .. } = *self;
        if !self.is_bare || event.thread().is_some() || event.follows().is_some() {
            return Ok(None);
        }
        let Some(above) = Menu::just_above(room, store, event).await? else { return Ok(None) };
        let Some(shown) = above.game_for(event) else { return Ok(None) };
        let games = own_games(room, store, event, "").await?;
        if !games.iter().any(|game| game.number == shown) {
            return Ok(None);
        }
        let Some(menu) = above.current(room, store, event).await? else { return Ok(None) };
        let Some(ask) = Ask::chosen(event, &menu, self.value) else { return Ok(None) };
        if menu.choice(self.value).as_ref().is_some_and(is_final) && !menu.answers(event) {
            return self.unclear(&[menu]).await;
        }
        // The post may have come just as they were confirming something in the room.
        let competes = |question: &Menu| {
            question.answers(event)
                && question.post.id != menu.post.id
                && question.choice(self.value).as_ref().is_some_and(is_final)
        };
        if let Some(question) = self.here().await?.filter(competes) {
            return self.unclear(&[menu, question]).await;
        }
        Ok(Some(if games.len() > 1 && menu.note.is_board { ask.only_looking() } else { ask }))
    }

    /// The last choices that the sender was shown where they typed.
    async fn here(&self) -> anyhow::Result<Option<Menu>> {
        let Number { room, store, event, .. } = *self;
        // A client without threads marks its replies in one as mere fallbacks.
        let is_theirs = |menu: &Menu| {
            !menu.note.choices.is_empty() && (menu.note.to.is_none() || menu.answers(event))
        };
        if let Some(followed) = Menu::fetch(room, event.follows()).await?.filter(is_theirs) {
            return followed.current(room, store, event).await;
        }
        let latest = Menu::latest(room, store, event, event.thread()).await?;
        Ok(latest.filter(|latest| {
            let is_awaited = self.setting.is_at_table
                || !self.is_bare
                || latest.is_to_sender(event) && self.is_fresh(latest);
            is_awaited && event.is_after(&latest.post)
        }))
    }

    async fn elsewhere(&self) -> anyhow::Result<Elsewhere> {
        let Number { room, store, event, .. } = *self;
        let thread = event.thread().unwrap_or_default();
        let newer =
            room::menus_since(store, room.room_id().as_str(), thread, event.sender.as_str())
                .await?;
        let is_live = |menu: &Menu| event.is_after(&menu.post) && self.is_fresh(menu);
        let (shared, rest) =
            newer.split_at(newer.iter().take_while(|menu| !menu.is_theirs).count());

        let mut elsewhere = Elsewhere::default();
        if let Some(answer) = rest.first() {
            elsewhere.has_answered_them = true;
            if shared.iter().all(|later| later.thread != answer.thread) {
                elsewhere.answer = Menu::fetch(room, Some(&answer.event)).await?.filter(is_live);
            }
        }
        for post in shared.iter().take(MOST_SEARCHED) {
            let menu = Menu::fetch(room, Some(&post.event)).await?;
            elsewhere.call = menu.filter(|menu| menu.is_to_sender(event) && is_live(menu));
            if elsewhere.call.is_some() {
                break;
            }
        }
        Ok(elsewhere)
    }

    fn is_fresh(&self, menu: &Menu) -> bool {
        self.event.sent_at - menu.post.sent_at < FRESH
    }

    /// Whether the menu answers the sender, and nothing has been said there since. A post to
    /// everyone may have come just as they were typing for the one before it.
    async fn follows_at_once(&self, menu: &Menu) -> anyhow::Result<bool> {
        let event = self.event;
        if !menu.answers(event) || !self.is_fresh(menu) {
            return Ok(false);
        }
        let room = self.room.room_id().as_str();
        let thread = Some(event.thread().unwrap_or_default());
        let last = room::last_said(self.store, room, thread, Some(event.id.as_str())).await?;
        Ok(menu.note.is_step || last.as_deref() == Some(menu.post.id.as_str()))
    }

    /// Offers what the number means in each menu, anything final last.
    async fn unclear(&self, possible: &[Menu]) -> anyhow::Result<Option<Ask>> {
        let Number { room, store, event, .. } = *self;
        let mut offering: Vec<&Menu> =
            possible.iter().filter(|menu| menu.choice(self.value).is_some()).collect();
        if self.is_bare {
            // A spectator's number under someone else's offer is only talk.
            let games = own_games(room, store, event, "").await?;
            offering.retain(|menu| {
                menu.is_to_sender(event)
                    || games.iter().any(|own| Some(own.number) == menu.note.game)
            });
        }
        if offering.is_empty() {
            return Ok(None);
        }
        let meaning = |menu: &Menu| -> Option<(String, Button)> {
            Some((menu.note.labels.get(self.value - 1)?.clone(), menu.choice(self.value)?))
        };
        let mut meanings: Vec<_> = offering.into_iter().filter_map(meaning).collect();
        meanings.sort_by_key(|(_, button)| is_final(button));
        meanings.dedup_by(|one, other| one.1 == other.1);
        Ok(Some(Ask::plain(event, Err(Misuse::UnclearNumber(meanings)))))
    }
}
