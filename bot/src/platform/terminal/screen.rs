//! Printing posts, saving their pictures, and remembering their numbered choices.

use std::collections::HashMap;
use std::fs::{self, DirBuilder};
use std::io::{self, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Context;
use chaughts_club::button::Button;
use chaughts_club::catalog;
use chaughts_club::core::{Place, PlaceKind, Platform};
use chaughts_club::jobs::{Courier, SendError};
use chaughts_club::message::{Picture, Post};
use chaughts_language::words;

pub struct Screen {
    picture_folder: PathBuf,
    asides: AtomicUsize,
    /// The last choices shown to everyone (`None`), and those shown to one player since.
    choices: Mutex<HashMap<Option<String>, Vec<Button>>>,
}

impl Screen {
    pub fn new(picture_folder: PathBuf) -> anyhow::Result<Screen> {
        let made = fs::create_dir_all(picture_folder.with_file_name(""))
            .and_then(|()| DirBuilder::new().recursive(true).mode(0o700).create(&picture_folder));
        made.with_context(|| {
            format!(
                "cannot make {}. Set CHAUGHTS_DATA to a folder of yours",
                picture_folder.display()
            )
        })?;
        Ok(Screen { picture_folder, asides: AtomicUsize::new(0), choices: Mutex::default() })
    }

    fn choices(&self) -> MutexGuard<'_, HashMap<Option<String>, Vec<Button>>> {
        self.choices.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn choice(&self, speaker: &str, number: usize) -> Option<Button> {
        let choices = self.choices();
        let last = choices.get(&Some(speaker.to_owned())).or(choices.get(&None))?;
        last.get(number.checked_sub(1)?).cloned()
    }

    pub fn show(&self, reader: Option<&str>, post: &Post) -> io::Result<()> {
        let language = post.directory.language;
        let mut lines = vec![post.message.text.plain(&post.directory)];
        if let Some(reader) = reader {
            lines[0].insert_str(0, &(words!(language, "terminal-private", reader = reader) + " "));
        }
        if let Some(board) = &post.board {
            // A review's boards come together, and must not replace each other or the game's own.
            let is_aside = post.message.board.as_ref().is_some_and(Picture::suggests);
            let name = match post.message.game.filter(|_| post.message.board.is_some()) {
                _ if is_aside => {
                    format!("moves-{}.png", self.asides.fetch_add(1, Ordering::Relaxed) % 10)
                }
                Some(number) => format!("game-{number}.png"),
                None => board.name.clone(),
            };
            let path = self.picture_folder.join(name);
            fs::write(&path, &board.bytes)?;
            lines.extend(Some(board.text_board.clone()).filter(|text| !text.is_empty()));
            lines.extend(board.with_text.then(|| board.alt_text.clone()));
            lines.push(words!(language, "terminal-saved", path = path.display().to_string()));
        }
        let offered: Vec<_> = post.message.choices.iter().flatten().collect();
        if !offered.is_empty() {
            lines
                .push(catalog::help::numbered(&post.message, str::to_owned).plain(&post.directory));
            let mut choices = self.choices();
            if reader.is_none() {
                choices.clear();
            }
            choices.insert(
                reader.map(String::from),
                offered.iter().map(|choice| choice.button.clone()).collect(),
            );
        }
        writeln!(io::stdout(), "{}\n", lines.join("\n"))
    }
}

impl Courier for Screen {
    const PLATFORM: Platform = Platform::Terminal;

    async fn send(&self, to: &Place, key: &str, post: &Post) -> Result<String, SendError> {
        let reader = to.external_id.as_deref().filter(|_| to.kind == PlaceKind::Direct);
        self.show(reader, post)
            .map(|()| key.to_owned())
            .map_err(|error| SendError::Passing(error.to_string()))
    }

    /// What is printed cannot be changed, so the new text is printed too.
    async fn edit(&self, _: &Place, _: &str, _: &str, post: &Post) -> Result<(), SendError> {
        let text = post.message.text.plain(&post.directory);
        writeln!(io::stdout(), "{text}\n").map_err(|error| SendError::Passing(error.to_string()))
    }

    async fn open_thread(&self, _: &Place, _: &str, _: &str) -> Result<Option<String>, SendError> {
        Ok(None)
    }

    async fn is_caught_up(&self) -> bool {
        true
    }
}
