//! The values of a command's options, and turning them into a [`Command`].

use std::collections::HashMap;

use chaughts_rules::{Color, Variant};

use super::time::{days, zone};
use super::{Action, Change, Command, Person, Proposal, Response, Spec, Study, Subject, Which};
use crate::core::{Orientation, Theme};

/// Why some input is not a command.
#[derive(Debug)]
pub enum Misuse {
    TooLong,
    UnknownCommand(String),
    UnknownButton,
    /// A group's name with none of its commands.
    GroupAlone(String),
    /// A word that fits none of the command's options, or one that is already given.
    Unexpected(&'static Spec, String),
    UnknownPerson(String),
    BadValue {
        option: &'static str,
        value: String,
        expected: String,
    },
    /// An analysis board was asked for from both a game and a position.
    GameAndPosition,
    /// What the command needs and did not get.
    Missing(&'static str),
    OtherBot,
    FileTooBig,
    UnreadableFile(String),
    NoSuchChoice,
    Edited,
    Undecryptable,
    /// A move that was sent before the bot joined the room.
    BeforeJoining,
    /// Several heavy commands of the sender's are waiting already.
    Busy,
    /// Carrying the command out went wrong in a way that trying again will not mend.
    Failed,
}

#[derive(Default)]
pub struct Args {
    pub values: HashMap<&'static str, String>,
    pub person: Option<Person>,
}

impl Args {
    pub(super) fn text(&self, option: &str) -> Option<String> {
        // Postgres stores no NUL.
        let value = self.values.get(option)?.replace('\0', " ");
        Some(value.trim().to_owned()).filter(|value| !value.is_empty())
    }

    /// Reads an option, if it is given, from its lower-cased value.
    fn read<T>(
        &self,
        option: &'static str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Misuse> {
        let Some(value) = self.text(option) else { return Ok(None) };
        let parsed = parse(&value.to_lowercase());
        parsed.map(Some).ok_or_else(|| Misuse::BadValue {
            option,
            value,
            expected: expected.to_owned(),
        })
    }

    pub(super) fn number(&self, option: &'static str) -> Result<Option<i64>, Misuse> {
        self.read(option, "a number", |text| text.trim_start_matches('#').parse().ok())
    }

    pub(super) fn variant(&self) -> Result<Option<Variant>, Misuse> {
        let ids = Variant::ALL.map(Variant::id).join(", ");
        self.read("variant", &format!("one of {ids}"), Variant::named)
    }

    pub(super) fn days(&self, most: i64) -> Result<Option<i64>, Misuse> {
        let expected = format!("1 to {most} whole days, or none");
        let is_in_range = |days: &f64| days.fract() == 0.0 && (0.0..=most as f64).contains(days);
        self.read("days", &expected, |text| Some(days(text).filter(is_in_range)? as i64))
    }

    pub(super) fn choice<T: Copy>(
        &self,
        option: &'static str,
        choices: &[(&str, T)],
    ) -> Result<Option<T>, Misuse> {
        let words: Vec<&str> = choices.iter().map(|(word, _)| *word).collect();
        self.read(option, &words.join(" or "), |text| {
            Some(choices.iter().find(|(word, _)| is_word(text, word))?.1)
        })
    }

    fn level(&self) -> Result<Option<i16>, Misuse> {
        self.read("level", "1 to 5", |text| {
            text.parse().ok().filter(|level| (1..=5).contains(level))
        })
    }

    pub(super) fn practice(&self) -> Result<Command, Misuse> {
        let side = self.read("side", "white, black or random", side)?.flatten();
        Ok(Command::Practice(self.variant()?, side, self.level()?.unwrap_or(1)))
    }

    pub(super) fn in_game(&self, action: Action) -> Result<Command, Misuse> {
        Ok(Command::Game(Which(self.number("game")?, None), action))
    }

    pub(super) fn respond(&self, response: Response) -> Result<Command, Misuse> {
        Ok(Command::Respond(response, self.number("challenge")?))
    }

    pub(super) fn challenge(&self) -> Result<Command, Misuse> {
        Ok(Command::Challenge(Proposal {
            opponent: self.person.clone(),
            side: self.read("side", "white, black or random", side)?.flatten(),
            terms: self.preferences()?,
            fen: self.text("fen"),
            level: self.level()?,
        }))
    }

    pub(super) fn analyse(&self) -> Result<Command, Misuse> {
        let (variant, fen, moves) = (self.variant()?, self.text("fen"), self.text("moves"));
        if variant.is_none() && fen.is_none() {
            self.in_game(Action::Analyse(moves))
        } else if self.text("game").is_some() {
            Err(Misuse::GameAndPosition)
        } else {
            Ok(Command::Analyse(Study {
                variant: variant.unwrap_or(Variant::Chaughts),
                fen,
                moves,
            }))
        }
    }

    fn subject(&self) -> Result<Option<Subject>, Misuse> {
        self.read("what", "channel or account", subject)
    }

    pub(super) fn link(&self) -> Result<Command, Misuse> {
        let asking = self.subject()?.map_or(Command::Links, Command::Link);
        Ok(self.text("code").map_or(asking, Command::Redeem))
    }

    pub(super) fn unlink(&self) -> Result<Command, Misuse> {
        Ok(self.subject()?.map_or(Command::Links, Command::Unlink))
    }

    pub(super) fn settings(&self) -> Result<Command, Misuse> {
        let switch = |option| self.read(option, "on or off", switch);
        let changes = [
            self.read("orientation", "mine, white or black", orientation)?.map(Change::Orientation),
            self.read("theme", "brown, green or colour-blind", theme)?.map(Change::Theme),
            switch("confirm")?.map(Change::Confirm),
            switch("automove")?.map(Change::Automove),
            switch("textboard")?.map(Change::TextBoard),
            switch("dm")?.map(Change::DmReminders),
            self.read(
                "timezone",
                "a name such as Europe/Berlin, or whole hours such as UTC+2",
                zone,
            )?
            .map(Change::TimeZone),
        ];
        Ok(Command::Settings(changes.into_iter().flatten().collect()))
    }
}

pub(super) fn is_word(text: &str, word: &str) -> bool {
    let text = text.replace(['-', '–', '_', ' '], "");
    let meant = match text.as_str() {
        "doubleroundrobin" => "roundrobin",
        "unrated" => "casual",
        other => other,
    };
    meant == word.replace('-', "")
}

pub(super) fn side(text: &str) -> Option<Option<Color>> {
    match text {
        "white" => Some(Some(Color::White)),
        "black" => Some(Some(Color::Black)),
        "random" => Some(None),
        _ => None,
    }
}

pub(super) fn subject(text: &str) -> Option<Subject> {
    match text {
        "channel" | "room" => Some(Subject::Channel),
        "account" | "me" => Some(Subject::Account),
        _ => None,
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
