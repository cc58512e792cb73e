//! Text as a list of spans, so that each platform does its own markup and escaping.

use chaughts_language::words;
use chrono::{Datelike, Local};
use chrono_tz::Tz;
use serde::{Deserialize, Serialize};

use super::words::zone_name;
use crate::core::{
    ANONYMOUS, GameId, Known, Language, PlaceId, Platform, PlayerId, THE_CLUB, Time,
};
use crate::message::Phrase;

/// Stored in the outbox: add variants, but change none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Span {
    Plain(String),
    Bold(String),
    Code(String),
    /// Monospace lines.
    Block(String),
    Name(PlayerId),
    /// A name that notifies its owner.
    Ping(PlayerId),
    Time(Time),
    /// A command's name, shown as it is typed on the reader's platform.
    Command(String),
    /// A link to a place, shown on its own platform only.
    Link(Platform, String),
    /// A web address that the operator has set.
    Url(String),
    /// A link to a game's thread on the reader's platform. It is looked up on sending, when the thread is open.
    Thread(GameId),
    /// A line with a link to this path on the web board, if there is one.
    Page(String),
    /// A link that signs a player in from a place and leads to a path. Its secret is made on sending.
    SignIn(PlayerId, PlaceId, String),
    /// What those two become: a label and a web address.
    Anchor(String, String),
    /// Not yet in a language. It cannot be stored.
    #[serde(skip)]
    Phrase(Box<Phrase>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Text(pub Vec<Span>);

/// Joins anything that converts to [`Text`].
macro_rules! text {
    ($($part:expr),* $(,)?) => {
        [$($crate::message::Text::from($part)),*].into_iter().collect::<$crate::message::Text>()
    };
}
pub(crate) use text;

/// As [`text`], with a space between the parts that are not empty.
macro_rules! sentences {
    ($($part:expr),* $(,)?) => { $crate::message::Text::join([$($crate::message::Text::from($part)),*], " ") };
}
pub(crate) use sentences;

/// As [`text`], with a line for each part that is not empty.
macro_rules! lines {
    ($($part:expr),* $(,)?) => { $crate::message::Text::join([$($crate::message::Text::from($part)),*], "\n") };
}
pub(crate) use lines;

pub fn bold(text: impl Into<Text>) -> Text {
    text.into().bold()
}

pub fn code(text: impl ToString) -> Span {
    Span::Code(text.to_string())
}

pub fn command(name: &str) -> Span {
    Span::Command(name.to_owned())
}

/// Line breaks and changes of direction would let a name disguise the text around it.
pub fn one_line(name: &str) -> String {
    let breaks_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    name.replace(|c| breaks_line(c) || changes_direction(c), "")
}

fn changes_direction(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Breaks mentions and links, such as `discord.gg/x`, with a space of no width: no escape stops them.
pub fn inert(text: &str) -> String {
    let text = text.replace(changes_direction, "");
    let mut broken = String::new();
    for (at, c) in text.char_indices() {
        broken.push(c);
        let rest = &text[at + c.len_utf8()..];
        let is_domain = || rest.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2;
        if c == '@' || c == ':' && rest.starts_with("//") || c == '.' && is_domain() {
            broken.push('\u{200b}');
        }
    }
    broken
}

impl Text {
    pub fn join<T: Into<Text>>(parts: impl IntoIterator<Item = T>, separator: &str) -> Text {
        let parts = parts.into_iter().map(Into::into).filter(|part: &Text| !part.0.is_empty());
        parts
            .enumerate()
            .map(|(index, part)| text![(index > 0).then_some(separator), part])
            .collect()
    }

    /// Everyone named, pinged or not, once it is in a language.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.0.iter().filter_map(|span| match span {
            Span::Name(player) | Span::Ping(player) => Some(*player),
            _ => None,
        })
    }

    /// With no markup, as a terminal shows it.
    pub fn plain(&self, directory: &Directory) -> String {
        self.0.iter().map(|span| span.plain(directory)).collect()
    }
}

impl Span {
    pub fn plain(&self, directory: &Directory) -> String {
        match self {
            Span::Plain(text) | Span::Bold(text) | Span::Code(text) | Span::Block(text) => {
                text.replace(changes_direction, "")
            }
            Span::Url(url) => url.clone(),
            Span::Name(player) | Span::Ping(player) => directory.name(*player),
            Span::Time(time) => directory.date(*time),
            Span::Phrase(phrase) => phrase.in_language(directory.language).plain(directory),
            Span::Command(name) => format!("`{name}`"),
            Span::Anchor(label, url) => format!("{label}: {url}"),
            Span::Link(..) | Span::Thread(_) | Span::Page(_) | Span::SignIn(..) => String::new(),
        }
    }
}

impl From<Span> for Text {
    fn from(span: Span) -> Text {
        Text(vec![span])
    }
}

impl From<String> for Text {
    fn from(text: String) -> Text {
        Span::Plain(text).into()
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Text {
        text.to_owned().into()
    }
}

impl<T: Into<Text>> From<Option<T>> for Text {
    fn from(text: Option<T>) -> Text {
        text.map(Into::into).unwrap_or_default()
    }
}

impl FromIterator<Text> for Text {
    fn from_iter<I: IntoIterator<Item = Text>>(parts: I) -> Text {
        Text(parts.into_iter().flat_map(|part| part.0).collect())
    }
}

/// The players in a message, looked up when it is sent.
#[derive(Clone, Debug, Default)]
pub struct Directory {
    pub players: Vec<Known>,
    /// The reader's; with none, this machine's.
    pub time_zone: Option<Tz>,
    pub language: Language,
}

impl Directory {
    fn find(&self, player: PlayerId) -> Option<&Known> {
        self.players.iter().find(|known| known.id == player)
    }

    pub fn name(&self, player: PlayerId) -> String {
        match self.find(player) {
            Some(&Known { level: Some(level), .. }) => {
                words!(self.language, "name-of-computer", level = level)
            }
            Some(Known { name, account: None, .. }) if name == ANONYMOUS => {
                words!(self.language, "name-of-forgotten")
            }
            Some(Known { name, account: None, .. }) if name == THE_CLUB => {
                words!(self.language, "name-of-club")
            }
            Some(known) => known.name.clone(),
            None => words!(self.language, "name-of-unknown"),
        }
    }

    /// Whether it is someone with a profile, and not the computer, a club or a forgotten player.
    pub fn is_person(&self, player: PlayerId) -> bool {
        self.find(player).is_some_and(|known| {
            known.level.is_none() && ![ANONYMOUS, THE_CLUB].contains(&known.name.as_str())
        })
    }

    fn date(&self, time: Time) -> String {
        let (local, zone) = match self.time_zone {
            Some(zone) if zone.name().starts_with("Etc/GMT") => {
                (time.with_timezone(&zone).naive_local(), zone_name(zone))
            }
            Some(zone) => {
                let time = time.with_timezone(&zone);
                (time.naive_local(), time.format("%Z").to_string())
            }
            None => {
                let time = time.with_timezone(&Local);
                (time.naive_local(), time.format("(UTC%:z)").to_string())
            }
        };
        words!(
            self.language,
            "time",
            weekday = local.weekday().number_from_monday(),
            day = local.day(),
            month = local.month(),
            clock = local.format("%H:%M").to_string(),
            zone = zone,
        )
    }

    pub fn account(&self, player: PlayerId) -> Option<&str> {
        self.find(player)?.account.as_deref()
    }

    /// The accounts that a text is meant to notify, each once.
    pub fn pinged(&self, text: &Text) -> Vec<&str> {
        let pinged = self.players.iter().filter(|known| text.0.contains(&Span::Ping(known.id)));
        pinged.filter_map(|known| known.account.as_deref()).collect()
    }
}
