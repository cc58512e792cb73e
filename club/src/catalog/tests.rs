use chaughts_rules::{Color, Variant};

use super::parse;
use crate::Command;
use crate::button::{Action, Button, Change, Study, Which};
use crate::challenge::commands::{ChallengeCommand, Proposal};
use crate::command::*;
use crate::core::{GameId, Person};
use crate::study::commands::StudyCommand;
use crate::tournament::commands::TournamentCommand;

fn read(line: &str) -> Result<Command, Misuse> {
    parse(line, |name| {
        name.eq_ignore_ascii_case("bob").then(|| Person {
            account: "bob".into(),
            name: "bob".into(),
            is_this_bot: false,
        })
    })
}

fn proposal(line: &str) -> Proposal {
    match read(line) {
        Ok(Command::Challenge(ChallengeCommand::Propose(proposal))) => proposal,
        other => panic!("{line}: {other:?}"),
    }
}

#[test]
fn options_come_in_any_order_case_and_form() {
    let expected = proposal("challenge bob vs-checkers-16 white 5");
    assert_eq!(
        (expected.terms.layout, expected.side, expected.terms.pace.map(i16::from)),
        (Some(Variant::VsCheckers16.into()), Some(Color::White), Some(5))
    );
    assert!(expected.opponent.is_some());
    for line in [
        "Challenge 5 days, WHITE, vs checkers 16, Bob.",
        "/challenge side:white variant=VS_CHECKERS_16 days: 5 opponent:bob",
        "!challenge  Chess vs checkers 16\t5d side white opponent bob\r",
    ] {
        assert_eq!(proposal(line), expected, "{line}");
    }
    assert_eq!(proposal("challenge no clock").terms.pace.map(i16::from), Some(0));
}

#[test]
fn a_fen_takes_its_own_words_only() {
    let fen = "7k/8/8/8/8/8/8/KR6 b - -";
    for (rest, counts) in [("2 days bob", ""), ("0 7 2 bob", " 0 7"), ("bob 2d", "")] {
        let read = proposal(&format!("challenge {fen} {rest}"));
        assert_eq!(
            (read.fen, read.terms.pace.map(i16::from)),
            (Some(format!("{fen}{counts}")), Some(2)),
            "{rest}"
        );
    }
}

#[test]
fn a_game_number_is_told_from_a_move_number_and_from_castling() {
    for (line, number, text) in [
        ("move 12 e2 e4", Some(12), "e2 e4"),
        ("move c3:e5 #12", Some(12), "c3:e5"),
        ("move game=12 move=e2 e4", Some(12), "e2 e4"),
        ("move 12. e4", None, "12. e4"),
        ("move 0 0", None, "0 0"),
    ] {
        assert_eq!(
            read(line).unwrap(),
            Command::InGame {
                which: Which { number: number.map(GameId), revision: None },
                action: Action::Move(text.into())
            },
            "{line}"
        );
    }
}

#[test]
fn a_group_name_may_be_left_out() {
    assert_eq!(read("game abort 3").unwrap(), read("abort game 3").unwrap());
    assert_eq!(read("clock vacation end").unwrap(), Button::Vacation(Some(0)).into());
}

#[test]
fn misuse_names_the_cause() {
    assert!(matches!(read("dance"), Err(Misuse::UnknownCommand(word)) if word == "dance"));
    assert!(matches!(read("resign now"), Err(Misuse::Unexpected(_, word)) if word == "now"));
    assert!(matches!(read("challenge bob 15 days"), Err(Misuse::BadValue { option: "days", .. })));
    assert!(matches!(
        read("challenge variant=chess"),
        Err(Misuse::BadValue { option: "variant", .. })
    ));
    assert!(matches!(read("challenge carol"), Err(Misuse::UnknownPerson(_))));
    assert!(matches!(read(&"move ".repeat(500)), Err(Misuse::TooLong)));
}

#[test]
fn the_longest_chain_fits_on_a_button() {
    let chain = format!("Ne3xd6(d5){}", "xd8".repeat(14));
    assert!(
        Button::Game(
            Which { number: Some(GameId(999_999_999)), revision: Some(99_999) },
            Action::Pick(chain, 1)
        )
        .id()
        .is_some()
    );
}

#[test]
fn an_options_value_may_be_typed_as_any_languages_menu_shows_it() {
    for (own, english) in [
        ("challenge bob blancas puntuable 5 días", "challenge bob white rated 5 days"),
        ("challenge черные без рейтинга", "challenge black casual"),
        ("tournament create système suisse", "tournament create swiss"),
        ("settings auto", "settings language: auto"),
    ] {
        assert_eq!(read(own).unwrap(), read(english).unwrap());
    }
}

#[test]
fn a_title_is_never_taken_for_options() {
    let title = |rest: &str| match read(&format!("tournament create {rest}")) {
        Ok(Command::Tournament(TournamentCommand::Create(new))) => {
            (new.name.unwrap(), new.terms.pace.map(i16::from), new.terms.rated)
        }
        other => panic!("{rest}: {other:?}"),
    };
    assert_eq!(title("title: Rated Best of 3"), ("Rated Best of 3".into(), None, None));
    assert_eq!(title("title=Round 2 days: 5"), ("Round 2".into(), Some(5), None));
    assert_eq!(
        title("double round robin “Chaughts Cup 2027” rated"),
        ("Chaughts Cup 2027".into(), None, Some(true))
    );
    assert_eq!(title("« Coupe de Noël » rated"), ("Coupe de Noël".into(), None, Some(true)));
    assert!(matches!(read("tournament create Rated Rookies"), Err(Misuse::Unexpected(..))));
    assert_eq!(read("cancel tournament").unwrap(), read("tournament cancel").unwrap());
    assert!(matches!(read("tournament"), Err(Misuse::GroupAlone(_))));
}

#[test]
fn durations_are_read_in_days_weeks_and_hours() {
    for (text, days) in [
        ("3 days a move", 3),
        ("3 Days per move.", 3),
        ("3d/move", 3),
        ("3-day", 3),
        ("three days", 3),
        ("a week", 7),
        ("2w", 14),
        ("1 week and 2 days", 9),
        ("days: 48 hours", 2),
    ] {
        for line in [format!("challenge bob {text}"), format!("challenge {text} bob")] {
            assert_eq!(proposal(&line).terms.pace.map(i16::from), Some(days), "{line}");
        }
    }
    for text in [
        "12 hours",
        "36h",
        "1,5 days",
        "3 weeks",
        "10 min",
        "10 seconds",
        "1 year",
        "half a week",
        "a month",
        "-1",
        "1 day 12 hours",
    ] {
        let read = read(&format!("challenge {text}"));
        assert!(
            matches!(&read, Err(Misuse::BadValue { expected, .. }) if expected.words(Default::default()).contains("1 to 14")),
            "{read:?}"
        );
    }
    assert_eq!(read("vacation 2 weeks").unwrap(), Button::Vacation(Some(14)).into());
}

#[test]
fn zones_are_read_by_name_or_offset() {
    for (text, name) in [
        ("America/New York", "America/New_York"),
        ("america / los angeles", "America/Los_Angeles"),
        ("UTC+2", "Etc/GMT-2"),
        ("gmt − 05:00", "Etc/GMT+5"),
        ("+0530", "Asia/Kolkata"),
        ("Etc/GMT+2", "Etc/GMT+2"),
    ] {
        let changes = vec![Change::Confirm(true), Change::TimeZone(name.parse().unwrap())];
        let read = read(&format!("settings timezone {text} confirm on"));
        assert_eq!(read.unwrap(), Button::Settings(changes).into());
    }
    for text in ["America/New Yrok", "UTC+15"] {
        let read = read(&format!("settings timezone {text}"));
        assert!(matches!(read, Err(Misuse::BadValue { value, .. }) if value == text));
    }
}

#[test]
fn a_fen_ends_where_its_writer_ended_it() {
    let board = "7k/8/8/8/8/8/8/KR6";
    for (text, fields, days) in [
        ("{} b - - 0 9, bob", "b - - 0 9", None),
        ("{} b - - 0 9. bob 5", "b - - 0 9", Some(5)),
        ("{} b - - 0 9 days: 5 bob", "b - - 0 9", Some(5)),
        ("{} b - -, 5 bob", "b - - 0 1", Some(5)),
        ("{} b bob 5", "b - - 0 1", Some(5)),
        ("{} b - - 1 week bob", "b - - 0 1", Some(7)),
        ("{} b - a3 0 9 bob", "b - - 0 9", None),
        ("{}_b_-_-_0_9 5 bob", "b - - 0 9", Some(5)),
        ("[FEN \"{} b - - 0 9\"] 5 bob", "b - - 0 9", Some(5)),
        ("`{} b` 5 bob", "b - - 0 1", Some(5)),
        ("```\n{} b - - 0 9\n``` bob", "b - - 0 9", None),
    ] {
        let read = proposal(&format!("challenge {}", text.replace("{}", board)));
        let position = chaughts_rules::Position::from_fen(Variant::Chaughts, &read.fen.unwrap());
        assert_eq!(position.unwrap().to_string(), format!("{board} {fields}"), "{text}");
        assert_eq!(
            (read.terms.pace.map(i16::from), read.opponent.is_some()),
            (days, true),
            "{text}"
        );
    }
    assert_eq!(proposal(&format!("challenge {board} b - 0 9")).terms.pace.map(i16::from), None);
    let study = read(&format!("analyse {board} w - b3"));
    assert!(
        matches!(study, Ok(Command::Study(StudyCommand::Analyse(Study { moves: Some(_), .. })))),
        "{study:?}"
    );
}

#[test]
fn a_heavy_command_can_be_stored_while_it_waits() {
    let buttons = crate::button::stored_forms::forms().into_iter().map(|(_, button)| button.into());
    let typed = super::catalog().filter_map(|spec| read(&spec.full_name()).ok());
    let heavy: Vec<Command> = buttons.chain(typed).filter(Command::is_heavy).collect();
    assert!(heavy.len() > 10);
    for command in heavy {
        assert_eq!(command.clone().stored().map(Command::from), Some(command));
    }
}
