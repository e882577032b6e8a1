//! The one place where signals are registered. A handler sets a flag and writes to a pipe. A
//! thread then wakes the loop, which does the rest.

use std::io::{PipeReader, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use anyhow::Result;
use snake_core::Waker;

#[derive(Default)]
pub(crate) struct Signals {
    /// The signal that asked us to end, or 0.
    fatal: Arc<AtomicUsize>,
    stop: Arc<AtomicBool>,
    continued: Arc<AtomicBool>,
    /// Gets a byte for each signal.
    pipe: Option<PipeReader>,
}

impl Signals {
    /// The exit status for a signal that asked us to end.
    pub fn fatal(&self) -> Option<u8> {
        Some(self.fatal.load(Ordering::SeqCst) as u8).filter(|&signal| signal > 0).map(|n| 128 + n)
    }

    /// Calls `waker` after each signal. A handler cannot: a waker may lock or allocate.
    pub fn forward_to(&mut self, waker: Option<Waker>) {
        let (Some(mut pipe), Some(waker)) = (self.pipe.take(), waker) else { return };
        std::thread::spawn(move || {
            while pipe.read_exact(&mut [0]).is_ok() {
                waker.wake();
            }
        });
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

#[cfg(not(unix))]
impl Signals {
    pub fn register() -> Result<Self> {
        Ok(Self::default())
    }

    pub fn stop(&self) {}
}

#[cfg(unix)]
impl Signals {
    /// Call this before a frontend opens: ncurses takes any signal that has no handler yet.
    pub fn register() -> Result<Self> {
        use libc::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
        use signal_hook::{flag, low_level::pipe};

        let (reader, writer) = std::io::pipe()?;
        let signals = Self { pipe: Some(reader), ..Self::default() };
        // Under `nohup` a window outlives its terminal. A terminal frontend notices by itself.
        let hang_up = (handler(SIGHUP, None).sa_sigaction != libc::SIG_IGN).then_some(SIGHUP);
        let fatal = || [SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up);
        for signal in fatal() {
            flag::register_usize(signal, signals.fatal.clone(), signal as usize)?;
        }
        flag::register(SIGTSTP, signals.stop.clone())?;
        flag::register(SIGCONT, signals.continued.clone())?;
        // With a handler, a file size limit is a write error like a full disk, and not our end.
        for signal in fatal().chain([SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ]) {
            pipe::register(signal, writer.try_clone()?)?;
        }
        Ok(signals)
    }

    /// Stops our job as Ctrl-Z would, and returns when it goes on.
    ///
    /// SIGSTOP would be simpler, but where no shell could bring us back, as in `xterm -e snake`,
    /// it would freeze the game for good. The kernel drops SIGTSTP there.
    pub fn stop(&self) {
        let ours = handler(libc::SIGTSTP, None);
        let mut default = ours;
        default.sa_sigaction = libc::SIG_DFL;
        handler(libc::SIGTSTP, Some(&default));
        #[allow(unsafe_code)]
        // SAFETY: `kill` takes no pointers.
        unsafe {
            libc::kill(0, libc::SIGTSTP)
        };
        handler(libc::SIGTSTP, Some(&ours));
    }
}

/// Returns what `signal` did until now, and makes it do `new`.
#[cfg(unix)]
#[allow(unsafe_code)]
fn handler(signal: libc::c_int, new: Option<&libc::sigaction>) -> libc::sigaction {
    // SAFETY: zeros are a valid `sigaction`, and `new` is null or one that the kernel gave us.
    unsafe {
        let mut old = std::mem::zeroed();
        libc::sigaction(signal, new.map_or(std::ptr::null(), std::ptr::from_ref), &mut old);
        old
    }
}
