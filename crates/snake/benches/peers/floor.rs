//! The least that any game must do, as programs to measure ours against.

use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::stdio::{stdin, stdout};

/// The arguments that turn this program into one of them.
pub const TERMINAL: &str = "floor-terminal";
pub const WINDOW: &str = "floor-window";

/// Waits on the terminal and writes a few bytes, ten times a second.
pub fn terminal() {
    let started = Instant::now();
    for nth in 1.. {
        rustix::io::write(stdout(), b"\x1b[9;9Ho @").unwrap();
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
