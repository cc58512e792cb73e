//! Requests on real Postgres, with no platform.

use chaughts_private_postgres::PrivatePostgres;

use super::*;
use crate::command::stored_forms::forms;
use crate::command::{Action, Person};
use crate::core::store::{Database, Location};
use crate::core::{Platform, Span, Venue};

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

#[tokio::test]
async fn exactly_one_feature_carries_out_each_command() {
    with_store(async |store| {
        for (json, command) in forms() {
            let (request, mut takers) = (request("ann", json, command.clone()), 0);
            for feature in catalog::features() {
                let (mut tx, arrival) = store.begin_for(&request.origin, None, None).await.unwrap();
                let mut caller = Caller::at(&mut tx, &request.origin, &arrival).await.unwrap();
                match (feature.carry_out)(&mut tx, &mut caller, &command).await {
                    Err(Stop::NotMine) => {}
                    Err(Stop::Database(error)) => panic!("{json}: {error}"),
                    _ => takers += 1,
                }
            }
            assert_eq!(takers, 1, "{json}");
        }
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
        let playing =
            request("ann", "move", Command::Game(Which::default(), Action::Move("e2-e4".into())));
        let replies = tokio::join!(handle(store, &playing, &()), handle(store, &playing, &()));
        for reply in [replies.0, replies.1] {
            assert!(reply.unwrap().message.text.0.contains(&Span::Code("e2-e4".into())));
        }
        let moves = sqlx::query_scalar::<_, String>("SELECT text FROM moves");
        assert_eq!(moves.fetch_all(&store.pool).await.unwrap(), ["e2-e4"]);
    })
    .await;
}
