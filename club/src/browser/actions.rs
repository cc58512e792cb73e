//! Which feature's action each act calls, and which page it ends on.

use chaughts_rules::{Color, Layout, Position, Route, pgn};

use super::{Act, Opponent, Outcome, Tone, address};
use crate::button::{Action, Entry, OfferKind, Practice, Response, Which};
use crate::challenge::commands::Proposal;
use crate::command::Preferences;
use crate::core::store::{MISSING, Tx};
use crate::core::{Answer, Caller, GameId, Pace, PlayerId, caller};
use crate::message::text::{code, lines, text};
use crate::message::{Marks, Message, Picture, Text};
use crate::play::{self, find};
use crate::puzzle::{self, Tried, Verdict, unaided};
use crate::settings::commands::SettingsCommand;
use crate::study::view::Subject;
use crate::study::{self, trees};
use crate::{
    Command, challenge, clock, conditional, game, invitation, pool, practice, privacy, record,
    settings, tournament,
};

/// `friend` is whoever shares the screen.
pub(super) async fn carry_out(
    tx: &mut Tx,
    caller: &mut Caller,
    friend: Option<PlayerId>,
    act: &Act,
) -> Answer<Outcome> {
    let stay = Outcome::on(act.page());
    match *act {
        Act::InGame { number, revision, ref action } => {
            if let Some(friend) = friend {
                take_turns(tx, caller, friend, number, revision, action).await?;
            }
            in_game(tx, caller, number, revision, action).await
        }
        Act::Start { layout, side, opponent } => {
            start(tx, caller, friend, layout, side, opponent).await
        }
        Act::StopLooking => {
            let was_looking = pool::stop_looking(tx, caller.player.id).await?;
            Ok(stay.saying(Tone::Plain, pool::wording::stopped(was_looking)))
        }
        Act::AcceptInvitation(ref code) => {
            Ok(Outcome::on(address::game(invitation::accept(tx, caller, code).await?.number)))
        }
        Act::WithdrawInvitation(id) => {
            let was_open = invitation::withdraw(tx, caller.player.id, id).await?;
            Ok(stay.saying(Tone::Plain, invitation::wording::withdrawn(was_open)))
        }
        Act::Respond { challenge, response } => {
            challenge::respond(tx, caller, response, challenge).await?;
            Ok(match response {
                Response::Accept => Outcome::on(address::game(challenge)),
                Response::Decline => stay.saying(Tone::Plain, say!("web-challenge-declined")),
                Response::Cancel => stay.saying(Tone::Plain, say!("web-challenge-cancelled")),
            })
        }
        Act::Enter { tournament, entry } => {
            tournament::act(tx, caller, Some(tournament), entry).await?;
            Ok(match entry {
                Entry::Join => stay.saying(Tone::Good, say!("web-joined")),
                Entry::Leave | Entry::ConfirmWithdraw => stay.saying(Tone::Plain, say!("web-left")),
                _ => stay.saying(Tone::Plain, say!("receipt-done")),
            })
        }
        Act::Change(change) => {
            SettingsCommand::Change { changes: vec![change] }.carry_out(tx, caller).await?;
            if let Some(friend) = friend {
                caller.player = tx.player(friend).await?;
                settings::change(tx, caller, &[change]).await?;
            }
            Ok(stay.saying(Tone::Good, say!("web-saved")))
        }
        Act::Vacation { days } => {
            clock::vacation(tx, caller, Some(days)).await?;
            Ok(stay.saying(Tone::Good, say!("web-saved")))
        }
        Act::SignOutEverywhere => Ok(tx.sign_out(caller.player.id).await.map(|()| stay)?),
        Act::Solve { exercise, step, ref attempt } => {
            let tried = puzzle::attempt(tx, caller, exercise, step, attempt).await?;
            // On the web, showing the solution ends the try.
            if let (Verdict::Shown(_), Some(shown)) = (&tried.verdict, tried.problem.puzzle()) {
                puzzle::training::forgive_slip(tx, caller.player.id, shown.number).await?;
            }
            let finished = puzzle::training::finish(tx, caller.player.id).await?;
            Ok(verdict(caller, tried, finished))
        }
        Act::SkipPuzzle(number) => {
            puzzle::set::numbered(number).ok_or_else(puzzle::wording::gone)?;
            Ok(puzzle::mark_seen(tx, caller.player.id, number).await.map(|()| stay)?)
        }
        Act::Analyse { subject, ref edit } => {
            Ok(Outcome { node: Some(trees::edit(tx, caller, subject, edit).await?), ..stay })
        }
        Act::Paste { layout, ref text } => {
            let (start, moves) = read_pasted(caller, layout, text).await?;
            let node = Some(trees::paste(tx, caller, start, moves).await?);
            Ok(Outcome { node, ..Outcome::on(address::analysis(Subject::Position(start))) })
        }
        Act::Train(focus) => {
            Ok(puzzle::training::set_focus(tx, caller.player.id, focus).await.map(|()| stay)?)
        }
        Act::SaveNotes { number, ref text, ref shown } => {
            let game = find::game(tx, caller, Some(number), &Action::Note(None)).await?;
            play::notes::edit(tx, caller, &game, shown, text).await?;
            Ok(stay.saying(Tone::Good, say!("web-saved")))
        }
        Act::AddCondition { number, node } | Act::RemoveCondition { number, node } => {
            let which = Which { number: Some(number), revision: None };
            let (mut table, color) = find::table(tx, caller, which, &Action::If(None)).await?;
            let line = trees::line_to(tx, caller, number, node).await?;
            if matches!(act, Act::RemoveCondition { .. }) {
                conditional::remove_line(tx, &mut table.game, color, &line).await?;
                return Ok(stay.saying(Tone::Plain, say!("web-condition-removed")));
            }
            let replaced =
                conditional::add_line(tx, caller, &mut table, color, &line.join(", ")).await?;
            Ok(stay.saying(Tone::Good, conditional::wording::saved(replaced, false)))
        }
    }
}

async fn in_game(
    tx: &mut Tx,
    caller: &mut Caller,
    number: GameId,
    revision: i32,
    action: &Action,
) -> Answer<Outcome> {
    let stay = Outcome::on(address::game(number));
    let which = Which { number: Some(number), revision: Some(revision) };
    match action {
        Action::Hint => {
            let game = find::table_on_turn(tx, caller, which, action).await?.game;
            let best = practice::hint(tx, &game).await?.to_string();
            let notice = say!("practice-hint", played = code(&best));
            let picture = Some(Picture::new(&game.position, Marks::Suggested(vec![best])));
            Ok(Outcome { picture, ..stay.saying(Tone::Plain, notice) })
        }
        Action::Review => {
            let game = find::game(tx, caller, Some(number), action).await?;
            let scoresheet = study::replay::scoresheet(tx, caller.player.id, game).await?;
            study::review::make(tx, caller.player.id, &scoresheet).await?;
            Ok(Outcome::on(address::review(number)))
        }
        Action::Block(is_blocked) => {
            let done = privacy::block_opponent(tx, caller, which, *is_blocked).await?;
            Ok(stay.saying(Tone::Plain, done.message.text))
        }
        Action::Rematch => {
            let (game, color) = find::own_game(tx, caller, which, action).await?;
            if let Some(level) = game.kind.level() {
                let next =
                    practice::begin_from(tx, caller, game.start, Some(!color), level).await?;
                return Ok(Outcome::on(address::game(next.number)));
            }
            challenge::rematch(tx, caller, &game, color).await?;
            let begun = challenge::rematch_of(tx, &game).await?.and_then(|rematch| rematch.game);
            Ok(begun.map_or(stay, |next| Outcome::on(address::game(next))))
        }
        _ => {
            Command::InGame { which, action: action.clone() }.carry_out(tx, caller).await?;
            Ok(stay)
        }
    }
}

/// In a game between two people at one screen, makes the caller whichever of them the action is
/// for. They need not ask each other for a takeback or a rematch, so the other asks here first.
async fn take_turns(
    tx: &mut Tx,
    caller: &mut Caller,
    friend: PlayerId,
    number: GameId,
    revision: i32,
    action: &Action,
) -> Answer<()> {
    let game = game::lock(tx, number).await?;
    let is_shared = |game: &game::Game| {
        game.color_of(friend).is_some() && game.color_of(caller.player.id).is_some()
    };
    let Some(game) = game.filter(is_shared) else { return Ok(()) };
    let mut color = game.turn();
    match *action {
        Action::Agree(kind) | Action::Refuse(kind) if game.has_open_offer(kind, color) => {
            color = !color;
        }
        Action::Offer(OfferKind::Takeback) | Action::Rematch => {
            caller.player = tx.player(game.player(!color)).await?;
            in_game(tx, caller, number, revision, action).await?;
        }
        _ => {}
    }
    caller.player = tx.player(game.player(color)).await?;
    Ok(())
}

async fn start(
    tx: &mut Tx,
    caller: &mut Caller,
    friend: Option<PlayerId>,
    layout: Layout,
    side: Option<Color>,
    opponent: Opponent,
) -> Answer<Outcome> {
    let chosen = layout;
    let layout = Some(layout);
    let proposal =
        |terms| Proposal { opponent: None, side, terms, level: None, fen: None, is_match: false };
    match opponent {
        Opponent::Computer { level } => {
            let game = practice::begin(tx, caller, Practice { layout, side, level }, None).await?;
            Ok(Outcome::on(address::game(game.number)))
        }
        Opponent::Anyone(_) => {
            let terms = Preferences { layout, pace: None, rated: None };
            challenge::propose(tx, caller, &proposal(terms)).await?;
            Ok(Outcome::on(address::HOME).saying(Tone::Good, say!("web-challenge-posted")))
        }
        Opponent::Pool { days } => Ok(match pool::look(tx, caller, chosen, days).await? {
            pool::Found::Game(game) => Outcome::on(address::game(game.number)),
            pool::Found::Nobody => {
                Outcome::on(address::HOME).saying(Tone::Good, say!("pool-waiting"))
            }
        }),
        Opponent::Invited => {
            invitation::create(tx, caller, chosen).await?;
            Ok(Outcome::on(address::HOME).saying(Tone::Good, say!("web-invitation-created")))
        }
        Opponent::Friend => {
            let friend = friend.ok_or_else(|| Message::new(say!("web-only-in-the-chat")))?;
            let terms = Preferences { layout, pace: Some(Pace::NoClock), rated: Some(false) };
            challenge::propose(tx, caller, &proposal(terms)).await?;
            let open = challenge::open_challenges(tx, caller.scope()).await?.into_iter();
            let number = open.map(|challenge| challenge.number.0).max().ok_or(MISSING)?;
            caller.player = tx.player(friend).await?;
            challenge::respond(tx, caller, Response::Accept, GameId(number)).await?;
            Ok(Outcome::on(address::game(GameId(number))))
        }
    }
}

fn verdict(
    caller: &Caller,
    Tried { problem, step, verdict }: Tried,
    finished: Option<Text>,
) -> Outcome {
    use puzzle::wording;
    let stay = Outcome::on(address::exercise(problem.exercise, step));
    let position = problem.position(step);
    let drawn = |marks| {
        let picture = Picture::new(position, marks);
        Some(if problem.puzzle().is_some() { picture.unaided() } else { picture })
    };
    match verdict {
        Verdict::Choosing(plan) => Outcome {
            picture: plan.and_then(|plan| drawn(Marks::Planned(plan.to_string()))),
            ..stay.saying(Tone::Plain, say!("web-tap-each-landing"))
        },
        Verdict::OtherStep => stay.saying(Tone::Plain, say!("puzzle-other-step")),
        Verdict::Hinted => {
            let plan = position.plan(problem.solution[2 * step].from()).ok();
            Outcome {
                picture: plan.and_then(|plan| drawn(Marks::Planned(plan.to_string()))),
                ..stay.saying(Tone::Plain, wording::advice(&problem, step))
            }
        }
        Verdict::Shown(score) => Outcome {
            shows_solution: true,
            ..stay.saying(Tone::Bad, wording::solution(&problem, step, score))
        },
        Verdict::Unplayed { typed, why } => {
            let why = unaided::refusal_anywhere(position, &typed, caller.letters(), why);
            Outcome { picture: why.board, ..stay.saying(Tone::Plain, why.text) }
        }
        Verdict::Right => stay.saying(Tone::Good, wording::right(&problem, step - 1)),
        Verdict::Solved { played, score } => Outcome {
            picture: drawn(Marks::Played(played.to_string())),
            shows_solution: true,
            ..stay.saying(
                Tone::Good,
                lines![wording::praise(&problem, step, &played, score), finished],
            )
        },
        Verdict::Wrong { played, answer, score } => {
            let (why, marks) = wording::why_wrong(&problem, &played, answer.as_ref());
            let notice = text![why, score.map(wording::scored)];
            Outcome { picture: drawn(marks), ..stay.saying(Tone::Bad, notice) }
        }
    }
}

/// A PGN says which game it is of. A FEN or bare moves are read in `layout`.
async fn read_pasted(
    caller: &Caller,
    layout: Layout,
    text: &str,
) -> Answer<(Position, Vec<Route>)> {
    let letters = caller.letters();
    let text = text.trim().to_owned();
    if !text.contains('[') && text.matches('/').count() > 2 {
        return Ok((play::start::start_position(layout, Some(&text))?, Vec::new()));
    }
    if !text.is_empty() && !text.contains(|it: char| it == '[' || it.is_ascii_digit()) {
        return Err(Message::new(say!("analysis-not-a-record")).into());
    }
    let reading = tokio::task::spawn_blocking(move || {
        if text.is_empty() {
            return Ok((layout.start(), Vec::new()));
        }
        let whole =
            if text.contains('[') { text } else { format!("[Variant \"{layout}\"] {text}") };
        let records =
            pgn::read_in(&whole, letters).map_err(|error| record::refusal::bad_pgn(&error))?;
        match <[_; 1]>::try_from(records) {
            Ok([only]) => Ok((only.start, only.moves)),
            Err(_) => Err(Message::new(say!("analysis-one-game")).into()),
        }
    });
    reading.await.map_err(|_| caller::failed())?
}
