//! A player's settings.

pub mod commands;
pub mod wording;

use crate::button::Change;
use crate::core::store::Tx;
use crate::core::{Answer, Caller};
use crate::play;

pub async fn change(tx: &mut Tx, caller: &mut Caller, changes: &[Change]) -> Answer {
    caller.player = tx.lock_player(caller.player.id).await?;
    let settings = &mut caller.player.settings;
    for &change in changes {
        match change {
            Change::Orientation(orientation) => settings.orientation = orientation,
            Change::Theme(theme) => settings.theme = theme,
            Change::Confirm(is_on) => settings.confirm = is_on,
            Change::LastLook(is_on) => settings.skips_last_look = !is_on,
            Change::Automove(is_on) => settings.automove = is_on,
            Change::TextBoard(is_on) => settings.text_board = is_on,
            Change::DmReminders(is_on) => settings.dm_reminders = is_on,
            Change::NamedAsSolver(is_on) => settings.solves_unnamed = !is_on,
            Change::Language(language) => settings.language = language,
            Change::TimeZone(zone) => settings.time_zone = Some(zone),
        }
    }
    tx.save_player(&caller.player).await?;
    // Asking again is the sign that direct messages, once refused, are open now.
    if changes.contains(&Change::DmReminders(true))
        && let Some(direct) =
            play::places::direct(tx, caller.player.id, caller.place.platform).await?
    {
        tx.set_closed(direct.id, false).await?;
    }
    Ok(wording::settings(&caller.player.settings).into())
}
