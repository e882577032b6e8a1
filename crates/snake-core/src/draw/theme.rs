//! The themes: a colour for each role, and for some a set of letters.

use crate::{Letters, Rules, SnakeId, Tile};

/// What a colour is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// The screen around the field.
    Backdrop,
    /// The field.
    Floor,
    /// Every other cell of the field.
    Checker,
    /// Walls and the border.
    Wall,
    /// Food.
    Food,
    /// The bonus.
    Bonus,
    /// A snake's body.
    Snake(SnakeId),
    /// A snake's head, where its shape does little to tell it from the body.
    Head(SnakeId),
    /// A darker shade of a snake's body, where only colour can tell its coils apart.
    Shade(SnakeId),
    /// The background of a panel.
    Panel,
    /// Text.
    Text,
    /// Text that matters less.
    Dim,
    /// Text that stands out, and the selected row.
    Accent,
    /// A crash.
    Danger,
    /// Bricks and sweepers.
    Hazard,
    /// A bad fruit.
    Poison,
    /// A pickup.
    Power,
    /// The nth pair of portals.
    Portal(u8),
    /// The snake of an earlier game.
    Ghost,
    /// A cell that cannot be seen.
    Dark,
}

/// A colour as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u32);

impl Rgb {
    /// Red, green and blue.
    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// This colour mixed with `other`, from none at 0 to all at 1.
    #[inline]
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let amount = amount.clamp(0.0, 1.0);
        let channel = |shift: u32| {
            let [from, to] = [self, other].map(|colour| ((colour.0 >> shift) & 0xff) as f32);
            round_to_byte(from + (to - from) * amount) << shift
        };
        Self(channel(16) | channel(8) | channel(0))
    }
}

/// Rounds a `value` from 0 to 255. Adding 2^23 leaves the whole number in a float's lowest bits.
/// Unlike `as u32`, which must saturate, this lets the compiler mix several pixels at once.
#[inline]
fn round_to_byte(value: f32) -> u32 {
    (value + 8_388_608.0).to_bits() & 0xff
}

/// A look, shared by all frontends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    /// What `--theme` takes.
    pub name: &'static str,
    /// Characters to draw the field with, in place of the frontend's own shapes.
    pub letters: Option<Letters>,
    /// Whether a terminal should use the colours, and not stay with its own.
    pub coloured: bool,
    /// Whether a terminal should keep its own background, and take the colours from its own palette.
    pub uses_terminal_palette: bool,
    /// Whether colour alone may tell things apart, where cells are too small for shapes.
    pub by_colour_alone: bool,
    /// Whether a window should draw the field in coarse dots, as a liquid-crystal display would.
    pub dot_matrix: bool,
    /// Backdrop, floor, checker and panel.
    backgrounds: [u32; 4],
    /// Wall, food and bonus.
    objects: [u32; 3],
    /// Hazard, poison, power, and the two pairs of portals.
    twists: [u32; 5],
    /// Text, dim, accent and danger.
    text_colours: [u32; 4],
    snakes: [u32; Rules::MAX_SNAKES],
}

impl Theme {
    /// The default theme.
    pub const DEFAULT: Self = Self {
        name: "default",
        letters: None,
        coloured: true,
        uses_terminal_palette: false,
        by_colour_alone: true,
        dot_matrix: false,
        backgrounds: [0x0f1218, 0x191e27, 0x20262f, 0x2a303b],
        objects: [0x5b6b8c, 0xff5454, 0xffd23f],
        twists: [0xc9793c, 0xa45cf0, 0x7fe9ff, 0x3d8bff, 0xff7ac8],
        text_colours: [0xeef2f7, 0x9ba0aa, 0x62de7a, 0xff6161],
        snakes: [0x58d96a, 0x4fa3ff, 0xffc145, 0xe07bf0, 0x45dfd6, 0xd9dde5],
    };

    /// Every theme, the default first.
    pub const ALL: &[Self] = &[
        Self::DEFAULT,
        Self {
            name: "light",
            backgrounds: [0xe6e2d8, 0xfbf9f3, 0xf0ede4, 0xffffff],
            objects: [0x7d7468, 0xd92b2b, 0xa23bd1],
            twists: [0xa8561c, 0x5a6b14, 0x087f9b, 0x2264d6, 0xd1338f],
            text_colours: [0x26231f, 0x625c52, 0x16762f, 0xc21f1f],
            snakes: [0x249a43, 0x2264d6, 0xc76a00, 0xc22f8f, 0x08909b, 0x4a4a55],
            ..Self::DEFAULT
        },
        Self {
            name: "contrast",
            by_colour_alone: false,
            backgrounds: [0x000000, 0x000000, 0x121212, 0x000000],
            objects: [0xb8b8b8, 0xffe600, 0xffffff],
            twists: [0xff9d2e, 0xe68ac2, 0x4db8ff, 0x8f8fff, 0x00b386],
            text_colours: [0xffffff, 0xd0d0d0, 0xffe600, 0xff9d2e],
            snakes: [0x4db8ff, 0xff8c1a, 0xffffff, 0xe68ac2, 0x00b386, 0x8f8fff],
            ..Self::DEFAULT
        },
        Self {
            name: "handheld",
            dot_matrix: true,
            by_colour_alone: false,
            backgrounds: [0x8fae3f, 0xa9c653, 0xa2bf4c, 0xb9d46a],
            objects: [0x2f4220, 0x16240f, 0x16240f],
            twists: [0x16240f; 5],
            text_colours: [0x16240f, 0x2c3f1c, 0x16240f, 0x16240f],
            snakes: [0x1f3315, 0x3c4d2a, 0x23403a, 0x44421f, 0x2d3a44, 0x45352c],
            ..Self::DEFAULT
        },
        Self { name: "terminal", uses_terminal_palette: true, ..Self::DEFAULT },
        Self {
            name: "ascii",
            letters: Some(Letters::ASCII),
            coloured: false,
            uses_terminal_palette: false,
            by_colour_alone: false,
            dot_matrix: false,
            backgrounds: [0x101010; 4],
            objects: [0xa0a0a0, 0xf0f0f0, 0xf0f0f0],
            twists: [0xf0f0f0; 5],
            text_colours: [0xf0f0f0, 0xa0a0a0, 0xf0f0f0, 0xf0f0f0],
            snakes: [0xf0f0f0; Rules::MAX_SNAKES],
        },
        Self {
            name: "retro",
            letters: Some(Letters::RETRO),
            coloured: true,
            uses_terminal_palette: false,
            by_colour_alone: false,
            dot_matrix: false,
            backgrounds: [0x0c0800; 4],
            objects: [0xb87c08, 0xffe9a8, 0xffffff],
            twists: [0xff8a1f, 0xff8a1f, 0xffffff, 0xffd866, 0xffd866],
            text_colours: [0xffb820, 0xc48a14, 0xffd866, 0xffe9a8],
            snakes: [0xffb820, 0xffe9a8, 0xff8a1f, 0xd9d94a, 0xd9a066, 0xffffff],
        },
    ];

    /// The colour of `role`.
    #[inline]
    pub fn colour(&self, role: Role) -> Rgb {
        let [backdrop, floor, checker, panel] = self.backgrounds;
        let [wall, food, bonus] = self.objects;
        let [text, dim, accent, danger] = self.text_colours;
        let [hazard, poison, power, portals @ ..] = self.twists;
        let snake = |id: SnakeId| self.snakes[id.index() % self.snakes.len()];
        Rgb(match role {
            Role::Backdrop => backdrop,
            Role::Floor => floor,
            Role::Checker => checker,
            Role::Panel => panel,
            Role::Wall => wall,
            Role::Food => food,
            Role::Bonus => bonus,
            Role::Text => text,
            Role::Dim => dim,
            Role::Accent => accent,
            Role::Danger => danger,
            Role::Hazard => hazard,
            Role::Poison => poison,
            Role::Power => power,
            Role::Portal(pair) => portals[usize::from(pair) % portals.len()],
            Role::Ghost => Rgb(floor).mix(Rgb(text), 0.34).0,
            Role::Dark => Rgb(floor).mix(Rgb(0), 0.85).0,
            Role::Snake(id) => snake(id),
            Role::Shade(id) => Rgb(snake(id)).mix(Rgb(floor), 0.38).0,
            Role::Head(id) => Rgb(snake(id)).mix(Rgb(text), 0.5).0,
        })
    }

    /// Gives `role` another colour. A head and a shade follow from their snake's, and a ghost
    /// and the dark from the floor's.
    pub fn set_colour(&mut self, role: Role, Rgb(colour): Rgb) {
        let slot = match role {
            Role::Backdrop => &mut self.backgrounds[0],
            Role::Floor => &mut self.backgrounds[1],
            Role::Checker => &mut self.backgrounds[2],
            Role::Panel => &mut self.backgrounds[3],
            Role::Wall => &mut self.objects[0],
            Role::Food => &mut self.objects[1],
            Role::Bonus => &mut self.objects[2],
            Role::Text => &mut self.text_colours[0],
            Role::Dim => &mut self.text_colours[1],
            Role::Accent => &mut self.text_colours[2],
            Role::Danger => &mut self.text_colours[3],
            Role::Hazard => &mut self.twists[0],
            Role::Poison => &mut self.twists[1],
            Role::Power => &mut self.twists[2],
            Role::Portal(pair) => &mut self.twists[3 + usize::from(pair) % 2],
            Role::Ghost | Role::Dark => return,
            Role::Snake(id) | Role::Head(id) | Role::Shade(id) => {
                &mut self.snakes[id.index() % Rules::MAX_SNAKES]
            }
        };
        *slot = colour;
    }
}

impl Role {
    /// Whether it is a background, which other things are drawn on.
    pub fn is_background(self) -> bool {
        matches!(self, Self::Backdrop | Self::Floor | Self::Checker | Self::Panel | Self::Dark)
    }

    /// The colour of what is on `tile`.
    pub fn of(tile: Tile) -> Self {
        match tile {
            Tile::Floor | Tile::Sealed => Self::Floor,
            Tile::Wall => Self::Wall,
            Tile::Food => Self::Food,
            Tile::Bonus => Self::Bonus,
            Tile::Snake(segment) => Self::Snake(segment.snake),
            Tile::Brick | Tile::Sweeper(_) => Self::Hazard,
            Tile::Portal(pair) => Self::Portal(pair),
            Tile::Poison => Self::Poison,
            Tile::Pickup(_) => Self::Power,
            Tile::ClosedExit => Self::Dim,
            Tile::OpenExit => Self::Bonus,
            Tile::Closing => Self::Danger,
            Tile::Dark => Self::Dark,
            Tile::Ghost(_) => Self::Ghost,
        }
    }
}
