//! This feature's commands: their options, and what carries each out.

use chaughts_language::key;

use crate::command::Feature;
use crate::command::args::is_automatic;
use crate::command::spec::{command, option};
use crate::command::time::zone;
use crate::command::{Args, Kind, Misuse, Spec};
use crate::core::command::{Change, Command};
use crate::core::message::words::{list, or};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Language, Stop};
use crate::core::{Orientation, Theme};

const SWITCH: Kind = Kind::Word(&["on", "off"]);

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[command(
    "settings",
    key!("about-settings"),
    &[
        option(
            "orientation",
            Kind::Word(&["mine", "white", "black"]),
            key!("about-option-orientation"),
        ),
        option(
            "theme",
            Kind::Word(&["brown", "green", "colour-blind"]),
            key!("about-option-theme"),
        ),
        option("confirm", SWITCH, key!("about-option-confirm")),
        option("lastlook", SWITCH, key!("about-option-lastlook")),
        option("automove", SWITCH, key!("about-option-automove")),
        option("textboard", SWITCH, key!("about-option-textboard")),
        option("dm", SWITCH, key!("about-option-dm")),
        option("timezone", Kind::Zone, key!("about-option-timezone")),
        option("language", Kind::OwnLanguage, key!("about-settings-language")),
    ],
    settings,
)];

fn settings(args: &Args) -> Result<Command, Misuse> {
    let switch = |option| args.read(option, list(["on", "off"], or), switch);
    let changes = [
        args.read("orientation", list(["mine", "white", "black"], or), orientation)?
            .map(Change::Orientation),
        args.read("theme", list(["brown", "green", "colour-blind"], or), theme)?.map(Change::Theme),
        switch("confirm")?.map(Change::Confirm),
        switch("lastlook")?.map(Change::LastLook),
        switch("automove")?.map(Change::Automove),
        switch("textboard")?.map(Change::TextBoard),
        switch("dm")?.map(Change::DmReminders),
        args.read("timezone", say!("expected-zone"), zone)?.map(Change::TimeZone),
        own_language(args)?.map(Change::Language),
    ];
    Ok(Command::Settings(changes.into_iter().flatten().collect()))
}

fn own_language(args: &Args) -> Result<Option<Option<Language>>, Misuse> {
    match args.text("language") {
        Some(word) if is_automatic(&word.to_lowercase()) => Ok(Some(None)),
        _ => Ok(args.language()?.map(Some)),
    }
}

fn orientation(text: &str) -> Option<Orientation> {
    match text {
        "mine" => Some(Orientation::Mine),
        "white" => Some(Orientation::White),
        "black" => Some(Orientation::Black),
        _ => None,
    }
}

fn theme(text: &str) -> Option<Theme> {
    match text.replace(['-', '_'], "").as_str() {
        "brown" => Some(Theme::Brown),
        "green" => Some(Theme::Green),
        "colourblind" | "colorblind" => Some(Theme::ColorBlind),
        _ => None,
    }
}

fn switch(text: &str) -> Option<bool> {
    match text {
        "on" | "yes" | "true" => Some(true),
        "off" | "no" | "false" => Some(false),
        _ => None,
    }
}

async fn carry_out(tx: &mut Tx, caller: &mut Caller, command: &Command) -> Answer {
    match command {
        Command::Settings(changes) => super::change(tx, caller, changes).await,
        Command::Languages => Ok(super::wording::languages(&caller.player.settings).into()),
        _ => Err(Stop::NotMine),
    }
}
