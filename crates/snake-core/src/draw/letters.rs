//! A character for each tile, for the character themes and for any frontend without art of its own.

use crate::{Dir, Power, Tile};

/// One ASCII character for each kind of tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letters {
    head: char,
    food: char,
    floor: char,
    dark: char,
    /// What text shows in place of the head's character.
    stand_in: char,
}

impl Letters {
    /// Those of the `ascii` theme.
    pub const ASCII: Self = Self { head: '@', food: '*', floor: '.', dark: ' ', stand_in: 'a' };

    /// Those of the `retro` theme.
    pub(crate) const RETRO: Self =
        Self { head: '0', food: '@', floor: ' ', dark: ':', stand_in: 'O' };

    /// The character for `tile`.
    pub fn of(self, tile: Tile) -> char {
        match tile {
            Tile::Floor | Tile::Sealed => self.floor,
            Tile::Wall => '#',
            Tile::Food => self.food,
            Tile::Bonus => '$',
            Tile::Snake(segment) if segment.ahead.is_none() => self.head,
            Tile::Snake(_) => 'o',
            Tile::Brick => '%',
            Tile::Portal(pair) => {
                if pair % 2 == 0 {
                    'A'
                } else {
                    'B'
                }
            }
            Tile::Poison => 'x',
            Tile::Sweeper(Dir::Left | Dir::Right) => '=',
            Tile::Sweeper(Dir::Up | Dir::Down) => '|',
            Tile::Pickup(Power::Slow) => 'S',
            Tile::Pickup(Power::Shrink) => '-',
            Tile::Pickup(Power::Double) => 'D',
            Tile::Pickup(Power::Shield) => '+',
            Tile::ClosedExit => 'e',
            Tile::OpenExit => 'E',
            Tile::Closing => '!',
            Tile::Dark => self.dark,
            Tile::Ghost(_) => '~',
        }
    }

    /// `c` for use in text, where nothing may look like a head.
    pub fn in_text(self, c: char) -> char {
        if c == self.head { self.stand_in } else { c }
    }
}
