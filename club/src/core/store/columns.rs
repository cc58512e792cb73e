//! The rules' types in text columns.

use chaughts_rules::{Color, Position, Variant};
use sqlx::Row;
use sqlx::postgres::PgRow;

use super::Result;

pub(crate) fn read_fen(variant: Variant, fen: &str) -> Result<Position> {
    Position::from_fen(variant, fen).map_err(sqlx::Error::decode)
}

pub(crate) fn variant(row: &PgRow) -> Result<Variant> {
    let id: &str = row.try_get("variant")?;
    Variant::named(id).ok_or_else(|| sqlx::Error::Decode(format!("unknown variant {id}").into()))
}

/// The position in `column`, of the row's `variant`.
pub(crate) fn position(row: &PgRow, column: &str) -> Result<Position> {
    read_fen(variant(row)?, row.try_get(column)?)
}

pub(crate) fn color(row: &PgRow, column: &str) -> Result<Option<Color>> {
    let stored: Option<&str> = row.try_get(column)?;
    Ok(Color::ALL.into_iter().find(|&color| stored == Some(color_name(color))))
}

pub(crate) fn color_name(color: Color) -> &'static str {
    match color {
        Color::White => "white",
        Color::Black => "black",
    }
}
