//! Entering conditional moves. They are played in `play`.

pub(crate) mod commands;
pub(crate) mod wording;

use chaughts_rules::{Color, Route};

use crate::core::store::Tx;
use crate::core::{Answer, Audience, Caller, Text};
use crate::game::{self, Game, Lines, MAX_LINE_PLIES, MAX_LINES};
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
    let earlier = table.earlier()?;
    let game = &mut table.game;
    if game.turn() == color {
        return Err(wording::your_turn(game).into());
    }
    let Some(line) = line else {
        return Ok(wording::list(game, &game.lines[color], Text::default()).reply(Audience::Secret));
    };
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
    Ok(wording::list(game, &game.lines[color], wording::saved(contradicted, caller.is_overheard))
        .reply(Audience::Secret))
}

pub async fn clear(tx: &mut Tx, game: &mut Game, color: Color) -> Answer {
    game.lines[color] = Lines::default();
    game::save(tx, game).await?;
    Ok(wording::list(game, &game.lines[color], Text::default()).reply(Audience::Secret))
}
