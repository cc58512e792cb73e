//! Reminders, running out of time, and vacations.

use super::reminders::OtherGames;
use crate::button::{Action, Button};
use crate::core::{Pace, Time, VACATION_DAYS, Vacation};
use crate::game::words::{name, note, numbered, ping, time_left};
use crate::game::{Game, Notice};
use crate::message::text::{bold, lines, sentences};
use crate::message::{Choice, Message, Span, Text};
use crate::play::wording::board::{board_choice, due, move_choice, new_deadline};

/// A notice to the player to move, short of the game's end.
pub fn reminder(game: &Game, notice: Notice) -> Message {
    let mover = game.turn();
    let clock = game.clock;
    let player = ping(game, mover);
    let opponent = name(game, !mover);
    let time = Span::Time(clock.deadline);
    let urgency = match (notice, clock.pace) {
        (Notice::TimeUp | Notice::Overdue, _) => Some(say!(
            "clock-time-up",
            loses = game.winner_on_time().is_some(),
            time = Span::Time(clock.forfeit_at())
        )),
        (Notice::Warning, Pace::Days(_)) => Some(say!("clock-running-out", time)),
        (_, Pace::NoClock) if clock.deadline - clock.noticed_at <= chrono::TimeDelta::days(7) => {
            Some(say!("clock-closing", time))
        }
        _ => None,
    };
    let body = match due(game).filter(|_| urgency.is_none()) {
        Some(time) => say!("clock-reminder-due", player, opponent, time),
        None => sentences![say!("clock-reminder", player, opponent), urgency],
    };
    note(game, body).with_choices([move_choice(game), board_choice(game)])
}

pub fn with_other_games(reminder: Message, others: &OtherGames) -> Message {
    if others.listed.is_empty() && others.unlisted == 0 {
        return reminder;
    }
    let line = |game: &Game| {
        Text::join(
            [
                bold(numbered(game.number)),
                (!others.unnamed.contains(&game.number)).then(|| name(game, !game.turn())).into(),
                time_left(game, others.now),
            ],
            " · ",
        )
    };
    let text = lines![
        reminder.text,
        (!others.listed.is_empty()).then(|| say!("clock-other-games")),
        Text::join(others.listed.iter().map(line), "\n"),
        (others.unlisted > 0).then(|| say!("clock-more-games", count = others.unlisted)),
    ];
    let open = |game: &Game| Choice::new(numbered(game.number), Button::board(game.number));
    let all = Choice::new(say!("button-my-games"), Button::Games(0));
    Message { text, ..reminder }.with_choices(others.listed.iter().map(open).chain([all]))
}

/// Tells both players that the time is up, and gives the opponent the choice.
pub fn time_up(game: &Game) -> Message {
    let late = reminder(game, Notice::TimeUp);
    let wins = game.winner_on_time().is_some();
    let choices = [
        Choice::new(say!("button-claim", wins), Action::Claim.in_game(game)).danger(),
        Choice::new(say!("button-give-more-time"), Action::MoreTime.in_game(game)),
    ];
    let offer = say!("clock-may-claim", wins, player = ping(game, !game.turn()));
    Message {
        text: lines![late.text, offer],
        choices: vec![vec![move_choice(game)], choices.into()],
        ..late
    }
}

pub fn no_extensions(game: &Game) -> Message {
    note(game, say!("clock-no-extensions"))
}

pub fn own_clock(game: &Game) -> Message {
    note(game, say!("clock-own-clock")).with_choices([move_choice(game)])
}

pub fn not_late(game: &Game) -> Message {
    let body = match due(game) {
        Some(time) => say!("clock-not-late", player = name(game, game.turn()), time),
        None => say!("clock-none"),
    };
    note(game, body)
}

pub fn cut_off(game: &Game) -> Message {
    note(game, say!("clock-cut-off", player = name(game, game.turn())))
}

pub fn more_time(game: &Game) -> Message {
    let gift = say!("clock-more-time", player = name(game, !game.turn()));
    note(game, sentences![gift, new_deadline(game)]).with_choices([move_choice(game)])
}

pub fn vacation(vacation: &Vacation, now: Time) -> Message {
    let left = vacation.days_left(now);
    let most = vacation.most_days(now);
    let state = match vacation.until(now) {
        Some(until) => say!("vacation-on", time = Span::Time(until)),
        None => say!("vacation-off"),
    };
    let take =
        [1, 3, 7, 14].into_iter().filter(|&days| days <= most && vacation.until(now).is_none());
    let take =
        take.map(|days| Choice::new(say!("button-take-days", days), Button::Vacation(Some(days))));
    let end = vacation
        .until(now)
        .map(|_| Choice::new(say!("button-end-it-now"), Button::Vacation(Some(0))).main());
    Message::new(lines![state, say!("vacation-left", left, most = VACATION_DAYS)])
        .with_choices(end.into_iter().chain(take))
}

pub fn too_few_days(left: i64) -> Message {
    Message::new(say!("vacation-too-few-days", left))
}
