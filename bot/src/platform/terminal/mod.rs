//! The terminal: several players at one keyboard.

mod screen;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use crate::decode;
use chaughts_club::button::Action;
use chaughts_club::catalog::help::HelpCommand;
use chaughts_club::command::Misuse;
use chaughts_club::core::store::Store;
use chaughts_club::core::{Origin, Person, Platform, Venue};
use chaughts_club::message::{Audience, prepare};
use chaughts_club::record::commands::RecordCommand;
use chaughts_club::request::{self, Policy, Request};
use chaughts_club::{Command, catalog, jobs};
use chaughts_language::words;
use chaughts_rules::{looks_like_move, pgn};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio_util::sync::CancellationToken;

use self::screen::Screen;

pub const CLUB: &str = "terminal";
pub const CHANNEL: &str = "#terminal room";

const EXAMPLE: &str = "  alice: challenge bob vs-orthogonal white
  bob: accept
  alice: move d3-d4
  help";

/// Plays until the end of input or `stop`. Pictures are saved in `picture_folder`.
pub async fn run(
    store: &Store,
    picture_folder: PathBuf,
    policy: &Policy,
    stop: CancellationToken,
) -> anyhow::Result<()> {
    let screen = Screen::new(picture_folder)?;
    if io::stdin().is_terminal() {
        let welcome =
            words!(store.language_in(Platform::Terminal, CHANNEL, None).await?, "terminal-welcome");
        println!("{welcome}\n{EXAMPLE}\n");
    }
    let mut lines = BufReader::new(tokio::io::stdin()).split(b'\n');
    let mut speaker = "player".to_owned();
    loop {
        jobs::settle(store, &screen).await?;
        let line = tokio::select! {
            line = lines.next_segment() => line?,
            () = tokio::time::sleep(jobs::TICK) => continue,
            () = stop.cancelled() => None,
        };
        let is_farewell = |line: &Vec<u8>| {
            [b"quit", b"exit"].iter().any(|word| line.trim_ascii().eq_ignore_ascii_case(*word))
        };
        let Some(line) = line.filter(|line| !is_farewell(line)) else {
            return Ok(jobs::settle(store, &screen).await?);
        };
        let Ok(line) = decode::text(&line) else {
            let language = store.language_in(Platform::Terminal, CHANNEL, None).await?;
            eprintln!("{}", words!(language, "terminal-not-utf-8"));
            continue;
        };
        let (name, words) = split_speaker(line.trim());
        speaker = name.map_or(speaker, |name| name.account);
        if words.is_empty() {
            continue;
        }
        let mut request = request(&speaker, read_command(&screen, &speaker, words), policy);
        let reply = request::handle_in_turn(store, &mut request, &()).await?;
        if reply.audience != Audience::Receipt {
            screen.show(
                Some(&speaker),
                &prepare(store, Platform::Terminal, reply.message, Vec::new()).await?,
            )?;
        }
    }
}

fn split_speaker(line: &str) -> (Option<Person>, &str) {
    // `c3:e5` and `К:д4` are captures, but `rey: e6` is a player's move.
    let is_local_capture =
        !line.is_ascii() && !line.contains(' ') && catalog::looks_like_move(line);
    match line.split_once(':').filter(|_| !looks_like_move(line) && !is_local_capture) {
        Some((name, words)) if let Some(speaker) = person(name.trim()) => {
            (Some(speaker), words.trim())
        }
        _ => (None, line),
    }
}

/// Any one word is a player, whatever its case.
fn person(word: &str) -> Option<Person> {
    let name = word.trim_start_matches('@').to_lowercase();
    let is_name = (1..=32).contains(&name.chars().count())
        && !name.contains(|c: char| c.is_whitespace() || c.is_control());
    is_name.then(|| Person {
        is_this_bot: name == "bot" || name == "computer",
        account: name.clone(),
        name,
    })
}

fn read_command(screen: &Screen, speaker: &str, words: &str) -> Result<Command, Misuse> {
    if let Ok(number) = words.parse() {
        screen.choice(speaker, number).map(Command::from).ok_or(Misuse::NoSuchChoice)
    } else if catalog::is_greeting(words) {
        Ok(Command::Help(HelpCommand::Help { topic: None }))
    } else if catalog::looks_like_move(words) && !catalog::names_a_game(words) {
        Ok(Command::in_game(None, Action::Move(words.to_owned())))
    } else {
        match catalog::parse(words, person)? {
            Command::Record(RecordCommand::Import { pgn: path })
                if !path.is_empty() && !path.contains('[') =>
            {
                let bytes = read_pgn(Path::new(path.trim_matches(['"', '\''])));
                let bytes =
                    bytes.map_err(|error| Misuse::UnreadableFile(error.to_string().into()))?;
                decode::pgn_file(&bytes).map(Command::import)
            }
            command => Ok(command),
        }
    }
}

/// Reads one byte past the limit, so that a file that is too big can be told.
pub fn read_pgn(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(pgn::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn request(speaker: &str, command: Result<Command, Misuse>, policy: &Policy) -> Request {
    let sender =
        Person { account: speaker.to_owned(), name: speaker.to_owned(), is_this_bot: false };
    let venue = Venue {
        club: CLUB.to_owned(),
        place: CHANNEL.to_owned(),
        thread: None,
        can_post: true,
        is_moderator: true,
    };
    Request {
        origin: Origin { platform: Platform::Terminal, sender, language: None, venue: Some(venue) },
        event: format!("{:032x}", fastrand::u128(..)),
        sent_at: None,
        command,
        posting: None,
        policy: Policy { commands_per_minute: None, ..policy.clone() },
    }
}
