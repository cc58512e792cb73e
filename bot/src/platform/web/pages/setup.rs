//! Setting up a position for the analysis board, by placing pieces or by pasting.

use crate::platform::web::assets;
use crate::platform::web::board::{Frame, Setup, pieces_of};
use crate::platform::web::context::Context;
use crate::platform::web::reader::{Drawn, Reader};
use axum::extract::Query;
use chaughts_club::browser::address;
use chaughts_club::message::words::{game_name, layout_of};
use chaughts_render::Diagram;
use chaughts_rules::{Color, Layout, Position, Variant};
use maud::html;

use super::analysis::Start;
use super::layout::{Page, Section};
use super::parts::{Icon, action, icon, notice};

pub async fn show(reader: Reader, Query(start): Query<Start>) -> Drawn {
    let start = start.position()?.unwrap_or(Position::start(Variant::Chaughts));
    reader.draw(Vec::new(), move |context| draw(context, &start)).await
}

fn draw(context: &Context, start: &Position) -> Page {
    let title = t!(context, "web-set-up");
    let layout = layout_of(start);
    let variant = start.variant();
    let setup = Setup::new(context, variant, Color::White, vec![Frame::of(&Diagram::new(*start))]);
    let first_black = pieces_of(variant).position(|piece| piece.color == Color::Black);
    let body = html! {
        div .study id={ "editor-" (variant.id()) } data-editor=(serde_json::to_string(&setup).unwrap_or_default()) {
            div .stage { div .board data-keep {} }
            div .side {
                (notice(context))
                p .hint .how { (t!(context, "web-set-up-how")) }
                fieldset .palette data-keep {
                    legend .unseen { (t!(context, "web-piece-to-place")) }
                    @for (index, piece) in pieces_of(variant).enumerate() {
                        @if Some(index) == first_black {
                            label {
                                input type="radio" name="piece" value="" aria-label=(t!(context, "web-remove"));
                                (icon(Icon::Cross))
                            }
                        }
                        label {
                            input type="radio" name="piece" value=(piece.letter()) checked[index == 0];
                            img src=(assets::piece_path(piece, variant.army(piece.color)))
                                alt=(t!(context, "web-piece", color = piece.color, role = piece.role));
                        }
                    }
                }
                form #pasting .stack method="post" action=(action(address::SETUP)) {
                    div .segments role="radiogroup" aria-label=(t!(context, "web-side-to-move")) data-keep {
                        @for (color, letter) in [(Color::White, "w"), (Color::Black, "b")] {
                            label {
                                input type="radio" name="turn" value=(letter) checked[color == start.turn()];
                                (t!(context, "analysis-turn", color).trim_end_matches('.'))
                            }
                        }
                    }
                    input type="hidden" name="game" value=(layout);
                    label .field {
                        (t!(context, "web-paste"))
                        textarea name="text" rows="3" autocapitalize="off" autocorrect="off" spellcheck="false" data-keep {
                            (start)
                        }
                    }
                }
                form .row method="get" action=(address::SETUP) data-sends-itself {
                    label for="game" { (t!(context, "web-which-game")) }
                    select #game name="game" {
                        @for other in Layout::all() {
                            option value=(other) selected[other == layout] { (context.words(game_name(other))) }
                        }
                    }
                }
                div .buttons .pinned {
                    button .button data-empty { (t!(context, "web-empty-board")) }
                    button .button .main form="pasting" { (t!(context, "button-analyse")) }
                }
                h1 .unseen { (title) }
            }
        }
    };
    Page::new(title, Section::Analysis, body)
}
