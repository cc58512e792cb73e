//! Who gets in, what they may see and do, and what is refused.

use std::process::Command;
use std::time::Duration;

use loopback_discord::permissions::VIEW_CHANNEL;
use serde_json::json;
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;

use super::site::{Site, Tab, link_in, sign_in_link};
use crate::matrix::links::code;
use crate::matrix::rig::{Hall, Kind};
use crate::support::{Club, DAY, assert_has, assert_says, eventually};

/// Every row of every table, as text.
fn everything_stored(club: &Club) -> String {
    let dump = Command::new("pg_dump").args(["--data-only", &club.database.url]).output().unwrap();
    String::from_utf8(dump.stdout).unwrap()
}

#[tokio::test]
async fn a_link_works_once_and_briefly_and_no_secret_is_stored_or_logged() {
    let (club, site) = Site::open().await;
    let stranger = site.stranger();
    let link = sign_in_link(&club, club.alice, club.channel).await;
    assert!(!stranger.is_signed_in().await);
    let preview = stranger.get(link.strip_prefix(&site.url).unwrap()).send().await.unwrap();
    let secret = &link[link.len() - 64..];
    assert!(preview.status().is_success() && !preview.headers().contains_key("set-cookie"));
    assert_has(
        preview.headers()["content-security-policy"].to_str().unwrap(),
        "default-src 'none'; script-src 'self';",
    );
    assert!(!Tab { cookie: format!("chaughts={secret}"), ..site.stranger() }.is_signed_in().await);
    let before = everything_stored(&club);

    let (one, other) = tokio::join!(stranger.redeem(&link), stranger.redeem(&link));
    let (won, lost) = if one.status() == 200 { (one, other) } else { (other, one) };
    assert_eq!(lost.status(), 410);
    let cookie = won.headers()["set-cookie"].to_str().unwrap();
    assert!(cookie.ends_with("; HttpOnly; SameSite=Lax; Path=/; Max-Age=2592000"), "{cookie}");
    let tab = Tab { cookie: cookie.split(';').next().unwrap().to_owned(), ..site.stranger() };
    assert!(tab.is_signed_in().await);
    let download =
        club.ask(club.alice, club.channel, "privacy download", json!({})).await.files.remove(0);
    let kept = before
        + &everything_stored(&club)
        + &club.bot.log()
        + std::str::from_utf8(&download.bytes).unwrap();
    assert!(
        kept.contains("sign_ins")
            && !kept.contains(secret)
            && !kept.contains(&tab.cookie["chaughts=".len()..])
    );

    let stale = sign_in_link(&club, club.alice, club.channel).await;
    club.pass(Duration::from_secs(11 * 60)).await;
    assert_eq!(stranger.redeem(&stale).await.status(), 410);
    club.pass(29 * DAY).await;
    assert!(tab.is_signed_in().await);
    club.pass(DAY).await;
    assert!(!tab.is_signed_in().await);
    club.close().await;
}

#[tokio::test]
async fn signing_out_and_being_forgotten_end_every_sign_in() {
    let (club, site) = Site::open().await;
    let bobs = site.tab(&club, club.bob, club.channel).await;
    for way in ["browser", "chat", "forget"] {
        let tabs = [
            site.tab(&club, club.alice, club.channel).await,
            site.tab(&club, club.alice, club.channel).await,
        ];
        let unused = sign_in_link(&club, club.alice, club.channel).await;
        match way {
            "browser" => drop(tabs[0].act("/sign-out/everywhere", &[]).await),
            "chat" => assert_says(
                &club.ask(club.alice, club.channel, "web", json!({"instead": "sign-out"})).await,
                "signed out",
            ),
            _ => drop(
                club.press(
                    club.alice,
                    &club.ask(club.alice, club.channel, "forget", json!({})).await,
                    "Forget me",
                )
                .await,
            ),
        }
        assert!(!tabs[0].is_signed_in().await && !tabs[1].is_signed_in().await, "{way}");
        assert_eq!(site.stranger().redeem(&unused).await.status(), 410);
    }
    assert!(bobs.is_signed_in().await);
    club.close().await;
}

#[tokio::test]
async fn on_matrix_the_link_comes_by_direct_chat_and_unlinking_signs_out() {
    let mut hall = Hall::open().await;
    let site = Site::new();
    hall.restart(
        &[Club::settings(&hall.club.discord, &hall.club.database), site.settings.clone()].concat(),
    )
    .await;
    hall.logged("connected to Discord").await;
    let room = &hall.room(Kind::Plain).await;
    let ann = &hall.ann;
    let ben = &hall.ben;
    let table = hall.game(room, "").await;
    assert!(!hall.say_at(ann, &table, "!web").await.body().contains("http"));
    let direct = &hall.accept_direct_chat(ann).await;
    let link = link_in(hall.wait_for_post(ann, direct, 0, "Sign in").await.body());
    assert!(
        link.contains("/game/1#")
            && !everything_stored(&hall.club).contains(&link[link.len() - 64..])
    );
    let tab = site.stranger().sign_in(&link).await;
    tab.play(1, 0, "e2-e3").await;
    let board = hall.wait_for_post(ben, room, 0, "ann played").await;
    board.says(&format!("Open board: {}/game/1", site.url)).assert_notifies(ben);
    assert_eq!(board.thread(), Some(&*table.thread));

    tab.in_game(1, 1, "resign").await;
    hall.say(ann, direct, &code(&hall, "account").await).await.says("are linked");
    assert!(tab.is_signed_in().await);
    hall.say(ann, direct, "unlink account").await;
    assert!(!tab.is_signed_in().await);
    hall.close().await;
}

#[tokio::test]
async fn a_browser_has_its_players_clubs_and_no_moderators_rights() {
    let (mut club, site) = Site::open().await;
    let lobby = club.channel;
    let staff = club.discord.channel(club.guild);
    let abroad = club.discord.channel(club.discord.guild());
    let members = club.discord.role(club.guild, 0, &[club.alice, club.bob]);
    club.discord.override_rights(staff, club.guild, 0, VIEW_CHANNEL);
    club.discord.override_rights(staff, members, VIEW_CHANNEL, 0);
    club.discord.make_moderator(club.carol);
    for channel in [lobby, staff, abroad] {
        club.channel = channel;
        club.game(json!({})).await;
    }
    club.ask(club.bob, staff, "challenge", json!({})).await;
    for channel in [staff, lobby] {
        club.ask(club.bob, channel, "tournament create", json!({"title": "Cup"})).await;
    }

    let carols = site.tab(&club, club.carol, lobby).await;
    let alices = site.tab(&club, club.alice, lobby).await;
    for (number, carol_sees, alice_sees) in [(1, true, true), (2, false, true), (3, false, false)] {
        assert_eq!(
            (carols.sees_game(number).await, alices.sees_game(number).await),
            (carol_sees, alice_sees),
            "{number}"
        );
    }
    let listed = carols.open("/watch").await;
    assert!(listed.links_to_game(1) && !listed.links_to_game(2), "{}", listed.html);
    assert!(!carols.open("/").await.html.contains("challenge-4"));
    for (path, refusal) in [
        ("/game/2/pgn", "cannot see game 2"),
        ("/tournament/1", "no such tournament"),
        ("/tournament/1/pgn", "no such tournament"),
        ("/tournament/1/season", "no such tournament"),
        ("/player/999", "no such page"),
        ("/watch?page=99999999999999999999", "no such page"),
        ("/show/%22sign_out%22", "no such page"),
        // No link makes a browser act.
        ("/sign-out/everywhere?id=1", "no such page"),
    ] {
        carols.open(path).await.says(refusal);
    }
    for (path, refusal) in [
        ("/challenge/4/accept", "no challenge 4 here"),
        ("/tournament/1/do/join", "no such tournament"),
        ("/tournament/2/do/cancel", "or a moderator can"),
        ("/game/1/do/move?revision=0", "Only the players"),
        ("/game/1/do/move", "could not read"),
        ("/game/1/do/annul?revision=0", "no such page"),
        ("/game/2/analysis/move", "cannot see game 2"),
    ] {
        carols.act(path, &[("move", "e2-e3"), ("node", "0")]).await.says(refusal);
    }
    let too_strong =
        [("game", "chaughts"), ("opponent", "computer"), ("side", "white"), ("level", "99")];
    carols.act("/play", &too_strong).await.says("could not read");
    carols
        .act("/analysis/setup", &[("game", "chaughts"), ("text", "[\0")])
        .await
        .says("could not read");
    alices.play(3, 0, "e2-e3").await.says("cannot see game 3");
    assert_eq!(club.database.count("moves").await + club.database.count("analysis_trees").await, 0);
    assert_eq!(club.database.count("entrants").await, 0);
    for (number, status) in [(1, 404), (2, 200)] {
        let live = carols.get(&format!("/live/tournament/{number}?seen=0"));
        assert_eq!(live.send().await.unwrap().status(), status);
    }
    club.ask(club.carol, lobby, "mod bar", json!({"player": club.carol})).await;
    assert!(!carols.is_signed_in().await);

    let both = alices.sign_in(&sign_in_link(&club, club.alice, abroad).await).await;
    assert!(both.sees_game(2).await && both.sees_game(3).await && !alices.is_signed_in().await);
    let mine = both.open("/").await;
    assert!((1..=3).all(|number| mine.links_to_game(number)), "{}", mine.html);
    club.close().await;
}

#[tokio::test]
async fn a_move_that_is_sent_twice_or_from_two_tabs_is_played_once() {
    let (club, site) = Site::open().await;
    let game = club.game(json!({})).await;
    let tab = site.tab(&club, club.alice, club.channel).await;
    let path = "/game/1/do/move?revision=0";
    let answers = tokio::join!(
        tab.act_as(1, path, &[("move", "e2-e3")]),
        tab.act_as(1, path, &[("move", "e2-e3")]),
        tab.act_as(2, path, &[("move", "a2-a3")]),
    );
    assert_eq!(answers.0.address, answers.1.address);
    assert_has(&format!("{}{}", answers.0.text(), answers.2.text()), "earlier position");
    club.play(club.bob, game, "e7-e6").await;
    tab.play(1, 0, "g2-g3").await.says("earlier position");
    assert_eq!(club.database.moves(1).await.len(), 2);
    assert_eq!(
        club.discord.messages(game.place).iter().filter(|post| !post.files.is_empty()).count(),
        3
    );
    club.close().await;
}

#[tokio::test]
async fn other_sites_and_hosts_large_bodies_floods_and_crowds_are_refused() {
    let mut site = Site::new();
    site.settings.extend([
        ("CHAUGHTS_WEB_REQUESTS_PER_MINUTE", "60".to_owned()),
        ("CHAUGHTS_WEB_CONNECTIONS", "40".to_owned()),
    ]);
    let club = Club::open_with(&site.settings).await;
    let tab = site.tab(&club, club.alice, club.channel).await;
    let lists = tab.open("/").await.live().unwrap();
    let refusal = async |request: reqwest::RequestBuilder| {
        let answer = request.send().await.unwrap();
        format!("{} {}", answer.status().as_u16(), answer.text().await.unwrap())
    };
    assert_has(&refusal(tab.bare_post("/sign-out", &[])).await, "403 Only this board's own pages");
    for origin in ["http://127.0.0.1:1", "null"] {
        assert_has(&refusal(tab.bare_post("/sign-out", &[]).header("Origin", origin)).await, "403");
        assert_has(&refusal(tab.get(&lists).header("Origin", origin)).await, "403");
    }
    assert_has(
        &refusal(tab.get("/").header("Host", "rebound.example")).await,
        "421 This board is at",
    );
    let large = tab.post("/play", &[("game", &"a".repeat(9000))]);
    assert_has(&refusal(large).await, "413 A request has at most 8192 bytes");

    let mut streams = Vec::new();
    for _ in 0..20 {
        streams.push(tab.get(&lists).send().await.unwrap().error_for_status().unwrap());
    }
    assert_has(&refusal(tab.get(&lists)).await, "429 You have 20 boards open");
    let mut idle = Vec::new();
    for _ in 0..21 {
        idle.push(TcpStream::connect(site.url.strip_prefix("http://").unwrap()).await.unwrap());
    }
    let mut full = String::new();
    idle[20].read_to_string(&mut full).await.unwrap();
    assert!(full.starts_with("HTTP/1.1 503") && full.contains("is full"), "{full}");
    assert_says(&club.ask(club.alice, club.channel, "games", json!({})).await, "no games");
    drop((idle, streams));

    eventually("the rate is passed", async || {
        refusal(site.stranger().get("/")).await.contains("429 That is over 60 requests")
    })
    .await;
    let elsewhere = site.stranger().get("/").header("X-Forwarded-For", "127.0.0.1, 192.0.2.7");
    assert_eq!(elsewhere.send().await.unwrap().status(), 200);
    club.close().await;
}
