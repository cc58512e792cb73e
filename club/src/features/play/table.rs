//! A locked game with its two players, and telling them what happens in it.

use chaughts_rules::{ByColor, Color, Position};

use super::sql::{self, Surroundings};
use super::wording::board;
use super::{results, viewers, voting};
use crate::core::store::{Result, Tx, columns};
use crate::core::{GameId, PlaceId, Player, PlayerId, Time};
use crate::game::{self, Clock, Ending, Game, GameResult};
use crate::message::{Choice, Message, PlayedMove, Text};
use crate::rating;

pub struct Table {
    pub game: Game,
    pub players: ByColor<Player>,
    /// The time by which clocks start. It is read with the game locked, so that an outage is
    /// either over by then, or still to be given back to this game.
    now: Time,
    quiet_fens: Vec<String>,
    pub next_game: Option<GameId>,
    are_viewing: ByColor<bool>,
    /// One more choice for the next board in this place.
    pub follow_up: Option<(PlaceId, Choice)>,
}

impl Table {
    pub async fn seat(tx: &mut Tx, game: Game) -> Result<Table> {
        let Surroundings { players, now, quiet_fens, next_game, are_viewing } =
            sql::surroundings(tx, &game).await?;
        Ok(Table { game, players, now, quiet_fens, next_game, are_viewing, follow_up: None })
    }

    /// The positions that a move could repeat, as they were when the table was seated.
    pub fn repeatable(&self) -> Result<Vec<Position>> {
        let game = &self.game;
        let start = (game.position.halfmoves() as i32 >= game.ply).then_some(Ok(game.start));
        let later = self.quiet_fens.iter().map(|fen| columns::position(game.variant(), fen));
        start.into_iter().chain(later).collect()
    }

    /// As [`Table::repeatable`], without the present position.
    pub fn earlier(&self) -> Result<Vec<Position>> {
        let mut positions = self.repeatable()?;
        positions.pop();
        Ok(positions)
    }

    /// Now, or the end of the vacation of the player to move.
    pub fn mover_back_at(&self) -> Time {
        self.players[self.game.turn()].vacation.back_at(self.now)
    }

    /// Gives the player to move the full time.
    pub fn restart_clock(&mut self) {
        self.game.clock = Clock::start(self.game.clock.pace, self.mover_back_at());
    }

    /// The seats to post to: both people's, or only that of the player to move if they share a place.
    pub fn readers(&self) -> Vec<Color> {
        let turn = self.game.turn();
        let people = [turn, !turn].into_iter().filter(|&color| !self.is_computer(color));
        people.take(if self.shares_place() { 1 } else { 2 }).collect()
    }

    pub async fn announce(&self, tx: &mut Tx, message: &Message) -> Result<()> {
        for reader in self.readers() {
            self.tell(tx, reader, message.clone()).await?;
        }
        Ok(())
    }

    /// Posts to one seat's place, with the board as that player likes it. A player is pinged only
    /// in their own place.
    pub async fn tell(&self, tx: &mut Tx, reader: Color, message: Message) -> Result<()> {
        let seat = self.game.seats[reader];
        let mut message = message.pinging(|player| self.shares_place() || player == seat.player);
        if let Some(board) = &mut message.board {
            board.bottom = reader;
            board.with_text = self.shares_place() && self.players[!reader].settings.text_board;
            let follow_up = self.follow_up.clone().filter(|(place, _)| *place == seat.place);
            message = message
                .with_choices(follow_up.map(|(_, choice)| choice))
                .on_topic(format!("board {} {}", self.game.number, seat.place));
        }
        message.apply(&self.players[reader].settings);
        if self.game.learner().is_some() {
            // A game with one reader is no shared post.
            message.language = Some(self.players[reader].settings.own_language());
        }
        tx.post(seat.place, &message).await
    }

    pub fn is_computer(&self, color: Color) -> bool {
        self.players[color].level.is_some()
    }

    fn shares_place(&self) -> bool {
        self.game.seats[Color::White].place == self.game.seats[Color::Black].place
    }

    /// Saves the game and posts its board. `actor` already knows of a result, so is not pinged.
    pub async fn publish(
        &mut self,
        tx: &mut Tx,
        lead: Text,
        moves: &[PlayedMove],
        actor: Option<PlayerId>,
    ) -> Result<()> {
        if !self.game.is_running() {
            self.game.lines = ByColor::default();
        }
        game::save(tx, &self.game).await?;
        let game = &self.game;
        if game.is_running() && self.is_computer(game.turn()) {
            // Its answer comes at once, and one post shows both moves.
            return self.ask_computer(tx).await;
        }
        if game.voters().is_some() {
            return Box::pin(voting::post_board(tx, game, lead, !moves.is_empty())).await;
        }
        let ratings = rating::rate(tx, game).await?;
        let away = self.players[game.turn()].vacation.until(tx.now).filter(|_| game.is_running());
        let lead = Text::join([lead, away.map(|until| board::away(game, until)).into()], "\n");
        let mut message = board::board(game, lead, moves);
        if let Some(ratings) = ratings.as_ref().filter(|_| !game.kind.is_pool()) {
            message.text.0.extend(rating::wording::new_ratings(game, ratings).0);
        }
        if let Some(result) = game.result {
            let has_just_ended = game.ended_at.is_none() && result.counts();
            if has_just_ended && game.kind.is_rated() && !game.have_both_moved() {
                message.text.0.extend(rating::wording::too_short_to_rate().0);
            }
            if result.ending != Ending::Aborted
                && let Some(other) = sql::other_leg(tx, game).await?
            {
                message.text.0.extend(board::match_score(game, &other).0);
            }
        }
        let is_ping_held = game.is_running()
            && self.are_viewing[game.turn()]
            && viewers::hold_ping(tx, game).await?;
        let message =
            message.pinging(
                |player| if game.is_running() { !is_ping_held } else { Some(player) != actor },
            );
        for reader in self.readers() {
            let mut message = message.clone();
            if let Some(ratings) = ratings.as_ref().filter(|_| game.kind.is_pool()) {
                // A stranger's rating is shown only where they play themselves.
                let sit_here =
                    Color::ALL.into_iter().filter(|&color| color == reader || self.shares_place());
                message.text.0.extend(rating::wording::new_pool_ratings(game, ratings, sit_here).0);
            }
            self.tell(tx, reader, message).await?;
        }
        if game.ended_at.is_none()
            && game.result.is_some_and(GameResult::counts)
            && game.kind.level().is_none()
        {
            // Boxed, since its size would be added to that of everything that can end a game.
            Box::pin(results::report(tx, game)).await?;
        }
        Ok(())
    }

    pub async fn ask_computer(&self, tx: &mut Tx) -> Result<()> {
        let seat = self.game.seats[!self.game.turn()];
        game::add_job(tx, &self.game, seat.player, seat.place).await
    }

    /// Ends the game other than by a move.
    pub async fn finish(
        &mut self,
        tx: &mut Tx,
        winner: Option<Color>,
        ending: Ending,
        actor: Option<PlayerId>,
    ) -> Result<()> {
        self.game.result = Some(GameResult { winner, ending });
        self.publish(tx, Text::default(), &[], actor).await
    }
}
