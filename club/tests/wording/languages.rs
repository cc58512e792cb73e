//! Every pinned message, and the fullest of each kind, in every language.

use std::{env, fs};

use super::*;
use crate::button::Listing;
use crate::catalog::catalog;
use crate::message::Kind;
use crate::overview::wording::{GAMES_PER_PAGE, Overview};
use crate::{challenge, guide, overview, play, rating};

/// Discord's limits, which are the tightest.
const MOST_CHARS: usize = 2000;
const MOST_LABEL_CHARS: usize = 80;
const MOST_CHOICE_CHARS: usize = 100;

/// With Discord's markup, long names and a link to the web board.
fn length_on_discord(message: &Message) -> usize {
    let escaped = |text: &str| {
        text.encode_utf16().count() + text.matches(|c| "\\*_~`|<>[]#".contains(c)).count()
    };
    let of_span = |span: &Span| match span {
        Span::Plain(text) => escaped(text),
        Span::Bold(text) => escaped(text) + 4,
        Span::Code(text) | Span::Block(text) => text.encode_utf16().count() + 2,
        Span::Command(name) => name.len() + 34,
        Span::Name(_) | Span::Time(_) => 36,
        _ => 24,
    };
    message.text.0.iter().map(of_span).sum::<usize>()
        + if message.kind == Kind::Board { 100 } else { 0 }
}

/// Plain English, once the pseudo-language has accented all that comes from the files.
fn english_in(message: &Message) -> Vec<String> {
    let spans = message.text.0.iter().chain(message.thread_title.iter().flat_map(|title| &title.0));
    let mut texts: Vec<String> =
        message.choices.iter().flatten().map(|choice| choice.label.to_string()).collect();
    texts.extend(spans.filter_map(|span| match span {
        Span::Plain(text) | Span::Bold(text) => Some(text.clone()),
        _ => None,
    }));
    let mut typed: Vec<&str> = catalog()
        .flat_map(|spec| spec.options.iter().map(|option| option.name).chain([spec.name]))
        .collect();
    typed.extend(crate::catalog::GROUPS.map(|(name, _)| name));
    let given = ["ann", "Ann", "ben", "cy", "Winter", "cup", "UTC", "it", "is", "gone"];
    let names: Vec<String> = Language::all().map(Language::name).collect();
    let is_english = |word: &&str| {
        word.len() > 1
            && word.chars().all(|c| c.is_ascii_alphabetic())
            && !typed.contains(word)
            && !given.contains(word)
            && !names.iter().any(|name| name == word)
    };
    let words = texts.iter().flat_map(|text| text.split(|c: char| !c.is_alphanumeric()));
    words.filter(is_english).map(String::from).collect()
}

impl Transcript {
    /// Set `CHAUGHTS_TRANSCRIPTS` to a folder, to read a translation as players will.
    pub(super) fn check_each_language(&self, name: &str) {
        let mut faults = Vec::new();
        for language in Language::all().chain([Language::PSEUDO]) {
            if let Some(folder) = env::var_os("CHAUGHTS_TRANSCRIPTS") {
                let path = std::path::Path::new(&folder).join(format!("{language}-{name}.txt"));
                fs::write(path, self.in_language(language)).unwrap();
            }
            for message in self.0.iter().filter(|message| message.language.is_none()) {
                let message = message.clone().in_language(language);
                let start: String = marked(&message.text).chars().take(60).collect();
                let length = length_on_discord(&message);
                if length > MOST_CHARS {
                    faults.push(format!("{language}: {length} characters in {start}"));
                }
                let labels =
                    message.choices.iter().flatten().map(|choice| choice.label.to_string());
                faults.extend(labels.filter(|label| label.chars().count() > MOST_LABEL_CHARS));
                if language == Language::PSEUDO {
                    faults.extend(
                        english_in(&message).iter().map(|word| format!("{word} in {start}")),
                    );
                }
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }
}

#[test]
fn english_that_is_not_from_the_files_is_found() {
    let message = Message::new(crate::message::text::text![say!("play-over"), " Bad luck"]);
    assert_eq!(english_in(&message.in_language(Language::PSEUDO)), ["Bad", "luck"]);
}

#[test]
fn each_layout_fits_in_discords_menu() {
    for (language, layout) in
        Language::all().flat_map(|language| Layout::all().map(move |layout| (language, layout)))
    {
        let label = challenge::wording::layout_label(layout).words(language);
        assert!(label.chars().count() <= MOST_CHOICE_CHARS, "{label}");
    }
}

/// Past these, Discord's output leaves out the last lines, which are the least wanted.
#[test]
fn the_fullest_lists_fit() {
    let mut said = Transcript::default();
    let tally = Tally { wins: 122, draws: 122, losses: 122 };
    let rating = Rating { history: vec![1500.0; 122], ..Rating::default() };
    let rated = || Layout::all().filter(|layout| layout.odds_given_by().is_none());
    let record: Vec<_> = rated()
        .flat_map(|layout| Color::ALL.map(|color| SideTally { layout, color, tally }))
        .collect();
    let ratings: Vec<_> = rated().map(|layout| (layout, rating.clone())).collect();
    let ranked =
        |count| (0..count).map(|_| Ranked { player: ANN, rating: rating.clone() }).collect();
    said.add([
        rating::wording::stats(&record),
        rating::wording::profile(ANN, &ratings, &record, &[]),
        rating::wording::leaderboard(
            &rated().map(|layout| (layout, ranked(rating::LEADERS_OF_EACH))).collect::<Vec<_>>(),
        ),
        rating::wording::leaderboard(&[(Layout::FAIR, ranked(rating::LEADERS_OF_ONE))]),
    ]);
    for layout in Layout::all() {
        let start = layout.start();
        let game = Game { number: GameId(123_456), start, position: start, ..in_a_tournament() };
        let result = Some(GameResult { winner: None, ending: Ending::NoProgress });
        let over = Game { result, ..game.clone() };
        let open = challenge(Some(BEN));
        let open = Challenge { terms: Terms { start, is_match: true, ..open.terms }, ..open };
        said.add([
            overview::wording::overview(&Overview {
                player: ANN,
                running: vec![(game.clone(), channel()); GAMES_PER_PAGE],
                page: 0,
                pages: 2,
                challenges: Vec::new(),
                finished: Vec::new(),
                now: noon(),
                back_at: None,
                has_club: true,
            }),
            overview::wording::list(Listing::Finished(CY), &vec![over; GAMES_PER_PAGE], 0, noon()),
            play::wording::which_game(&vec![game; 20], &crate::button::Action::Board),
            challenge::wording::which_to_answer(
                &vec![open; 20],
                &[],
                crate::button::Response::Accept,
            ),
            guide::page(layout, usize::MAX),
        ]);
    }
    said.check_each_language("fullest");
}
