//! Who is signed in, their settings, and signing out.

use crate::platform::web::context::Context;
use crate::platform::web::reader::{Drawn, Reader};
use chaughts_club::browser::Visitor;
use chaughts_club::core::{Language, Orientation, Theme, Time, VACATION_DAYS};
use chaughts_club::message::Span;
use chaughts_club::message::words::zone_name;
use chaughts_club::say;
use chaughts_rules::Color;
use chrono_tz::{TZ_VARIANTS, Tz};
use maud::{Markup, html};

use super::layout::{Page, Section};
use super::parts::{act, action, club_name, notice};

const REGIONS: [&str; 8] =
    ["Africa/", "America/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Indian/", "Pacific/"];

pub async fn show(reader: Reader) -> Drawn {
    let now = reader.visit().now().await?;
    let visitor = reader.visitor.clone();
    reader.draw(Vec::new(), move |context| draw(context, &visitor, now)).await
}

fn draw(context: &Context, visitor: &Visitor, now: Time) -> Page {
    let title = t!(context, "web-menu-settings");
    let settings = &visitor.player.settings;
    let languages = Language::all().map(|it| (it.tag(), it.name(), settings.language == Some(it)));
    let automatic = ("", t!(context, "language-automatic"), settings.language.is_none());
    let themes = [
        ("brown", t!(context, "web-theme-brown"), settings.theme == Theme::Brown),
        ("green", t!(context, "web-theme-green"), settings.theme == Theme::Green),
        ("color_blind", t!(context, "web-theme-colour-blind"), settings.theme == Theme::ColorBlind),
    ];
    let side = |color: Color| t!(context, "name-of-side", color);
    let orientations = [
        ("mine", t!(context, "web-your-side"), settings.orientation == Orientation::Mine),
        ("white", side(Color::White), settings.orientation == Orientation::White),
        ("black", side(Color::Black), settings.orientation == Orientation::Black),
    ];
    let body = html! {
        div .page .narrow .settings {
            h1 { (title) }
            (notice(context))
            @if !context.is_local { (who(context, visitor)) }
            h2 { (t!(context, "web-board")) }
            div .card .rows {
                (menu("language", t!(context, "web-language"), [automatic].into_iter().chain(languages)))
                (menu("theme", t!(context, "web-theme"), themes))
                (menu("orientation", t!(context, "web-orientation"), orientations))
                label .row {
                    span { (t!(context, "web-sounds")) span .hint { (t!(context, "web-sounds-about")) } }
                    input type="checkbox" role="switch" data-sounds data-keep;
                }
                (switch("text-board", t!(context, "setting-text-board"), t!(context, "setting-text-board-about"), settings.text_board))
            }
            h2 { (t!(context, "web-moves")) }
            div .card .rows {
                (switch("confirm-tapped", t!(context, "setting-last-look"), t!(context, "setting-last-look-about"), !settings.skips_last_look))
                (switch("confirm-typed", t!(context, "setting-confirm"), t!(context, "setting-confirm-about"), settings.confirm))
                (switch("forced-moves", t!(context, "setting-automove"), t!(context, "setting-automove-about"), settings.automove))
            }
            @if !context.is_local {
                h2 { (t!(context, "web-in-the-chat")) }
                div .card .rows {
                    (switch("direct-reminders", t!(context, "setting-dm"), t!(context, "setting-dm-about"), settings.dm_reminders))
                    (switch("named-as-solver", t!(context, "setting-named"), t!(context, "setting-named-about"), !settings.solves_unnamed))
                    (menu("time-zone", t!(context, "web-time-zone"), zones(settings.time_zone.unwrap_or(Tz::UTC))))
                }
                (vacation(context, visitor, now))
                div #signing-out .buttons {
                    (act("/sign-out", "", &t!(context, "web-sign-out")))
                    (act("/sign-out/everywhere", "", &t!(context, "button-sign-out-everywhere")))
                }
            }
        }
    };
    Page::new(title, Section::Other, body)
}

fn who(context: &Context, visitor: &Visitor) -> Markup {
    html! {
        div .card {
            p { (t!(context, "web-signed-in-as")) " " a .name href={ "/player/" (visitor.player.id) } { bdi { (visitor.player.name) } } }
            ul .facts { @for sign_in in visitor.clubs() { li { span { (club_name(context, sign_in)) } } } }
        }
    }
}

fn switch(name: &str, label: String, about: String, is_on: bool) -> Markup {
    html! {
        form id=(name) method="post" action=(action(&format!("/settings/{name}"))) data-sends-itself {
            label .row {
                span { (label) span .hint { (about) } }
                input type="checkbox" role="switch" name="value" checked[is_on];
            }
        }
    }
}

/// Each option has its value, its label and whether it is chosen.
fn menu(
    name: &str,
    label: String,
    options: impl IntoIterator<Item = (&'static str, String, bool)>,
) -> Markup {
    html! {
        form id=(name) .row method="post" action=(action(&format!("/settings/{name}"))) data-sends-itself {
            label for={ (name) "-value" } { (label) }
            select id={ (name) "-value" } name="value" {
                @for (value, text, is_chosen) in options { option value=(value) selected[is_chosen] { (text) } }
            }
        }
    }
}

fn zones(own: Tz) -> impl Iterator<Item = (&'static str, String, bool)> {
    let is_listed = move |zone: &&Tz| {
        [own, Tz::UTC].contains(zone)
            || REGIONS.iter().any(|region| zone.name().starts_with(region))
    };
    let zones = TZ_VARIANTS.iter().filter(is_listed);
    zones.map(move |&zone| (zone.name(), zone_name(zone).replace('_', " "), zone == own))
}

fn vacation(context: &Context, visitor: &Visitor, now: Time) -> Markup {
    let vacation = &visitor.player.vacation;
    html! {
        h2 { (t!(context, "button-vacation")) }
        form #vacation .card .stack method="post" action=(action("/settings/vacation")) {
            p {
                @match vacation.until(now) {
                    Some(time) => (context.rich(say!("vacation-on", time = Span::Time(time)))),
                    None => (t!(context, "vacation-off")),
                }
                " " (t!(context, "vacation-left", left = vacation.days_left(now), most = VACATION_DAYS))
            }
            div .buttons {
                @if vacation.until(now).is_some() {
                    button .button name="value" value="0" { (t!(context, "button-end-it-now")) }
                } @else {
                    @for days in [1, 3, 7, 14].into_iter().filter(|&days| days <= vacation.most_days(now)) {
                        button .button name="value" value=(days) { (t!(context, "button-take-days", days)) }
                    }
                }
            }
        }
    }
}
