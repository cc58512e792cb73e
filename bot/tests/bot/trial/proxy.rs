//! A relay between the bots and Postgres that can cut or freeze connections.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use sqlx::postgres::PgConnectOptions;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream, UnixStream};
use tokio::sync::Notify;

const GAME_QUERY: &[u8] = b"FROM games WHERE number = $1 ";
const LOCK: &[u8] = b"FOR NO KEY UPDATE";

pub struct Proxy {
    pub url: String,
    switches: Arc<Switches>,
}

#[derive(Default)]
struct Switches {
    cut: Notify,
    is_frozen: AtomicBool,
    loses_commit: AtomicBool,
    commits_lost: AtomicUsize,
    drops_row_lock: bool,
}

impl Proxy {
    pub async fn start(database_url: &str, drops_row_lock: bool) -> Proxy {
        let options: PgConnectOptions = database_url.parse().unwrap();
        let socket = options.get_socket().unwrap().join(format!(".s.PGSQL.{}", options.get_port()));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let name = options.get_database().unwrap();
        let proxy = Proxy {
            url: format!("postgres://postgres@{address}/{name}?sslmode=disable"),
            switches: Arc::new(Switches { drops_row_lock, ..Switches::default() }),
        };
        let switches = proxy.switches.clone();
        tokio::spawn(async move {
            while let Ok((bot, _)) = listener.accept().await {
                let socket = socket.clone();
                let switches = switches.clone();
                tokio::spawn(async move { relay(bot, &socket, &switches).await });
            }
        });
        proxy
    }

    pub fn cut_connections(&self) {
        self.switches.cut.notify_waiters();
    }

    /// From now on no answer gets through, and no connection is closed.
    pub fn freeze(&self) {
        self.switches.is_frozen.store(true, Ordering::SeqCst);
    }

    pub fn commits_lost(&self) -> usize {
        self.switches.commits_lost.load(Ordering::SeqCst)
    }

    /// The next commit reaches Postgres, but the bot never hears that it did.
    pub fn lose_a_commit(&self) {
        self.switches.loses_commit.store(true, Ordering::SeqCst);
    }
}

async fn relay(mut bot: TcpStream, socket: &Path, switches: &Switches) -> io::Result<()> {
    bot.set_nodelay(true)?;
    let mut postgres = UnixStream::connect(socket).await?;
    let ((mut from_bot, mut to_bot), (mut from_postgres, mut to_postgres)) =
        (bot.split(), postgres.split());
    let queries = async {
        let mut buffer = vec![0; 1 << 16];
        while let length @ 1.. = from_bot.read(&mut buffer).await? {
            let query = &mut buffer[..length];
            if switches.drops_row_lock
                && let Some(at) = find(query, &[GAME_QUERY, LOCK].concat())
            {
                query[at + GAME_QUERY.len()..][..LOCK.len()].fill(b' ');
            }
            to_postgres.write_all(query).await?;
            if query.ends_with(b"COMMIT\0") && switches.loses_commit.swap(false, Ordering::SeqCst) {
                switches.commits_lost.fetch_add(1, Ordering::SeqCst);
                break;
            }
        }
        Ok(())
    };
    let answers = async {
        let mut buffer = vec![0; 1 << 16];
        while let length @ 1.. = from_postgres.read(&mut buffer).await? {
            if !switches.is_frozen.load(Ordering::SeqCst) {
                to_bot.write_all(&buffer[..length]).await?;
            }
        }
        Ok(())
    };
    tokio::select! {
        ended = queries => ended,
        ended = answers => ended,
        () = switches.cut.notified() => Ok(()),
    }
}

fn find(bytes: &[u8], part: &[u8]) -> Option<usize> {
    bytes.windows(part.len()).position(|window| window == part)
}
