//! Durations and time zones as people write them. All text is in lower case.

use std::sync::LazyLock;

use chaughts_language::key;
use chrono_tz::Tz;

use crate::core::Language;

const PER_MOVE: [&str; 7] =
    [" for each move", " each move", " per move", " a move", "/move", " per turn", " a turn"];
const NUMBERS: [&str; 14] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen",
];
/// Each unit's names, and its length in minutes.
const UNITS: [(&[&str], f64); 8] = [
    (&["s", "sec", "secs", "second", "seconds"], 1.0 / 60.0),
    (&["m", "min", "mins", "minute", "minutes"], 1.0),
    (&["h", "hr", "hrs", "hour", "hours"], 60.0),
    (&["d", "day", "days", "daytime"], DAY),
    (&["w", "wk", "wks", "week", "weeks"], 7.0 * DAY),
    (&["fortnight", "fortnights"], 14.0 * DAY),
    (&["month", "months"], 30.0 * DAY),
    (&["year", "years"], 365.0 * DAY),
];
const DAY: f64 = 24.0 * 60.0;

/// Offsets of no whole hour, each with a zone that keeps it all year.
const ODD_OFFSETS: [(&str, Tz); 8] = [
    ("-9:30", Tz::Pacific__Marquesas),
    ("+3:30", Tz::Asia__Tehran),
    ("+4:30", Tz::Asia__Kabul),
    ("+5:30", Tz::Asia__Kolkata),
    ("+5:45", Tz::Asia__Kathmandu),
    ("+6:30", Tz::Asia__Yangon),
    ("+8:45", Tz::Australia__Eucla),
    ("+9:30", Tz::Australia__Darwin),
];

/// Swaps a language's words for dates and durations for the English ones.
pub(crate) fn translated(text: &str, language: Language) -> String {
    static PAIRS: LazyLock<Vec<(Language, String, String)>> = LazyLock::new(|| {
        let mut pairs = Vec::new();
        for language in Language::all() {
            for pair in language.list(key!("typed-dates")) {
                let Some((own, english)) = pair.split_once('=') else { continue };
                pairs.push((
                    language,
                    format!(" {} ", own.trim()),
                    format!(" {} ", english.trim()),
                ));
            }
        }
        pairs
    });
    let mut text = format!(" {text} ");
    for (_, own, english) in PAIRS.iter().filter(|(of, ..)| *of == language) {
        if text.contains(own) {
            text = text.replace(own, english);
        }
    }
    text.trim().to_owned()
}

pub(crate) fn number_named(word: &str) -> Option<u32> {
    (1..).zip(NUMBERS).find(|(_, name)| *name == word).map(|(number, _)| number)
}

/// A duration in days, whole or not, where "none" is 0. A number alone counts days.
pub(crate) fn days(text: &str) -> Option<f64> {
    english_days(
        &Language::all().fold(text.to_owned(), |text, language| translated(&text, language)),
    )
}

pub(crate) fn english_days(text: &str) -> Option<f64> {
    if ["none", "noclock", "off", "end"].contains(&text.replace(['-', ' '], "").as_str()) {
        return Some(0.0);
    }
    let mut rest = PER_MOVE.iter().find_map(|words| text.strip_suffix(words)).unwrap_or(text);
    if let Some((days, "")) = leading_number(rest) {
        return Some(days);
    }
    let mut minutes = None;
    while !rest.is_empty() {
        let (count, after) = leading_number(rest).or_else(|| leading_word(rest))?;
        let after = after.trim_start_matches([' ', '-']);
        let (unit, after) =
            after.split_at(after.find(|c: char| !c.is_alphabetic()).unwrap_or(after.len()));
        let (_, length) = UNITS.iter().find(|(names, _)| names.contains(&unit))?;
        minutes = Some(minutes.unwrap_or(0.0) + count * length);
        rest = after.strip_prefix(" and ").unwrap_or(after).trim_start();
    }
    Some(minutes? / DAY)
}

fn leading_number(text: &str) -> Option<(f64, &str)> {
    let rest = text.strip_prefix(['-', '+']).unwrap_or(text);
    let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.' || c == ',');
    let number = &text[..text.len() - rest.len()];
    // In "1, days: 5" the comma ends a clause.
    let is_whole_word = number.ends_with(|c: char| c.is_ascii_digit());
    Some((number.replace(',', ".").parse().ok().filter(|_| is_whole_word)?, rest))
}

fn leading_word(text: &str) -> Option<(f64, &str)> {
    let (first, rest) = text.split_once([' ', '-'])?;
    match first {
        "a" | "an" => Some((1.0, rest)),
        "half" => leading_word(rest).map(|(count, rest)| (count / 2.0, rest)),
        _ => Some((number_named(first)?.into(), rest)),
    }
}

/// A zone by its name, with spaces or underscores, or by its offset from UTC.
pub(crate) fn zone(text: &str) -> Option<Tz> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let name = words.join("_").replace("_/", "/").replace("/_", "/");
    Tz::from_str_insensitive(&name).ok().or_else(|| by_offset(&words.concat()))
}

fn by_offset(text: &str) -> Option<Tz> {
    let text = text.replace(['–', '—', '−'], "-");
    let offset = text.strip_prefix("utc").or(text.strip_prefix("gmt")).unwrap_or(&text);
    let digits = offset.strip_prefix(['+', '-'])?;
    let (hours, minutes) = match digits.split_once([':', '.']) {
        Some(parts) => parts,
        None if digits.len() == 4 => digits.split_at_checked(2)?,
        None => (digits, "00"),
    };
    let sign = &offset[..1];
    let hours = hours.parse::<u8>().ok()?;
    if minutes != "00" {
        let offset = format!("{sign}{hours}:{minutes}");
        return ODD_OFFSETS.iter().find(|(known, _)| *known == offset).map(|&(_, zone)| zone);
    }
    // These names count westwards.
    format!("Etc/GMT{}{hours}", if sign == "+" { '-' } else { '+' }).parse().ok()
}
