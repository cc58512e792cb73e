//! How a command is described, and the options that several share.

use chaughts_language::key;

use super::{Args, Misuse};
use crate::Command;
use crate::core::{Key, Platform};
use crate::game::MAX_DAYS;

/// How much a command asks of the bot, which decides the limits that it comes under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Load {
    Light,
    /// A move in a game, or a step towards one. These have an allowance of their own.
    Move,
    /// It waits for the engine, or loads a whole import.
    Slow,
    /// It makes or reads a file, which can take megabytes or a second.
    File,
}

#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,
    /// Rarer commands stand under a group in Discord's menu. In text its name may be left out.
    pub group: Option<&'static str>,
    pub only_on: Option<Platform>,
    pub about: Key,
    pub options: &'static [SpecOption],
    pub build: fn(&Args) -> Result<Command, Misuse>,
}

#[derive(Debug)]
pub struct SpecOption {
    pub name: &'static str,
    pub about: Key,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Person,
    Variant,
    Side,
    /// The number of a game or challenge.
    Number,
    /// From 0 to this many.
    Days(i64),
    /// From 1 to this many. In text it follows the option's name, or has "rounds" after it.
    Rounds(i16),
    Fen,
    /// One move, with suggestions.
    Move,
    Moves,
    /// A channel or an account.
    Subject,
    /// The computer's strength, from 1 to 5.
    Level,
    /// An uploaded file, whose text is given as the [`Kind::Document`].
    File,
    /// In text, the whole rest of the message, line breaks and all.
    Document,
    /// One of these words, which in text is known by its look.
    Choice(&'static [&'static str]),
    /// In text, the words after the option's name or between quotes, since any word may be in it.
    Title,
    /// Any text.
    Text,
    /// A time zone's name or offset.
    Zone,
    /// A day, with or without a time. In text it always follows the option's name.
    Date,
    /// One word. In text it always follows the option's name.
    Name,
    /// One of the languages, by its tag or a name.
    Language,
    /// A language, or `auto`.
    OwnLanguage,
    /// One of these words. In text it always follows the option's name.
    Word(&'static [&'static str]),
}

pub(crate) const fn option(name: &'static str, kind: Kind, about: Key) -> SpecOption {
    SpecOption { name, about, kind }
}

pub(crate) const fn command(
    name: &'static str,
    about: Key,
    options: &'static [SpecOption],
    build: fn(&Args) -> Result<Command, Misuse>,
) -> Spec {
    Spec { name, group: None, only_on: None, about, options, build }
}

impl Spec {
    pub(crate) const fn under(self, group: &'static str) -> Spec {
        Spec { group: Some(group), ..self }
    }

    pub(crate) const fn only_on(self, platform: Platform) -> Spec {
        Spec { only_on: Some(platform), ..self }
    }

    pub fn is_on(&self, platform: Platform) -> bool {
        self.only_on.is_none_or(|only| only == platform)
    }

    pub fn full_name(&self) -> String {
        self.group.map_or(self.name.to_owned(), |group| format!("{group} {}", self.name))
    }
}

pub(crate) const GAME: SpecOption = option("game", Kind::Number, key!("about-option-game"));
pub(crate) const VARIANT: SpecOption =
    option("variant", Kind::Variant, key!("about-option-variant"));
pub(crate) const FEN: SpecOption = option("fen", Kind::Fen, key!("about-option-fen"));
pub(crate) const SIDE: SpecOption = option("side", Kind::Side, key!("about-option-side"));
pub(crate) const MODE: SpecOption =
    option("mode", Kind::Choice(&["rated", "casual"]), key!("about-option-mode"));

pub(crate) const PLAYER: SpecOption = option("player", Kind::Person, key!("about-option-player"));

pub(crate) const NAME: SpecOption = option("name", Kind::Name, key!("about-option-name"));

pub(crate) const DAYS: SpecOption =
    option("days", Kind::Days(MAX_DAYS as i64), key!("about-option-days"));
