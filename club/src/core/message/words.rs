//! Phrases that several messages share.

use chaughts_rules::{Army, Color, Position, Variant};

use super::text::code;
use crate::core::command::Command;
use crate::core::{Choice, Pace, Place, Span, Text};

/// How much of someone's own text is quoted back.
const QUOTED_CHARS: usize = 60;

pub fn count(number: impl TryInto<i64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(i64::MAX);
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn quoted(typed: &str) -> Span {
    let mut kept: String =
        typed.chars().map(|c| if c.is_control() { ' ' } else { c }).take(QUOTED_CHARS).collect();
    if typed.chars().count() > QUOTED_CHARS {
        kept.push('…');
    }
    code(kept)
}

pub fn army(variant: Variant, color: Color) -> &'static str {
    match (variant, color) {
        (Variant::Chaughts, _) => "jumping chess pieces",
        (Variant::VsCheckers, Color::White) => "12 diagonal men",
        (Variant::VsCheckers, Color::Black) => "chess army less a bishop",
        (Variant::VsCheckers24, Color::White) => "24 diagonal men",
        (Variant::VsCheckers16 | Variant::DiagonalVsOrthogonal, Color::White) => "16 diagonal men",
        (Variant::VsOrthogonal, Color::White) | (Variant::DiagonalVsOrthogonal, Color::Black) => {
            "16 orthogonal men"
        }
        (_, Color::Black) => "chess army",
    }
}

pub fn armies(variant: Variant) -> String {
    match variant {
        Variant::Chaughts => "chess pieces that capture by jumping".to_owned(),
        _ => format!(
            "{} (White) vs {} (Black)",
            army(variant, Color::White),
            army(variant, Color::Black)
        ),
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
