//! The JSON of every button. People may press one at any time, so no row changes.

use chaughts_rules::{Color, Variant};
use serde::de::DeserializeOwned;

use crate::core::{
    AnalysisId, GameId, ImportId, InvitationId, Language, Orientation, PlayerId, Theme,
    TournamentId,
};

use super::*;

#[rustfmt::skip]
pub(crate) fn forms() -> Vec<(&'static str, Button)> {
    use Button::*;
    let game = |revision, action| Game(Which { number: Some(GameId(12)), revision }, action);
    let point = ReplayPoint { source: Source::Game(GameId(12)), ply: 3, is_flipped: false };
    vec![
        (r#"{"respond":["accept",12]}"#, Respond(Response::Accept, Some(GameId(12)))),
        (r#"{"respond":["decline",12]}"#, Respond(Response::Decline, Some(GameId(12)))),
        (r#"{"respond":["cancel",12]}"#, Respond(Response::Cancel, Some(GameId(12)))),
        (r#"{"game":[[12,null],"board"]}"#, game(None, Action::Board)),
        (r#"{"game":[[12,null],"menu"]}"#, game(None, Action::Menu)),
        (r#"{"game":[[12,null],"rematch"]}"#, game(None, Action::Rematch)),
        (r#"{"game":[[12,null],"here"]}"#, game(None, Action::Here)),
        (r#"{"game":[[12,null],"review"]}"#, game(None, Action::Review)),
        (r#"{"game":[[12,null],"export"]}"#, game(None, Action::Export)),
        (r#"{"game":[[12,null],"sign_in"]}"#, game(None, Action::SignIn)),
        (r#"{"game":[[12,7],"resign"]}"#, game(Some(7), Action::Resign)),
        (r#"{"game":[[12,7],"confirm_resign"]}"#, game(Some(7), Action::ConfirmResign)),
        (r#"{"game":[[12,7],"abort"]}"#, game(Some(7), Action::Abort)),
        (r#"{"game":[[12,7],"claim"]}"#, game(Some(7), Action::Claim)),
        (r#"{"game":[[12,7],"more_time"]}"#, game(Some(7), Action::MoreTime)),
        (r#"{"game":[[12,7],"clear_lines"]}"#, game(Some(7), Action::ClearLines)),
        (r#"{"game":[[12,7],"hint"]}"#, game(Some(7), Action::Hint)),
        (r#"{"game":[[12,7],"ask_computer"]}"#, game(Some(7), Action::AskComputer)),
        (r#"{"game":[[12,null],{"history":null}]}"#, game(None, Action::History(None))),
        (r#"{"game":[[12,null],{"history":2}]}"#, game(None, Action::History(Some(2)))),
        (r#"{"game":[[12,null],{"analyse":null}]}"#, game(None, Action::Analyse(None))),
        (r#"{"game":[[12,null],{"replay":"gif"}]}"#, game(None, Action::Replay(Replay::Gif))),
        (r#"{"game":[[12,null],{"replay":{"at":3}}]}"#, game(None, Action::Replay(Replay::At(3)))),
        (r#"{"game":[[12,7],{"move":"e4"}]}"#, game(Some(7), Action::Move("e4".into()))),
        (r#"{"game":[[12,7],{"pick":["",0]}]}"#, game(Some(7), Action::Pick(String::new(), 0))),
        (r#"{"game":[[12,7],{"play":"e2-e4"}]}"#, game(Some(7), Action::Play("e2-e4".into()))),
        (r#"{"game":[[12,7],{"offer":"draw"}]}"#, game(Some(7), Action::Offer(OfferKind::Draw))),
        (r#"{"game":[[12,7],{"agree":"draw"}]}"#, game(Some(7), Action::Agree(OfferKind::Draw))),
        (r#"{"game":[[12,7],{"refuse":"takeback"}]}"#, game(Some(7), Action::Refuse(OfferKind::Takeback))),
        (r#"{"game":[[12,7],{"if":null}]}"#, game(Some(7), Action::If(None))),
        (r#"{"game":[[12,7],{"if":"e5 d4"}]}"#, game(Some(7), Action::If(Some("e5 d4".into())))),
        (r#""variants""#, Variants),
        (r#""help""#, Help),
        (r#""download""#, Download),
        (r#"{"settings":[{"orientation":"mine"}]}"#, Settings(vec![Change::Orientation(Orientation::Mine)])),
        (r#"{"settings":[{"orientation":"white"}]}"#, Settings(vec![Change::Orientation(Orientation::White)])),
        (r#"{"settings":[{"orientation":"black"}]}"#, Settings(vec![Change::Orientation(Orientation::Black)])),
        (r#"{"settings":[{"theme":"brown"}]}"#, Settings(vec![Change::Theme(Theme::Brown)])),
        (r#"{"settings":[{"theme":"green"}]}"#, Settings(vec![Change::Theme(Theme::Green)])),
        (r#"{"settings":[{"theme":"color_blind"}]}"#, Settings(vec![Change::Theme(Theme::ColorBlind)])),
        (r#"{"settings":[{"confirm":true}]}"#, Settings(vec![Change::Confirm(true)])),
        (r#"{"settings":[{"automove":true}]}"#, Settings(vec![Change::Automove(true)])),
        (r#"{"settings":[{"text_board":true}]}"#, Settings(vec![Change::TextBoard(true)])),
        (r#"{"settings":[{"dm_reminders":true}]}"#, Settings(vec![Change::DmReminders(true)])),
        (r#"{"settings":[{"time_zone":"Europe/Berlin"}]}"#, Settings(vec![Change::TimeZone(chrono_tz::Europe::Berlin)])),
        (r#"{"tournament":[4,"join"]}"#, Tournament(Some(TournamentId(4)), Entry::Join)),
        (r#"{"tournament":[4,"leave"]}"#, Tournament(Some(TournamentId(4)), Entry::Leave)),
        (r#"{"tournament":[4,"start"]}"#, Tournament(Some(TournamentId(4)), Entry::Start)),
        (r#"{"tournament":[4,"withdraw"]}"#, Tournament(Some(TournamentId(4)), Entry::Withdraw)),
        (r#"{"tournament":[4,"confirm_withdraw"]}"#, Tournament(Some(TournamentId(4)), Entry::ConfirmWithdraw)),
        (r#"{"tournament":[4,"cancel"]}"#, Tournament(Some(TournamentId(4)), Entry::Cancel)),
        (r#"{"tournament":[4,"confirm_cancel"]}"#, Tournament(Some(TournamentId(4)), Entry::ConfirmCancel)),
        (r#"{"tournament":[4,{"standings":1}]}"#, Tournament(Some(TournamentId(4)), Entry::Standings(1))),
        (r#"{"tournament":[4,{"organise":1}]}"#, Tournament(Some(TournamentId(4)), Entry::Organise(1))),
        (r#"{"tournament":[4,{"remove":5}]}"#, Tournament(Some(TournamentId(4)), Entry::Remove(PlayerId(5)))),
        (r#"{"tournament":[4,{"confirm_remove":5}]}"#, Tournament(Some(TournamentId(4)), Entry::ConfirmRemove(PlayerId(5)))),
        (r#"{"tournament":[4,{"repeat":"weekly"}]}"#, Tournament(Some(TournamentId(4)), Entry::Repeat(Some(Period::Weekly)))),
        (r#"{"tournament":[4,{"repeat":"monthly"}]}"#, Tournament(Some(TournamentId(4)), Entry::Repeat(Some(Period::Monthly)))),
        (r#"{"tournament":[4,{"repeat":null}]}"#, Tournament(Some(TournamentId(4)), Entry::Repeat(None))),
        (r#"{"tournament":[4,{"season":1}]}"#, Tournament(Some(TournamentId(4)), Entry::Season(1))),
        (r#""sign_out""#, SignOut),
        (r#"{"analysis":[9,{"rewind":2}]}"#, Analysis(AnalysisId(9), AnalysisStep::Rewind(2))),
        (r#"{"tournaments":1}"#, Tournaments(1)),
        (r#"{"export_tournament":4}"#, ExportTournament(TournamentId(4))),
        (r#"{"moderate":{"correct":[12,"black"]}}"#, Moderate(Moderation::Correct(Verdict { game: Some(GameId(12)), winner: Some(Color::Black) }))),
        (r#"{"games":1}"#, Games(1)),
        (r#"{"rules":["vs-checkers-24",2]}"#, Rules(Some(Variant::VsCheckers24.into()), 2)),
        (r#"{"vacation":3}"#, Vacation(Some(3))),
        (r#"{"analyse":{"variant":"vs-orthogonal","fen":null,"moves":null}}"#, Analyse(Study { layout: Variant::VsOrthogonal.into(), fen: None, moves: None })),
        (r#"{"analysis":[5,{"pick":["e2-…",1]}]}"#, Analysis(AnalysisId(5), AnalysisStep::Pick("e2-…".into(), 1))),
        (r#"{"analysis":[5,"undo"]}"#, Analysis(AnalysisId(5), AnalysisStep::Undo)),
        (r#"{"analysis":[5,"save"]}"#, Analysis(AnalysisId(5), AnalysisStep::Save)),
        (r#"{"link":"channel"}"#, Link(Subject::Channel)),
        (r#"{"practice":["vs-checkers","black",3]}"#, Practice(super::Practice { layout: Some(Variant::VsCheckers.into()), side: Some(Color::Black), level: 3 })),
        (r#"{"leaderboard":"vs-checkers-16"}"#, Leaderboard(Some(Variant::VsCheckers16.into()))),
        (r#"{"export_all":1}"#, ExportAll(1)),
        (r#"{"import":"*"}"#, Import("*".into())),
        (r#"{"import_list":[9,1]}"#, ImportList(ImportId(9), 1)),
        (r#"{"imported":[9,1,{"at":3}]}"#, Imported(ImportId(9), 1, Replay::At(3))),
        (r#"{"confirm_forget":2}"#, ConfirmForget(PlayerId(2))),
        (r#"{"help_topic":"Playing"}"#, HelpTopic("Playing".into())),
        (r#"{"practice_menu":"vs-orthogonal"}"#, PracticeMenu(Some(Variant::VsOrthogonal.into()))),
        (r#"{"game_list":["club",1]}"#, GameList(Listing::Club, 1)),
        (r#"{"game_list":[{"running":2},1]}"#, GameList(Listing::Running(PlayerId(2)), 1)),
        (r#"{"game_list":[{"finished":2},1]}"#, GameList(Listing::Finished(PlayerId(2)), 1)),
        (r#"{"captions":false}"#, Captions(Some(false))),
        (r#"{"settings":[{"last_look":false}]}"#, Settings(vec![Change::LastLook(false)])),
        (r#"{"game":[[12,7],{"consider":"e4"}]}"#, game(Some(7), Action::Consider("e4".into()))),
        (r#"{"game":[[12,7],"side_and_level"]}"#, game(Some(7), Action::SideAndLevel)),
        (r#"{"game":[[12,7],{"restart":["black",3]}]}"#, game(Some(7), Action::Restart(Color::Black, 3))),
        (r#"{"game":[[12,null],{"replay":{"move":9}}]}"#, game(None, Action::Replay(Replay::Move(9)))),
        (r#"{"learn":"diagonal"}"#, Learn(Some(Course::Diagonal))),
        (r#"{"learn":"chess"}"#, Learn(Some(Course::Chess))),
        (r#"{"learn":"orthogonal"}"#, Learn(Some(Course::Orthogonal))),
        (r#"{"learn":"chaughts"}"#, Learn(Some(Course::Chaughts))),
        (r#"{"puzzle":"vs-checkers"}"#, Puzzle(Some(Variant::VsCheckers.into()))),
        (r#""puzzle_menu""#, PuzzleMenu),
        (r#"{"solve":[{"lesson":1},0,{"pick":["c3xe5",0]}]}"#, Solve(Exercise::Lesson(1), 0, Attempt::Pick("c3xe5".into(), 0))),
        (r#"{"solve":[{"puzzle":7},1,"hint"]}"#, Solve(Exercise::Puzzle(7), 1, Attempt::Hint)),
        (r#"{"solve":[{"daily":7},0,"show"]}"#, Solve(Exercise::Daily(7), 0, Attempt::Show)),
        (r#"{"solve":[{"mistake":[12,3]},0,"show"]}"#, Solve(Exercise::Mistake(GameId(12), 3), 0, Attempt::Show)),
        (r#"{"browse":[[{"game":12},3,false],"board"]}"#, Browse(point, View::Board)),
        (r#"{"browse":[[{"game":12},3,false],"jump"]}"#, Browse(point, View::Jump)),
        (r#"{"browse":[[{"game":12},3,false],"better"]}"#, Browse(point, View::Better)),
        (r#"{"browse":[[{"game":12},3,false],"line"]}"#, Browse(point, View::Line)),
        (r#"{"browse":[[{"game":12},3,false],"openings"]}"#, Browse(point, View::Openings)),
        (r#"{"browse":[[{"import":[9,1]},3,true],{"try":"e4"}]}"#, Browse(ReplayPoint { source: Source::Import(ImportId(9), 1), ply: 3, is_flipped: true }, View::Try("e4".into()))),
        (r#"{"try_rule":["chaughts",2]}"#, TryRule(Variant::Chaughts.into(), 2)),
        (r#"{"analysis":[5,"flip"]}"#, Analysis(AnalysisId(5), AnalysisStep::Flip)),
        (r#"{"analysis":[5,"line"]}"#, Analysis(AnalysisId(5), AnalysisStep::Line)),
        (r#"{"lobby":"door"}"#, Lobby(super::Lobby::Door)),
        (r#"{"lobby":{"games":["anyone",0]}}"#, Lobby(super::Lobby::Games(Partner::Anyone, 0))),
        (r#"{"lobby":{"games":["friend",1]}}"#, Lobby(super::Lobby::Games(Partner::Friend, 1))),
        (r#"{"lobby":{"games":["computer",0]}}"#, Lobby(super::Lobby::Games(Partner::Computer, 0))),
        (r#"{"lobby":{"look":["vs-checkers-fair",3]}}"#, Lobby(super::Lobby::Look(Layout::FAIR, 3))),
        (r#"{"lobby":"stop_looking"}"#, Lobby(super::Lobby::StopLooking)),
        (r#"{"lobby":{"invite":"vs-checkers-fair"}}"#, Lobby(super::Lobby::Invite(Layout::FAIR))),
        (r#"{"lobby":{"withdraw":5}}"#, Lobby(super::Lobby::Withdraw(InvitationId(5)))),
        (r#"{"lobby":{"challenge":"vs-checkers-fair"}}"#, Lobby(super::Lobby::Challenge(Layout::FAIR))),
        (r#"{"game":[[12,null],{"block":true}]}"#, game(None, Action::Block(true))),
        (r#"{"tournament":[4,{"repeat":"after_last"}]}"#, Tournament(Some(TournamentId(4)), Entry::Repeat(Some(Period::AfterLast)))),
        (r#"{"tournament":[4,"climb"]}"#, Tournament(Some(TournamentId(4)), Entry::Climb)),
        (r#"{"tournament":[4,{"challenge":5}]}"#, Tournament(Some(TournamentId(4)), Entry::Challenge(PlayerId(5)))),
        (r#"{"game":[[12,7],"vote_in_private"]}"#, game(Some(7), Action::VoteInPrivate)),
        (r#"{"game":[[12,null],"challenge_winner"]}"#, game(None, Action::ChallengeWinner)),
        (r#"{"settings":[{"named_as_solver":false}]}"#, Settings(vec![Change::NamedAsSolver(false)])),
        (r#""training_menu""#, TrainingMenu),
        (r#"{"train":"long-chain"}"#, Train(crate::button::Focus::LongChain)),
        (r#"{"game":[[12,null],{"note":"Watch f5"}]}"#, game(None, Action::Note(Some("Watch f5".into())))),
        (r#"{"game":[[12,null],"clear_notes"]}"#, game(None, Action::ClearNotes)),
        (r#"{"analysis":[3,{"openings":"e2-e4"}]}"#, Analysis(AnalysisId(3), AnalysisStep::Openings(Some("e2-e4".into())))),
        (r#""languages""#, Languages),
        (r#"{"settings":[{"language":"ru"}]}"#, Settings(vec![Change::Language(Language::of_locale("ru"))])),
        (r#"{"settings":[{"language":null}]}"#, Settings(vec![Change::Language(None)])),
        (r#"{"moderate":{"language":"es"}}"#, Moderate(Moderation::Language(Language::of_locale("es")))),
    ]
}

#[test]
fn each_form_keeps_its_meaning() {
    for (json, button) in forms() {
        assert_eq!(ButtonId(json.to_owned()).read().unwrap(), button);
        assert_eq!(serde_json::to_string(&button).unwrap(), json);
    }
}

/// serde lists an enum's variants when it meets one that it does not know.
fn variants<T: DeserializeOwned>() -> Vec<String> {
    let error = serde_json::from_str::<T>(r#""?""#).err().unwrap().to_string();
    let names: Vec<String> = error.split('`').skip(3).step_by(2).map(String::from).collect();
    assert!(names.len() > 1, "{error}");
    names
}

#[test]
fn every_variant_has_a_form() {
    for (names, within) in [
        (variants::<Button>(), ""),
        (variants::<Action>(), r#"{"game""#),
        (variants::<Replay>(), r#"{"game""#),
        (variants::<OfferKind>(), r#"{"game""#),
        (variants::<Response>(), r#"{"respond""#),
        (variants::<Change>(), r#"{"settings""#),
        (variants::<Orientation>(), r#"{"settings""#),
        (variants::<Theme>(), r#"{"settings""#),
        (variants::<AnalysisStep>(), r#"{"analysis""#),
        (variants::<Course>(), r#"{"learn""#),
        (variants::<Exercise>(), r#"{"solve""#),
        (variants::<Attempt>(), r#"{"solve""#),
        (variants::<Source>(), r#"{"browse""#),
        (variants::<View>(), r#"{"browse""#),
        (variants::<Entry>(), r#"{"tournament""#),
        (variants::<Lobby>(), r#"{"lobby""#),
        (variants::<Partner>(), r#"{"lobby""#),
        (variants::<Moderation>(), r#"{"moderate""#),
    ] {
        for name in names {
            let is_its_form = |json: &str| match json.strip_prefix(within) {
                Some(_) if within.is_empty() => json.split('"').nth(1) == Some(&name),
                rest => rest.is_some_and(|rest| rest.contains(&format!("\"{name}\""))),
            };
            assert!(forms().iter().any(|(json, _)| is_its_form(json)), "{name} needs a row");
        }
    }
}
