//! Collects keys from minifb's callback. Its `get_keys_pressed` loses quick taps, and their order.
//!
//! For each press minifb reports the key, if it knows it, and then the character that it typed.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use minifb::{InputCallback, Key as Raw};
use snake_core::{Dir, Event, Key};

/// A queue that the window and its callback share.
#[derive(Clone, Default)]
pub(crate) struct Keys(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    events: VecDeque<Event>,
    held: Vec<Raw>,
    /// Whether the last key that went down was down already.
    repeating: bool,
    /// Whether the last event is a keypad digit. With NumLock on, its character follows.
    keypad: bool,
}

impl Keys {
    pub fn pop(&self) -> Option<Event> {
        self.0.borrow_mut().events.pop_front()
    }

    /// Adds an event of the mouse, in its turn among the keys.
    pub fn extend(&self, event: Option<Event>) {
        let mut state = self.0.borrow_mut();
        state.events.extend(event);
        state.keypad = false;
    }

    /// Without the focus, we will not hear of keys that come up.
    pub fn release_all(&self) {
        self.0.borrow_mut().held.clear();
    }
}

impl State {
    fn push(&mut self, key: Key) {
        self.events.push_back(if self.repeating { Event::KeyRepeat(key) } else { Event::Key(key) });
    }
}

impl InputCallback for Keys {
    fn add_char(&mut self, code: u32) {
        let state = &mut *self.0.borrow_mut();
        if std::mem::take(&mut state.keypad) {
            state.events.pop_back();
        }
        match char::from_u32(code).and_then(Event::typed) {
            // With Alt, a letter is a shortcut for the desktop.
            _ if state.held.contains(&Raw::LeftAlt) => {}
            Some(Event::Key(key @ Key::Char(_))) => state.push(key),
            Some(Event::Quit) => state.events.push_back(Event::Quit),
            // Enter, Esc and Backspace come as characters only on some systems, and as keys on all.
            _ => {}
        }
        // The next character may come from a key that minifb does not know.
        state.repeating = false;
    }

    fn set_key_state(&mut self, raw: Raw, down: bool) {
        let state = &mut *self.0.borrow_mut();
        state.repeating = down && state.held.contains(&raw);
        state.held.retain(|&held| held != raw);
        state.keypad = false;
        if !down {
            return;
        }
        state.held.push(raw);
        if let Some(key) = key_without_character(raw) {
            state.keypad = matches!(key, Key::Keypad(_));
            state.push(key);
        }
    }
}

fn key_without_character(raw: Raw) -> Option<Key> {
    Some(match raw {
        Raw::Up => Key::Arrow(Dir::Up),
        Raw::Right => Key::Arrow(Dir::Right),
        Raw::Down => Key::Arrow(Dir::Down),
        Raw::Left => Key::Arrow(Dir::Left),
        Raw::NumPad2 => Key::Keypad(2),
        Raw::NumPad4 => Key::Keypad(4),
        Raw::NumPad5 => Key::Keypad(5),
        Raw::NumPad6 => Key::Keypad(6),
        Raw::NumPad8 => Key::Keypad(8),
        Raw::Enter | Raw::NumPadEnter => Key::Enter,
        Raw::Escape => Key::Esc,
        Raw::Backspace => Key::Backspace,
        _ => return None,
    })
}
