//! Awkward data folders.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use super::{ask, assert_stopped_cleanly, join, mode, open_scratch, refusal};
use crate::binaries::Sources;

async fn assert_serves(name: impl AsRef<Path>) {
    let parent = open_scratch();
    let data = parent.path().join(name);
    let postgres = join(&data).await;
    let sockets = ask(&postgres, "SHOW unix_socket_directories").await;
    assert_eq!(mode(sockets.as_ref()), 0o700);
    assert_eq!(join(&data.join("postgres/..")).await.url(), postgres.url());
    postgres.leave().await.unwrap();
    assert_stopped_cleanly(&data);
    assert!(!Path::new(&sockets).exists());
}

#[tokio::test]
async fn spaces_and_url_syntax() {
    assert_serves("not yet/it's 100% é?#&+@:").await;
}

#[tokio::test]
async fn quotes_commas_and_shell_syntax() {
    assert_serves(r#"a, "b" $c `d` \e"#).await;
}

#[tokio::test]
async fn too_long_for_a_socket() {
    assert_serves("long".repeat(50)).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn not_unicode() {
    assert_serves(OsStr::from_bytes(b"caf\xe9")).await;
}

#[tokio::test]
async fn a_line_break_is_refused() {
    let parent = open_scratch();
    let data = parent.path().join(OsStr::from_bytes(b"two\nlines"));
    let message = refusal(&data, Sources::from_env().unwrap()).await;
    assert!(message.contains("line break"), "{message}");
}
