//! A theme's colours, brought down to what the terminal has.

use snake_core::{Rgb, Role, Theme};

use crate::Depth;

/// How a character looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    /// The character's colour.
    pub fg: Colour,
    /// The colour behind it.
    pub bg: Colour,
    /// Whether it is bold.
    pub bold: bool,
    /// Whether the two colours change places.
    pub reverse: bool,
}

/// A colour that the terminal has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Colour {
    /// The terminal's own.
    #[default]
    Default,
    /// One of its numbered colours. Below 16 only on a terminal that has no more.
    Indexed(u8),
    /// Red, green and blue.
    Rgb([u8; 3]),
}

/// Remembers each role's colour, since finding the nearest is slow.
pub(crate) struct Palette {
    pub theme: Theme,
    depth: Depth,
    known: Vec<(Role, Colour)>,
}

impl Palette {
    pub fn new(theme: &Theme, depth: Depth) -> Self {
        let depth = if theme.coloured { depth } else { Depth::Mono };
        Self { theme: theme.clone(), depth, known: Vec::new() }
    }

    pub fn depth(&self) -> Depth {
        self.depth
    }

    /// Many terminals brighten a basic colour when it is bold, which loses it on a light floor.
    pub fn allows_bold(&self) -> bool {
        !(matches!(self.depth, Depth::Eight | Depth::Sixteen) && self.is_light())
    }

    fn is_light(&self) -> bool {
        self.theme.colour(Role::Floor).channels()[1] > 127
    }

    pub fn colour(&mut self, role: Role) -> Colour {
        if let Some(&(_, colour)) = self.known.iter().find(|(known, _)| *known == role) {
            return colour;
        }
        let rgb = self.theme.colour(role);
        let [red, green, blue] = rgb.channels();
        let colour = match self.depth {
            Depth::Mono => Colour::Default,
            // A colour of the player's own is shown as it is.
            _ if self.theme.uses_terminal_palette && rgb == Theme::DEFAULT.colour(role) => {
                self.terminals_own(role)
            }
            Depth::Eight => Colour::Indexed(self.basic(role) % 8),
            Depth::Sixteen => Colour::Indexed(self.basic(role)),
            Depth::Indexed => {
                match anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue)).0 {
                    // Only the greys are close enough together for a quiet pattern.
                    ..FIRST_GREY if role == Role::Checker => self.colour(Role::Floor),
                    index => Colour::Indexed(index),
                }
            }
            Depth::True => Colour::Rgb(rgb.channels()),
        };
        self.known.push((role, colour));
        colour
    }

    /// A colour from the terminal's palette that shows on its background, be that light or dark.
    fn terminals_own(&self, role: Role) -> Colour {
        let bright = if self.depth > Depth::Eight { BRIGHT } else { 0 };
        match (role, hue(self.theme.colour(role))) {
            _ if role.is_background() || role == Role::Text => Colour::Default,
            (Role::Head(_), _) => Colour::Indexed(YELLOW),
            (Role::Shade(id), _) => {
                Colour::Indexed(hue(self.theme.colour(Role::Snake(id))).unwrap_or(WHITE) + bright)
            }
            (_, Some(hue)) => Colour::Indexed(hue),
            (_, None) if bright > 0 => Colour::Indexed(BRIGHT + BLACK),
            (_, None) => Colour::Indexed(WHITE),
        }
    }

    /// One of sixteen colours. The nearest would often be the floor's own, so this keeps the hue,
    /// and takes its brightness from what stands out against the floor.
    fn basic(&self, role: Role) -> u8 {
        let floor = self.theme.colour(Role::Floor);
        let light = self.is_light();
        if role.is_background() {
            return hue(floor).unwrap_or(if light { BRIGHT + WHITE } else { BLACK });
        }
        if let Role::Shade(id) = role {
            return self.basic(Role::Snake(id)) % BRIGHT;
        }
        // A head has its body's hue, which leaves no other way to tell them apart.
        // A ghost has its floor's.
        let hue = if matches!(role, Role::Head(_) | Role::Ghost) {
            None
        } else {
            hue(self.theme.colour(role))
        };
        match hue {
            Some(YELLOW) if light => RED,
            Some(hue) if light => hue,
            Some(hue) => BRIGHT + hue,
            None if light => BLACK,
            None if matches!(role, Role::Wall | Role::Dim | Role::Ghost) => WHITE,
            None => BRIGHT + WHITE,
        }
    }
}

const BLACK: u8 = 0;
const RED: u8 = 1;
const YELLOW: u8 = 3;
const WHITE: u8 = 7;
const BRIGHT: u8 = 8;
const FIRST_GREY: u8 = 232;

/// The number of the ANSI colour with this hue, unless it is nearly grey.
fn hue(colour: Rgb) -> Option<u8> {
    let [red, green, blue] = colour.channels().map(f32::from);
    let (x, y) = (red - (green + blue) / 2.0, (green - blue) * 0.866);
    if x.hypot(y) < 60.0 {
        return None;
    }
    Some(match y.atan2(x).to_degrees() as i32 {
        -25..22 => RED,
        22..70 => YELLOW,
        70..160 => 2,
        -160..-100 => 4,
        -100..-25 => 5,
        _ => 6,
    })
}

#[cfg(test)]
mod tests {
    use snake_core::SnakeId;

    use super::*;

    #[test]
    fn nothing_has_the_colour_of_its_ground() {
        let snakes = (0..6).map(|id| Role::Snake(SnakeId(id)));
        let others = [
            Role::Hazard,
            Role::Poison,
            Role::Power,
            Role::Portal(0),
            Role::Portal(1),
            Role::Ghost,
            Role::Wall,
            Role::Food,
            Role::Bonus,
            Role::Text,
            Role::Dim,
            Role::Accent,
        ];
        for theme in Theme::ALL.iter().filter(|theme| theme.coloured) {
            for depth in [Depth::Eight, Depth::Sixteen, Depth::Indexed, Depth::True] {
                let mut palette = Palette::new(theme, depth);
                let backgrounds = [Role::Backdrop, Role::Floor, Role::Checker, Role::Panel];
                let backgrounds = backgrounds.map(|role| palette.colour(role));
                for role in snakes.clone().chain(others) {
                    let colour = palette.colour(role);
                    // The terminal's own text colour differs from its own background.
                    let is_seen = colour == Colour::Default || !backgrounds.contains(&colour);
                    assert!(is_seen, "{} {depth:?} {role:?}", theme.name);
                }
            }
        }
    }
}
