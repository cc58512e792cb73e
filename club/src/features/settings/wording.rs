//! A player's settings, each with a button that changes it.

use chaughts_language::{Argument, key};

use crate::button::{Button, Change};
use crate::core::{Key, Language, Orientation, Settings, Theme};
use crate::message::text::{bold, lines, text};
use crate::message::words::zone_name;
use crate::message::{Choice, Message, Text};

pub fn settings(settings: &Settings) -> Message {
    let (side, next_side) = match settings.orientation {
        Orientation::Mine => (Argument::Id("mine"), Orientation::White),
        Orientation::White => (Argument::Id("white"), Orientation::Black),
        Orientation::Black => (Argument::Id("black"), Orientation::Mine),
    };
    let (theme, next_theme) = match settings.theme {
        Theme::Brown => (Argument::Id("brown"), Theme::Green),
        Theme::Green => (Argument::Id("green"), Theme::ColorBlind),
        Theme::ColorBlind => (Argument::Id("colour-blind"), Theme::Brown),
    };
    let switch = |name: Key, is_on: bool, change: fn(bool) -> Change, about| {
        (say!("setting-switch", is_on, name = Text::from(name)), change(!is_on), about)
    };
    let rows = [
        (
            say!("setting-orientation", side),
            Change::Orientation(next_side),
            key!("setting-orientation-about"),
        ),
        (say!("setting-theme", theme), Change::Theme(next_theme), key!("setting-theme-about")),
        switch(
            key!("setting-confirm"),
            settings.confirm,
            Change::Confirm,
            key!("setting-confirm-about"),
        ),
        switch(
            key!("setting-last-look"),
            !settings.skips_last_look,
            Change::LastLook,
            key!("setting-last-look-about"),
        ),
        switch(
            key!("setting-automove"),
            settings.automove,
            Change::Automove,
            key!("setting-automove-about"),
        ),
        switch(
            key!("setting-text-board"),
            settings.text_board,
            Change::TextBoard,
            key!("setting-text-board-about"),
        ),
        switch(
            key!("setting-dm"),
            settings.dm_reminders,
            Change::DmReminders,
            key!("setting-dm-about"),
        ),
        switch(
            key!("setting-named"),
            !settings.solves_unnamed,
            Change::NamedAsSolver,
            key!("setting-named-about"),
        ),
    ];
    let listed = rows.iter().map(|(state, _, about)| text![bold(state.clone()), " · ", *about]);
    let choices = rows
        .iter()
        .map(|(state, change, _)| Choice::new(state.clone(), Button::Settings(vec![*change])));
    let zone = settings.time_zone.map_or(say!("setting-zone-none"), |zone| zone_name(zone).into());
    Message::new(lines![
        Text::join(listed, "\n"),
        say!("setting-zone", zone),
        say!("setting-language", language = language_name(settings.language)),
        say!("settings-choose"),
    ])
    .with_choices(choices)
    .with_choices([
        Choice::new(say!("button-vacation"), Button::Vacation(None)),
        Choice::new(say!("button-language"), Button::Languages),
    ])
}

pub fn language_name(language: Option<Language>) -> Text {
    language.map_or(say!("language-automatic"), |language| language.name().into())
}

pub fn languages(settings: &Settings) -> Message {
    let choices = Language::all().map(Some).chain([None]).map(|language| {
        let change = Button::Settings(vec![Change::Language(language)]);
        Choice::new(language_name(language), change).enabled_if(language != settings.language)
    });
    Message::new(say!("settings-languages")).with_choices(choices)
}
