//! Reading each form as an act. Its address says what to do and where, and its body has what the
//! player chose or typed.

use axum::Form;
use axum::extract::{Path, Query};
use axum::response::Redirect;
use chaughts_club::browser::{Act, Edit, Opponent};
use chaughts_club::button::{Action, Attempt, Change, Entry, Exercise, Focus, OfferKind, Response};
use chaughts_club::core::{ClubId, GameId, InvitationId, Language, PlayerId, TournamentId};
use chaughts_club::game::{DEFAULT_DAYS, TOP_LEVEL};
use chaughts_club::invitation::Code;
use chaughts_club::study::tree::NodeId;
use chaughts_club::study::view::Subject;
use chaughts_rules::{Color, Layout};
use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde::de::value::{Error, StrDeserializer};

use super::guard::Refusal;
use super::pages::analysis::Start;
use super::reader::Reader;

type Done = Result<Redirect, Refusal>;

/// Leads to the page that the act has changed.
async fn carry_out(reader: Reader, act: Act) -> Done {
    let id = reader.common.id.clone().ok_or_else(Refusal::bad_request)?;
    if act.is_heavy() {
        reader.enquiry.give_up_turn();
    }
    // It goes on if the client hangs up, and holds its turn to the end.
    let acting = tokio::spawn(async move { reader.visit().act(&id, &act).await });
    let (token, outcome) = acting.await.map_err(|_| Refusal::our_fault())??;
    let joint = if outcome.page.contains('?') { '&' } else { '?' };
    Ok(Redirect::to(&format!("{}{joint}did={token}", outcome.page)))
}

#[derive(Deserialize)]
pub struct Fields {
    #[serde(default, rename = "move")]
    typed: String,
    node: Option<String>,
}

impl Fields {
    fn node(&self) -> Result<NodeId, Refusal> {
        self.node.as_deref().and_then(|id| id.parse().ok()).ok_or_else(Refusal::bad_request)
    }

    fn edit(self, act: &str) -> Result<Edit, Refusal> {
        Ok(match act {
            "move" => Edit::Add { after: self.node()?, typed: self.typed },
            "delete" => Edit::Delete(self.node()?),
            "promote" => Edit::Promote(self.node()?),
            "clear" => Edit::Clear,
            _ => return Err(Refusal::no_such_page()),
        })
    }
}

#[derive(Deserialize)]
pub struct AtRevision {
    revision: i32,
}

pub async fn in_game(
    reader: Reader,
    Path((number, act)): Path<(GameId, String)>,
    Query(AtRevision { revision }): Query<AtRevision>,
    Form(fields): Form<Fields>,
) -> Done {
    let action = match act.as_str() {
        "move" => Action::Play(fields.typed),
        "resign" => Action::ConfirmResign,
        "abort" => Action::Abort,
        "offer-draw" => Action::Offer(OfferKind::Draw),
        "accept-draw" => Action::Agree(OfferKind::Draw),
        "decline-draw" => Action::Refuse(OfferKind::Draw),
        "offer-takeback" => Action::Offer(OfferKind::Takeback),
        "accept-takeback" => Action::Agree(OfferKind::Takeback),
        "decline-takeback" => Action::Refuse(OfferKind::Takeback),
        "claim" => Action::Claim,
        "more-time" => Action::MoreTime,
        "hint" => Action::Hint,
        "ask-again" => Action::AskComputer,
        "rematch" => Action::Rematch,
        "block" => Action::Block(true),
        "review" => Action::Review,
        _ => return Err(Refusal::no_such_page()),
    };
    carry_out(reader, Act::InGame { number, revision, action }).await
}

#[derive(Deserialize)]
pub struct NewGame {
    game: Layout,
    /// `pool`, `invited`, `computer`, `friend`, or the number of a club.
    opponent: String,
    side: String,
    level: i16,
    days: Option<i16>,
}

pub async fn start(reader: Reader, Form(new): Form<NewGame>) -> Done {
    let opponent = match new.opponent.as_str() {
        "computer" if (1..=TOP_LEVEL).contains(&new.level) => {
            Opponent::Computer { level: new.level }
        }
        "pool" => Opponent::Pool { days: new.days.unwrap_or(DEFAULT_DAYS) },
        "invited" => Opponent::Invited,
        "friend" => Opponent::Friend,
        club => Opponent::Anyone(ClubId(club.parse().map_err(|_| Refusal::bad_request())?)),
    };
    let side = match new.side.as_str() {
        "random" => None,
        side => Some(named::<Color>(side)?),
    };
    carry_out(reader, Act::Start { layout: new.game, side, opponent }).await
}

pub async fn stop_looking(reader: Reader) -> Done {
    carry_out(reader, Act::StopLooking).await
}

pub async fn accept_invitation(reader: Reader, Path(code): Path<String>) -> Done {
    let code = Code::read(&code).ok_or_else(Refusal::no_such_page)?;
    carry_out(reader, Act::AcceptInvitation(code)).await
}

pub async fn withdraw_invitation(reader: Reader, Path(id): Path<InvitationId>) -> Done {
    carry_out(reader, Act::WithdrawInvitation(id)).await
}

pub async fn respond(
    reader: Reader,
    Path((challenge, response)): Path<(GameId, Response)>,
) -> Done {
    carry_out(reader, Act::Respond { challenge, response }).await
}

#[derive(Deserialize)]
pub struct Whom {
    player: Option<PlayerId>,
}

pub async fn in_tournament(
    reader: Reader,
    Path((tournament, act)): Path<(TournamentId, String)>,
    Query(whom): Query<Whom>,
) -> Done {
    let entry = match (act.as_str(), whom.player) {
        ("join", _) => Entry::Join,
        ("leave", _) => Entry::Leave,
        ("withdraw", _) => Entry::ConfirmWithdraw,
        ("start", _) => Entry::Start,
        ("cancel", _) => Entry::ConfirmCancel,
        ("challenge", Some(player)) => Entry::Challenge(player),
        ("remove", Some(player)) => Entry::ConfirmRemove(player),
        _ => return Err(Refusal::no_such_page()),
    };
    carry_out(reader, Act::Enter { tournament, entry }).await
}

pub async fn analyse_game(
    reader: Reader,
    Path((number, act)): Path<(GameId, String)>,
    Form(fields): Form<Fields>,
) -> Done {
    let act = match act.as_str() {
        "add-condition" => Act::AddCondition { number, node: fields.node()? },
        "remove-condition" => Act::RemoveCondition { number, node: fields.node()? },
        _ => Act::Analyse { subject: Subject::Game(number), edit: fields.edit(&act)? },
    };
    carry_out(reader, act).await
}

pub async fn analyse_position(
    reader: Reader,
    Path(act): Path<String>,
    Query(start): Query<Start>,
    Form(fields): Form<Fields>,
) -> Done {
    let subject = Subject::Position(start.position()?.ok_or_else(Refusal::bad_request)?);
    carry_out(reader, Act::Analyse { subject, edit: fields.edit(&act)? }).await
}

#[derive(Deserialize)]
pub struct Pasted {
    game: Layout,
    text: String,
}

pub async fn paste(reader: Reader, Form(pasted): Form<Pasted>) -> Done {
    carry_out(reader, Act::Paste { layout: pasted.game, text: pasted.text }).await
}

#[derive(Deserialize)]
pub struct Notes {
    text: String,
    shown: String,
}

pub async fn save_notes(
    reader: Reader,
    Path(number): Path<GameId>,
    Form(Notes { text, shown }): Form<Notes>,
) -> Done {
    carry_out(reader, Act::SaveNotes { number, text, shown }).await
}

pub async fn train(reader: Reader, Path(focus): Path<Focus>) -> Done {
    carry_out(reader, Act::Train(focus)).await
}

#[derive(Deserialize)]
pub struct AtStep {
    #[serde(default)]
    pub step: u8,
}

fn solving(exercise: Exercise, act: &str, at: AtStep, fields: Fields) -> Result<Act, Refusal> {
    let attempt = match act {
        "move" => Attempt::Pick(fields.typed, 0),
        "hint" => Attempt::Hint,
        "show" => Attempt::Show,
        _ => return Err(Refusal::no_such_page()),
    };
    Ok(Act::Solve { exercise, step: at.step.into(), attempt })
}

pub async fn in_lesson(
    reader: Reader,
    Path((id, act)): Path<(i32, String)>,
    Query(at): Query<AtStep>,
    Form(fields): Form<Fields>,
) -> Done {
    carry_out(reader, solving(Exercise::Lesson(id), &act, at, fields)?).await
}

pub async fn in_puzzle(
    reader: Reader,
    Path((number, act)): Path<(i32, String)>,
    Query(at): Query<AtStep>,
    Form(fields): Form<Fields>,
) -> Done {
    let act = match act.as_str() {
        "skip" => Act::SkipPuzzle(number),
        _ => solving(Exercise::Puzzle(number), &act, at, fields)?,
    };
    carry_out(reader, act).await
}

#[derive(Deserialize)]
pub struct Setting {
    /// A switch that is off sends nothing.
    #[serde(default)]
    value: String,
}

pub async fn change(
    reader: Reader,
    Path(name): Path<String>,
    Form(Setting { value }): Form<Setting>,
) -> Done {
    let is_on = !value.is_empty();
    let change = match name.as_str() {
        "theme" => Change::Theme(named(&value)?),
        "orientation" => Change::Orientation(named(&value)?),
        "language" => Change::Language(Language::of_locale(&value)),
        "time-zone" => Change::TimeZone(value.parse().map_err(|_| Refusal::bad_request())?),
        "confirm-tapped" => Change::LastLook(is_on),
        "confirm-typed" => Change::Confirm(is_on),
        "forced-moves" => Change::Automove(is_on),
        "text-board" => Change::TextBoard(is_on),
        "named-as-solver" => Change::NamedAsSolver(is_on),
        "direct-reminders" => Change::DmReminders(is_on),
        "vacation" => {
            let days: u8 = value.parse().map_err(|_| Refusal::bad_request())?;
            return carry_out(reader, Act::Vacation { days: days.into() }).await;
        }
        _ => return Err(Refusal::no_such_page()),
    };
    carry_out(reader, Act::Change(change)).await
}

pub async fn sign_out_everywhere(reader: Reader) -> Done {
    carry_out(reader, Act::SignOutEverywhere).await
}

/// The variant of an enum with this stored name.
fn named<'a, T: Deserialize<'a>>(name: &'a str) -> Result<T, Refusal> {
    let name: StrDeserializer<'a, Error> = name.into_deserializer();
    T::deserialize(name).map_err(|_| Refusal::bad_request())
}
