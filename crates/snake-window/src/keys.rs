//! Collects keys from minifb's callback. Its `get_keys_pressed` loses quick taps, and their order.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use minifb::InputCallback;
use snake_core::{Dir, Event, Key};

/// A queue that the window and its callback share.
#[derive(Clone, Default)]
pub(crate) struct Keys(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    events: VecDeque<Event>,
    /// While Alt is down, a letter is a shortcut for the desktop and not for us.
    alt: bool,
    /// Whether the last event is a keypad arrow. With NumLock on, a digit follows to replace it.
    keypad: bool,
}

impl Keys {
    pub fn pop(&self) -> Option<Event> {
        self.0.borrow_mut().events.pop_front()
    }

    /// Without the focus, we will not hear of keys that come up.
    pub fn release_all(&self) {
        self.0.borrow_mut().alt = false;
    }
}

impl InputCallback for Keys {
    fn add_char(&mut self, code: u32) {
        let state = &mut *self.0.borrow_mut();
        if std::mem::take(&mut state.keypad) {
            state.events.pop_back();
        }
        // Enter, Esc and Backspace come as characters only on some systems, and as keys on all.
        let event = char::from_u32(code).and_then(Event::typed);
        let typed = |event: &Event| matches!(event, Event::Key(Key::Char(_)) | Event::Quit);
        state.events.extend(event.filter(|event| typed(event) && !state.alt));
    }

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        use minifb::Key as Raw;
        let state = &mut *self.0.borrow_mut();
        state.keypad =
            down && matches!(key, Raw::NumPad8 | Raw::NumPad6 | Raw::NumPad2 | Raw::NumPad4);
        let key = match key {
            Raw::LeftAlt => return state.alt = down,
            Raw::Up | Raw::NumPad8 => Key::Arrow(Dir::Up),
            Raw::Right | Raw::NumPad6 => Key::Arrow(Dir::Right),
            Raw::Down | Raw::NumPad2 => Key::Arrow(Dir::Down),
            Raw::Left | Raw::NumPad4 => Key::Arrow(Dir::Left),
            Raw::Enter | Raw::NumPadEnter => Key::Enter,
            Raw::Escape => Key::Esc,
            Raw::Backspace => Key::Backspace,
            _ => return,
        };
        state.events.extend(down.then_some(Event::Key(key)));
    }
}
