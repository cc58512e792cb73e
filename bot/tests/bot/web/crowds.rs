//! Nothing that one visitor does takes what another needs to move.

use std::net::{Ipv4Addr, SocketAddr};

use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};

use super::chromium::Chromium;
use super::site::{Site, sign_in_link};
use crate::support::{Club, assert_has, eventually};

fn play(game: i64, text: &str) -> Value {
    json!({"game": [[game, 0], {"play": text}]})
}

async fn open_with(setting: &'static str, value: u32) -> (Club, Site) {
    let mut site = Site::new();
    site.settings.push((setting, value.to_string()));
    (Club::open_with(&site.settings).await, site)
}

fn address(site: &Site) -> SocketAddr {
    site.url.strip_prefix("http://").unwrap().parse().unwrap()
}

#[tokio::test]
async fn an_opponent_who_makes_a_page_reload_costs_its_player_no_move() {
    let mut site = Site::new();
    site.settings.extend([
        ("CHAUGHTS_COMMANDS_PER_MINUTE", "30".to_owned()),
        ("CHAUGHTS_WEB_REQUESTS_PER_MINUTE", "60".to_owned()),
    ]);
    let club = Club::open_with(&site.settings).await;
    club.game(json!({})).await;
    let alices = site.tab(&club, club.alice, club.channel).await;
    let phone = Chromium::phone().await;
    phone.sign_in(&sign_in_link(&club, club.alice, club.channel).await).await;
    let acts = "events JOIN players ON players.id = player_id WHERE name = 'alice'";
    let before = club.database.count(acts).await;
    for number in 2..5 {
        club.ask(club.bob, club.channel, "challenge", json!({"opponent": club.alice})).await;
        phone.sees(&format!("Challenge {number}")).await;
        club.ask(club.bob, club.channel, "cancel", json!({"challenge": number})).await;
        phone.until("!document.body.innerText.includes('Challenge ')").await;
    }
    phone.close().await;

    // As many more reloads as the address is allowed, and then as many pages opened.
    for path in ["/refresh", "/open"] {
        assert!(!alices.open("/game/1").await["board"].is_null());
        eventually("the allowance is used up", async || {
            let answer = alices.post(path, json!({"address": "/"})).await;
            answer.status() == 429 || {
                assert_has(&answer.text().await.unwrap(), "Game 1");
                false
            }
        })
        .await;
    }
    assert_eq!(club.database.count(acts).await, before);
    assert_has(&alices.give(play(1, "e2-e3")).await, "played 1.");
    club.close().await;
}

#[tokio::test]
async fn others_at_a_players_address_cannot_use_up_their_requests() {
    let (club, site) = open_with("CHAUGHTS_WEB_REQUESTS_PER_MINUTE", 20).await;
    club.game(json!({})).await;
    let alices = site.tab(&club, club.alice, club.channel).await;
    for tab in [site.tab(&club, club.bob, club.channel).await, site.stranger()] {
        let is_refused = async || tab.post("/do", json!({})).await.status() == 429;
        eventually("the allowance is used up", is_refused).await;
    }
    assert_has(&alices.give(play(1, "e2-e3")).await, "played 1.");
    club.close().await;
}

#[tokio::test]
async fn a_gif_that_is_asked_for_again_with_the_same_id_counts_each_time() {
    let (club, site) = open_with("CHAUGHTS_COMMANDS_PER_MINUTE", 120).await;
    club.move_both(club.game(json!({})).await).await;
    let tab = site.tab(&club, club.alice, club.channel).await;
    let gif = json!({"game": [[1, null], {"replay": "gif"}]});
    let has_gif = |view: &Value| view.to_string().contains("data:image/gif");
    let mut drawn = 0;
    for _ in 0..60 {
        drawn += usize::from(has_gif(&tab.give_as(7, &gif).await));
    }
    assert_eq!(drawn, 10);
    for other in [json!({"games": 0}), json!({"vacation": 0})] {
        assert!(!has_gif(&tab.give_as(7, &other).await));
    }
    club.close().await;
}

#[tokio::test]
async fn a_player_whose_requests_are_stuck_holds_one_turn() {
    let (club, site) = Site::open().await;
    club.game(json!({})).await;
    let alices = site.tab(&club, club.alice, club.channel).await;
    let bobs = site.tab(&club, club.bob, club.channel).await;
    let barrier = club.database.barrier("moves").await;
    let stuck = (0..8).map(|id| alices.post("/do", json!({"id": id, "command": play(1, "e2-e3")})));
    let other = async {
        club.database.wait_for_blocked(1).await;
        for _ in 0..5 {
            assert!(bobs.sees_game(1).await);
        }
        barrier.commit().await.unwrap();
    };
    tokio::join!(join_all(stuck), other);
    assert_eq!(club.database.moves(1).await.len(), 1);
    club.close().await;
}

#[tokio::test]
async fn an_address_that_holds_every_connection_makes_room_for_others() {
    let (club, site) = open_with("CHAUGHTS_WEB_CONNECTIONS", 40).await;
    let host = address(&site);
    let request = |client: &str| format!("HEAD / HTTP/1.1\r\nHost: {host}\r\n{client}\r\n");
    let status = async |stream: &mut TcpStream, client: &str| {
        stream.write_all(request(client).as_bytes()).await.unwrap();
        let mut answer = [0; 4096];
        let length = stream.read(&mut answer).await.unwrap();
        String::from_utf8_lossy(&answer[..length]).into_owned()
    };
    // By itself with nothing to ask, and then through a proxy that everyone shares.
    for is_behind_proxy in [false, true] {
        let mut held = Vec::new();
        for _ in 0..45 {
            let socket = TcpSocket::new_v4().unwrap();
            if !is_behind_proxy {
                socket.bind((Ipv4Addr::new(127, 0, 0, 2), 0).into()).unwrap();
            }
            let mut stream = socket.connect(host).await.unwrap();
            if is_behind_proxy {
                status(&mut stream, "X-Forwarded-For: 192.0.2.7\r\n").await;
            }
            held.push(stream);
        }
        let mut others = Vec::new();
        for index in 0..10 {
            let mut stream = TcpStream::connect(host).await.unwrap();
            let client = format!("X-Forwarded-For: 198.51.100.{index}\r\n");
            assert_has(&status(&mut stream, &client).await, "200 OK");
            others.push(stream);
        }
        assert_eq!(held[0].read(&mut [0]).await.unwrap(), 0);
        assert_has(&status(&mut others[0], "").await, "200 OK");
    }
    club.close().await;
}

#[tokio::test]
async fn a_client_that_stops_reading_is_cut_off() {
    let (club, site) = open_with("CHAUGHTS_WEB_CONNECTIONS", 1).await;
    let host = address(&site);
    let mut deaf = TcpStream::connect(host).await.unwrap();
    let request = format!("GET /assets/0/board.js HTTP/1.1\r\nHost: {host}\r\n\r\n");
    let asking =
        tokio::spawn(async move { while deaf.write_all(request.as_bytes()).await.is_ok() {} });
    let status = async || site.stranger().get("/").send().await.unwrap().status();
    assert_eq!(status().await, 503);
    eventually("it is cut off", async || asking.is_finished()).await;
    eventually("its place is free", async || status().await == 200).await;
    club.close().await;
}
