use chaughts_rules::pgn;

use super::*;
use crate::command::{Entry, Misuse, Replay, Spec, Subject, catalog};
use crate::view::{
    club, help, limits, links, moderation, privacy, records, settings, standings, tournament as say,
};

fn tournament(system: System, stage: Stage) -> Tournament {
    let entrant = |(player, name): (PlayerId, &str)| Entrant {
        player,
        name: name.into(),
        channel: channel().id,
        withdrawn: player == CY,
    };
    let played = Play::Games([(7, resigned().result), (8, ended(None, Ending::Agreement).result)]);
    let fixtures = vec![
        Fixture { round: 0, first: 0, second: Some(1), play: played },
        Fixture { round: 0, first: 2, second: None, play: Play::Awarded([WALKOVER, 0]) },
        Fixture { round: 1, first: 0, second: Some(2), play: Play::Games([(9, None), (10, None)]) },
    ];
    let name = (system == System::Swiss).then(|| "Winter cup".into());
    Tournament {
        number: 4,
        place: channel().id,
        creator: ANN,
        format: Format { name, system, variant: Variant::Chaughts, days: 3, rated: true },
        stage,
        rounds: 2,
        posted_rounds: 1,
        entrants: [(ANN, "ann"), (BEN, "ben"), (CY, "cy")].map(entrant).into(),
        fixtures: if stage == Stage::Open { Vec::new() } else { fixtures },
    }
}

#[test]
fn tournaments() {
    let mut said = Transcript::default();
    for system in [System::RoundRobin, System::Swiss] {
        said.add([
            say::announcement(&tournament(system, Stage::Open)),
            say::started(&tournament(system, Stage::Running), 4),
        ]);
        for stage in [Stage::Open, Stage::Running, Stage::Finished, Stage::Cancelled] {
            said.add([standings::standings(&tournament(system, stage), 0)]);
        }
    }
    let [open, running, finished, cancelled] =
        [Stage::Open, Stage::Running, Stage::Finished, Stage::Cancelled]
            .map(|stage| tournament(System::Swiss, stage));
    let about_one = [
        say::created,
        say::confirm_withdrawal,
        say::confirm_cancel,
        say::not_the_organiser,
        say::not_entered,
        say::already_entered,
        say::full,
        say::too_few,
    ];
    said.add(about_one.map(|say| say(&open)));
    said.add([&running, &finished, &cancelled].map(say::too_late));
    said.add([
        say::joined(&open, BEN),
        say::left(&open, BEN),
        say::left(&running, BEN),
        say::confirm_cancel(&running),
        say::bye(&running, 0, 2),
        say::cancelled(&cancelled, ANN),
        say::none_here(),
        say::needs_a_clock(),
        say::name_too_long(50),
        say::join_there(&open, &channel()),
        say::which(&[open.clone(), running.clone()], Entry::Join),
    ]);
    said.pin("tournaments");
}

#[test]
fn ratings_and_moderation() {
    let mut said = Transcript::default();
    let new = Rating { rating: 1662.0, history: vec![1662.0], ..Rating::default() };
    let settled = Rating {
        rating: 1480.0,
        deviation: 60.0,
        history: vec![1500.0, 1480.0],
        ..Rating::default()
    };
    let (variant, tally) = (Variant::VsCheckers, Tally { wins: 3, draws: 1, losses: 2 });
    let record = [SideTally { variant, color: Color::White, tally }];
    let ranked = vec![
        Ranked { player: ANN, rating: new.clone() },
        Ranked { player: BEN, rating: settled.clone() },
    ];
    said.add_parts([
        club::new_ratings(&resigned(), &ByColor([new.clone(), settled])),
        moderation::decision(CY),
    ]);
    said.add([
        club::profile(ANN, &[], &[], &[]),
        club::profile(ANN, &[(variant, new)], &record, &[HeadToHead { opponent: BEN, tally }]),
        club::leaderboard(&[]),
        club::leaderboard(&[(variant, ranked), (Variant::Chaughts, Vec::new())]),
        club::stats(&[]),
        club::stats(&record),
        club::no_such_member("di"),
        club::several_members("di"),
        club::not_in_a_rated_game(&in_a_tournament()),
        club::rated_from_a_position(),
        moderation::needs_a_moderator(),
        moderation::only_in_this_channel(),
        moderation::which_game(),
        moderation::defaults(None, &ClubSettings::default()),
        moderation::defaults(
            Some(CY),
            &ClubSettings { days: 0, rated: true, ..ClubSettings::default() },
        ),
        moderation::you_are_barred(),
        moderation::decided(&ended(None, Ending::Annulled), CY),
    ]);
    for is_on in [true, false] {
        said.add([moderation::game_channel(CY, is_on), moderation::barred(CY, BEN, is_on)]);
    }
    said.pin("ratings_and_moderation");
}

#[test]
fn records() {
    let mut said = Transcript::default();
    let moves = vec!["e2-e4".to_owned(), "e7-e5".to_owned()];
    let whole = [WholeGame {
        game: resigned(),
        white_name: "ann".into(),
        black_name: "ben".into(),
        moves: moves.clone(),
    }];
    let text = "[White \"Ann\"][Variant \"vs-checkers\"] 1. c3-d4 1-0 ".repeat(2);
    let imported: Vec<_> = pgn::read(&text).unwrap().iter().map(records::imported).collect();
    said.add([
        records::one_game(&resigned(), &whole),
        records::all_games(&whole, 0, false),
        records::all_games(&whole, 1, true),
        records::how_to_import(),
        records::bad_pgn(&pgn::read(&text.replace("d4", "c4")).unwrap_err()),
        records::import_gone(),
        records::import_list(9, &imported, 0),
        records::replay_imported(9, 1, &imported[1], Replay::At(1)),
    ]);
    let recording = Recording::new(&resigned().start, moves);
    let ways = [Replay::Gif, Replay::At(0), Replay::At(2)];
    said.add(
        ways.map(|how| records::replay_game(&resigned(), recording.clone(), Color::Black, how)),
    );
    said.pin("records");
}

#[test]
fn accounts() {
    let mut said = Transcript::default();
    let changed = Settings {
        orientation: Orientation::Black,
        theme: Theme::ColorBlind,
        confirm: true,
        time_zone: Some(chrono_tz::Etc::GMTMinus2),
        ..Settings::default()
    };
    said.add([&Settings::default(), &changed].map(settings::settings));
    said.add([
        privacy::yourself(),
        privacy::blocked(BEN, true),
        privacy::blocked(BEN, false),
        privacy::cannot_challenge(BEN),
        privacy::download("{}".into()),
        privacy::confirm_forget(ANN),
        privacy::forgotten(),
        links::channels_linked(CY),
        links::channels_unlinked(CY),
    ]);
    let about_links = [
        links::explanation,
        links::bad_code,
        links::overheard,
        links::same_platform,
        links::playing_each_other,
        links::needs_a_moderator,
        links::channel_taken,
        links::account_taken,
        links::not_linked,
        links::games_running,
        links::accounts_linked,
        links::account_unlinked,
    ];
    said.add(about_links.map(|say| say()));
    for platform in [Platform::Discord, Platform::Matrix] {
        said.add(
            [Subject::Channel, Subject::Account]
                .map(|subject| links::code_issued(subject, platform, "0123456789AB", 10)),
        );
    }
    said.pin("accounts");
}

#[test]
fn help_and_limits() {
    use Misuse::*;
    let mut said = Transcript::default();
    let misuses = [
        TooLong,
        UnknownCommand("dance".into()),
        UnknownButton,
        GroupAlone("clock".into()),
        Unexpected(Spec::named("games").unwrap(), "now".into()),
        Unexpected(Spec::named("create").unwrap(), "cup".into()),
        UnknownPerson("di".into()),
        BadValue { option: "level", value: "9".into(), expected: "1 to 5".into() },
        GameAndPosition,
        Missing("a player"),
        OtherBot,
        FileTooBig,
        UnreadableFile("it is gone".into()),
        NoSuchChoice,
        Edited,
        Undecryptable,
        BeforeJoining,
        Busy,
        Failed,
    ];
    said.add(misuses.iter().map(help::misuse));
    said.add([
        help::help(Some("https://example.org/privacy")),
        help::greeting(),
        help::sent_in_private(),
        help::answer_refused(),
        help::database_trouble(),
        limits::too_fast(120),
        limits::too_many_files(10),
        limits::too_many_challenges(30),
        limits::too_many_games(BEN, 200),
        limits::too_many_practice_games(20),
        limits::too_many_tournaments(10),
        limits::one_hint_at_a_time(),
        limits::one_review_at_a_time(),
        limits::file_not_kept(),
    ]);
    said.add_parts([help::numbered(&help::help(None)), help::board_is_in_the_thread()]);
    said.add_parts(catalog().map(|spec| {
        let options =
            spec.options.iter().map(|option| format!("\n  {}: {}", option.name, option.about));
        format!("{}: {}{}", spec.full_name(), spec.about, options.collect::<String>()).into()
    }));
    said.pin("help_and_limits");
}
