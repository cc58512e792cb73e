//! Starting a game, however its players have met.

use chaughts_rules::{ByColor, Color, Layout, Position};

use super::results;
use super::table::Table;
use super::wording::{self, refusal};
use crate::core::store::{Result, Tx};
use crate::core::{Answer, GameId, Pace, PlaceId, PlaceKind, Platform, PlayerId, Time};
use crate::game::{self, Clock, Game, GameKind, Seat};
use crate::guide;
use crate::message::{Message, QuietThread, Text};

pub struct Setup {
    pub number: GameId,
    pub start: Position,
    /// Each player, with the channel in which they are told of the game.
    pub seats: ByColor<Seat>,
    pub pace: Pace,
    pub kind: GameKind,
    /// Whose command starts the game, and when it was sent.
    pub started_by: Option<(PlayerId, Time)>,
    pub opening: Opening,
    /// What the first board says before anything else.
    pub lead: Text,
}

/// How a game comes by its thread.
pub enum Opening {
    Announced,
    /// With the platform's note of the command that starts it.
    Unannounced(String),
    /// It takes over this thread from a finished game.
    In(PlaceId),
    /// It stays in its channel.
    NoThread,
    /// With no post. Each of these channels has a thread for its match, and in any other it gets its own.
    InMatch(Vec<(PlaceId, PlaceId)>),
}

pub fn seats(color: Color, seat: Seat, other: Seat) -> ByColor<Seat> {
    ByColor(Color::ALL.map(|side| if side == color { seat } else { other }))
}

pub fn side_or_random(side: Option<Color>) -> Color {
    side.unwrap_or_else(|| Color::ALL[fastrand::usize(..2)])
}

pub async fn open(tx: &mut Tx, setup: Setup) -> Result<Game> {
    let Setup { number, start, seats, pace, kind, started_by, opening, lead } = setup;
    let club = tx.place(seats[Color::White].place).await?.club;
    let mut game = Game {
        number,
        club: club.filter(|_| !kind.is_between_clubs()),
        start,
        position: start,
        promotions: String::new(),
        ply: 0,
        revision: 0,
        changed_at: started_by.map_or(tx.now, |(_, sent_at)| sent_at),
        seats,
        spare_place: None,
        offers: Vec::new(),
        lines: ByColor::default(),
        clock: Clock::start(pace, tx.now),
        kind,
        result: None,
        started_at: tx.now,
        ended_at: None,
    };
    let mut channels: Vec<PlaceId> = seats.0.iter().map(|seat| seat.place).collect();
    channels.dedup();
    for channel in channels {
        open_thread(tx, &mut game, channel, started_by.map(|(player, _)| player), &opening).await?;
    }
    let mut table = Table::seat(tx, game).await?;
    greet_newcomers(tx, &table).await?;
    game::add(tx, &table.game).await?;
    if kind.level().is_none() {
        results::open_week(tx, number).await?;
    }
    table.restart_clock();
    table.publish(tx, lead, &[], None).await?;
    Ok(table.game)
}

/// Starts two games with sides swapped. Where a thread needs a post, they share one on `post`.
pub async fn open_match(tx: &mut Tx, setups: [Setup; 2], post: &Message) -> Result<Game> {
    let [first, second] = setups;
    let mut channels: Vec<PlaceId> = first.seats.0.iter().map(|seat| seat.place).collect();
    channels.dedup();
    let mut threads = Vec::new();
    for channel in channels {
        if !tx.place(channel).await?.platform.has_free_threads() {
            let thread = tx.add_thread(channel, None).await?;
            let thread_title =
                Some(say!("thread-match", first = first.number, second = second.number));
            tx.post_opening(channel, &Message { thread_title, ..post.clone() }, Some(thread))
                .await?;
            threads.push((channel, thread));
        }
    }
    let game = open(tx, Setup { opening: Opening::InMatch(threads.clone()), ..first }).await?;
    open(tx, Setup { opening: Opening::InMatch(threads), ..second }).await?;
    Ok(game)
}

/// Moves the seats in a channel into a thread, which opens on the news of the game.
async fn open_thread(
    tx: &mut Tx,
    game: &mut Game,
    channel: PlaceId,
    starter: Option<PlayerId>,
    opening: &Opening,
) -> Result<()> {
    // Whoever moves first is pinged by the board.
    let waiting = game.seats[!game.turn()];
    let needs_telling =
        |player| player == waiting.player && waiting.place == channel && starter != Some(player);
    let mut news = wording::started(game).pinging(needs_telling);
    if tx.place(channel).await?.kind == PlaceKind::Direct {
        return tx.post(channel, &news).await;
    }
    let thread = match opening {
        Opening::NoThread => {
            mark_channel(tx, channel, game.number).await?;
            channel
        }
        &Opening::In(thread) => {
            tx.hand_thread_to(thread, game.number).await?;
            thread
        }
        Opening::InMatch(threads)
            if let Some(&(_, shared)) = threads.iter().find(|(own, _)| *own == channel) =>
        {
            mark_channel(tx, channel, game.number).await?;
            shared
        }
        _ => {
            if let Opening::Unannounced(command) = opening {
                news.envelope.quiet_thread =
                    Some(QuietThread { command: command.clone(), has_onlookers: false });
            } else if let Opening::InMatch(_) = opening {
                news.envelope.quiet_thread =
                    Some(QuietThread { command: String::new(), has_onlookers: true });
            }
            let thread = tx.add_thread(channel, Some(game.number)).await?;
            tx.post_opening(channel, &news, Some(thread)).await?;
            thread
        }
    };
    for seat in game.seats.0.iter_mut().filter(|seat| seat.place == channel) {
        seat.place = thread;
    }
    Ok(())
}

/// A game's channels are known by its own threads, so one that has none gets one that never opens.
async fn mark_channel(tx: &mut Tx, channel: PlaceId, game: GameId) -> Result<()> {
    let unopened = tx.add_thread(channel, Some(game)).await?;
    tx.set_closed(unopened, true).await
}

/// Must come before the game is stored, or nobody is new.
async fn greet_newcomers(tx: &mut Tx, table: &Table) -> Result<()> {
    let mut newcomers = Vec::new();
    for player in table.players.0.iter().filter(|player| player.level.is_none()) {
        if !game::has_played(tx, player.id, table.game.variant()).await? {
            newcomers.push(player.id);
        }
    }
    if newcomers.is_empty() || table.game.voters().is_some() {
        return Ok(());
    }
    for reader in table.readers() {
        let platform = tx.place(table.game.seats[reader].place).await?.platform;
        let tips = guide::first_game(&table.game, &newcomers, platform == Platform::Matrix);
        table.tell(tx, reader, tips).await?;
    }
    Ok(())
}

pub fn start_position(layout: Layout, fen: Option<&str>) -> Answer<Position> {
    let position = fen.map_or(Ok(layout.start()), |fen| Position::from_fen(layout.variant(), fen));
    Ok(position.map_err(|error| refusal::bad_fen(layout.variant(), &error))?)
}

pub fn check_unfinished(start: &Position) -> Answer<()> {
    match start.outcome(&[]) {
        Some(outcome) => Err(wording::finished_position(start, outcome.into()).into()),
        None => Ok(()),
    }
}

/// A handicap or a supplied position has no rating, whatever the club's default is.
pub fn is_rated(start: &Position, wanted: Option<bool>, usual: bool) -> Answer<bool> {
    match Layout::of(start) {
        Some(layout) if layout.odds_given_by().is_none() => Ok(wanted.unwrap_or(usual)),
        _ if wanted != Some(true) => Ok(false),
        Some(_) => Err(wording::rated_handicap().into()),
        None => Err(wording::rated_from_a_position().into()),
    }
}
