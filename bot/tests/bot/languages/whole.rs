//! A game, a lesson and a tournament from start to end, in each language.

use std::path::Path;

use chaughts_language::{Language, words};
use chaughts_rules::{Role, Route};
use loopback_discord::Message;
use serde_json::json;

use super::language;
use super::leftovers::english_in;
use crate::support::{Club, Game, assert_says, eventually, greedy_move, is_risky};
use crate::tournaments;

/// A club whose members' apps are in a language that we lack, and all that they have been shown.
pub struct Abroad {
    pub club: Club,
    pub language: Language,
    answers: Vec<Message>,
}

impl Abroad {
    pub async fn open(language: Language) -> Abroad {
        let club = Club::open().await;
        for user in [club.alice, club.bob, club.carol] {
            club.discord.set_locale(user, "ja");
        }
        club.discord.make_moderator(club.carol);
        club.ask(club.carol, club.channel, "help", json!({})).await;
        club.database.execute(&format!("UPDATE clubs SET language = '{language}'")).await;
        Abroad { club, language, answers: Vec::new() }
    }

    pub async fn ask(&mut self, user: u64, command: &str, options: serde_json::Value) -> Message {
        let answer = self.club.ask(user, self.club.channel, command, options).await;
        self.answers.push(answer.clone());
        answer
    }

    pub async fn press(&mut self, user: u64, message: &Message, label: &str) -> Message {
        let answer = self.club.press_stale(user, message, label).await;
        self.answers.push(answer.clone());
        answer
    }

    /// Checks all that was shown, and saves the last picture of each kind in `target/tmp/languages`.
    pub async fn close(mut self) {
        let discord = &self.club.discord;
        let channel = &self.club.channel;
        self.club.delivered().await;
        let threads = discord.threads(*channel);
        let places = threads.iter().map(|(id, _)| *id).chain([*channel]);
        self.answers.extend(places.flat_map(|place| discord.messages(place)));
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("languages");
        std::fs::create_dir_all(&folder).unwrap();
        let mut texts: Vec<&str> = threads.iter().map(|(_, name)| name.as_str()).collect();
        for message in &self.answers {
            assert!(!message.content.ends_with("\n…"), "cut short: {}", message.content);
            texts.push(&message.content);
            texts.extend(message.buttons.iter().map(|button| button.label.as_str()));
            for file in &message.files {
                texts.push(&file.description);
                std::fs::write(
                    folder.join(format!("{}-{}", self.language, file.name)),
                    &file.bytes,
                )
                .unwrap();
            }
        }
        for text in texts {
            // An inserted argument that never arrived would show as its slot or its name.
            assert!(
                !text.contains(|c| c == '{' || ('\u{e000}'..'\u{f8ff}').contains(&c)),
                "{text}"
            );
            if [Language::PSEUDO, language("ru")].contains(&self.language) {
                assert_eq!(english_in(text), [""; 0], "in {text}");
            }
        }
        self.club.close().await;
    }

    /// `letters` are the language's for the knight, bishop, rook, queen and king.
    async fn whole_game(&mut self, letters: [&str; 5]) {
        let language = self.language;
        let alice = self.club.alice;
        let bob = self.club.bob;
        let terms =
            json!({"opponent": bob, "side": "white", "variant": "vs-orthogonal", "mode": "rated"});
        self.ask(alice, "challenge", terms).await;
        let challenge = self.club.last_post(self.club.channel).await;
        self.press(bob, &challenge, &words!(language, "button-accept")).await;
        self.club.delivered().await;
        let game = Game { number: 1, place: self.club.discord.threads(self.club.channel)[0].0 };
        let mut rng = fastrand::Rng::with_seed(3);
        let mut played = Vec::new();
        while self.club.database.count("games WHERE ended_at IS NULL").await == 1 {
            let position = self.club.position(game).await;
            let user = [alice, bob][position.turn() as usize];
            let route = greedy_move(&position, &mut rng);
            let mut answer = self.ask(user, "move", json!({"move": typed(&route, letters)})).await;
            let meant = answer
                .buttons
                .iter()
                .find(|button| button.label.split(' ').next() == Some(&route.to_string()));
            let is_doubtful = meant.is_some();
            if let Some(button) = meant {
                answer = self.press(user, &answer, &button.label).await;
            }
            if is_doubtful || is_risky(&position, &route) {
                self.press(user, &answer, &answer.buttons[0].label).await;
            }
            played.push(position.write_move(&route));
            assert_eq!(self.club.database.moves(1).await, played);
        }
        assert!(played.iter().filter(|text| text.starts_with(char::is_uppercase)).count() > 3);
        let end = self.club.last_post(game.place).await;
        assert_says(
            &end,
            words!(language, "rating-changes", changes = "|").split('|').next().unwrap(),
        );
        self.press(alice, &end, &words!(language, "button-review")).await;
        self.ask(alice, "profile", json!({})).await;
    }

    async fn lesson(&mut self, rook: &str) {
        let language = self.language;
        let carol = self.club.carol;
        let lesson = self.ask(carol, "learn", json!({"army": "chaughts"})).await;
        assert_says(&lesson, &words!(language, "lesson-31-title"));
        let hint = self.press(carol, &lesson, &words!(language, "button-hint")).await;
        assert_says(&hint, &words!(language, "lesson-31-hint"));
        self.ask(carol, "move", json!({"move": format!("{rook}xb6")})).await;
        let done = self.ask(carol, "move", json!({"move": format!("{rook}xd4")})).await;
        assert_says(&done, &words!(language, "lesson-31-moral"));
        assert_eq!(self.club.database.count("lessons_done").await, 1);
    }

    async fn tournament(&mut self) {
        let Club { alice, bob, carol, channel, .. } = self.club;
        let language = self.language;
        self.ask(carol, "tournament create", json!({"system": "swiss"})).await;
        let announcement = self.club.last_post(channel).await;
        for user in [alice, bob, carol] {
            self.press(user, &announcement, &words!(language, "button-join")).await;
        }
        self.press(carol, &announcement, &words!(language, "button-start-tournament")).await;
        let is_over = async |club: &Club| {
            club.database.count("tournaments WHERE state = 'finished'").await == 1
        };
        while !is_over(&self.club).await {
            let club = &self.club;
            let running = async || tournaments::games(club, "ended_at IS NULL").await;
            eventually("a round starts", async || {
                !running().await.is_empty() || is_over(club).await
            })
            .await;
            let games = running().await;
            self.ask(carol, "tournament standings", json!({})).await;
            for (number, white, black) in games {
                let loser = self.club.discord.user(&white.max(black));
                let question = self.ask(loser, "resign", json!({"game": number})).await;
                self.press(loser, &question, &words!(language, "button-resign")).await;
            }
        }
        let won = words!(language, "standings-won", winner = format!("<@{alice}>"));
        self.club.discord.wait_for(channel, |post| post.content.contains(&won)).await;
    }
}

/// A piece's move is typed with its own letter and only its landing square.
fn typed(route: &Route, letters: [&str; 5]) -> String {
    let roles = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];
    match roles.iter().position(|&role| role == route.to_move().role()) {
        Some(index) if route.to_move().castles().is_none() => {
            format!("{}{}", letters[index], route.hops()[0].landing)
        }
        _ => route.to_string(),
    }
}

async fn all_three(language: Language, letters: [&str; 5]) {
    let mut abroad = Abroad::open(language).await;
    abroad.whole_game(letters).await;
    abroad.lesson(letters[2]).await;
    abroad.tournament().await;
    abroad.close().await;
}

#[tokio::test]
async fn in_spanish() {
    all_three(language("es"), ["C", "A", "T", "D", "R"]).await;
}

#[tokio::test]
async fn in_french() {
    all_three(language("fr"), ["C", "F", "T", "D", "R"]).await;
}

#[tokio::test]
async fn in_russian() {
    all_three(language("ru"), ["К", "С", "Л", "Ф", "Кр"]).await;
}

#[tokio::test]
async fn in_the_pseudo_language() {
    all_three(Language::PSEUDO, ["N", "B", "R", "Q", "K"]).await;
}
