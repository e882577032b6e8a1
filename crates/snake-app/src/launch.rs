//! Picks a frontend and plays in it, on the real clock, disk and signals. However the run ends,
//! the game is stored, the device is given back, and only then is anything printed.

use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use snake_core::{Event, Frontend, Launcher, Opening};

use crate::app::{App, Job, UiConfig};
use crate::console;
use crate::run::{self, Host};
use crate::signals::Signals;
use crate::store::BackgroundSaver;
use crate::words::list;

/// How often a frontend that cannot be woken is asked to return.
const MAX_POLL: Duration = Duration::from_millis(100);

/// The result lines that wait for the console at most. A screen saver would gather thousands.
const RESULTS: usize = 20;

/// The frontends of this build, and the player's wishes.
pub(crate) struct FrontendChoice<'a> {
    pub all: &'a [Launcher],
    /// On the command line: this one or none.
    pub asked: Option<Launcher>,
    /// In the settings file: this one, if it works here.
    pub preferred: Option<Launcher>,
}

struct Opened {
    frontend: Box<dyn Frontend>,
    spares_console: bool,
}

impl FrontendChoice<'_> {
    /// Opens the frontend that was asked for, or else the first that works here.
    fn open(&self, opening: &Opening) -> Result<Opened> {
        let works = |launcher: &&Launcher| (launcher.check)().is_ok();
        let built = || self.all.iter().filter(|launcher| !launcher.absent);
        let usable = || self.preferred.iter().chain(self.all).find(works);
        let launcher = self.asked.as_ref().or_else(usable).or(built().chain(self.all).next());
        let launcher = *launcher.context("this build has no frontend")?;
        let cause = match (launcher.check)().and_then(|()| (launcher.open)(opening)) {
            Ok(frontend) => {
                return Ok(Opened { frontend, spares_console: launcher.spares_console });
            }
            Err(cause) => cause,
        };
        let others = self.all.iter().filter(|other| other.name != launcher.name).filter(works);
        let here = list(others.map(|other| format!("--frontend {}", other.name)), "or");
        Err(match built().find(|other| ![launcher.needs, ""].contains(&other.needs)) {
            _ if !here.is_empty() => anyhow!("{cause:#}\nHere, {here} would work."),
            Some(other) => {
                anyhow!("{cause:#}\n--frontend {} would work with {}.", other.name, other.needs)
            }
            None => cause,
        })
    }
}

/// Plays from `config`. Any fault that can be found before the screen is taken is reported then.
pub(crate) fn play(
    config: UiConfig,
    frontends: &FrontendChoice,
    saver: BackgroundSaver,
) -> Result<ExitCode> {
    let mut app = App::new(config)?;
    let (alarm, bell) = std::io::pipe()?;
    let signals = Signals::register(&bell)?;
    let Opened { mut frontend, spares_console } = frontends.open(&app.opening())?;
    if spares_console {
        console::tell(&app.controls());
    }
    let mut host = System {
        max_poll: (!frontend.watch(alarm)).then_some(MAX_POLL),
        results: (!spares_console).then(Vec::new),
        saver: saver.with_bell(bell),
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
