//! Tournament players who do not turn up, leave early, or are taken out.

use loopback_discord::Message;
use serde_json::{Value, json};

use crate::support::{Club, DAY, Host, InProcess, assert_says, eventually, labels};
use crate::tournaments::{games, start};

async fn ask(club: &Club<InProcess>, name: &str, command: &str, options: Value) -> Message {
    let command = format!("tournament {command}");
    club.ask(club.user(name), club.channel, &command, options).await
}

async fn withdraw(club: &Club<InProcess>, name: &str) -> Message {
    let question = ask(club, name, "withdraw", json!({})).await;
    club.press(club.user(name), &question, "Withdraw").await
}

async fn settled(club: &Club<InProcess>) {
    let behind = "tournaments t WHERE state = 'running' AND progress <>
        (SELECT count(*) FROM games WHERE ended_at IS NOT NULL) + (SELECT count(*) FROM entrants WHERE withdrawn)";
    eventually("the results are dealt with", async || club.database.count(behind).await == 0).await;
}

/// Ends the running games that meet a condition, each won by the earlier name.
async fn decide(club: &Club<InProcess>, condition: &str) {
    club.make_moderator(club.carol);
    for (number, white, black) in games(club, &format!("ended_at IS NULL AND {condition}")).await {
        let result = if white < black { "white" } else { "black" };
        club.ask(
            club.carol,
            club.channel,
            "mod adjudicate",
            json!({"game": number, "result": result}),
        )
        .await;
    }
    settled(club).await;
}

async fn decide_the_rest(club: &Club<InProcess>) {
    while club.database.count("tournaments WHERE state = 'running'").await == 1 {
        decide(club, "true").await;
    }
}

/// One player's time runs out in their running games, in which only their opponents move.
async fn stay_away(club: &Club<InProcess>, name: &str) {
    for (number, white, _) in games(club, &format!("ended_at IS NULL AND b.name = '{name}'")).await
    {
        club.type_move(club.user(&white), club.numbered(number).await, "e2-e3").await;
    }
    let others_have_time = format!(
        "UPDATE games SET deadline = deadline + '9 days'
         WHERE (SELECT id FROM players WHERE name = '{name}') NOT IN (white_id, black_id)"
    );
    club.database.execute(&others_have_time).await;
    club.pass(DAY).await;
    settled(club).await;
}

#[tokio::test]
async fn a_swiss_player_who_never_moves_gets_no_bye_and_can_come_back() {
    let club = Club::in_process().await;
    let users = start(&club, 7, json!({"system": "swiss", "days": 1})).await;
    stay_away(&club, "p6").await;
    let notice = club.post_with(club.channel, "without making a move").await;
    assert_eq!(notice.notified, [users[5]]);
    decide(&club, "true").await;
    let pairings_of_p6 = "fixtures WHERE 5 IN (first_seed, second_seed)";
    assert_eq!(club.database.count(pairings_of_p6).await, 1);
    assert_says(&ask(&club, "p1", "standings", json!({})).await, "**p6** 0 (2), withdrawn");

    assert_says(&club.press(users[5], &notice, "Come back").await, "is back");
    assert_says(&club.press(users[5], &notice, "Come back").await, "already joined");
    decide(&club, "true").await;
    assert_eq!(club.database.count(pairings_of_p6).await, 2);
    assert_eq!(club.database.count("entrants WHERE withdrawn").await, 0);
    club.close().await;
}

#[tokio::test]
async fn a_round_robin_keeps_an_absent_players_matches_for_a_while() {
    for comes_back in [true, false] {
        let club = Club::in_process().await;
        start(&club, 6, json!({"days": 1})).await;
        stay_away(&club, "p1").await;
        club.post_with(club.channel, "come back before the next pairing").await;
        assert_eq!(games(&club, "'p1' IN (w.name, b.name)").await.len(), 4);
        if comes_back {
            assert_says(&ask(&club, "p1", "join", json!({})).await, "is back");
        }
        decide_the_rest(&club).await;
        let standings = club.post_with(club.channel, "Final standings").await;
        if comes_back {
            assert_says(&standings, "**p1** 6 (");
            assert_eq!(club.database.count("games").await, 30);
        } else {
            assert_says(&standings, "1. **p2** 8 (");
            assert_says(&standings, "6. **p1** 0 (0), withdrawn, not counted");
        }
        club.close().await;
    }
}

#[tokio::test]
async fn a_player_who_leaves_a_round_robin_before_half_way_counts_for_nobody() {
    let club = Club::in_process().await;
    start(&club, 4, json!({})).await;
    // Having beaten p4 alone, p1 would hand two points each to p2 and p3.
    decide(&club, "'p1' IN (w.name, b.name) AND 'p4' IN (w.name, b.name)").await;
    assert_eq!(club.database.count("games WHERE ended_at IS NOT NULL").await, 2);
    withdraw(&club, "p1").await;
    decide_the_rest(&club).await;
    let standings = club.post_with(club.channel, "Final standings").await;
    for said in
        ["1. **p2** 4 (", "2. **p3** 2 (", "3. **p4** 0 (0)\n", "4. **p1** 0 (0), withdrawn, not"]
    {
        assert_says(&standings, said);
    }

    // An event that had finished before this rule came keeps its table.
    club.database.execute("UPDATE tournaments SET counts_early_leavers = true").await;
    let standings = ask(&club, "p1", "standings", json!({})).await;
    assert_says(&standings, "1. **p2** 6 (");
    assert_says(&standings, "3. **p1** 2 (0), withdrawn\n");
    club.close().await;
}

#[tokio::test]
async fn a_player_who_leaves_a_round_robin_half_way_still_counts() {
    let club = Club::in_process().await;
    start(&club, 3, json!({})).await;
    decide(&club, "'p3' NOT IN (w.name, b.name)").await;
    withdraw(&club, "p1").await;
    decide_the_rest(&club).await;
    assert_says(
        &club.post_with(club.channel, "Final standings").await,
        "**p1** 2 (4), withdrawn\n",
    );
    club.close().await;
}

#[tokio::test]
async fn a_late_entrant_who_leaves_unpaired_leaves_no_trace_and_may_enter_again() {
    let club = Club::in_process().await;
    start(&club, 6, json!({"system": "swiss"})).await;
    for name in ["vic", "wes"] {
        ask(&club, name, "join", json!({})).await;
    }
    assert_says(&withdraw(&club, "vic").await, "has left");
    assert!(!ask(&club, "p1", "standings", json!({})).await.content.contains("vic"));
    assert_says(&ask(&club, "vic", "join", json!({})).await, "joined late");
    assert_eq!(
        club.database.count("(SELECT DISTINCT seed FROM entrants WHERE seed < 8) seeds").await,
        8
    );
    decide(&club, "true").await;
    for name in ["vic", "wes"] {
        assert_eq!(games(&club, &format!("'{name}' IN (w.name, b.name)")).await.len(), 2);
    }
    club.close().await;
}

#[tokio::test]
async fn an_organiser_who_plays_takes_out_only_a_rival_who_is_late() {
    let club = Club::in_process().await;
    club.make_moderator(club.alice);
    ask(&club, "alice", "create", json!({"system": "swiss", "days": 1})).await;
    for name in ["alice", "bob", "dave", "erin"] {
        ask(&club, name, "join", json!({})).await;
    }
    let bob = json!({"player": club.bob});
    let early_question = ask(&club, "alice", "withdraw", bob.clone()).await;
    ask(&club, "alice", "start", json!({})).await;
    let refusal = "only a moderator who is not in it";
    assert_says(&club.press(club.alice, &early_question, "Take out").await, refusal);
    let page = ask(&club, "alice", "standings", json!({})).await;
    assert!(!labels(&club.press(club.alice, &page, "Organise").await).contains(&"Take out bob"));
    withdraw(&club, "alice").await;
    assert_says(&ask(&club, "alice", "withdraw", bob.clone()).await, refusal);

    club.make_moderator(club.carol);
    assert_says(&ask(&club, "carol", "withdraw", bob.clone()).await, "Take **bob** out?");
    club.pass(DAY * 4 / 5).await;
    let question = ask(&club, "alice", "withdraw", bob).await;
    assert_says(&club.press(club.alice, &question, "Take out").await, "took **bob** out");
    club.close().await;
}
