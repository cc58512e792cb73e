//! Help, and what to say when input is not a command.

use chaughts_language::key;
use chaughts_rules::Layout;

use super::{MAX_COMMAND_CHARS, TOPICS, catalog};
use crate::button::{Button, Course, Lobby};
use crate::command::{Kind, Load, Misuse, Spec, spec};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Platform, caller};
use crate::guide::FAIR_GAME;
use crate::message::text::{bold, command, lines, sentences, text};
use crate::message::words::quoted;
use crate::message::{Choice, Emphasis, Message, Span, Text};
use crate::{Command, membership};

#[derive(Clone, Debug, PartialEq)]
pub enum HelpCommand {
    /// With no topic, or one that is gone, the front page.
    Help { topic: Option<String> },
}

pub const SPECS: &[Spec] = &[spec::command("help", key!("about-help"), &[], |_| {
    Ok(Command::Help(HelpCommand::Help { topic: None }))
})];

impl HelpCommand {
    pub(crate) fn load(&self) -> Load {
        match self {
            Self::Help { .. } => Load::Light,
        }
    }

    pub(crate) async fn carry_out(&self, tx: &mut Tx, caller: &Caller) -> Answer {
        match self {
            Self::Help { topic: Some(id) } if let Some(page) = topic(id, caller.place.platform) => {
                Ok(page.into())
            }
            Self::Help { .. } => {
                let usual = membership::settings(tx, caller).await?.layout;
                Ok(help(usual, caller.policy.privacy_url.as_deref()).into())
            }
        }
    }
}

/// `usual` is the club's game.
pub fn help(usual: Layout, privacy_url: Option<&str>) -> Message {
    let text = lines![
        say!("help", layout = FAIR_GAME),
        (usual != FAIR_GAME).then(|| say!("help-default", layout = usual)),
        privacy_url.map(|url| say!("help-privacy", url = Span::Url(url.to_owned()))),
    ];
    Message::new(text)
        .with_choices([
            Choice::new(say!("button-start-playing"), Button::Lobby(Lobby::Door)).main(),
            Choice::new(say!("button-learn-the-rules"), Button::Rules(Some(FAIR_GAME), 0)),
            Choice::new(say!("button-play-the-computer"), Button::PracticeMenu(Some(FAIR_GAME))),
            Choice::new(say!("button-first-lesson"), Button::Learn(Some(Course::Diagonal))),
        ])
        .with_choices(topic_choices(""))
}

pub fn topic(id: &str, platform: Platform) -> Option<Message> {
    let (_, title, features) = TOPICS.iter().find(|(other, ..)| *other == id)?;
    let specs = features.iter().copied().flatten().filter(|spec| spec.is_on(platform));
    Some(Message::new(lines![bold(*title), listed(specs)]).with_choices(topic_choices(id)))
}

fn listed(specs: impl Iterator<Item = &'static Spec>) -> Text {
    Text::join(specs.map(|spec| text![command(&spec.full_name()), " · ", spec.about]), "\n")
}

fn topic_choices(shown: &str) -> impl Iterator<Item = Choice> {
    TOPICS.iter().map(move |&(id, title, _)| {
        Choice::new(title, Button::HelpTopic(id.to_owned())).enabled_if(id != shown)
    })
}

pub fn misuse(misuse: &Misuse) -> Message {
    Message::new(match misuse {
        Misuse::TooLong => say!("misuse-too-long", most = MAX_COMMAND_CHARS),
        Misuse::UnknownCommand(name) => say!("misuse-unknown-command", typed = quoted(name)),
        Misuse::GroupAlone(group) => listed(catalog().filter(|spec| spec.group == Some(group))),
        Misuse::UnknownButton => say!("misuse-unknown-button"),
        Misuse::Unexpected(spec, word) => unexpected(spec, word),
        Misuse::UnknownPerson(name) => say!("misuse-unknown-person", typed = quoted(name)),
        Misuse::BadValue { option, value, expected } => say!(
            "misuse-bad-value",
            typed = quoted(value),
            option = *option,
            expected = expected.clone()
        ),
        Misuse::NoSuchChoice => say!("misuse-no-such-choice"),
        Misuse::UnclearNumber(meanings) => return unclear_number(meanings),
        Misuse::Missing(what) => (*what).into(),
        Misuse::OtherBot => say!("misuse-other-bot"),
        Misuse::FileTooBig => say!("misuse-file-too-big"),
        Misuse::UnreadableFile(why) => say!("misuse-unreadable-file", why = why.clone()),
        Misuse::Edited => say!("misuse-edited"),
        Misuse::Undecryptable => say!("misuse-undecryptable"),
        Misuse::BeforeJoining => say!("misuse-before-joining"),
        Misuse::Busy => say!("misuse-busy"),
        Misuse::Failed => return caller::failed(),
        Misuse::GameAndPosition => say!("misuse-game-and-position"),
    })
}

fn unclear_number(meanings: &[(String, Button)]) -> Message {
    let choices = meanings.iter().map(|(label, button)| {
        let label = match button.game() {
            Some(number) => say!("matrix-choice-in-game", label = label.as_str(), number),
            None => Text::from(label.as_str()),
        };
        Choice::new(label, button.clone())
    });
    Message::new(say!("matrix-unclear-number")).with_choices(choices)
}

fn unexpected(spec: &Spec, word: &str) -> Text {
    let typed = quoted(word);
    let command = command(&spec.full_name());
    if spec.options.is_empty() {
        return say!("misuse-no-options", typed, command);
    }
    let options = Text::join(spec.options.iter().map(|option| option.name), ", ");
    let has_title = spec.options.iter().any(|option| option.kind == Kind::Title);
    sentences![
        say!("misuse-unexpected", typed, command, options),
        has_title.then(|| say!("misuse-title-in-quotes")),
    ]
}

/// A message's choices, for platforms with no buttons. `write` can keep a label on one line.
pub fn numbered(message: &Message, write: impl Fn(&str) -> String) -> Text {
    let choices = (1..)
        .zip(message.choices.iter().flatten())
        .filter(|(_, choice)| choice.emphasis != Emphasis::Disabled);
    let list = choices.map(|(number, choice)| {
        text![bold(format!("[{number}]")), format!("\u{a0}{}", write(&choice.label.to_string()))]
    });
    let list = Text::join(list, "  ");
    let line: Text = (!list.0.is_empty()).then(|| say!("help-reply-with-a-number", list)).into();
    line.in_language(message.language.unwrap_or_default())
}

pub fn board_is_in_the_thread() -> Text {
    say!("help-board-is-in-the-thread")
}

pub fn sent_in_private() -> Message {
    Message::new(say!("help-sent-in-private"))
}

pub fn answer_refused() -> Message {
    Message::new(say!("help-answer-refused"))
}

pub fn database_trouble() -> Message {
    Message::new(say!("help-database-trouble"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_help_names_every_command() {
        let pages = TOPICS.iter().map(|(id, ..)| topic(id, Platform::Matrix).unwrap());
        let spans: Vec<Span> = pages.flat_map(|page| page.text.0).collect();
        for spec in catalog() {
            assert!(spans.contains(&Span::Command(spec.full_name())), "{}", spec.name);
        }
    }
}
