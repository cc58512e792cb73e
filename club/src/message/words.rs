//! Phrases that several messages share.

use chaughts_language::Argument;
use chaughts_rules::{Army, Color, Layout, Position, Role, Variant};

use super::text::code;
use crate::button::Button;
use crate::core::{Pace, Place};
use crate::message::{Choice, Span, Text};

/// How much of someone's own text is quoted back.
const QUOTED_CHARS: usize = 60;

pub fn half_points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".to_owned(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}

pub fn quoted(typed: &str) -> Span {
    let mut kept: String =
        typed.chars().map(|c| if c.is_control() { ' ' } else { c }).take(QUOTED_CHARS).collect();
    if typed.chars().count() > QUOTED_CHARS {
        kept.push('…');
    }
    code(kept)
}

/// The layout that a game is known by. One from a position of its own goes by its armies.
pub fn layout_of(start: &Position) -> Layout {
    Layout::of(start).unwrap_or(start.variant().into())
}

pub fn game_name(layout: impl Into<Layout>) -> Text {
    say!("name-of-game", layout = layout.into())
}

pub fn army(layout: Layout, color: Color) -> Text {
    let count = |role| layout.start().board().pieces(color, role).len();
    let army = layout.variant().army(color);
    if army.is_draughts() {
        return say!("army-of-men", army, count = count(Role::Man));
    }
    let lacking = Argument::Id(match [Role::Queen, Role::Knight, Role::Bishop].map(count) {
        [0, _, _] => "queen",
        [_, 0, _] => "knights",
        [_, _, 1] => "bishop",
        _ => "nothing",
    });
    if army == Army::Chaughts {
        say!("army-of-chaughts", lacking)
    } else {
        say!("army-of-chess", lacking)
    }
}

pub fn armies(layout: Layout) -> Text {
    let [white, black] = Color::ALL.map(|color| army(layout, color));
    if layout == Variant::Chaughts.into() {
        say!("armies-of-chaughts")
    } else if layout.variant() == Variant::Chaughts {
        say!("armies-at-odds", white)
    } else {
        say!("armies", white, black)
    }
}

/// A side, with its army where the two differ.
pub fn side(variant: Variant, color: Color) -> Text {
    say!("side-and-army", color, army = variant.army(color))
}

pub fn mode(rated: bool) -> Text {
    say!("mode", rated)
}

pub fn pace(pace: Pace) -> Text {
    match pace.days() {
        Some(days) => say!("pace-days", days),
        None => say!("pace-none"),
    }
}

/// `a, b or c`, where `join` words the last pair.
pub fn list<T: Into<Text>>(
    items: impl IntoIterator<Item = T>,
    join: fn(Text, Text) -> Text,
) -> Text {
    let mut items: Vec<Text> = items.into_iter().map(Into::into).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => join(Text::join(items, ", "), last),
        only => only.into(),
    }
}

pub fn or(one: Text, other: Text) -> Text {
    say!("either", one, other)
}

pub fn and(one: Text, other: Text) -> Text {
    say!("both", one, other)
}

pub fn versus(one: impl Into<Text>, other: impl Into<Text>) -> Text {
    say!("versus", one = one.into(), other = other.into())
}

/// `12.` before White's move and `12…` before Black's.
pub fn move_number(position: &Position) -> String {
    format!("{}{}", position.move_number(), if position.turn() == Color::White { "." } else { "…" })
}

/// Written moves from a position, with their numbers.
pub fn written_line(start: &Position, moves: &[String]) -> Text {
    let before = usize::from(start.turn() == Color::Black);
    let numbered = moves.iter().enumerate().map(|(index, played)| {
        let number = match (index, (before + index) % 2) {
            (0, _) => format!("{} ", move_number(start)),
            (_, 0) => format!("{}. ", start.move_number() as usize + (before + index) / 2),
            _ => String::new(),
        };
        Text(vec![Span::Plain(number), code(played)])
    });
    Text::join(numbered, " ")
}

/// The database of zones calls UTC+2 "Etc/GMT-2".
pub fn zone_name(zone: chrono_tz::Tz) -> String {
    match zone.name().strip_prefix("Etc/GMT").and_then(|hours| hours.parse::<i8>().ok()) {
        Some(west) => format!("UTC{:+}", -west),
        None => zone.name().to_owned(),
    }
}

pub(crate) fn link(place: &Place) -> Text {
    place
        .external_id
        .clone()
        .filter(|_| !place.closed)
        .map(|id| Span::Link(place.platform, id))
        .into()
}

/// Previous and Next, in the same places on every page.
pub(crate) fn paging(
    page: usize,
    pages: usize,
    open: impl Fn(usize) -> Button,
) -> impl Iterator<Item = Choice> {
    let has_next = page + 1 < pages;
    let choices = [
        Choice::new(say!("button-previous"), open(page.saturating_sub(1))).enabled_if(page > 0),
        Choice::new(say!("button-next"), open(page + usize::from(has_next)))
            .main()
            .enabled_if(has_next),
    ];
    choices.into_iter().filter(move |_| pages > 1)
}

/// A name, a colon and what it stands for.
pub fn described(name: impl Into<Text>, description: impl Into<Text>) -> Text {
    say!("described", name = name.into(), description = description.into())
}
