//! Turning a post into a Discord message, within Discord's limits.

use std::collections::HashSet;

use chaughts_club::message::{Choice, Emphasis, Post, Span, Text, one_line};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateInteractionResponse, CreateInteractionResponseMessage, CreateMessage, EditAttachments,
    EditInteractionResponse, Nonce, UserId,
};

use super::markdown;

const MAX_CONTENT: usize = 2000;
const MAX_ID: usize = 100;
const MAX_LABEL: usize = 80;
const MAX_NONCE: usize = 25;
const BUTTONS_PER_ROW: usize = 5;
const MAX_ROWS: usize = 5;

pub fn channel_message(post: &Post, key: &str) -> CreateMessage {
    let pinged = post
        .directory
        .pinged(&post.message.text)
        .into_iter()
        .filter_map(|id| id.parse::<UserId>().ok());
    CreateMessage::new()
        .content(content(post))
        .components(rows(post))
        .allowed_mentions(CreateAllowedMentions::new().users(pinged))
        .add_files(picture(post))
        .nonce(Nonce::String(cut(key, MAX_NONCE)))
        .enforce_nonce(true)
}

/// Replaces everything, since it may be written over an earlier step of the picker.
pub fn private_reply(post: &Post) -> EditInteractionResponse {
    EditInteractionResponse::new()
        .content(content(post))
        .components(rows(post))
        .allowed_mentions(CreateAllowedMentions::new())
        .attachments(picture(post).into_iter().fold(EditAttachments::new(), EditAttachments::add))
}

/// A private answer as an interaction's first response: a new message, or the pressed one replaced.
pub fn first_response(post: &Post, replaces: bool) -> CreateInteractionResponse {
    let message = CreateInteractionResponseMessage::new()
        .content(content(post))
        .components(rows(post))
        .allowed_mentions(CreateAllowedMentions::new())
        .files(picture(post));
    if replaces {
        CreateInteractionResponse::UpdateMessage(message)
    } else {
        CreateInteractionResponse::Message(message.ephemeral(true))
    }
}

pub fn content(post: &Post) -> String {
    let mut content = markdown::write(&post.message.text, &post.directory);
    if let Some(board) = post.board.as_ref().filter(|board| board.with_text) {
        for span in [Span::Block(board.text_board.clone()), Span::Plain(board.alt_text.clone())] {
            let longer =
                format!("{content}\n{}", markdown::write(&Text::from(span), &post.directory));
            if longer.encode_utf16().count() <= MAX_CONTENT {
                content = longer;
            }
        }
    }
    whole_lines(&content, MAX_CONTENT)
}

/// A list that is too long loses its last lines, and says so.
fn whole_lines(text: &str, most: usize) -> String {
    if text.encode_utf16().count() <= most {
        return text.to_owned();
    }
    let kept = cut(text, most - 2);
    format!("{}\n…", kept.rsplit_once('\n').map_or(&*kept, |(lines, _)| lines))
}

/// Only its entry in the message. The bytes go in a part of their own.
fn picture(post: &Post) -> Option<CreateAttachment> {
    let board = post.board.as_ref()?;
    Some(CreateAttachment::bytes([], &board.name).description(&board.alt_text))
}

fn rows(post: &Post) -> Vec<CreateActionRow> {
    let rows = post.message.choices.iter().flat_map(|group| group.chunks(BUTTONS_PER_ROW));
    let mut ids = HashSet::new();
    let rows = rows
        .map(|row| row.iter().filter_map(|choice| button(choice, &mut ids)).collect::<Vec<_>>());
    rows.filter(|row| !row.is_empty()).map(CreateActionRow::Buttons).take(MAX_ROWS).collect()
}

fn button(choice: &Choice, ids: &mut HashSet<String>) -> Option<CreateButton> {
    let mut id = choice.button.id()?.0;
    // Discord refuses a whole message in which two buttons have one id. JSON ignores the spaces.
    while !ids.insert(id.clone()) {
        id.push(' ');
    }
    if id.chars().count() > MAX_ID {
        return None;
    }
    let style = match choice.emphasis {
        Emphasis::Plain | Emphasis::Disabled => ButtonStyle::Secondary,
        Emphasis::Main => ButtonStyle::Primary,
        Emphasis::Danger => ButtonStyle::Danger,
    };
    Some(
        CreateButton::new(id)
            .disabled(choice.emphasis == Emphasis::Disabled)
            .label(cut(&one_line(&choice.label.to_string()), MAX_LABEL))
            .style(style),
    )
}

/// Counts in UTF-16 units, the stricter of the ways that Discord counts.
pub fn cut(text: &str, most: usize) -> String {
    let mut length = 0;
    let fits = |c: &char| {
        length += c.len_utf16();
        length <= most
    };
    text.chars().take_while(fits).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_is_cut_between_its_lines() {
        assert_eq!(whole_lines("**раз**\n**два**", 15), "**раз**\n**два**");
        assert_eq!(whole_lines("**раз**\n**два**", 14), "**раз**\n…");
        assert_eq!(whole_lines("раз два три", 5), "раз\n…");
    }
}
