//! What the script asks about a position, since it knows no rule. None of it changes anything.

use axum::Json;
use axum::extract::Query;
use chaughts_club::browser::steps::{self, Steps};
use chaughts_club::core::Language;
use chaughts_club::message::{Message, Picture};
use chaughts_club::play::wording::risk;
use chaughts_club::puzzle::unaided;
use chaughts_club::say;
use chaughts_render::Diagram;
use chaughts_rules::{Position, Square, Variant};
use serde::{Deserialize, Serialize};

use super::board::Frame;
use super::guard::Refusal;
use super::reader::Anyone;

#[derive(Deserialize)]
pub struct Asked {
    variant: Variant,
    fen: String,
    /// That of the page.
    language: String,
    /// The key of a step, or nothing for the choice of piece.
    #[serde(default)]
    step: String,
    #[serde(default)]
    to: String,
    #[serde(default, rename = "move")]
    typed: String,
}

/// `assets/types.d.ts` has its other half.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Answer {
    Legal { text: String, frame: Frame, question: String, play_label: String, is_risky: bool },
    Illegal { why: String, frame: Option<Frame> },
}

async fn answer<T: Send + 'static>(
    anyone: Anyone,
    asked: Asked,
    find: fn(&Position, &Asked, Language) -> Option<T>,
) -> Result<Json<T>, Refusal> {
    let found = anyone.work(move || {
        let position = Position::from_fen(asked.variant, &asked.fen).ok()?;
        find(&position, &asked, Language::stored(&asked.language))
    });
    found.await?.map(Json).ok_or_else(Refusal::bad_request)
}

pub async fn steps(anyone: Anyone, Query(asked): Query<Asked>) -> Result<Json<Steps>, Refusal> {
    answer(anyone, asked, |position, asked, language| match asked.step.as_str() {
        "" => Some(steps::from_start(position, language)),
        key => steps::from_key(position, key, language),
    })
    .await
}

/// A tap on a square that was not offered teaches the rule.
pub async fn why_not(anyone: Anyone, Query(asked): Query<Asked>) -> Result<Json<Answer>, Refusal> {
    answer(anyone, asked, |position, asked, language| {
        Some(illegal(steps::why_not(position, &asked.step, Square::named(&asked.to)?)?, language))
    })
    .await
}

/// For the last look, and for boards on which nothing is saved.
pub async fn after_move(
    anyone: Anyone,
    Query(asked): Query<Asked>,
) -> Result<Json<Answer>, Refusal> {
    answer(anyone, asked, |position, asked, language| {
        Some(try_move(position, &asked.typed, language))
    })
    .await
}

fn try_move(position: &Position, typed: &str, language: Language) -> Answer {
    let letters = language.letters();
    let route = match position.read_move_in(typed, letters) {
        Ok(route) => route,
        Err(why) => {
            return illegal(unaided::refusal_anywhere(position, typed, letters, why), language);
        }
    };
    let played = position.write_move(&route);
    let threat = risk(position, &route);
    let mut question = say!("play-confirm", played = played.as_str()).words(language);
    let after = position.after(route.to_move());
    let mut diagram = Diagram::new(after).last_move(position, &route);
    if let Some(chain) = &threat {
        question =
            format!("{question} {}", say!("play-risk", chain = chain.to_string()).words(language));
        diagram = diagram.threat(chain);
    }
    Answer::Legal {
        text: route.to_string(),
        frame: Frame::of(&diagram).after_move(&played).with_result(&after, &[], language),
        question,
        play_label: say!("button-play", played).words(language),
        is_risky: threat.is_some(),
    }
}

fn illegal(why: Message, language: Language) -> Answer {
    let frame = why.board.as_ref().and_then(Picture::marked).map(|diagram| Frame::of(&diagram));
    Answer::Illegal { why: why.text.words(language), frame }
}
