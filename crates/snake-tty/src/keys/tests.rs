//! The bytes that terminals really send.

use proptest::prelude::*;

use snake_core::{Point, PointerAction};

use super::*;

const UP: Event = Event::Key(Key::Arrow(Dir::Up));
const ESCAPE: Event = Event::Key(Key::Esc);
const W: Event = Event::Key(Key::Char('w'));

/// The events for reads that come `gap` milliseconds apart.
fn decode(reads: &[&[u8]], gap: u64) -> Vec<Event> {
    let event = |report| if let Report::Event(event) = report { Some(event) } else { None };
    reports(reads, gap).into_iter().filter_map(event).collect()
}

fn reports(reads: &[&[u8]], gap: u64) -> Vec<Report> {
    let (mut decoder, mut now) = (Decoder::default(), Instant::now());
    for bytes in reads {
        decoder.feed(bytes, now);
        now += Duration::from_millis(gap);
        decoder.expire(now);
    }
    decoder.expire(now + SPLIT_KEY_TIMEOUT);
    decoder.reports.into()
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
fn other_encodings_give_the_same_keys() {
    let cases: [(&[u8], &[Event]); 14] = [
        (b"\x1b[99;5u", &[Event::Quit]),
        (b"\x1b[99;69u", &[Event::Quit]),
        (b"\x1b[27;5;99~", &[Event::Quit]),
        (b"\x1b[122;5u", &[Event::Suspend]),
        (b"\x1b[27u", &[ESCAPE]),
        (b"\x1b[119u\x1b[119;1:3u", &[W]),
        (b"\x1b[119;1:2u", &[Event::KeyRepeat(Key::Char('w'))]),
        (b"\x1b[113;3u\x1b[57441;2u", &[]),
        (b"\x1b[1;1:1A\x1b[1;1:3A", &[UP]),
        (b"\x1b[57419u", &[UP]),
        (b"\x1b[a\x1bOa", &[UP, UP]),
        (b"\x9bA", &[UP]),
        (b"\x1bOx", &[Event::Key(Key::Keypad(8))]),
        (b"\x1b[1;5R", &[]),
    ];
    for (bytes, events) in cases {
        assert_eq!(decode(&[bytes], 0), events, "{}", bytes.escape_ascii());
    }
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
fn a_mouse_report_is_never_taken_for_keys_wherever_it_is_split() {
    let click = Report::Pointer(PointerAction::Press, Point::new(67, 23));
    for report in [&b"\x1b[<0;68;24M"[..], b"\x1b[M d8"] {
        for split in 2..report.len() {
            let (start, rest) = report.split_at(split);
            assert_eq!(reports(&[start, rest, b"w"], 300), [click, Report::Event(W)], "{split}");
        }
    }
    let wheel = Report::Pointer(PointerAction::Wheel(Dir::Down), Point::new(0, 1));
    assert_eq!(reports(&[b"\x1b[<0;8;2m\x1b[<2;8;2M\x1b[<65;1;2M"], 0), [wheel]);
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
