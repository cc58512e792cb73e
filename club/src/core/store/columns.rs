//! The rules' types in text columns.

use chaughts_rules::{Color, Layout, Position, Variant};

use super::Result;

pub(crate) fn position(variant: Variant, fen: &str) -> Result<Position> {
    Position::from_fen(variant, fen).map_err(sqlx::Error::decode)
}

/// Ratings and tournaments keep a layout's id in their column `variant`.
pub(crate) fn layout(id: &str) -> Result<Layout> {
    id.parse().map_err(sqlx::Error::decode)
}

pub(crate) fn variant(id: &str) -> Result<Variant> {
    Variant::named(id).ok_or_else(|| sqlx::Error::Decode(format!("unknown variant {id}").into()))
}

pub(crate) fn color(stored: Option<&str>) -> Option<Color> {
    Color::ALL.into_iter().find(|&color| stored == Some(color_name(color)))
}

pub(crate) fn color_name(color: Color) -> &'static str {
    match color {
        Color::White => "white",
        Color::Black => "black",
    }
}
