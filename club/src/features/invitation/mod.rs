//! Games with someone in another club: by a code that is passed on, or as a rematch of such a game.

mod sql;
pub mod wording;

use chaughts_rules::{Color, Layout};

pub(crate) use self::sql::{open_of, prune, rematch_of, withdraw};
use crate::core::sign_in::new_secret;
use crate::core::store::Tx;
use crate::core::{Answer, Caller, GameId, InvitationId, Pace, PlaceId, PlayerId, Time};
use crate::game::{self, Game, GameKind, Seat};
use crate::message::{Audience, Text};
use crate::play::start::{self, Opening, Setup};
use crate::play::table::Table;
use crate::{clock, limit, membership, play};

/// Hexadecimal, so 80 bits.
const CODE_DIGITS: usize = 20;
const DIGITS_IN_A_GROUP: usize = 5;
const MOST_OPEN: usize = 5;

#[derive(Clone, Debug)]
pub struct Invitation {
    pub id: InvitationId,
    /// An offer of a rematch has none.
    pub code: Option<Code>,
    pub player: PlayerId,
    pub place: PlaceId,
    pub layout: Layout,
    pub pace: Pace,
    pub expires_at: Time,
    /// Set once it is accepted.
    pub game: Option<GameId>,
}

/// Its digits, in capitals. It displays in groups.
#[derive(Clone, Debug, PartialEq)]
pub struct Code(String);

impl Code {
    /// Also reads the link that holds one.
    pub fn read(typed: &str) -> Option<Code> {
        let last = typed.trim_end_matches('/').rsplit('/').next()?;
        let digits =
            last.to_uppercase().replace('O', "0").replace(|c: char| !c.is_alphanumeric(), "");
        (digits.len() == CODE_DIGITS && digits.chars().all(|c| c.is_ascii_hexdigit()))
            .then_some(Code(digits))
    }

    /// On the web board.
    pub fn path(&self) -> String {
        format!("/invitation/{self}")
    }
}

impl std::fmt::Display for Code {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let starts = (0..self.0.len()).step_by(DIGITS_IN_A_GROUP);
        let groups: Vec<&str> =
            starts.filter_map(|at| self.0.get(at..at + DIGITS_IN_A_GROUP)).collect();
        f.write_str(&groups.join("-"))
    }
}

pub async fn create(tx: &mut Tx, caller: &Caller, layout: Layout) -> Answer<Invitation> {
    let seat = membership::seat(tx, caller).await?;
    limit::check_games(tx, seat.player).await?;
    if sql::open_of(tx, seat.player).await?.len() >= MOST_OPEN {
        return Err(wording::too_many(MOST_OPEN).into());
    }
    let code = Code(new_secret()?[..CODE_DIGITS].to_uppercase());
    let pace = membership::settings(tx, caller).await?.pace;
    let expires_at = clock::game_time(tx).await? + clock::CHALLENGE_LIFETIME;
    Ok(sql::add(tx, seat, sql::Key::Code(&code), layout, pace, expires_at).await?)
}

/// What a code is for, as long as it can be accepted.
pub async fn look_up(tx: &mut Tx, caller: &Caller, code: &Code) -> Answer<Invitation> {
    let found = sql::with_code(tx, code).await?;
    // An answer that has waited through an outage was in time if the outage began in time.
    let answered_at = clock::read_until(tx, caller.place.platform).await?;
    let is_open = |it: &Invitation| it.game.is_none() && it.expires_at > answered_at;
    Ok(found.filter(is_open).ok_or_else(wording::gone)?)
}

/// The second time, it finds the game that began the first time.
pub async fn accept(tx: &mut Tx, caller: &Caller, code: &Code) -> Answer<Game> {
    if let Some(number) = sql::with_code(tx, code).await?.and_then(|used| used.game)
        && let Some(game) = game::get(tx, number).await?
        && game.is_running()
        && game.color_of(caller.player.id).is_some()
    {
        return Ok(game);
    }
    let invitation = look_up(tx, caller, code).await?;
    if invitation.player == caller.player.id {
        return Err(wording::your_own().into());
    }
    let seat = membership::seat(tx, caller).await?;
    begin(tx, caller, seat, &invitation, start::side_or_random(None)).await
}

async fn begin(
    tx: &mut Tx,
    caller: &Caller,
    own: Seat,
    invitation: &Invitation,
    color: Color,
) -> Answer<Game> {
    check_may_play(tx, own.player, invitation.player).await?;
    if !sql::lock_open(tx, invitation).await? {
        return Err(wording::gone().into());
    }
    let inviter = Seat { player: invitation.player, place: invitation.place };
    let setup = Setup {
        number: game::next_number(tx).await?,
        start: invitation.layout.start(),
        seats: start::seats(color, own, inviter),
        pace: invitation.pace,
        kind: GameKind::Invitation,
        started_by: Some((own.player, caller.sent_at)),
        opening: Opening::Announced,
        lead: Text::default(),
    };
    let game = start::open(tx, setup).await?;
    sql::set_game(tx, invitation.id, game.number).await?;
    Ok(game)
}

async fn check_may_play(tx: &mut Tx, player: PlayerId, other: PlayerId) -> Answer<()> {
    if tx.platforms_of(other).await?.is_empty()
        || player == other
        || membership::is_either_blocked(tx, player, other).await?
    {
        return Err(wording::not_with_you(other).into());
    }
    limit::check_games(tx, player).await?;
    limit::check_games(tx, other).await
}

/// Offers or accepts the rematch of a locked game between clubs. Each is told in their own place.
pub(crate) async fn rematch(tx: &mut Tx, caller: &Caller, game: &Game, color: Color) -> Answer {
    let seat = membership::seat(tx, caller).await?;
    let now = clock::game_time(tx).await?;
    match sql::rematch_of(tx, game.number).await? {
        Some(Invitation { game: Some(number), .. }) => {
            Err(wording::rematch_has_begun(number).into())
        }
        Some(offer) if offer.player == seat.player => Ok(wording::rematch_is_offered(game).into()),
        Some(offer) => {
            let next = begin(tx, caller, seat, &offer, !color).await?;
            Ok(play::wording::accepted(&next, !color).reply(Audience::Receipt))
        }
        None => {
            check_may_play(tx, seat.player, game.player(!color)).await?;
            let key = sql::Key::RematchOf(game.number);
            sql::add(
                tx,
                seat,
                key,
                game.layout(),
                game.clock.pace,
                now + clock::CHALLENGE_LIFETIME,
            )
            .await?;
            let table = Table::seat(tx, game.clone()).await?;
            table.tell(tx, !color, wording::offer_of_a_rematch(game, color)).await?;
            Ok(wording::rematch_is_offered(game).into())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_passed_on() {
        let code = Code("0A1B2C3D4E5F60718293".into());
        assert_eq!(code.to_string(), "0A1B2-C3D4E-5F607-18293");
        for typed in [
            "oa1b2 c3d4e 5f6o7 18293",
            "`0A1B2–C3D4E–5F607–18293`.",
            "<https://a.example/invitation/0A1B2-C3D4E-5F607-18293>",
        ] {
            assert_eq!(Code::read(typed).as_ref(), Some(&code), "{typed}");
        }
        assert_eq!(Code::read("0A1B2-C3D4E-5F607-1829"), None);
    }
}
