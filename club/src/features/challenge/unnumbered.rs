//! An accept or a decline with no number, which may be for a challenge or for an offer.

use super::{Challenge, may_respond, wording};
use crate::button::{Action, Response, Which};
use crate::core::store::{self, Tx};
use crate::core::{Answer, Caller};
use crate::game::{self, Game};
use crate::play;

pub async fn respond(tx: &mut Tx, caller: &Caller, response: Response) -> Answer {
    let mut challenges = super::open_challenges(tx, caller.scope()).await?;
    challenges.retain(|challenge| may_respond(challenge, caller.player.id, response));
    let is_here = |challenge: &Challenge| challenge.place == caller.place.id;
    let is_clear = challenges.iter().any(is_here) || caller.place.game.is_none();
    let offers = open_offers(tx, caller, response).await?;
    if challenges.iter().any(is_here) || caller.place.game.is_some() && !offers.is_empty() {
        challenges.retain(is_here);
    }
    match (challenges.as_slice(), offers.as_slice()) {
        ([], []) => Err(wording::none_to_answer(response).into()),
        ([only], []) if is_clear => super::respond(tx, caller, response, only.number).await,
        ([], [(game, Action::Agree(kind))]) => {
            play::commands::agree(tx, caller, as_it_stands(game), *kind).await
        }
        ([], [(game, Action::Refuse(kind))]) => {
            play::commands::refuse(tx, caller, as_it_stands(game), *kind).await
        }
        _ => Err(wording::which_to_answer(&challenges, &offers, response).into()),
    }
}

fn as_it_stands(game: &Game) -> Which {
    Which { number: Some(game.number), revision: Some(game.revision) }
}

/// The opponents' offers in the caller's games here, each with the action that answers it.
async fn open_offers(
    tx: &mut Tx,
    caller: &Caller,
    response: Response,
) -> store::Result<Vec<(Game, Action)>> {
    let answer = match response {
        Response::Accept => Action::Agree,
        Response::Decline => Action::Refuse,
        Response::Cancel => return Ok(Vec::new()),
    };
    let mut games = game::running(tx, caller.scope(), caller.place.club.is_some()).await?;
    games.retain(|game| caller.place.game.is_none_or(|number| number == game.number));
    let offers = games.iter().flat_map(|game| {
        let open = game
            .offers
            .iter()
            .filter(|offer| !offer.declined && game.player(offer.by) != caller.player.id);
        open.map(|offer| (game.clone(), answer(offer.kind)))
    });
    Ok(offers.collect())
}
