//! Announcements of what moderators do.

use chaughts_rules::{Color, Layout};

use crate::button::{Button, Moderation, Verdict};
use crate::core::{Language, PlayerId};
use crate::game::words::{name, note};
use crate::game::{Game, GameResult};
use crate::membership::ClubSettings;
use crate::message::text::{lines, sentences, text};
use crate::message::words::{mode, pace};
use crate::message::{Choice, Message, Span, Text};
use crate::play::wording::board::{board_choice, new_deadline, result_line, score};

pub fn needs_a_moderator() -> Message {
    Message::new(say!("moderation-needs-a-moderator"))
}

pub fn only_in_this_channel() -> Message {
    Message::new(say!("moderation-only-in-this-channel"))
}

pub fn which_game() -> Message {
    Message::new(say!("moderation-which-game"))
}

pub fn daily(by: PlayerId, is_on: bool, layout: Option<Layout>) -> Message {
    let by = Span::Name(by);
    Message::new(match layout {
        _ if !is_on => say!("moderation-daily-off", by),
        Some(layout) => say!("moderation-daily-of-a-game", by, variant = layout.variant()),
        None => say!("moderation-daily-on", by),
    })
}

pub fn daily_has_no_zone() -> Text {
    text![" ", say!("moderation-daily-no-zone")]
}

pub fn defaults(changed_by: Option<PlayerId>, settings: &ClubSettings) -> Message {
    let layout = settings.layout;
    let mode = mode(settings.rated);
    let pace = pace(settings.pace);
    Message::new(match changed_by.map(Span::Name) {
        Some(by) => say!("moderation-defaults-set", by, layout, mode, pace),
        None => say!("moderation-defaults", layout, mode, pace),
    })
}

pub fn language(current: Language) -> Message {
    let choices = Language::all().map(|language| {
        let command = Button::Moderate(Moderation::Language(Some(language)));
        Choice::new(language.name(), command).enabled_if(language != current)
    });
    Message::new(say!("moderation-language", language = current.name())).with_choices(choices)
}

pub fn language_set(by: PlayerId, language: Language) -> Message {
    Message::new(say!("moderation-language-set", by = Span::Name(by), language = language.name()))
}

pub fn pool(by: PlayerId, is_on: bool) -> Message {
    Message::new(say!("moderation-pool", is_on, by = Span::Name(by)))
}

pub fn posts(changed_by: Option<PlayerId>, settings: &ClubSettings) -> Message {
    Message::new(sentences![
        changed_by.map(|by| say!("moderation-posts-changed", by = Span::Name(by))),
        say!("moderation-posts-results", is_on = settings.posts_results),
        say!("moderation-posts-digest", is_on = settings.posts_digest),
    ])
}

pub fn between_clubs(game: &Game) -> Message {
    note(game, say!("moderation-between-clubs"))
}

pub fn game_channel(by: PlayerId, is_here: bool) -> Message {
    Message::new(say!("moderation-game-channel", is_here, by = Span::Name(by)))
}

pub fn barred(by: PlayerId, player: PlayerId, is_barred: bool) -> Message {
    Message::new(say!(
        "moderation-barred",
        is_barred,
        by = Span::Name(by),
        player = Span::Name(player)
    ))
}

pub fn decision(by: PlayerId, corrected: Option<GameResult>) -> Text {
    let by = Span::Name(by);
    match corrected {
        Some(old) => say!("moderation-corrected", by, score = score(old)),
        None => say!("moderation-ruled", by),
    }
}

pub fn decided(game: &Game, ruling: Text) -> Message {
    note(game, text![ruling, " ", game.result.map(|result| result_line(game, result))])
}

pub fn confirm_correction(game: &Game, winner: Option<Color>) -> Message {
    let question = match winner {
        Some(color) => say!("moderation-change-to-win", player = name(game, color)),
        None => say!("moderation-change-to-draw"),
    };
    let body = lines![
        sentences![say!("play-over"), game.result.map(|result| result_line(game, result))],
        question
    ];
    let correct = Moderation::Correct(Verdict { game: Some(game.number), winner });
    note(game, body).pinging(|_| false).with_choices([
        board_choice(game),
        Choice::new(say!("button-change-the-result"), Button::Moderate(correct)).danger(),
    ])
}

pub fn extended(game: &Game, by: PlayerId, days: i64) -> Message {
    let gift = say!("moderation-extended", by = Span::Name(by), days);
    note(game, sentences![gift, new_deadline(game)])
}
