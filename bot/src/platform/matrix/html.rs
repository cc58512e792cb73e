//! Text as a Matrix message's plain and HTML bodies.

use chaughts_club::core::Platform;
use chaughts_club::message::{Directory, Span, Text, inert};
use chaughts_language::words;
use html_escape::encode_quoted_attribute as escape;
use matrix_sdk::ruma::{EventId, RoomId, UserId};

use super::address::Address;

/// It has no width, and comes along when the bot's words are copied.
pub const WORD_JOINER: char = '\u{2060}';
/// Longer code may be wider than a phone.
const UNBROKEN_CHARS: usize = 24;

/// Keeps a short text on one line.
pub fn unbroken(text: &str) -> String {
    if text.chars().count() > UNBROKEN_CHARS {
        return text.to_owned();
    }
    let joined = |c: char| match c {
        ' ' => "\u{a0}".to_owned(),
        '-' | '!' => format!("{c}{WORD_JOINER}"),
        _ => c.to_string(),
    };
    text.chars().map(joined).collect()
}

pub fn plain(text: &Text, directory: &Directory) -> String {
    text.0.iter().map(|span| plain_span(span, directory)).collect()
}

pub fn html(text: &Text, directory: &Directory) -> String {
    text.0.iter().map(|span| html_span(span, directory)).collect()
}

/// Clients make links of what looks like one, and older ones notify a whole room for `@room`.
fn plain_span(span: &Span, directory: &Directory) -> String {
    match span {
        Span::Command(name) => format!("!{name}"),
        Span::Url(_) | Span::Anchor(..) => span.plain(directory),
        other => inert(&other.plain(directory)),
    }
}

fn html_span(span: &Span, directory: &Directory) -> String {
    let text = escape(&plain_span(span, directory)).into_owned();
    match span {
        Span::Ping(player)
            if let Some(Ok(user)) = directory.account(*player).map(UserId::parse) =>
        {
            format!("<a href=\"{}\">{text}</a>", escape(&user.matrix_to_uri().to_string()))
        }
        Span::Anchor(label, url) => format!("<a href=\"{}\">{}</a>", escape(url), escape(label)),
        Span::Url(_) => format!("<a href=\"{text}\">{text}</a>"),
        Span::Bold(_) | Span::Name(_) | Span::Ping(_) => format!("<b>{text}</b>"),
        Span::Code(_) | Span::Command(_) => {
            format!("<code>{}</code>", escape(&unbroken(&plain_span(span, directory))))
        }
        Span::Block(_) => format!("<pre><code>{text}</code></pre>"),
        Span::Link(Platform::Matrix, place) if let Some(link) = thread_link(place) => {
            let label = words!(directory.language, "matrix-thread");
            format!(" <a href=\"{}\">{}</a>", escape(&link), escape(&label))
        }
        Span::Plain(_)
        | Span::Phrase(_)
        | Span::Time(_)
        | Span::Link(..)
        | Span::Thread(_)
        | Span::Page(_)
        | Span::SignIn(..) => text.replace('\n', "<br>"),
    }
}

fn thread_link(place: &str) -> Option<String> {
    let address = Address::read(place);
    let room = RoomId::parse(address.room).ok()?;
    let root = EventId::parse(address.thread?).ok()?;
    Some(room.matrix_to_event_uri(root).to_string())
}
