//! Finding the way to a move through whatever choices the bot offers.

use chaughts_club::button::{Action, Attempt, Button, ButtonId};
use chaughts_rules::{Position, Route, Unplayed};
use loopback_discord::Message;

use super::{Club, Host};

/// The index of the choice that gets furthest towards the route, or else of one that turns the page.
pub fn best_choice(position: &Position, route: &Route, choices: &[Button]) -> usize {
    let towards = |text: &str, page: usize| match position.read_move(text) {
        _ if page > 0 => Some(500),
        _ if text.is_empty() => Some(0),
        Ok(whole) if whole.to_move() == route.to_move() => Some(2000),
        Err(Unplayed::Unfinished(plan))
            if plan.from() == route.from() && route.hops().starts_with(plan.hops()) =>
        {
            Some(1000 + plan.hops().len())
        }
        _ => None,
    };
    let progress = |command: &Button| match command {
        Button::Game(_, Action::Pick(text, page))
        | Button::Solve(_, _, Attempt::Pick(text, page)) => towards(text, *page),
        Button::Game(_, Action::Play(text)) => towards(text, 0).map(|progress| progress + 1),
        _ => None,
    };
    let scored =
        choices.iter().enumerate().filter_map(|(index, command)| Some((progress(command)?, index)));
    scored.max().unwrap_or_else(|| panic!("nothing leads to {route} in {choices:?}")).1
}

impl<H: Host> Club<H> {
    /// Plays a move by buttons alone, and returns how many it took.
    pub async fn tap_out(
        &self,
        user: u64,
        board: &Message,
        position: &Position,
        route: &Route,
    ) -> usize {
        self.tap_until("You played", user, board, position, route).await.1
    }

    /// Picks a move until the answer says something. Returns that answer, and the number of taps.
    pub async fn tap_until(
        &self,
        said: &str,
        user: u64,
        board: &Message,
        position: &Position,
        route: &Route,
    ) -> (Message, usize) {
        let mut shown = board.clone();
        for taps in 1..30 {
            let mut buttons = shown.buttons.clone();
            buttons.retain(|button| button.label != "Back");
            let choices: Vec<Button> = buttons
                .iter()
                .map(|button| ButtonId(button.custom_id.clone()).read().unwrap())
                .collect();
            shown = self
                .press(user, &shown, &buttons[best_choice(position, route, &choices)].label)
                .await;
            if shown.content.contains(said) {
                return (shown, taps);
            }
            assert!(shown.ephemeral && shown.files.len() == 1, "{shown:?}");
        }
        panic!("{route} was never played");
    }
}
