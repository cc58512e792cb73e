/// The colours of a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Theme {
    /// A wooden board.
    #[default]
    Brown,
    /// A green and cream tournament board.
    Green,
    /// A grey-blue board, with marks that differ in lightness and never as red from green.
    ColorBlind,
}

pub(crate) type Rgb = [u8; 3];

pub(crate) const WHITE: Rgb = [255, 255, 255];
pub(crate) const BLACK: Rgb = [20, 20, 20];
/// The body of a black draughtsman, light enough for its outline to show.
pub(crate) const CHARCOAL: Rgb = [56, 56, 56];
pub(crate) const GOLD: Rgb = [255, 200, 60];

/// What a theme paints each thing with.
#[derive(Clone)]
pub(crate) struct Colors {
    pub frame: Rgb,
    /// Light, then dark.
    pub squares: [Rgb; 2],
    /// The squares where a move starts and ends: light, then dark.
    pub tinted: [Rgb; 2],
    pub last_move: Rgb,
    /// Plans, options and suggestions.
    pub choice: Rgb,
    pub danger: Rgb,
    /// Around marks of danger. Other marks are dark, and have a white border.
    pub danger_border: Rgb,
}

impl Theme {
    /// All three, the default first.
    pub const ALL: [Theme; 3] = [Theme::Brown, Theme::Green, Theme::ColorBlind];

    /// Its colours by name, as red, green and blue.
    pub const fn named_colors(self) -> [(&'static str, [u8; 3]); 8] {
        let colors = self.colors();
        [
            ("light", colors.squares[0]),
            ("dark", colors.squares[1]),
            ("light-tint", colors.tinted[0]),
            ("dark-tint", colors.tinted[1]),
            ("played", colors.last_move),
            ("choice", colors.choice),
            ("danger", colors.danger),
            ("danger-border", colors.danger_border),
        ]
    }

    pub(crate) const fn colors(self) -> Colors {
        match self {
            Theme::Brown => Colors {
                frame: [58, 42, 32],
                squares: [[240, 218, 184], [184, 138, 100]],
                tinted: [[222, 218, 120], [184, 170, 66]],
                last_move: [28, 84, 178],
                choice: [22, 116, 60],
                danger: [214, 30, 30],
                danger_border: WHITE,
            },
            Theme::Green => Colors {
                frame: [34, 50, 38],
                squares: [[236, 238, 212], [122, 156, 96]],
                tinted: [[244, 240, 138], [188, 200, 78]],
                last_move: [28, 84, 178],
                choice: [120, 50, 160],
                danger: [214, 30, 30],
                danger_border: WHITE,
            },
            Theme::ColorBlind => Colors {
                frame: [40, 46, 56],
                squares: [[226, 230, 236], [146, 160, 178]],
                tinted: [[255, 244, 160], [226, 204, 96]],
                last_move: [16, 26, 72],
                choice: [0, 94, 196],
                danger: [255, 160, 20],
                danger_border: BLACK,
            },
        }
    }
}
