//! Keeps a frontend from hanging in a write. A terminal stops taking output when its flow is
//! stopped or its link stalls, and a write then waits for as long as that lasts.

use std::fs::File;
use std::io::{self, Write};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::io::Errno;
use rustix::stdio::stdout;
use rustix::termios::{Action, tcflow};

/// A terminal in raw mode that is ready takes this many bytes without waiting.
pub const SAFE_WRITE: usize = 1700;
/// How long a terminal may take to catch up before it counts as blocked.
const CATCH_UP: Duration = Duration::from_millis(200);

/// Whether, in raw mode, a line feed moves straight down.
pub const LINE_FEED_KEEPS_COLUMN: bool = true;

/// Standard output without its line buffer, which would split a frame into several writes.
pub fn output() -> io::Result<Box<dyn Write>> {
    Ok(Box::new(File::from(stdout().try_clone_to_owned()?)))
}

/// Whether the terminal takes output.
#[derive(Debug, Default)]
pub struct Flow {
    blocked: bool,
}

impl Flow {
    /// Whether [`SAFE_WRITE`] bytes can be written now. It waits a moment, unless the terminal was
    /// blocked the last time too. A terminal that is gone is ready: the write will say so.
    pub fn wait_until_ready(&mut self) -> bool {
        let wait = if self.blocked { Duration::ZERO } else { CATCH_UP };
        let wait = Timespec::try_from(wait).unwrap_or_default();
        let mut output = [PollFd::from_borrowed_fd(stdout(), PollFlags::OUT)];
        self.blocked = loop {
            match rustix::event::poll(&mut output, Some(&wait)) {
                Err(Errno::INTR) => {}
                ready => break ready == Ok(0),
            }
        };
        !self.blocked
    }

    /// Whether it was not ready the last time.
    pub fn is_blocked(&self) -> bool {
        self.blocked
    }

    /// Starts the flow if it is stopped, so that the terminal can be given back in order.
    pub fn restart(&mut self) {
        if !self.wait_until_ready() {
            let _ = tcflow(stdout(), Action::OOn);
            self.blocked = false;
        }
    }
}
