//! The console's control events, which stand for signals here: Ctrl-C, Ctrl-Break, a closed
//! console, and the end of the user's session.

#![allow(unsafe_code)]

use std::io::{PipeWriter, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use anyhow::{Result, ensure};
use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};
use windows_sys::core::BOOL;

use super::Signals;

// The numbers that Unix has for these, so that the exit status is the same.
const HANG_UP: usize = 1;
const INTERRUPT: usize = 2;

/// What the handler works on.
struct Shared {
    fatal: Arc<AtomicUsize>,
    pipe: PipeWriter,
}

static SHARED: OnceLock<Shared> = OnceLock::new();

impl Signals {
    /// Call this once, before a frontend opens.
    pub fn register() -> Result<Self> {
        let (reader, pipe) = std::io::pipe()?;
        let signals = Self { pipe: Some(reader), ..Self::default() };
        SHARED.get_or_init(|| Shared { fatal: signals.fatal.clone(), pipe });
        // SAFETY: `handle` has the signature of a handler, and uses only a static.
        let is_set = unsafe { SetConsoleCtrlHandler(Some(handle), 1) } != 0;
        ensure!(is_set, std::io::Error::last_os_error());
        Ok(signals)
    }

    /// Windows has no job control, so this returns at once.
    pub fn stop(&self) {}
}

/// Runs on a thread of its own. After a closed console, Windows ends the process as soon as this
/// returns, so it never does: the loop saves the game and exits.
extern "system" fn handle(event: u32) -> BOOL {
    if let Some(Shared { fatal, pipe }) = SHARED.get() {
        let signal =
            if matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT) { INTERRUPT } else { HANG_UP };
        fatal.store(signal, Ordering::SeqCst);
        let _ = (&mut &*pipe).write(&[0]);
    }
    loop {
        std::thread::park();
    }
}
