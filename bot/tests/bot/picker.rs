use chaughts_rules::{Color, Position, Variant};
use serde_json::json;

use crate::support::{CROWDED, Club, assert_says, greedy_move, labels};

#[tokio::test]
async fn whole_games_are_played_by_buttons_alone() {
    let club = Club::in_process().await;
    let mut rng = fastrand::Rng::with_seed(3);
    for variant in [Variant::Chaughts, Variant::VsOrthogonal] {
        let game = club.game(json!({"variant": variant.id()})).await;
        let mut position = Position::start(variant);
        let mut earlier = Vec::new();
        let mut written = Vec::new();
        while position.outcome(&earlier).is_none() {
            let route = greedy_move(&position, &mut rng);
            let user = if position.turn() == Color::White { club.alice } else { club.bob };
            club.tap_out(user, &club.last_post(game.place).await, &position, &route).await;
            written.push(position.write_move(&route));
            earlier.push(position);
            position = position.after(route.to_move());
        }
        assert_eq!(club.database.moves(game.number).await, written);
        assert_eq!(labels(&club.last_post(game.place).await), ["Rematch", "Review", "More"]);
    }
    club.close().await;
}

#[tokio::test]
async fn the_picker_reaches_late_options_promotions_castling_and_the_longest_chains() {
    let club = Club::in_process().await;
    let longest =
        |position: &Position| greedy_move(position, &mut fastrand::Rng::with_seed(1)).to_string();
    let crowded = longest(&Position::from_fen(Variant::VsOrthogonal, CROWDED).unwrap());
    for (variant, fen, text) in [
        (Variant::Chaughts, "k7/8/8/8/3Q4/8/8/7K w - -", "Qd4-h8"),
        (Variant::Chaughts, "7k/1P6/8/8/8/8/8/K7 w - -", "b7-a8=N"),
        (Variant::Chaughts, "k7/p7/8/8/8/8/8/4K2R w K -", "O-O"),
        (Variant::Chaughts, "7k/8/8/3pP3/2p5/2P1N3/8/K7 w - -", "Ne3xc5(c4)"),
        (Variant::VsCheckers24, "7k/8/DDDDDDDD/8/DDDDDDDD/8/DDDDDDDD/8 w - -", "h6-g7"),
        (Variant::VsOrthogonal, CROWDED, "c4xc6"),
        (Variant::VsOrthogonal, CROWDED, &crowded),
    ] {
        let game = club.game(json!({"variant": variant.id(), "fen": fen})).await;
        let position = Position::from_fen(variant, fen).unwrap();
        let route = position.read_move(text).unwrap();
        club.tap_out(club.alice, &club.last_post(game.place).await, &position, &route).await;
        assert_eq!(club.database.moves(game.number).await, [position.write_move(&route)]);
    }
    club.close().await;
}

#[tokio::test]
async fn back_retraces_each_step_with_its_picture() {
    let club = Club::in_process().await;
    let game = club
        .game(json!({"variant": "vs-checkers", "fen": "7k/8/3p1p2/8/1p1p2p1/2D2D1D/8/8 w - -"}))
        .await;
    let mut steps = vec![club.try_move(club.alice, game, "c3-…").await];
    steps[0] = club.press(club.alice, &steps[0], "Back").await;
    for label in ["Man c3", "e5 over d4", "g7 over f6"] {
        let next = club.press(club.alice, steps.last().unwrap(), label).await;
        assert!(steps.iter().all(|earlier| earlier.files[0].bytes != next.files[0].bytes));
        steps.push(next);
    }
    assert_eq!(labels(&steps[2]), ["Stop here", "c7 over d6", "g7 over f6", "Back"]);
    let mut step = steps.pop().unwrap();
    while let Some(earlier) = steps.pop() {
        step = club.press(club.alice, &step, "Back").await;
        assert_eq!(
            (&step.content, &step.files[0].bytes),
            (&earlier.content, &earlier.files[0].bytes)
        );
    }
    assert!(club.database.moves(game.number).await.is_empty());
    club.close().await;
}

#[tokio::test]
async fn old_buttons_and_spectators_change_nothing() {
    let club = Club::in_process().await;
    let game = club.game(json!({})).await;
    let first = club.last_post(game.place).await;
    assert_says(&club.press(club.carol, &first, "Pawn a2").await, "Only the players");
    assert_says(&club.press(club.bob, &first, "Pawn a2").await, "not your turn");
    let unfinished = club.try_move(club.alice, game, "a2-…").await;
    let review = club.press(club.alice, &unfinished, "a3").await;
    club.play(club.alice, game, "e2-e3").await;
    club.play(club.bob, game, "e7-e6").await;
    assert_says(&club.press_stale(club.alice, &first, "Pawn a2").await, "earlier position");
    assert_says(&club.press(club.alice, &review, "Play a2-a3").await, "earlier position");
    assert_eq!(club.database.moves(game.number).await.len(), 2);
    club.close().await;
}

#[tokio::test]
async fn autocomplete_goes_jump_by_jump() {
    let club = Club::open().await;
    let game = club.game(json!({"variant": "vs-orthogonal", "fen": CROWDED})).await;
    let suggest = async |user, typed: &str| {
        club.discord
            .autocomplete(user, game.place, "move", json!({"move": typed}), "move")
            .suggestions()
            .await
    };
    assert_eq!(suggest(club.bob, "").await, []);
    let mut typed = String::new();
    while let Some((label, value)) =
        suggest(club.alice, &typed).await.into_iter().find(|(label, _)| label.ends_with("x…"))
    {
        assert_eq!(label, value);
        typed = label;
    }
    let (whole, _) = suggest(club.alice, &typed).await.pop().unwrap();
    assert!(whole.matches('x').count() > 5);
    assert_says(&club.play(club.alice, game, &whole).await, &whole);
    club.close().await;
}

#[tokio::test]
async fn anyone_can_try_lines_for_both_sides_in_private() {
    let club = Club::in_process().await;
    let game = club.game(json!({})).await;
    let mut board = club.ask(club.carol, game.place, "analyse", json!({"moves": "e3"})).await;
    for label in ["Knight b8", "c6"] {
        board = club.press(club.carol, &board, label).await;
    }
    assert!(board.ephemeral);
    assert_says(&board, "1. `e2-e3` 1… `Nb8-c6`\nWhite to move");
    assert!(!labels(&board).contains(&"Save as conditional"));
    assert_says(&club.press(club.carol, &board, "Undo").await, "`e2-e3`\nBlack to move");
    assert!(club.database.moves(game.number).await.is_empty());

    let options =
        json!({"variant": "vs-checkers", "fen": "8/8/8/8/3k4/2D5/8/8 w - -", "moves": "c3xe5"});
    assert_says(
        &club.ask(club.carol, club.channel, "analyse", options).await,
        "1–0 by taking the king",
    );
    club.close().await;
}
