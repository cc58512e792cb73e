//! What can stand between the bot and Postgres: a pooler, TLS, or a freeze.

use std::net::TcpListener;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::json;
use tempfile::TempDir;

use crate::doctor::doctor;
use crate::support::{Bot, Club, Database, assert_has, chaughts, eventually, run};
use crate::trial::proxy::Proxy;

/// A real PgBouncer, which ends when it is dropped.
struct Bouncer {
    process: Child,
    url: String,
}

impl Bouncer {
    async fn start(folder: &Path, behind: &Proxy, settings: &str) -> Bouncer {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let target = reqwest::Url::parse(&behind.url).unwrap();
        let file = folder.join("bouncer.ini");
        let behind_port = target.port().unwrap();
        let name = &target.path()[1..];
        let is_root = Command::new("id").arg("-u").output().unwrap().stdout == b"0\n";
        let user = if is_root { "user = nobody" } else { "" };
        let ini = format!(
            "[databases]\nclub = host=127.0.0.1 port={behind_port} dbname={name} user=postgres\n[pgbouncer]\n\
             listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n{user}\n{settings}\n"
        );
        std::fs::write(&file, ini).unwrap();
        assert!(Command::new("chmod").args(["-R", "a+rX"]).arg(folder).status().unwrap().success());
        let path = format!("{}:/usr/sbin", std::env::var("PATH").unwrap());
        let mut command = Command::new("pgbouncer");
        let process = command.env("PATH", path).arg(file).stderr(Stdio::null()).spawn();
        let url = format!("postgres://postgres@127.0.0.1:{port}/club");
        let bouncer = Bouncer { process: process.expect("run `scripts/setup test`"), url };
        eventually("it listens", async || {
            std::net::TcpStream::connect(("127.0.0.1", port)).is_ok()
        })
        .await;
        bouncer
    }
}

impl Drop for Bouncer {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn pgbouncer_works_in_session_mode_and_is_refused_in_transaction_mode() {
    let database = Database::create().await;
    let folder = TempDir::new().unwrap();
    let proxy = Proxy::start(&database.url, false).await;
    let session = Bouncer::start(folder.path(), &proxy, "pool_mode = session").await;
    let club = Club::open_on(database, &[("DATABASE_URL", session.url.clone())]).await;
    club.play(club.alice, club.game(json!({})).await, "e2-e4").await;

    for mode in ["server_round_robin = 0", "server_round_robin = 1\nmin_pool_size = 3"] {
        let settings = format!("pool_mode = transaction\n{mode}");
        let bouncer = Bouncer::start(folder.path(), &proxy, &settings).await;
        let mut settings = Club::settings(&club.discord, &club.database);
        settings.push(("DATABASE_URL", bouncer.url.clone()));
        let mut bot = Bot::serve(&settings);
        assert_eq!(bot.exit().await.code(), Some(1));
        assert_has(&bot.log(), "set pool_mode = session");
        assert_has(&doctor(&settings, &[]).await.failed(), "transaction mode");
    }
    club.close().await;
}

/// A self-signed certificate for 127.0.0.1, with its key beside it.
fn certificate(folder: &Path, name: &str) -> String {
    let arguments = format!(
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={name} \
         -addext subjectAltName=IP:127.0.0.1 -keyout {name}.key -out {name}.crt"
    );
    run(Command::new("openssl").current_dir(folder).args(arguments.split_whitespace()), "")
        .succeeded();
    std::fs::read_to_string(folder.join(format!("{name}.crt"))).unwrap()
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn any_certificate_of_a_bundle_is_trusted_and_no_other() {
    let database = Database::create().await;
    let folder = TempDir::new().unwrap();
    let [first, fitting, last] =
        ["first", "fitting", "last"].map(|name| certificate(folder.path(), name));
    let tls = format!(
        "client_tls_sslmode = require\nclient_tls_cert_file = {0}/fitting.crt\nclient_tls_key_file = {0}/fitting.key",
        folder.path().display()
    );
    let proxy = Proxy::start(&database.url, false).await;
    let bouncer = Bouncer::start(folder.path(), &proxy, &tls).await;
    let bundle = folder.path().join("bundle.pem");
    let data = TempDir::new().unwrap();
    let url = format!("{}?sslmode=verify-full&sslrootcert={}", bouncer.url, bundle.display());
    let play = |roots: &[&str]| {
        std::fs::write(&bundle, roots.concat()).unwrap();
        run(
            chaughts().arg("play").env("DATABASE_URL", &url).env("CHAUGHTS_DATA", data.path()),
            "games",
        )
    };
    assert_has(&play(&[&first, &fitting, &last]).succeeded(), "no games");
    assert_has(&play(&[&first, &last]).failed(), "certificate verify failed");
    database.remove().await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn sigterm_ends_the_bot_although_postgres_is_frozen() {
    let database = Database::create().await;
    let proxy = Proxy::start(&database.url, false).await;
    let mut club = Club::open_on(database, &[("DATABASE_URL", proxy.url.clone())]).await;
    let game = club.game(json!({})).await;
    // The outbox must be in the middle of a query, since waiting for a connection has a time limit.
    let barrier = club.database.barrier("places").await;
    club.database.wait_for_blocked(2).await;
    proxy.freeze();
    barrier.commit().await.unwrap();
    club.bot.terminate();
    assert_eq!(club.bot.exit().await.code(), Some(1));
    assert_has(&club.bot.log(), "Postgres is frozen");
    club.start_bot().await;
    club.play(club.alice, game, "e2-e4").await;
    club.close().await;
}
