//! A position and the marks on it, as a picture, a text board or alt text.
//!
//! ```
//! use chaughts_render::{Diagram, Theme};
//! use chaughts_rules::{Color, Position, Variant};
//!
//! let before = Position::start(Variant::Chaughts);
//! let route = before.read_move("d3-d4").unwrap();
//! let diagram = Diagram::new(before.after(route.to_move()))
//!     .from_side(Color::Black)
//!     .theme(Theme::Green)
//!     .last_move(&before, &route);
//! assert!(diagram.png().starts_with(b"\x89PNG"));
//! assert!(diagram.alt_text().contains("White pawn from d3 to d4"));
//! ```
//!
//! [`replay_gif`] animates a whole game, and [`crosstable()`] and [`rating_graph()`] draw a club's
//! results. [`advantage_graph`] shows who led during a game.
//!
//! imageproc draws the discs, polygons and text. Squares, arrows, marks and graphs are drawn here,
//! straight into a palette of 256 colours.
//!
//! Words are English, unless [`Diagram::language`] or a function that ends in `_in` is given another
//! [`Language`].
//!
//! # Marks
//!
//! No mark depends on its colour alone.
//!
//! | Mark | Shape |
//! |---|---|
//! | Last move | Thin arrows between tinted squares, with numbered landings if there are several |
//! | Piece taken | A crossed ghost, small and in a corner if the square is in use again |
//! | Plan | Like the last move, with a frame around the chosen piece |
//! | Option | A dot on an empty square, corners around a piece |
//! | Suggestion, or a capture to be made | Wide arrows, with a ring around each victim |
//! | Threat | Dashed arrows, with a cross on each victim before the king |
//! | Square that a trapped king cannot go to | A "no entry" sign, with a dotted line from its guard |
//! | King that can be taken | A glow and a warning triangle |
//!
//! Every jump bends to its own left, so the way out and the way back never cover each other.
//!
//! # Drawing
//!
//! Pieces and labels are drawn once with `imageproc` and kept as tiles. Each theme has one fixed
//! palette of at most 256 colours, and a picture is composed directly in that palette. The empty
//! board and each piece on each colour of square are kept in it too, so most of a picture is copied.
//!
//! # Fonts
//!
//! Two fonts are compiled in. Their licences must go along with a distributed binary.
//!
//! | Use | Font | Crate | Licence | Size |
//! |---|---|---|---|---|
//! | Chess pieces | Noto Sans Symbols 2 | `damascene-fonts-symbols` | SIL OFL 1.1 | 1.2 MB |
//! | Labels | DejaVu Sans Mono Bold | `dejavu` | Bitstream Vera | 0.3 MB |

mod alt_text;
mod arrow;
mod bars;
mod canvas;
mod crosstable;
mod diagram;
mod gallery;
mod geometry;
mod graph;
mod labels;
mod lzw;
mod marks;
mod palette;
mod picture;
mod pieces;
mod rating_graph;
mod replay;
mod scene;
mod shape;
mod sheet;
mod text;
mod theme;
mod trail;
mod warnings;

pub use bars::NameBar;
pub use chaughts_language::Language;
pub use crosstable::{CrosstableRow, crosstable, crosstable_page, crosstable_page_in};
pub use diagram::Diagram;
pub use gallery::gallery;
pub use graph::{advantage_graph, advantage_graph_in};
pub use pieces::{avatar, piece_png};
pub use rating_graph::{rating_graph, rating_graph_in};
pub use replay::{replay_gif, replay_gif_between, replay_gif_in};
pub use scene::{Scene, Sign, Stroke};
pub use theme::Theme;
pub use warnings::moves_to_draw;
