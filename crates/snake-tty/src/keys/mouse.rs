//! Decodes one mouse report: SGR's `ESC [ < button ; x ; y M`, or `ESC [ M` and three raw bytes
//! from a terminal that lacks that.

use snake_core::{Dir, Point, PointerAction};

use super::Report;

/// What the older encoding adds to each number.
const OFFSET: i32 = 32;
/// Shift, Alt and Ctrl, in the button's number.
const MODIFIERS: i32 = 4 | 8 | 16;
const MAX_BYTES: usize = 20;

pub(super) struct MouseDecoder {
    is_sgr: bool,
    bytes: Vec<u8>,
}

impl MouseDecoder {
    /// A decoder, if a report starts with this byte after `ESC [`.
    pub fn starting_with(byte: u8) -> Option<Self> {
        match byte {
            b'<' | b'M' => Some(Self { is_sgr: byte == b'<', bytes: Vec::new() }),
            _ => None,
        }
    }

    /// Whether the report can go on with `byte`.
    pub fn accepts(&self, byte: u8) -> bool {
        if self.is_sgr {
            self.bytes.len() < MAX_BYTES && matches!(byte, b'0'..=b'9' | b';' | b'-' | b'M' | b'm')
        } else {
            // A place past the last column that can be told is sent as zero.
            byte == 0 || i32::from(byte) >= OFFSET
        }
    }

    /// Returns whether the report is complete.
    pub fn push(&mut self, byte: u8) -> bool {
        self.bytes.push(byte);
        if self.is_sgr { byte.is_ascii_alphabetic() } else { self.bytes.len() == 3 }
    }

    /// What a complete report says, unless that is a release or another button.
    pub fn report(&self) -> Option<Report> {
        let numbers: Vec<i32> = if self.is_sgr {
            let text = std::str::from_utf8(&self.bytes).ok()?.strip_suffix('M')?;
            text.split(';')
                .map(|number| number.parse::<i16>().ok().map(i32::from))
                .collect::<Option<_>>()?
        } else {
            self.bytes.iter().map(|&byte| i32::from(byte) - OFFSET).collect()
        };
        let &[button, x, y] = numbers.as_slice() else { return None };
        let action = match button & !MODIFIERS {
            0 => PointerAction::Press,
            32..=35 => PointerAction::Move,
            64 => PointerAction::Wheel(Dir::Up),
            65 => PointerAction::Wheel(Dir::Down),
            _ => return None,
        };
        Some(Report::Pointer(action, Point::new(x - 1, y - 1)))
    }
}
