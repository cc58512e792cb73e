use super::in_a_club::tournament;
use super::*;
use crate::digest::{self, Week};
use crate::game::votes::Ballot;
use crate::moderation;
use crate::play::wording::results::{self, Report};
use crate::play::wording::voting;

#[test]
fn results_and_the_week() {
    let mut said = Transcript::default();
    let (game, moves) =
        game_from(position(Variant::VsCheckers, "7k/7p/5p2/8/3C4/8/1p6/8 w - - 0 1"), "d4xg7xa1");
    let report = || Report {
        game: resigned(),
        ratings: vec![(ANN, 1500.0, 1662.0), (BEN, 1500.0, 1338.0)],
        winner: Some(ANN),
    };
    let drawn = Report { game: ended(None, Ending::Agreement), ratings: Vec::new(), winner: None };
    let many: Vec<_> = std::iter::repeat_with(report).take(7).chain([drawn]).collect();
    let full = Week {
        moves: 212,
        finished: vec![resigned(); 9],
        chain: Some((game, moves[0].clone())),
        climbers: vec![(ANN, 162.0), (CY, 12.0)],
        challenges: vec![challenge(None)],
        next_event: Some(tournament(System::Swiss, Stage::Open)),
    };
    let thin = Week {
        moves: 1,
        finished: Vec::new(),
        chain: None,
        climbers: Vec::new(),
        challenges: Vec::new(),
        next_event: None,
    };
    let silent =
        ClubSettings { posts_results: false, posts_digest: false, ..ClubSettings::default() };
    said.add([
        results::post(&[report()], running().1.last()),
        results::post(&many, None),
        digest::wording::digest(&full),
        digest::wording::digest(&thin),
        moderation::wording::posts(None, &ClubSettings::default()),
        moderation::wording::posts(Some(ANN), &silent),
    ]);
    said.pin("results_and_the_week");
}

#[test]
fn a_game_by_vote() {
    let mut said = Transcript::default();
    let kind = GameKind::Vote { level: 3, computer: Color::Black };
    let game = played_for(kind);
    let moves = running().1;
    let first = Ballot::Move("e2-e4".to_owned());
    let mut tally = vec![(first.clone(), 5), (Ballot::Draw, 2), (Ballot::Resign, 1)];
    tally.extend(
        ["a", "b", "c", "d", "f"].map(|file| (Ballot::Move(format!("{file}2-{file}3")), 1)),
    );
    let over = Game { kind, ..resigned() };
    said.add([
        voting::board(&game, voting::introduction(&game), &Vec::new(), &[], &[], true),
        voting::board(&game, Text::default(), &tally, &moves, &[], false),
        voting::board(&over, voting::ended_by(CY), &Vec::new(), &[], &[ANN, BEN, CY], false),
        voting::counted(&game, &first, false),
        voting::open_again(&game),
        voting::back_to_the_channel(game.number),
        voting::overtaken(&game),
        voting::no_votes(&game),
        voting::only_votes(&game, true),
        voting::only_votes(&game, false),
        voting::begun(&game),
        voting::one_at_a_time(&game),
        voting::none_here(),
    ]);
    said.pin("by_vote");
}
