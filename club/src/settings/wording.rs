//! A player's settings, each with a button that changes it.

use crate::core::command::{Change, Command};
use crate::core::message::text::{bold, code, command, text};
use crate::core::message::words::zone_name;
use crate::core::{Choice, Message, Orientation, Settings, Text, Theme};

pub fn settings(settings: &Settings) -> Message {
    let (bottom, next_bottom) = match settings.orientation {
        Orientation::Mine => ("mine", Orientation::White),
        Orientation::White => ("white", Orientation::Black),
        Orientation::Black => ("black", Orientation::Mine),
    };
    let (theme, next_theme) = match settings.theme {
        Theme::Brown => ("brown", Theme::Green),
        Theme::Green => ("green", Theme::ColorBlind),
        Theme::ColorBlind => ("colour-blind", Theme::Brown),
    };
    let switch = |name, is_on: bool, change: fn(bool) -> Change, about| {
        (name, if is_on { "on" } else { "off" }, change(!is_on), about)
    };
    let rows = [
        ("Orientation", bottom, Change::Orientation(next_bottom), "the side at the bottom"),
        ("Theme", theme, Change::Theme(next_theme), "brown, green or colour-blind"),
        switch(
            "Confirm",
            settings.confirm,
            Change::Confirm,
            "see a typed move before it is played",
        ),
        switch(
            "Lastlook",
            !settings.skips_last_look,
            Change::LastLook,
            "see a move that you chose by button before it is played",
        ),
        switch(
            "Automove",
            settings.automove,
            Change::Automove,
            "when a move leaves you one legal answer, it is played for you",
        ),
        switch(
            "Textboard",
            settings.text_board,
            Change::TextBoard,
            "the board as text too, for screen readers",
        ),
        switch("DM", settings.dm_reminders, Change::DmReminders, "reminders by direct message too"),
    ];
    let lines = rows.iter().map(|(name, value, _, about)| {
        text![bold(format!("{name}: {value}")), format!(" · {about}")]
    });
    let choices = rows.iter().map(|(name, value, change, _)| {
        Choice::new(format!("{name}: {value}"), Command::Settings(vec![*change]))
    });
    let zone = settings.time_zone.map_or("not set".to_owned(), zone_name);
    let zone = bold(format!("Timezone: {zone}"));
    let zone = text![
        zone,
        " · for Matrix; set it with ",
        command("settings"),
        " ",
        code("timezone Europe/Berlin")
    ];
    Message::new(text![Text::join(lines.chain([zone]), "\n"), "\nChoose a setting to change it."])
        .with_choices(choices)
        .with_choices([Choice::new("Vacation", Command::Vacation(None))])
}
