//! Changing a player's trees of lines.

use chaughts_rules::{Position, Route};

use super::explorer::{self, Openings};
use super::tree::{MAX_MOVES, NodeId};
use super::view::{self, AnalysisView, Subject};
use super::{Analysis, Line, review, sql, wording};
use crate::core::store::{self, Tx};
use crate::core::{Answer, Caller, GameId, PlayerId};
use crate::message::Message;
use crate::play::view::GameView;
use crate::play::wording::refusal;
use crate::{game, play};

/// The trees that one player may have, besides those of games.
const MAX_POSITIONS: usize = 100;

#[derive(Clone, Debug)]
pub enum Edit {
    Add { after: NodeId, typed: String },
    Delete(NodeId),
    Promote(NodeId),
    Clear,
}

/// Returns the node to show next.
pub async fn edit(tx: &mut Tx, caller: &Caller, subject: Subject, edit: &Edit) -> Answer<NodeId> {
    tx.lock_player(caller.player.id).await?;
    let mut view = view::analysis(tx, caller, subject).await?;
    let shown = match edit {
        Edit::Add { after, typed } => {
            let parent = find(&view, *after)?;
            let position = view.tree.node(parent).position;
            let route = caller
                .read_move(&position, typed)
                .map_err(|why| refusal::unplayed(&position, typed, caller.letters(), &why, None))?;
            add_line(&mut view, parent, vec![route])?
        }
        Edit::Delete(id) => {
            let index = find(&view, *id)?;
            if view
                .conditional_lines
                .iter()
                .any(|&last| view.tree.ancestry(last).any(|it| it == index))
            {
                return Err(Message::new(say!("analysis-is-conditional")).into());
            }
            view.tree.delete(index);
            view.tree.parent(index).unwrap_or(0)
        }
        Edit::Promote(id) => {
            let index = find(&view, *id)?;
            view.tree.promote(index);
            index
        }
        Edit::Clear => {
            view.tree.clear();
            view.present
        }
    };
    check_room(tx, caller.player.id, &view).await?;
    save(tx, caller.player.id, &view).await?;
    Ok(view.tree.node(shown).id)
}

/// Makes these moves the main line from a position, and returns their last node.
pub async fn paste(
    tx: &mut Tx,
    caller: &Caller,
    start: Position,
    moves: Vec<Route>,
) -> Answer<NodeId> {
    tx.lock_player(caller.player.id).await?;
    let mut view = AnalysisView::load(tx, caller.player.id, start, None).await?;
    let last = add_line(&mut view, 0, moves)?;
    view.tree.promote(last);
    check_room(tx, caller.player.id, &view).await?;
    save(tx, caller.player.id, &view).await?;
    Ok(view.tree.node(last).id)
}

/// Keeps the line of a board in the chat, so that the web board has it too. Past a limit, it is left out.
pub(super) async fn remember(tx: &mut Tx, player: PlayerId, board: &Analysis) -> store::Result<()> {
    let mut game = None;
    if let Some(number) = board.parent() {
        let found = game::get(tx, number).await?.ok_or(store::MISSING)?;
        game =
            Some(GameView::of(tx, found).await?).filter(|it| it.positions().contains(&board.start));
    }
    tx.lock_player(player).await?;
    let start = game.as_ref().map_or(board.start, |view| view.game.start);
    let mut view = AnalysisView::load(tx, player, start, game).await?;
    let is_its_start = |&index: &usize| view.tree.node(index).position == board.start;
    let from = view.tree.ancestry(view.present).find(is_its_start).ok_or(store::MISSING)?;
    view.tree.add_line(from, &board.moves).ok_or(store::MISSING)?;
    if view.tree.added_moves() > MAX_MOVES || !has_room(tx, player, &view).await? {
        return Ok(());
    }
    save(tx, player, &view).await
}

/// The engine's line from a node, with that node's position.
pub async fn best_line(
    tx: &mut Tx,
    caller: &Caller,
    subject: Subject,
    id: NodeId,
) -> Answer<(Position, Line)> {
    let view = view::analysis(tx, caller, subject).await?;
    let index = find(&view, id)?;
    let position = view.tree.node(index).position;
    let mut positions: Vec<_> =
        view.tree.ancestry(index).map(|at| view.tree.node(at).position).collect();
    positions.reverse();
    Ok((position, review::line(tx, caller, view.game.as_ref(), positions).await?))
}

pub async fn openings(
    tx: &mut Tx,
    caller: &Caller,
    subject: Subject,
    id: NodeId,
) -> Answer<Openings> {
    let view = view::analysis(tx, caller, subject).await?;
    explorer::openings(tx, caller, view.tree.node(find(&view, id)?).position).await
}

/// The moves from a game's present position to a node.
pub async fn line_to(
    tx: &mut Tx,
    caller: &Caller,
    number: GameId,
    id: NodeId,
) -> Answer<Vec<String>> {
    let view = view::analysis(tx, caller, Subject::Game(number)).await?;
    let line = view.tree.line_between(view.present, find(&view, id)?);
    Ok(line.ok_or_else(|| Message::new(say!("analysis-game-has-moved-on")))?)
}

fn find(view: &AnalysisView, id: NodeId) -> Answer<usize> {
    Ok(view.tree.find(id).ok_or_else(|| Message::new(say!("analysis-line-is-gone")))?)
}

fn add_line(view: &mut AnalysisView, from: usize, moves: Vec<Route>) -> Answer<usize> {
    let tree = &mut view.tree;
    play::check_line(tree.node(from).position, &tree.history(from), &moves)?;
    let before = tree.added_moves();
    let last = moves.into_iter().fold(from, |index, route| tree.add(index, route));
    if tree.added_moves() > before.max(MAX_MOVES) {
        return Err(wording::tree_is_full(MAX_MOVES).into());
    }
    Ok(last)
}

async fn has_room(tx: &mut Tx, player: PlayerId, view: &AnalysisView) -> store::Result<bool> {
    if view.game.is_some() || view.tree.added_moves() == 0 {
        return Ok(true);
    }
    let starts = sql::starts(tx, player).await?;
    Ok(starts.len() < MAX_POSITIONS || starts.contains(&view.tree.node(0).position))
}

async fn check_room(tx: &mut Tx, player: PlayerId, view: &AnalysisView) -> Answer<()> {
    if !has_room(tx, player, view).await? {
        return Err(Message::new(say!("analysis-too-many-positions", most = MAX_POSITIONS)).into());
    }
    Ok(())
}

async fn save(tx: &mut Tx, player: PlayerId, view: &AnalysisView) -> store::Result<()> {
    let game = view.game.as_ref().map(|game| game.number);
    sql::replace_tree(tx, player, game, &view.tree.node(0).position, &view.tree.stored()).await
}
