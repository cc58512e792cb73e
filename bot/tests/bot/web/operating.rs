//! Turning the web board on, and putting it behind a proxy.

use std::process::{Child, Command, Stdio};

use serde_json::json;

use super::browser::Browser;
use super::site::{Site, free_port, sign_in_link};
use crate::support::{Club, assert_has, assert_says, chaughts, eventually, run};

#[tokio::test]
async fn without_its_settings_there_is_no_web_board_and_wrong_ones_are_named() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    assert!(!club.last_post(game.place).await.content.contains("Open board"));
    assert_says(&club.ask(club.alice, club.channel, "web", json!({})).await, "no web board");
    club.close().await;
    for (url, mistake) in [
        ("", "needs both"),
        ("https://example.org/chaughts", "with no path"),
        ("example.org", "such as https://"),
    ] {
        let settings = [("DISCORD_TOKEN", ""), ("CHAUGHTS_WEB", "8642"), ("CHAUGHTS_WEB_URL", url)];
        assert_has(&run(chaughts().arg("serve").envs(settings), "").failed(), mistake);
    }
}

struct Nginx(Child);

impl Drop for Nginx {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[tokio::test]
async fn it_works_over_https_behind_the_nginx_in_deploy() {
    let mut site = Site::new();
    let port = free_port();
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem";
    run(Command::new("openssl").args(certificate.split(' ')).current_dir(&folder), "").succeeded();
    let server = include_str!("../../../../deploy/nginx.conf")
        // Not every machine that tests has IPv6.
        .replace("listen [::]:443", &format!("listen 127.0.0.2:{port}"))
        .replace("listen 443", &format!("listen 127.0.0.1:{port}"))
        .replace("/etc/letsencrypt/live/play.example.org/", &path(""))
        .replace("http://127.0.0.1:8642", &site.url);
    let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {};", path(kind)));
    let whole = format!(
        "daemon off; master_process off; pid {}; events {{}} http {{ access_log off; {} {server} }}",
        path("pid"),
        folders.concat()
    );
    std::fs::write(path("nginx.conf"), whole).unwrap();
    let mut nginx = Command::new("nginx");
    nginx.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
    let _nginx = Nginx(
        nginx
            .args(["-e", "stderr", "-c", &path("nginx.conf")])
            .stdin(Stdio::null())
            .spawn()
            .unwrap(),
    );
    eventually("nginx listens", async || std::net::TcpStream::connect(("127.0.0.1", port)).is_ok())
        .await;

    site.settings.push(("CHAUGHTS_WEB_URL", format!("https://LOCALHOST:{port}/")));
    let club = Club::open_with(&site.settings).await;
    let phone = Browser::phone().await;
    let game = club.game(json!({"side": "black"})).await;
    phone.sign_in(&sign_in_link(&club, club.alice, game.place).await).await;
    let cookie = &phone.devtools("Network.getCookies", json!({})).await["cookies"][0];
    assert_eq!(
        json!([cookie["name"], cookie["secure"], cookie["httpOnly"]]),
        json!(["__Host-chaughts", true, true])
    );
    assert_eq!(phone.eval("location.href").await, format!("https://localhost:{port}/game/1"));
    club.type_move(club.bob, game, "e2-e3").await;
    phone.sees("bob played").await;
    phone.drag("e7", "e6").await;
    phone.press("Play e7").await;
    phone.sees("bob to move").await;
    phone.close().await;
    club.close().await;
}
