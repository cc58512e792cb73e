//! Sentences that wait for their reader's language.
//!
//! A message is put into a language before it is stored, so no key ever reaches the database.

use std::fmt;

use chaughts_language::{Argument, Key, Language, Part, Style};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::core::{GameId, TournamentId};
use crate::message::{Directory, Span, Text};

#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    key: Key,
    arguments: Vec<(&'static str, Argument<Text>)>,
    is_bold: bool,
}

/// A message from the Fluent files as [`Text`]: `say!("key", name, other = value)`.
#[macro_export]
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message::Text::phrase(
            chaughts_language::key!($key $(, $name)*),
            vec![$((stringify!($name), $crate::say!(@value $name $($value)?).into())),*],
        )
    };
}

impl Text {
    pub fn phrase(key: Key, arguments: Vec<(&'static str, Argument<Text>)>) -> Text {
        Span::Phrase(Box::new(Phrase { key, arguments, is_bold: false })).into()
    }

    /// With no [`Span::Phrase`] left in it.
    pub fn in_language(&self, language: Language) -> Text {
        let worded = |span: &Span| match span {
            Span::Phrase(phrase) => phrase.in_language(language),
            other => other.clone().into(),
        };
        self.0.iter().map(worded).collect()
    }

    /// With no markup, for a text that names nobody.
    pub fn words(&self, language: Language) -> String {
        self.plain(&Directory { language, ..Directory::default() })
    }

    pub fn bold(mut self) -> Text {
        for span in &mut self.0 {
            match span {
                Span::Plain(text) => *span = Span::Bold(std::mem::take(text)),
                Span::Phrase(phrase) => phrase.is_bold = true,
                _ => {}
            }
        }
        self
    }

    /// Also those within its phrases.
    pub(super) fn for_each_span(&mut self, change: &mut impl FnMut(&mut Span)) {
        for span in &mut self.0 {
            let Span::Phrase(phrase) = span else {
                change(span);
                continue;
            };
            for (_, argument) in &mut phrase.arguments {
                if let Argument::Inserted(text) = argument {
                    text.for_each_span(change);
                }
            }
        }
    }
}

impl Phrase {
    pub(super) fn in_language(&self, language: Language) -> Text {
        let mut spans: Vec<Span> = Vec::new();
        for part in language.parts(self.key, &self.arguments) {
            let (style, text) = match part {
                Part::Own(style, text) => (style, Text::from(text)),
                Part::Inserted(style, text) => (style, text.in_language(language)),
            };
            let style = if self.is_bold && style == Style::Plain { Style::Bold } else { style };
            for span in text.0 {
                match (style, span, spans.last_mut()) {
                    // Markdown cannot start a bold run where another ends.
                    (Style::Bold, Span::Plain(text), Some(Span::Bold(last)))
                    | (Style::Code, Span::Plain(text), Some(Span::Code(last))) => *last += &text,
                    (Style::Bold, Span::Plain(text), _) => spans.push(Span::Bold(text)),
                    (Style::Code, Span::Plain(text), _) => {
                        spans.push(match text.strip_prefix('/') {
                            Some(name) => Span::Command(name.to_owned()),
                            None => Span::Code(text),
                        })
                    }
                    (_, span, _) => spans.push(span),
                }
            }
        }
        Text(spans)
    }
}

/// Text with no markup, as on a button. It is stored as a string.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Label(Text);

impl Label {
    pub fn new(text: impl Into<Text>) -> Label {
        Label(text.into())
    }

    pub fn words(&self, language: Language) -> String {
        self.0.words(language)
    }

    pub(super) fn put_into(&mut self, language: Language) {
        self.0 = self.words(language).into();
    }
}

/// For a label whose message has been put into a language.
impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(Language::ENGLISH))
    }
}

impl Serialize for Label {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Label {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Label, D::Error> {
        String::deserialize(deserializer).map(Label::new)
    }
}

impl From<Key> for Text {
    fn from(key: Key) -> Text {
        Text::phrase(key, Vec::new())
    }
}

impl From<Text> for Argument<Text> {
    fn from(text: Text) -> Argument<Text> {
        Argument::Inserted(text)
    }
}

impl From<Span> for Argument<Text> {
    fn from(span: Span) -> Argument<Text> {
        Text::from(span).into()
    }
}

/// As text, since Fluent's numbers would round one that someone has made up.
impl From<GameId> for Argument<Text> {
    fn from(number: GameId) -> Argument<Text> {
        number.to_string().into()
    }
}

impl From<TournamentId> for Argument<Text> {
    fn from(number: TournamentId) -> Argument<Text> {
        number.to_string().into()
    }
}
