//! Every command with its options. Discord's menu, the text grammar and the help all read this.

mod club;
mod playing;

use super::{Args, Command, Misuse};

#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,
    /// Rarer commands stand under a group in Discord's menu. In text its name may be left out.
    pub group: Option<&'static str>,
    pub about: &'static str,
    pub options: &'static [SpecOption],
    pub build: fn(&Args) -> Result<Command, Misuse>,
}

#[derive(Debug)]
pub struct SpecOption {
    pub name: &'static str,
    pub about: &'static str,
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
    /// One word. In text it always follows the option's name.
    Name,
    /// One of these words. In text it always follows the option's name.
    Word(&'static [&'static str]),
}

pub const GROUPS: [(&str, &str); 5] = [
    ("game", "Hints, takebacks, rematches and more"),
    ("clock", "Deadlines and vacation"),
    ("tournament", "Round robins and Swiss events"),
    ("privacy", "Your data, and who may challenge you"),
    ("mod", "For moderators"),
];

pub fn catalog() -> impl Iterator<Item = &'static Spec> {
    playing::PLAYING.iter().chain(club::CLUB)
}

const fn option(name: &'static str, kind: Kind, about: &'static str) -> SpecOption {
    SpecOption { name, about, kind }
}

const fn command(
    name: &'static str,
    about: &'static str,
    options: &'static [SpecOption],
    build: fn(&Args) -> Result<Command, Misuse>,
) -> Spec {
    Spec { name, group: None, about, options, build }
}

impl Spec {
    const fn under(self, group: &'static str) -> Spec {
        Spec { group: Some(group), ..self }
    }

    /// By its name with or without its group. Of two with one name, the one with no group is meant.
    pub fn named(name: &str) -> Option<&'static Spec> {
        catalog().find(|spec| spec.name == name || spec.full_name() == name)
    }

    pub fn full_name(&self) -> String {
        self.group.map_or(self.name.to_owned(), |group| format!("{group} {}", self.name))
    }
}

const GAME: SpecOption =
    option("game", Kind::Number, "The game's number, if you have several here");
const CHALLENGE: SpecOption =
    option("challenge", Kind::Number, "The challenge's number, if there are several");
const VARIANT: SpecOption = option("variant", Kind::Variant, "Which of the six games");
const FEN: SpecOption = option("fen", Kind::Fen, "A position to start from, as FEN");
const SUBJECT: SpecOption = option("what", Kind::Subject, "This channel, or your own account");
const SIDE: SpecOption = option("side", Kind::Side, "Your side; random if left out");
const MODE: SpecOption = option("mode", Kind::Choice(&["rated", "casual"]), "Rated or casual");
const SWITCH: Kind = Kind::Word(&["on", "off"]);
