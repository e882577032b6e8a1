//! A program in a pseudo-terminal, and the screen that its output makes.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZero;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};
use rustix::termios::{Action, Winsize, tcflow, tcgetattr, tcsetwinsize};
use snake_core::{Point, Size};

use super::{Process, wait_until};

pub struct Terminal {
    pub process: Process,
    /// All that the program has written.
    pub output: Vec<u8>,
    pub started: Instant,
    master: File,
    /// Kept open, so that the modes can be read after the program is gone.
    slave: File,
    modes_before: String,
    parser: vt100::Parser,
    parsed: usize,
}

impl Terminal {
    pub const USUAL: Size = Size::new(80, 24);

    pub fn start(command: Command) -> Self {
        Self::sized(command, Self::USUAL)
    }

    pub fn sized(mut command: Command, size: Size) -> Self {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let master = File::from(openpt(flags).unwrap());
        unlockpt(&master).unwrap();
        let slave = File::from(ioctl_tiocgptpeer(&master, flags).unwrap());
        tcsetwinsize(&master, winsize(size)).unwrap();
        let end = || slave.try_clone().unwrap();
        command.stdin(end()).stdout(end()).stderr(end());
        let take_control = || {
            rustix::process::setsid()?;
            Ok(rustix::process::ioctl_tiocsctty(rustix::stdio::stdin())?)
        };
        #[allow(unsafe_code)]
        // SAFETY: it makes two system calls and nothing else, which is sound after a fork.
        unsafe {
            command.pre_exec(take_control)
        };
        let modes_before = modes(&slave);
        let parser = vt100::Parser::new(side(size.height), side(size.width), 0);
        let process = Process::spawn(&mut command);
        let started = Instant::now();
        Self {
            process,
            output: Vec::new(),
            started,
            master,
            slave,
            modes_before,
            parser,
            parsed: 0,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.master.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, size: Size) -> &mut Self {
        self.screen();
        self.parser.screen_mut().set_size(side(size.height), side(size.width));
        tcsetwinsize(&self.master, winsize(size)).unwrap();
        self
    }

    /// Reads once, waiting no longer than `timeout`. Returns whether there was any output.
    pub fn read(&mut self, timeout: Duration) -> bool {
        let timeout = timeout.try_into().unwrap();
        let ready = poll(&mut [PollFd::new(&self.master, PollFlags::IN)], Some(&timeout)) == Ok(1);
        if ready {
            let mut bytes = [0; 8192];
            let count = self.master.read(&mut bytes).unwrap();
            self.output.extend(&bytes[..count]);
        }
        ready
    }

    /// Reads for `time`. Returns when each piece of output came.
    pub fn listen(&mut self, time: Duration) -> Vec<Instant> {
        let (end, mut arrivals) = (Instant::now() + time, Vec::new());
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            arrivals.extend(self.read(left).then(Instant::now));
        }
        arrivals
    }

    /// The screen, with all the output so far.
    pub fn screen(&mut self) -> &vt100::Screen {
        while self.read(Duration::ZERO) {}
        self.parser.process(&self.output[std::mem::replace(&mut self.parsed, self.output.len())..]);
        self.parser.screen()
    }

    /// The screen's characters, each row without the spaces at its end.
    pub fn text(&mut self) -> String {
        let screen = self.screen();
        let rows = screen.rows(0, screen.size().1.get()).map(|row| row.trim_end().to_owned());
        rows.collect::<Vec<_>>().join("\n")
    }

    /// Where `glyph` first stands.
    pub fn find(&mut self, glyph: char) -> Option<Point> {
        (0..).zip(self.text().lines()).find_map(|(y, row)| {
            row.chars().position(|c| c == glyph).map(|x| Point::new(x as i32, y))
        })
    }

    #[track_caller]
    pub fn wait<T>(&mut self, what: &str, ready: impl FnMut(&mut Self) -> Option<T>) -> T {
        wait_until(self, ready, |it| format!("{what}, on:\n{}", it.parser.screen().contents()))
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait(text, |it| it.text().contains(text).then_some(()));
        self
    }

    #[track_caller]
    pub fn wait_for_no(&mut self, text: &str) -> &mut Self {
        self.wait(&format!("no {text}"), |it| (!it.text().contains(text)).then_some(()));
        self
    }

    /// Waits for the program's exit status.
    #[track_caller]
    pub fn status(&mut self) -> Option<i32> {
        let exited = |it: &mut Self| {
            let status = it.process.0.try_wait().unwrap();
            it.screen();
            status
        };
        self.wait("the exit", exited).code()
    }

    /// Whether modes, cursor, colours and screen are as they were before the program ran.
    pub fn is_restored(&mut self) -> bool {
        let same_modes = modes(&self.slave) == self.modes_before;
        let last = |bytes: &[u8]| self.output.windows(bytes.len()).rposition(|seen| seen == bytes);
        let reports_off = last(b"\x1b[?1004h") <= last(b"\x1b[?1004l");
        let screen = self.screen();
        let plain = [screen.fgcolor(), screen.bgcolor()] == [vt100::Color::Default; 2];
        let leftovers = [
            screen.alternate_screen(),
            screen.hide_cursor(),
            screen.bracketed_paste(),
            screen.inverse(),
            screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None,
        ];
        same_modes && reports_off && plain && !leftovers.contains(&true)
    }

    /// Stops or starts the flow of output, as Ctrl-S and Ctrl-Q do in a shell.
    pub fn flow(&mut self, action: Action) -> &mut Self {
        tcflow(&self.slave, action).unwrap();
        self
    }

    /// Closes the terminal under the program.
    pub fn hang_up(self) -> Process {
        self.process
    }
}

fn modes(terminal: &File) -> String {
    format!("{:?}", tcgetattr(terminal).unwrap())
}

/// The emulator needs a screen, even where the program is told that it has none.
fn side(cells: i32) -> NonZero<u16> {
    NonZero::new(cells.max(2) as u16).unwrap()
}

fn winsize(size: Size) -> Winsize {
    Winsize { ws_row: size.height as u16, ws_col: size.width as u16, ws_xpixel: 0, ws_ypixel: 0 }
}
