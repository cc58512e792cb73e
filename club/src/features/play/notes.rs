//! A player's private notes on a game.

use chaughts_language::key;
use sqlx::{query, query_scalar};

use super::find;
use super::wording::board::board_choice;
use crate::Command;
use crate::button::{Action, Which};
use crate::command::spec::{GAME, command, option};
use crate::command::{Args, Kind, Misuse, Spec};
use crate::core::store::{self, Tx};
use crate::core::{Answer, Caller, GameId, PlayerId};
use crate::game::Game;
use crate::game::words::note;
use crate::message::text::lines;
use crate::message::{Audience, Choice, Message, Text};

/// They must fit in one post with a board's text.
pub const MAX_CHARS: usize = 1_000;

pub const SPECS: &[Spec] = &[command(
    "note",
    key!("about-note"),
    &[option("text", Kind::Document, key!("about-note-text")), GAME],
    read,
)
.under("game")];

/// In text, all that follows the command is the note, but for a game's number in front, as in `#12`, or alone.
fn read(args: &Args) -> Result<Command, Misuse> {
    let typed = args.text("text").unwrap_or_default();
    let (first, rest) = typed.split_once(char::is_whitespace).unwrap_or((&typed, ""));
    let digits = if rest.is_empty() {
        first.strip_prefix('#').or(Some(first))
    } else {
        first.strip_prefix('#')
    };
    let given = args.number("game", GameId)?;
    let in_front =
        digits.and_then(|digits| digits.parse().ok()).map(GameId).filter(|_| given.is_none());
    let text = if in_front.is_some() { rest.trim() } else { typed.trim() };
    Ok(Command::in_game(
        given.or(in_front),
        Action::Note((!text.is_empty()).then(|| text.to_owned())),
    ))
}

pub async fn of(tx: &mut Tx, player: PlayerId, game: GameId) -> store::Result<String> {
    let query = query_scalar!(
        "SELECT text FROM notes WHERE player_id = $1 AND game_number = $2",
        player.0,
        game.0
    );
    Ok(query.fetch_optional(tx.db()).await?.unwrap_or_default())
}

/// Puts this text in the place of the caller's notes on a game that they may see.
async fn replace(tx: &mut Tx, caller: &Caller, game: &Game, text: &str) -> Answer<()> {
    let text = text.trim().replace("\r\n", "\n").replace('\0', "");
    if text.chars().count() > MAX_CHARS {
        return Err(note(game, say!("notes-too-long", most = MAX_CHARS)).into());
    }
    let player = caller.player.id.0;
    let game = game.number.0;
    let query = if text.is_empty() {
        query!("DELETE FROM notes WHERE player_id = $1 AND game_number = $2", player, game)
    } else {
        query!(
            "INSERT INTO notes VALUES ($1, $2, $3) ON CONFLICT (player_id, game_number) DO UPDATE SET text = $3",
            player,
            game,
            text
        )
    };
    Ok(query.execute(tx.db()).await.map(drop)?)
}

/// Saves an edit of `shown`, and keeps any line that has been added elsewhere since.
pub(crate) async fn edit(
    tx: &mut Tx,
    caller: &Caller,
    game: &Game,
    shown: &str,
    edited: &str,
) -> Answer<()> {
    tx.lock_player(caller.player.id).await?;
    let stored = of(tx, caller.player.id, game.number).await?;
    let is_new =
        |line: &&str| shown.lines().chain(edited.lines()).all(|seen| seen.trim() != line.trim());
    let merged: Vec<&str> = edited.lines().chain(stored.lines().filter(is_new)).collect();
    replace(tx, caller, game, &merged.join("\n")).await
}

pub(crate) async fn add(tx: &mut Tx, caller: &Caller, which: Which, line: Option<&str>) -> Answer {
    let (game, _) = find::open(tx, caller, which, &Action::Note(line.map(String::from))).await?;
    if let Some(line) = line {
        tx.lock_player(caller.player.id).await?;
        let earlier = of(tx, caller.player.id, game.number).await?;
        replace(tx, caller, &game, &format!("{earlier}\n{line}")).await?;
    }
    let text = of(tx, caller.player.id, game.number).await?;
    let mut message = shown(&game, &text);
    if caller.is_overheard && line.is_some() {
        message.text = lines![message.text, say!("conditional-overheard")];
    }
    Ok(message.reply(Audience::Secret))
}

pub(crate) async fn clear(tx: &mut Tx, caller: &Caller, which: Which) -> Answer {
    let (game, _) = find::open(tx, caller, which, &Action::ClearNotes).await?;
    replace(tx, caller, &game, "").await?;
    Ok(shown(&game, "").reply(Audience::Secret))
}

/// Nothing if there are none.
pub(super) fn quoted(text: &str) -> Text {
    (!text.is_empty()).then(|| lines![say!("notes-yours"), text.to_owned()]).into()
}

pub fn shown(game: &Game, text: &str) -> Message {
    let clear = Choice::new(say!("button-clear-notes"), Action::ClearNotes.in_game(game)).danger();
    note(game, lines![quoted(text), say!("notes-how")])
        .with_choices([board_choice(game)].into_iter().chain((!text.is_empty()).then_some(clear)))
}
