//! Playing a move, and the automatic moves that follow from it.

pub mod commands;
pub(crate) mod desk;
pub(crate) mod find;
mod lookup;
pub mod notes;
pub(crate) mod offers;
pub(crate) mod places;
pub(crate) mod results;
mod sql;
pub(crate) mod start;
pub(crate) mod table;
pub mod view;
pub mod viewers;
pub(crate) mod voting;
pub mod wording;

use chaughts_rules::{Bitboard, Color, Position, Route, Unplayed};
use chrono::TimeDelta;

use self::table::Table;
use self::wording::picker::{self, Reached};
use self::wording::{board, refusal};
use crate::button::Action;
use crate::core::store::{self, Tx};
use crate::core::{Answer, Caller, Time};
use crate::game::votes::Ballot;
use crate::game::{self, Ending, Game, GameResult};
use crate::message::sides::promotion_letter;
use crate::message::{Audience, Message, PlayedMove, Text};

pub use self::lookup::{OwnGame, desk_move_in, own_games_in, suggest, suggest_games};
pub(crate) use self::sql::other_leg;

/// How many only-legal moves one command may set off. They all share one post.
const MAX_FORCED_MOVES: usize = 4;

/// After this many only moves in a row, a player is told of automove.
const AUTOMOVE_RUN: usize = 3;
const RESEND_WINDOW: TimeDelta = TimeDelta::hours(1);

async fn show_board(tx: &mut Tx, game: &Game, color: Option<Color>) -> Answer {
    let last = game::last_move(tx, game).await?;
    let mut message = board::board(game, Text::default(), last.as_slice());
    message.board = message.board.map(|picture| picture.seen_from(color.unwrap_or(game.turn())));
    Ok(message.into())
}

pub async fn typed(tx: &mut Tx, caller: &Caller, table: &mut Table, typed: &str) -> Answer {
    let game = &table.game;
    let route = match caller.read_move(&game.position, typed) {
        Err(Unplayed::Unfinished(_)) => return look(tx, caller, game, typed, 0).await,
        read => read.map_err(|why| unplayed(caller, game, typed, &why))?,
    };
    let lead = if caller.sent_at < game.changed_at {
        wording::sent_too_early(game::last_move(tx, game).await?.as_ref())
    } else if let Some(ended) = just_ended_game(tx, caller, game, typed).await? {
        wording::meant_for(&ended)
    } else if caller.player.settings.confirm || is_risky(&game.position, &route) {
        Text::default()
    } else {
        return play(tx, caller, table, route).await;
    };
    Ok(wording::confirm(game, &route, lead, Action::Pick(String::new(), 0)).into())
}

/// Whether it lets the king be taken, although there is another move.
fn is_risky(position: &Position, route: &Route) -> bool {
    wording::risk(position, route).is_some() && only_move(position).is_none()
}

/// A game that this move could have been meant for, whose end has left the caller with only `game`.
async fn just_ended_game(
    tx: &mut Tx,
    caller: &Caller,
    game: &Game,
    typed: &str,
) -> store::Result<Option<Game>> {
    if caller.names_game {
        return Ok(None);
    }
    let ended = game::finished(tx, caller.scope(), 1).await?.pop();
    let Some(ended) = ended.filter(|ended| {
        ended.ended_at.is_some_and(|at| at > game.changed_at && tx.now - at < RESEND_WINDOW)
    }) else {
        return Ok(None);
    };
    let is_on_turn = ended.player(ended.turn()) == caller.player.id;
    let fits = match ended.result {
        // It was ended from the other side while the caller was typing.
        Some(GameResult { ending: Ending::Timeout, .. }) => {
            is_on_turn && caller.read_move(&ended.position, typed).is_ok()
        }
        Some(GameResult { ending: Ending::Resignation, winner }) => {
            winner == Some(ended.turn())
                && is_on_turn
                && caller.read_move(&ended.position, typed).is_ok()
        }
        _ => game::last_move(tx, &ended).await?.is_some_and(|last| {
            caller
                .read_move(&last.before, typed)
                .is_ok_and(|route| last.before.write_move(&route) == last.text)
        }),
    };
    Ok(fits.then_some(ended))
}

pub async fn confirmed(tx: &mut Tx, caller: &Caller, table: &mut Table, text: &str) -> Answer {
    let route = table
        .game
        .position
        .read_move(text)
        .map_err(|why| unplayed(caller, &table.game, text, &why))?;
    play(tx, caller, table, route).await
}

pub async fn pick(
    tx: &mut Tx,
    caller: &Caller,
    table: &mut Table,
    text: &str,
    page: usize,
) -> Answer {
    let position = table.game.position;
    let read = match caller.read_move(&position, text) {
        Err(Unplayed::Unfinished(plan)) if table.game.voters().is_some() => {
            match picker::skip_ahead(*plan) {
                Reached::Whole(route) => Some(route),
                Reached::Choice(_) => None,
            }
        }
        read => read.ok(),
    };
    match read {
        // A vote can be changed, so it needs no last look.
        Some(route)
            if (caller.player.settings.skips_last_look || table.game.voters().is_some())
                && !is_risky(&position, &route) =>
        {
            play(tx, caller, table, route).await
        }
        _ => look(tx, caller, &table.game, text, page).await,
    }
}

/// The picker's next step with a choice in it, or else the last look.
pub async fn look(tx: &mut Tx, caller: &Caller, game: &Game, text: &str, page: usize) -> Answer {
    if text.is_empty() && caller.is_overheard && game.waits_for_votes() {
        return voting::overheard_board(tx, game).await;
    }
    let step = if text.is_empty() {
        board::first_step(game, page)
    } else {
        let reached = match caller.read_move(&game.position, text) {
            Err(Unplayed::Unfinished(plan)) => picker::skip_ahead(*plan),
            read => Reached::Whole(read.map_err(|why| unplayed(caller, game, text, &why))?),
        };
        match reached {
            Reached::Choice(plan) => {
                picker::squares(&plan, page, &|text, page| Action::Pick(text, page).in_game(game))
            }
            Reached::Whole(route) => {
                let back = Action::Pick(picker::last_choice(&game.position.plan_of(&route)), 0);
                return Ok(wording::confirm(game, &route, Text::default(), back).into());
            }
        }
    };
    Ok(wording::picking(game, step, game::last_move(tx, game).await?.as_ref()).into())
}

fn unplayed(caller: &Caller, game: &Game, typed: &str, why: &Unplayed) -> Message {
    let review = |text| Action::Pick(text, 0).in_game(game);
    game::words::headed(
        game,
        refusal::unplayed(&game.position, typed, caller.letters(), why, Some(&review)),
    )
}

async fn play(tx: &mut Tx, caller: &Caller, table: &mut Table, route: Route) -> Answer {
    if table.game.voters().is_some() {
        let ballot = Ballot::Move(route.to_string());
        return voting::cast(tx, caller, table, ballot).await;
    }
    let game = &table.game;
    let suggests_automove =
        !caller.player.settings.automove && ends_a_run_of_only_moves(tx, game).await?;
    let next =
        table.next_game.filter(|_| caller.place.club.is_none() || caller.place.club == game.club);
    if caller.reply_to.is_some() {
        // Such a reply would be one more post, so the board carries what it offers.
        table.follow_up = next.map(|next| {
            (game.seats[game.turn()].place, wording::next_game_of(&caller.player.name, next))
        });
    }
    let written = play_out(tx, table, route, caller.sent_at, Vec::new()).await?;
    let reply = wording::played(&table.game, &written, next);
    Ok(if suggests_automove && table.game.is_running() {
        wording::with_automove_tip(reply).into()
    } else {
        reply.reply(Audience::Receipt)
    })
}

/// True once in a run, so that the tip does not nag.
async fn ends_a_run_of_only_moves(tx: &mut Tx, game: &Game) -> store::Result<bool> {
    if only_move(&game.position).is_none() {
        return Ok(false);
    }
    let moves = game::last_moves(tx, game, 2 * AUTOMOVE_RUN as i32).await?;
    let own = moves.iter().rev().filter(|played| played.before.turn() == game.turn());
    Ok(1 + own.take_while(|played| only_move(&played.before).is_some()).count() == AUTOMOVE_RUN)
}

/// Plays a move and any that follow automatically, and posts them after `moves`. Returns its text.
pub async fn play_out(
    tx: &mut Tx,
    table: &mut Table,
    mut route: Route,
    sent_at: Time,
    mut moves: Vec<PlayedMove>,
) -> store::Result<String> {
    let mover = table.game.player(table.game.turn());
    let mut seen = table.repeatable()?;
    let first = advance(tx, &mut table.game, &route, sent_at, &mut seen).await?;
    let written = first.text.clone();
    moves.push(first);
    let mut forced = 0;
    let mut lead = Text::default();
    while table.game.is_running() {
        let position = table.game.position;
        let turn = table.game.turn();
        let planned =
            table.game.lines[turn].answer(&moves[moves.len() - 1].before, route.to_move());
        route = match planned.and_then(|text| position.read_move(&text).ok()) {
            Some(answer) => answer,
            None => {
                let Some(only) =
                    only_move(&position).filter(|_| table.players[turn].settings.automove)
                else {
                    break;
                };
                if forced == MAX_FORCED_MOVES {
                    lead = wording::automatic_moves_paused();
                    break;
                }
                forced += 1;
                only
            }
        };
        // A move that its player did not look at is no answer to an offer.
        let offered = table.game.open_draw_offers();
        let played = advance(tx, &mut table.game, &route, tx.now.max(sent_at), &mut seen).await?;
        table.game.offers = offered;
        moves.push(PlayedMove { is_automatic: true, ..played });
    }
    table.restart_clock();
    table.publish(tx, lead, &moves, Some(mover)).await?;
    Ok(written)
}

pub(crate) fn only_move(position: &Position) -> Option<Route> {
    match position.find_moves(Bitboard::ALL, 2, |_| true)[..] {
        [only] => Some(position.route(only)),
        _ => None,
    }
}

/// Records one move, and the result if it ends the game. `seen` ends with the present position.
async fn advance(
    tx: &mut Tx,
    game: &mut Game,
    route: &Route,
    sent_at: Time,
    seen: &mut Vec<Position>,
) -> store::Result<PlayedMove> {
    let played = PlayedMove {
        before: game.position,
        text: game.position.write_move(route),
        is_automatic: false,
    };
    game.set_position(played.before.after(route.to_move()), game.ply + 1, sent_at);
    game.promotions.extend(promotion_letter(&played.before, route.to_move()));
    game::add_move(tx, game, &played.text).await?;
    game.result = game.position.outcome(seen).map(Into::into);
    seen.push(game.position);
    Ok(played)
}

/// Refuses a line that goes on after the rules have ended the game. `earlier` came before `start`.
pub(crate) fn check_line(start: Position, earlier: &[Position], line: &[Route]) -> Answer<()> {
    let mut position = start;
    let mut seen = earlier.to_vec();
    for route in line {
        if let Some(outcome) = position.final_outcome(&seen) {
            return Err(refusal::after_the_end(&position, route, outcome.into()).into());
        }
        seen.push(position);
        position = position.after(route.to_move());
    }
    Ok(())
}
