//! The club's game against the computer, in a browser.

use super::browser::Browser;
use super::site::Site;
use crate::support::{DAY, Host, assert_says};
use crate::votes::{answered, start, vote};

#[tokio::test]
async fn a_phone_votes_on_the_board_and_sees_no_vote_but_its_own() {
    let (club, site) = Site::open().await;
    let game = start(&club).await;
    vote(&club, club.bob, game, "g2-g3").await;
    let phone = Browser::of(&club, club.alice, club.channel).await;
    phone.open("/game/1").await;
    phone.sees("It is the club's move").await;
    assert!(!phone.text().await.contains("g2-g3"));
    for square in ["e2", "e4"] {
        phone.tap(square).await;
    }
    phone.sees("Your vote is for e2-e4").await;
    phone.sees_position(&club.position(game).await).await;
    phone.assert_accessible().await;
    phone.screenshot("vote").await;
    phone.type_move("d3-d4").await;
    phone.sees("Your vote is for d3-d4").await;
    vote(&club, club.carol, game, "d4").await;
    let far = club.discord.channel(club.discord.guild());
    assert!(!site.tab(&club, club.user("dave"), far).await.sees_game(1).await);

    club.pass(DAY).await;
    assert_says(&answered(&club, game, 1).await, "`d3-d4` (2), `g2-g3` (1)");
    phone.sees_position(&club.position(game).await).await;
    phone.sees("It is the club's move").await;
    phone.screenshot("vote-counted").await;
    phone.close().await;
    club.close().await;
}
