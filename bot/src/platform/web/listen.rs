//! Taking connections, and cutting off those that neither ask nor listen.

use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio_io_timeout::TimeoutStream;

use super::connections::Connections;

/// Also ends a connection that is idle for this long.
const HEADER_TIME: Duration = Duration::from_secs(20);
/// For a client that takes no more of its answer.
const WRITE_TIME: Duration = Duration::from_secs(20);
const MAX_HEADER_BYTES: usize = 16 * 1024;
/// For the database, the chats and files.
const SPARE_FILES: u64 = 512;
const FULL: &str = "HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain\r\nRetry-After: 10\r\n\
                    Connection: close\r\n\r\nThe web board is full. Try again shortly, or play in the chat.\n";

pub async fn run(listener: TcpListener, router: Router, wanted: u32) {
    let files = rlimit::increase_nofile_limit(u64::from(wanted) + SPARE_FILES).unwrap_or(u64::MAX);
    let most = files.saturating_sub(SPARE_FILES).clamp(1, wanted.into());
    if most < wanted.into() {
        tracing::warn!(
            most,
            "the limit on open files allows fewer connections than CHAUGHTS_WEB_CONNECTIONS"
        );
    }
    let connections = Connections::new(most as usize);
    let refusals = Arc::new(Semaphore::new(32));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIME).max_buf_size(MAX_HEADER_BYTES);
    for number in 0.. {
        let Ok((stream, peer)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        if let Some(connection) = connections.admit(number, peer.ip()) {
            let _ = stream.set_nodelay(true);
            let mut stream = TimeoutStream::new(stream);
            stream.set_write_timeout(Some(WRITE_TIME));
            let service = TowerToHyperService::new(tower_layer::Layer::layer(
                &Extension(connection.clone()),
                router.clone(),
            ));
            let serving = http.serve_connection(TokioIo::new(Box::pin(stream)), service);
            tokio::spawn(async move {
                // Apart, so that not even a panic keeps its place taken.
                let _ = tokio::spawn(connection.ousted.clone().run_until_cancelled_owned(serving))
                    .await;
                connection.release();
            });
        } else if let Ok(turn) = refusals.clone().try_acquire_owned() {
            tokio::spawn(async move {
                (tokio::time::timeout(Duration::from_secs(1), refuse(stream)).await, drop(turn))
            });
        }
    }
}

async fn refuse(mut stream: TcpStream) -> std::io::Result<u64> {
    stream.write_all(FULL.as_bytes()).await?;
    stream.shutdown().await?;
    // Closing with the request unread would reset the connection, and lose the refusal.
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
}
