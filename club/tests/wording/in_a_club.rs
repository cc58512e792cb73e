use chaughts_language::key;
use chaughts_rules::pgn;

use crate::button::{Entry, Period, Subject};
use crate::catalog::{catalog, help};
use crate::command::{Misuse, Spec};
use crate::core::{ImportId, SeasonId};
use crate::message::text::text;
use crate::{
    challenge, limit, link, membership, moderation, play, privacy, rating, record, settings,
    tournament,
};

use super::*;

pub(super) fn tournament(system: System, stage: Stage) -> Tournament {
    let entrant = |(player, name): (PlayerId, &str)| Entrant {
        player,
        name: name.into(),
        channel: channel().id,
        withdrawn: player == CY,
        is_absent: player == CY,
        rung: player.0 as i32,
    };
    let played = Play::Games([
        (GameId(7), resigned().result),
        (GameId(8), ended(None, Ending::Agreement).result),
    ]);
    let fixtures = vec![
        Fixture::new(0, 0, Some(1), played),
        Fixture::new(0, 2, None, Play::Awarded([WALKOVER, 0])),
        Fixture::new(1, 0, Some(2), Play::Games([(GameId(9), None), (GameId(10), None)])),
    ];
    let is_swiss = system == System::Swiss;
    let name = is_swiss.then(|| "Winter cup".into());
    Tournament {
        number: TournamentId(4),
        place: channel().id,
        creator: ANN,
        format: Format {
            name,
            system,
            layout: Variant::Chaughts.into(),
            days: 3,
            rated: true,
            rounds: None,
        },
        stage,
        starts_at: is_swiss.then(noon),
        season: is_swiss.then_some(SeasonId(1)),
        period: is_swiss.then_some(Period::Weekly),
        has_fair_tie_breaks: true,
        counts_early_leavers: false,
        rounds: if stage == Stage::Open { 0 } else { 2 },
        posted_rounds: 1,
        entrants: [(ANN, "ann"), (BEN, "ben"), (CY, "cy")].map(entrant).into(),
        fixtures: if stage == Stage::Open { Vec::new() } else { fixtures },
    }
}

#[test]
fn tournaments() {
    let mut said = Transcript::default();
    let games = [9, 10].map(|number| Game { number: GameId(number), ..in_a_tournament() });
    let now = games[0].clock.deadline - chrono::TimeDelta::hours(5);
    for system in [System::RoundRobin, System::Swiss] {
        let running = tournament(system, Stage::Running);
        said.add([
            tournament::wording::announcement(&tournament(system, Stage::Open)),
            tournament::pairings::started(
                &running,
                tournament::wording::started(&running, 4),
                &running.fixtures[2..],
            ),
        ]);
        for stage in [Stage::Open, Stage::Running, Stage::Finished, Stage::Cancelled] {
            let games = if stage == Stage::Open { &[][..] } else { &games };
            said.add([tournament::standings::page(
                &tournament(system, stage),
                games,
                now,
                Text::default(),
                0,
            )]);
        }
    }
    let [open, running, finished, cancelled] =
        [Stage::Open, Stage::Running, Stage::Finished, Stage::Cancelled]
            .map(|stage| tournament(System::Swiss, stage));
    let about_one = [
        tournament::wording::called_off,
        tournament::wording::no_way_back,
        tournament::wording::confirm_withdrawal,
        tournament::wording::confirm_cancel,
        tournament::wording::not_the_organiser,
        tournament::wording::not_entered,
        tournament::wording::already_entered,
        tournament::wording::full,
        tournament::wording::too_few,
    ];
    said.add(about_one.map(|say| say(&open)));
    said.add([&running, &finished, &cancelled].map(tournament::wording::too_late));
    said.add([
        tournament::wording::joined(&open, BEN),
        tournament::wording::left(&open, BEN),
        tournament::wording::left(&running, BEN),
        tournament::wording::confirm_cancel(&running),
        Message::new(tournament::wording::bye(&running, 0, 2)),
        tournament::wording::created(&open, false),
        tournament::wording::joined(&running, BEN),
        tournament::wording::confirm_removal(&running, BEN),
        tournament::wording::removed(&running, BEN, ANN),
        tournament::wording::repeats(&running, ANN),
        tournament::wording::season_lapsed(&cancelled, 3),
        tournament::wording::bad_start("2020-01-09", 90),
        tournament::wording::organise(&running, true, &[], 0),
        tournament::wording::list(
            &[open.clone(), running.clone(), finished.clone(), cancelled.clone()],
            0,
            2,
        ),
        tournament::season::table(&running, &[running.clone(), finished.clone()], 0),
        tournament::pairings::match_post(&running, &running.fixtures[2], [GameId(9), GameId(10)]),
        tournament::wording::cancelled(&cancelled, ANN),
        tournament::wording::none_here(),
        tournament::wording::needs_a_clock(),
        tournament::wording::name_too_long(50),
        tournament::wording::join_there(&open, &channel()),
        tournament::wording::which(&[open.clone(), running.clone()], Entry::Join),
        tournament::wording::absent(&Tournament { rounds: 3, ..running.clone() }, CY),
        tournament::wording::came_back(&running, CY),
        tournament::wording::removal_needs_a_moderator(&running, BEN),
    ]);
    let mut left_early = tournament(System::RoundRobin, Stage::Finished);
    left_early.fixtures.truncate(1);
    for first in 0..2 {
        left_early.fixtures.push(Fixture::new(1, first, Some(2), Play::Awarded([WALKOVER, 0])));
    }
    said.add([tournament::standings::page(&left_early, &[], now, Text::default(), 0)]);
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
    let layout = Variant::VsCheckers.into();
    let tally = Tally { wins: 3, draws: 1, losses: 2 };
    let record = [SideTally { layout, color: Color::White, tally }];
    let ranked = vec![
        Ranked { player: ANN, rating: new.clone() },
        Ranked { player: BEN, rating: settled.clone() },
    ];
    said.add_parts([
        rating::wording::new_ratings(&resigned(), &ByColor([new.clone(), settled])),
        moderation::wording::decision(CY, None),
    ]);
    said.add([
        rating::wording::profile(ANN, &[], &[], &[]),
        rating::wording::profile(
            ANN,
            &[(layout, new)],
            &record,
            &[HeadToHead { opponent: BEN, tally }],
        ),
        rating::wording::leaderboard(&[]),
        rating::wording::leaderboard(&[(layout, ranked), (Variant::Chaughts.into(), Vec::new())]),
        rating::wording::stats(&[]),
        rating::wording::stats(&record),
        membership::wording::no_such_member("di"),
        membership::wording::several_members("di"),
        play::wording::offers::not_in_a_rated_game(&in_a_tournament()),
        play::wording::rated_from_a_position(),
        play::wording::rated_handicap(),
        moderation::wording::needs_a_moderator(),
        moderation::wording::only_in_this_channel(),
        moderation::wording::which_game(),
        moderation::wording::defaults(None, &ClubSettings::default()),
        moderation::wording::defaults(
            Some(CY),
            &ClubSettings { pace: Pace::NoClock, rated: true, ..ClubSettings::default() },
        ),
        membership::wording::you_are_barred(),
        moderation::wording::decided(
            &ended(None, Ending::Annulled),
            moderation::wording::decision(CY, None),
        ),
    ]);
    for is_on in [true, false] {
        said.add([
            moderation::wording::game_channel(CY, is_on),
            moderation::wording::barred(CY, BEN, is_on),
        ]);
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
        title: None,
        round: None,
    }];
    let text = "[White \"Ann\"][Variant \"vs-checkers\"] 1. c3-d4 1-0 ".repeat(2);
    let imported: Vec<_> = pgn::read(&text).unwrap().iter().map(record::pgn::imported).collect();
    said.add([
        record::wording::one_game(&resigned(), &whole),
        record::wording::all_games(&whole, 0, false),
        record::wording::all_games(&whole, 1, true),
        record::wording::how_to_import(),
        record::refusal::bad_pgn(&pgn::read(&text.replace("d4", "c4")).unwrap_err()),
        record::wording::import_gone(),
        record::wording::import_list(ImportId(9), &imported, 0),
        record::wording::gif(record::wording::scoresheet(ImportId(9), 1, &imported[1])),
    ]);
    said.add([record::wording::gif(Scoresheet::of(resigned(), moves, Color::Black))]);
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
    said.add([&Settings::default(), &changed].map(settings::wording::settings));
    said.add([
        privacy::wording::yourself(),
        privacy::wording::blocked(BEN, true),
        privacy::wording::blocked(BEN, false),
        challenge::wording::cannot_challenge(BEN),
        privacy::wording::download("{}".into()),
        privacy::wording::confirm_forget(ANN),
        privacy::wording::forgotten(),
        link::wording::channels_linked(CY),
        link::wording::channels_unlinked(CY),
    ]);
    let about_links = [
        link::wording::explanation,
        link::wording::bad_code,
        link::wording::overheard,
        link::wording::same_platform,
        link::wording::playing_each_other,
        link::wording::needs_a_moderator,
        link::wording::channel_taken,
        link::wording::account_taken,
        link::wording::not_linked,
        link::wording::games_running,
        link::wording::accounts_linked,
        link::wording::account_unlinked,
    ];
    said.add(about_links.map(|say| say()));
    for platform in [Platform::Discord, Platform::Matrix] {
        said.add(
            [Subject::Channel, Subject::Account]
                .map(|subject| link::wording::code_issued(subject, platform, "0123456789AB", 10)),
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
        BadValue { option: "level", value: "9".into(), expected: say!("expected-level") },
        GameAndPosition,
        Missing(key!("misuse-needs-player")),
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
        help::help(chaughts_rules::Variant::Chaughts.into(), Some("https://example.org/privacy")),
        crate::lobby::wording::greeting(),
        help::topic("Settings", Platform::Discord).unwrap(),
        crate::room::commands::captions(true),
        crate::room::commands::captions(false),
        help::sent_in_private(),
        help::answer_refused(),
        help::database_trouble(),
        limit::wording::too_fast(120),
        limit::wording::too_many_moves(120),
        limit::wording::too_many_posts(20),
        limit::wording::too_many_files(10),
        limit::wording::too_many_challenges(30),
        limit::wording::too_many_games(BEN, 200),
        limit::wording::too_many_practice_games(20),
        limit::wording::too_many_tournaments(10),
        limit::wording::file_not_kept(),
    ]);
    let numbered =
        Message::new(help::numbered(&help::help(crate::guide::FAIR_GAME, None), str::to_owned));
    said.add([
        numbered.in_language(Language::ENGLISH),
        Message::new(help::board_is_in_the_thread()),
    ]);
    let mut specs: Vec<_> = catalog().collect();
    specs.sort_by_key(|spec| spec.full_name());
    said.add_parts(specs.into_iter().map(|spec| {
        let options =
            spec.options.iter().map(|option| text!["\n  ", option.name, ": ", option.about]);
        text![spec.full_name(), ": ", spec.about, options.collect::<Text>()]
    }));
    said.pin("help_and_limits");
}
