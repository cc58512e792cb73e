//! This feature's commands: their options, and what carries out each.

use chaughts_language::key;
use chaughts_rules::{Color, Layout};

use crate::Command;
use crate::command::spec::{DAYS, GAME, MODE, NAME, PLAYER, VARIANT, command, option};
use crate::command::{Args, Kind, Load, Misuse, Preferences, Spec, SpecOption};
use crate::core::{GameId, Language, Who};

const SWITCH: Kind = Kind::Word(&["on", "off"]);
/// A club together is stronger than a beginner alone.
const VOTE_LEVEL: i16 = 3;
const LANGUAGE: SpecOption = option("language", Kind::Language, key!("about-moderation-language"));

/// Each of these needs a moderator.
#[derive(Clone, Debug, PartialEq)]
pub enum ModerationCommand {
    Defaults(Preferences),
    /// Makes this the game channel, or has none.
    GameChannel {
        is_here: bool,
    },
    /// With no winner, a draw.
    Adjudicate {
        game: Option<GameId>,
        winner: Option<Color>,
    },
    /// Changes a finished game's result.
    Correct {
        game: Option<GameId>,
        winner: Option<Color>,
    },
    Annul {
        game: Option<GameId>,
    },
    /// Adds days for the present move.
    Extend {
        game: Option<GameId>,
        days: i64,
    },
    Bar {
        who: Who,
        is_barred: bool,
    },
    /// This channel's daily puzzle. With no layout, it is from any game.
    Daily {
        is_on: bool,
        layout: Option<Layout>,
    },
    /// Starts a game of this channel against the computer.
    StartVote {
        layout: Option<Layout>,
        side: Option<Color>,
        level: i16,
    },
    EndVote,
    /// Which kinds of post the club gets. With neither, it only asks.
    Posts {
        results: Option<bool>,
        digest: Option<bool>,
    },
    /// Whether the club's members may look for opponents in other clubs.
    Pool {
        is_on: bool,
    },
    /// The language of the club's shared posts. With none, it only asks.
    Language {
        language: Option<Language>,
    },
}

pub const SPECS: &[Spec] = &[
    command("defaults", key!("about-defaults"), &[VARIANT, DAYS, MODE], |args| {
        Ok(Command::Moderation(ModerationCommand::Defaults(args.preferences()?)))
    })
    .under("mod"),
    command(
        "channel",
        key!("about-channel"),
        &[option("where", Kind::Choice(&["here", "anywhere"]), key!("about-option-where"))],
        |args| {
            let is_here = args.choice("where", &[("here", true), ("anywhere", false)])?;
            Ok(Command::Moderation(ModerationCommand::GameChannel {
                is_here: is_here.unwrap_or(true),
            }))
        },
    )
    .under("mod"),
    command("language", key!("about-language"), &[LANGUAGE], |args| {
        Ok(Command::Moderation(ModerationCommand::Language { language: args.language()? }))
    })
    .under("mod"),
    command(
        "daily",
        key!("about-daily"),
        &[option("puzzle", Kind::Choice(&["on", "off"]), key!("about-option-puzzle")), VARIANT],
        |args| {
            let is_on = args.choice("puzzle", &[("on", true), ("off", false)])?;
            Ok(Command::Moderation(ModerationCommand::Daily {
                is_on: is_on.unwrap_or(true),
                layout: args.layout()?,
            }))
        },
    )
    .under("mod"),
    command(
        "vote",
        key!("about-vote"),
        &[
            VARIANT,
            option("side", Kind::Side, key!("about-vote-side")),
            option("level", Kind::Level, key!("about-practice-level")),
            option("instead", Kind::Choice(&["end"]), key!("about-vote-instead")),
        ],
        vote,
    )
    .under("mod"),
    command(
        "posts",
        key!("about-posts"),
        &[
            option("results", SWITCH, key!("about-posts-results")),
            option("week", SWITCH, key!("about-posts-week")),
        ],
        |args| {
            let switch = |option| args.choice(option, &[("on", true), ("off", false)]);
            Ok(Command::Moderation(ModerationCommand::Posts {
                results: switch("results")?,
                digest: switch("week")?,
            }))
        },
    )
    .under("mod"),
    command(
        "pool",
        key!("about-pool"),
        &[option("pool", Kind::Choice(&["on", "off"]), key!("about-option-puzzle"))],
        |args| {
            let is_on = args.choice("pool", &[("on", true), ("off", false)])?;
            Ok(Command::Moderation(ModerationCommand::Pool {
                is_on: is_on.ok_or(Misuse::Missing(key!("misuse-needs-switch")))?,
            }))
        },
    )
    .under("mod"),
    command(
        "adjudicate",
        key!("about-adjudicate"),
        &[
            option(
                "result",
                Kind::Choice(&["white", "black", "draw"]),
                key!("about-option-result"),
            ),
            GAME,
        ],
        adjudicate,
    )
    .under("mod"),
    command("annul", key!("about-annul"), &[GAME], |args| {
        Ok(Command::Moderation(ModerationCommand::Annul { game: args.number("game", GameId)? }))
    })
    .under("mod"),
    command("bar", key!("about-bar"), &[PLAYER, NAME], |args| {
        Ok(Command::Moderation(ModerationCommand::Bar { who: args.someone()?, is_barred: true }))
    })
    .under("mod"),
    command("unbar", key!("about-unbar"), &[PLAYER, NAME], |args| {
        Ok(Command::Moderation(ModerationCommand::Bar { who: args.someone()?, is_barred: false }))
    })
    .under("mod"),
];

fn vote(args: &Args) -> Result<Command, Misuse> {
    if args.choice("instead", &[("end", ())])?.is_some() {
        return Ok(Command::Moderation(ModerationCommand::EndVote));
    }
    let level = args.level()?.unwrap_or(VOTE_LEVEL);
    let side = if args.text("side").is_some() { args.side()? } else { Some(Color::White) };
    Ok(Command::Moderation(ModerationCommand::StartVote { layout: args.layout()?, side, level }))
}

fn adjudicate(args: &Args) -> Result<Command, Misuse> {
    let results = [("white", Some(Color::White)), ("black", Some(Color::Black)), ("draw", None)];
    let winner =
        args.choice("result", &results)?.ok_or(Misuse::Missing(key!("misuse-needs-result")))?;
    Ok(Command::Moderation(ModerationCommand::Adjudicate {
        game: args.number("game", GameId)?,
        winner,
    }))
}

impl ModerationCommand {
    /// Whether a moderator of one channel is not enough.
    pub(super) fn is_for_the_whole_club(&self) -> bool {
        match self {
            Self::Defaults(_)
            | Self::GameChannel { .. }
            | Self::Bar { .. }
            | Self::Pool { .. }
            | Self::Posts { .. }
            | Self::Language { .. } => true,
            Self::Adjudicate { .. }
            | Self::Correct { .. }
            | Self::Annul { .. }
            | Self::Extend { .. }
            | Self::StartVote { .. }
            | Self::EndVote
            | Self::Daily { .. } => false,
        }
    }

    pub(crate) fn load(&self) -> Load {
        match self {
            Self::Defaults(_)
            | Self::GameChannel { .. }
            | Self::Bar { .. }
            | Self::Language { .. }
            | Self::Adjudicate { .. }
            | Self::Correct { .. }
            | Self::Annul { .. }
            | Self::Extend { .. }
            | Self::Pool { .. }
            | Self::Posts { .. }
            | Self::StartVote { .. }
            | Self::EndVote
            | Self::Daily { .. } => Load::Light,
        }
    }
}
