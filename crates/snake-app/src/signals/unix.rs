//! The handlers, and job control.

#![allow(unsafe_code)]

use std::thread::{self, JoinHandle};

use anyhow::Result;
use libc::{
    SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGTTOU, SIGWINCH, SIGXFSZ,
};
use signal_hook::{flag, low_level};

use super::Signals;

impl Signals {
    /// Call this before a frontend opens: ncurses takes any signal that has no handler yet.
    pub fn register() -> Result<Self> {
        let (reader, writer) = std::io::pipe()?;
        let signals = Self { pipe: Some(reader), ..Self::default() };
        let mut fatal = vec![SIGINT, SIGQUIT, SIGTERM];
        // Under `nohup` a window outlives its terminal. A terminal frontend notices by itself.
        if action(SIGHUP, None).sa_sigaction != libc::SIG_IGN {
            fatal.push(SIGHUP);
        }
        for &signal in &fatal {
            flag::register_usize(signal, signals.fatal.clone(), signal as usize)?;
            // SAFETY: the handler only calls `signal`, which is async-signal-safe.
            unsafe { low_level::register(signal, never_stop_again)? };
        }
        flag::register(SIGTSTP, signals.stop.clone())?;
        flag::register(SIGCONT, signals.continued.clone())?;
        // With a handler, a file size limit is a write error like a full disk, and not our end.
        for signal in fatal.into_iter().chain([SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ]) {
            low_level::pipe::register(signal, writer.try_clone()?)?;
        }
        Ok(signals)
    }

    /// Stops our job as Ctrl-Z would, and returns when it continues.
    ///
    /// SIGSTOP would be simpler, but where no shell could bring us back, as in `xterm -e snake`,
    /// it would freeze the game for good. The kernel drops SIGTSTP there.
    pub fn stop(&self) {
        let ours = action(SIGTSTP, None);
        let mut default = ours;
        default.sa_sigaction = libc::SIG_DFL;
        action(SIGTSTP, Some(&default));
        // SAFETY: `kill` takes no pointers.
        unsafe { libc::kill(0, SIGTSTP) };
        action(SIGTSTP, Some(&ours));
    }
}

/// A job in the background is stopped when it touches the terminal, and would then never end.
fn never_stop_again() {
    for signal in [SIGTTOU, SIGTTIN] {
        // SAFETY: ignoring a signal installs no code.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
}

/// Starts a thread that takes no signals. A handler must run on the loop's thread, before that
/// thread touches the terminal again.
pub(crate) fn spawn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> JoinHandle<T> {
    // SAFETY: zeros are a valid signal set, and both sets outlive the calls.
    unsafe {
        let (mut all, mut before) = std::mem::zeroed();
        libc::sigfillset(&mut all);
        libc::pthread_sigmask(libc::SIG_BLOCK, &all, &mut before);
        let thread = thread::spawn(work);
        libc::pthread_sigmask(libc::SIG_SETMASK, &before, std::ptr::null_mut());
        thread
    }
}

/// Returns what `signal` did until now, and makes it do `new`.
fn action(signal: libc::c_int, new: Option<&libc::sigaction>) -> libc::sigaction {
    // SAFETY: zeros are a valid `sigaction`, and `new` is null or one that the kernel gave us.
    unsafe {
        let mut old = std::mem::zeroed();
        libc::sigaction(signal, new.map_or(std::ptr::null(), std::ptr::from_ref), &mut old);
        old
    }
}
