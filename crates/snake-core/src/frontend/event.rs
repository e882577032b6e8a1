//! What a frontend reports: keys as they were pressed, never what they mean.

use crate::{Dir, ItemId};

/// Something that happened at the keyboard, at the pointer or to the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A key went down. A frontend that cannot tell a repeat from a press reports both so.
    Key(Key),
    /// A key that is held down repeated. That steers and scrolls, but never pauses or chooses.
    KeyRepeat(Key),
    /// The pointer has moved onto this hint or row, or off all of them.
    Hover(Option<ItemId>),
    /// This hint or row was clicked or tapped.
    Click(ItemId),
    /// The wheel turned one notch, up or down. It moves through a list, and never steers.
    Scroll(Dir),
    /// A finger has begun to move this way. It steers the first player, and does nothing in a list.
    Swipe(Dir),
    /// The screen has another size. The game pauses and is drawn again.
    Resized,
    /// The picture was lost, and should be drawn again.
    Redraw,
    /// The keyboard went to another window.
    FocusLost,
    /// The player asked for their shell, with Ctrl-Z.
    Suspend,
    /// Ctrl-C, a closed window, or a device that is gone.
    Quit,
}

/// A key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// An arrow.
    Arrow(Dir),
    /// A key that types a character, Space included, in the case that it was typed.
    Char(char),
    /// A digit of the keypad while it types none, as without NumLock.
    Keypad(u8),
    /// Enter or Return.
    Enter,
    /// Escape.
    Esc,
    /// Backspace.
    Backspace,
}

impl Event {
    /// The event for a typed character, control characters included; `None` if it has none.
    pub fn typed(c: char) -> Option<Self> {
        Some(match c {
            '\r' | '\n' => Self::Key(Key::Enter),
            '\x1b' => Self::Key(Key::Esc),
            '\x08' | '\x7f' => Self::Key(Key::Backspace),
            '\x03' | '\x1c' => Self::Quit,
            '\x0c' => Self::Redraw,
            '\x1a' => Self::Suspend,
            _ if c.is_control() => return None,
            _ => Self::Key(Key::Char(c)),
        })
    }
}
