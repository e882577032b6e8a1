//! The least that any game must do, as programs to measure ours against.

use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::stdio::{stdin, stdout};
use snake_core::{Game, Mode, Rules, Size};

/// The arguments that turn this program into one of them.
pub const TERMINAL: &str = "floor-terminal";
pub const RULES: &str = "floor-rules";
pub const WINDOW: &str = "floor-window";

/// Waits on the terminal and writes a few bytes, ten times a second.
pub fn terminal() {
    each_move(|| _ = rustix::io::write(stdout(), b"\x1b[9;9Ho @").unwrap());
}

/// The same, but it makes each move by the rules, and draws the head and rubs out the tail. It has
/// no colours, status line, keys, recording or check that the terminal takes output.
pub fn terminal_with_rules() {
    let rules = Rules { wrap: true, ..Mode::CLASSIC.rules(Size::new(24, 18), 1).unwrap() };
    let mut game = Game::new(&rules, 1).unwrap();
    each_move(|| {
        let tail = game.field().snakes()[0].tail;
        game.step(&[]);
        let head = game.field().snakes()[0].head;
        let text = format!("\x1b[{};{}H \x1b[{};{}H@", tail.y, tail.x, head.y, head.x);
        rustix::io::write(stdout(), text.as_bytes()).unwrap();
    });
}

fn each_move(mut make_move: impl FnMut()) {
    let started = Instant::now();
    for nth in 1.. {
        make_move();
        let left =
            (started + nth * Duration::from_millis(100)).saturating_duration_since(Instant::now());
        poll(
            &mut [PollFd::from_borrowed_fd(stdin(), PollFlags::IN)],
            Some(&left.try_into().unwrap()),
        )
        .unwrap();
    }
}

/// Presents one picture of our window's size through minifb, sixty times a second.
pub fn window() {
    let (width, height) = (760, 640);
    let mut window = minifb::Window::new("floor", width, height, Default::default()).unwrap();
    window.set_target_fps(60);
    let pixels = vec![0x20262f; width * height];
    loop {
        window.update_with_buffer(&pixels, width, height).unwrap();
    }
}
