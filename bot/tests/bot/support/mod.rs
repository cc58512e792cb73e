mod club;
mod database;
mod in_process;
mod on_discord;
mod process;
mod thumb;
mod upkeep;

use std::sync::LazyLock;
use std::time::Duration;

use chaughts_rules::{Position, Route};
pub use club::{Club, Game, Host};
pub use database::Database;
pub use in_process::InProcess;
use loopback_discord::Message;
pub use on_discord::OnDiscord;
pub use process::{Bot, Ran, chaughts, run, signal};
pub use thumb::best_choice;
pub use upkeep::{Settings, subcommand};

pub const DAY: Duration = Duration::from_secs(86_400);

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

/// One client serves all tests, since making one reads every certificate of the system. It keeps
/// no connection open, because each test has a runtime of its own.
pub fn http() -> reqwest::Client {
    static CLIENT: LazyLock<reqwest::Client> = LazyLock::new(|| {
        reqwest::Client::builder().no_proxy().pool_max_idle_per_host(0).build().unwrap()
    });
    CLIENT.clone()
}

/// Polls until the condition holds, less and less often, with a minute of pauses in all.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let mut pause = 10;
    let mut waited = 0;
    while waited < 60_000 {
        if holds().await {
            return;
        }
        tokio::time::sleep(Duration::from_millis(pause)).await;
        waited += pause;
        pause = (pause + 5).min(100);
    }
    panic!("never happened: {what}");
}
