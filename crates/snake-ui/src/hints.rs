//! Builds the hints for the line below the field, for the keys in force.

use snake_core::{Dir, Hint, HintKind, ItemId, Key};
use snake_data::{Action, Bindings};

use crate::session::Session;
use crate::{SoundSupport, words};

/// Hints, and the same as plain text.
pub(crate) struct HintLine {
    pub hints: Vec<Hint>,
    pub text: String,
}

impl HintLine {
    pub fn new(session: &Session, hints: Vec<Hint>) -> Self {
        let hints = for_device(session, hints);
        let text = hints.iter().map(Hint::to_string).collect::<Vec<_>>().join("   ");
        Self { hints, text }
    }
}

/// On a touch screen a hint is a button, so its key goes unnamed. Lists there move by dragging.
pub(crate) fn for_device(session: &Session, mut hints: Vec<Hint>) -> Vec<Hint> {
    if session.is_touch {
        hints.retain(|hint| hint.id != Some(ItemId::Hint(Key::Arrow(Dir::Down))));
        for hint in hints.iter_mut().filter(|hint| hint.kind == HintKind::Key) {
            hint.key.clear();
            hint.label = words::capitalised(&hint.label);
        }
    }
    hints
}

pub(crate) fn key(key: Key, label: &str) -> Hint {
    Hint { id: Some(ItemId::Hint(key)), ..keys(&words::key_name(key), label) }
}

/// A hint for a pair of arrows. A click on it presses the one towards `dir`.
pub(crate) fn arrows(dir: Dir, label: &str) -> Hint {
    let names = if dir.offset().x == 0 { words::UP_DOWN } else { words::LEFT_RIGHT };
    Hint { id: Some(ItemId::Hint(Key::Arrow(dir))), ..keys(names, label) }
}

fn keys(names: &str, label: &str) -> Hint {
    Hint { id: None, kind: HintKind::Key, key: names.into(), label: label.into() }
}

pub(crate) fn message(text: &str) -> Hint {
    Hint { kind: HintKind::Message, ..keys("", text) }
}

pub(crate) fn error(text: &str) -> Hint {
    Hint { kind: HintKind::Error, ..keys("", text) }
}

/// The hint for `action`'s first key, if it has any.
pub(crate) fn action(session: &Session, action: Action, label: &str) -> Option<Hint> {
    Some(key(session.settings.bindings.key(action)?, label))
}

/// The hint for a key of one screen, unless the player has bound that key to something.
pub(crate) fn unbound(session: &Session, screens_key: Key, label: &str) -> Option<Hint> {
    match session.settings.bindings.action(screens_key, Bindings::PLAYERS) {
        Some(_) => None,
        None => Some(key(screens_key, label)),
    }
}

/// The hint for the key that turns the sound on or off, where there can be any.
pub(crate) fn sound(session: &Session) -> Option<Hint> {
    if session.sound_support == SoundSupport::Missing {
        return None;
    }
    action(
        session,
        Action::Mute,
        if session.has_sound() { words::hint::MUTE } else { words::hint::SOUND },
    )
}

/// `first`, and then the hints that every screen of a round ends with.
pub(crate) fn with_commands(
    session: &Session,
    first: impl IntoIterator<Item = Option<Hint>>,
) -> Vec<Hint> {
    let commands = [
        action(session, Action::Menu, words::hint::MENU),
        action(session, Action::Help, words::hint::HELP),
        if session.can_quit() { action(session, Action::Quit, words::hint::QUIT) } else { None },
    ];
    let mut hints: Vec<Hint> = first.into_iter().flatten().collect();
    for command in commands.into_iter().flatten() {
        if hints.iter().all(|hint| hint.id != command.id) {
            hints.push(command);
        }
    }
    hints
}
