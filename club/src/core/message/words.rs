//! Phrases that several messages share.

use chaughts_rules::{Army, Color, Layout, Position, Role, Variant};

use super::text::code;
use crate::core::command::Command;
use crate::core::{Choice, Pace, Place, Span, Text};

/// How much of someone's own text is quoted back.
const QUOTED_CHARS: usize = 60;

pub fn count(number: impl TryInto<i64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(i64::MAX);
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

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

/// Goes after a layout's name, where the inventors might be given the credit or the blame.
pub fn whose(layout: Layout) -> &'static str {
    if layout == Layout::FAIR { " (ours, not Frolov's)" } else { "" }
}

pub fn army(layout: Layout, color: Color) -> String {
    let count = |role| layout.start().board().pieces(color, role).len();
    let whole = match layout.variant().army(color) {
        Army::Diagonal => return format!("{} diagonal men", count(Role::Man)),
        Army::Orthogonal => return format!("{} orthogonal men", count(Role::Man)),
        Army::Chaughts => "jumping chess pieces",
        Army::Chess => "chess army",
    };
    let less = match [Role::Queen, Role::Knight, Role::Bishop].map(count) {
        [0, _, _] => " less the queen",
        [_, 0, _] => " less both knights",
        [_, _, 1] => " less a bishop",
        _ => "",
    };
    format!("{whole}{less}")
}

pub fn armies(layout: Layout) -> String {
    let [white, black] = Color::ALL.map(|color| army(layout, color));
    if layout == Variant::Chaughts.into() {
        "chess pieces that capture by jumping".to_owned()
    } else if layout.variant() == Variant::Chaughts {
        format!("{white} (White) vs a full set (Black)")
    } else {
        format!("{white} (White) vs {black} (Black)")
    }
}

/// A side, with its army where the two differ.
pub fn side(variant: Variant, color: Color) -> String {
    match variant {
        Variant::Chaughts => color.to_string(),
        _ => match variant.army(color) {
            Army::Diagonal => format!("{color}, diagonal men"),
            Army::Orthogonal => format!("{color}, orthogonal men"),
            _ => format!("{color}, chess army"),
        },
    }
}

pub fn mode(rated: bool) -> &'static str {
    if rated { "rated" } else { "casual" }
}

pub fn pace(pace: Pace) -> String {
    pace.days().map_or("no clock".to_owned(), |days| format!("{} a move", count(days, "day")))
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
    open: impl Fn(usize) -> Command,
) -> impl Iterator<Item = Choice> {
    let has_next = page + 1 < pages;
    let choices = [
        Choice::new("Previous", open(page.saturating_sub(1))).enabled_if(page > 0),
        Choice::new("Next", open(page + usize::from(has_next))).main().enabled_if(has_next),
    ];
    choices.into_iter().filter(move |_| pages > 1)
}
