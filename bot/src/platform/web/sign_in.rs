//! A browser's cookie: getting one for a link, and giving it up.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect};
use axum::{Extension, Form};
use chaughts_club::browser::{self, COOKIE_DAYS, address};
use chaughts_club::say;
use cookie::{Cookie, SameSite};
use serde::Deserialize;

use super::Site;
use super::guard::{self, Allowance, Client, Refusal};
use super::reader::Reader;
use super::turns::Worker;

#[derive(Deserialize)]
pub struct Link {
    secret: String,
}

fn is_secure(site: &Site) -> bool {
    site.origin.starts_with("https:")
}

/// The prefix keeps other sites of the same domain from setting it.
fn cookie_name(site: &Site) -> &'static str {
    if is_secure(site) { "__Host-chaughts" } else { "chaughts" }
}

pub fn cookie(site: &Site, headers: &HeaderMap) -> Option<String> {
    let lines = headers.get_all(header::COOKIE).iter().filter_map(|line| line.to_str().ok());
    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    Some(cookies.find(|cookie| cookie.name() == cookie_name(site))?.value().to_owned())
}

fn set_cookie(site: &Site, secret: String, days: i32) -> [(header::HeaderName, String); 1] {
    let cookie = Cookie::build((cookie_name(site), secret))
        .path("/")
        .http_only(true)
        .secure(is_secure(site))
        .same_site(SameSite::Lax)
        .max_age(cookie::time::Duration::days(days.into()));
    [(header::SET_COOKIE, cookie.to_string())]
}

pub async fn redeem(
    State(site): State<Arc<Site>>,
    Extension(client): Extension<Arc<Client>>,
    headers: HeaderMap,
    Form(link): Form<Link>,
) -> Result<impl IntoResponse, Refusal> {
    let worker = Worker::Address(client.address);
    guard::count(&site, worker, Allowance::Opening)?;
    let turn = site.turn(worker).await?;
    let old = cookie(&site, &headers);
    let secret = browser::redeem(&site.store, &link.secret, old.as_deref()).await?;
    let secret = secret.ok_or(Refusal(StatusCode::GONE, say!("web-link-spent")))?;
    drop(turn);
    // The link is spent, so nothing may keep its cookie from the browser now.
    #[cfg(feature = "discord")]
    if let Ok(Some(visitor)) = browser::Visitor::with_cookie(&site.store, &secret, None).await
        && let Err(error) = site.platforms.learn_name(&visitor.sign_ins[0]).await
    {
        chaughts_club::core::store::report("naming a server", &error);
    }
    Ok(set_cookie(&site, secret, COOKIE_DAYS))
}

pub async fn leave(reader: Reader, headers: HeaderMap) -> Result<impl IntoResponse, Refusal> {
    let site = &reader.site;
    if let Some(secret) = cookie(site, &headers) {
        browser::sign_out(&site.store, &secret).await?;
    }
    Ok((set_cookie(site, String::new(), 0), Redirect::to(address::HOME)))
}
