//! Sets of keys for keyboards whose Latin letters are in other places.

use snake_core::Key;

use super::{Action, Binding, Bindings};

/// The default keys, as they lie on one kind of keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum KeyPreset {
    Qwerty,
    Azerty,
    Dvorak,
}

impl KeyPreset {
    /// Every preset, the default first.
    pub const ALL: [Self; 3] = [Self::Qwerty, Self::Azerty, Self::Dvorak];

    /// Steering keys keep their places. A command keeps its letter unless steering needs that.
    pub fn bindings(self) -> Bindings {
        // Up, left, down and right, for players 2 and 3; and quit.
        let letters = match self {
            Self::Qwerty => return Bindings::default(),
            Self::Azerty => "zqsdkhjla",
            Self::Dvorak => ",aoetdhnq",
        };
        let actions: Vec<Action> =
            [1, 2].into_iter().flat_map(Action::steering).chain([Action::Quit]).collect();
        let mut bindings = Bindings::without(&actions);
        let bind = |(action, letter)| Binding { key: Key::Char(letter), action };
        bindings.0.extend(actions.into_iter().zip(letters.chars()).map(bind));
        bindings
    }
}
