mod club;
mod database;
mod in_process;
mod on_discord;
mod process;
mod thumb;
mod upkeep;

use chaughts_rules::{Position, Route};
pub use club::{Club, Game, Host};
pub use database::Database;
pub use in_process::InProcess;
use loopback_discord::Message;
pub use on_discord::OnDiscord;
pub use process::{Bot, Ran, chaughts, run, signal};
pub use thumb::best_choice;
pub use upkeep::{Settings, subcommand};

pub const DAY: std::time::Duration = std::time::Duration::from_secs(86_400);

/// Has 64,341 moves in vs-orthogonal.
pub const CROWDED: &str = "7k/2b3r1/1p2p3/n1pq1b1p/2C1r1p1/2p2n2/1p2p3/8 w - - 0 1";

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[track_caller]
pub fn assert_says(message: &Message, part: &str) {
    assert_has(&message.content, part);
}

pub fn labels(message: &Message) -> Vec<&str> {
    message.buttons.iter().map(|button| button.label.as_str()).collect()
}

/// A random move among those that take the most, so that games end soon.
pub fn greedy_move(position: &Position, rng: &mut fastrand::Rng) -> Route {
    let mut moves = position.legal_moves();
    rng.shuffle(&mut moves);
    position.route(moves.into_iter().max_by_key(|played| played.victims().len()).unwrap())
}

/// Whether the bot asks before it plays this move when it is typed.
pub fn is_risky(position: &Position, route: &Route) -> bool {
    position.after(route.to_move()).king_threat(position.turn()).is_some()
        && position.count_moves() > 1
}

/// Polls until the condition holds.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    for _ in 0..3000 {
        if holds().await {
            return;
        }
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    panic!("never happened: {what}");
}
