//! The commands for ratings, records, tournaments, moderation and privacy.

use super::{GAME, Kind, MODE, Spec, SpecOption, VARIANT, command, option};
use crate::command::{Action, Args, Command, Entry, Moderation, Replay};
use crate::game::MAX_DAYS;

const PLAYER: SpecOption = option("player", Kind::Person, "Someone here");
const NAME: SpecOption =
    option("name", Kind::Name, "Or the name or id of a player on a linked platform");
const TOURNAMENT: SpecOption =
    option("tournament", Kind::Number, "The tournament's number, if there are several");
const DAYS: SpecOption = option("days", Kind::Days(MAX_DAYS as i64), "Days for each move");

pub static CLUB: &[Spec] = &[
    command("profile", "Show a player's record and ratings", &[PLAYER, NAME], |args| {
        Ok(Command::Profile(args.who()))
    }),
    command("leaderboard", "List this club's best-rated players", &[VARIANT], |args| {
        Ok(Command::Leaderboard(args.variant()?))
    }),
    command("stats", "Show how each army fares in this club", &[], |_| Ok(Command::Stats)),
    command("replay", "Watch a game as a GIF, or step through it", &[GAME], |args| {
        args.in_game(Action::Replay(Replay::Gif))
    }),
    command(
        "export",
        "Get one game, or all of yours, as PGN",
        &[GAME, option("which", Kind::Choice(&["all"]), "All of your games here")],
        Args::export,
    ),
    command(
        "import",
        "Replay games from PGN",
        &[
            option("file", Kind::File, "A PGN file of up to 1 MB"),
            option("pgn", Kind::Document, "Or the PGN itself"),
        ],
        |args| Ok(Command::Import(args.text("pgn").unwrap_or_default())),
    ),
    command("forget", "Delete everything about you, after asking", &[], |_| Ok(Command::Forget)),
    command(
        "create",
        "Announce a tournament",
        &[
            option(
                "system",
                Kind::Choice(&["round-robin", "swiss"]),
                "Round robin (up to 12 players) or Swiss (up to 64)",
            ),
            VARIANT,
            DAYS,
            MODE,
            option("title", Kind::Title, "A name for it"),
        ],
        Args::new_tournament,
    )
    .under("tournament"),
    command("join", "Enter a tournament", &[TOURNAMENT], |args| args.entry(Entry::Join))
        .under("tournament"),
    command("leave", "Leave before it starts", &[TOURNAMENT], |args| args.entry(Entry::Leave))
        .under("tournament"),
    command("start", "Start your tournament", &[TOURNAMENT], |args| args.entry(Entry::Start))
        .under("tournament"),
    command("standings", "Show the standings", &[TOURNAMENT], |args| {
        args.entry(Entry::Standings(0))
    })
    .under("tournament"),
    command("withdraw", "Forfeit your remaining games", &[TOURNAMENT], |args| {
        args.entry(Entry::Withdraw)
    })
    .under("tournament"),
    command("cancel", "Call off your tournament", &[TOURNAMENT], |args| args.entry(Entry::Cancel))
        .under("tournament"),
    command("download", "Get everything that is stored about you", &[], |_| Ok(Command::Download))
        .under("privacy"),
    command("block", "Refuse a player's challenges", &[PLAYER, NAME], |args| {
        Ok(Command::Block(args.someone()?, true))
    })
    .under("privacy"),
    command("unblock", "Take their challenges again", &[PLAYER, NAME], |args| {
        Ok(Command::Block(args.someone()?, false))
    })
    .under("privacy"),
    command(
        "defaults",
        "Set what a challenge is if it does not say",
        &[VARIANT, DAYS, MODE],
        |args| Ok(Command::Moderate(Moderation::Defaults(args.preferences()?))),
    )
    .under("mod"),
    command(
        "channel",
        "Keep the club's games in this channel",
        &[option("where", Kind::Choice(&["here", "anywhere"]), "Here, or anywhere again")],
        |args| {
            let is_here = args.choice("where", &[("here", true), ("anywhere", false)])?;
            Ok(Command::Moderate(Moderation::GameChannel(is_here.unwrap_or(true))))
        },
    )
    .under("mod"),
    command(
        "adjudicate",
        "Decide a running game",
        &[option("result", Kind::Choice(&["white", "black", "draw"]), "Who wins"), GAME],
        Args::adjudicate,
    )
    .under("mod"),
    command("annul", "Void a game and its effect on ratings", &[GAME], |args| {
        Ok(Command::Moderate(Moderation::Annul(args.number("game")?)))
    })
    .under("mod"),
    command("bar", "Stop a player from starting games in this club", &[PLAYER, NAME], |args| {
        Ok(Command::Moderate(Moderation::Bar(args.someone()?, true)))
    })
    .under("mod"),
    command("unbar", "Let a barred player back", &[PLAYER, NAME], |args| {
        Ok(Command::Moderate(Moderation::Bar(args.someone()?, false)))
    })
    .under("mod"),
];
