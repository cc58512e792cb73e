//! What moderators may do, within their own club or channel. Each act is announced.

pub mod commands;
pub(crate) mod wording;

use chaughts_rules::Color;
use chrono::TimeDelta;

use self::commands::ModerationCommand;
use crate::button::Action;
use crate::core::store::{self, Tx};
use crate::core::{Answer, Caller, ClubId, GameId, caller};
use crate::game::{self, Ending, Game, GameResult};
use crate::message::text::lines;
use crate::message::{Audience, Message, Text};
use crate::play::table::Table;
use crate::{clock, membership, play, pool, puzzle, rating, settings, tournament};

pub async fn moderate(tx: &mut Tx, caller: &Caller, act: &ModerationCommand) -> Answer {
    // Where a group's name may be left out, this is also what a player tries for their own language.
    if matches!(act, ModerationCommand::Language { .. }) && !caller.is_moderator {
        let own = settings::wording::languages(&caller.player.settings);
        return Err(
            Message { text: lines![wording::needs_a_moderator().text, own.text], ..own }.into()
        );
    }
    let club = membership::own_club(tx, caller)
        .await?
        .filter(|_| caller.is_moderator)
        .ok_or_else(wording::needs_a_moderator)?;
    if !caller.can_host {
        return Err(caller::cannot_post_here().into());
    }
    if act.is_for_the_whole_club() && !caller.moderates_club()? {
        return Err(wording::only_in_this_channel().into());
    }
    let by = caller.player.id;
    let news = match act {
        ModerationCommand::Adjudicate { game, winner }
        | ModerationCommand::Correct { game, winner } => {
            let game = game_to_rule_on(tx, caller, club, *game).await?;
            if let Some(result) = game.result {
                if game.learner().is_some() || result.counts() && result.winner == *winner {
                    return Err(play::wording::finished(&game).into());
                }
                if matches!(act, ModerationCommand::Adjudicate { .. }) {
                    return Ok(wording::confirm_correction(&game, *winner).into());
                }
            }
            return decide(tx, caller, game, *winner, Ending::Adjudicated).await;
        }
        ModerationCommand::Annul { game } => {
            let game = game_to_rule_on(tx, caller, club, *game).await?;
            if game.result.is_some_and(|result| result.ending == Ending::Annulled) {
                return Err(play::wording::finished(&game).into());
            }
            return decide(tx, caller, game, None, Ending::Annulled).await;
        }
        ModerationCommand::Extend { game, days } => {
            let game = game_to_rule_on(tx, caller, club, *game).await?;
            return extend(tx, caller, game, *days).await;
        }
        ModerationCommand::Defaults(wanted) => {
            tx.lock_club(club).await?;
            let mut settings = membership::club_settings(tx, club).await?;
            if wanted.layout.is_none() && wanted.pace.is_none() && wanted.rated.is_none() {
                return Ok(wording::defaults(None, &settings).into());
            }
            settings.layout = wanted.layout.unwrap_or(settings.layout);
            settings.pace = wanted.pace.unwrap_or(settings.pace);
            settings.rated =
                play::start::is_rated(&settings.layout.start(), wanted.rated, settings.rated)?;
            membership::save_club_settings(tx, club, &settings).await?;
            wording::defaults(Some(by), &settings)
        }
        ModerationCommand::Language { language: None } => {
            return Ok(wording::language(tx.language_of(caller.place.id).await?).into());
        }
        &ModerationCommand::Language { language: Some(language) } => {
            tx.set_club_language(club, language).await?;
            wording::language_set(by, language)
        }
        ModerationCommand::Daily { is_on, layout } => {
            puzzle::daily::switch(tx, caller.place.channel(), by, *is_on, *layout).await?;
            let mut news = wording::daily(by, *is_on, *layout);
            if *is_on && caller.player.settings.time_zone.is_none() {
                news.text.0.extend(wording::daily_has_no_zone().0);
            }
            news
        }
        ModerationCommand::GameChannel { is_here } => {
            tx.lock_club(club).await?;
            let mut settings = membership::club_settings(tx, club).await?;
            settings.game_channel = is_here.then_some(caller.place.channel());
            membership::save_club_settings(tx, club, &settings).await?;
            wording::game_channel(by, *is_here)
        }
        &ModerationCommand::StartVote { layout, side, level } => {
            let layout = layout.unwrap_or(membership::club_settings(tx, club).await?.layout);
            let game =
                play::voting::start(tx, caller, layout, play::start::side_or_random(side), level)
                    .await?;
            return Ok(play::wording::voting::begun(&game).reply(Audience::Receipt));
        }
        ModerationCommand::EndVote => {
            let game = play::voting::end(tx, caller).await?;
            return Ok(play::wording::done(&game, &Action::Abort).reply(Audience::Receipt));
        }
        &ModerationCommand::Posts { results, digest } => {
            tx.lock_club(club).await?;
            let mut settings = membership::club_settings(tx, club).await?;
            if results.is_none() && digest.is_none() {
                return Ok(wording::posts(None, &settings).into());
            }
            settings.posts_results = results.unwrap_or(settings.posts_results);
            settings.posts_digest = digest.unwrap_or(settings.posts_digest);
            membership::save_club_settings(tx, club, &settings).await?;
            wording::posts(Some(by), &settings)
        }
        &ModerationCommand::Pool { is_on } => {
            tx.lock_club(club).await?;
            let mut settings = membership::club_settings(tx, club).await?;
            settings.is_in_pool = is_on;
            membership::save_club_settings(tx, club, &settings).await?;
            if !is_on {
                pool::end_in_club(tx, club).await?;
            }
            wording::pool(by, is_on)
        }
        ModerationCommand::Bar { who, is_barred } => {
            let player = membership::find_player(tx, caller, who).await?;
            membership::set_barred(tx, club, player, *is_barred).await?;
            if *is_barred {
                tournament::withdraw_everywhere(tx, player, Some(club)).await?;
            }
            let news = wording::barred(by, player, *is_barred);
            membership::spread(tx, caller.place.channel(), &news).await?;
            return Ok(news.reply(Audience::Receipt));
        }
    };
    announce(tx, caller, news).await
}

async fn announce(tx: &mut Tx, caller: &Caller, news: Message) -> Answer {
    tx.post(caller.place.channel(), &news).await?;
    Ok(news.reply(Audience::Receipt))
}

async fn game_to_rule_on(
    tx: &mut Tx,
    caller: &Caller,
    club: ClubId,
    number: Option<GameId>,
) -> Answer<Game> {
    let number = number.or(caller.place.game).ok_or_else(wording::which_game)?;
    let game = game::lock(tx, number).await?.ok_or_else(|| play::wording::no_such_game(number))?;
    if game.kind.is_between_clubs() && caller.may_see(tx, &game).await? {
        return Err(wording::between_clubs(&game).into());
    }
    if game.club != Some(club) && !belongs_to_room(tx, caller, &game).await? {
        return Err(play::wording::no_such_game(number).into());
    }
    if !caller.moderates_club()? && !began_here(tx, caller, &game).await? {
        return Err(wording::only_in_this_channel().into());
    }
    Ok(game)
}

async fn extend(tx: &mut Tx, caller: &Caller, game: Game, days: i64) -> Answer {
    if !game.is_running() {
        return Err(play::wording::finished(&game).into());
    }
    if !game.clock.pace.has_clock() {
        return Err(clock::wording::not_late(&game).into());
    }
    let mut table = Table::seat(tx, game).await?;
    clock::extend(tx, &mut table.game, TimeDelta::days(days)).await?;
    let news = wording::extended(&table.game, caller.player.id, days);
    table.announce(tx, &news).await?;
    announce_ruling(tx, caller, &table.game, news).await
}

async fn decide(
    tx: &mut Tx,
    caller: &Caller,
    game: Game,
    winner: Option<Color>,
    ending: Ending,
) -> Answer {
    let was_running = game.is_running();
    let mut table = Table::seat(tx, game).await?;
    let ruling = wording::decision(
        caller.player.id,
        table.game.result.filter(|_| ending == Ending::Adjudicated),
    );
    table.game.result = Some(GameResult { winner, ending });
    table.publish(tx, ruling.clone(), &[], Some(caller.player.id)).await?;
    if let Some(club) = table.game.club.filter(|_| table.game.kind.is_rated() && !was_running) {
        rating::rebuild(tx, Some(club)).await?;
        rating::clear_change(tx, table.game.number).await?;
    }
    if let Some(number) = table.game.kind.tournament().filter(|_| !was_running) {
        let tournament = tournament::lock(tx, number).await?;
        tournament::rounds::post_standings(tx, &tournament, Text::default()).await?;
    }
    announce_ruling(tx, caller, &table.game, wording::decided(&table.game, ruling)).await
}

/// Tells the channel what the players have been told, unless they were told there.
async fn announce_ruling(tx: &mut Tx, caller: &Caller, game: &Game, news: Message) -> Answer {
    let news = news.pinging(|_| false);
    if game.seats.0.iter().any(|seat| seat.place == caller.place.channel()) {
        return Ok(news.reply(Audience::Receipt));
    }
    announce(tx, caller, news).await
}

/// The seats do not count, since a player can move theirs to a channel that they manage.
async fn began_here(tx: &mut Tx, caller: &Caller, game: &Game) -> store::Result<bool> {
    let threads = tx.threads_of(game.number).await?;
    Ok(threads.iter().any(|thread| thread.channel() == caller.place.channel()))
}

/// A linked room's games are in the server's club. Its own moderators rule only on those that are
/// wholly the room's, since either player can move their own seat there.
async fn belongs_to_room(tx: &mut Tx, caller: &Caller, game: &Game) -> store::Result<bool> {
    let mut places = game.seats.0.map(|seat| seat.place).to_vec();
    if let Some(number) = game.kind.tournament() {
        places.push(tournament::lock(tx, number).await?.place);
    }
    for place in places {
        if tx.place(place).await?.channel() != caller.place.channel() {
            return Ok(false);
        }
    }
    Ok(game.club == caller.place.club)
}
