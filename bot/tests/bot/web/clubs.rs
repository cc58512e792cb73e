//! Getting in and out, the lists, and tournaments.

use serde_json::json;

use super::browser::Browser;
use super::site::{Site, link_in, sign_in_link};
use crate::matrix::rig::{Hall, Kind};

#[tokio::test]
async fn three_taps_lead_from_a_posted_board_to_the_game_and_one_browser_signs_out_alone() {
    let (club, site) = Site::open().await;
    let game = club.game(json!({})).await;
    let phone = Browser::phone().await;
    phone.go(&format!("{}/game/1", site.url)).await;
    phone.sees("choose Web board").await;

    let answer = club.press(club.alice, &club.last_post(game.place).await, "Web board").await;
    assert!(answer.ephemeral);
    let link = link_in(&answer.content);
    phone.go(&link).await;
    phone.assert_accessible().await;
    phone.screenshot("signing-in").await;
    phone.press("Sign in").await;
    phone.sees("Your move").await;
    assert_eq!(phone.address().await, "/game/1");
    assert_eq!(phone.eval("document.title").await, "(1) Game 1 · Chaughts");
    assert_eq!(site.stranger().redeem(&link).await.status(), 410);

    phone.press("bob").await;
    phone.until("document.querySelector('h1').innerText === 'bob'").await;
    let other = site.tab(&club, club.alice, club.channel).await;
    phone.press("Settings").await;
    phone.sees("You are signed in as alice").await;
    phone.press("Sign out here").await;
    phone.sees("Learn the rules").await;
    assert!(other.is_signed_in().await);
    assert_eq!(club.database.count("sign_ins").await, 1);
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn an_address_that_needed_a_sign_in_opens_once_another_tab_has_one() {
    let (club, site) = Site::open().await;
    let phone = Browser::phone().await;
    phone.go(&format!("{}/learn", site.url)).await;
    phone.sees("To sign in").await;
    let first = phone.new_tab().await;
    phone.sign_in(&sign_in_link(&club, club.alice, club.channel).await).await;
    phone.switch_to(&first).await;
    phone.sees("Jump the bishop").await;
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn on_matrix_a_reaction_to_a_games_first_board_brings_the_link() {
    let mut hall = Hall::open().await;
    let site = Site::new();
    hall.restart(&site.settings).await;
    let room = &hall.room(Kind::Plain).await;
    let ann = &hall.ann;
    ann.request("PUT", &format!("rooms/{room}/state/m.room.name"), json!({"name": "The Rook"}))
        .await;
    hall.game(room, "").await;
    let board = hall.wait_for_post(ann, room, 0, "Web board").await;
    let events = ann.timeline(room).await;
    let relations = events.iter().map(|event| &event.content["m.relates_to"]);
    let offered = relations.filter(|it| it["event_id"] == board.id && it["key"].is_string());
    assert_eq!(offered.map(|it| &it["key"]).collect::<Vec<_>>(), ["🌐"]);
    hall.answers_to(ann, &ann.react(&board, "🌐").await).await;
    let direct = &hall.accept_direct_chat(ann).await;
    let link = link_in(hall.wait_for_post(ann, direct, 0, "Sign in").await.body());
    assert!(link.contains("/game/1#"));
    site.stranger().sign_in(&link).await.open("/").await.says("The Rook");
    hall.close().await;
}

#[tokio::test]
async fn my_games_span_my_servers_once_each_and_stay_fresh() {
    let (mut club, _site) = Site::open().await;
    let home = club.channel;
    let abroad = club.discord.channel(club.discord.guild());
    let first = club.game(json!({})).await;
    club.channel = abroad;
    let second = club.game(json!({})).await;
    let phone = Browser::phone().await;
    for place in [club.discord.dm_channel(club.alice), abroad, home] {
        phone.go("about:blank").await;
        phone.sign_in(&sign_in_link(&club, club.alice, place).await).await;
    }
    let cards = async |ids: &str| {
        phone
            .until(&format!(
                "[...document.querySelectorAll('.cards li')].map(it => it.id).join(' ') === '{ids}'"
            ))
            .await;
    };
    cards("card-1 card-2").await;
    assert_eq!(phone.eval("document.querySelector('.count').textContent").await, "2");

    phone.open("/game/1").await;
    phone.type_move("e3").await;
    phone.press("Next game").await;
    phone.sees("Game 2").await;
    phone.press("Games").await;
    cards("card-2 card-1").await;
    club.play(club.alice, second, "e2-e3").await;
    club.play(club.bob, first, "e7-e6").await;
    cards("card-1 card-2").await;
    club.ask(club.carol, abroad, "challenge", json!({"opponent": club.alice})).await;
    phone.press("Accept").await;
    phone.sees("Game 3").await;

    // Every act ends on a page that shows what it did.
    phone.press("Play").await;
    phone.press("Anyone in").await;
    phone.press("Start").await;
    phone.sees("Your open challenge").await;
    assert_eq!(club.database.count("challenges WHERE state = 'open'").await, 1);
    phone.press("Cancel").await;
    phone.sees("Your challenge is cancelled").await;
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn a_lists_later_pages_keep_its_club_and_its_boards_move() {
    let (mut club, _site) = Site::open().await;
    let home = club.channel;
    club.game(json!({})).await;
    club.channel = club.discord.channel(club.discord.guild());
    let mut games = Vec::new();
    for _ in 0..13 {
        games.push(club.game(json!({})).await);
    }
    let phone = Browser::of(&club, club.carol, club.channel).await;
    phone.go("about:blank").await;
    phone.sign_in(&sign_in_link(&club, club.carol, home).await).await;
    phone.press("Club").await;
    phone.until("document.querySelector('#card-1')").await;
    phone.tap_on("document.querySelector('.chips a:not([aria-current])')").await;
    phone.press("Next").await;
    phone.until("document.querySelectorAll('.cards li').length === 1 && document.querySelector('#card-2')").await;

    club.play(club.alice, games[0], "e2-e3").await;
    phone.until("document.querySelector('#card-2 image[x=\"4\"][y=\"5\"]')").await;
    club.game(json!({})).await;
    phone.until("document.querySelector('#card-3')").await;
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn a_tournament_is_joined_from_another_channel_and_followed_and_its_names_stay_text() {
    let (club, _site) = Site::open().await;
    let name = "<img src=x onerror=alert(1)>";
    let rogue = club.discord.user(name);
    let phone = Browser::of(&club, club.carol, club.discord.channel(club.guild)).await;
    phone.open("/events").await;
    let title = "<script>alert(2)</script>";
    club.ask(rogue, club.channel, "tournament create", json!({"title": title})).await;
    phone.press(title).await;
    phone.press("Join").await;
    phone.sees("You have joined").await;
    let home = "entrants JOIN tournaments ON number = tournament_number WHERE entrants.place_id = tournaments.place_id";
    assert_eq!(club.database.count(home).await, 1);
    phone.press("Leave").await;
    phone.sees("Nobody has joined").await;
    for user in [rogue, club.bob] {
        club.ask(user, club.channel, "tournament join", json!({})).await;
    }
    club.ask(rogue, club.channel, "tournament start", json!({})).await;
    phone.sees("Crosstable").await;
    phone.sees(name).await;
    assert_eq!(phone.eval("document.querySelectorAll('main script, main img').length").await, 0);

    club.resign(club.bob, club.numbered(2).await).await;
    phone.sees("0–1").await;
    phone.tap_on("document.querySelector('a[href=\"/game/1\"]')").await;
    phone.sees(&format!("{name} to move")).await;
    phone.tap("e2").await;
    assert_eq!(phone.squares("target").await, [""; 0]);
    let game = club.numbered(1).await;
    club.type_move(rogue, game, "e2-e3").await;
    phone.sees_position(&club.position(game).await).await;
    phone.close().await;
    club.close().await;
}
