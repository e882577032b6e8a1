//! The one place where signals are registered. A handler sets a flag and writes to a pipe. A
//! thread then wakes the loop, which does the rest.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io::{PipeReader, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use snake_core::Waker;

#[cfg(windows)]
pub(crate) use std::thread::spawn;
#[cfg(unix)]
pub(crate) use unix::spawn;

/// How long a frontend may keep the loop from noticing a signal to end.
const FRONTEND_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(crate) struct Signals {
    /// The signal that asked us to end, or 0.
    fatal: Arc<AtomicUsize>,
    stop: Arc<AtomicBool>,
    continued: Arc<AtomicBool>,
    /// Whether the loop is ending, so that it needs no help to.
    ending: Arc<AtomicBool>,
    /// Gets a byte for each signal.
    pipe: Option<PipeReader>,
}

impl Signals {
    /// The exit status for a signal that asked us to end.
    pub fn fatal(&self) -> Option<u8> {
        exit_status(&self.fatal)
    }

    /// Calls `waker` after each signal. A handler cannot: a waker may lock or allocate.
    ///
    /// If a frontend hangs, a signal to end still ends the process. The game then stands at its
    /// last checkpoint.
    pub fn forward_to(&mut self, waker: Option<Waker>) {
        let Some(mut pipe) = self.pipe.take() else { return };
        let (fatal, ending) = (self.fatal.clone(), self.ending.clone());
        spawn(move || {
            while pipe.read_exact(&mut [0]).is_ok() {
                if let Some(waker) = &waker {
                    waker.wake();
                }
                if let Some(status) = exit_status(&fatal) {
                    thread::sleep(FRONTEND_TIMEOUT);
                    if !ending.load(Ordering::SeqCst) {
                        signal_hook::low_level::exit(status.into());
                    }
                }
            }
        });
    }

    /// Notes that the loop has ended. Saving may now take as long as it needs.
    pub fn loop_ended(&self) {
        self.ending.store(true, Ordering::SeqCst);
    }

    pub fn ask_to_stop(&self) {
        self.stop.store(true, Ordering::SeqCst);
    }

    /// Whether we were asked to stop since the last call.
    pub fn take_stop(&self) -> bool {
        self.stop.swap(false, Ordering::SeqCst)
    }

    /// Whether we were stopped and continued since the last call.
    pub fn take_continued(&self) -> bool {
        self.continued.swap(false, Ordering::SeqCst)
    }
}

fn exit_status(fatal: &AtomicUsize) -> Option<u8> {
    match fatal.load(Ordering::SeqCst) {
        0 => None,
        signal => Some(128 + signal as u8),
    }
}

/// Ends the process with `status` after `delay`, whatever its other threads hang in.
pub(crate) fn exit_after(delay: Duration, status: u8) {
    spawn(move || {
        thread::sleep(delay);
        signal_hook::low_level::exit(status.into())
    });
}
