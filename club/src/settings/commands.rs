//! This feature's commands: their options, and what carries each out.

use crate::command::Feature;
use crate::command::spec::{command, option};
use crate::command::time::zone;
use crate::command::{Args, Kind, Misuse, Spec};
use crate::core::command::{Change, Command};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Stop};
use crate::core::{Orientation, Theme};

const SWITCH: Kind = Kind::Word(&["on", "off"]);

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[command(
    "settings",
    "Change how boards look and how you move",
    &[
        option("orientation", Kind::Word(&["mine", "white", "black"]), "The side at the bottom"),
        option("theme", Kind::Word(&["brown", "green", "colour-blind"]), "The board's colours"),
        option("confirm", SWITCH, "Show a typed move before playing it"),
        option("lastlook", SWITCH, "Show a move that you chose by button before playing it"),
        option("automove", SWITCH, "Play your only legal move for you"),
        option("textboard", SWITCH, "Add the board as text, for screen readers"),
        option("dm", SWITCH, "Send reminders by direct message too"),
        option("timezone", Kind::Zone, "For times on Matrix, such as Europe/Berlin"),
    ],
    settings,
)];

fn settings(args: &Args) -> Result<Command, Misuse> {
    let switch = |option| args.read(option, "on or off", switch);
    let changes = [
        args.read("orientation", "mine, white or black", orientation)?.map(Change::Orientation),
        args.read("theme", "brown, green or colour-blind", theme)?.map(Change::Theme),
        switch("confirm")?.map(Change::Confirm),
        switch("lastlook")?.map(Change::LastLook),
        switch("automove")?.map(Change::Automove),
        switch("textboard")?.map(Change::TextBoard),
        switch("dm")?.map(Change::DmReminders),
        args.read("timezone", "a name such as Europe/Berlin, or whole hours such as UTC+2", zone)?
            .map(Change::TimeZone),
    ];
    Ok(Command::Settings(changes.into_iter().flatten().collect()))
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
        _ => Err(Stop::NotMine),
    }
}
