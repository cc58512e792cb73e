//! Finding English that does not come from the Fluent files, and messages that nothing uses.

use std::collections::{HashSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use chaughts_club::catalog::catalog;
use chaughts_club::core::Platform;
use chaughts_language::Language;
use serde_json::json;

use super::whole::Abroad;
use crate::support::Club;

/// People and products, and what is typed as it stands.
const NAMES: &str = "alice bob carol ann ben cat player friend Chaughts Discord Matrix English JavaScript PGN FEN GIF JSON \
    UTC white black draw";

/// The words of plain Latin letters in a text, outside its code, mentions and links.
pub fn english_in(text: &str) -> Vec<&str> {
    let outside_code = text.split('`').step_by(2);
    let outside_tags = outside_code.flat_map(|part| part.split(['<', '>']).step_by(2));
    let words = outside_tags.flat_map(|part| part.split(|c: char| !c.is_alphanumeric()));
    let is_english = |word: &&str| {
        word.len() > 1
            && word.chars().all(|c| c.is_ascii_alphabetic())
            && !NAMES.split_whitespace().any(|name| name == *word)
    };
    words.filter(is_english).collect()
}

#[test]
fn english_is_told_from_code_moves_and_the_pseudo_language() {
    assert_eq!(english_in("Ğåɱé `if` </games:1> Nb1-c3 alice to move"), ["to", "move"]);
}

/// Gives every command with no options, and presses each button that they lead to, once for each label.
#[tokio::test]
async fn no_command_or_button_leads_to_english() {
    let mut abroad = Abroad::open(Language::PSEUDO).await;
    let Club { alice, bob, carol, channel, .. } = abroad.club;
    abroad.ask(carol, "challenge", json!({"opponent": bob, "side": "white"})).await;
    abroad.ask(bob, "accept", json!({})).await;
    abroad.ask(alice, "challenge", json!({"format": "match"})).await;
    abroad.ask(carol, "tournament create", json!({"start": "in 3 days", "repeat": "weekly"})).await;
    abroad.ask(carol, "settings", json!({"textboard": "on"})).await;
    let mut waiting = VecDeque::new();
    let mut pressed = HashSet::new();
    for spec in catalog().filter(|spec| spec.is_on(Platform::Discord) && spec.name != "move") {
        waiting.push_back(abroad.ask(carol, &spec.full_name(), json!({})).await);
        while let Some(message) = waiting.pop_front() {
            // These would end the walk, or the pseudo-language.
            let stays = |id: &str| {
                !["confirm_", r#"{"language":"#, r#"{"practice":"#]
                    .iter()
                    .any(|part| id.contains(part))
            };
            for button in
                message.buttons.iter().filter(|button| !button.disabled && stays(&button.custom_id))
            {
                if pressed.insert(button.label.replace(|c: char| c.is_ascii(), "")) {
                    waiting.push_back(abroad.press(carol, &message, &button.label).await);
                }
            }
        }
    }
    assert!(pressed.len() > 80, "{}", pressed.len());
    abroad.club.discord.set_bot_permissions(channel, loopback_discord::permissions::VIEW_CHANNEL);
    abroad.club.delivered().await;
    abroad.ask(bob, "practice", json!({})).await;
    abroad.close().await;
}

fn files(folder: &str) -> Vec<(PathBuf, String)> {
    fn below(path: PathBuf) -> Vec<PathBuf> {
        match fs::read_dir(&path) {
            Ok(entries) => entries.flat_map(|entry| below(entry.unwrap().path())).collect(),
            Err(_) => vec![path],
        }
    }
    let paths = below(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder));
    paths.into_iter().map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn every_english_message_is_used() {
    let sources = ["bot/src", "club/src", "render/src", "language/src"].into_iter().flat_map(files);
    let source: String = sources.map(|(_, text)| text).collect();
    let english: String = files("language/locales/en").into_iter().map(|(_, text)| text).collect();
    let keys = english.lines().filter_map(|line| Some(line.split_once(" =")?.0));
    let keys: Vec<&str> = keys.filter(|key| key.starts_with(char::is_alphabetic)).collect();
    let unused: Vec<_> =
        keys.iter().filter(|key| !source.contains(&format!("\"{key}\""))).collect();
    assert!(keys.len() > 900 && unused.is_empty(), "{unused:?} of {}", keys.len());
}

#[test]
fn no_wording_file_holds_a_sentence() {
    let mut wording = files("club/src");
    wording.retain(|(path, _)| {
        path.to_string_lossy().contains("word") || path.ends_with("lessons.rs")
    });
    assert!(wording.len() > 20);
    for (path, text) in wording {
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        for literal in code.flat_map(|line| line.split('"').skip(1).step_by(2)) {
            let is_word = |word: &&str| {
                word.len() > 1 && word.trim_end_matches(['.', ',']).chars().all(char::is_alphabetic)
            };
            assert!(
                literal.split(' ').filter(is_word).count() < 2,
                "{}: {literal}",
                path.display()
            );
        }
    }
}
