use chaughts_rules::Color::{Black, White};
use chaughts_rules::Variant::{Chaughts, VsCheckers};

use crate::button::{Action, Listing, Response};
use crate::core::caller;
use crate::overview::wording::Overview;
use crate::play::wording::{board, picker, refusal};
use crate::{challenge, clock, conditional, guide, overview, play, practice};

use super::*;

const OFFERS: [OfferKind; 2] = [OfferKind::Draw, OfferKind::Takeback];
const RESPONSES: [Response; 3] = [Response::Accept, Response::Decline, Response::Cancel];

#[test]
fn challenges() {
    use ChallengeState::*;
    let mut said = Transcript::default();
    let game = running().0;
    let open = challenge(None);
    let to_ben = challenge(Some(BEN));
    let start = position(Chaughts, "7k/8/8/8/8/8/8/KR6 b");
    let terms = Terms {
        start,
        side: Some(Black),
        pace: Pace::NoClock,
        rated: true,
        rematch_of: Some(GameId(7)),
        ..to_ben.terms
    };
    said.add(
        [&open, &to_ben, &Challenge { terms, ..to_ben.clone() }]
            .map(challenge::wording::announcement),
    );
    let offers = OFFERS.map(|kind| (game.clone(), Action::Agree(kind)));
    for response in RESPONSES {
        said.add([
            challenge::wording::which_to_answer(&[open.clone(), to_ben.clone()], &offers, response),
            challenge::wording::none_to_answer(response),
            challenge::wording::not_yours(&open, response),
            challenge::wording::not_yours(&to_ben, response),
        ]);
    }
    said.add(
        [Open, Accepted, Declined, Cancelled]
            .map(|state| challenge::wording::no_longer_open(&Challenge { state, ..open.clone() })),
    );
    said.add([&game, &against_the_computer(), &in_a_tournament()].map(play::wording::started));
    said.add([
        challenge::wording::posted(&open, None),
        challenge::wording::posted(&open, Some(&channel())),
        challenge::wording::no_such_challenge(GameId(8)),
        challenge::wording::declined(&to_ben),
        challenge::wording::cancelled(&to_ben),
        challenge::wording::against_yourself(),
        caller::needs_a_club(),
        play::wording::finished_position(
            &chaughts_rules::Position::from_fen(Chaughts, "4k3/8/8/8/8/8/8/R3K3 w").unwrap(),
            chaughts_rules::Outcome::Drawn(chaughts_rules::Draw::BareKings).into(),
        ),
        challenge::wording::not_over_yet(),
        challenge::wording::rematch_under_way(&game),
        play::wording::accepted(&game, Black),
        challenge::wording::out_of_sight(&open),
    ]);
    said.add_parts(Layout::all().map(challenge::wording::layout_label));
    said.add_parts(challenge::wording::SIDES.map(|(_, label)| label.into()));
    said.pin("challenges");
}

#[test]
fn boards() {
    use Ending::*;
    let (mut said, (game, moves)) = (Transcript::default(), running());
    let automatic = [PlayedMove { is_automatic: true, ..moves[1].clone() }];
    said.add([
        board::board(&game, "", &moves),
        board::board(&game, play::wording::automatic_moves_paused(), &automatic),
        board::board(&against_the_computer(), play::wording::moved_here(), &[]),
    ]);
    for (variant, fen, line) in [
        (Chaughts, "7k/8/4p3/8/3p4/3Q4/8/K7 w", "Qd3xd5xf7"),
        (Chaughts, "7k/8/8/8/3K4/8/8/3r4 b", "Rd1-d3"),
        (VsCheckers, "8/8/8/8/3k4/8/1D6/8 w", "b2-c3"),
        (Chaughts, "7k/p7/8/8/8/8/P7/K7 w", "Kb1 Kg8 Kc1 Kf8 Kd1 Ke8 Ke1 Kd8"),
    ] {
        let (game, moves) = game_from(position(variant, fen), line);
        said.add([
            board::board(&game, "", &moves),
            play::wording::history::history(&game, &moves, None),
        ]);
    }
    let wins = [Checkmate, Stalemate, KingTaken, AllTaken, Resignation, Timeout, Adjudicated];
    let others = [
        Repetition,
        NoProgress,
        BareKings,
        Agreement,
        Adjudicated,
        Timeout,
        Aborted,
        Abandoned,
        Annulled,
    ];
    said.add(wins.map(|ending| board::board(&ended(Some(Black), ending), "", &[])));
    said.add(others.map(|ending| board::board(&ended(None, ending), "", &[])));
    said.add([
        play::wording::history::history(&resigned(), &moves, None),
        play::wording::history::history(&game, &[], None),
    ]);
    let empty = Overview {
        player: ANN,
        running: vec![],
        page: 0,
        pages: 1,
        challenges: vec![],
        finished: vec![],
        now: noon(),
        back_at: None,
        has_club: true,
    };
    said.add([overview::wording::overview(&empty)]);
    let waiting = game_from(game.start, "e2-e4").0;
    said.add([overview::wording::overview(&Overview {
        running: vec![(game, channel()), (waiting, channel())],
        page: 1,
        pages: 3,
        challenges: vec![challenge(None), Challenge { challenger: CY, ..challenge(Some(ANN)) }],
        finished: vec![resigned(), ended(None, Agreement)],
        ..empty
    })]);
    let listed = [in_a_tournament(), resigned()];
    said.add(
        [Listing::Club, Listing::Running(BEN), Listing::Finished(BEN)]
            .map(|listing| overview::wording::list(listing, &listed, 1, noon())),
    );
    said.pin("boards");
}

#[test]
fn moving() {
    let (mut said, (game, moves)) = (Transcript::default(), running());
    let route = game.position.read_move("Nc3").unwrap();
    let two = [game.clone(), resigned()];
    let risky = game_from(position(VsCheckers, "8/8/8/4k3/8/2D5/8/8 b"), "").0;
    let offers = vec![Offer { kind: OfferKind::Draw, by: White, declined: false, revision: None }];
    let offering = Game { offers, ..game.clone() };
    said.add(
        [
            play::wording::spectator,
            play::wording::outdated,
            play::wording::not_your_turn,
            play::wording::goes_on,
            play::wording::place_lost,
        ]
        .map(|say| say(&game)),
    );
    said.add([
        play::wording::no_such_game(GameId(7)),
        play::wording::no_game(),
        play::wording::which_game(&two, &Action::Board),
        play::wording::which_game(&two, &Action::Move("e4".into())),
        play::wording::finished(&resigned()),
        play::wording::confirm(
            &game,
            &route,
            play::wording::sent_too_early(moves.last()),
            Action::Board,
        ),
        play::wording::confirm(&game, &route, play::wording::meant_for(&resigned()), Action::Board),
        play::wording::confirm(
            &risky,
            &risky.position.read_move("Kd4").unwrap(),
            Text::default(),
            Action::Board,
        ),
        play::wording::could_not_post(&board::board(&game, "", &[]).in_language(Language::ENGLISH))
            .unwrap(),
        play::wording::played(&game, "e2-e4", Some(GameId(9))),
        play::wording::with_automove_tip(play::wording::played(&game, "e2-e4", None)),
        play::wording::done(&resigned(), &Action::ConfirmResign),
        play::wording::done(&offering, &Action::Offer(OfferKind::Draw)),
        caller::cannot_post_here(),
        play::wording::menu(&game, None, false),
        play::wording::menu(&game, Some(White), true),
        play::wording::menu(&in_a_tournament(), Some(Black), false),
    ]);
    let actions = [
        Action::Agree(OfferKind::Takeback),
        Action::Refuse(OfferKind::Draw),
        Action::MoreTime,
        Action::Here,
    ];
    said.add(actions.map(|action| play::wording::done(&game, &action)));

    let pick = |text, page| Action::Pick(text, page).in_game(&game);
    said.add([play::wording::picking(
        &game,
        picker::first(&risky.position, 0, &pick),
        moves.last(),
    )]);
    for (variant, fen, begun) in [
        (Chaughts, "7k/8/8/8/8/8/8/4K2R w K", "e1-"),
        (Chaughts, "7k/8/8/4p3/8/2p5/1P6/K7 w", "b2xd4x"),
        (Chaughts, "7k/1P6/8/8/8/8/8/K7 w", "b7-b8-"),
        (Chaughts, "7k/8/8/8/3Q4/8/8/K7 w", "d4-"),
        (VsCheckers, "7k/8/3p1p2/8/3p4/2D5/8/8 w", "c3xe5x"),
        (VsCheckers, "7k/6D1/8/8/8/8/8/8 b", "h8x"),
    ] {
        let Err(chaughts_rules::Unplayed::Unfinished(plan)) =
            position(variant, fen).read_move(begun)
        else {
            panic!("{begun}")
        };
        said.add([play::wording::picking(&game, picker::squares(&plan, 0, &pick), None)]);
    }
    said.pin("moving");
}

#[test]
fn refusals() {
    let mut said = Transcript::default();
    let game = running().0;
    let review = |text| Action::Pick(text, 0).in_game(&game);
    let long = "x".repeat(201);
    let on_a_rook = [
        "c3-c4", "h8-h7", "Qa1-a2", "Qd4", "Nb8", "a1-b2", "Ra6", "Ra4", "Ra1xa3", "a1 a2 a3",
        "O-O", "O-O-O", "a5=Q", "a9", "hello", "Sc3", "Ncd2", "a1-", &long,
    ];
    let cases: [(_, _, &[&str]); 13] = [
        (Chaughts, "7k/8/8/8/P7/8/8/RN2K3 w Q", &on_a_rook),
        (Chaughts, "7k/8/8/4p3/8/2p5/1P6/K7 w", &["Kb1", "bxd4", "b2xc3"]),
        (Chaughts, "7k/1P6/8/8/8/8/8/K7 w", &["b8=K", "b8"]),
        (Chaughts, "7k/2p1p3/1P6/8/8/8/8/K7 w", &["b6xd8xf6"]),
        (Chaughts, "7k/8/8/3b4/8/4N3/8/K7 w", &["Ne3xc5(c4)"]),
        (Chaughts, "7k/8/8/8/8/p7/PP6/RK6 w", &["Ra1-", "a2-a3"]),
        (Chaughts, "4K1kQ/8/8/8/8/8/8/8 b", &["Kg7"]),
        (Chaughts, "7k/8/5b2/4R3/8/2K5/7P/8 w", &["h3"]),
        (Chaughts, "7k/8/8/3r4/3K4/8/7P/8 w", &["h3"]),
        (Chaughts, "7k/8/8/8/8/6n1/8/4K2R w K", &["O-O"]),
        (VsCheckers, "r6k/8/8/D7/8/D7/8/8 b", &["Ra8xa5xa3", "Kg8"]),
        (VsCheckers, "8/8/5p2/8/3k4/2D5/8/6C1 w", &["O-O", "c3-c4", "g1-g2", "c3xe5xg7"]),
        (Variant::VsOrthogonal, "7k/8/8/8/8/2D5/8/6C1 w", &["c3-d4", "g1-h2"]),
    ];
    for (variant, fen, texts) in cases {
        let position = position(variant, fen);
        for typed in texts {
            let why = position.read_move(typed).expect_err(typed);
            said.add([refusal::unplayed(
                &position,
                typed,
                &Letters::default(),
                &why,
                Some(&review),
            )]);
        }
    }
    said.add([
        crate::game::words::headed(
            &game,
            refusal::bad_line(
                &game.position.read_line("a3 a6 Nd4").unwrap_err(),
                &Letters::default(),
            ),
        ),
        refusal::bad_fen(Chaughts, &Position::from_fen(Chaughts, "8 w").unwrap_err()),
    ]);
    said.pin("refusals");
}

#[test]
fn offers_and_clocks() {
    let mut said = Transcript::default();
    let game = running().0;
    let fresh = game_from(game.start, "").0;
    let untimed = against_the_computer();
    for kind in OFFERS {
        said.add(Color::ALL.map(|by| play::wording::offers::offered(&game, kind, by)));
        said.add([
            play::wording::offers::already_offered(&game, kind),
            play::wording::offers::no_offer(&game, kind),
            play::wording::offers::refused(&game, kind, Black),
        ]);
    }
    said.add([&fresh, &game].map(|game| play::wording::offers::confirm_resign(game, White)));
    said.add([&game, &in_a_tournament()].map(play::wording::offers::too_late_to_abort));
    said.add([
        play::wording::offers::nothing_to_take_back(&fresh),
        clock::wording::not_late(&untimed),
        clock::wording::too_few_days(1),
    ]);
    said.add_parts([play::wording::offers::taken_back(&game, 2), board::away(&game, noon())]);

    said.add(
        [Notice::Reminder, Notice::Warning, Notice::Overdue]
            .map(|notice| clock::wording::reminder(&game, notice)),
    );
    let closing = Game {
        clock: Clock { noticed_at: untimed.clock.deadline, ..untimed.clock },
        ..game.clone()
    };
    said.add([
        clock::wording::reminder(&untimed, Notice::Reminder),
        clock::wording::reminder(&closing, Notice::Warning),
    ]);
    let about_the_clock = [
        clock::wording::time_up,
        clock::wording::no_extensions,
        clock::wording::own_clock,
        clock::wording::not_late,
        clock::wording::cut_off,
        clock::wording::more_time,
    ];
    said.add(about_the_clock.map(|say| say(&game)));
    let mut vacation = Vacation::default();
    said.add([clock::wording::vacation(&vacation, noon())]);
    vacation.start(3, noon());
    said.add([clock::wording::vacation(&vacation, noon())]);
    said.pin("offers_and_clocks");
}

#[test]
fn conditionals_and_practice() {
    let (mut said, (game, moves)) = (Transcript::default(), running());
    let line = vec!["a2-a3".to_owned(), "a7-a6".to_owned()];
    let mut saved = Lines::default();
    saved.add(&game.position, line);
    said.add([
        conditional::wording::list(&game, &Lines::default(), ""),
        conditional::wording::list(&game, &saved, conditional::wording::saved(1, true)),
    ]);
    said.add(
        [
            conditional::wording::your_turn,
            conditional::wording::needs_an_answer,
            conditional::wording::too_many,
        ]
        .map(|say| say(&game)),
    );

    let about_practice = [
        practice::wording::thinking,
        practice::wording::no_help,
        play::wording::offers::computer_plays_on,
    ];
    said.add(about_practice.map(|say| say(&game)));
    let hint = game.position.read_move("Nc3").unwrap();
    said.add([
        practice::wording::menu(Some(VsCheckers.into())),
        practice::wording::side_and_level(&game),
        practice::wording::hint(&game, &hint),
        practice::wording::declined(&game, moves.last()),
        practice::wording::live_position(),
    ]);
    said.pin("conditionals_and_practice");
}

#[test]
fn the_rules_guide() {
    let mut said = Transcript::default();
    said.add([guide::contents()]);
    for layout in Layout::all().filter(|layout| layout.odds_given_by().is_none()) {
        said.add((0..=guide::lessons::lessons(layout).len()).map(|page| guide::page(layout, page)));
        said.add([guide::first_game(&game_from(layout.start(), "").0, &[ANN, BEN], true)]);
    }
    said.pin("the_rules_guide");
}
