//! The values of a command's options, and turning them into a [`Command`].

use std::collections::HashMap;
use std::sync::LazyLock;

use chaughts_language::{Argument, key, words};
use chaughts_rules::{Color, Layout, without_invisible};

use super::Spec;
use super::time::days;
use crate::Command;
use crate::button::{Action, Button, Subject};
use crate::core::{GameId, Key, Language, Pace, Person, Who};
use crate::game::MAX_DAYS;
use crate::message::Text;
use crate::message::words::{game_name, list, or};

/// Terms that fall back on the club's defaults.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preferences {
    pub layout: Option<Layout>,
    pub pace: Option<Pace>,
    pub rated: Option<bool>,
}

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
        expected: Text,
    },
    /// An analysis board was asked for from both a game and a position.
    GameAndPosition,
    /// Says what the command needs and did not get.
    Missing(Key),
    OtherBot,
    FileTooBig,
    /// Why, as the end of a sentence.
    UnreadableFile(Text),
    NoSuchChoice,
    /// A number that may mean any of these choices, each with the label that it had.
    UnclearNumber(Vec<(String, Button)>),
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
    pub(crate) fn text(&self, option: &str) -> Option<String> {
        // Postgres stores no NUL.
        let value = without_invisible(self.values.get(option)?).replace('\0', " ");
        Some(value.trim().to_owned()).filter(|value| !value.is_empty())
    }

    /// Reads an option, if it is given, from its lower-cased value.
    pub(crate) fn read<T>(
        &self,
        option: &'static str,
        expected: Text,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Misuse> {
        let Some(value) = self.text(option) else { return Ok(None) };
        let parsed = parse(&value.to_lowercase());
        parsed.map(Some).ok_or(Misuse::BadValue { option, value, expected })
    }

    pub(crate) fn number<T>(
        &self,
        option: &'static str,
        id: fn(i64) -> T,
    ) -> Result<Option<T>, Misuse> {
        self.read(option, say!("expected-number"), |text| {
            text.trim_start_matches('#').parse().ok().map(id)
        })
    }

    pub(crate) fn layout(&self) -> Result<Option<Layout>, Misuse> {
        self.read("variant", say!("expected-one-of", words = Layout::ids()), layout_named)
    }

    pub(crate) fn side(&self) -> Result<Option<Color>, Misuse> {
        Ok(self.read("side", list(["white", "black", "random"], or), side)?.flatten())
    }

    pub(crate) fn language(&self) -> Result<Option<Language>, Misuse> {
        self.read("language", list(Language::all().map(Language::tag), or), Language::named)
    }

    pub(crate) fn days(&self, most: i64) -> Result<Option<i64>, Misuse> {
        let expected = say!("expected-days", most);
        let is_in_range = |days: &f64| days.fract() == 0.0 && (0.0..=most as f64).contains(days);
        self.read("days", expected, |text| Some(days(text).filter(is_in_range)? as i64))
    }

    pub(crate) fn choice<T: Copy>(
        &self,
        option: &'static str,
        choices: &[(&'static str, T)],
    ) -> Result<Option<T>, Misuse> {
        let words = choices.iter().map(|(word, _)| Text::from(*word));
        self.read(option, words.reduce(or).into(), |text| {
            Some(choices.iter().find(|(word, _)| is_word(text, word))?.1)
        })
    }

    pub(crate) fn level(&self) -> Result<Option<i16>, Misuse> {
        self.read("level", say!("expected-level"), |text| {
            text.parse().ok().filter(|level| (1..=5).contains(level))
        })
    }

    pub(crate) fn who(&self) -> Option<Who> {
        self.person.clone().map(Who::Person).or_else(|| self.text("name").map(Who::Named))
    }

    pub(crate) fn someone(&self) -> Result<Who, Misuse> {
        self.who().ok_or(Misuse::Missing(key!("misuse-needs-player")))
    }

    pub(crate) fn preferences(&self) -> Result<Preferences, Misuse> {
        Ok(Preferences {
            layout: self.layout()?,
            pace: self.days(MAX_DAYS.into())?.map(|days| Pace::from(days as i16)),
            rated: self.choice("mode", &[("rated", true), ("casual", false)])?,
        })
    }

    pub(crate) fn in_game(&self, action: Action) -> Result<Command, Misuse> {
        Ok(Command::in_game(self.number("game", GameId)?, action))
    }
}

/// A word that an option takes, as Discord's menu shows it.
pub fn value_label(word: &'static str) -> Text {
    say!("menu-word", word = Argument::Id(word))
}

/// In English, or as any language's menu has it.
pub(crate) fn is_word(text: &str, word: &'static str) -> bool {
    let squeezed =
        |text: &str| text.to_lowercase().replace(['-', '–', '_', ' ', '.'], "").replace('ё', "е");
    let text = squeezed(text);
    let meant = match text.as_str() {
        "doubleroundrobin" => "roundrobin",
        "unrated" => "casual",
        other => other,
    };
    Language::all().any(|language| meant == squeezed(&value_label(word).words(language)))
}

pub(crate) fn side(text: &str) -> Option<Option<Color>> {
    let sides = [("white", Some(Color::White)), ("black", Some(Color::Black)), ("random", None)];
    sides.into_iter().find(|(word, _)| is_word(text, word)).map(|(_, side)| side)
}

pub(crate) fn subject(text: &str) -> Option<Subject> {
    match text {
        "channel" | "room" => Some(Subject::Channel),
        "account" | "me" => Some(Subject::Account),
        _ => None,
    }
}

pub(crate) fn is_automatic(text: &str) -> bool {
    let is_its_name =
        |language: Language| words!(language, "language-automatic").to_lowercase() == text;
    text == "auto" || Language::all().any(is_its_name)
}

/// By its id, or its name in any language.
pub(crate) fn layout_named(text: &str) -> Option<Layout> {
    static NAMES: LazyLock<HashMap<String, Layout>> = LazyLock::new(|| {
        let names = |layout| {
            Language::all()
                .map(move |language| (letters(&game_name(layout).words(language)), layout))
        };
        Layout::all().flat_map(names).collect()
    });
    fn letters(text: &str) -> String {
        text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
    }
    Layout::named(text).or_else(|| NAMES.get(&letters(text)).copied())
}
