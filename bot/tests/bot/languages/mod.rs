//! Who reads which language, and whole games, lessons and tournaments in each.

pub mod leftovers;
mod whole;

use chaughts_language::{Language, words};
use loopback_discord::{Fault, Route};
use serde_json::{Value, json};

use crate::support::{Club, DAY, assert_has, assert_says, chaughts, labels, run};

pub fn language(tag: &str) -> Language {
    Language::of_locale(tag).unwrap()
}

/// A whole message of the language's, to know it by.
fn no_game(tag: &str) -> String {
    words!(language(tag), "play-no-game").split('/').next().unwrap().to_owned()
}

async fn set_club(club: &Club, tag: &str) {
    club.discord.make_moderator(club.carol);
    club.ask(club.carol, club.channel, "mod language", json!({"language": tag})).await;
}

#[tokio::test]
async fn an_answer_follows_the_setting_then_the_app_then_the_club() {
    let club = Club::open().await;
    let answer = async |place| club.ask(club.alice, place, "board", json!({})).await;
    club.discord.set_locale(club.alice, "de");
    assert_says(&answer(club.channel).await, &no_game("en"));
    set_club(&club, "ru").await;
    assert_says(&club.last_post(club.channel).await, "Модератор");
    assert_says(&answer(club.channel).await, &no_game("ru"));
    assert_says(&answer(club.discord.dm_channel(club.alice)).await, &no_game("ru"));
    assert_says(&answer(club.discord.channel(club.discord.guild())).await, &no_game("en"));

    club.discord.set_locale(club.alice, "es-419");
    assert_says(&answer(club.channel).await, &no_game("es"));
    let settings = club.ask(club.alice, club.channel, "settings", json!({})).await;
    let menu = club.press(club.alice, &settings, &words!(language("es"), "button-language")).await;
    assert_eq!(labels(&menu)[..4], ["English", "Español", "Français", "Русский"]);
    assert_says(
        &club.press(club.alice, &menu, "Français").await,
        &words!(language("fr"), "settings-choose"),
    );
    assert_says(&answer(club.channel).await, &no_game("fr"));

    let data =
        club.ask(club.alice, club.channel, "privacy download", json!({})).await.files.remove(0);
    let data: Value = serde_json::from_slice(&data.bytes).unwrap();
    assert_eq!([&data["settings"]["language"], &data["settings"]["last_language"]], ["fr", "es"]);
    club.ask(club.alice, club.channel, "settings", json!({"language": "auto"})).await;
    assert_says(&answer(club.channel).await, &no_game("es"));
    let question = club.ask(club.alice, club.channel, "forget", json!({})).await;
    club.press(club.alice, &question, &words!(language("es"), "button-forget-me")).await;
    assert_eq!(club.database.count("players WHERE settings::text LIKE '%language%'").await, 0);
    club.close().await;
}

#[tokio::test]
async fn only_a_moderator_sets_the_clubs_language_and_anyone_else_is_offered_their_own() {
    let club = Club::open().await;
    club.discord.show_to_all("mod");
    let refusal = club.ask(club.bob, club.channel, "mod language", json!({"language": "fr"})).await;
    assert_says(&refusal, "Only a moderator");
    club.press(club.bob, &refusal, "Français").await;
    assert_eq!(club.database.count("clubs WHERE language IS NOT NULL").await, 0);

    club.discord.make_moderator(club.carol);
    let menu = club.ask(club.carol, club.channel, "mod language", json!({})).await;
    assert_says(
        &club.press(club.carol, &menu, "Español").await,
        "set the club's language to Español",
    );
    assert_eq!(club.database.count("clubs WHERE language = 'es'").await, 1);
    club.close().await;
}

#[tokio::test]
async fn a_shared_post_has_the_clubs_language_and_a_post_for_one_reader_has_theirs() {
    let club = Club::open().await;
    let [spanish, russian] = ["es", "ru"].map(language);
    let game = club.game(json!({"days": 0})).await;
    set_club(&club, "es").await;
    club.discord.set_locale(club.alice, "ru");
    let reply = club.try_move(club.alice, game, "Кс3").await;
    assert_says(&reply, &words!(russian, "play-played", played = "`Nb1-c3`"));
    let board = club.last_post(game.place).await;
    assert!(labels(&board).contains(&&*words!(spanish, "button-more")), "{board:?}");
    assert_has(&board.files[0].description, "caballo");

    club.play(club.bob, game, "e7-e6").await;
    club.ask(club.alice, club.channel, "settings", json!({"dm": "on"})).await;
    club.pass(6 * DAY).await;
    let reminders = [game.place, club.discord.dm_channel(club.alice)];
    for (place, language) in reminders.into_iter().zip([spanish, russian]) {
        assert_eq!(labels(&club.last_post(place).await)[0], words!(language, "button-move"));
    }

    club.ask(club.alice, club.channel, "practice", json!({"side": "black"})).await;
    club.delivered().await;
    let (thread, _) = club.discord.threads(club.channel).into_iter().max().unwrap();
    let computer = words!(russian, "name-of-computer", level = 1);
    club.discord.wait_for(thread, |post| post.content.contains(&computer)).await;
    club.close().await;
}

#[tokio::test]
async fn a_waiting_post_is_stored_as_words_and_keeps_its_language() {
    let club = Club::open().await;
    set_club(&club, "fr").await;
    club.delivered().await;
    club.discord.fail(Route::Post, Fault::Status(503), usize::MAX);
    club.ask(club.alice, club.channel, "challenge", json!({})).await;
    set_club(&club, "ru").await;
    let accept = words!(language("fr"), "button-accept");
    let stored = format!(
        "outbox WHERE state = 'pending' AND message #>> '{{choices,0,0,label}}' = '{accept}'"
    );
    assert_eq!(club.database.count(&stored).await, 1);
    club.discord.clear_faults();
    club.discord.wait_for(club.channel, |post| labels(post).contains(&&*accept)).await;
    club.close().await;
}

#[tokio::test]
async fn a_letter_that_could_be_two_pieces_is_asked_about_and_written_forms_are_english() {
    let club = Club::open().await;
    let game = club.game(json!({"fen": "7k/p7/8/8/8/8/8/R3K3 w - -"})).await;
    club.discord.set_locale(club.alice, "es-ES");
    let question = club.try_move(club.alice, game, "Rd1").await;
    assert_says(&question, &words!(language("es"), "refusal-ambiguous", typed = "`Rd1`"));
    let mut offered = labels(&question)[..2].to_vec();
    offered.sort();
    assert_eq!(offered, ["Ke1-d1 (rey)", "Ra1-d1 (torre)"]);
    let look = club.press(club.alice, &question, "Ra1-d1 (torre)").await;
    club.press(club.alice, &look, &look.buttons[0].label).await;

    club.ask(club.alice, game.place, "if", json!({"moves": "a6, Re2"})).await;
    club.play(club.bob, game, "a7-a6").await;
    club.play(club.bob, game, "a6-a5").await;
    let typing =
        club.discord.autocomplete(club.alice, game.place, "move", json!({"move": "Td"}), "move");
    assert!(typing.suggestions().await.iter().all(|(label, _)| label.starts_with("Rd1-")));
    club.try_move(club.alice, game, "Rd1-d2").await;
    let moves = ["Ra1-d1", "a7-a6", "Ke1-e2", "a6-a5", "Rd1-d2"];
    assert_eq!(club.database.moves(game.number).await, moves);
    let pgn = club.ask(club.alice, game.place, "export", json!({})).await.files.remove(0).bytes;
    assert_has(&String::from_utf8(pgn).unwrap(), "[Event \"casual game\"]");
    club.close().await;
}

#[tokio::test]
async fn discords_menu_is_described_in_each_language_and_keeps_its_names() {
    fn check(item: &Value) {
        assert!(
            item["name_localizations"].as_object().is_none_or(|names| names.is_empty()),
            "{item}"
        );
        let choices = item["choices"]
            .as_array()
            .into_iter()
            .flatten()
            .map(|choice| &choice["name_localizations"]);
        for texts in choices.chain([&item["description_localizations"]]) {
            assert!(
                ["es-ES", "es-419", "fr", "ru"].iter().all(|locale| texts[locale].is_string()),
                "{item}"
            );
        }
        assert_ne!(item["description_localizations"]["ru"], item["description"]);
        item["options"].as_array().into_iter().flatten().for_each(check);
    }
    let club = Club::open().await;
    assert!(club.discord.commands().len() > 20);
    club.discord.commands().iter().for_each(check);
    club.close().await;
}

#[test]
fn the_terminal_takes_a_language_and_a_games_name_and_a_date_in_it() {
    let data = tempfile::tempdir().unwrap();
    let name = words!(language("ru"), "name-of-game", layout = chaughts_rules::Layout::FAIR);
    let script = format!(
        "ann: language Русский\nchallenge ben {name} 5 дней\nben: settings espanol\ndance\n\
         ann: tournament create start: завтра в 18:00\n"
    );
    let out = run(chaughts().arg("play").env("CHAUGHTS_DATA", data.path()), &script).succeeded();
    assert_has(&out, &name);
    assert_has(&out, &words!(language("ru"), "pace-days", days = 5));
    assert_has(&out, &words!(language("es"), "terminal-private", reader = "ben"));
    assert_has(&out, "в 18:00 (UTC");
}

#[test]
fn a_player_in_the_terminal_may_have_a_pieces_name() {
    let data = tempfile::tempdir().unwrap();
    let script = "ann: language es\nchallenge rey white\nrey: accept\nann: e3\nrey: e6\nhistory\n";
    let out = run(chaughts().arg("play").env("CHAUGHTS_DATA", data.path()), script).succeeded();
    assert_has(&out, "1. e2-e3 e7-e6");
}
