use chrono::TimeZone;

use super::*;

/// As read on a Tuesday at 15:00 in Berlin, and shown as there.
fn read(language: &str, text: &str) -> Result<String, Unclear> {
    let now = Tz::Europe__Berlin.with_ymd_and_hms(2026, 12, 29, 15, 0, 0).unwrap();
    let read = moment(text, Language::named(language).unwrap(), now);
    assert_eq!(is_date(text), !matches!(read, Err(Unclear::Word(_))), "{text}");
    Ok(read?.at.with_timezone(&now.timezone()).format("%F %R").to_string())
}

#[test]
fn a_date_is_the_same_moment_for_readers_of_every_language() {
    for (local, forms) in [
        (
            "2027-01-09 18:00",
            "9 jan 18:00|january 9th, 2027 at 6 pm|2027-01-09 18:00|2027-01-09t18:00|on sat 9 jan at 18:00|\
             in 11 days at 18:00|6pm on the 9th of jan|el 9 de enero a las 18:00|le 9 janvier à 18h|\
             sam. 9 janv. 18 h|9 января в 18:00|9-го января в 6 вечера|09.01.2027 18:00|9.1. 18:00|\
             9 jan 17:00 utc|9 jan 12:00 america/new york|9 jan 20:00 (utc+3)|9 jan at 6 in the evening",
        ),
        ("2027-01-15 12:00", "15.01.2027|15/01/2027|1/15/2027|15/1|15.01.27|the 15th"),
        (
            "2027-01-02 12:00",
            "saturday|sat noon|2027/1/2|2. jan.|el sábado a las 12 de la mañana|samedi midi|в субботу в 12 дня",
        ),
        (
            "2027-01-02 18:00",
            "this saturday 6pm|samedi 18 h|ce samedi à 6 h du soir|este sábado a las 6 p. m.|\
             в эту субботу в 18|saturday evening at six|saturday 18.00|saturday @ 6pm cet|saturday evening 6",
        ),
        (
            "2027-01-02 18:30",
            "saturday at 6:30 p.m.|sábado 18:30 h|sábado a las 6 y media de la tarde",
        ),
        (
            "2027-01-05 12:00",
            "tuesday|next tuesday|mardi prochain|el próximo martes|в следующий вторник",
        ),
        ("2027-01-05 19:00", "mar. 5 à 19h|el mar 5 a las 19:00"),
        (
            "2026-12-29 18:30",
            "tuesday 6:30pm|today 18:30|18:30|mardi 18h30|à 18 h 30|tonight at 6:30",
        ),
        ("2026-12-29 20:00", "à 20h|20 heures|ce soir à 8 h|esta noche a las 8|в 20 часов"),
        (
            "2026-12-30 09:00",
            "tomorrow 9am|9:00|mañana 9:00|mañana a las 9 de la mañana|demain 9h|завтра в 9:00|в 9 часов|\
             à 9 heures|a las 9 horas",
        ),
        (
            "2026-12-30 14:00",
            "завтра в 2 дня|завтра в 2 часа дня|завтра в два часа дня|завтра в два дня|завтра в 2:00 дня|2026-12-30t13:00z|2026-12-30t15:00+02:00|завтра в 16-00 мск",
        ),
        (
            "2026-12-31 18:00",
            "après-demain 18h|pasado mañana a las 6 de la tarde|послезавтра в 18:00",
        ),
        ("2026-12-30 11:00", "in 20h|dans 20 heures|20 hours|через 20 часов"),
        ("2027-01-01 15:00", "in 3 days|three days|72h|en 3 días|dans 3 jours|через 3 дня"),
        ("2027-03-28 03:30", "28 march 02:30"),
    ] {
        for language in Language::all() {
            for form in forms.split('|') {
                assert_eq!(read(language.tag(), form).as_deref(), Ok(local), "{language}: {form}");
            }
        }
    }
}

#[test]
fn the_readers_language_decides_between_two_languages() {
    assert_eq!(read("en", "mar 5 19:00").unwrap(), "2027-03-05 19:00");
    assert_eq!(read("fr", "mar 5 19:00").unwrap(), "2027-01-05 19:00");
    assert_eq!(read("fr", "mar. 6 19:00"), Err(Unclear::NoSuchDay));
    assert_eq!(read("es", "5 mar 18:00").unwrap(), "2027-03-05 18:00");
    assert_eq!(read("fr", "05/01/2027 18h").unwrap(), "2027-01-05 18:00");
    assert_eq!(read("fr", "20h").unwrap(), "2026-12-29 20:00");
    assert_eq!(read("en", "20h"), Err(Unclear::TwoMeanings));
}

#[test]
fn what_could_mean_two_moments_or_none_is_refused_with_its_cause() {
    let doubtful = "9/1|01/09/2027|09-01-27|9|next saturday|jeudi prochain|6pm 7pm|saturday 6|saturday at 6|\
                    saturday evening|15.01|saturday midnight|in 2 days 18h|in 5 hours at 18:00|january|\
                    saturday 6:30|завтра в 3 часа|завтра 2 дня";
    for text in doubtful.split('|') {
        assert_eq!(read("en", text), Err(Unclear::TwoMeanings), "{text}");
    }
    for text in ["31 feb", "25:00", "sunday 9 jan"] {
        assert_eq!(read("en", text), Err(Unclear::NoSuchDay), "{text}");
    }
    assert!(read("en", "saturday 6pm - 8").is_err());
    for (text, word) in
        [("none", "none"), ("at", "at"), ("saturday 6pm est", "est"), ("9999999 years", "years")]
    {
        assert_eq!(read("en", text), Err(Unclear::Word(word.into())), "{text}");
    }
}
