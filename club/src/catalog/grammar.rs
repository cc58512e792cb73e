//! Commands as a line of text: a name, then options in any order.
//!
//! An option is known by its look (`white`, `3 days`, `#12`) or by its name (`side=white`,
//! `side: white`, `side white`). Words that are neither make up the move or the opponent.

use chaughts_language::key;
use chaughts_rules::{Square, without_invisible};

use super::{GROUPS, catalog};
use crate::Command;
use crate::command::args::{is_automatic, is_word, layout_named, side, subject};
use crate::command::date::is_date;
use crate::command::time::{days, zone};
use crate::command::{Args, Kind, Misuse, Spec, SpecOption};
use crate::core::{Language, Person};

pub const MAX_COMMAND_CHARS: usize = 2000;
const SINGLE_QUOTES: [char; 6] = ['\'', '‘', '’', '‚', '‹', '›'];
const DOUBLE_QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
/// The most words of a date.
const DATE_WORDS: usize = 14;

/// `find_person` looks up the opponent's name or mention.
pub fn parse(
    line: &str,
    find_person: impl FnOnce(&str) -> Option<Person>,
) -> Result<Command, Misuse> {
    let line = &without_invisible(line);
    let is_fence = |word: &&str| word.len() >= 3 && word.chars().all(|c| c == '`');
    let words = line.split_whitespace().filter(|word| !is_fence(word));
    let words: Vec<&str> = words.take(MAX_COMMAND_CHARS).collect();
    let all = words.len();
    let (spec, mut words) = find_spec(&words)?;
    let name_length = all - words.len();
    let mut args = Args::default();
    if let Some(option) = spec.options.iter().find(|option| option.kind == Kind::Document) {
        let mut rest = line.as_str();
        for _ in 0..name_length {
            rest = rest.trim_start().split_once(char::is_whitespace).unwrap_or_default().1;
        }
        args.values.insert(option.name, rest.to_owned());
        return (spec.build)(&args);
    }
    if line.chars().count() > MAX_COMMAND_CHARS {
        return Err(Misuse::TooLong);
    }
    let mut loose: Vec<String> = Vec::new();
    while let Some(&word) = words.first() {
        let mut found =
            spec.options.iter().filter_map(|option| Some((option, by_name(spec, option, words)?)));
        let is_duration = starts_with_duration(spec, words)?;
        let found = found.next().or_else(|| {
            let mut open = spec.options.iter().filter(|option| match option.kind {
                Kind::Date => false,
                Kind::Number if is_duration || is_rank_of(loose.last(), word) => false,
                _ => !args.values.contains_key(option.name),
            });
            open.find_map(|option| {
                let length = by_look(option.kind, words)?;
                Some((option, (words[..length].join(" "), length)))
            })
        });
        let Some((option, (value, length))) = found else {
            loose.push(word.to_owned());
            words = &words[1..];
            continue;
        };
        if is_free_text(option.kind) {
            // The rest of a move follows as loose words.
            loose.push(value);
        } else if args.values.insert(option.name, unquoted(&tidy(&value)).to_owned()).is_some() {
            return Err(Misuse::Unexpected(spec, word.to_owned()));
        }
        words = &words[length..];
    }
    place_loose_words(spec, &loose, &mut args, find_person)?;
    (spec.build)(&args)
}

/// Whether a word is a command's name with a slip or two, rather than one for another bot.
pub fn resembles_command(word: &str) -> bool {
    let word = word.to_lowercase();
    catalog().any(|spec| strsim::damerau_levenshtein(spec.name, &word) <= spec.name.len() / 4)
}

/// As `move 12 e4` does, which would otherwise pass for a move with its move number.
pub fn names_a_game(line: &str) -> bool {
    matches!(parse(line, |_| None), Ok(Command::InGame { which, .. }) if which.number.is_some())
}

/// In any language, since the sender's is not known yet.
pub fn looks_like_move(text: &str) -> bool {
    Language::all().any(|language| language.letters().looks_like_move(text))
}

pub fn is_greeting(line: &str) -> bool {
    let line = line.to_lowercase();
    let words = line.trim_matches(|c: char| !c.is_alphabetic());
    let word = words.strip_suffix(" there").or(words.strip_prefix("good ")).unwrap_or(words);
    let greetings = key!("typed-greetings");
    Language::all().any(|language| language.list(greetings).iter().any(|known| known == word))
        || line.trim() == "👋"
}

fn find_spec<'a>(words: &'a [&'a str]) -> Result<(&'static Spec, &'a [&'a str]), Misuse> {
    let name = |index: usize| {
        let word = words.get(index).copied().unwrap_or_default().trim_start_matches(['/', '!']);
        tidy(word).to_lowercase().replace("analyze", "analyse").replace("practise", "practice")
    };
    let is_group = |name: &str| GROUPS.iter().any(|(group, _)| *group == name);
    let (first, second) = (name(0), name(1));
    let mut in_group = [format!("{first} {second}"), format!("{second} {first}")].into_iter();
    match (in_group.find_map(|name| Spec::named(&name)), Spec::named(&first)) {
        (Some(spec), _) => Ok((spec, &words[2..])),
        (None, Some(spec)) if spec.name == "help" => Ok((spec, &[])),
        (None, Some(spec)) => Ok((spec, &words[1..])),
        (None, None) if is_group(&first) => Err(Misuse::GroupAlone(first)),
        (None, None) => {
            Err(Misuse::UnknownCommand(words.first().copied().unwrap_or_default().to_owned()))
        }
    }
}

/// The option's value and how many words it takes, if the words start with the option's name.
fn by_name(spec: &Spec, option: &SpecOption, words: &[&str]) -> Option<(String, usize)> {
    let (name, attached) = words[0].split_once(['=', ':']).unwrap_or((words[0], ""));
    if !name.eq_ignore_ascii_case(option.name) {
        return None;
    }
    let mut rest: Vec<&str> = words[1..].to_vec();
    if !attached.is_empty() {
        rest.insert(0, attached);
    }
    // A title with no quotes runs up to the next option that is given by name.
    let unnamed = rest.iter().take_while(|word| !names_an_option(spec, word)).count();
    let is_open_ended = matches!(option.kind, Kind::Title | Kind::Zone | Kind::Date);
    let length = match option.kind {
        Kind::Date => date_length(spec, &rest[..unnamed]),
        kind => by_look(kind, &rest),
    };
    let length = length.unwrap_or(if is_open_ended { unnamed.max(1) } else { 1 });
    Some((rest.get(..length)?.join(" "), length + usize::from(attached.is_empty())))
}

/// A date ends only where another option begins, so that no word of it is left out or misread.
fn date_length(spec: &Spec, words: &[&str]) -> Option<usize> {
    let starts_option = |rest: &[&str]| {
        spec.options.iter().any(|option| {
            let is_named = rest[0].eq_ignore_ascii_case(option.name);
            by_look(option.kind, &rest[usize::from(is_named)..]).is_some()
                || is_named && option.kind == Kind::Title
        })
    };
    (1..=words.len().min(DATE_WORDS)).rev().find(|&length| {
        let (date, rest) = words.split_at(length);
        // A number alone after it may be meant as an hour.
        let is_hour =
            by_look(Kind::Days(0), rest) == Some(1) && tidy(rest[0]).parse::<f64>().is_ok();
        is_date(&tidy(&date.join(" ")).to_lowercase())
            && (rest.is_empty() || starts_option(rest) && !is_hour)
    })
}

/// As the 3 of "knight c 3" is, which is then no game's number.
fn is_rank_of(before: Option<&String>, word: &str) -> bool {
    before.is_some_and(|before| {
        before.ends_with(char::is_alphabetic) && looks_like_move(&format!("{before}{word}"))
    })
}

/// Where a command takes both, whether the number that comes next counts days and is no game's.
fn starts_with_duration(spec: &Spec, words: &[&str]) -> Result<bool, Misuse> {
    let takes = |wanted: fn(Kind) -> bool| spec.options.iter().any(|option| wanted(option.kind));
    if !takes(|kind| kind == Kind::Number) || !takes(|kind| matches!(kind, Kind::Days(_))) {
        return Ok(false);
    }
    match by_look(Kind::Days(0), words) {
        None | Some(1) => Ok(false),
        Some(_) if names_an_option(spec, words[1]) => Ok(false),
        Some(length) if words.get(length).is_some_and(|next| tidy(next).parse::<u64>().is_ok()) => {
            Err(Misuse::BadValue {
                option: "days",
                value: words[..=length].join(" "),
                expected: say!("expected-clear-days"),
            })
        }
        Some(_) => Ok(true),
    }
}

fn names_an_option(spec: &Spec, word: &str) -> bool {
    word.split_once(['=', ':']).is_some_and(|(name, _)| {
        spec.options.iter().any(|option| option.name.eq_ignore_ascii_case(name))
    })
}

/// How many of the words make a value of this kind, if any do.
fn by_look(kind: Kind, words: &[&str]) -> Option<usize> {
    let phrase =
        |length: usize| words.get(..length).map(|words| tidy(&words.join(" ")).to_lowercase());
    let longest = |most: usize, fits: &dyn Fn(&str) -> bool| {
        (1..=most).rev().find(|&length| phrase(length).is_some_and(|phrase| fits(&phrase)))
    };
    match kind {
        // A quotation is a title, even one that starts with a game's name.
        Kind::Variant if words.first()?.starts_with(is_quote) && !words[0].ends_with(is_quote) => {
            None
        }
        Kind::Variant => longest(7, &|phrase| layout_named(phrase).is_some()),
        Kind::Side => longest(1, &|phrase| side(phrase).is_some()),
        Kind::Days(_) => longest(7, &|phrase| days(phrase).is_some()),
        Kind::Zone => longest(4, &|phrase| zone(phrase).is_some()),
        Kind::Number => is_number(words.first()?, words.len() == 1).then_some(1),
        Kind::Fen => fen_length(words),
        Kind::Title => quotation_length(words),
        Kind::Subject => longest(1, &|phrase| subject(phrase).is_some()),
        Kind::Language => longest(1, &|phrase| Language::named(phrase).is_some()),
        Kind::OwnLanguage => {
            longest(1, &|phrase| Language::named(phrase).is_some() || is_automatic(phrase))
        }
        Kind::Rounds(_) => {
            let is_counted =
                phrase(1)?.parse::<i16>().is_ok() && is_word(&tidy(words.get(1)?), "rounds");
            is_counted.then_some(2)
        }
        Kind::Level => longest(1, &|phrase| phrase.parse::<i16>().is_ok()),
        Kind::Choice(choices) => {
            longest(3, &|phrase| choices.iter().any(|word| is_word(phrase, word)))
        }
        Kind::Date
        | Kind::Person
        | Kind::Move
        | Kind::Moves
        | Kind::Text
        | Kind::Name
        | Kind::Word(_)
        | Kind::File
        | Kind::Document => None,
    }
}

fn quotation_length(words: &[&str]) -> Option<usize> {
    let opening = words.first()?;
    // French leaves a space after the opening quote.
    let first = usize::from(opening.chars().count() == 1);
    let mut rest = words[first..].iter().map(|word| tidy(word));
    let last = if opening.starts_with(DOUBLE_QUOTES) {
        rest.position(|word| word.ends_with(DOUBLE_QUOTES))
    } else if opening.starts_with(SINGLE_QUOTES) {
        // An earlier one is an apostrophe.
        let others = words[first..].iter().skip(1).position(|word| word.starts_with(is_quote));
        let own = others.map_or(words.len(), |at| at + 1);
        rest.take(own).rposition(|word| word.ends_with(SINGLE_QUOTES))
    } else {
        None
    };
    Some(first + last? + 1)
}

fn is_quote(c: char) -> bool {
    DOUBLE_QUOTES.contains(&c) || SINGLE_QUOTES.contains(&c)
}

fn unquoted(text: &str) -> &str {
    let inside = text.strip_prefix(SINGLE_QUOTES).and_then(|text| text.strip_suffix(SINGLE_QUOTES));
    inside.unwrap_or(text.trim_matches(DOUBLE_QUOTES))
}

/// `1.` before a move is its move number, and `0` is part of castling.
fn is_number(word: &str, is_last: bool) -> bool {
    let digits = if is_last { tidy(word) } else { word.trim_end_matches([',', ':']).to_owned() };
    digits.trim_start_matches('#').parse::<u64>().is_ok_and(|number| number > 0)
}

/// A FEN ends at punctuation, or at the first word that cannot be its next field.
fn fen_length(words: &[&str]) -> Option<usize> {
    let is_label = |word: &str| word.trim_start_matches(['[', '`']).eq_ignore_ascii_case("fen");
    let board = usize::from(is_label(words.first()?));
    if words.get(board)?.replace("%2F", "/").matches('/').count() < 4 {
        return None;
    }
    let mut length = board + 1;
    let mut fields = 1 + words[board].matches(['_', '+']).count();
    let turn = words.get(board + 1).map_or("", |word| bare(word));
    while !words[length - 1].ends_with(is_punctuation)
        && is_fen_field(fields, turn, words[length - 1], &words[length..])
    {
        (length, fields) = (length + 1, fields + 1);
    }
    // A tag's bracket may stand apart.
    Some(length + usize::from(words.get(length).is_some_and(|word| bare(word).is_empty())))
}

/// Whether the first of these words is the field with this index, after the board's 0.
fn is_fen_field(index: usize, turn: &str, previous: &str, words: &[&str]) -> bool {
    let Some(word) = words.first() else { return false };
    let is_dash = |word: &str| matches!(bare(word), "-" | "–" | "—" | "−");
    let is_count = |word: &str| bare(word).parse::<i64>().is_ok();
    let field = bare(word).to_lowercase();
    let next = words.get(1).copied().unwrap_or_default();
    match index {
        // Two counts that come too early are a fault of the FEN, and no clock.
        2 | 3 if is_count(word) => is_count(previous) || is_count(next),
        1 => field.chars().count() == 1 || is_dash(next),
        2 => {
            is_dash(word)
                || is_dash(next)
                || (1..=4).contains(&field.len()) && field.chars().all(|c| "kq".contains(c))
        }
        // Another square is the first of the moves that follow.
        3 => {
            let en_passant_rank = if turn.eq_ignore_ascii_case("w") { '6' } else { '3' };
            is_dash(word)
                || Square::named(&field).is_some()
                    && (field.ends_with(en_passant_rank) || is_count(next))
        }
        4 | 5 => {
            let starts_duration = by_look(Kind::Days(0), words).is_some_and(|length| length > 1);
            is_count(word) && (!starts_duration || next.ends_with(':'))
        }
        _ => false,
    }
}

fn is_punctuation(c: char) -> bool {
    is_quote(c) || "`()[],.;:!?".contains(c)
}

fn bare(word: &str) -> &str {
    word.trim_matches(is_punctuation)
}

fn is_free_text(kind: Kind) -> bool {
    matches!(kind, Kind::Person | Kind::Move | Kind::Moves | Kind::Text)
}

fn place_loose_words(
    spec: &'static Spec,
    loose: &[String],
    args: &mut Args,
    find_person: impl FnOnce(&str) -> Option<Person>,
) -> Result<(), Misuse> {
    let text = loose.join(" ");
    match spec.options.iter().find(|option| is_free_text(option.kind)) {
        _ if loose.is_empty() => {}
        None => return Err(Misuse::Unexpected(spec, text)),
        Some(option) if option.kind == Kind::Person => {
            let name = tidy(&text);
            args.person = Some(find_person(&name).ok_or(Misuse::UnknownPerson(name))?);
        }
        Some(option) => {
            args.values.insert(option.name, text);
        }
    }
    Ok(())
}

/// Drops the punctuation that follows a word in a sentence.
fn tidy(word: &str) -> String {
    word.trim_end_matches([',', '.', ';', ':', '!', '?']).to_owned()
}
