//! Making a message ready to send.

use chaughts_language::words;
use tokio::sync::Semaphore;

use crate::core::store::{self, Store};
use crate::core::{Known, Language, Platform};
use crate::message::{Attachment, Directory, Kind, Message, Post, Span, Text};

/// A GIF takes as long as a thousand boards, so GIFs wait for each other.
static ANIMATORS: Semaphore = Semaphore::const_new(1);

/// Looks up a message's names for a platform, unless all are `known`, and draws its board.
pub async fn prepare(
    store: &Store,
    platform: Platform,
    mut message: Message,
    mut known: Vec<Known>,
) -> store::Result<Post> {
    if let Some(game) = message.game.filter(|_| message.kind == Kind::Board) {
        message.text.0.push(Span::Page(format!("/game/{game}")));
        if store.web_url.is_some() {
            message = message.with_web_board(game, platform);
        }
    }
    let language = message.language.unwrap_or_default();
    message = message.in_language(language);
    message.text = with_links(store, platform, message.text, language).await?;
    let answered = message.envelope.answered_player();
    let mut players = message.named_players();
    players.extend(answered);
    if !players.iter().all(|&player| known.iter().any(|known| known.id == player)) {
        known = store.known_players(&players, platform).await?;
    }
    // Only the terminal's reader sits at this machine.
    let time_zone =
        message.time_zone.or((platform != Platform::Terminal).then_some(chrono_tz::UTC));
    let directory = Directory { players: known, time_zone, language };
    if let Some(picture) = &mut message.board {
        picture.names_turn &= platform == Platform::Matrix;
    }
    let mut board = None;
    if message.board.is_some() || message.attachment.is_some() {
        let picture = message.board.clone();
        let attachment = message.attachment.clone();
        let sides = message.sides.clone();
        let names = directory.clone();
        let animator = match attachment {
            Some(Attachment::Replay { .. }) => ANIMATORS.acquire().await.ok(),
            _ => None,
        };
        let make = move || {
            let _held = animator;
            match picture {
                Some(picture) => picture.draw_between(sides.as_ref(), &names),
                None => attachment?.make(sides.as_ref(), &names),
            }
        };
        board = tokio::task::spawn_blocking(make).await.ok().flatten();
        if board.is_none() {
            tracing::error!(
                game = message.game.map(|number| number.0),
                "a picture could not be drawn, so its message goes without"
            );
        }
    }
    Ok(Post { message, directory, board })
}

async fn with_links(
    store: &Store,
    platform: Platform,
    text: Text,
    language: Language,
) -> store::Result<Text> {
    let mut linked = Vec::new();
    for span in text.0 {
        match (span, &store.web_url) {
            (Span::Thread(game), _) => {
                let thread = store.open_thread_of(game, platform).await?;
                linked.extend(thread.map(|thread| Span::Link(platform, thread)));
            }
            (Span::Page(path), Some(web)) => {
                linked.extend([
                    Span::Plain("\n".into()),
                    Span::Anchor(words!(language, "link-open-board"), format!("{web}{path}")),
                ]);
            }
            (Span::SignIn(player, place, path), Some(web)) => {
                // A browser sends no fragment to a server, so no preview or log gets the secret.
                let secret = store.new_sign_in_link(player, place).await?;
                linked.push(Span::Anchor(
                    words!(language, "link-sign-in"),
                    format!("{web}{path}#{secret}"),
                ));
            }
            (Span::Page(_) | Span::SignIn(..), None) => {}
            (span, _) => linked.push(span),
        }
    }
    Ok(Text(linked))
}
