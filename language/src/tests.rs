//! What every translation must keep of the English.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::source::{arguments, entries};

/// Their words are a language's own, or there are none in English.
fn is_a_list(key: &str) -> bool {
    ["language-", "letters-", "typed-"].iter().any(|prefix| key.starts_with(prefix))
}

fn messages(language: Language) -> BTreeMap<String, String> {
    entries(LOCALES[language.0].1).unwrap().into_iter().collect()
}

fn without_comment(entry: &str) -> String {
    entry.lines().filter(|line| !line.starts_with('#')).collect::<Vec<_>>().join("\n")
}

/// What is typed, leaving out what holds an argument.
fn code(entry: &str) -> BTreeSet<&str> {
    entry.split('`').skip(1).step_by(2).collect()
}

/// The ids that choose a variant, leaving out plurals.
fn variants(entry: &str) -> BTreeSet<&str> {
    let keys = entry.lines().filter_map(|line| {
        Some(line.trim_start().trim_start_matches('*').strip_prefix('[')?.split_once(']')?.0)
    });
    keys.filter(|key| !["zero", "one", "two", "few", "many", "other"].contains(key)).collect()
}

fn faults(key: &str, english: &str, own: &str) -> Vec<String> {
    let mut faults = Vec::new();
    let offered = arguments(english);
    let used = arguments(own);
    let english = &without_comment(english);
    faults.extend(
        used.iter().filter(|name| !offered.contains(name)).map(|name| format!("has no ${name}")),
    );
    let is_shown = |name: &&String| {
        english.contains(&format!("{{ ${name} }}")) || english.contains(&format!("WORD(${name}"))
    };
    let left_out = offered.iter().filter(is_shown).filter(|name| !used.contains(name));
    faults.extend(left_out.map(|name| format!("leaves out ${name}")));
    if !is_a_list(key) && code(english) != code(own) {
        faults.push(format!("must have the code {:?}", code(english)));
    }
    if own.lines().any(|line| line.matches("**").count() % 2 == 1) {
        faults.push("leaves bold open".into());
    }
    faults.extend(
        variants(english).difference(&variants(own)).map(|id| format!("has no variant [{id}]")),
    );
    faults
}

#[test]
fn a_translation_keeps_the_keys_arguments_variants_and_commands_of_the_english() {
    let english = messages(Language::ENGLISH);
    let mut found = Vec::new();
    for language in Language::all() {
        for (key, own) in messages(language).iter().filter(|(key, _)| !key.starts_with('-')) {
            let faults = match english.get(key) {
                Some(english) => faults(key, english, &without_comment(own)),
                None => vec!["is not in English".into()],
            };
            found.extend(faults.iter().map(|fault| format!("{language}: {key} {fault}")));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn those_faults_are_found() {
    let english = "a = { $side ->\n [white] `/move` { $n }\n *[black] b\n}";
    let wanted =
        ["has no $m", "leaves out $n", "must have the code {\"/move\"}", "leaves bold open"];
    assert_eq!(faults("a", english, "a = **`/jugar` { $m }")[..4], wanted);
}

#[test]
fn spanish_french_and_russian_are_whole() {
    for tag in ["es", "fr", "ru"] {
        let own = messages(Language::of_locale(tag).unwrap());
        let missing: Vec<_> =
            messages(Language::ENGLISH).into_keys().filter(|key| !own.contains_key(key)).collect();
        assert!(missing.is_empty(), "{tag} lacks {missing:?}");
    }
}

#[test]
fn a_form_that_word_is_asked_for_is_there_for_every_piece_or_for_both_sides() {
    let kinds = [
        &["pawn", "knight", "bishop", "rook", "queen", "king", "man", "crowned"][..],
        &["white", "black"],
    ];
    for language in Language::all() {
        let all = messages(language);
        let has = |term: &str, form: &str| {
            all.get(&format!("-{term}")).is_some_and(|it| it.contains(&format!(".{form} =")))
        };
        for (key, entry) in &all {
            for call in without_comment(entry).split("WORD(").skip(1) {
                let Some((_, form)) = call.split(')').next().unwrap().split_once(", ") else {
                    continue;
                };
                let form = form.trim_matches('"');
                let mut whole = kinds.iter().map(|terms| terms.iter().all(|term| has(term, form)));
                let of_games = chaughts_rules::Layout::all().all(|layout| has(layout.id(), form));
                assert!(of_games || whole.any(|is_whole| is_whole), "{language}: {key}: {form}");
            }
        }
    }
}

#[test]
fn what_discords_menu_shows_has_at_most_100_characters() {
    for language in Language::all() {
        for (key, _) in embedded::ENGLISH
            .iter()
            .filter(|(key, _)| key.starts_with("about-") || key.starts_with("menu-side"))
        {
            let text = language.words(Key(key), &[]);
            assert!((1..=100).contains(&text.chars().count()), "{language}: {key}: {text}");
        }
    }
}

#[test]
fn a_message_that_a_translation_lacks_is_in_english() {
    let partial = bundle::new_bundle("de", "pace-none = ohne Uhr\nname-of-side = { WORD($color) }");
    let say = |key, arguments| bundle::format_with::<String>(Some(&partial), key, arguments);
    assert_eq!(say(key!("pace-none"), &[]), "ohne Uhr");
    assert_eq!(say(key!("pace-days", days), &[("days", Argument::Number(1))]), "1 day a move");
    assert_eq!(say(key!("name-of-side", color), &[("color", Argument::Id("white"))]), "White");
}

#[test]
fn plurals_follow_the_language() {
    let russian = Language::of_locale("ru").unwrap();
    let nouns = [1, 2, 5, 11, 21].map(|days| {
        words!(russian, "pace-days", days = days).split(' ').nth(1).unwrap().to_owned()
    });
    assert_eq!(nouns, ["день", "дня", "дней", "дней", "день"]);
}

#[test]
fn inserted_text_is_never_read_as_markup_or_as_another_argument() {
    let typed = "**`{ $other }\u{e001}";
    let arguments = [("one", Argument::<String>::from(typed)), ("other", "b".into())];
    let parts = Language::ENGLISH.parts(key!("either", one, other), &arguments);
    assert_eq!(parts[0], Part::Inserted(Style::Plain, &typed.to_owned()));
    assert_eq!(
        parts[1..],
        [Part::Own(Style::Plain, " or ".into()), Part::Inserted(Style::Plain, &"b".to_owned())]
    );
}

#[test]
fn a_language_is_known_by_a_locale_or_a_name() {
    for (text, tag) in [
        ("es-419", "es"),
        ("FR_ca", "fr"),
        (" Русский ", "ru"),
        ("Spanish", "es"),
        ("francais", "fr"),
        ("en-GB", "en"),
        ("en-XA", "en"),
    ] {
        assert_eq!(Language::named(text).map(Language::tag), Some(tag), "{text}");
    }
    assert_eq!(Language::named("de"), None);
    assert_eq!(serde_json::from_str::<Language>("\"tlh\"").unwrap(), Language::ENGLISH);
}
