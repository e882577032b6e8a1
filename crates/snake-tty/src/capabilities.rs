//! What a terminal can show. `sys` finds it out.

/// The colours and characters that may be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    /// How many colours.
    pub depth: Depth,
    /// Which characters.
    pub repertoire: Repertoire,
}

/// The characters that a terminal shows as they are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repertoire {
    /// ASCII alone.
    Ascii,
    /// ASCII, and the characters that are two columns wide everywhere. Blocks and symbols may be
    /// two columns wide here too, as in some East Asian terminals, so they are not used.
    AsciiAndWide,
    /// All of Unicode.
    Unicode,
}

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// None, or the player wants none.
    Mono,
    /// 8.
    Eight,
    /// 16.
    Sixteen,
    /// 256.
    Indexed,
    /// Any red, green and blue.
    True,
}

impl Depth {
    /// The depth of a terminal that claims `count` colours.
    pub fn of(count: i32) -> Self {
        match count {
            ..8 => Self::Mono,
            8..16 => Self::Eight,
            16..256 => Self::Sixteen,
            256..0x100_0000 => Self::Indexed,
            _ => Self::True,
        }
    }
}
