//! A diagram as data, for a board that is drawn elsewhere, such as in a browser.

use std::iter;

use chaughts_rules::{Bitboard, Hop, Piece, Role, Square};

use crate::Diagram;
use crate::picture::endangered_kings;

/// What a [`Diagram`] shows, apart from its plan and options.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Scene {
    /// The signs on squares.
    pub signs: Vec<(Square, Sign)>,
    /// Each way that is drawn with arrows, from its first square.
    pub ways: Vec<(Stroke, Square, Vec<Hop>)>,
    /// The pieces that the last move took.
    pub taken: Vec<(Square, Piece)>,
}

/// A mark on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// The last move began or ended here.
    Tint,
    /// The piece here can be taken.
    Ring,
    /// The piece here was taken, or would be by a threat.
    Cross,
    /// A trapped king cannot go here.
    Barred,
    /// The king here can be taken.
    Danger,
}

/// What a way stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// The last move.
    Played,
    /// A suggestion, or a capture to be made.
    Choice,
    /// A move to beware of.
    Threat,
    /// Why a trapped king cannot go to a square.
    Guard,
}

impl Diagram {
    /// The marks that [`Diagram::png`] would draw.
    pub fn scene(&self) -> Scene {
        let mut scene = Scene::default();
        if let Some(trail) = &self.last_move {
            for (from, to) in iter::once((trail.from, trail.end())).chain(trail.rook_move()) {
                scene.signs.extend([(from, Sign::Tint), (to, Sign::Tint)]);
            }
            scene.signs.extend(trail.taken.iter().map(|&(square, _)| (square, Sign::Cross)));
            scene.ways.push((Stroke::Played, trail.from, trail.hops.clone()));
            scene.taken.clone_from(&trail.taken);
        }
        let suggested = self.suggestions.iter().map(|route| (route.from(), route.hops().to_vec()));
        let mut ringed = Bitboard::EMPTY;
        for (from, hops) in suggested.chain(self.captures.iter().cloned()) {
            ringed |= hops.iter().filter_map(|hop| hop.victim).collect::<Bitboard>();
            scene.ways.push((Stroke::Choice, from, hops));
        }
        scene.signs.extend(ringed.into_iter().map(|square| (square, Sign::Ring)));
        for (square, route) in &self.guarded {
            let before = route.hops().iter().take_while(|hop| hop.victim != Some(*square));
            let hops = before.copied().chain([Hop { landing: *square, victim: None }]);
            scene.ways.push((Stroke::Guard, route.from(), hops.collect()));
            scene.signs.push((*square, Sign::Barred));
        }
        for route in &self.threats {
            let victims = route.to_move().victims() - self.position.board().role(Role::King);
            scene.signs.extend(victims.into_iter().map(|square| (square, Sign::Cross)));
            scene.ways.push((Stroke::Threat, route.from(), route.hops().to_vec()));
        }
        scene.signs.extend(endangered_kings(self).into_iter().map(|king| (king, Sign::Danger)));
        scene
    }
}
