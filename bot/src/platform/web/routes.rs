//! Every address. A GET only reads, so a link alone does nothing.

use std::sync::Arc;

use axum::http::Uri;
use axum::response::Redirect;
use axum::routing::{get, post};
use axum::{Router, middleware};
use tower_http::compression::{CompressionLayer, CompressionLevel};

use super::guard::{self, Refusal};
use super::pages::{
    analysis, events, exercise, game, home, invitation, leaderboard, learn, panels, play, player,
    review, rules, settings, setup, themes, tournament, watch,
};
use super::reader::Anyone;
use super::{Site, acts, assets, files, live, position, sign_in};

pub(super) fn router(site: Arc<Site>) -> Router {
    Router::new()
        .route("/", get(home::show))
        .route("/play", get(play::show).post(acts::start))
        .route("/play/stop", post(acts::stop_looking))
        .route("/play/withdraw/{id}", post(acts::withdraw_invitation))
        .route("/invitation/{code}", get(invitation::show).post(acts::accept_invitation))
        .route("/challenge/{number}/{act}", post(acts::respond))
        .route("/game/{number}", get(game::show))
        .route("/game/{number}/do/{act}", post(acts::in_game))
        .route("/game/{number}/review", get(review::show))
        .route("/game/{number}/analysis", get(analysis::of_game))
        .route("/game/{number}/analysis/{act}", get(panels::of_game).post(acts::analyse_game))
        .route("/game/{number}/notes", post(acts::save_notes))
        .route("/game/{number}/pgn", get(files::game_pgn))
        .route("/game/{number}/gif", get(files::game_gif))
        .route("/analysis", get(analysis::of_position))
        .route("/analysis/do/{act}", get(panels::of_position).post(acts::analyse_position))
        .route("/analysis/setup", get(setup::show).post(acts::paste))
        .route("/learn", get(learn::show))
        .route("/learn/{id}", get(exercise::lesson))
        .route("/learn/{id}/{act}", post(acts::in_lesson))
        .route("/puzzles", get(exercise::next_puzzle))
        .route("/themes", get(themes::show))
        .route("/themes/{focus}", post(acts::train))
        .route("/puzzles/{number}", get(exercise::puzzle))
        .route("/puzzles/{number}/{act}", post(acts::in_puzzle))
        .route("/rules", get(rules::contents))
        .route("/rules/{game}", get(rules::of_game))
        .route("/watch", get(watch::show))
        .route("/events", get(events::show))
        .route("/leaderboard", get(leaderboard::show))
        .route("/tournament/{number}", get(tournament::show))
        .route("/tournament/{number}/do/{act}", post(acts::in_tournament))
        .route("/tournament/{number}/season", get(events::season))
        .route("/tournament/{number}/pgn", get(files::tournament_pgn))
        .route("/player/{id}", get(player::show))
        .route("/settings", get(settings::show))
        .route("/settings/{name}", post(acts::change))
        .route("/sign-in", post(sign_in::redeem))
        .route("/sign-out", post(sign_in::leave))
        .route("/sign-out/everywhere", post(acts::sign_out_everywhere))
        .route("/position/steps", get(position::steps))
        .route("/position/why", get(position::why_not))
        .route("/position/move", get(position::after_move))
        .route("/live/game/{number}", get(live::game))
        .route("/live/analysis/{number}", get(live::analysis))
        .route("/live/tournament/{number}", get(live::tournament))
        .route("/live/watch", get(live::club_games))
        .route("/live/lists", get(live::lists))
        .route("/assets/{version}/{name}", get(assets::get))
        .fallback(unknown)
        .layer(middleware::from_fn_with_state(site.clone(), guard::check))
        .layer(CompressionLayer::new().quality(CompressionLevel::Precise(3)))
        .with_state(site)
}

async fn unknown(_: Anyone, uri: Uri) -> Result<Redirect, Refusal> {
    let path = uri.path().trim_matches('/');
    let is_plain = path.chars().all(|c| c.is_ascii_alphanumeric() || c == '/');
    if is_plain && uri.path().ends_with('/') {
        return Ok(Redirect::to(&format!("/{path}")));
    }
    Err(Refusal::no_such_page())
}
