//! Errors that pass, and requests that are sent again.

use loopback_discord::{Fault, Route};
use serde_json::json;

use super::browser::Browser;
use super::site::Site;

#[tokio::test]
async fn one_error_from_discord_is_no_refusal_of_a_page_or_of_an_act() {
    let (club, _site) = Site::open().await;
    club.game(json!({})).await;
    club.ask(club.bob, club.channel, "tournament create", json!({})).await;
    let phone = Browser::of(&club, club.carol, club.channel).await;
    club.discord.fail(Route::Lookup, Fault::Status(500), 1);
    phone.open("/game/1").await;
    phone.sees("Trying again").await;
    phone.sees("alice to move").await;
    assert_eq!(phone.eval("document.querySelector('#trouble').textContent").await, "");

    let dave = club.discord.user("dave");
    phone.go("about:blank").await;
    phone.sign_in(&super::site::sign_in_link(&club, dave, club.channel).await).await;
    phone.open("/play").await;
    phone.pick_chaughts_against("Computer").await;
    club.discord.fail(Route::Lookup, Fault::Status(500), 1);
    phone.press("Start").await;
    phone.sees("Game 2").await;
    assert_eq!(club.database.count("games").await, 2);
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn an_act_whose_answer_is_lost_ends_on_the_same_page_and_a_bare_error_has_words() {
    let (club, _site) = Site::open().await;
    let phone = Browser::of(&club, club.alice, club.channel).await;
    phone.open("/play").await;
    phone.pick_chaughts_against("Computer").await;
    let lose_two_answers = "(own => window.fetch = async (url, options) => {
        const answer = await own(url, options);
        if (options.method === 'POST' && (window.ends ??= []).push(answer.url) < 3) throw new TypeError();
        return answer;
    })(fetch), 0";
    phone.eval(lose_two_answers).await;
    phone.press("Start").await;
    phone.sees("Game 1").await;
    assert_eq!(phone.eval("[ends.length, new Set(ends).size]").await, json!([3, 1]));
    assert_eq!(club.database.count("games").await, 1);

    // As a proxy's refusal over HTTP/2, which has no status text.
    let refuse_acts = "(own => window.fetch = async (url, options) =>
        options.method === 'POST' ? new Response('', {status: 403}) : own(url, options))(fetch), 0";
    phone.eval(refuse_acts).await;
    phone.drag("e2", "e3").await;
    phone.sees("That did not go through").await;
    phone.until("document.querySelector('[data-square=e2]').matches('.full.movable')").await;
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn an_act_that_waits_for_discord_holds_up_no_move() {
    let (club, _site) = Site::open().await;
    let game = club.game(json!({})).await;
    let phone = Browser::of(&club, club.alice, game.place).await;
    phone.open("/play").await;
    phone.pick_chaughts_against("Computer").await;
    club.discord.fail(Route::Lookup, Fault::Status(500), 1000);
    phone.press("Start").await;
    phone.until("document.querySelector('#trouble').textContent").await;
    phone.eval("document.querySelector('.menu a').click()").await;
    phone.tap_on("document.querySelector('#card-1 .game-card')").await;
    phone.sees("Game 1").await;
    phone.type_move("e3").await;
    phone.sees("bob to move").await;
    assert_eq!(club.database.moves(game.number).await, ["e2-e3"]);
    phone.close().await;
    club.close().await;
}
