//! Games against the computer, and the engine's other work: hints and reviews.
//!
//! As a deterrent only, the engine declines positions that stand in the asker's running game against
//! a person.

pub(crate) mod commands;
pub(crate) mod wording;

use chaughts_engine::{Gesture, Level, Limits, Review};
use chaughts_rules::{Bitboard, Color, Layout, Move, Position};

use crate::core::command::{OfferKind, Practice};
use crate::core::store::{self, Store, Tx};
use crate::core::{Answer, Audience, Caller, Pace, PlaceId, PlayedMove, PlayerId, Text, caller};
use crate::game::{self, Ending, Game, GameKind, GameResult, Job, Offer, Seat, Task};
use crate::play::start::{Opening, Setup};
use crate::play::table::Table;
use crate::{limit, membership, play};

const COMMON_OPENING_PLIES: usize = 6;
const HINT: Limits = Limits::nodes(200_000).and_time(std::time::Duration::from_millis(500));

pub(crate) async fn begin(
    tx: &mut Tx,
    caller: &Caller,
    Practice { layout, side, level }: Practice,
    fen: Option<&str>,
) -> Answer {
    let usual = membership::settings(tx, caller).await?.layout;
    let start = play::start::start_position(layout.unwrap_or(usual), fen)?;
    begin_from(tx, caller, start, side, level).await
}

pub(crate) async fn begin_from(
    tx: &mut Tx,
    caller: &Caller,
    start: Position,
    side: Option<Color>,
    level: i16,
) -> Answer {
    play::start::check_unfinished(&start)?;
    if Layout::of(&start).is_none() && is_live(tx, &[caller.player.id], &start).await? {
        return Err(wording::live_position().into());
    }
    let settings = membership::settings(tx, caller).await?;
    let venue = match caller.place.club {
        Some(_) => membership::venue(tx, caller, &settings).await?,
        None => caller.place.id,
    };
    limit::check_practice_games(tx, caller.player.id).await?;
    let (venue, color) = (tx.place(venue).await?, play::start::side_or_random(side));
    let place = venue.channel();
    let computer = Seat { player: tx.computer(level).await?, place };
    let setup = Setup {
        number: game::next_number(tx).await?,
        start,
        seats: play::start::seats(color, Seat { player: caller.player.id, place }, computer),
        pace: Pace::NoClock,
        kind: GameKind::Practice { level, computer: !color },
        opening: opening(tx, caller, place).await?,
        started_by: Some((caller.player.id, caller.sent_at)),
    };
    let game = play::start::open(tx, setup).await?;
    Ok(play::wording::accepted(&game, color).reply(Audience::Receipt))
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
pub(crate) async fn hint(tx: &mut Tx, game: &Game) -> Answer {
    if game.kind.level().is_none() || mirrors_a_live_game(tx, game).await? {
        return Err(wording::no_help(game).into());
    }
    let moves = game::last_moves(tx, game, game.position.halfmoves() as i32).await?;
    let seen = game.clone();
    match tokio::task::spawn_blocking(move || think(Task::Hint, &seen, &moves)).await {
        Ok(Some(Thought::Move(best, _))) => {
            Ok(wording::hint(game, &game.position.route(best)).reply(Audience::Secret))
        }
        _ => Err(caller::failed().into()),
    }
}

pub(crate) async fn ask_for_review(tx: &mut Tx, caller: &Caller, game: &Game) -> Answer {
    if game.is_running() {
        Err(wording::review_after_the_game(game).into())
    } else if game.ply == 0 {
        Err(wording::nothing_to_review(game).into())
    } else if !caller.can_host && caller.place.club.is_some() {
        Err(caller::cannot_post_here().into())
    } else if game::has_job(tx, Task::Review, caller.player.id).await? {
        Err(limit::wording::one_review_at_a_time().into())
    } else {
        game::add_job(tx, Task::Review, game, caller.player.id, caller.place.id).await?;
        Ok(wording::thinking(game).into())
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
    if (game.ply as usize) < common_positions(game) {
        return Ok(false);
    }
    is_live(tx, &Color::ALL.map(|color| game.player(color)), &game.position).await
}

/// Games from a layout often start alike, so their first positions may stand in a running game too.
fn common_positions(game: &Game) -> usize {
    if game.is_custom() { 0 } else { COMMON_OPENING_PLIES + 1 }
}

async fn is_live(tx: &mut Tx, players: &[PlayerId], position: &Position) -> store::Result<bool> {
    Ok(live_positions(tx, players).await?.iter().any(|live| live.repeats(position)))
}

/// The positions in these players' running games against people, in any club.
async fn live_positions(tx: &mut Tx, players: &[PlayerId]) -> store::Result<Vec<Position>> {
    Ok(game::running_between_people(tx, players).await?.iter().map(|game| game.position).collect())
}

enum Thought {
    Move(Move, Option<Gesture>),
    Review(Review),
}

/// Does one job. No transaction is open while the engine thinks.
pub async fn work(store: &Store, job: Job) -> store::Result<()> {
    let mut tx = store.begin().await?;
    let game = game::get(&mut tx, job.game).await?.ok_or(store::MISSING)?;
    let needed =
        if job.task == Task::Review { game.ply } else { game.position.halfmoves().max(1) as i32 };
    let moves = game::last_moves(&mut tx, &game, needed).await?;
    tx.commit().await?;

    let (task, seen, history) = (job.task, game.clone(), moves.clone());
    let thought = tokio::task::spawn_blocking(move || think(task, &seen, &history)).await;
    // Trying again would fail again, and a game must not hang on it.
    let thought = thought.unwrap_or_else(|error| {
        tracing::error!(%error, game = job.game.0, "the engine failed");
        let any_move = game.position.find_moves(Bitboard::ALL, 1, |_| true).pop();
        any_move.filter(|_| task == Task::Move).map(|any| Thought::Move(any, None))
    });

    let mut tx = store.begin().await?;
    let game = game::lock(&mut tx, job.game).await?.filter(|game| game.revision == job.revision);
    if let (true, Some(game), Some(thought)) =
        (game::take_job(&mut tx, job.id).await?, game, thought)
    {
        use_thought(&mut tx, &job, game, &moves, thought).await?;
    }
    tx.commit().await
}

fn think(task: Task, game: &Game, moves: &[PlayedMove]) -> Option<Thought> {
    let earlier: Vec<Position> = moves.iter().map(|played| played.before).collect();
    match task {
        Task::Move => {
            let level = Level::new(game.kind.level()?.try_into().ok()?)?;
            let best = chaughts_engine::choose(&game.position, &earlier, level, fastrand::u64(..))?;
            // Whoever sets up an ending wants to play it out.
            let gesture = chaughts_engine::gesture(&game.position, &earlier)
                .filter(|&gesture| gesture != Gesture::Resign || !game.is_custom());
            Some(Thought::Move(best, gesture))
        }
        Task::Hint => chaughts_engine::search(&game.position, &earlier, HINT)
            .map(|found| Thought::Move(found.best, None)),
        Task::Review => {
            let read =
                |played: &PlayedMove| Some(played.before.read_move(&played.text).ok()?.to_move());
            let moves: Vec<Move> = moves.iter().map(read).collect::<Option<_>>()?;
            Some(Thought::Review(chaughts_engine::review(&game.start, &moves)))
        }
    }
}

async fn use_thought(
    tx: &mut Tx,
    job: &Job,
    game: Game,
    moves: &[PlayedMove],
    thought: Thought,
) -> store::Result<()> {
    let posts = match thought {
        Thought::Move(..) if !game.is_running() => return Ok(()),
        Thought::Move(best, _) if job.task == Task::Hint => {
            vec![wording::hint(&game, &game.position.route(best))]
        }
        Thought::Move(best, gesture) => {
            let (route, mut table) = (game.position.route(best), Table::seat(tx, game).await?);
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
                table.game.offers.push(Offer {
                    kind: OfferKind::Draw,
                    by: computer,
                    declined: false,
                });
            }
            return play::play_out(tx, &mut table, route, tx.now, shown).await.map(drop);
        }
        Thought::Review(mut review) => {
            let live = live_positions(
                tx,
                &[job.player, game.player(Color::White), game.player(Color::Black)],
            )
            .await?;
            let is_live = |position: &Position| live.iter().any(|live| live.repeats(position));
            let positions = moves.iter().map(|played| &played.before).chain([&game.position]);
            if positions.skip(common_positions(&game)).any(is_live) {
                return tx.post(job.place, &wording::review_must_wait(&game));
            }
            review.turning_points.retain(|point| !is_live(&moves[point.ply].before));
            wording::review(&game, moves, &review)
        }
    };
    let settings = tx.player(job.player).await?.settings;
    for mut post in posts {
        post.apply(&settings);
        tx.post(job.place, &post)?;
    }
    Ok(())
}
