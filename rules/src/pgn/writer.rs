//! A record as text.

use std::fmt;

use super::{Record, is_name_char, is_own_tag};
use crate::Color;

const COLUMNS: usize = 80;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in &self.tags {
            let name = name.replace(|c| !is_name_char(c), "");
            if !name.is_empty() && !is_own_tag(&name) {
                writeln!(f, "[{name} \"{}\"]", escaped(value))?;
            }
        }
        writeln!(f, "[Result \"{}\"]", self.result)?;
        writeln!(f, "[Variant \"{}\"]", self.start.variant())?;
        writeln!(f, "[SetUp \"1\"]\n[FEN \"{}\"]\n", self.start)?;

        let mut line = String::new();
        for item in self.numbered_moves().chain([self.result.to_string()]) {
            if line.len() + item.len() > COLUMNS {
                writeln!(f, "{}", line.trim_end())?;
                line.clear();
            }
            line.extend([&item, " "]);
        }
        writeln!(f, "{}\n", line.trim_end())
    }
}

impl Record {
    fn numbered_moves(&self) -> impl Iterator<Item = String> {
        let mut position = self.start;
        self.moves.iter().enumerate().map(move |(ply, route)| {
            let number = position.move_number();
            let text = position.write_move(route);
            let item = match position.turn() {
                Color::White => format!("{number}. {text}"),
                Color::Black if ply == 0 => format!("{number}... {text}"),
                Color::Black => text,
            };
            position = position.after(route.to_move());
            item
        })
    }
}

fn escaped(value: &str) -> String {
    let breaks_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    value.replace(breaks_line, " ").replace('\\', "\\\\").replace('"', "\\\"")
}
