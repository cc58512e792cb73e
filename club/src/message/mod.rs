//! What the bot says, in a form that each platform can show: words, a picture and choices.

#[macro_use]
pub(crate) mod phrase;

pub(crate) mod attachment;
mod envelope;
pub(crate) mod picture;
pub(crate) mod prepare;
mod recording;
pub(crate) mod sides;
pub(crate) mod text;
pub mod words;

use serde::{Deserialize, Serialize};

pub use self::attachment::Attachment;
pub use self::envelope::{Asker, Editing, Envelope, QuietThread};
pub use self::phrase::{Label, Phrase};
pub use self::picture::{Drawn, Marks, Picture};
pub use self::prepare::prepare;
pub use self::recording::{PlayedMove, Recording};
pub use self::sides::{Sides, promotion_letter};
use self::text::text;
pub use self::text::{Directory, Span, Text, inert, one_line};
use crate::button::{Action, Button, Which};
use crate::core::{GameId, Language, Platform, PlayerId, Settings};

/// On Matrix, the reaction that asks for a link to a board's game on the web.
pub const WEB_BOARD_SIGN: &str = "🌐";

/// Stored in the outbox: a new field needs a default.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Message {
    /// Names what it is about. It joins the text when that is put into a language.
    #[serde(skip)]
    pub heading: Text,
    pub text: Text,
    pub board: Option<Picture>,
    /// In place of a board.
    pub attachment: Option<Attachment>,
    /// In groups, each of which starts a new row.
    pub choices: Vec<Vec<Choice>>,
    /// The game that it is about.
    pub game: Option<GameId>,
    /// The name for a thread that is opened on it.
    pub thread_title: Option<Text>,
    pub time_zone: Option<chrono_tz::Tz>,
    /// With none, a new post gets its place's, and a stored one is in English.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// The players to show on its board or GIF.
    pub sides: Option<Sides>,
    /// Set if none of its reader's settings may be kept with it.
    #[serde(skip)]
    pub is_impersonal: bool,
    #[serde(default)]
    pub kind: Kind,
    #[serde(default)]
    pub envelope: Envelope,
}

/// Platforms show some kinds of message in a way of their own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    #[default]
    Plain,
    /// A game's own board, in its present position.
    Board,
    /// A step of the picker, which may be written over the step before it.
    Picker,
    LastLook,
    /// A receipt for a change that shows only as an edit. A tick on the command may stand for it.
    Acknowledgement,
    /// How a game has ended, for its channel. The picture has the players and the score.
    Result,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Choice {
    pub label: Label,
    #[serde(rename = "command")]
    pub button: Button,
    pub emphasis: Emphasis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Emphasis {
    Plain,
    Main,
    Danger,
    /// It does nothing here, and only keeps the others in their places.
    Disabled,
}

/// The answer to whoever gave a command.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reply {
    pub message: Message,
    #[serde(rename = "reach")]
    pub audience: Audience,
}

/// Who may see a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    /// Private where the platform allows.
    Asker,
    /// Nobody else may see it.
    Secret,
    /// It only repeats a public post, so it is for platforms that demand an answer.
    Receipt,
}

/// A message ready to send: names looked up and board drawn.
pub struct Post {
    pub message: Message,
    pub directory: Directory,
    /// The board or the attachment.
    pub board: Option<Drawn>,
}

impl Post {
    /// For a message that names nobody and has no picture.
    pub fn plain(message: Message, language: Language) -> Post {
        let directory = Directory { language, ..Directory::default() };
        Post { message: message.in_language(language), directory, board: None }
    }

    /// For where the file is refused: a board goes as text.
    pub fn without_file(mut self) -> Post {
        if let Some(file) = self.board.take() {
            let stand_in = if file.text_board.is_empty() {
                say!("file-refused")
            } else {
                Span::Block(file.text_board).into()
            };
            self.message.text =
                text![self.message.text, "\n", stand_in.in_language(self.directory.language)];
        }
        self
    }
}

impl Message {
    pub fn new(text: impl Into<Text>) -> Message {
        Message { text: text.into(), ..Message::default() }
    }

    pub fn with_board(self, board: impl Into<Option<Picture>>) -> Message {
        Message { board: board.into(), ..self }
    }

    pub fn with_attachment(self, attachment: impl Into<Option<Attachment>>) -> Message {
        Message { attachment: attachment.into(), ..self }
    }

    pub fn with_choices(mut self, group: impl IntoIterator<Item = Choice>) -> Message {
        let group: Vec<Choice> = group.into_iter().collect();
        if !group.is_empty() {
            self.choices.push(group);
        }
        self
    }

    /// Adds the way in for a player who has never signed in.
    fn with_web_board(mut self, game: GameId, platform: Platform) -> Message {
        let which = Which { number: Some(game), revision: None };
        let mut label = say!("button-web-board");
        if platform == Platform::Matrix {
            label = text![label, " ", WEB_BOARD_SIGN];
        }
        let choice = Choice::new(label, Button::Game(which, Action::SignIn));
        match self.choices.last_mut() {
            Some(group) => group.push(choice),
            None => self.choices.push(vec![choice]),
        }
        self
    }

    /// The game, if this is a board that tells its players whose turn it is.
    pub fn announced_game(&self) -> Option<GameId> {
        let is_unasked = self.envelope.answers.is_none() && !self.envelope.is_asked_for;
        self.game.filter(|_| self.board.is_some() && is_unasked)
    }

    pub fn between(self, sides: Sides) -> Message {
        Message { sides: Some(sides), ..self }
    }

    pub fn of_kind(self, kind: Kind) -> Message {
        Message { kind, ..self }
    }

    pub fn on_topic(mut self, topic: String) -> Message {
        self.envelope.topic = Some(topic);
        self
    }

    /// Lets its text be changed later, by its topic.
    pub fn editable(mut self) -> Message {
        self.envelope.editing = Editing::Allowed;
        self
    }

    pub fn about(self, game: GameId) -> Message {
        Message { game: Some(game), ..self }
    }

    /// Turns pings into plain names, except for the players that `keep` accepts.
    pub fn pinging(mut self, keep: impl Fn(PlayerId) -> bool) -> Message {
        self.text.for_each_span(&mut |span| {
            if let Span::Ping(player) = *span
                && !keep(player)
            {
                *span = Span::Name(player);
            }
        });
        self
    }

    /// Words all of it, as it must be before it is stored or shown.
    pub fn in_language(mut self, language: Language) -> Message {
        self.text = text![std::mem::take(&mut self.heading), self.text].in_language(language);
        self.thread_title = self.thread_title.map(|title| title.in_language(language));
        let choices = self.choices.iter_mut().flatten().map(|choice| &mut choice.label);
        for label in choices.chain(self.attachment.iter_mut().flat_map(Attachment::labels)) {
            label.put_into(language);
        }
        Message { language: Some(language), ..self }
    }

    /// Each mention of a player, in its words or its envelope.
    pub(crate) fn players_mut(&mut self) -> impl Iterator<Item = &mut PlayerId> {
        let spans = self
            .text
            .0
            .iter_mut()
            .chain(self.thread_title.iter_mut().flat_map(|title| &mut title.0))
            .chain(self.sides.iter_mut().flat_map(|sides| &mut sides.names.0));
        let named = spans.filter_map(|span| match span {
            Span::Name(player) | Span::Ping(player) | Span::SignIn(player, ..) => Some(player),
            _ => None,
        });
        named.chain(self.envelope.answers.as_mut().map(|asker| &mut asker.player))
    }

    /// Draws the board and tells the time as a reader likes.
    pub fn apply(&mut self, settings: &Settings) {
        if self.is_impersonal {
            return;
        }
        self.time_zone = settings.time_zone;
        if let Some(board) = &mut self.board {
            board.apply(settings);
        }
        if let Some(Attachment::Replay { bottom, theme, .. }) = &mut self.attachment {
            (*bottom, *theme) = (settings.orientation.bottom(*bottom), settings.theme);
        }
    }

    /// Those named in its text or beside its board.
    pub(crate) fn named_players(&self) -> Vec<PlayerId> {
        let pictured = Text(self.sides.iter().flat_map(|sides| sides.names.0.clone()).collect());
        self.text.players().chain(pictured.players()).collect()
    }

    pub fn reply(self, audience: Audience) -> Reply {
        Reply { message: self, audience }
    }
}

impl From<Message> for Reply {
    fn from(message: Message) -> Reply {
        message.reply(Audience::Asker)
    }
}

impl Choice {
    pub fn new(label: impl Into<Text>, button: Button) -> Choice {
        Choice { label: Label::new(label), button, emphasis: Emphasis::Plain }
    }

    pub fn main(self) -> Choice {
        Choice { emphasis: Emphasis::Main, ..self }
    }

    pub fn enabled_if(self, is_enabled: bool) -> Choice {
        if is_enabled { self } else { Choice { emphasis: Emphasis::Disabled, ..self } }
    }

    pub fn danger(self) -> Choice {
        Choice { emphasis: Emphasis::Danger, ..self }
    }
}
