//! Games against the computer, and hints in them.
//!
//! As a deterrent only, the engine declines positions that stand in the asker's running game against
//! a person.

pub mod commands;
pub(crate) mod wording;

use chaughts_engine::{Gesture, Level, Limits};
use chaughts_rules::{Bitboard, Color, Layout, Move, Position, Route};
use chrono::TimeDelta;

use crate::button::{OfferKind, Practice};
use crate::core::store::{self, Store, Tx};
use crate::core::{Answer, Caller, Pace, PlaceId, PlayerId, caller};
use crate::game::{self, Ending, Game, GameKind, GameResult, Job, Offer, Seat};
use crate::message::{Audience, PlayedMove, Text};
use crate::play::start::{Opening, Setup};
use crate::play::table::Table;
use crate::{limit, membership, play};

const COMMON_OPENING_PLIES: usize = 6;
const USUAL_REPLY: TimeDelta = TimeDelta::seconds(3);
const HINT: Limits = Limits::nodes(200_000).and_time(std::time::Duration::from_millis(500));

pub(crate) async fn begin(
    tx: &mut Tx,
    caller: &Caller,
    Practice { layout, side, level }: Practice,
    fen: Option<&str>,
) -> Answer<Game> {
    let layout = match layout {
        Some(layout) => layout,
        None => membership::settings(tx, caller).await?.layout,
    };
    let start = play::start::start_position(layout, fen)?;
    begin_from(tx, caller, start, side, level).await
}

pub(crate) async fn begin_from(
    tx: &mut Tx,
    caller: &Caller,
    start: Position,
    side: Option<Color>,
    level: i16,
) -> Answer<Game> {
    play::start::check_unfinished(&start)?;
    let voted_on = game::votes::open_to(tx, caller.scope()).await?;
    let is_voted_on = voted_on.iter().any(|game| game.position.repeats(&start));
    if Layout::of(&start).is_none()
        && (is_voted_on || is_live(tx, &[caller.player.id], &start).await?)
    {
        return Err(wording::live_position().into());
    }
    let own = membership::seat(tx, caller).await?;
    limit::check_practice_games(tx, caller.player.id).await?;

    let color = play::start::side_or_random(side);
    let place = own.place;
    let computer = Seat { player: tx.computer(level).await?, place };
    let setup = Setup {
        number: game::next_number(tx).await?,
        start,
        seats: play::start::seats(color, own, computer),
        pace: Pace::NoClock,
        kind: GameKind::Practice { level, computer: !color },
        opening: opening(tx, caller, place).await?,
        started_by: Some((caller.player.id, caller.sent_at)),
        lead: Text::default(),
    };
    Ok(play::start::open(tx, setup).await?)
}

/// One practice game follows another in the same thread.
async fn opening(tx: &mut Tx, caller: &Caller, channel: PlaceId) -> store::Result<Opening> {
    if let Some(number) =
        caller.place.game.filter(|_| caller.place.channel() == channel && !caller.place.closed)
        && let Some(last) = game::lock(tx, number).await?
        && !last.is_running()
        && last.learner().is_some_and(|learner| last.player(learner) == caller.player.id)
        && tx.place(caller.place.id).await?.game == Some(number)
    {
        return Ok(Opening::In(caller.place.id));
    }
    Ok(Opening::Unannounced(caller.reply_to.clone().unwrap_or_default()))
}

pub(crate) async fn restart(
    tx: &mut Tx,
    caller: &Caller,
    mut game: Game,
    side: Color,
    level: i16,
) -> Answer {
    let Some(learner) = game.learner().filter(|_| game.can_restart()) else {
        return Err(play::wording::outdated(&game).into());
    };
    let own = game.seats[learner];
    game.seats = play::start::seats(side, own, Seat { player: tx.computer(level).await?, ..own });
    game.kind = GameKind::Practice { level, computer: !side };
    game.set_position(game.start, 0, caller.sent_at);
    game::recast(tx, &game).await?;
    game::drop_later_moves(tx, &game).await?;
    let mut table = Table::seat(tx, game).await?;
    table.restart_clock();
    table.publish(tx, Text::default(), &[], None).await?;
    Ok(play::wording::accepted(&table.game, side).reply(Audience::Receipt))
}

/// The engine thinks, and may solve an ending, in the transaction, so this counts as a heavy command.
pub(crate) async fn hint(tx: &mut Tx, game: &Game) -> Answer<Route> {
    if game.kind.level().is_none() || mirrors_a_live_game(tx, game).await? {
        return Err(wording::no_help(game).into());
    }
    let moves = game::last_moves(tx, game, game.position.halfmoves() as i32).await?;
    let position = game.position;
    let earlier: Vec<Position> = moves.iter().map(|played| played.before).collect();
    match tokio::task::spawn_blocking(move || chaughts_engine::search(&position, &earlier, HINT))
        .await
    {
        Ok(Some(found)) => Ok(position.route(found.best)),
        _ => Err(caller::failed().into()),
    }
}

pub(crate) async fn ask_computer(tx: &mut Tx, table: &Table) -> Answer {
    if !table.is_computer(table.game.turn()) {
        return Err(play::wording::outdated(&table.game).into());
    }
    table.ask_computer(tx).await?;
    Ok(wording::thinking(&table.game).reply(Audience::Receipt))
}

/// Whether a practice game's position also stands in a game of its player's against a person.
async fn mirrors_a_live_game(tx: &mut Tx, game: &Game) -> store::Result<bool> {
    if game.voters().is_some() || (game.ply as usize) < common_positions(game) {
        return Ok(false);
    }
    is_live(tx, &Color::ALL.map(|color| game.player(color)), &game.position).await
}

/// Games from a layout often start alike, so their first positions may stand in a running game too.
pub(crate) fn common_positions(game: &Game) -> usize {
    if game.is_custom() { 0 } else { COMMON_OPENING_PLIES + 1 }
}

pub(crate) async fn is_live(
    tx: &mut Tx,
    players: &[PlayerId],
    position: &Position,
) -> store::Result<bool> {
    Ok(stands(position, &live_positions(tx, players).await?))
}

pub(crate) fn stands(position: &Position, live: &[Position]) -> bool {
    live.iter().any(|live| live.repeats(position))
}

/// These players' running games against people, in any club, and their clubs' games by vote.
pub(crate) async fn live_games(tx: &mut Tx, players: &[PlayerId]) -> store::Result<Vec<Game>> {
    let mut games = game::running_between_people(tx, players).await?;
    games.extend(game::votes::running_near(tx, players).await?);
    Ok(games)
}

pub(crate) async fn live_positions(
    tx: &mut Tx,
    players: &[PlayerId],
) -> store::Result<Vec<Position>> {
    Ok(live_games(tx, players).await?.iter().map(|game| game.position).collect())
}

/// A move, and what goes with it or in its place.
type Thought = (Move, Option<Gesture>);

/// Does one job. No transaction is open while the engine thinks.
pub async fn work(store: &Store, job: Job) -> store::Result<()> {
    let mut tx = store.begin().await?;
    let game = game::get(&mut tx, job.game).await?.ok_or(store::MISSING)?;
    let needed = game.position.halfmoves().max(1) as i32;
    let moves = game::last_moves(&mut tx, &game, needed).await?;
    tx.commit().await?;

    let seen = game.clone();
    let history = moves.clone();
    let thought = tokio::task::spawn_blocking(move || think(&seen, &history)).await;
    // Trying again would fail again, and a game must not hang on it.
    let thought = thought.unwrap_or_else(|error| {
        tracing::error!(%error, game = job.game.0, "the engine failed");
        let any_move = game.position.find_moves(Bitboard::ALL, 1, |_| true).pop();
        any_move.map(|any| (any, None))
    });

    let mut tx = store.begin().await?;
    let game = game::lock(&mut tx, job.game).await?.filter(|game| game.revision == job.revision);
    if let (true, Some(game), Some(thought)) =
        (game::take_job(&mut tx, job.id).await?, game, thought)
    {
        use_thought(&mut tx, game, &moves, thought).await?;
    }
    tx.commit().await
}

fn think(game: &Game, moves: &[PlayedMove]) -> Option<Thought> {
    let earlier: Vec<Position> = moves.iter().map(|played| played.before).collect();
    let level = Level::new(game.kind.level()?.try_into().ok()?)?;
    let best = chaughts_engine::choose(&game.position, &earlier, level, fastrand::u64(..))?;
    // Whoever sets up an ending wants to play it out.
    let gesture = chaughts_engine::gesture(&game.position, &earlier)
        .filter(|&gesture| gesture != Gesture::Resign || !game.is_custom());
    Some((best, gesture))
}

async fn use_thought(
    tx: &mut Tx,
    game: Game,
    moves: &[PlayedMove],
    (best, gesture): Thought,
) -> store::Result<()> {
    if !game.is_running() {
        return Ok(());
    }
    let route = game.position.route(best);
    let mut table = Table::seat(tx, game).await?;
    if mirrors_a_live_game(tx, &table.game).await? {
        return table.announce(tx, &wording::declined(&table.game, moves.last())).await;
    }
    // The move that it answers has not been posted.
    let shown: Vec<_> = moves.last().cloned().into_iter().collect();
    let computer = table.game.turn();
    if gesture == Some(Gesture::Resign) {
        table.game.result =
            Some(GameResult { winner: Some(!computer), ending: Ending::Resignation });
        return table.publish(tx, Text::default(), &shown, None).await;
    }
    if gesture == Some(Gesture::OfferDraw) {
        let revision = Some(table.game.revision);
        table.game.offers.push(Offer {
            kind: OfferKind::Draw,
            by: computer,
            declined: false,
            revision,
        });
    }
    // With our clock behind the platform's, the reply must still be dated after the player's move.
    let asked_at = table.game.changed_at;
    let played_at = if tx.now < asked_at { asked_at + USUAL_REPLY } else { tx.now };
    play::play_out(tx, &mut table, route, played_at, shown).await.map(drop)
}
