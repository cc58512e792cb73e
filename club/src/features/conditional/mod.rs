//! Entering conditional moves. They are played in `play`.

pub mod commands;
pub(crate) mod wording;

use chaughts_rules::{Color, Route};

use crate::core::store::Tx;
use crate::core::{Answer, Caller};
use crate::game::{self, Game, Lines, MAX_LINE_PLIES, MAX_LINES};
use crate::message::{Audience, Text};
use crate::play;
use crate::play::table::Table;
use crate::play::wording::refusal;

/// With no line, only lists them.
pub async fn add(
    tx: &mut Tx,
    caller: &Caller,
    table: &mut Table,
    color: Color,
    line: Option<&str>,
) -> Answer {
    let lead = match line {
        Some(line) => {
            wording::saved(add_line(tx, caller, table, color, line).await?, caller.is_overheard)
        }
        None if table.game.turn() == color => return Err(wording::your_turn(&table.game).into()),
        None => Text::default(),
    };
    Ok(wording::list(&table.game, &table.game.lines[color], lead).reply(Audience::Secret))
}

/// Returns how many lines it has replaced, which answered differently.
pub async fn add_line(
    tx: &mut Tx,
    caller: &Caller,
    table: &mut Table,
    color: Color,
    line: &str,
) -> Answer<usize> {
    let earlier = table.earlier()?;
    let game = &mut table.game;
    if game.turn() == color {
        return Err(wording::your_turn(game).into());
    }
    let routes = game
        .position
        .read_line_in(line, caller.letters())
        .map_err(|error| refusal::bad_line(&error, caller.letters()))?;
    play::check_line(game.position, &earlier, &routes)?;
    if routes.is_empty() || routes.len() % 2 == 1 {
        return Err(wording::needs_an_answer(game).into());
    }
    let contradicted =
        game.lines[color].add(&game.position, routes.iter().map(Route::to_string).collect());
    if routes.len() > MAX_LINE_PLIES || game.lines[color].all().len() > MAX_LINES {
        return Err(wording::too_many(game).into());
    }
    game::save(tx, game).await?;
    Ok(contradicted)
}

pub async fn remove_line(
    tx: &mut Tx,
    game: &mut Game,
    color: Color,
    line: &[String],
) -> Answer<()> {
    game.lines[color].remove(&game.position, line);
    Ok(game::save(tx, game).await?)
}

pub async fn clear(tx: &mut Tx, game: &mut Game, color: Color) -> Answer {
    game.lines[color] = Lines::default();
    game::save(tx, game).await?;
    Ok(wording::list(game, &game.lines[color], Text::default()).reply(Audience::Secret))
}
