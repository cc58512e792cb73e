//! The markup: the frame that all pages share, and the parts that fill it.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use chaughts_club::browser::{Section, wording};
use chaughts_club::command::{Command, Spec};
use chaughts_club::core::{
    Choice, ClubId, Directory, Drawn, Emphasis, Language, ListedMove, Sides, Span, Workbench,
    one_line,
};
use chaughts_language::{key, words};
use chaughts_rules::{Army, Color, Piece, Position, Role};
use maud::{DOCTYPE, Markup, html};

use super::{address, assets};

/// It is the same for every path, so a link preview learns nothing. `data-words` names the
/// attributes that the script takes from a frame in another language, or else it takes the text.
pub fn frame(is_local: bool, language: Language) -> Markup {
    let word = |key| language.words(key, &[]);
    let icon =
        assets::piece_path(Piece { color: Color::White, role: Role::Crowned }, Army::Diagonal);
    html! {
        (DOCTYPE)
        html lang=(language) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                title { "Chaughts" }
                link rel="icon" href=(icon);
                link rel="stylesheet" href=(assets::path("style.css"));
                @for (name, _) in assets::SCRIPTS { link rel="modulepreload" href=(assets::path(name)); }
                script type="module" src=(assets::path("main.js")) {}
            }
            body data-theme="brown" {
                nav {
                    @for choice in wording::menu(is_local) { a href=(address::of(&choice.command)) data-words { (choice.label.words(language)) } }
                }
                main {
                    p #trouble role="alert" data-words="data-offline" data-offline=(word(key!("web-offline"))) {}
                    noscript { p { (word(key!("web-needs-javascript"))) } }
                    div #stage hidden {
                        div #far .bar {}
                        div #board data-words="data-movable data-target data-chosen"
                            data-movable=(word(key!("web-square-movable")))
                            data-target=(word(key!("web-square-target")))
                            data-chosen=(word(key!("web-square-chosen"))) {
                            div #squares role="grid" data-words="aria-label"
                                aria-label=(word(key!("web-board"))) aria-describedby="description" {}
                            div #pieces aria-hidden="true" {}
                            svg #marks viewBox="0 0 800 800" aria-hidden="true" {}
                        }
                        div #near .bar {}
                        p #description hidden {}
                    }
                    div #side {
                        div #tools .choices data-undo=(word(key!("button-undo"))) data-words="data-undo" {}
                        p #said role="status" {}
                        div #notice tabindex="-1" {}
                        div #panel {}
                        form #typing hidden {
                            input data-words="aria-label placeholder"
                                aria-label=(word(key!("web-type-a-move")))
                                placeholder=(word(key!("web-or-type-a-move"))) autocomplete="off"
                                autocapitalize="off" spellcheck="false" maxlength="200" required;
                            button data-words { (word(key!("web-go"))) }
                        }
                        div #signing hidden {
                            h1 data-words { (word(key!("web-sign-in"))) }
                            p data-words { (word(key!("web-sign-in-warning"))) }
                            div .choices { button .main data-words { (word(key!("web-sign-in"))) } }
                        }
                        p #announced .unseen role="status" {}
                    }
                }
            }
        }
    }
}

/// `title` is the page's, and is shown with its first section.
pub fn section(section: &Section, names: &Directory, title: Option<&str>) -> Markup {
    let message = &section.message;
    let (opening, spans) = match &message.text.0[..] {
        [Span::Bold(first), rest @ ..] if Some(first.as_str()) == title => (title, rest),
        all => (None, all),
    };
    let mut groups = message.choices.iter().filter(|group| !group.is_empty());
    let row = |group: &Vec<Choice>| html! { div .choices { @for choice in group { (button(choice, section.club)) } } };
    let replayed =
        message.workbench.as_ref().filter(|bench| matches!(bench.play, Some(Command::Browse(..))));
    html! {
        section {
            // The steps of a replay stay right under the board, however long the remarks are.
            @if let Some(bench) = replayed {
                @if let Some(steps) = groups.next() { (row(steps)) }
                (graph(bench, names.language))
            }
            @if let (Some(title), None) = (title, opening) { h1 { (title) } }
            div .words {
                @if let Some(title) = opening { h1 { (one_line(title)) } }
                @for one in spans { (span(one, names)) }
            }
            @if let Some(file) = &section.file { (attachment(file, names.language)) }
            @for group in groups { (row(group)) }
            @if let Some(bench) = &message.workbench { (moves(&bench.moves, section.club, names.language)) }
        }
    }
}

fn span(span: &Span, names: &Directory) -> Markup {
    html! {
        @match span {
            Span::Bold(_) => b { (span.plain(names)) },
            Span::Name(_) | Span::Ping(_) => b { bdi { (span.plain(names)) } },
            Span::Code(_) | Span::Block(_) => code { (span.plain(names)) },
            Span::Time(time) => {
                @let preposition = words!(names.language, "web-before-time");
                @if !preposition.is_empty() { (preposition) " " }
                time datetime=(time.to_rfc3339()) { (span.plain(names)) }
            },
            Span::Command(name) => code { "/" (Spec::named(name).map_or(name.clone(), Spec::full_name)) },
            Span::Thread(game) => { " " a href=(address::of(&Command::board(*game))) {
                (words!(names.language, "web-board-link", number = game.to_string()))
            } },
            _ => (span.plain(names)),
        }
    }
}

fn attachment(file: &Drawn, language: Language) -> Markup {
    let data =
        format!("data:{};base64,{}", file.mime.essence_str(), BASE64_STANDARD.encode(&file.bytes));
    html! {
        @match file.dimensions() {
            Some([width, height]) => img .attached src=(data) alt=(file.alt_text) width=(width) height=(height);,
            None => div .choices { a .main href=(data) download=(file.name) {
                (words!(language, "web-save", file = file.name.as_str()))
            } },
        }
    }
}

fn json(command: &Command) -> String {
    serde_json::to_string(command).unwrap_or_default()
}

fn button(choice: &Choice, club: Option<ClubId>) -> Markup {
    html! {
        button .main[choice.emphasis == Emphasis::Main] .danger[choice.emphasis == Emphasis::Danger]
            disabled[choice.emphasis == Emphasis::Disabled] data-command=(json(&choice.command)) data-club=[club] {
            (one_line(&choice.label.to_string()))
        }
    }
}

fn moves(moves: &[ListedMove], club: Option<ClubId>, language: Language) -> Markup {
    html! {
        @if !moves.is_empty() {
            div .moves role="group" aria-label=(words!(language, "web-moves")) {
                @for line in moves.chunk_by(|_, next| next.branch.is_none()) {
                    div data-branch=[line[0].branch.map(|forks| forks.min(4))] {
                        @for listed in line {
                            button aria-current=[listed.is_current.then_some("true")] data-command=(json(&listed.command))
                                data-club=[club] { (listed.label) }
                        }
                    }
                }
            }
        }
    }
}

/// White's advantage over the game, with a line at the move that is shown.
fn graph(bench: &Workbench, language: Language) -> Markup {
    let last = bench.advantage.len().saturating_sub(1);
    let points: String = (0..)
        .zip(&bench.advantage)
        .map(|(ply, value): (u32, _)| format!("{ply},{:.2} ", -value))
        .collect();
    let shown =
        bench.moves.iter().position(|listed| listed.is_current).map_or(0, |index| index + 1);
    html! {
        @if last > 0 {
            svg .graph viewBox=(format!("0 -1 {last} 2")) preserveAspectRatio="none" role="img"
                aria-label=(words!(language, "web-graph")) {
                polygon points=(format!("0,1 {points}{last},1")) {}
                path d=(format!("M0 0H{last}M{shown} -1V1")) {}
            }
        }
    }
}

/// A player, with the pieces that they have taken.
pub fn bar(sides: &Sides, position: &Position, color: Color, names: &Directory) -> Markup {
    let (bar, army) = (&sides.name_bars(position, names)[color], position.variant().army(!color));
    html! {
        span .side .black[color == Color::Black] role="img" aria-label=(words!(names.language, "name-of-side", color = color)) {}
        b .turn[sides.halves.is_none() && position.turn() == color] { bdi { (bar.name) } }
        @for same in bar.taken.chunk_by(|one, other| one == other) {
            span .taken {
                img src=(assets::piece_path(Piece { color: !color, role: same[0] }, army))
                    alt=(words!(names.language, "web-taken", role = same[0]));
                @if same.len() > 1 { (same.len()) }
            }
        }
        b .score { (bar.score) }
    }
}
