//! Text in Discord's markup.

use chaughts_club::command::Spec;
use chaughts_club::core::Platform;
use chaughts_club::message::{Directory, Span, Text, inert};
use chaughts_language::words;

use super::menu;

pub fn write(text: &Text, directory: &Directory) -> String {
    text.0.iter().map(|span| write_span(span, directory)).collect()
}

fn write_span(span: &Span, directory: &Directory) -> String {
    match span {
        Span::Plain(text) => escape(text),
        Span::Bold(text) => format!("**{}**", escape(text)),
        Span::Code(text) if text.trim().is_empty() => words!(directory.language, "discord-blank"),
        Span::Code(text) => format!("`{}`", inert(text).replace('`', "'")),
        Span::Block(text) => format!("```\n{}\n```", inert(text).replace('`', "'")),
        Span::Ping(player) if let Some(account) = directory.account(*player) => {
            format!("<@{account}>")
        }
        Span::Name(player) | Span::Ping(player) => {
            format!("**{}**", escape(&directory.name(*player)))
        }
        Span::Time(time) => format!("<t:{0}:R> (<t:{0}:f>)", time.timestamp()),
        Span::Command(name) => {
            menu::mention(&Spec::named(name).map_or(name.clone(), Spec::full_name))
        }
        Span::Link(Platform::Discord, channel) => format!(" <#{channel}>"),
        Span::Link(..) | Span::Thread(_) | Span::Page(_) | Span::SignIn(..) => String::new(),
        Span::Anchor(label, url) => format!("[{label}](<{url}>)"),
        Span::Phrase(_) => {
            write(&Text::from(span.clone()).in_language(directory.language), directory)
        }
        Span::Url(url) => format!("<{url}>"),
    }
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in inert(text).chars() {
        if "\\*_~`|<>[]#".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;
    use chaughts_club::core::Known;
    use chaughts_club::core::PlayerId;

    #[test]
    fn names_and_quotations_stay_text() {
        let name = "@everyone **[a](http://b)".to_owned();
        let directory = Directory {
            players: vec![Known { id: PlayerId(1), name, account: None, level: None }],
            ..Directory::default()
        };
        let text = Text(vec![Span::Ping(PlayerId(1)), Span::Code("` <@1>".into())]);
        assert_eq!(
            write(&text, &directory),
            "**@\u{200b}everyone \\*\\*\\[a\\](http:\u{200b}//b)**`' <@\u{200b}1>`"
        );
    }
}
