//! Joining and leaving, and how the server is set up.

use std::thread;

use super::holder::Holder;
use super::{
    ask, assert_note_kept, assert_stopped_cleanly, join, mode, save_note, scratch, server_pid,
};

#[tokio::test]
async fn data_survives_leaving_and_joining() {
    let data = scratch();
    let postgres = join(data.path()).await;
    save_note(&postgres).await;
    postgres.leave().await.unwrap();
    assert_stopped_cleanly(data.path());

    let postgres = join(data.path()).await;
    assert_note_kept(&postgres).await;
    drop(postgres);
    assert_stopped_cleanly(data.path());
}

#[tokio::test]
async fn the_server_is_durable_and_private() {
    let data = scratch();
    let postgres = join(data.path()).await;
    assert_eq!(ask(&postgres, "SHOW fsync").await, "on");
    assert_eq!(ask(&postgres, "SHOW synchronous_commit").await, "on");
    assert_eq!(ask(&postgres, "SHOW is_superuser").await, "on");
    assert_eq!(ask(&postgres, "SHOW listen_addresses").await, "");
    let sockets = ask(&postgres, "SHOW unix_socket_directories").await;
    assert_eq!(mode(sockets.as_ref()), 0o700);
}

#[tokio::test]
async fn the_last_user_stops_the_server() {
    let data = scratch();
    let holder = Holder::start(data.path());
    let pid = server_pid(data.path());
    let first = join(data.path()).await;
    let second = join(data.path()).await;
    save_note(&first).await;
    holder.leave();
    first.leave().await.unwrap();
    assert_note_kept(&second).await;
    assert_eq!(server_pid(data.path()), pid);
    second.leave().await.unwrap();
    assert_stopped_cleanly(data.path());
}

#[test]
fn many_threads_join_and_leave_at_once() {
    let data = scratch();
    let visit = || {
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        runtime.enable_all().build().unwrap().block_on(async {
            for _ in 0..4 {
                let postgres = join(data.path()).await;
                assert_eq!(ask(&postgres, "SELECT 'here'").await, "here");
                postgres.leave().await.unwrap();
            }
        });
    };
    thread::scope(|scope| {
        for _ in 0..12 {
            scope.spawn(visit);
        }
    });
    assert_stopped_cleanly(data.path());
}

#[tokio::test]
async fn the_server_has_neither_our_secrets_nor_our_process_group() {
    let data = scratch();
    let holder = Holder::start(data.path());
    let postgres = join(data.path()).await;
    let group = nix::unistd::getpgid(Some(server_pid(data.path()))).unwrap();
    assert_ne!(group, holder.group());

    let mut connection = super::connect(&postgres).await;
    let copy = "CREATE TABLE env (line text); COPY env FROM PROGRAM 'env'";
    sqlx::raw_sql(copy).execute(&mut connection).await.unwrap();
    let env = ask(&postgres, "SELECT string_agg(line, ' ') FROM env").await;
    assert!(env.contains("PATH=") && !env.contains("DISCORD_TOKEN"));
    holder.leave();
}
