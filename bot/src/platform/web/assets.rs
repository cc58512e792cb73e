//! The files that pages load, all from the binary.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use chaughts_render::{Theme, piece_png};
use chaughts_rules::{Army, Color, Piece, Role};

macro_rules! scripts {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("assets/", $name)))),*] };
}

pub const SCRIPTS: &[(&str, &str)] = scripts![
    "main.js",
    "board.js",
    "editor.js",
    "live.js",
    "marks.js",
    "morph.js",
    "mover.js",
    "pages.js",
    "panels.js",
    "server.js",
    "sounds.js",
    "study.js"
];
const STYLES: [&str; 2] = [include_str!("assets/site.css"), include_str!("assets/board.css")];

static FILES: LazyLock<BTreeMap<String, Vec<u8>>> = LazyLock::new(|| {
    let mut files: BTreeMap<_, _> =
        SCRIPTS.iter().map(|&(name, text)| (name.to_owned(), text.into())).collect();
    let themes: String = Theme::ALL.map(theme_rule).concat();
    files.insert("style.css".into(), (themes + STYLES.concat().as_str()).into());
    files.insert("icon.png".into(), chaughts_render::avatar());
    files.insert("site.webmanifest".into(), manifest().into());
    for color in Color::ALL {
        for (role, army) in Role::ALL
            .into_iter()
            .flat_map(|role| [(role, Army::Diagonal), (role, Army::Orthogonal)])
        {
            let piece = Piece { color, role };
            files.entry(piece_file(piece, army)).or_insert_with(|| piece_png(piece, army));
        }
    }
    files
});

/// It changes with the files, so a browser may keep them for ever.
static FOLDER: LazyLock<String> = LazyLock::new(|| {
    format!("/assets/{:x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(&*FILES))
});

/// Lets the site be added to a phone's home screen.
fn manifest() -> String {
    let manifest = serde_json::json!({
        "name": "Chaughts",
        "id": "/",
        "start_url": "/",
        "display": "standalone",
        "background_color": "#f5f3ef",
        "icons": [{"src": "icon.png", "type": "image/png", "sizes": "any"}],
    });
    manifest.to_string()
}

pub fn path(name: &str) -> String {
    format!("{}/{name}", *FOLDER)
}

pub fn piece_path(piece: Piece, army: Army) -> String {
    path(&piece_file(piece, army))
}

fn piece_file(piece: Piece, army: Army) -> String {
    let is_square = army == Army::Orthogonal && matches!(piece.role, Role::Man | Role::Crowned);
    format!("{}-{}{}.png", piece.color, piece.role.letter(), if is_square { "-square" } else { "" })
        .to_lowercase()
}

pub fn theme_name(theme: Theme) -> String {
    format!("{theme:?}").to_lowercase()
}

fn theme_rule(theme: Theme) -> String {
    let colors = theme
        .named_colors()
        .map(|(name, [red, green, blue])| format!("--{name}:rgb({red} {green} {blue});"));
    format!("[data-theme={}]{{{}}}\n", theme_name(theme), colors.concat())
}

pub async fn get(Path((_, name)): Path<(String, String)>) -> Result<impl IntoResponse, StatusCode> {
    let bytes = FILES.get(&name).ok_or(StatusCode::NOT_FOUND)?;
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("webmanifest") => "application/manifest+json",
        _ => "image/png",
    };
    Ok((
        [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "max-age=31536000, immutable")],
        &bytes[..],
    ))
}
