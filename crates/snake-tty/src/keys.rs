//! Turns the terminal's bytes into events. A sequence that means nothing here is dropped whole.

mod mouse;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use snake_core::{Dir, Event, Key};
use vte::{Params, Parser, Perform};

use crate::Repertoire;
use crate::sys::Report;
use mouse::MouseDecoder;

/// Writes three symbols in the corner, asks where the cursor then is, and wipes them.
pub(crate) const WIDTH_QUERY: &str = "\x1b[H●▀─\x1b[6n\r\x1b[K";
/// The column that the cursor is in after those, if each took one.
const NARROW_COLUMN: u16 = 4;

const ESC: u8 = 0x1b;
/// `ESC [` as one byte.
const CSI: u8 = 0x9b;
/// A sequence that has not gone on after this long was Esc, or Alt and a key.
const ESC_TIMEOUT: Duration = Duration::from_millis(50);
/// Up to this long, the rest of an arrow that a slow link held up is still taken as such.
const SPLIT_KEY_TIMEOUT: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(crate) struct Decoder {
    pub reports: VecDeque<Report>,
    parser: Parser,
    sequence: Option<Sequence>,
    /// Set after `ESC O` and the Linux console's `ESC [ [`, which the parser takes for complete.
    suffix: Option<Suffix>,
    pasting: bool,
    /// Set inside a mouse report, which has its own decoder.
    mouse: Option<MouseDecoder>,
    /// Whether [`WIDTH_QUERY`] has been sent. At other times its answer reads as F3.
    pub awaits_width: bool,
    /// What that answer showed.
    pub measured: Option<Repertoire>,
}

/// An escape sequence that has begun.
#[derive(Clone, Copy)]
struct Sequence {
    began: Instant,
    last_byte: u8,
    expired: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Suffix {
    Cursor,
    Function,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8], now: Instant) {
        let mut parser = std::mem::take(&mut self.parser);
        for &byte in bytes {
            if self.take_mouse_byte(byte) {
                continue;
            }
            if let Some(sequence) = self.sequence {
                let age = now - sequence.began;
                let goes_on = match sequence.last_byte {
                    ESC => b"[O".contains(&byte),
                    _ => b"ABCD<M".contains(&byte),
                };
                if byte == ESC || age >= ESC_TIMEOUT && !(goes_on && age < SPLIT_KEY_TIMEOUT) {
                    self.expire(now);
                    (parser, self.sequence, self.suffix) = (Parser::new(), None, None);
                }
            }
            if self.sequence.is_some_and(|sequence| sequence.last_byte == b'[')
                && let Some(mouse) = MouseDecoder::starting_with(byte)
            {
                (parser, self.sequence, self.mouse) = (Parser::new(), None, Some(mouse));
                continue;
            }
            match &mut self.sequence {
                Some(sequence) => sequence.last_byte = byte,
                None if byte == ESC => {
                    self.sequence = Some(Sequence { began: now, last_byte: byte, expired: false })
                }
                None => {}
            }
            parser.advance(self, &[byte]);
        }
        self.parser = parser;
    }

    /// Returns whether `byte` was part of a mouse report. However late the rest of one comes, it
    /// is not taken for keys, since its digits would steer.
    fn take_mouse_byte(&mut self, byte: u8) -> bool {
        let Some(mut mouse) = self.mouse.take() else { return false };
        if !mouse.accepts(byte) {
            return false;
        }
        if mouse.push(byte) {
            self.reports.extend(mouse.report());
        } else {
            self.mouse = Some(mouse);
        }
        true
    }

    /// When to call [`expire`](Self::expire), if no byte comes before then.
    pub fn deadline(&self) -> Option<Instant> {
        let lone_escape = self.sequence.filter(|it| it.last_byte == ESC && !it.expired);
        lone_escape.map(|sequence| sequence.began + ESC_TIMEOUT)
    }

    /// Reports a lone Esc that has waited long enough.
    pub fn expire(&mut self, now: Instant) {
        if self.deadline().is_some_and(|deadline| now >= deadline) {
            self.sequence = self.sequence.map(|sequence| Sequence { expired: true, ..sequence });
            self.pasting = false;
            self.push(Some(Event::Key(Key::Esc)));
        }
    }

    pub fn push(&mut self, event: Option<Event>) {
        self.reports.extend(event.map(Report::Event));
    }

    fn finish(&mut self, event: Option<Event>) {
        (self.sequence, self.suffix) = (None, None);
        if !self.pasting {
            self.push(event);
        }
    }
}

impl Perform for Decoder {
    fn print(&mut self, c: char) {
        match self.suffix {
            None => self.finish(Event::typed(c)),
            Some(_) if c.is_ascii_digit() || c == ';' => {}
            // The keypad, in its application mode.
            Some(Suffix::Cursor) if c == 'M' => self.finish(Some(Event::Key(Key::Enter))),
            Some(Suffix::Cursor) if ('p'..='y').contains(&c) => {
                self.finish(Some(Event::Key(Key::Keypad(c as u8 - b'p'))))
            }
            Some(Suffix::Cursor) => self.finish(arrow(c)),
            Some(Suffix::Function) => self.finish(None),
        }
    }

    fn execute(&mut self, byte: u8) {
        if byte == CSI {
            self.suffix = Some(Suffix::Cursor);
        }
        // Ctrl-C always gets through, even after a paste whose end was lost.
        let event = Event::typed(byte.into());
        let plain = self.sequence.is_none() && !self.pasting;
        self.push(event.filter(|&event| plain || event == Event::Quit));
    }

    fn esc_dispatch(&mut self, intermediates: &[u8], _: bool, byte: u8) {
        match (intermediates, byte) {
            ([], b'O') => self.suffix = Some(Suffix::Cursor),
            _ => self.finish(None),
        }
    }

    fn csi_dispatch(&mut self, params: &Params, intermediates: &[u8], _: bool, action: char) {
        let params: Vec<&[u16]> = params.iter().collect();
        match (params.as_slice(), intermediates, action) {
            (_, [], '[') => self.suffix = Some(Suffix::Function),
            ([[mark @ (200 | 201)]], [], '~') => {
                self.pasting = *mark == 200;
                self.finish(None);
            }
            ([_, [column]], [], 'R') if self.awaits_width => {
                let is_narrow = *column == NARROW_COLUMN;
                self.measured =
                    Some(if is_narrow { Repertoire::Unicode } else { Repertoire::AsciiAndWide });
                self.awaits_width = false;
                self.finish(None);
            }
            (_, [], 'O') => self.finish(Some(Event::FocusLost)),
            // The kitty protocol, and xterm's modifyOtherKeys.
            ([[code, ..], rest @ ..], [], 'u') => {
                self.finish(coded_key(*code, State::of(rest.first())))
            }
            ([[27], state, [code]], [], '~') => {
                self.finish(coded_key(*code, State::of(Some(state))))
            }
            (_, [], _) => self.finish(State::of(params.get(1)).apply(arrow(action))),
            _ => self.finish(None),
        }
    }
}

/// The arrow that a sequence with this last character stands for. rxvt's with Shift or Ctrl end in
/// a small letter.
fn arrow(last: char) -> Option<Event> {
    let dir =
        [Dir::Up, Dir::Down, Dir::Right, Dir::Left]["ABCD".find(last.to_ascii_uppercase())?];
    Some(Event::Key(Key::Arrow(dir)))
}

/// The parameter that gives a key's modifiers and, after a colon, whether it went down or up.
#[derive(Clone, Copy)]
struct State {
    modifiers: u16,
    transition: u16,
}

impl State {
    const SHIFT: u16 = 1;
    const CTRL: u16 = 4;
    const LOCKS: u16 = 64 | 128;
    const REPEAT: u16 = 2;
    const RELEASE: u16 = 3;

    fn of(param: Option<&&[u16]>) -> Self {
        let part = |index: usize| param.and_then(|param| param.get(index)).copied().unwrap_or(1);
        Self { modifiers: part(0).saturating_sub(1) & !Self::LOCKS, transition: part(1) }
    }

    /// What becomes of the event for a press.
    fn apply(self, press: Option<Event>) -> Option<Event> {
        match (self.transition, press?) {
            (Self::RELEASE, _) => None,
            (Self::REPEAT, Event::Key(key)) => Some(Event::KeyRepeat(key)),
            (_, event) => Some(event),
        }
    }
}

/// The event for a key that is given by its Unicode number, or by kitty's for the keypad.
fn coded_key(code: u16, state: State) -> Option<Event> {
    let c = char::from_u32(code.into())?;
    let press = match (code, state.modifiers & !State::SHIFT) {
        (57399..=57408, 0) => Some(Event::Key(Key::Keypad((code - 57399) as u8))),
        (57414, 0) => Some(Event::Key(Key::Enter)),
        (57417..=57420, 0) => arrow(['D', 'C', 'A', 'B'][usize::from(code - 57417)]),
        // The other keys that type nothing.
        (57344..=63743, _) => None,
        (_, 0) => Event::typed(c),
        (_, State::CTRL) if c.is_ascii_alphabetic() || c == '\\' => {
            Event::typed(char::from(c as u8 & 0x1f))
        }
        _ => None,
    };
    state.apply(press)
}

#[cfg(test)]
mod tests;
