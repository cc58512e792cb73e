//! The pool, invitations and ladders in a browser.

use serde_json::json;

use super::browser::Browser;
use super::site::{Site, link_in};
use crate::invitations::invite;
use crate::pool::look;
use crate::support::assert_says;

#[tokio::test]
async fn a_phone_looks_for_an_opponent_invites_a_friend_and_climbs_a_ladder() {
    let (club, site) = Site::open().await;
    let far = club.discord.channel(club.discord.guild());
    let phone = Browser::of(&club, club.bob, far).await;
    let look_at = async |name: &str| {
        phone.assert_accessible().await;
        phone.screenshot(&format!("lobby-{name}")).await;
    };
    phone.open("/play").await;
    phone.sees("display name and nothing else").await;
    phone.press("Start").await;
    phone.sees("You are looking for an opponent in Chess vs fair checkers").await;
    phone.open("/play").await;
    phone.press("A friend, by link").await;
    phone.press("Start").await;
    phone.sees("/invitation/").await;
    look_at("waiting").await;
    phone.press("Withdraw it").await;
    phone.sees("is withdrawn").await;
    look(&club, club.alice, club.channel, "Chess vs fair checkers").await;
    phone.until("document.querySelector('#card-1') && !document.querySelector('#looking')").await;
    assert!(
        !site
            .tab(&club, club.carol, club.discord.channel(club.discord.guild()))
            .await
            .sees_game(1)
            .await
    );
    assert!(site.tab(&club, club.carol, far).await.sees_game(1).await);

    let link = link_in(&invite(&club).await.0.content);
    let path = link.strip_prefix(&site.url).unwrap();
    let unsigned = site.stranger().open(path).await;
    assert!(!unsigned.says("/play code:").text().contains("alice"));
    phone.open(path).await;
    phone.sees("alice invites you").await;
    look_at("invitation").await;
    phone.press("Accept").await;
    phone.until("location.pathname === '/game/2'").await;

    club.ask(club.carol, far, "tournament create", json!({"system": "ladder"})).await;
    club.ask(club.carol, far, "tournament join", json!({})).await;
    phone.open("/tournament/1").await;
    phone.press("Join").await;
    phone.press("Challenge carol").await;
    phone.until("document.querySelector('#tables [href=\"/game/4\"]')").await;
    look_at("ladder").await;
    assert_says(&club.last_post(far).await, "**bob** challenges **carol**");
    phone.close().await;
    club.close().await;
}
