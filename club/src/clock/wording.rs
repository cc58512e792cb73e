//! Reminders, running out of time, and vacations.

use crate::core::command::{Action, Command};
use crate::core::message::text::{command, text};
use crate::core::message::words::count;
use crate::core::{Choice, Message, Pace, Span, Time, VACATION_DAYS, Vacation};
use crate::game::words::{name, note, ping};
use crate::game::{Game, Notice};
use crate::play::wording::board::{board_choice, due, move_choice};

/// A notice to the player to move, short of the game's end.
pub fn reminder(game: &Game, notice: Notice) -> Message {
    let (mover, clock) = (game.turn(), game.clock);
    let urgency = match (notice, clock.pace) {
        (Notice::TimeUp | Notice::Overdue, _) => {
            text![
                ". Your time is up. A move still counts, but ",
                if game.winner_on_time().is_some() {
                    "you lose on time "
                } else {
                    "the game is drawn on time "
                },
                Span::Time(clock.forfeit_at())
            ]
        }
        (Notice::Warning, Pace::Days(_)) => {
            text![". Your time runs out ", Span::Time(clock.deadline)]
        }
        (_, Pace::NoClock) if clock.deadline - clock.noticed_at <= chrono::TimeDelta::days(7) => {
            text![". With no move, the game will be closed ", Span::Time(clock.deadline)]
        }
        _ => due(game),
    };
    let body =
        text![ping(game, mover), ", it is your move against ", name(game, !mover), urgency, "."];
    note(game, body).with_choices([move_choice(game), board_choice(game)])
}

/// Tells both players that the time is up, and gives the opponent the choice.
pub fn time_up(game: &Game) -> Message {
    let late = reminder(game, Notice::TimeUp);
    let prize = if game.winner_on_time().is_some() { "the win" } else { "a draw" };
    let choices = [
        Choice::new(format!("Claim {prize}"), Action::Claim.in_game(game)).danger(),
        Choice::new("Give more time", Action::MoreTime.in_game(game)),
    ];
    let offer = text![
        "\n",
        ping(game, !game.turn()),
        format!(", you may claim {prize} now, or give more time.")
    ];
    Message {
        text: text![late.text, offer],
        choices: vec![vec![move_choice(game)], choices.into()],
        ..late
    }
}

pub fn no_extensions(game: &Game) -> Message {
    note(
        game,
        "In a tournament, running out of time loses. Only a moderator can add days, before that.",
    )
}

pub fn own_clock(game: &Game) -> Message {
    note(game, "It is your move, so only your own clock is running.")
        .with_choices([move_choice(game)])
}

pub fn not_late(game: &Game) -> Message {
    match game.clock.pace {
        Pace::NoClock => note(game, "This game has no clock."),
        Pace::Days(_) => note(
            game,
            text![
                name(game, game.turn()),
                " is not out of time: the move is due ",
                Span::Time(game.clock.deadline),
                "."
            ],
        ),
    }
}

pub fn cut_off(game: &Game) -> Message {
    let body = text![
        "I am not in touch with ",
        name(game, game.turn()),
        " just now, and a move may be waiting. Time that I am cut off from a player is given back. Try again shortly.",
    ];
    note(game, body)
}

pub fn more_time(game: &Game) -> Message {
    let mover = game.turn();
    note(
        game,
        text![
            name(game, !mover),
            " gave more time. ",
            ping(game, mover),
            " to move",
            due(game),
            "."
        ],
    )
    .with_choices([move_choice(game)])
}

pub fn vacation(vacation: &Vacation, now: Time) -> Message {
    let left = vacation.days_left(now);
    let state = match vacation.until(now) {
        Some(until) => text!["You are on vacation, and your clocks are stopped. It ends ", Span::Time(until), "."],
        None => "You are not on vacation. One stops your clock in every game where your time is not yet up.".into(),
    };
    let take =
        [1, 3, 7, 14].into_iter().filter(|&days| days <= left && vacation.until(now).is_none());
    let take = take.map(|days| {
        Choice::new(format!("Take {}", count(days, "day")), Command::Vacation(Some(days)))
    });
    let end =
        vacation.until(now).map(|_| Choice::new("End it now", Command::Vacation(Some(0))).main());
    Message::new(text![state, format!("\nYou have {left} of {VACATION_DAYS} days left this year.")])
        .with_choices(end.into_iter().chain(take))
}

pub fn too_few_days(left: i64) -> Message {
    Message::new(text![
        format!("You have only {} left this year. See ", count(left, "vacation day")),
        command("vacation"),
        "."
    ])
}
