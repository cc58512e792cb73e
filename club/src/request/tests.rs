//! Requests on real Postgres, with no platform.

use chaughts_private_postgres::PrivatePostgres;

use super::*;
use crate::button::Action;
use crate::button::stored_forms::forms;
use crate::catalog;
use crate::core::store::{Database, Location};
use crate::core::{Person, Platform, Venue};
use crate::message::Span;

fn person(name: &str) -> Person {
    Person { account: name.into(), name: name.into(), is_this_bot: false }
}

fn request(sender: &str, event: &str, command: Command) -> Request {
    let venue = Venue {
        club: "club".into(),
        place: "#hall".into(),
        thread: None,
        can_post: true,
        is_moderator: true,
    };
    Request {
        origin: Origin {
            platform: Platform::Terminal,
            sender: person(sender),
            language: None,
            venue: Some(venue),
        },
        event: event.into(),
        sent_at: None,
        command: Ok(command),
        posting: None,
        policy: Policy::default(),
    }
}

async fn with_store(test: impl AsyncFnOnce(&Store)) {
    assert_eq!(
        std::env::var("CHAUGHTS_POSTGRES_DOWNLOAD").as_deref(),
        Ok("never"),
        "run scripts/test"
    );
    let folder = tempfile::tempdir().unwrap();
    let server = PrivatePostgres::join(folder.path()).await.unwrap();
    let database = Database::open(&Location::Outside(server.url())).await.unwrap();
    test(&database.store).await;
    database.close().await.unwrap();
    server.leave().await.unwrap();
}

async fn count(store: &Store, from: &str) -> i64 {
    let sql = sqlx::AssertSqlSafe(format!("SELECT count(*) FROM {from}"));
    sqlx::query_scalar(sql).fetch_one(&store.pool).await.unwrap()
}

#[tokio::test]
async fn every_button_gets_an_answer() {
    with_store(async |store| {
        for (json, button) in forms() {
            let reply = handle(store, &request("ann", json, button.into()), &()).await;
            assert!(!reply.expect(json).message.text.0.is_empty(), "{json}");
        }
    })
    .await;
}

#[tokio::test]
async fn a_refusal_takes_back_what_came_before_it_and_records_its_event() {
    with_store(async |store| {
        // A sixth of these may post, but never under 20.
        let policy = Policy { commands_per_minute: Some(60), ..Policy::default() };
        for number in 0..21 {
            let command = catalog::parse("challenge", |_| None).unwrap();
            let request =
                Request { policy: policy.clone(), ..request("ann", &number.to_string(), command) };
            handle(store, &request, &()).await.unwrap();
        }
        assert_eq!(count(store, "challenges").await, 20);
        assert_eq!(count(store, "outbox").await, 20);
        assert_eq!(count(store, "events").await, 21);
    })
    .await;
}

#[tokio::test]
async fn a_refused_command_still_turns_its_player_from_a_lesson_and_from_a_lost_channel() {
    with_store(async |store| {
        let say = async |sender, place: &str, line| {
            let command = catalog::parse(line, |name| Some(person(name))).unwrap();
            let mut request = request(sender, line, command);
            request.origin.venue.as_mut().unwrap().place = place.into();
            handle(store, &request, &()).await.unwrap().message
        };
        say("ann", "#hall", "challenge ben white").await;
        say("ben", "#hall", "accept").await;
        sqlx::raw_sql("UPDATE places SET closed = true").execute(&store.pool).await.unwrap();
        say("ben", "#lounge", "learn chess").await;
        say("ben", "#lounge", "move e7-e6 game: 1").await;
        assert_eq!(count(store, "moves").await, 0);
        assert_eq!(count(store, "players WHERE desk ->> 'is_set_aside' = 'true'").await, 1);
        let rescued =
            "games JOIN places ON places.id = black_place_id WHERE external_id = '#lounge'";
        assert_eq!(count(store, rescued).await, 1);
    })
    .await;
}

#[tokio::test]
async fn an_event_that_comes_twice_at_once_is_carried_out_once() {
    with_store(async |store| {
        for (sender, line) in [("ann", "challenge ben white"), ("ben", "accept")] {
            let command = catalog::parse(line, |name| Some(person(name))).unwrap();
            handle(store, &request(sender, line, command), &()).await.unwrap();
        }
        let playing = request(
            "ann",
            "move",
            Command::InGame { which: Which::default(), action: Action::Move("e2-e4".into()) },
        );
        let replies = tokio::join!(handle(store, &playing, &()), handle(store, &playing, &()));
        for reply in [replies.0, replies.1] {
            assert!(reply.unwrap().message.text.0.contains(&Span::Code("e2-e4".into())));
        }
        let moves = sqlx::query_scalar::<_, String>("SELECT text FROM moves");
        assert_eq!(moves.fetch_all(&store.pool).await.unwrap(), ["e2-e4"]);
    })
    .await;
}
