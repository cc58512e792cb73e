//! Training one theme or one's failures, and how each theme has gone.

use chaughts_language::Argument;
use sqlx::{query, query_scalar};

use super::progress::Event;
use super::set;
use crate::button::{Button, Focus};
use crate::core::PlayerId;
use crate::core::store::{Result, Tx};
use crate::message::text::lines;
use crate::message::{Choice, Message, Text};

/// With fewer tries, a theme's score says too little.
const FEWEST_TRIES: usize = 3;

impl Focus {
    pub const THEMES: [Focus; 6] = [
        Focus::LongChain,
        Focus::CrowningInMidChain,
        Focus::ForcingSacrifice,
        Focus::Fork,
        Focus::Mate,
        Focus::Defence,
    ];

    /// As it is typed. A theme's is also its label in the set.
    pub const fn id(self) -> &'static str {
        match self {
            Focus::All => "all",
            Focus::Failures => "failures",
            Focus::LongChain => "long-chain",
            Focus::CrowningInMidChain => "crowning-in-mid-chain",
            Focus::ForcingSacrifice => "forcing-sacrifice",
            Focus::Fork => "fork",
            Focus::Mate => "mate",
            Focus::Defence => "defence",
        }
    }
}

pub struct Training {
    pub focus: Focus,
    pub themes: [ThemeScore; 6],
    /// How many failed puzzles have yet to be mended.
    pub failures: usize,
}

/// By first tries. One with a hint is left out, as it is from the rating.
#[derive(Clone, Copy)]
pub struct ThemeScore {
    pub theme: Focus,
    pub solved: usize,
    pub tried: usize,
}

impl Training {
    pub async fn of(tx: &mut Tx, player: PlayerId) -> Result<Training> {
        let query = query!(
            r#"SELECT puzzle, outcome = 'solved' AS "is_solved!" FROM puzzle_tries WHERE player_id = $1 AND outcome <> 'helped'"#,
            player.0,
        );
        let tries = query.fetch_all(tx.db()).await?;
        let themes = Focus::THEMES.map(|theme| {
            let own = tries
                .iter()
                .filter(|row| set::numbered(row.puzzle).is_some_and(|puzzle| puzzle.fits(theme)));
            ThemeScore {
                theme,
                solved: own.clone().filter(|row| row.is_solved).count(),
                tried: own.count(),
            }
        });
        Ok(Training {
            focus: focus(tx, player).await?,
            themes,
            failures: failures(tx, player).await?.len(),
        })
    }

    /// The theme with the lowest share of solved puzzles, unless all or too few are solved.
    pub fn weakest(&self) -> Option<Focus> {
        let known = self
            .themes
            .iter()
            .filter(|score| score.tried >= FEWEST_TRIES && score.solved < score.tried);
        known.min_by_key(|score| 1000 * score.solved / score.tried).map(|score| score.theme)
    }
}

pub(super) async fn focus(tx: &mut Tx, player: PlayerId) -> Result<Focus> {
    let query = query_scalar!(
        r#"SELECT focus AS "focus: Focus" FROM puzzle_training WHERE player_id = $1"#,
        player.0
    );
    Ok(query.fetch_optional(tx.db()).await?.unwrap_or_default())
}

/// It holds until they choose another.
pub(crate) async fn set_focus(tx: &mut Tx, player: PlayerId, focus: Focus) -> Result<()> {
    let query = query!(
        "WITH afresh AS (UPDATE puzzle_tries SET has_slipped = false, step = 0
                         WHERE player_id = $1 AND outcome = 'failed' AND NOT is_mended AND $2 = 'failures')
         INSERT INTO puzzle_training VALUES ($1, $2) ON CONFLICT (player_id) DO UPDATE SET focus = $2",
        player.0,
        focus.id(),
    );
    query.execute(tx.db()).await.map(drop)
}

/// The one that was seen longest ago comes first.
pub(super) async fn failures(tx: &mut Tx, player: PlayerId) -> Result<Vec<i32>> {
    let query = query_scalar!(
        "SELECT puzzle FROM puzzle_tries WHERE player_id = $1 AND outcome = 'failed' AND NOT is_mended ORDER BY seen_at",
        player.0,
    );
    query.fetch_all(tx.db()).await
}

/// A failure is mended once it is solved with no slip, by a player who is going through their failures.
pub(super) async fn record(tx: &mut Tx, player: PlayerId, puzzle: i32, event: Event) -> Result<()> {
    let query = query!(
        "UPDATE puzzle_tries SET is_mended = $3 AND NOT has_slipped, has_slipped = NOT $3
         WHERE player_id = $1 AND puzzle = $2 AND outcome = 'failed' AND NOT is_mended
             AND EXISTS (SELECT FROM puzzle_training WHERE player_id = $1 AND focus = 'failures')",
        player.0,
        puzzle,
        event == Event::Solved,
    );
    query.execute(tx.db()).await.map(drop)
}

/// The next try at a failure starts clean.
pub(crate) async fn forgive_slip(tx: &mut Tx, player: PlayerId, puzzle: i32) -> Result<()> {
    let query = query!(
        "UPDATE puzzle_tries SET has_slipped = false WHERE player_id = $1 AND puzzle = $2 AND has_slipped",
        player.0,
        puzzle
    );
    query.execute(tx.db()).await.map(drop)
}

/// Goes back to all puzzles once the last failure is mended, and says so.
pub(crate) async fn finish(tx: &mut Tx, player: PlayerId) -> Result<Option<Text>> {
    if focus(tx, player).await? != Focus::Failures || !failures(tx, player).await?.is_empty() {
        return Ok(None);
    }
    set_focus(tx, player, Focus::All).await?;
    Ok(Some(say!("training-failures", count = 0)))
}

pub fn name(focus: Focus) -> Text {
    say!("training-focus", focus = Argument::Id(focus.id()))
}

pub fn score(score: &ThemeScore) -> Text {
    if score.tried == 0 {
        return say!("training-untried");
    }
    say!("training-score", solved = score.solved, tried = score.tried)
}

pub fn advice(training: &Training) -> Text {
    match training.weakest() {
        Some(theme) => say!("training-weakest", theme = name(theme)),
        None => say!("training-choose"),
    }
}

pub fn menu(training: &Training) -> Message {
    let line = |it: &ThemeScore| Text::join([name(it.theme), score(it)], " · ");
    let choice = |focus| {
        let choice = Choice::new(name(focus), Button::Train(focus));
        if training.weakest() == Some(focus) { choice.main() } else { choice }
    };
    let text = lines![
        advice(training),
        Text::join(training.themes.iter().map(line), "\n"),
        say!("training-failures", count = training.failures)
    ];
    Message::new(text).with_choices(Focus::THEMES.map(choice)).with_choices(
        (training.failures > 0)
            .then_some(Focus::Failures)
            .into_iter()
            .chain([Focus::All])
            .map(choice),
    )
}
