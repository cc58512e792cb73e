//! The lines that a player has tried from one position, as a tree.

use super::Analysis;
use crate::core::command::{Command, Step};
use crate::core::{AnalysisId, ListedMove};

/// A stored state of the board, and its moves.
pub type Tried = (AnalysisId, Vec<String>);

/// Depth first, with the branches at each fork in the order of `tried`.
pub fn list(current: &Analysis, tried: &[Tried]) -> Vec<ListedMove> {
    let mut listed = Vec::new();
    add_branches(current, tried.iter().collect(), 0, 0, &mut listed);
    listed
}

/// `lines` all share their first `ply` moves.
fn add_branches(
    current: &Analysis,
    lines: Vec<&Tried>,
    ply: usize,
    forks: usize,
    listed: &mut Vec<ListedMove>,
) {
    let mut branches: Vec<Vec<&Tried>> = Vec::new();
    for line in lines.into_iter().filter(|(_, moves)| moves.len() > ply) {
        match branches.iter_mut().find(|branch| branch[0].1[ply] == line.1[ply]) {
            Some(branch) => branch.push(line),
            None => branches.push(vec![line]),
        }
    }
    let is_fork = branches.len() > 1;
    for branch in branches {
        let (id, moves) = branch[0];
        let command = Command::Analysis(*id, Step::Rewind(ply + 1));
        listed.push(ListedMove {
            is_current: current.moves == moves[..=ply],
            ..ListedMove::new(&current.start, ply, &moves[ply], is_fork.then_some(forks), command)
        });
        add_branches(current, branch, ply + 1, forks + usize::from(is_fork), listed);
    }
}
