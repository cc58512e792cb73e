//! A club's game against the computer, in which the club's moves are chosen by vote.
//!
//! It is a game like any other, with a day for each move. When that time is up, the votes are counted.

use chaughts_rules::{Color, Layout};
use chrono::TimeDelta;

use super::offers::computer_takes_draw;
use super::start::{self, Opening, Setup};
use super::table::Table;
use super::wording::{self, voting as words};
use super::{find, places};
use crate::button::{Action, OfferKind, Which};
use crate::core::store::{self, Tx};
use crate::core::{Answer, Caller, Pace, Platform};
use crate::game::votes::{self, Ballot};
use crate::game::{self, Ending, Game, GameKind, Notice, Seat};
use crate::membership;
use crate::message::{Audience, Kind, Message, Text};

/// With fewer regular voters than this, a move waits its whole day.
const FEWEST_REGULARS: i64 = 3;
/// After the day for voting, this makes two weeks.
const LONGEST_WAIT: TimeDelta = TimeDelta::days(13);

/// While a linked channel is cut off, the count is put off by this much at a time.
const WAIT_FOR_LINKED: TimeDelta = TimeDelta::hours(1);

/// For a moderator of the caller's channel.
pub async fn start(
    tx: &mut Tx,
    caller: &Caller,
    layout: Layout,
    side: Color,
    level: i16,
) -> Answer<Game> {
    let place = caller.place.channel();
    tx.lock_club(caller.club()?).await?;
    if let Some(running) = votes::running_in(tx, place).await?.first() {
        return Err(words::one_at_a_time(running).into());
    }
    let club = Seat { player: votes::club_player(tx).await?, place };
    let computer = Seat { player: tx.computer(level).await?, place };
    let setup = Setup {
        number: game::next_number(tx).await?,
        start: layout.start(),
        seats: start::seats(side, club, computer),
        pace: Pace::Days(1),
        kind: GameKind::Vote { level, computer: !side },
        started_by: Some((caller.player.id, caller.sent_at)),
        opening: Opening::NoThread,
        lead: Text::default(),
    };
    Ok(start::open(tx, setup).await?)
}

/// For a moderator of the caller's channel.
pub async fn end(tx: &mut Tx, caller: &Caller) -> Answer<Game> {
    let running = votes::running_in(tx, caller.place.channel()).await?;
    // A linked room's moderators do not rule on what the server has begun, nor the other way round.
    let own = running.iter().find(|game| game.seats[Color::White].place == caller.place.channel());
    let number = own.ok_or_else(words::none_here)?.number;
    let game =
        game::lock(tx, number).await?.filter(Game::is_running).ok_or_else(words::none_here)?;
    let mut table = Table::seat(tx, game).await?;
    table.game.result = Some(game::GameResult { winner: None, ending: Ending::Aborted });
    table.publish(tx, words::ended_by(caller.player.id), &[], None).await?;
    Ok(table.game)
}

/// Whether it is a vote, or a step on the way to one.
pub(super) fn is_vote(action: &Action) -> bool {
    matches!(action, Action::Move(_) | Action::Pick(..) | Action::Consider(_) | Action::Play(_))
}

/// For a caller who may see the game.
pub(super) async fn check_voter(
    tx: &mut Tx,
    caller: &Caller,
    game: &Game,
    action: &Action,
) -> Answer<()> {
    let is_other_vote = matches!(
        action,
        Action::Resign
            | Action::ConfirmResign
            | Action::Offer(OfferKind::Draw)
            | Action::Agree(OfferKind::Draw)
            | Action::VoteInPrivate
    );
    if !is_vote(action) && !is_other_vote {
        return Err(words::only_votes(game, *action == Action::Hint).into());
    }
    let home = tx.place(game.seats[Color::White].place).await?;
    if membership::is_barred(tx, &home, caller.player.id).await? {
        return Err(membership::wording::you_are_barred().into());
    }
    membership::check_not_barred(tx, caller).await
}

/// Sends the board where nobody can read what its voter types.
pub async fn vote_in_private(tx: &mut Tx, caller: &Caller, which: Which) -> Answer {
    let table = find::table_on_turn(tx, caller, which, &Action::VoteInPrivate).await?;
    if table.game.voters().is_some() {
        votes::admit(tx, &table.game, caller.player.id).await?;
    }
    let board = super::show_board(tx, &table.game, None).await?.message;
    if !caller.is_overheard {
        return Ok(board.into());
    }
    // The room is not told, or each voter would cost it a post for each move.
    let direct =
        places::direct(tx, caller.player.id, caller.place.platform).await?.ok_or(store::MISSING)?;
    tx.set_closed(direct.id, false).await?;
    tx.post(direct.id, &Message { language: Some(caller.language()), ..board }).await?;
    Ok(Message::default().reply(Audience::Receipt))
}

/// The board for a room, in which a choice of move would be read by all.
pub(super) async fn overheard_board(tx: &mut Tx, game: &Game) -> Answer {
    let last = game::last_move(tx, game).await?;
    Ok(words::board(game, Text::default(), &Vec::new(), last.as_slice(), &[], true).into())
}

pub(super) async fn cast(
    tx: &mut Tx,
    caller: &Caller,
    table: &mut Table,
    ballot: Ballot,
) -> Answer {
    let game = &table.game;
    if table.is_computer(game.turn()) {
        return Err(wording::not_your_turn(game).into());
    }
    if caller.sent_at < game.changed_at {
        return Err(wording::outdated(game).into());
    }
    if !votes::cast(tx, game, caller.player.id, &ballot, caller.sent_at).await? {
        return Err(words::overtaken(game).into());
    }
    let is_waiting = game.clock.has_run_out();
    // One voice may move a waiting game on, but it cannot end it before the others have had a day.
    let opens_a_day = is_waiting && !matches!(ballot, Ballot::Move(_));
    let is_last = !opens_a_day
        && (is_waiting || votes::have_regulars_voted(tx, game, FEWEST_REGULARS).await?);
    let reply = words::counted(game, &ballot, is_last);
    if opens_a_day {
        table.restart_clock();
        game::save(tx, &table.game).await?;
        membership::spread(
            tx,
            table.game.seats[Color::White].place,
            &words::open_again(&table.game),
        )
        .await?;
    } else if is_last {
        Box::pin(count(tx, table)).await?;
    }
    if caller.is_overheard {
        // A tick stands for it, so that a crowd of voters brings no crowd of posts.
        return Ok(reply.of_kind(Kind::Acknowledgement).reply(Audience::Receipt));
    }
    Ok(reply.into())
}

/// What the game's clock calls for, when it is the club's move.
pub async fn on_notice(tx: &mut Tx, table: &mut Table, notice: Notice) -> store::Result<()> {
    let game = &table.game;
    let channel = game.seats[Color::White].place;
    if !game.clock.has_run_out() {
        Ok(())
    } else if notice == Notice::TimeUp && votes::may_be_unread(tx, channel).await? {
        table.game.clock.extend(WAIT_FOR_LINKED, tx.now);
        game::save(tx, &table.game).await
    } else if !votes::tally(tx, game, game.ply).await?.is_empty() {
        Box::pin(count(tx, table)).await
    } else if game.clock.noticed_at - game.clock.deadline >= LONGEST_WAIT {
        table.finish(tx, None, Ending::Abandoned, None).await
    } else if notice == Notice::TimeUp {
        membership::spread(tx, channel, &words::no_votes(game)).await
    } else {
        Ok(())
    }
}

/// Does what most have voted for. If that is a draw which the computer turns down, the move with
/// the most votes is played.
async fn count(tx: &mut Tx, table: &mut Table) -> store::Result<()> {
    let side = table.game.turn();
    let tally = votes::tally(tx, &table.game, table.game.ply).await?;
    for (rank, (ballot, _)) in tally.into_iter().enumerate() {
        match ballot {
            Ballot::Move(text) => {
                let route = table.game.position.read_move(&text).map_err(|_| store::MISSING)?;
                let played_at = tx.now.max(table.game.changed_at);
                return super::play_out(tx, table, route, played_at, Vec::new()).await.map(drop);
            }
            Ballot::Resign if rank == 0 => {
                return table.finish(tx, Some(!side), Ending::Resignation, None).await;
            }
            Ballot::Draw
                if table.game.has_open_offer(OfferKind::Draw, !side)
                    || computer_takes_draw(table, !side).await? =>
            {
                return table.finish(tx, None, Ending::Agreement, None).await;
            }
            Ballot::Draw | Ballot::Resign => {}
        }
    }
    votes::withdraw_draws(tx, &table.game).await?;
    table.restart_clock();
    table.publish(tx, say!("offer-computer-plays-on"), &[], None).await
}

/// Posts the board with the last tally, and with the moves since then if there are any.
pub(super) async fn post_board(
    tx: &mut Tx,
    game: &Game,
    lead: Text,
    has_moved: bool,
) -> store::Result<()> {
    let voted_at = if has_moved { votes::last_ply(tx, game).await?.unwrap_or(0) } else { game.ply };
    let tally = votes::tally(tx, game, voted_at).await?;
    let moves = game::last_moves(tx, game, game.ply - voted_at).await?;
    let voters = if game.is_running() { Vec::new() } else { votes::voters(tx, game).await? };
    let is_first = game.is_running() && voted_at == 0 && tally.is_empty() && lead.0.is_empty();
    let lead = if is_first { words::introduction(game) } else { lead };
    for place in membership::with_linked(tx, game.seats[Color::White].place).await? {
        let is_overheard = tx.place(place).await?.platform == Platform::Matrix;
        votes::drop_receipts(tx, game, place).await?;
        let board = words::board(game, lead.clone(), &tally, &moves, &voters, is_overheard);
        tx.post(place, &board.on_topic(format!("board {} {place}", game.number))).await?;
    }
    Ok(())
}
