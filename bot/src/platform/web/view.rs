//! A page as the script takes it. `assets/types.d.ts` has its other half.

use chaughts_club::browser::{Page, Watched, wording};
use chaughts_club::core::Picture;
use serde::Serialize;

use super::board::{self, Board, Scene};
use super::{address, html};

#[derive(Default, Serialize)]
pub struct View {
    address: Option<String>,
    title: String,
    /// With none, the page that is open stays.
    panel: Option<String>,
    board: Option<Board>,
    /// The far player's, then the near one's.
    bars: Vec<String>,
    notice: Option<String>,
    /// The notice's picture.
    overlay: Option<Scene>,
    resumes: bool,
    /// Where changes are told, and the stamp that this page has.
    changes: Option<(String, String)>,
    /// The frame again, if the page is in another language than the one that is open.
    frame: Option<String>,
}

impl View {
    pub fn in_frame(self, frame: Option<String>) -> View {
        View { frame, ..self }
    }

    pub fn of(page: &Page) -> View {
        let (names, notice) = (&page.directory, page.notice.as_ref());
        let changes = page.watched.map(|(watched, stamp)| match watched {
            Watched::Game(number) => (format!("/changes/game-{number}"), stamp.to_string()),
            Watched::Tournament(number) => {
                (format!("/changes/tournament-{number}"), stamp.to_string())
            }
            Watched::Player(_) => ("/changes/mine".to_owned(), stamp.to_string()),
        });
        let mut view = View {
            address: page.address.as_ref().map(address::of),
            notice: notice.map(|notice| html::section(notice, names, None).into_string()),
            overlay: notice
                .and_then(|notice| notice.message.board.as_ref())
                .and_then(Picture::marked)
                .map(|shown| board::scene(shown, names.language)),
            resumes: page.resumes,
            changes,
            ..View::default()
        };
        let Some(first) = page.sections.first() else { return view };
        view.title = wording::title(page.address.as_ref(), &first.message);
        let title = |index| (index == 0).then_some(view.title.as_str());
        let sections = page.sections.iter().enumerate();
        view.panel = Some(
            sections
                .map(|(index, section)| html::section(section, names, title(index)).into_string())
                .collect(),
        );
        view.board = board::of(first, names.language);
        if let (Some(board), Some(sides)) = (&view.board, &first.message.sides) {
            view.bars = [!board.bottom, board.bottom]
                .map(|color| html::bar(sides, &board.position, color, names).into_string())
                .into();
        }
        view
    }
}
