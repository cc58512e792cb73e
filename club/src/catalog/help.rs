//! Help, and what to say when input is not a command.

use super::{GROUPS, MAX_COMMAND_CHARS, catalog};
use crate::command::{Feature, Kind, Misuse, Spec, spec};
use crate::core::command::Command;
use crate::core::command::Practice;
use crate::core::message::text::{bold, code, command, text};
use crate::core::message::words::quoted;
use crate::core::{Answer, Caller, Choice, Message, Span, Stop, Text, caller};

pub static FEATURE: Feature = Feature {
    specs: &[spec::command("help", "How to play here", &[], |_| Ok(Command::Help))],
    carry_out: |_, caller, command| Box::pin(async move { carry_out(caller, command) }),
};

fn carry_out(caller: &Caller, command: &Command) -> Answer {
    match command {
        Command::Help => Ok(help(caller.policy.privacy_url.as_deref()).into()),
        Command::Greet => Ok(greeting().into()),
        _ => Err(Stop::NotMine),
    }
}

/// These get a line each.
const MAIN_COMMANDS: [&str; 6] = ["challenge", "practice", "move", "games", "rules", "settings"];

/// The other commands with no group, by subject.
const SUBJECTS: [(&str, &[&str]); 5] = [
    ("Challenges", &["accept", "decline", "cancel"]),
    ("In a game", &["board", "history", "draw", "resign", "analyse", "if"]),
    ("Afterwards", &["review", "replay", "export", "import"]),
    ("The club", &["profile", "leaderboard", "stats", "link", "unlink"]),
    ("Other", &["forget", "help"]),
];

pub fn help(privacy_url: Option<&str>) -> Message {
    let main = MAIN_COMMANDS
        .iter()
        .filter_map(|name| Spec::named(name))
        .map(|spec| text![command(spec.name), format!(" · {}", spec.about)]);
    let line = |title: &str, names: Vec<String>| {
        text![
            bold(format!("{title}:")),
            " ",
            Text::join(names.iter().map(|name| command(name)), " ")
        ]
    };
    let subjects = SUBJECTS
        .map(|(title, names)| line(title, names.iter().map(|&name| name.to_owned()).collect()));
    let groups = GROUPS.map(|(group, about)| {
        line(
            about,
            catalog().filter(|spec| spec.group == Some(group)).map(Spec::full_name).collect(),
        )
    });
    let rest = subjects.into_iter().chain(groups);
    let text = text![
        bold("Chaughts"),
        " hosts six crosses of chess and draughts, played over days. Challenge someone, then choose Move under the \
         board, or type a move such as ",
        code("e2-e4"),
        " or ",
        code("c3xe5xg7"),
        ".\n\n",
        Text::join(main, "\n"),
        "\n\n",
        Text::join(rest, "\n"),
        privacy_url.map(|url| text!["\n\nPrivacy policy: ", Span::Url(url.to_owned())]),
    ];
    Message::new(text).with_choices([
        Choice::new("Learn the rules", Command::Variants).main(),
        Choice::new(
            "Play the computer",
            Command::Practice(Practice { variant: None, side: None, level: 1 }),
        ),
        Choice::new("My games", Command::Games(0)),
    ])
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
            "I am still working on your last files. Ask again when they have come.".into()
        }
        Misuse::Failed => return caller::failed(),
        Misuse::GameAndPosition => {
            "An analysis board starts from a game or from a position, not both.".into()
        }
    })
}

/// A message's choices, for platforms with no buttons.
pub fn numbered(message: &Message) -> Text {
    let choices = (1..).zip(message.choices.iter().flatten());
    let list = Text::join(
        choices.map(|(number, choice)| {
            text![bold(format!("[{number}]")), format!("\u{a0}{}", choice.label)]
        }),
        "  ",
    );
    (!list.0.is_empty()).then(|| text!["Reply with a number: ", list]).into()
}

pub fn board_is_in_the_thread() -> Text {
    "Its board is in the thread on this message.".into()
}

pub fn greeting() -> Message {
    let start =
        text![command("challenge"), " starts a game, ", command("rules"), " teaches them, and "];
    Message::new(text![
        "I host six crosses of chess and draughts. ",
        start,
        command("help"),
        " lists the rest."
    ])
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
        let spans = help(None).text.0;
        for spec in catalog() {
            assert!(spans.contains(&Span::Command(spec.full_name())), "{}", spec.name);
        }
    }
}
