//! Turning an accepted challenge into a game.

use chaughts_rules::{ByColor, Color};

use super::table::Table;
use super::{Answer, Caller};
use crate::model::{Challenge, ChallengeState, Clock, Game, Seat};
use crate::store::{self, Tx};
use crate::view::{self, Reach, Text};

pub async fn begin(tx: &mut Tx, caller: &Caller, challenge: &Challenge) -> Answer {
    if !caller.can_host {
        return Err(view::play::cannot_post_here().into());
    }
    tx.set_challenge_state(challenge.number, ChallengeState::Accepted).await?;

    // Each player is told on their own platform.
    let posted_in = tx.place(challenge.place).await?;
    let is_cross_play = posted_in.platform != caller.place.platform;
    let channel = if posted_in.closed && !is_cross_play {
        caller.place.channel()
    } else {
        posted_in.channel()
    };
    let linked = tx.place(channel).await?.linked;
    let thread = tx.add_thread(channel, challenge.number).await?;
    let far_thread = match linked.filter(|_| is_cross_play) {
        Some(linked) => Some(tx.add_thread(linked, challenge.number).await?),
        None => None,
    };
    let terms = &challenge.terms;
    let challengers_side = terms.side.unwrap_or_else(|| Color::ALL[fastrand::usize(..2)]);
    let seat = |color| match color == challengers_side {
        true => Seat { player: challenge.challenger, place: thread },
        false => Seat { player: caller.player.id, place: far_thread.unwrap_or(thread) },
    };
    let game = Game {
        number: challenge.number,
        club: challenge.club,
        start: terms.start,
        position: terms.start,
        ply: 0,
        revision: 0,
        changed_at: caller.sent_at,
        seats: ByColor(Color::ALL.map(seat)),
        spare_place: None,
        offers: Vec::new(),
        lines: ByColor::default(),
        clock: Clock::start(terms.days, tx.now),
        result: None,
        ended_at: None,
    };
    // Whoever moves first is pinged by the board.
    let needs_telling = |player| player == challenge.challenger && game.turn() != challengers_side;
    tx.post_opening(channel, &view::challenge::started(&game).pinging(needs_telling), Some(thread))
        .await?;

    if let Some(linked) = linked {
        tx.post_opening(linked, &view::challenge::started(&game).pinging(|_| false), far_thread)
            .await?;
    }

    let mut table = Table::seat(tx, game).await?;
    greet_newcomers(tx, &table).await?;
    table.restart_clock(tx);
    table.publish(tx, Text::default(), &[], None).await?;
    Ok(view::challenge::accepted(&table.game, !challengers_side).reply(Reach::Receipt))
}

/// Must come before the game is first saved, or nobody is new.
async fn greet_newcomers(tx: &mut Tx, table: &Table) -> store::Result<()> {
    let mut newcomers = Vec::new();
    for player in &table.players.0 {
        if !tx.has_played(player.id, table.game.variant()).await? {
            newcomers.push(player.id);
        }
    }
    if !newcomers.is_empty() {
        table.announce(tx, &view::guide::first_game(&table.game, &newcomers)).await?;
    }
    Ok(())
}
