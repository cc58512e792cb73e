#[macro_use]
pub(crate) mod phrase;

pub(crate) mod attachment;
pub(crate) mod picture;
pub(crate) mod prepare;
pub(crate) mod sides;
pub(crate) mod text;
pub mod words;

use serde::{Deserialize, Serialize};

use self::text::text;
use super::command::{Action, Command, Which};
use super::{
    Attachment, Directory, Drawn, GameId, Label, Language, Picture, Platform, PlayerId, Settings,
    Sides, Span, Text,
};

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
    /// Whom it answers, and the platform's own note of their message.
    pub answers: Option<(PlayerId, String)>,
    pub time_zone: Option<chrono_tz::Tz>,
    /// With none, a new post gets its place's, and a stored one is in English.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// Set on a board that a player asked to have posted again, whose delay gives them no time.
    #[serde(default)]
    pub is_asked_for: bool,
    /// The players to show on its board or GIF.
    pub sides: Option<Sides>,
    /// Earlier posts with this topic lose their buttons when this one is out.
    pub topic: Option<String>,
    /// Set on a post whose text may be changed later, by its topic.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_editable: bool,
    /// Set if it is no new post, but the new text for the one on its topic.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_edit: bool,
    /// Set on a game's own board, in its present position.
    #[serde(default)]
    pub is_board: bool,
    /// Set on a step of the picker, which may be written over the step before it.
    #[serde(default)]
    pub is_step: bool,
    /// Set on the last look at a move.
    #[serde(default)]
    pub is_last_look: bool,
    /// Set if its thread should open without it being posted: the platform's note of the command.
    pub unannounced: Option<String>,
    /// Set if a thread that opens without it is for anyone to see.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_onlookers: bool,
    /// Set on a receipt for a change that shows only as an edit. A tick on the command may stand for it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_nod: bool,
    /// Set if none of its reader's settings may be kept with it.
    #[serde(skip)]
    pub is_impersonal: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Choice {
    pub label: Label,
    pub command: Command,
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
        let choice = Choice::new(label, Command::Game(which, Action::SignIn));
        match self.choices.last_mut() {
            Some(group) => group.push(choice),
            None => self.choices.push(vec![choice]),
        }
        self
    }

    /// The game, if this is a board that tells its players whose turn it is.
    pub fn announced_game(&self) -> Option<GameId> {
        self.game.filter(|_| self.board.is_some() && self.answers.is_none() && !self.is_asked_for)
    }

    pub fn between(self, sides: Sides) -> Message {
        Message { sides: Some(sides), ..self }
    }

    pub fn on_topic(self, topic: String) -> Message {
        Message { topic: Some(topic), ..self }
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

    pub fn replace_player(&mut self, old: PlayerId, new: PlayerId) {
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
        for player in named.chain(self.answers.as_mut().map(|(player, _)| player)) {
            if *player == old {
                *player = new;
            }
        }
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
    pub fn new(label: impl Into<Text>, command: Command) -> Choice {
        Choice { label: Label::new(label), command, emphasis: Emphasis::Plain }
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
