//! A coming day and time as people write it. All text is in lower case.

use chrono::{
    DateTime, Datelike, Days, Month, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, Weekday,
};
use chrono_tz::Tz;

use super::time::{days, in_english};
use crate::core::Time;

const NOON: NaiveTime = NaiveTime::from_hms_opt(12, 0, 0).expect("a time of day");
/// Keeps the arithmetic in range.
const MOST_DAYS: f64 = 100_000.0;

pub(crate) fn is_date(text: &str) -> bool {
    // In a leap year, so that every day of the year is one.
    let any_day = (Time::UNIX_EPOCH + Days::new(730)).with_timezone(&Tz::UTC);
    span(text).is_some() || day_and_time(text, any_day).is_some()
}

/// The first such moment after `now`, in its zone. A day with no time means noon. Only a date with
/// its year, or today, can lie in the past.
pub(crate) fn moment(text: &str, now: DateTime<Tz>) -> Option<Time> {
    if let Some(span) = span(text) {
        return Some(now.to_utc() + span);
    }
    let (date, weekday, time) = day_and_time(text, now)?;
    in_zone(date.and_time(time), now.timezone())
        .filter(|_| weekday.is_none_or(|day| day == date.weekday()))
}

fn day_and_time(text: &str, now: DateTime<Tz>) -> Option<(NaiveDate, Option<Weekday>, NaiveTime)> {
    let text = with_clock_hours(&in_english(&text.replace(',', " ")))
        .replace(" am", "am")
        .replace(" pm", "pm");
    let words = text.split_whitespace().filter(|word| !["at", "on", "the", "of"].contains(word));
    let (times, day): (Vec<&str>, Vec<&str>) = words.partition(|word| time_of_day(word).is_some());
    let time = match times[..] {
        [] if !day.is_empty() => NOON,
        [time] => time_of_day(time)?,
        _ => return None,
    };
    let today = now.date_naive();
    let coming = |fits: &dyn Fn(NaiveDate) -> bool| {
        let mut year_ahead = today.iter_days().take(367);
        year_ahead.find(|&date| fits(date) && date.and_time(time) > now.naive_local())
    };
    // A weekday before a date only has to agree with it.
    let weekday =
        day.first().and_then(|word| word.parse::<Weekday>().ok()).filter(|_| day.len() > 1);
    let date = match day[usize::from(weekday.is_some())..] {
        [] => coming(&|_| true)?,
        _ if let Some(span) = span(&day.join(" ")) => (now + span).date_naive(),
        ["today"] => today,
        ["tomorrow"] => today.succ_opt()?,
        [word] if let Ok(weekday) = word.parse::<Weekday>() => {
            coming(&|date| date.weekday() == weekday)?
        }
        [word] if word.get(..4)?.parse::<u16>().is_ok() => {
            word.replace(['/', '.'], "-").parse().ok()?
        }
        [first, second] => {
            let (day, month) = day_and_month(first, second)?;
            coming(&|date| (date.day(), date.month()) == (day, month))?
        }
        [first, second, year] if year.len() == 4 => {
            let (day, month) = day_and_month(first, second)?;
            NaiveDate::from_ymd_opt(year.parse().ok()?, month, day)?
        }
        _ => return None,
    };
    Some((date, weekday, time))
}

/// "At 18 hours" and "at 18 h 30" are times of day, as most languages say them.
fn with_clock_hours(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_hour = |at: &[&str]| matches!(at, ["at", _, "h" | "hour" | "hours"]);
    let Some(at) = words.windows(3).position(is_hour) else { return text.to_owned() };
    let (minutes, rest) = match &words[at + 3..] {
        [minutes, rest @ ..] if minutes.len() == 2 && minutes.parse::<u8>().is_ok() => {
            (*minutes, rest)
        }
        rest => ("00", rest),
    };
    format!("{} {}:{minutes} {}", words[..at].join(" "), words[at + 1], rest.join(" "))
}

fn span(text: &str) -> Option<TimeDelta> {
    let text = in_english(text);
    let text = text.strip_prefix("in ").unwrap_or(&text);
    // A number alone might be a day of the month.
    let days = days(text)
        .filter(|&days| 0.0 < days && days < MOST_DAYS && text.contains(char::is_alphabetic))?;
    Some(TimeDelta::seconds((days * 86_400.0).round() as i64))
}

/// A time that the change to summer time skips is taken an hour later.
pub(crate) fn in_zone(local: NaiveDateTime, zone: Tz) -> Option<Time> {
    let earliest = |local: NaiveDateTime| local.and_local_timezone(zone).earliest();
    Some(earliest(local).or(earliest(local + TimeDelta::hours(1)))?.to_utc())
}

fn day_and_month(first: &str, second: &str) -> Option<(u32, u32)> {
    let read = |day: &str, month: &str| {
        let day = day.trim_end_matches(|c: char| "stndrh.".contains(c)).parse().ok()?;
        Some((day, month.trim_end_matches('.').parse::<Month>().ok()?.number_from_month()))
    };
    read(first, second).or(read(second, first))
}

fn time_of_day(word: &str) -> Option<NaiveTime> {
    let (clock, half) = word.split_at(word.find(['a', 'p']).unwrap_or(word.len()));
    match half {
        "" if word == "noon" => Some(NOON),
        "" if clock.ends_with('h') => {
            NaiveTime::parse_from_str(&format!("{clock}00"), "%Hh%M").ok()
        }
        "" if clock.contains('h') => NaiveTime::parse_from_str(clock, "%Hh%M").ok(),
        "" => NaiveTime::parse_from_str(clock, "%H:%M").ok(),
        _ if clock.contains(':') => NaiveTime::parse_from_str(word, "%I:%M%P").ok(),
        _ => NaiveTime::parse_from_str(&format!("{clock}:00{half}"), "%I:%M%P").ok(),
    }
}

#[cfg(test)]
mod tests {
    use chrono::TimeZone;

    use super::*;

    fn read(text: &str) -> Option<String> {
        let tuesday = Tz::Europe__Berlin.with_ymd_and_hms(2026, 12, 29, 15, 0, 0).unwrap();
        assert_eq!(is_date(text), moment(text, tuesday).is_some(), "{text}");
        Some(moment(text, tuesday)?.format("%F %R").to_string())
    }

    #[test]
    fn a_date_is_the_next_such_moment_in_the_readers_zone() {
        for (utc, forms) in [
            (
                "2027-01-09 17:00",
                &[
                    "9 jan 18:00",
                    "january 9th, 2027 at 6 pm",
                    "2027-01-09 18:00",
                    "on sat 9 jan at 18:00",
                    "in 11 days at 18:00",
                    "6pm on the 9th of jan",
                    "el 9 de enero a las 18:00",
                    "le 9 janvier à 18h",
                    "9 января в 18:00",
                ][..],
            ),
            ("2027-01-02 11:00", &["saturday", "sat noon", "2027/1/2", "2. jan."]),
            ("2027-01-05 11:00", &["tuesday"]),
            (
                "2026-12-29 17:30",
                &["tuesday 6:30pm", "today 18:30", "18:30", "mardi 18h30", "à 18 h 30"],
            ),
            (
                "2026-12-30 08:00",
                &[
                    "tomorrow 9am",
                    "9:00",
                    "mañana 9:00",
                    "demain 9h",
                    "завтра в 9:00",
                    "в 9 часов",
                    "à 9 heures",
                    "a las 9 horas",
                ],
            ),
            (
                "2027-01-01 14:00",
                &["in 3 days", "three days", "72h", "en 3 días", "dans 3 jours", "через 3 дня"],
            ),
            ("2027-03-28 01:30", &["28 march 2:30"]),
        ] {
            for form in forms {
                assert_eq!(read(form).as_deref(), Some(utc), "{form}");
            }
        }
    }

    #[test]
    fn what_could_mean_two_days_or_none_is_no_date() {
        for text in [
            "9/1",
            "01/09/2027",
            "09-01-27",
            "9",
            "31 feb",
            "next saturday",
            "none",
            "25:00",
            "6pm 7pm",
            "at",
            "9999999 years",
        ] {
            assert_eq!(read(text), None, "{text}");
        }
        let now = "2026-12-29T00:00:00Z".parse::<Time>().unwrap().with_timezone(&Tz::UTC);
        assert_eq!(moment("sunday 9 jan", now), None);
    }
}
