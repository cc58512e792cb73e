//! The front door: the welcome, and `/play`, from which every way to a game leads.

pub mod commands;
pub mod view;
pub mod welcome;
pub mod wording;

use chaughts_rules::{Color, Layout, Variant};

use crate::button::Partner;
use crate::core::store::Tx;
use crate::core::{Answer, Caller};
use crate::game::{DEFAULT_DAYS, Game};
use crate::guide::FAIR_GAME;
use crate::invitation::{self, Code};
use crate::message::{Audience, Reply};
use crate::play;
use crate::pool::{self, Found};

/// The games that are offered first, and then the rest.
pub fn games() -> ([Layout; 3], Vec<Layout>) {
    let first = [FAIR_GAME, Variant::Chaughts.into(), Variant::VsOrthogonal.into()];
    (first, Layout::all().filter(|layout| !first.contains(layout)).collect())
}

async fn offer_games(tx: &mut Tx, caller: &Caller, partner: Partner, page: usize) -> Answer {
    let (first, rest) = games();
    let mut layouts: Vec<Layout> = first.into_iter().chain(rest).collect();
    layouts.retain(|layout| layout.odds_given_by().is_none());
    let mut wanted = Vec::new();
    if partner == Partner::Anyone {
        if !pool::is_open_to(tx, caller).await? {
            return Err(pool::wording::closed().into());
        }
        wanted = pool::layouts_wanted(tx, caller.player.id, &layouts, DEFAULT_DAYS).await?;
        // A game that would begin at once is the best to offer.
        layouts.sort_by_key(|layout| !wanted.contains(layout));
    }
    let (first, rest) = layouts.split_at(first.len());
    let shown = if page == 0 { first } else { rest };
    Ok(wording::games(caller.player.id, partner, shown, &wanted, page == 0).into())
}

async fn look(tx: &mut Tx, caller: &Caller, layout: Layout, days: i16) -> Answer {
    match pool::look(tx, caller, layout, days).await? {
        Found::Game(game) => Ok(begun(caller, &game)),
        Found::Nobody => {
            let searches = pool::searches_of(tx, caller.player.id).await?;
            Ok(pool::wording::waiting(layout, days, &searches).into())
        }
    }
}

async fn invite(tx: &mut Tx, caller: &Caller, layout: Layout) -> Answer {
    let invitation = invitation::create(tx, caller, layout).await?;
    let mut message = invitation::wording::created(&invitation, tx.web_url.as_deref());
    // Where the answer goes to a direct chat, the button would not be pressed here.
    if caller.can_host && !caller.is_overheard {
        message = message.with_choices([wording::challenge_choice(layout)]);
    }
    Ok(message.reply(Audience::Secret))
}

async fn accept(tx: &mut Tx, caller: &Caller, typed: &str) -> Answer {
    let code = Code::read(typed).ok_or_else(|| wording::not_a_code(typed))?;
    let game = invitation::accept(tx, caller, &code).await?;
    Ok(begun(caller, &game))
}

/// Where the game is posted in this very place, that says it all.
fn begun(caller: &Caller, game: &Game) -> Reply {
    let color = game.color_of(caller.player.id).unwrap_or(Color::White);
    play::wording::accepted(game, color).reply(Audience::Receipt)
}
