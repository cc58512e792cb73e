//! A player's analysis of a game or a position, and a game's review.

use chaughts_rules::{Color, Position};

use super::tree::Tree;
use super::{Assessment, Review, Scoresheet, review, sql};
use crate::core::store::{self, Tx};
use crate::core::{Answer, Caller, GameId, PlayerId};
use crate::game::Game;
use crate::play::view::{self, GameView};

/// What is analysed. A player has one tree for each.
#[derive(Clone, Copy, Debug)]
pub enum Subject {
    Game(GameId),
    Position(Position),
}

pub struct AnalysisView {
    pub tree: Tree,
    pub game: Option<Game>,
    /// The node of the game's present position, or else the start.
    pub present: usize,
    /// The last node of each of the player's conditional lines.
    pub conditional_lines: Vec<usize>,
}

pub struct ReviewView {
    pub game: GameView,
    /// With none, the reader has not asked for one yet.
    pub review: Option<Review>,
    pub assessment: Option<Assessment>,
}

impl AnalysisView {
    pub(super) async fn load(
        tx: &mut Tx,
        player: PlayerId,
        start: Position,
        view: Option<GameView>,
    ) -> store::Result<AnalysisView> {
        let mut tree = Tree::new(start);
        let played = view.as_ref().map(GameView::written_moves).unwrap_or_default();
        let present = tree.add_line(0, &played).ok_or(store::MISSING)?;
        tree.mark_played(present);
        let game = view.map(|view| view.game);
        // Linking two accounts can leave a player with two.
        for stored in sql::trees(tx, player, game.as_ref().map(|game| game.number), &start).await? {
            tree.merge(&stored).ok_or(store::MISSING)?;
        }
        let mut conditional_lines = Vec::new();
        if let Some(game) = game.as_ref().filter(|game| game.is_running())
            && let Some(color) = game.color_of(player)
        {
            for line in game.lines[color].all() {
                conditional_lines.extend(tree.add_line(present, line));
            }
        }
        Ok(AnalysisView { tree, game, present, conditional_lines })
    }

    /// The player's side, while they wait for their opponent and so can set conditional moves.
    pub fn waiting_side(&self, player: PlayerId) -> Option<Color> {
        let game =
            self.game.as_ref().filter(|game| game.is_running() && game.learner().is_none())?;
        game.color_of(player).filter(|&color| color != game.turn())
    }

    pub fn may_consult_engine(&self) -> bool {
        review::may_consult(self.game.as_ref())
    }
}

pub async fn analysis(tx: &mut Tx, caller: &Caller, subject: Subject) -> Answer<AnalysisView> {
    let player = caller.player.id;
    Ok(match subject {
        Subject::Position(start) => AnalysisView::load(tx, player, start, None).await?,
        Subject::Game(number) => {
            let view = view::game(tx, caller, Some(number)).await?;
            AnalysisView::load(tx, player, view.game.start, Some(view)).await?
        }
    })
}

/// The positions from which they have lines, with the last changed first.
pub async fn starts(tx: &mut Tx, caller: &Caller) -> Answer<Vec<Position>> {
    Ok(sql::starts(tx, caller.player.id).await?)
}

pub async fn review(tx: &mut Tx, caller: &Caller, number: GameId) -> Answer<ReviewView> {
    let game = view::game(tx, caller, Some(number)).await?;
    let scoresheet = Scoresheet::of(game.game.clone(), game.written_moves(), Color::White);
    let review = review::stored(tx, caller, &scoresheet).await?;
    Ok(ReviewView {
        assessment: review.as_ref().and_then(|it| it.assess(&scoresheet)),
        review,
        game,
    })
}
