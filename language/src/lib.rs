//! All that players read, from the Fluent files in `locales`, with a folder for each language.
//!
//! This crate is internal to Chaughts, but for [`Language`].
//!
//! ```
//! use chaughts_language::{Language, words};
//!
//! assert_eq!(words!(Language::ENGLISH, "pace-days", days = 3), "3 days a move");
//! ```

mod argument;
mod bundle;
mod key;
mod letters;
mod markup;
#[cfg(test)]
mod source;
#[cfg(test)]
mod tests;

mod embedded {
    include!(concat!(env!("OUT_DIR"), "/locales.rs"));
}

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use self::argument::Argument;
use self::embedded::LOCALES;
pub use self::key::Key;
pub use self::markup::{Part, Style};

/// A language that has a folder. It displays and serialises as its tag, such as `es`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    /// The default, which also stands in for any message that a translation lacks.
    pub const ENGLISH: Language = Language(0);
    /// English with every letter accented, so that any text that is not from the files shows.
    pub const PSEUDO: Language = Language(LOCALES.len());

    /// Those that are offered to players, English first.
    pub fn all() -> impl Iterator<Item = Language> + Clone {
        (0..LOCALES.len()).map(Language)
    }

    /// The name of its folder.
    pub fn tag(self) -> &'static str {
        LOCALES.get(self.0).map_or("en-XA", |(tag, _)| tag)
    }

    /// What it calls itself.
    pub fn name(self) -> String {
        words!(self, "language-name")
    }

    /// The language for a locale such as `es-419` or `fr_CA`: its own folder, or else its language's.
    pub fn of_locale(locale: &str) -> Option<Language> {
        let locale = locale.trim().replace('_', "-");
        let with_tag =
            |tag: &str| Language::all().find(|language| language.tag().eq_ignore_ascii_case(tag));
        with_tag(&locale).or_else(|| with_tag(locale.split_once('-')?.0))
    }

    /// By a stored tag. Only this gives the pseudo-language, so no player can choose that.
    pub fn stored(tag: &str) -> Language {
        if tag == Language::PSEUDO.tag() {
            return Language::PSEUDO;
        }
        Language::of_locale(tag).unwrap_or_default()
    }

    /// By its locale or any of its names, in any letter case.
    pub fn named(text: &str) -> Option<Language> {
        let text = text.trim().to_lowercase();
        let is_named = |language: &Language| language.list(key!("language-names")).contains(&text);
        Language::of_locale(&text).or_else(|| Language::all().find(is_named))
    }

    /// A message that lists words with commas between them, in lower case.
    pub fn list(self, key: Key) -> Vec<String> {
        let language = if self == Language::PSEUDO { Language::ENGLISH } else { self };
        let listed = language.words(key, &[]).to_lowercase();
        let words = listed.split(',').map(str::trim).filter(|word| !word.is_empty());
        words.map(String::from).collect()
    }

    /// A message in parts, each of which is its own text or one of the inserted arguments.
    pub fn parts<'a, T>(self, key: Key, arguments: &'a [(&str, Argument<T>)]) -> Vec<Part<'a, T>> {
        markup::parts(&bundle::format(self, key, arguments), arguments, self == Language::PSEUDO)
    }

    /// A message with no markup. See [`words!`].
    pub fn words(self, key: Key, arguments: &[(&str, Argument<String>)]) -> String {
        let parts = self.parts(key, arguments);
        let texts = parts.iter().map(|part| match part {
            Part::Own(_, text) => text.as_str(),
            Part::Inserted(_, text) => text.as_str(),
        });
        texts.collect()
    }
}

/// A message as a `String`: `words!(language, "key", name = value, …)`.
#[macro_export]
macro_rules! words {
    ($language:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $language.words(
            $crate::key!($key $(, $name)*),
            &[$((stringify!($name), $crate::Argument::from($value))),*],
        )
    };
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag())
    }
}

/// What was stored in a language that this build lacks opens as English.
impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Language, D::Error> {
        Ok(Language::stored(&String::deserialize(deserializer)?))
    }
}
