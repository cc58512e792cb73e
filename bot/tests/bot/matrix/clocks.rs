//! Dates and vacations, where commands wait through an outage and accounts can be linked.

use serde_json::json;

use super::links::code;
use super::rig::{Hall, Kind, text};
use crate::dates::let_jobs_run;
use crate::support::{Club, DAY, assert_says, eventually};

async fn wait_until_seen(hall: &Hall) {
    let seen = "platforms WHERE seen_at > app_now() - interval '10 s'";
    eventually("both are seen", async || hall.club.database.count(seen).await == 2).await;
}

#[tokio::test]
async fn joins_an_acceptance_and_a_vacation_that_were_sent_during_an_outage_count() {
    let mut hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    hall.game(room, "").await;
    hall.say(&hall.cat, room, "!challenge").await;
    let options = json!({"start": "in 2 days"});
    hall.club.ask(hall.club.alice, hall.club.channel, "tournament create", options).await;
    hall.say(&hall.ann, room, &code(&hall, "channel").await).await;
    hall.delivered().await;
    wait_until_seen(&hall).await;
    hall.club.bot.kill();
    hall.club.database.execute("UPDATE challenges SET expires_at = app_now() + '1 day'").await;
    for (user, said) in [
        (&hall.ann, "!tournament join"),
        (&hall.ben, "!tournament join"),
        (&hall.ben, "!accept"),
        (&hall.ann, "!vacation 5"),
    ] {
        user.send(room, text(said)).await;
    }
    hall.club.miss(4 * DAY).await;
    hall.restart(&Club::settings(&hall.club.discord, &hall.club.database)).await;
    wait_until_seen(&hall).await;
    let_jobs_run(&hall.club).await;

    let database = &hall.club.database;
    assert_eq!(database.count("tournaments WHERE state = 'open'").await, 1);
    assert_eq!(database.count("entrants").await, 2);
    assert_eq!(database.count("games").await, 2);
    assert_eq!(database.hours_left(1).await, (3 + 5) * 24);
    database.advance_clock(DAY / 24, &["discord", "matrix"]).await;
    let begun = "tournaments WHERE state = 'running'";
    eventually("it starts", async || database.count(begun).await == 1).await;
    hall.close().await;
}

#[tokio::test]
async fn linking_a_fresh_account_gives_no_vacation_and_linking_again_costs_none() {
    let hall = Hall::open().await;
    let club = &hall.club;
    let direct = &hall.direct_chat(&hall.ann).await;
    let vacation =
        async |options| club.ask(club.alice, club.channel, "clock vacation", options).await;
    wait_until_seen(&hall).await;
    let to_february = club.database.time_until_new_year().await + 31 * DAY;
    club.database.advance_clock(to_february, &["discord", "matrix"]).await;
    vacation(json!({"days": 10})).await;
    club.database.advance_clock(11 * DAY, &["discord", "matrix"]).await;
    for _ in 0..2 {
        hall.say(&hall.ann, direct, &code(&hall, "account").await).await.says("are linked");
        assert_says(&vacation(json!({})).await, "20 of 30 days left");
        hall.say(&hall.ann, direct, "!unlink account").await.says("on its own again");
    }

    let game = club.game(json!({})).await;
    let fresh = &hall.direct_chat(&hall.ben).await;
    hall.say(&hall.ben, fresh, "!vacation 30").await.says("on vacation");
    let linked = hall.say(&hall.ben, fresh, &code(&hall, "account").await).await;
    assert_eq!(club.database.hours_left(game.number).await, (3 + 20) * 24);
    linked.says("are linked").says("0 of 30 days left");
    hall.close().await;
}
