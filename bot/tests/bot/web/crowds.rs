//! Nothing that one visitor does takes what another needs to move.

use std::net::{Ipv4Addr, SocketAddr};

use futures_util::future::join_all;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};

use super::browser::Browser;
use super::site::{Page, Site, profile_of, sign_in_link};
use crate::support::{Club, assert_has, eventually};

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
    let phone = Browser::phone().await;
    phone.sign_in(&sign_in_link(&club, club.alice, club.channel).await).await;
    let acts = "events JOIN players ON players.id = player_id WHERE name = 'alice'";
    let before = club.database.count(acts).await;
    for number in 2..5 {
        club.ask(club.bob, club.channel, "challenge", json!({"opponent": club.alice})).await;
        phone.sees("bob challenges you").await;
        club.ask(club.bob, club.channel, "cancel", json!({"challenge": number})).await;
        phone.until("!document.body.innerText.includes('challenges you')").await;
    }
    phone.close().await;

    // As many more reloads as the address is allowed, and then as many pages opened.
    for header in ["X-Refresh", "X-Nothing"] {
        assert_eq!(alices.open("/game/1").await.status, 200);
        eventually("the allowance is used up", async || {
            let page = Page::from(alices.get("/").header(header, "1")).await.unwrap();
            assert_eq!(page.links_to_game(1), page.status != 429);
            page.status == 429
        })
        .await;
    }
    assert_eq!(club.database.count(acts).await, before);
    alices.play(1, 0, "e2-e3").await.says("played 1.");
    club.close().await;
}

#[tokio::test]
async fn others_at_a_players_address_cannot_use_up_their_requests() {
    let (club, site) = open_with("CHAUGHTS_WEB_REQUESTS_PER_MINUTE", 20).await;
    club.game(json!({})).await;
    let alices = site.tab(&club, club.alice, club.channel).await;
    for tab in [site.tab(&club, club.bob, club.channel).await, site.stranger()] {
        let is_refused = async || tab.act("/play", &[]).await.status == 429;
        eventually("the allowance is used up", is_refused).await;
    }
    alices.play(1, 0, "e2-e3").await.says("played 1.");
    club.close().await;
}

#[tokio::test]
async fn a_player_gets_ten_files_a_minute() {
    let (club, site) = open_with("CHAUGHTS_COMMANDS_PER_MINUTE", 120).await;
    club.move_both(club.game(json!({})).await).await;
    let tab = site.tab(&club, club.alice, club.channel).await;
    let pgn = tab.get("/game/1/pgn").send().await.unwrap();
    assert_has(pgn.headers()["content-disposition"].to_str().unwrap(), "chaughts-game-1.pgn");
    assert_has(&pgn.text().await.unwrap(), "[White \"alice\"]");
    let mut drawn = 0;
    for _ in 0..30 {
        let answer = tab.get("/game/1/gif").send().await.unwrap();
        drawn += usize::from(answer.bytes().await.unwrap().starts_with(b"GIF"));
    }
    assert_eq!(drawn, 9);
    club.close().await;
}

#[tokio::test]
async fn a_player_whose_requests_are_stuck_holds_one_turn() {
    let (club, site) = Site::open().await;
    club.game(json!({})).await;
    let alices = site.tab(&club, club.alice, club.channel).await;
    let bobs = site.tab(&club, club.bob, club.channel).await;
    let barrier = club.database.barrier("moves").await;
    let stuck = (0..8).map(|_| alices.play(1, 0, "e2-e3"));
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
    // A refusal that comes before the request has gone out is an error to this client.
    let has_status = async |status: u16| {
        site.stranger().get("/").send().await.is_ok_and(|answer| answer.status() == status)
    };
    eventually("it is full", async || has_status(503).await).await;
    eventually("it is cut off", async || asking.is_finished()).await;
    eventually("its place is free", async || has_status(200).await).await;
    club.close().await;
}

#[tokio::test]
async fn no_page_writes_anything_or_waits_for_a_lock() {
    let (club, site) = Site::open().await;
    club.move_both(club.game(json!({})).await).await;
    club.ask(club.alice, club.channel, "tournament create", json!({})).await;
    let tab = site.tab(&club, club.alice, club.channel).await;
    club.delivered().await;
    let profile = profile_of(&club, "bob").await;
    let mut locking = club.database.pool.begin().await.unwrap();
    let tables = "accounts, players, games, tournaments, events, puzzle_tries, analysis_trees";
    let lock = sqlx::AssertSqlSafe(format!("LOCK {tables} IN EXCLUSIVE MODE"));
    sqlx::raw_sql(lock).execute(&mut *locking).await.unwrap();
    let paths = "/ /play /game/1 /game/1/review /game/1/analysis /game/1/pgn /analysis /learn /learn/1 /puzzles
                 /watch /events /tournament/1 /leaderboard /settings";
    for path in paths.split_whitespace().chain([&*profile]) {
        assert_eq!(tab.open(path).await.status, 200, "{path}");
    }
    locking.rollback().await.unwrap();
    club.close().await;
}
