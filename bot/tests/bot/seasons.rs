//! What an organiser sees and steers: the page, the channel's posts, dates and seasons.

use std::time::Duration;

use chaughts_rules::pgn;
use loopback_discord::Message;
use serde_json::{Value, json};

use crate::ratings::ratings;
use crate::support::{Club, DAY, Host, assert_says, eventually, labels};
use crate::tournaments::{games, start};

async fn ask(club: &Club<impl Host>, name: &str, command: &str, options: Value) -> Message {
    club.ask(club.user(name), club.channel, command, options).await
}

/// Plays out a round of a tournament, in which the earlier name wins every game.
async fn play_round(club: &Club<impl Host>, tournament: i64, round: usize) {
    let of_round = format!(
        "ended_at IS NULL AND number IN (SELECT unnest(ARRAY[first_game, second_game]) FROM fixtures
                                         WHERE tournament_number = {tournament} AND round = {round} - 1)"
    );
    eventually("the round starts", async || !games(club, &of_round).await.is_empty()).await;
    for (number, white, black) in games(club, &of_round).await {
        let game = club.numbered(number).await;
        club.move_both(game).await;
        club.resign(club.user(&white.max(black)), game).await;
    }
}

#[tokio::test]
async fn a_season_of_two_events_with_a_restart_a_late_entry_a_removal_and_a_correction() {
    let mut club = Club::open().await;
    let options = json!({
        "system": "swiss", "title": "Club cup", "mode": "rated", "days": 14, "start": "in 2 days", "repeat": "weekly",
    });
    assert_says(
        &ask(&club, "carol", "tournament create", options.clone()).await,
        "Only a moderator",
    );
    club.discord.make_moderator(club.carol);
    ask(&club, "carol", "tournament create", options).await;
    for name in ["p1", "p2", "p3", "p4"] {
        ask(&club, name, "tournament join", json!({})).await;
    }
    assert_says(&club.last_post(club.channel).await, "4 players: **p1**, **p2**, **p3**, **p4**.");
    club.pass(DAY).await;
    assert_eq!(club.database.count("games").await, 0);
    club.pass(DAY).await;
    let begun = club.post_with(club.channel, "It has begun, with").await;
    let next = club.post_with(club.channel, "**Tournament 2: Club cup**").await;
    assert_says(&next, "repeats weekly");

    let late = club.discord.user("p5");
    assert_says(&club.press(late, &begun, "Join late").await, "plays from round 2");
    let absent = json!({"player": club.discord.user("p4")});
    assert_says(&ask(&club, "p1", "tournament withdraw", absent.clone()).await, "Only **carol**");
    club.press(club.carol, &ask(&club, "carol", "tournament withdraw", absent).await, "Take out")
        .await;
    assert_eq!(
        club.post_with(club.channel, "**carol** took").await.notified,
        [club.discord.user("p4")]
    );
    assert_eq!(games(&club, "ended_at IS NULL AND 'p4' IN (w.name, b.name)").await.len(), 2);
    assert_says(
        &club.press(club.discord.user("p4"), &begun, "Join late").await,
        "cannot enter it again",
    );

    play_round(&club, 1, 1).await;
    club.restart_after(Duration::from_secs(21)).await;
    play_round(&club, 1, 2).await;
    play_round(&club, 1, 3).await;
    assert_eq!(games(&club, "'p4' IN (w.name, b.name)").await.len(), 2);
    assert_eq!(games(&club, "'p5' IN (w.name, b.name)").await.len(), 4);
    assert_says(&club.post_with(club.channel, "Final standings").await, "1. **p1** 6 (");

    // A removal is no bar.
    for name in ["p4", "p5"] {
        assert_says(&club.press(club.discord.user(name), &next, "Join").await, "has joined");
    }
    club.pass(7 * DAY).await;
    play_round(&club, 2, 1).await;
    club.post_with(club.channel, "1. **p4** 2 (").await;
    let before = ratings(&club).await;
    let (number, ..) = games(&club, "tournament_number = 2 AND w.name = 'p5'").await[0];
    let ruling = json!({"game": number, "result": "white"});
    let question = ask(&club, "carol", "mod adjudicate", ruling.clone()).await;
    assert_says(&question, "Change that to a win for **p5**?");
    assert_eq!(ratings(&club).await, before);
    club.press(club.carol, &question, "Change the result").await;
    let corrected = club.post_with(club.channel, "first place is shared").await;
    let after = ratings(&club).await;
    assert!(
        after[..3] == before[..3] && after[3].1 < before[3].1 && after[4].1 > before[4].1,
        "{after:?}"
    );
    assert_eq!(
        labels(&ask(&club, "carol", "mod adjudicate", ruling).await),
        ["Show the board", "My games"]
    );

    let table = club.press(club.bob, &corrected, "Season").await;
    for said in ["2 events.", "1. **p1** 6 from 1 event, 1 won", "**p4** 1 from 2 events, 1 won"] {
        assert_says(&table, said);
    }
    let list = club.press(club.bob, &table, "All tournaments").await;
    assert_eq!(labels(&list), ["No. 3", "No. 2", "No. 1"]);
    assert_says(&list, "won by **p1**");
    assert_says(&ask(&club, "p4", "profile", json!({})).await, "won 1 of 2");
    let weekly =
        "tournaments a JOIN tournaments b ON b.starts_at = a.starts_at + interval '168 hours'";
    assert_eq!(club.database.count(weekly).await, 2);

    let file = ask(&club, "bob", "export", json!({"tournament": 1})).await.files.remove(0);
    let records = pgn::read(std::str::from_utf8(&file.bytes).unwrap()).unwrap();
    let rounds: String = records.iter().filter_map(|record| record.tag("Round")).collect();
    assert_eq!(rounds, "111122223333");
    assert!(records.iter().all(|record| record.tag("Event") == Some("Club cup")));
    club.close().await;
}

#[tokio::test]
async fn twelve_players_start_in_two_posts_and_the_page_shows_every_game_and_who_is_late() {
    let club = Club::in_process().await;
    let users = start(&club, 12, json!({"days": 1, "title": "League"})).await;
    club.delivered().await;
    let posts = club.posts(club.channel);
    let threads = club.threads(club.channel);
    assert_eq!((posts.len(), threads.len()), (2, 24));
    for (thread, _) in &threads {
        assert_says(&posts[1], &format!("<#{thread}>"));
        assert_eq!(club.last_post(*thread).await.notified.len(), 1);
    }

    club.pass(DAY / 2).await;
    for (number, white, _) in games(&club, "w.name <> 'p3'").await {
        let game = club.numbered(number).await;
        club.type_move(club.user(&white), game, "e2-e3").await;
    }
    club.pass(Duration::from_secs(7 * 3600)).await;
    let first = club.press(users[0], &posts[1], "Standings").await;
    assert_says(&first, "**Late**, with little time left: **p3**.");
    assert_says(&first, "Sonneborn–Berger (in brackets), then head-to-head");
    let pages = first.content.clone() + &club.press(users[0], &first, "Next").await.content;
    assert!(
        threads.iter().all(|(thread, _)| pages.contains(&format!("left <#{thread}>"))),
        "{pages}"
    );

    club.make_moderator(club.carol);
    let (number, ..) = games(&club, "w.name = 'p3'").await[0];
    let gift = json!({"game": number, "days": 2});
    assert_says(&ask(&club, "p3", "clock extend", gift.clone()).await, "Only a moderator");
    let hours = club.database.hours_left(number).await;
    ask(&club, "carol", "clock extend", gift).await;
    assert_eq!(club.database.hours_left(number).await, hours + 48);
    assert_says(&club.last_post(club.channel).await, "**carol** added 2 days");
    assert_eq!(club.last_post(club.numbered(number).await.place).await.notified, [users[2]]);
    club.pass(DAY / 4).await;
    assert_eq!(games(&club, "w.name = 'p3' AND ending = 'timeout'").await.len(), 1);
    club.close().await;
}

#[tokio::test]
async fn a_large_swiss_with_long_names_is_paged_and_nothing_is_cut() {
    let club = Club::in_process().await;
    ask(&club, "alice", "tournament create", json!({"system": "swiss", "title": "*".repeat(50)}))
        .await;
    for number in 10..37 {
        ask(&club, &format!("{}{number}", "_".repeat(30)), "tournament join", json!({})).await;
    }
    ask(&club, "alice", "tournament start", json!({})).await;
    assert_says(&club.last_post(club.channel).await, "The standings have the other");
    let mut page = ask(&club, "bob", "tournament standings", json!({})).await;
    let mut all = String::new();
    let mut pictures = 0;
    while !all.contains(&page.content) {
        all += &page.content;
        pictures += page.files.len();
        if page.content.contains("has a bye") {
            break;
        }
        page = club.press(club.bob, &page, "Next").await;
    }
    assert_eq!((all.matches("left <#").count(), pictures), (26, 3));
    assert!((1..=27).all(|row| all.contains(&format!("\n{row}. **"))), "{all}");
    club.close().await;
}

#[tokio::test]
async fn an_event_with_too_few_is_called_off_and_a_season_of_such_events_stops() {
    let club = Club::in_process().await;
    club.make_moderator(club.carol);
    for (start, why) in
        [("9/1", "month in words"), ("2020-01-09", "next 90 days"), ("in 91 days", "next 90 days")]
    {
        assert_says(&ask(&club, "alice", "tournament create", json!({"start": start})).await, why);
    }
    ask(&club, "alice", "tournament create", json!({"start": "in 1 day"})).await;
    let on_page = async |user, label| {
        let page = club.ask(user, club.channel, "tournament standings", json!({})).await;
        club.press(user, &page, label).await
    };
    on_page(club.bob, "Join").await;
    assert_says(&on_page(club.bob, "Organise").await, "Only **alice**");
    assert_eq!(
        labels(&on_page(club.alice, "Organise").await),
        ["Start", "Cancel it", "Take out bob"]
    );
    club.press(club.carol, &on_page(club.carol, "Organise").await, "Repeat weekly").await;
    assert_says(&ask(&club, "alice", "tournament cancel", json!({})).await, "only a moderator");
    club.pass(DAY).await;
    assert_eq!(club.post_with(club.channel, "called off, as only").await.notified, [club.bob]);
    for next in ["**Tournament 2**", "**Tournament 3**"] {
        club.post_with(club.channel, next).await;
        club.pass(7 * DAY).await;
    }
    club.post_with(club.channel, "no longer repeats").await;
    assert_eq!(club.database.count("tournaments WHERE state = 'cancelled'").await, 3);
    assert_eq!(club.database.count("tournaments").await, 3);
    club.close().await;
}

#[tokio::test]
async fn a_forgotten_announcement_is_posted_again_and_cancelling_ends_the_season() {
    let club = Club::in_process().await;
    club.make_moderator(club.carol);
    ask(&club, "carol", "tournament create", json!({"repeat": "monthly"})).await;
    club.delivered().await;
    club.database.execute("DELETE FROM outbox").await;
    for name in ["alice", "bob"] {
        ask(&club, name, "tournament join", json!({})).await;
    }
    assert_says(&club.last_post(club.channel).await, "2 players");
    assert_eq!(club.posts(club.channel).len(), 2);
    ask(&club, "carol", "tournament start", json!({})).await;
    let leader = json!({"player": club.bob});
    assert_says(&ask(&club, "carol", "tournament withdraw", leader).await, "no later round");
    let question = ask(&club, "carol", "tournament cancel", json!({"tournament": 2})).await;
    assert_says(&question, "ends the season");
    club.press(club.carol, &question, "Cancel it").await;
    assert_eq!(club.database.count("seasons WHERE period IS NULL").await, 1);
    club.close().await;
}

#[tokio::test]
async fn only_new_events_count_a_bye_in_buchholz() {
    let club = Club::in_process().await;
    start(&club, 3, json!({"system": "swiss"})).await;
    let standings = async || ask(&club, "bob", "tournament standings", json!({})).await;
    assert_says(&standings().await, "1. **p3** 2 (2)");
    club.database.execute("UPDATE tournaments SET has_fair_tie_breaks = DEFAULT").await;
    assert_says(&standings().await, "1. **p3** 2 (0)");
    club.close().await;
}
