//! Games to download.

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use chaughts_club::browser::File;
use chaughts_club::core::{GameId, TournamentId};
use chaughts_club::say;

use super::guard::Refusal;
use super::reader::Reader;

pub async fn game_pgn(reader: Reader, Path(number): Path<GameId>) -> Result<Response, Refusal> {
    download(reader, File::Pgn(number)).await
}

pub async fn game_gif(reader: Reader, Path(number): Path<GameId>) -> Result<Response, Refusal> {
    download(reader, File::Gif(number)).await
}

pub async fn tournament_pgn(
    reader: Reader,
    Path(number): Path<TournamentId>,
) -> Result<Response, Refusal> {
    download(reader, File::TournamentPgn(number)).await
}

async fn download(reader: Reader, file: File) -> Result<Response, Refusal> {
    let files = &reader.site.files;
    if !files.allows(reader.visitor.player.id) {
        return Err(Refusal(
            StatusCode::TOO_MANY_REQUESTS,
            say!("web-too-fast", most = files.most),
        ));
    }
    reader.enquiry.give_up_turn();
    let file = reader.visit().file(file).await?;
    let headers = [
        (header::CONTENT_TYPE, file.mime.to_string()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{}\"", file.name)),
    ];
    Ok((headers, file.bytes).into_response())
}
