//! The player's own colours, which the settings file's `[colours]` lays over any theme.

use anyhow::{Result, bail};
use snake_core::{Rgb, Role, SnakeId, Theme};

/// Each key of `[colours]`, and what it colours.
const KEYS: [(&str, Role); 22] = [
    ("backdrop", Role::Backdrop),
    ("floor", Role::Floor),
    ("checker", Role::Checker),
    ("panel", Role::Panel),
    ("wall", Role::Wall),
    ("food", Role::Food),
    ("bonus", Role::Bonus),
    ("hazard", Role::Hazard),
    ("poison", Role::Poison),
    ("power", Role::Power),
    ("portal", Role::Portal(0)),
    ("portal2", Role::Portal(1)),
    ("text", Role::Text),
    ("dim", Role::Dim),
    ("accent", Role::Accent),
    ("danger", Role::Danger),
    ("snake", Role::Snake(SnakeId(0))),
    ("snake2", Role::Snake(SnakeId(1))),
    ("snake3", Role::Snake(SnakeId(2))),
    ("snake4", Role::Snake(SnakeId(3))),
    ("snake5", Role::Snake(SnakeId(4))),
    ("snake6", Role::Snake(SnakeId(5))),
];

/// The colours that the player has set.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Colours([Option<Rgb>; KEYS.len()]);

impl Colours {
    /// `theme` with these colours.
    pub fn over(&self, theme: &Theme) -> Theme {
        let mut theme = theme.clone();
        for (&(_, role), colour) in KEYS.iter().zip(self.0) {
            let Some(colour) = colour else { continue };
            theme.set_colour(role, colour);
            // The theme's own checker would clash with another floor. A chosen one comes next.
            if role == Role::Floor {
                theme.set_colour(Role::Checker, colour.mix(Rgb(0x808080), 0.07));
            }
        }
        theme
    }

    /// Takes one entry of the table.
    pub(crate) fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let key = if key == "snake1" { "snake" } else { key };
        let Some(index) = KEYS.iter().position(|&(known, _)| known == key) else {
            let keys = KEYS.map(|(key, _)| key)[..KEYS.len() - 5].join(", ");
            bail!(
                "no such colour; use {keys} or snake2 to snake6. Other settings go above the table"
            );
        };
        self.0[index] = Some(parse(value)?);
        Ok(())
    }

    /// The lines of the table.
    pub(crate) fn lines(&self) -> impl Iterator<Item = String> {
        KEYS.iter()
            .zip(self.0)
            .filter_map(|((key, _), colour)| Some(format!("{key} = \"#{:06x}\"\n", colour?.0)))
    }
}

/// Reads `#rrggbb` or `#rgb`, with or without the `#`.
fn parse(text: &str) -> Result<Rgb> {
    let mut digits = text.trim().trim_start_matches('#').to_owned();
    if digits.len() == 3 {
        digits = digits.chars().flat_map(|digit| [digit; 2]).collect();
    }
    match u32::from_str_radix(&digits, 16) {
        Ok(colour) if digits.len() == 6 && !digits.starts_with('+') => Ok(Rgb(colour)),
        _ => bail!("use a colour such as \"#58d96a\", in quotes"),
    }
}
