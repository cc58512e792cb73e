//! Help, and what to say when input is not a command.

use super::{MAX_COMMAND_CHARS, TOPICS, catalog};
use crate::command::{Feature, Kind, Misuse, spec};
use crate::core::command::{Command, Course};
use crate::core::message::text::{bold, command, text};
use crate::core::message::words::quoted;
use crate::core::{Answer, Caller, Choice, Emphasis, Message, Platform, Span, Stop, Text, caller};
use crate::guide::FAIR_GAME;

pub static FEATURE: Feature = Feature {
    specs: &[spec::command("help", "How to play here", &[], |_| Ok(Command::Help))],
    carry_out: |_, caller, command| Box::pin(async move { carry_out(caller, command) }),
};

fn carry_out(caller: &Caller, command: &Command) -> Answer {
    match command {
        Command::Help => Ok(help(caller.policy.privacy_url.as_deref()).into()),
        Command::HelpTopic(title) => {
            Ok(topic(title, caller.place.platform).unwrap_or_else(|| help(None)).into())
        }
        Command::Greet => Ok(greeting().into()),
        _ => Err(Stop::NotMine),
    }
}

pub fn help(privacy_url: Option<&str>) -> Message {
    let text = text![
        bold("Chaughts"),
        " hosts six crosses of chess and draughts, played over days.\n",
        command("challenge"),
        " · play someone\n",
        command("practice"),
        " · play the computer\n",
        command("games"),
        " · your games\n",
        command("learn"),
        ", ",
        command("puzzle"),
        ", ",
        command("rules"),
        " · learn the games\n",
        "To move, choose a piece under the board. New here? Start with ",
        bold(FAIR_GAME.name()),
        ", our own layout, which is about even.",
        privacy_url.map(|url| text!["\nPrivacy policy: ", Span::Url(url.to_owned())]),
    ];
    Message::new(text)
        .with_choices([
            Choice::new("Learn the rules", Command::Rules(Some(FAIR_GAME), 0)),
            Choice::new("Play the computer", Command::PracticeMenu(Some(FAIR_GAME))),
            first_lesson(),
        ])
        .with_choices(topic_choices(""))
}

fn first_lesson() -> Choice {
    Choice::new("First lesson", Command::Learn(Some(Course::Diagonal))).main()
}

pub fn topic(title: &str, platform: Platform) -> Option<Message> {
    let (_, features) = TOPICS.iter().find(|(other, _)| *other == title)?;
    let specs =
        features.iter().flat_map(|feature| feature.specs).filter(|spec| spec.is_on(platform));
    let lines =
        specs.map(|spec| text!["\n", command(&spec.full_name()), format!(" · {}", spec.about)]);
    Some(
        Message::new(text![bold(title), lines.collect::<Text>()])
            .with_choices(topic_choices(title)),
    )
}

fn topic_choices(shown: &str) -> impl Iterator<Item = Choice> {
    TOPICS.iter().map(move |&(title, _)| {
        Choice::new(title, Command::HelpTopic(title.to_owned())).enabled_if(title != shown)
    })
}

pub fn misuse(misuse: &Misuse) -> Message {
    Message::new(match misuse {
        Misuse::TooLong => {
            format!("That is too long: a command has at most {MAX_COMMAND_CHARS} characters.")
                .into()
        }
        Misuse::UnknownCommand(name) => {
            text![quoted(name), " is not a command. See ", command("help"), "."]
        }
        Misuse::GroupAlone(group) => {
            let specs = catalog().filter(|spec| spec.group == Some(group));
            Text::join(
                specs.map(|spec| text![command(&spec.full_name()), format!(" · {}", spec.about)]),
                "\n",
            )
        }
        Misuse::UnknownButton => {
            text!["I do not know that button. ", command("games"), " leads to your games."]
        }
        Misuse::Unexpected(spec, word) => {
            let names: Vec<&str> = spec.options.iter().map(|option| option.name).collect();
            let takes = if names.is_empty() {
                "no options".to_owned()
            } else {
                format!("at most one of each of these: {}", names.join(", "))
            };
            text![
                quoted(word),
                " does not fit ",
                command(&spec.full_name()),
                format!(", which takes {takes}."),
                spec.options
                    .iter()
                    .any(|option| option.kind == Kind::Title)
                    .then_some(" Put a title in quotes.")
            ]
        }
        Misuse::UnknownPerson(name) => {
            text![
                quoted(name),
                " is not one person, a variant, a side or a number of days. ",
                command("rules"),
                " lists the variants."
            ]
        }
        Misuse::BadValue { option, value, expected } => {
            text![quoted(value), format!(" will not do for {option}, which must be {expected}.")]
        }
        Misuse::NoSuchChoice => "That number is not one of the choices.".into(),
        Misuse::Missing(what) => format!("That command needs {what}.").into(),
        Misuse::OtherBot => {
            "Other bots do not play. Name a person, or name me to play the computer.".into()
        }
        Misuse::FileTooBig => "That file is over the limit of 1 MB. Send fewer games.".into(),
        Misuse::UnreadableFile(why) => format!("I cannot read that file: {why}.").into(),
        Misuse::Edited => {
            "I do not act on edits, so nothing has changed. Send it as a new message.".into()
        }
        Misuse::Undecryptable => {
            "I could not decrypt this message. If it was for me, please send it again.".into()
        }
        Misuse::BeforeJoining => {
            "This move was sent before I joined, so I did not play it. Please send it again.".into()
        }
        Misuse::Busy => {
            "I am still working on your last requests. Ask again when their answers have come."
                .into()
        }
        Misuse::Failed => return caller::failed(),
        Misuse::GameAndPosition => {
            "An analysis board starts from a game or from a position, not both.".into()
        }
    })
}

/// A message's choices, for platforms with no buttons. `write` can keep a label on one line.
pub fn numbered(message: &Message, write: impl Fn(&str) -> String) -> Text {
    let choices = (1..)
        .zip(message.choices.iter().flatten())
        .filter(|(_, choice)| choice.emphasis != Emphasis::Disabled);
    let list = choices.map(|(number, choice)| {
        text![bold(format!("[{number}]")), format!("\u{a0}{}", write(&choice.label))]
    });
    let list = Text::join(list, "  ");
    (!list.0.is_empty()).then(|| text!["Reply with a number: ", list]).into()
}

pub fn board_is_in_the_thread() -> Text {
    "Its board is in the thread on this message.".into()
}

pub fn greeting() -> Message {
    Message::new(text![
        "Hello! I host six crosses of chess and draughts. ",
        command("practice"),
        " starts a game against the computer, and ",
        command("challenge"),
        " one against a person. ",
        command("help"),
        " has the rules and the rest.\nIf my boards come without text, send ",
        command("captions off"),
        ".",
    ])
    .with_choices([first_lesson()])
}

pub fn sent_in_private() -> Message {
    Message::new("I have answered in a direct message. If it is our first, accept my invitation.")
}

pub fn answer_refused() -> Message {
    Message::new("That was carried out, but my answer could not be posted. It may be too big.")
}

pub fn database_trouble() -> Message {
    Message::new(text![
        "I cannot reach my database, so I cannot tell whether that went through. In a minute, check with ",
        command("games"),
        " and send it again if it did not.",
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_help_names_every_command() {
        let pages = TOPICS.iter().map(|(title, _)| topic(title, Platform::Matrix).unwrap());
        let spans: Vec<Span> = pages.flat_map(|page| page.text.0).collect();
        for spec in catalog() {
            assert!(spans.contains(&Span::Command(spec.full_name())), "{}", spec.name);
        }
    }
}
