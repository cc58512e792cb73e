//! What a browser sees of a club follows what the platform says of its player.

use std::time::Duration;

use futures_util::future::join_all;
use loopback_discord::permissions::VIEW_CHANNEL;
use loopback_discord::{Fault, Route};
use reqwest::Response;
use serde_json::json;
use tokio::time::timeout;

use super::browser::Browser;
use super::site::{Site, free_port, link_in, profile_of, sign_in_link};
use crate::matrix::rig::{Hall, Kind};
use crate::support::eventually;

const OUT: &str = "no longer in that server or room";
const UNCHECKED: &str = "cannot check just now";

async fn assert_ends_within_a_minute(streams: impl IntoIterator<Item = Response>) {
    let ends = join_all(streams.into_iter().map(Response::bytes));
    timeout(Duration::from_secs(60), ends).await.expect("the open pages are cut off");
}

#[tokio::test]
async fn a_kick_or_a_lost_role_ends_access_on_open_pages_but_not_to_ones_own_games() {
    let (club, site) = Site::open().await;
    let [dave, erin, fred] = ["dave", "erin", "fred"].map(|name| club.discord.user(name));
    let role = club.discord.role(club.guild, 0, &[club.alice, club.bob, club.carol, dave]);
    club.discord.override_rights(club.channel, club.guild, 0, VIEW_CHANNEL);
    club.discord.override_rights(club.channel, role, VIEW_CHANNEL, 0);
    club.discord.make_owner(club.guild, erin);
    let lobby = club.discord.channel(club.guild);
    club.game(json!({})).await;
    club.ask(club.bob, club.channel, "challenge", json!({})).await;
    club.ask(club.bob, club.channel, "tournament create", json!({"title": "Cup"})).await;
    for (user, sees) in [(club.carol, true), (erin, true), (fred, false)] {
        assert_eq!(site.tab(&club, user, lobby).await.sees_game(1).await, sees);
    }
    let alices = site.tab(&club, club.alice, club.channel).await;
    let daves = site.tab(&club, dave, club.channel).await;
    alices.open("/").await.says("bob challenges anyone");
    let phone = Browser::phone().await;
    phone.sign_in(&sign_in_link(&club, club.carol, club.channel).await).await;
    phone.go(&format!("{}/game/1", site.url)).await;
    phone.sees("alice to move").await;
    let streams = [alices.follow("/tournament/1").await, daves.follow("/game/1").await];

    club.discord.kick(club.guild, club.alice);
    club.discord.kick(club.guild, club.carol);
    club.discord.take_role(role, dave);
    assert_ends_within_a_minute(streams).await;
    phone.sees("You cannot see game 1").await;
    assert!(!daves.sees_game(1).await);
    daves.practise().await.says("no longer see that channel");
    for path in [
        "/watch",
        "/events",
        "/tournament/1",
        "/tournament/1/pgn",
        "/leaderboard",
        &profile_of(&club, "bob").await,
    ] {
        alices.open(path).await.says(OUT);
    }
    alices.practise().await.says(OUT);
    for path in ["/tournament/1/do/join", "/challenge/2/accept"] {
        alices.act(path, &[]).await.says(OUT);
    }
    let mine = alices.open("/").await;
    assert!(mine.links_to_game(1) && !mine.html.contains("challenge-2"), "{}", mine.html);
    assert!(alices.sees_game(1).await);
    alices.play(1, 0, "e2-e3").await;
    assert_eq!(club.database.moves(1).await.len(), 1);
    alices.in_game(1, 1, "resign").await;
    alices.in_game(1, 1, "rematch").await.says(OUT);
    assert!(alices.open(&profile_of(&club, "alice").await).await.links_to_game(1));
    assert_eq!(club.database.count("challenges").await, 2);
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn a_sign_in_from_a_direct_chat_plays_its_own_games_and_starts_nothing_in_a_club() {
    let (club, site) = Site::open().await;
    club.game(json!({})).await;
    club.ask(club.alice, club.channel, "practice", json!({"side": "white"})).await;
    club.ask(club.bob, club.channel, "tournament create", json!({})).await;
    club.delivered().await;
    club.discord.kick(club.guild, club.alice);
    let direct = async |user| site.tab(&club, user, club.discord.dm_channel(user)).await;
    let alices = direct(club.alice).await;
    let carols = direct(club.carol).await;
    assert!(alices.sees_game(1).await && !carols.sees_game(1).await);
    alices.play(1, 0, "e2-e3").await;
    alices.in_game(1, 1, "resign").await;
    alices.in_game(2, 0, "resign").await;
    assert_eq!(club.database.count("games WHERE ended_at IS NOT NULL").await, 2);

    for page in [
        alices.in_game(1, 1, "rematch").await,
        alices.act("/tournament/1/do/join", &[]).await,
        alices.open("/leaderboard").await,
        alices.open("/watch").await,
    ] {
        page.says("not for a direct message");
    }
    assert_eq!(club.database.count("challenges").await, 1);
    alices.in_game(2, 0, "rematch").await;
    assert_eq!(club.database.count("games WHERE number = 3 AND club_id IS NULL").await, 1);
    club.close().await;
}

#[tokio::test]
async fn a_silent_discord_holds_up_only_those_who_need_its_word() {
    let (club, site) = Site::open().await;
    club.game(json!({})).await;
    let alices = site.tab(&club, club.alice, club.channel).await;
    let mut spectators = Vec::new();
    for index in 0..12 {
        let user = club.discord.user(&format!("spectator{index}"));
        spectators.push(site.tab(&club, user, club.channel).await);
    }
    let phone = Browser::phone().await;
    phone.sign_in(&sign_in_link(&club, club.carol, club.channel).await).await;
    let before = club.discord.requests(Route::Lookup);
    alices.open("/game/1").await;
    alices.open("/").await;
    assert_eq!(club.discord.requests(Route::Lookup), before);

    club.discord.fail(Route::Lookup, Fault::Hang, usize::MAX);
    let watching = join_all(spectators.iter().map(|tab| tab.open("/game/1")));
    let playing = async {
        club.discord.wait_for_requests(Route::Lookup, before + 1).await;
        assert!(alices.sees_game(1).await);
        alices.play(1, 0, "e2-e3").await.says("played 1.");
        phone.go(&format!("{}/game/1", site.url)).await;
    };
    for page in tokio::join!(watching, playing).0 {
        assert!(page.says(UNCHECKED).setup().is_null());
    }
    phone.sees(UNCHECKED).await;
    club.discord.clear_faults();
    phone.sees("alice played").await;
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn spectators_share_their_look_ups_and_one_can_cause_only_a_few() {
    let (mut club, site) = Site::open().await;
    let lobby = club.channel;
    club.game(json!({})).await;
    let carols = site.tab(&club, club.carol, lobby).await;
    let daves = site.tab(&club, club.discord.user("dave"), lobby).await;
    let before = club.discord.requests(Route::Lookup);
    let pages = join_all([&carols, &daves].repeat(10).into_iter().map(|tab| tab.open("/game/1")));
    assert!(pages.await.iter().all(|page| page.status == 200));
    // Each member and the channels. The server was looked up for its name.
    assert_eq!(club.discord.requests(Route::Lookup), before + 3);

    // A private thread takes two look-ups of its own.
    for index in 0..25 {
        let host = club.discord.user(&format!("host{index}"));
        club.channel = club.discord.private_thread(lobby, &[host, club.discord.bot_user()]);
        club.ask(host, club.channel, "tournament create", json!({})).await;
    }
    club.delivered().await;
    let before = club.discord.requests(Route::Lookup);
    for _ in 0..3 {
        carols.open("/events").await.says(UNCHECKED);
    }
    assert!(club.discord.requests(Route::Lookup) <= before + 30);
    assert_eq!(club.discord.times_limited(), 0);
    club.close().await;
}

#[tokio::test]
async fn on_matrix_a_kick_ends_access_even_where_another_process_holds_the_login() {
    let mut hall = Hall::open().await;
    let site = Site::new();
    let room = &hall.room(Kind::Plain).await;
    let table = hall.game(room, "").await;
    let mut tabs = Vec::new();
    // The holder makes the links, but nobody asks it for a page.
    let holders = [("CHAUGHTS_WEB", free_port().to_string())];
    hall.restart(&[&site.settings[..], &holders].concat()).await;
    let standby = hall.serve(&site.settings);
    eventually("it stands by", async || standby.log().contains("stands by")).await;
    for user in [&hall.ben, &hall.cat] {
        hall.say(user, room, "!web").await;
        let direct = hall.accept_direct_chat(user).await;
        let link = link_in(hall.wait_for_post(user, &direct, 0, "Sign in").await.body());
        tabs.push(site.stranger().sign_in(&link).await);
    }
    let bens = &tabs[0];
    let cats = &tabs[1];
    assert!(cats.sees_game(1).await);
    assert!(cats.open("/watch").await.links_to_game(1));
    let stream = cats.follow("/game/1").await;

    hall.ann.manage(room, "kick", &hall.cat.id).await;
    hall.ben.request("POST", &format!("rooms/{room}/leave"), json!({})).await;
    assert_ends_within_a_minute([stream]).await;
    assert!(!cats.sees_game(1).await);
    for tab in [bens, cats] {
        tab.open("/watch").await.says(OUT);
    }
    hall.say_at(&hall.ann, &table, "e2-e3").await;
    bens.play(1, 1, "e7-e6").await;
    assert_eq!(hall.moves(1).await.len(), 2);
    drop(standby);
    hall.close().await;
}
