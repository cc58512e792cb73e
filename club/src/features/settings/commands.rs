//! This feature's commands: their options, and what carries out each.

use chaughts_language::key;

use crate::Command;
use crate::button::Change;
use crate::command::args::is_automatic;
use crate::command::spec::{command, option};
use crate::command::time::zone;
use crate::command::{Args, Kind, Load, Misuse, Spec};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Language, Orientation, Theme};
use crate::message::words::{list, or};

const SWITCH: Kind = Kind::Word(&["on", "off"]);

#[derive(Clone, Debug, PartialEq)]
pub enum SettingsCommand {
    /// With no changes, it shows the settings.
    Change { changes: Vec<Change> },
    /// Offers the languages for the caller's own answers.
    Languages,
}

pub const SPECS: &[Spec] = &[command(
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
        option("named", SWITCH, key!("about-option-named")),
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
        switch("named")?.map(Change::NamedAsSolver),
        args.read("timezone", say!("expected-zone"), zone)?.map(Change::TimeZone),
        own_language(args)?.map(Change::Language),
    ];
    Ok(Command::Settings(SettingsCommand::Change {
        changes: changes.into_iter().flatten().collect(),
    }))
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

impl SettingsCommand {
    pub(crate) fn load(&self) -> Load {
        match self {
            Self::Change { .. } | Self::Languages => Load::Light,
        }
    }

    pub(crate) async fn carry_out(&self, tx: &mut Tx, caller: &mut Caller) -> Answer {
        match self {
            Self::Change { changes } => {
                let reply = super::change(tx, caller, changes).await?;
                if changes.iter().any(|change| matches!(change, Change::NamedAsSolver(_))) {
                    crate::puzzle::daily::name_again(tx, caller.player.id).await?;
                }
                Ok(reply)
            }
            Self::Languages => Ok(super::wording::languages(&caller.player.settings).into()),
        }
    }
}
