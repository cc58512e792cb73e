//! What each word of a date says, before any calendar is looked at.

use chrono::{Month, NaiveTime, TimeDelta, Weekday};
use chrono_tz::Tz;

use super::Unclear::{self, NoSuchDay, TwoMeanings};
use crate::command::time::{english_days, number_named, translated, zone};
use crate::core::Language;

pub const NOON: NaiveTime = NaiveTime::from_hms_opt(12, 0, 0).expect("a time of day");
/// Keeps the arithmetic in range.
const MOST_DAYS: f64 = 100_000.0;
const FILLERS: [&str; 7] = ["at", "on", "the", "of", "this", "coming", "t"];
const HOURS: [&str; 5] = ["h", "hour", "hours", "o'clock", "oclock"];
/// Other short names, such as EST, are used all year for zones that change in summer.
const SHORT_ZONES: [(&str, Tz); 7] = [
    ("z", Tz::UTC),
    ("cet", Tz::CET),
    ("cest", Tz::CET),
    ("eet", Tz::EET),
    ("eest", Tz::EET),
    ("msk", Tz::Europe__Moscow),
    ("мск", Tz::Europe__Moscow),
];
/// Up to this hour, a time such as 6:30 is as likely to mean the afternoon or evening.
const LAST_DOUBTFUL_HOUR: u32 = 7;
const ENGLISH_FORMS: [(&str, &str); 13] = [
    (" @ ", " at "),
    (" a.m ", " am "),
    (" p.m ", " pm "),
    (" a m ", " am "),
    (" p m ", " pm "),
    (" day after tomorrow ", " overmorrow "),
    (" tonight ", " today night "),
    (" midday ", " noon "),
    (" 12 noon ", " noon "),
    (" sept ", " sep "),
    (" tues ", " tue "),
    (" thur ", " thu "),
    (" thurs ", " thu "),
];

#[derive(Clone, Copy)]
pub enum Day {
    After(TimeDelta),
    FromToday(i64),
    OfMonth(u32),
}

#[derive(Clone, Copy, PartialEq)]
enum Half {
    Am,
    Pm,
    Morning,
    Night,
}

#[derive(Clone, Copy)]
struct Clock {
    hour: u32,
    minute: u32,
    /// As in "at 6", which may be either half of the day.
    is_bare: bool,
}

#[derive(Default)]
pub struct Parts {
    pub day: Option<Day>,
    pub month: Option<u32>,
    pub year: Option<i32>,
    pub weekday: Option<Weekday>,
    /// As in "next Saturday".
    pub is_next: bool,
    pub time: Option<NaiveTime>,
    pub zone: Option<Tz>,
    is_english: bool,
    clock: Option<Clock>,
    half: Option<Half>,
    /// As in "the 9th".
    has_ordinal: bool,
    /// As "15.01", which is a day only if there is a time beside it.
    needs_time: bool,
    /// It is kept until all words are read, since an unknown word says more.
    fault: Option<Unclear>,
}

impl Parts {
    pub fn read(text: &str, language: Language) -> Result<Parts, Unclear> {
        let (text, zone) = without_zone(text);
        let own = spaced(&text);
        let mut english = format!(" {} ", translated(&own, language));
        for (form, usual) in ENGLISH_FORMS {
            english = english.replace(form, usual);
        }
        let words: Vec<&str> = english.split_whitespace().collect();
        let mut parts =
            Parts { zone, is_english: language == Language::ENGLISH, ..Parts::default() };
        let is_hour_of_day = matches!(words[..], [hour, unit, ..]
            if HOURS.contains(&unit) && hour.parse().is_ok_and(|hour: u32| hour <= 24));
        if let Some(span) = span(&words) {
            let is_english = english.trim() == own && words.get(1) != Some(&"h");
            if !is_hour_of_day || is_english {
                return Ok(Parts { day: Some(Day::After(span)), ..parts });
            }
            if language == Language::ENGLISH {
                return Err(TwoMeanings);
            }
        }
        let mut at = 0;
        while at < words.len() {
            let follows_at = at > 0 && words[at - 1] == "at";
            let taken = parts.take(&words[at..], follows_at);
            at += taken.ok_or_else(|| Unclear::Word(words[at].to_owned()))?;
        }
        if let Some(&dangling @ ("at" | "in")) = words.last() {
            return Err(Unclear::Word(dangling.to_owned()));
        }
        parts.checked(&own)
    }

    /// Reads the first of these words, with any that belong to it, and says how many those are.
    fn take(&mut self, words: &[&str], follows_at: bool) -> Option<usize> {
        let word = words[0];
        match word {
            "in" => return Some(1 + self.take_span(&words[1..])),
            "today" => self.set_day(Day::FromToday(0)),
            "tomorrow" => self.set_day(Day::FromToday(1)),
            "overmorrow" => self.set_day(Day::FromToday(2)),
            "next" => self.is_next = true,
            "noon" => self.set_clock(12, 0, false),
            // It is the end of the day to some, and its start to others.
            "midnight" => self.fault = Some(TwoMeanings),
            "st" | "nd" | "rd" | "th" => self.has_ordinal = true,
            "am" => self.set_half(Half::Am),
            "morning" => self.set_half(Half::Morning),
            "pm" | "afternoon" | "evening" => self.set_half(Half::Pm),
            "night" => self.set_half(Half::Night),
            // Russian has one word for "days" and "in the daytime".
            "daytime" if self.clock.is_some() => self.set_half(Half::Pm),
            // In Spanish and French, "mar" is Tuesday before the day's number and March after it.
            "tue/mar" if self.day.is_some() => self.set_month(3),
            "tue/mar" => self.weekday = Some(Weekday::Tue),
            _ if FILLERS.contains(&word) => {}
            _ if let Ok(weekday) = word.parse::<Weekday>() => {
                self.doubt_if(self.weekday.is_some());
                self.weekday = Some(weekday);
            }
            _ if let Ok(month) = word.parse::<Month>() => self.set_month(month.number_from_month()),
            _ => return self.take_digits(words, follows_at),
        }
        Some(1)
    }

    /// With no span after it, "in" is that of "in the evening".
    fn take_span(&mut self, words: &[&str]) -> usize {
        let mut spans = (1..=words.len()).rev().filter_map(|end| Some((end, span(&words[..end])?)));
        let Some((length, span)) = spans.next() else { return 0 };
        // In "in 2 days 18h" the hours may be the time of day.
        self.doubt_if(matches!(words[..length], [_, "day" | "days" | "week" | "weeks", _, "h"]));
        self.set_day(Day::After(span));
        length
    }

    fn take_digits(&mut self, words: &[&str], follows_at: bool) -> Option<usize> {
        let word = words[0];
        let next = words.get(1).copied().unwrap_or_default();
        let fields: Vec<&str> = word.split([':', '.', '/', '-']).collect();
        let number = |field: &&str| field.parse::<u32>().ok().or_else(|| number_named(field));
        let numbers: Vec<u32> = fields.iter().map(number).collect::<Option<_>>()?;
        let has_unit = HOURS.contains(&next);
        let follows_half = self.half.is_some() && self.clock.is_none() && next.is_empty();
        let is_clock = follows_at || has_unit || half_follows(next) || follows_half;
        if next == "daytime" && !follows_at && numbers.len() == 1 {
            // After a time of day, it is the days for each move.
            self.fault = Some(TwoMeanings);
            return self.clock.is_none().then_some(2);
        }
        let is_doubtful = numbers[0] <= LAST_DOUBTFUL_HOUR && !word.starts_with('0') && next != "h";
        let mut length = 1;
        match numbers[..] {
            [hour, minute] | [hour, minute, 0] if word.contains(':') => {
                self.set_clock(hour, minute, is_doubtful);
            }
            [hour, minute]
                if !word.contains('/')
                    && (is_clock || minute == 0 || word.contains('.') && minute > 12) =>
            {
                self.set_clock(hour, minute, is_doubtful);
            }
            [hour] if is_clock => {
                let minute = minutes(&words[(1 + usize::from(has_unit))..]).filter(|_| has_unit);
                length += usize::from(minute.is_some());
                self.set_clock(
                    hour,
                    minute.unwrap_or(0),
                    !has_unit || next.starts_with('o') || is_doubtful,
                );
            }
            [year] if word.len() == 4 => self.set_year(year),
            [day] => self.set_day(Day::OfMonth(day)),
            [year, month, day] if fields[0].len() == 4 => self.set_date(day, month, Some(year)),
            [first, second] | [first, second, _] => {
                self.needs_time = word.contains('.') && numbers.len() == 2 && first < 24;
                let year = numbers.get(2).map(|&year| if year < 100 { 2000 + year } else { year });
                // Nobody puts the month first between full stops.
                let is_day_first = word.contains('.')
                    || first > 12
                    || first == second
                    || !self.is_english && second <= 12;
                self.doubt_if(!is_day_first && second <= 12);
                self.doubt_if(
                    word.contains('-') && fields.get(2).is_none_or(|year| year.len() < 4),
                );
                if is_day_first {
                    self.set_date(first, second, year);
                } else {
                    self.set_date(second, first, year);
                }
            }
            _ => return None,
        }
        Some(length + usize::from(has_unit))
    }

    fn doubt_if(&mut self, is_doubtful: bool) {
        if is_doubtful {
            self.fault = Some(TwoMeanings);
        }
    }

    fn set_day(&mut self, day: Day) {
        self.doubt_if(self.day.is_some());
        self.day = Some(day);
    }

    fn set_month(&mut self, month: u32) {
        self.doubt_if(self.month.is_some());
        self.month = Some(month);
    }

    fn set_year(&mut self, year: u32) {
        self.doubt_if(self.year.is_some());
        self.year = Some(year.min(9999) as i32);
    }

    fn set_date(&mut self, day: u32, month: u32, year: Option<u32>) {
        self.set_day(Day::OfMonth(day));
        self.set_month(month);
        if let Some(year) = year {
            self.set_year(year);
        }
    }

    fn set_clock(&mut self, hour: u32, minute: u32, is_bare: bool) {
        self.doubt_if(self.clock.is_some());
        self.clock = Some(Clock { hour, minute, is_bare });
    }

    fn set_half(&mut self, half: Half) {
        let is_early = |half| matches!(half, Half::Am | Half::Morning);
        self.doubt_if(self.half.is_some_and(|other| is_early(other) != is_early(half)));
        self.half = Some(half);
    }

    fn checked(mut self, text: &str) -> Result<Parts, Unclear> {
        if let Some(fault) = self.fault.take() {
            return Err(fault);
        }
        self.time = self.clock.map(|clock| time_of_day(clock, self.half)).transpose()?;
        let has_time = self.time.is_some();
        let is_whole = match (self.day, self.month, self.year) {
            (None, None, None) if !has_time && self.weekday.is_none() => {
                return Err(Unclear::Word(text.to_owned()));
            }
            (Some(Day::OfMonth(_)), Some(_), _) => true,
            // The number in "Saturday 6" may be an hour.
            (Some(Day::OfMonth(_)), None, None) => {
                self.has_ordinal || self.weekday.is_some() && (has_time || !self.is_english)
            }
            (_, month, year) => month.is_none() && year.is_none(),
        };
        let lacks_time = !has_time && (self.needs_time || self.half.is_some());
        if !is_whole || lacks_time || self.is_next && self.weekday.is_none() {
            return Err(TwoMeanings);
        }
        Ok(self)
    }
}

fn half_follows(word: &str) -> bool {
    ["am", "pm", "morning", "afternoon", "evening", "night"].contains(&word)
}

/// The 30 of "18 h 30", but not the 15 of "18 h 15 January".
fn minutes(words: &[&str]) -> Option<u32> {
    let is_day = words.get(1).is_some_and(|next| next.parse::<Month>().is_ok());
    words.first().filter(|word| word.len() == 2 && !is_day)?.parse().ok()
}

fn time_of_day(clock: Clock, half: Option<Half>) -> Result<NaiveTime, Unclear> {
    let hour = match (half, clock.hour) {
        (None, 1..=11) if clock.is_bare => return Err(TwoMeanings),
        (None, hour) => hour,
        (Some(Half::Am), 12) => 0,
        (Some(Half::Am | Half::Morning), hour @ 0..=11) => hour,
        (Some(Half::Pm), hour @ 1..=11) | (Some(Half::Night), hour @ 6..=11) => hour + 12,
        (Some(Half::Pm), hour @ 12..) | (Some(Half::Night), hour @ 18..) => hour,
        _ => return Err(TwoMeanings),
    };
    NaiveTime::from_hms_opt(hour, clock.minute, 0).ok_or(NoSuchDay)
}

fn span(words: &[&str]) -> Option<TimeDelta> {
    let text = words.join(" ");
    // A number alone might be a day of the month.
    let days = english_days(&text)
        .filter(|&days| 0.0 < days && days < MOST_DAYS && text.contains(char::is_alphabetic))?;
    Some(TimeDelta::seconds((days * 86_400.0).round() as i64))
}

/// Takes off a zone that ends the text.
fn without_zone(text: &str) -> (String, Option<Tz>) {
    let mut text = text.replace(['(', ')'], " ").replace(":00+", ":00 +").replace(":30+", ":30 +");
    if text.strip_suffix('z').is_some_and(|rest| rest.ends_with(char::is_numeric)) {
        text.insert(text.len() - 1, ' ');
    }
    let words: Vec<&str> = text.split_whitespace().collect();
    for start in words.len().saturating_sub(3).max(1)..words.len() {
        let name = words[start..].join(" ");
        let short = SHORT_ZONES.iter().find(|(short, _)| *short == name).map(|&(_, zone)| zone);
        // A minus alone may be the dash of "6pm - 8".
        let is_certain =
            ["utc", "gmt", "+"].iter().any(|start| name.starts_with(start)) || name.contains('/');
        if let Some(zone) = short.or(zone(&name).filter(|_| is_certain)) {
            return (words[..start].join(" "), Some(zone));
        }
    }
    (text, None)
}

/// Parts digits from letters, as in "18h30", and drops commas and the stops after short forms.
fn spaced(text: &str) -> String {
    let mut parted = String::new();
    let mut previous = ' ';
    for c in text.replace('’', "'").chars() {
        if c.is_ascii_digit() && previous.is_alphabetic()
            || c.is_alphabetic() && previous.is_ascii_digit()
            || c.is_alphabetic()
                && previous == '-'
                && parted.trim_end_matches('-').ends_with(char::is_numeric)
        {
            parted.push(' ');
        }
        parted.push(if c == ',' { ' ' } else { c });
        previous = c;
    }
    let words = parted.split_whitespace().map(|word| word.trim_end_matches(['.', '-']));
    words.collect::<Vec<_>>().join(" ")
}
