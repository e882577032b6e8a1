//! Turns the terminal's bytes into events. A sequence that means nothing here is dropped whole.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use snake_core::{Dir, Event, Key};
use vte::{Params, Parser, Perform};

const ESC: u8 = 0x1b;
/// A sequence that has not gone on after this long was Esc, or Alt and a key.
const ESC_TIMEOUT: Duration = Duration::from_millis(50);
/// Up to this long, the rest of an arrow that a slow link held up is still taken as such.
const SPLIT_KEY_TIMEOUT: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(crate) struct Decoder {
    pub events: VecDeque<Event>,
    parser: Parser,
    sequence: Option<Sequence>,
    /// Set after `ESC O` and the Linux console's `ESC [ [`, which the parser takes for complete.
    suffix: Option<Suffix>,
    pasting: bool,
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
            if let Some(sequence) = self.sequence {
                let age = now - sequence.began;
                let goes_on = match sequence.last_byte {
                    ESC => b"[O".contains(&byte),
                    _ => arrow(byte.into()).is_some(),
                };
                if byte == ESC || age >= ESC_TIMEOUT && !(goes_on && age < SPLIT_KEY_TIMEOUT) {
                    self.expire(now);
                    (parser, self.sequence, self.suffix) = (Parser::new(), None, None);
                }
            }
            let fresh = Sequence { began: now, last_byte: byte, expired: false };
            let begun = self.sequence.or((byte == ESC).then_some(fresh));
            self.sequence = begun.map(|sequence| Sequence { last_byte: byte, ..sequence });
            parser.advance(self, &[byte]);
        }
        self.parser = parser;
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
            self.events.push_back(Event::Key(Key::Esc));
        }
    }

    fn finish(&mut self, event: Option<Event>) {
        (self.sequence, self.suffix) = (None, None);
        if !self.pasting {
            self.events.extend(event);
        }
    }
}

impl Perform for Decoder {
    fn print(&mut self, c: char) {
        match self.suffix {
            None => self.finish(Event::typed(c)),
            Some(_) if c.is_ascii_digit() || c == ';' => {}
            Some(Suffix::Cursor) if c == 'M' => self.finish(Some(Event::Key(Key::Enter))),
            Some(Suffix::Cursor) => self.finish(arrow(c)),
            Some(Suffix::Function) => self.finish(None),
        }
    }

    fn execute(&mut self, byte: u8) {
        // Ctrl-C always gets through, even after a paste whose end was lost.
        let event = Event::typed(byte.into());
        let plain = self.sequence.is_none() && !self.pasting;
        self.events.extend(event.filter(|&event| plain || event == Event::Quit));
    }

    fn esc_dispatch(&mut self, intermediates: &[u8], _: bool, byte: u8) {
        match (intermediates, byte) {
            ([], b'O') => self.suffix = Some(Suffix::Cursor),
            _ => self.finish(None),
        }
    }

    fn csi_dispatch(&mut self, params: &Params, intermediates: &[u8], _: bool, action: char) {
        match (params.iter().next(), intermediates, action) {
            (_, [], '[') => self.suffix = Some(Suffix::Function),
            (Some(&[mark @ (200 | 201)]), [], '~') => {
                self.pasting = mark == 200;
                self.finish(None);
            }
            (_, [], 'O') => self.finish(Some(Event::FocusLost)),
            (_, [], _) => self.finish(arrow(action)),
            _ => self.finish(None),
        }
    }
}

fn arrow(last: char) -> Option<Event> {
    let dir = [Dir::Up, Dir::Down, Dir::Right, Dir::Left][("ABCD").find(last)?];
    Some(Event::Key(Key::Arrow(dir)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const UP: Event = Event::Key(Key::Arrow(Dir::Up));
    const ESCAPE: Event = Event::Key(Key::Esc);
    const W: Event = Event::Key(Key::Char('w'));

    /// The events for reads that come `gap` milliseconds apart.
    fn decode(reads: &[&[u8]], gap: u64) -> Vec<Event> {
        let (mut decoder, mut now) = (Decoder::default(), Instant::now());
        for bytes in reads {
            decoder.feed(bytes, now);
            now += Duration::from_millis(gap);
            decoder.expire(now);
        }
        decoder.expire(now + SPLIT_KEY_TIMEOUT);
        decoder.events.into()
    }

    #[test]
    fn keys() {
        for up in ["\x1b[A", "\x1bOA", "\x1b[1;5A", "\x1bO2A", "\x1b\x1b[A"] {
            assert_eq!(decode(&[up.as_bytes(), b"w"], 0), [UP, W], "{up:?}");
        }
        assert_eq!(decode(&[b"\x1b", b"w"], 100), [ESCAPE, W]);
        assert_eq!(decode(&[b"\xd1", b"\x86"], 5), [Event::Key(Key::Char('ц'))]);
        assert_eq!(decode(&[b"\x7f\x1b[O"], 0), [Event::Key(Key::Backspace), Event::FocusLost]);
        assert_eq!(decode(&[b"\x1b[200~q\x03"], 0), [Event::Quit]);
    }

    #[test]
    fn strange_sequences_leave_no_trace() {
        let strange = [
            "\x1b[",
            "\x1b[E",
            "\x1bOE",
            "\x1b[15~",
            "\x1bOP",
            "\x1b[[A",
            "\x1bq",
            "\x1b]",
            "\x1bP",
            "\x1bO",
            "\x1b[I",
            "\x1b[<0;3;4M",
            "\x1b ",
            "\x1b[200~quit\r\x1b[A\x1b[201~",
            "\x1b\r",
        ];
        for bytes in strange {
            assert_eq!(decode(&[bytes.as_bytes(), b"w"], 100), [W], "{bytes:?}");
            assert_eq!(decode(&[bytes.as_bytes(), b"\x1b[A"], 1), [UP], "{bytes:?}");
        }
    }

    #[test]
    fn a_split_arrow_is_one_arrow() {
        assert_eq!(decode(&[b"\x1b", b"[", b"A"], 10), [UP]);
        assert_eq!(decode(&[b"\x1b[", b"A"], 300), [UP]);
        assert_eq!(decode(&[b"\x1bO", b"A"], 300), [UP]);
        assert_eq!(decode(&[b"\x1b", b"[A"], 300), [ESCAPE, UP]);
    }

    proptest! {
        #[test]
        fn no_bytes_block_the_next_arrow(noise: Vec<u8>) {
            prop_assert_eq!(decode(&[&noise, b"\x1b[A"], 600).pop(), Some(UP));
        }
    }
}
