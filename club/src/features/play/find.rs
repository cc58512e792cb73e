//! Settling which game a command means, without guessing, and who may act in it.

use chaughts_rules::Color;

use super::lookup::fits;
use super::table::Table;
use super::{places, voting, wording};
use crate::button::{Action, OfferKind, Which};
use crate::core::store::{self, Tx};
use crate::core::{Answer, Caller, GameId, Stop};
use crate::game::{self, Game};
use crate::message::PlayedMove;

/// The game that an action is for, and the caller's side if they play in it.
pub async fn open(
    tx: &mut Tx,
    caller: &Caller,
    which: Which,
    action: &Action,
) -> Answer<(Game, Option<Color>)> {
    let mut game = game(tx, caller, which.number, action).await?;
    let color = game.color_of(caller.player.id);
    let is_private_vote = game.voters().is_some() && caller.place.club.is_none();
    if color.is_none() && caller.is_bare && !is_private_vote {
        return Err(Stop::Ignored);
    }
    if let Some(color) = color.filter(|_| game.is_running() && *action != Action::Here) {
        places::keep_reachable(tx, caller, &mut game, color).await?;
    }
    Ok((game, color))
}

pub async fn own_game(
    tx: &mut Tx,
    caller: &Caller,
    which: Which,
    action: &Action,
) -> Answer<(Game, Color)> {
    match open(tx, caller, which, action).await? {
        (game, Some(color)) => Ok((game, color)),
        (game, None) if let Some(color) = game.voters() => {
            voting::check_voter(tx, caller, &game, action).await?;
            Ok((game, color))
        }
        (game, None) => Err(wording::spectator(&game).into()),
    }
}

/// A running game of the caller's, in the position that the action was meant for.
pub async fn table(
    tx: &mut Tx,
    caller: &Caller,
    which: Which,
    action: &Action,
) -> Answer<(Table, Color)> {
    let (game, color) = own_game(tx, caller, which, action).await?;
    let reopens = *action == Action::Offer(OfferKind::Takeback) && game.can_reopen();
    if !game.is_running() && !reopens {
        return Err(wording::finished(&game).into());
    }
    let answers_draw =
        matches!(action, Action::Agree(OfferKind::Draw) | Action::Refuse(OfferKind::Draw));
    let is_current = |revision| {
        revision == game.revision || answers_draw && game.keeps_draw_offer_from(revision)
    };
    if !which.revision.is_none_or(is_current) {
        return Err(wording::outdated(&game).into());
    }
    Ok((Table::seat(tx, game).await?, color))
}

pub async fn table_on_turn(
    tx: &mut Tx,
    caller: &Caller,
    which: Which,
    action: &Action,
) -> Answer<Table> {
    let (table, color) = table(tx, caller, which, action).await?;
    if table.game.turn() != color {
        // In a match's thread they may have answered the other game's board.
        let other = match caller.place.is_match_thread() {
            true => game::seated_at(tx, caller.place.id).await?,
            false => Vec::new(),
        };
        let waiting = other.iter().find(|game| game.waits_for(caller.player.id));
        let next = waiting.map(|game| wording::next_game(game.number));
        return Err(wording::not_your_turn(&table.game).with_choices(next).into());
    }
    Ok(table)
}

/// The game with this number, if the caller may see it. It is locked unless the action only looks.
pub(crate) async fn game(
    tx: &mut Tx,
    caller: &Caller,
    number: Option<GameId>,
    action: &Action,
) -> Answer<Game> {
    let number = match number.or(caller.place.game) {
        Some(number) => number,
        None => the_only_game(tx, caller, action).await?,
    };
    let game = if action.only_looks() {
        game::get(tx, number).await?
    } else {
        game::lock(tx, number).await?
    };
    match game {
        Some(game) if caller.may_see(tx, &game).await? => Ok(game),
        Some(game)
            if caller.place.club.is_none()
                && game::votes::has_taken_part(tx, &game, caller.player.id).await? =>
        {
            Err(wording::voting::back_to_the_channel(number).into())
        }
        _ => Err(wording::no_such_game(number).into()),
    }
}

/// Whose turn it is plays no part: choosing by that would play a resent move in another game.
async fn the_only_game(tx: &mut Tx, caller: &Caller, action: &Action) -> Answer<GameId> {
    let scope = caller.scope();
    let mut games = Vec::new();
    let is_for_afterwards = matches!(action, Action::Rematch | Action::Review | Action::Replay(_));
    if caller.place.is_match_thread() {
        games = game::seated_at(tx, caller.place.id).await?;
        if caller.is_bare && games.iter().all(|game| game.color_of(caller.player.id).is_none()) {
            return Err(Stop::Ignored);
        }
        if games.iter().any(|game| game.is_running() != is_for_afterwards) {
            games.retain(|game| game.is_running() != is_for_afterwards);
        }
        if let Action::Move(typed) | Action::Consider(typed) = action
            && let Some(number) = only_fit(tx, caller, &games, typed).await?
        {
            return Ok(number);
        }
    }
    if games.is_empty() && !is_for_afterwards {
        games = game::running(tx, scope, true).await?;
        if games.is_empty() {
            games = game::running(tx, scope, false).await?;
        }
    }
    let only_looks = matches!(action, Action::Board | Action::History(_) | Action::Analyse(_));
    // In a direct chat the club's board may be the last one shown, so a move could be meant for it.
    let may_mean_a_vote = voting::is_vote(action) && (games.is_empty() || scope.club.is_none());
    if may_mean_a_vote {
        games.extend(game::votes::open_to(tx, scope).await?);
    }
    if games.is_empty() && only_looks {
        games = game::in_channel(tx, scope.channel, wording::GAMES_OFFERED as i64).await?;
        if games.is_empty() {
            games = game::votes::open_to(tx, scope).await?;
        }
    }
    if games.is_empty() {
        games = game::finished(tx, scope, 1).await?;
    }
    if games.is_empty() {
        games = game::running(tx, scope, false).await?;
    }
    match games.as_slice() {
        [] => Err(wording::no_game().into()),
        [only] => Ok(only.number),
        several => Err(wording::which_game(several, action).into()),
    }
}

/// A player has opposite sides in a match, so a move mostly says which game it is for. It does
/// not if it fits both, or if it could be their last move in the other game, sent again.
async fn only_fit(
    tx: &mut Tx,
    caller: &Caller,
    games: &[Game],
    typed: &str,
) -> store::Result<Option<GameId>> {
    let is_open = |game: &&Game| {
        game.waits_for(caller.player.id) && fits(&game.position, typed, caller.letters())
    };
    let [meant] = games.iter().filter(is_open).collect::<Vec<_>>()[..] else { return Ok(None) };
    for other in games.iter().filter(|game| game.number != meant.number) {
        let is_resent = |played: &PlayedMove| {
            other.player(played.before.turn()) == caller.player.id
                && fits(&played.before, typed, caller.letters())
        };
        if game::last_moves(tx, other, 2).await?.iter().any(is_resent) {
            return Ok(None);
        }
    }
    Ok(Some(meant.number))
}
