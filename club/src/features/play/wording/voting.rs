//! A club's game by vote.

use super::board::{self, board_choice};
use crate::button::Action;
use crate::core::{GameId, PlayerId};
use crate::game::Game;
use crate::game::votes::{Ballot, Tally};
use crate::game::words::note;
use crate::message::text::{code, lines, sentences, text};
use crate::message::words::side;
use crate::message::{Choice, Message, PlayedMove, Span, Text};

const CHOICES_SHOWN: usize = 6;
const VOTERS_NAMED: usize = 20;

pub fn introduction(game: &Game) -> Text {
    say!("vote-introduction", number = game.number)
}

pub fn ended_by(moderator: PlayerId) -> Text {
    say!("vote-ended", by = Span::Name(moderator))
}

/// In place of whose move it is.
pub fn turn(game: &Game) -> Text {
    let side = side(game.variant(), game.turn());
    if game.clock.has_run_out() {
        return say!("vote-turn-waiting", side);
    }
    say!("vote-turn", side, time = Span::Time(game.clock.deadline))
}

pub fn ballot(ballot: &Ballot) -> Text {
    match ballot {
        Ballot::Move(text) => code(text).into(),
        Ballot::Draw => say!("vote-for-a-draw"),
        Ballot::Resign => say!("vote-for-resigning"),
    }
}

fn tally(tally: &Tally) -> Text {
    let shown = tally
        .iter()
        .take(CHOICES_SHOWN)
        .map(|(choice, votes)| text![ballot(choice), format!(" ({votes})")]);
    let others: i64 = tally.iter().skip(CHOICES_SHOWN).map(|(_, votes)| votes).sum();
    let rest = (others > 0).then(|| say!("vote-others", others));
    (!tally.is_empty())
        .then(|| say!("vote-tally", votes = Text::join(shown.chain(rest), ", ")))
        .into()
}

/// `voters` are named once it is over. Where a choice `is_overheard`, it leads to the direct chat instead.
pub fn board(
    game: &Game,
    lead: Text,
    votes: &Tally,
    moves: &[PlayedMove],
    voters: &[PlayerId],
    is_overheard: bool,
) -> Message {
    let is_draw_declined = !moves.is_empty() && matches!(votes.first(), Some((Ballot::Draw, _)));
    let lead = lines![
        lead,
        sentences![tally(votes), is_draw_declined.then(|| say!("offer-computer-plays-on"))]
    ];
    let mut message = if is_overheard && game.is_running() {
        let board = board::bare_board(game, lead, moves);
        Message { text: lines![board.text, say!("vote-overheard", number = game.number)], ..board }
            .with_choices([
                Choice::new(say!("button-vote-in-private"), Action::VoteInPrivate.in_game(game))
                    .main(),
                Choice::new(say!("button-more"), Action::Menu.in_game(game)),
            ])
    } else {
        board::board(game, lead, moves)
    };
    if !voters.is_empty() {
        let names =
            Text::join(voters.iter().take(VOTERS_NAMED).map(|&voter| Span::Name(voter)), ", ");
        let players =
            say!("tournament-names", names, more = voters.len().saturating_sub(VOTERS_NAMED));
        message.text = lines![message.text, say!("vote-took-part", players)];
    }
    message.board =
        message.board.map(|picture| picture.seen_from(game.voters().unwrap_or(game.turn())));
    message.pinging(|_| false)
}

pub fn your_vote(choice: &Ballot) -> Text {
    say!("vote-yours", choice = ballot(choice))
}

pub fn counted(game: &Game, choice: &Ballot, is_last: bool) -> Message {
    note(game, sentences![your_vote(choice), (!is_last).then(|| say!("vote-may-change"))])
}

pub fn open_again(game: &Game) -> Message {
    note(game, sentences![say!("vote-to-end"), turn(game)]).with_choices([board_choice(game)])
}

pub fn back_to_the_channel(number: GameId) -> Message {
    Message::new(say!("vote-back-to-the-channel", number))
}

pub fn overtaken(game: &Game) -> Message {
    note(game, say!("vote-overtaken"))
}

pub fn no_votes(game: &Game) -> Message {
    note(game, say!("vote-none-yet")).with_choices([board_choice(game)])
}

pub fn only_votes(game: &Game, wants_help: bool) -> Message {
    let why = if wants_help { say!("vote-no-help") } else { say!("vote-only-votes") };
    note(game, why).with_choices([board_choice(game)])
}

pub fn begun(game: &Game) -> Message {
    note(game, say!("vote-begun"))
}

pub fn one_at_a_time(game: &Game) -> Message {
    note(game, say!("vote-one-at-a-time")).with_choices([board_choice(game)])
}

pub fn none_here() -> Message {
    Message::new(say!("vote-none-here"))
}
