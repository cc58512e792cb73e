use super::in_a_club::tournament;
use super::*;
use crate::button::Partner;
use crate::clock::reminders::OtherGames;
use crate::core::InvitationId;
use crate::invitation::{Code, Invitation};
use crate::lobby::view::{Door, Prospects};
use crate::pool::Search;
use crate::tournament::ladder;
use crate::{clock, invitation, lobby, pool};

#[test]
fn the_front_door() {
    let mut said = Transcript::default();
    let (first, rest) = lobby::games();
    let search = |layout| Search {
        id: 1,
        player: ANN,
        place: channel().id,
        layout,
        days: 3,
        rating: 1500.0,
        expires_at: noon(),
        is_called_off: false,
    };
    let searches = first.map(search);
    let invitation = Invitation {
        id: InvitationId(2),
        code: Code::read("01234-56789-01234-56789"),
        player: ANN,
        place: channel().id,
        layout: Layout::FAIR,
        pace: Pace::Days(3),
        expires_at: noon(),
        game: None,
    };
    let door = |waiting, searches, invitations| {
        lobby::wording::door(&Door {
            waiting,
            prospects: Prospects { searches, invitations },
            has_pool: true,
            now: noon(),
        })
    };
    let game = running().0;
    let others = OtherGames {
        listed: vec![game.clone(); 12],
        unnamed: Vec::new(),
        unlisted: 2,
        now: noon(),
    };
    said.add([
        lobby::wording::welcome(Platform::Discord),
        door(Vec::new(), Vec::new(), Vec::new()),
        door(vec![game.clone(); 6], searches.to_vec(), vec![invitation.clone(); 5]),
        lobby::wording::games(ANN, Partner::Anyone, &first, &first[..1], true),
        lobby::wording::games(ANN, Partner::Friend, &rest[..4], &[], false),
        pool::wording::waiting(first[0], 3, &searches[..1]),
        pool::wording::ended(ANN, &searches),
        pool::wording::must_wait(noon()),
        pool::wording::closed(),
        pool::wording::move_first(),
        invitation::wording::created(&invitation, Some("https://play.example.org")),
        invitation::wording::gone(),
        invitation::wording::offer_of_a_rematch(&resigned(), Color::White),
        clock::wording::with_other_games(clock::wording::reminder(&game, Notice::Warning), &others),
    ]);
    said.pin("front_door");
}

#[test]
fn ladders() {
    let mut said = Transcript::default();
    let mut ladder = tournament(System::Ladder, Stage::Running);
    ladder.entrants[2].withdrawn = false;
    let won = ladder.fixtures[0].clone();
    ladder.fixtures = vec![Fixture::new(0, 1, Some(0), won.play)];
    let news = [
        ladder::wording::result(&ladder, &won, true),
        ladder::wording::absent(CY),
        ladder::wording::sunk(&[ANN, BEN]),
    ];
    said.add([
        ladder::wording::announcement(&ladder),
        ladder::wording::page(&ladder, Text::join(news, "\n"), 0),
        ladder::wording::match_begun(&ladder, BEN, ANN, [GameId(7), GameId(8)]),
        ladder::wording::too_soon(&ladder, ANN, noon()),
    ]);
    said.add([ANN, BEN, CY].map(|player| ladder::wording::opponents(&ladder, player)));
    said.pin("ladders");
}
