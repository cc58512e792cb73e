//! A coming day and time as people write it. All text is in lower case.
//!
//! A date is read in one language at a time, and only if every word of it is understood. The crates
//! that know our four languages pick a date out of a sentence and pass over the rest.

mod parts;
#[cfg(test)]
mod tests;

use chrono::{DateTime, Datelike, NaiveDate, NaiveDateTime, TimeDelta, Weekday};
use chrono_tz::Tz;

use self::parts::{Day, NOON, Parts};
use crate::core::{Language, Time};

/// Why a text gives no moment.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Unclear {
    Word(String),
    TwoMeanings,
    NoSuchDay,
}

pub(crate) struct Moment {
    pub at: Time,
    /// The zone that was written with it.
    pub zone: Option<Tz>,
}

/// Whether some language has all of these words in its dates.
pub(crate) fn is_date(text: &str) -> bool {
    Language::all().any(|language| !matches!(Parts::read(text, language), Err(Unclear::Word(_))))
}

/// The first such moment after `now`, in its zone. A day with no time means noon. Only a date with
/// its year, or today, can lie in the past. Other languages count where the reader's lacks a word.
pub(crate) fn moment(text: &str, own: Language, now: DateTime<Tz>) -> Result<Moment, Unclear> {
    let unknown = match moment_in(text, own, now) {
        Err(unknown @ Unclear::Word(_)) => unknown,
        read => return read,
    };
    let readings = Language::all().map(|language| moment_in(text, language, now));
    let mut readings = readings.filter(|read| !matches!(read, Err(Unclear::Word(_))));
    let first = readings.next().ok_or(unknown)??;
    if readings.all(|other| other.is_ok_and(|other| other.at == first.at)) {
        Ok(first)
    } else {
        Err(Unclear::TwoMeanings)
    }
}

fn moment_in(text: &str, language: Language, now: DateTime<Tz>) -> Result<Moment, Unclear> {
    let parts = Parts::read(text, language)?;
    let zone = parts.zone.unwrap_or(now.timezone());
    let at = match (parts.day, parts.time, parts.weekday) {
        (Some(Day::After(span)), None, None) => now.to_utc() + span,
        _ => {
            let date = date(&parts, now.with_timezone(&zone).naive_local())?;
            in_zone(date.and_time(parts.time.unwrap_or(NOON)), zone).ok_or(Unclear::NoSuchDay)?
        }
    };
    Ok(Moment { at, zone: parts.zone })
}

fn date(parts: &Parts, now: NaiveDateTime) -> Result<NaiveDate, Unclear> {
    let today = now.date();
    let coming = |fits: &dyn Fn(NaiveDate) -> bool| {
        let mut year_ahead = today.iter_days().take(367);
        year_ahead.find(|&date| fits(date) && date.and_time(parts.time.unwrap_or(NOON)) > now)
    };
    let date = match (parts.day, parts.weekday) {
        (None, Some(weekday)) if parts.is_next => return next(weekday, today),
        (None, weekday) => coming(&|date| weekday.is_none_or(|day| day == date.weekday())),
        (Some(Day::After(span)), _) if span != TimeDelta::days(span.num_days()) => {
            return Err(Unclear::TwoMeanings);
        }
        (Some(Day::After(span)), _) => Some(today + span),
        (Some(Day::FromToday(days)), _) => Some(today + TimeDelta::days(days)),
        (Some(Day::OfMonth(day)), _) => match (parts.month, parts.year) {
            (Some(month), Some(year)) => NaiveDate::from_ymd_opt(year, month, day),
            (month, _) => {
                coming(&|date| date.day() == day && month.is_none_or(|it| it == date.month()))
            }
        },
    };
    // A weekday before a date only has to agree with it.
    let agrees = |date: &NaiveDate| parts.weekday.is_none_or(|day| day == date.weekday());
    date.filter(agrees).ok_or(Unclear::NoSuchDay)
}

/// To some it is the first such day, and to others the one in the next week. It counts where they agree.
fn next(weekday: Weekday, today: NaiveDate) -> Result<NaiveDate, Unclear> {
    let ahead = weekday.pred().days_since(today.weekday()) + 1;
    let date = today + TimeDelta::days(ahead.into());
    if date.iso_week() == today.iso_week() || ahead == 1 {
        return Err(Unclear::TwoMeanings);
    }
    Ok(date)
}

/// A time that the change to summer time skips is taken an hour later.
pub(crate) fn in_zone(local: NaiveDateTime, zone: Tz) -> Option<Time> {
    let earliest = |local: NaiveDateTime| local.and_local_timezone(zone).earliest();
    Some(earliest(local).or(earliest(local + TimeDelta::hours(1)))?.to_utc())
}
