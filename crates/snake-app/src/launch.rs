//! Picks a frontend and plays in it, on the real clock, disk and signals. However the run ends,
//! the game is stored, the device is given back, and only then is anything printed.

use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use snake_core::{Console, Event, Frontend};

use crate::app::{App, Job, UiConfig};
use crate::console;
use crate::frontends::{FrontendChoice, Opened};
use crate::run::{self, Host};
use crate::signals::Signals;
use crate::store::BackgroundSaver;

/// How often a frontend that cannot be woken is asked to return.
const MAX_POLL: Duration = Duration::from_millis(100);

/// The result lines that wait for the console at most. A screen saver would gather thousands.
const RESULTS: usize = 20;

/// Plays from `config`. Any fault that can be found before the screen is taken is reported then.
pub(crate) fn play(
    config: UiConfig,
    frontends: &FrontendChoice,
    saver: BackgroundSaver,
) -> Result<ExitCode> {
    let mut app = App::new(config)?;
    let mut signals = Signals::register()?;
    let Opened { mut frontend, console } = frontends.open(&app.opening())?;
    if console == Console::Unused {
        console::tell(&app.controls());
    }
    let waker = frontend.waker();
    signals.forward_to(waker.clone());
    let mut host = System {
        max_poll: waker.is_none().then_some(MAX_POLL),
        results: (console == Console::Borrowed).then(Vec::new),
        console,
        saver: saver.with_waker(waker),
        started: Instant::now(),
        signals,
    };

    let ran = catch_panic(|| run::run(&mut app, &mut *frontend, &mut host));
    app.leave();
    run::perform_jobs(&mut app, &mut host);
    // Storing comes first, since a library may end the process when its device is gone.
    host.saver.wait();
    drop(frontend);
    for line in host.results.unwrap_or_default() {
        // After a hang-up there is nobody to tell.
        let _ = console::print(&line);
    }
    match host.signals.fatal() {
        Some(status) => Ok(status.into()),
        None => ran.map(|()| ExitCode::SUCCESS),
    }
}

/// Turns a panic into an error, since its message would be lost on a screen that is given back.
fn catch_panic(work: impl FnOnce() -> Result<()>) -> Result<()> {
    static MESSAGE: Mutex<String> = Mutex::new(String::new());
    let usual = panic::take_hook();
    panic::set_hook(Box::new(|info| {
        if let Ok(mut message) = MESSAGE.lock() {
            *message = info.to_string().replace('\n', " ");
        }
    }));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(usual);
    result.unwrap_or_else(|_| {
        let message = MESSAGE.lock().map(|message| message.clone()).unwrap_or_default();
        Err(anyhow!("snake {message}\nThis is a bug; please report it."))
    })
}

struct System {
    started: Instant,
    console: Console,
    max_poll: Option<Duration>,
    signals: Signals,
    saver: BackgroundSaver,
    /// Result lines that wait for the console, if the frontend has taken it.
    results: Option<Vec<String>>,
}

impl Host for System {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn max_poll(&self) -> Option<Duration> {
        self.max_poll
    }

    fn perform(&mut self, job: Job, app: &mut App) {
        match (job, &mut self.results) {
            (Job::Announce(line), Some(results)) => {
                results.push(line);
                results.drain(..results.len().saturating_sub(RESULTS));
            }
            (Job::Announce(line), None) if self.console == Console::OwnsStdout => {
                console::tell(&line)
            }
            (Job::Announce(line), None) => _ = console::print(&line),
            (Job::Keep(replay, keep), _) => self.saver.keep(*replay, keep),
            (Job::Remember(setting, choice), _) => self.saver.remember(setting, choice),
            (Job::Browse { current, best }, _) => app.show_menu(self.saver.browse(current, best)),
        }
    }

    fn suspend(&mut self) {
        self.signals.ask_to_stop();
    }

    fn handle_signals(&mut self, app: &mut App, frontend: &mut dyn Frontend) -> Result<bool> {
        let stop = self.signals.take_stop();
        if stop {
            // A stopped process must not hold the lock that other games need.
            self.saver.wait();
            frontend.suspend()?;
            self.signals.stop();
        }
        if self.signals.fatal().is_some() {
            app.handle(self.now(), Event::Quit);
            return Ok(false);
        }
        let continued = self.signals.take_continued() || stop;
        if continued {
            // After SIGSTOP the frontend had no chance to let go, and a shell has had the device.
            frontend.suspend()?;
            frontend.resume()?;
            app.handle(self.now(), Event::Suspend);
        }
        Ok(self.saver.report(app) || continued)
    }
}
