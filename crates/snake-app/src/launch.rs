//! Plays in a frontend, on the real clock, disk and signals. However the run ends, the game is
//! stored, the device is given back, and only then is anything printed.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use snake_core::{Console, Event, Frontend};
use snake_data::Store;
use snake_ui::{Command, Message, Ui};

use crate::console::{self, ResultLines};
use crate::files::Files;
use crate::frontends::{FrontendChoice, Opened};
use crate::run::{Host, Loop};
use crate::saver::BackgroundSaver;
use crate::signals::{self, Signals};
use crate::speaker::Speaker;

/// How often a frontend that cannot be woken is asked to return.
const MAX_POLL: Duration = Duration::from_millis(100);

/// Once the game is safe, how long a device that takes no output may keep the process alive.
const EXIT_TIMEOUT: Duration = Duration::from_secs(1);

/// Opens a frontend, and runs `ui` in it to the end.
pub(crate) fn play(
    mut ui: Ui,
    frontends: &FrontendChoice,
    mut store: Store<Files>,
) -> Result<ExitCode> {
    let mut signals = Signals::register()?;
    let opened = frontends.open(&ui.opening());
    if opened.is_err() {
        store.take_warnings().iter().for_each(console::warn);
    }
    let Opened { mut frontend, console } = opened?;
    let commands = ui.update(Duration::ZERO, Message::Sound(Speaker::support(console)));
    if console == Console::Unused {
        console::tell(&ui.controls());
    }
    let waker = frontend.waker();
    signals.forward_to(waker.clone());
    let mut host = System {
        started: Instant::now(),
        max_poll: if waker.is_some() { None } else { Some(MAX_POLL) },
        signals,
        saver: BackgroundSaver::new(store, waker),
        results: ResultLines::new(console),
        speaker: Speaker::default(),
    };
    commands.into_iter().for_each(|command| host.perform(command));

    let mut game_loop = Loop::new(ui, &mut *frontend, &mut host);
    let ran = catch_panic(|| game_loop.run());
    game_loop.quit();
    host.signals.loop_ended();

    // Storing comes first, since a library may end the process when its device is gone.
    let saved = host.saver.finish();
    let status = host.signals.fatal();
    signals::exit_after(EXIT_TIMEOUT, status.unwrap_or(ran.is_err().into()));
    drop(frontend);
    host.results.flush();
    if saved.resumable {
        console::tell(&format!("The game is saved. To continue it: {} resume", program_name()));
    }
    saved.warnings.iter().for_each(console::warn);
    match status {
        Some(status) => Ok(status.into()),
        None => ran.map(|()| ExitCode::SUCCESS),
    }
}

/// What the player typed to start this program, which is not `snake` in a one-frontend build.
fn program_name() -> String {
    let path = PathBuf::from(std::env::args_os().next().unwrap_or("snake".into()));
    path.file_name().unwrap_or_default().to_string_lossy().into()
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

/// The real clock, disk and signals.
struct System {
    started: Instant,
    max_poll: Option<Duration>,
    signals: Signals,
    saver: BackgroundSaver,
    results: ResultLines,
    speaker: Speaker,
}

impl Host for System {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn max_poll(&self) -> Option<Duration> {
        self.max_poll
    }

    fn perform(&mut self, command: Command) {
        match command {
            Command::Store(request) => self.saver.send(request),
            Command::Print(line) => self.results.push(line),
            Command::Sound(cue) => self.speaker.play(cue),
            Command::Suspend => self.signals.ask_to_stop(),
            _ => {}
        }
    }

    fn next_message(&mut self, frontend: &mut dyn Frontend) -> Result<Option<Message>> {
        if let Some(message) = self.handle_signals(frontend)? {
            return Ok(Some(message));
        }
        Ok(self.saver.next_reply().map(Message::Stored))
    }
}

impl System {
    fn handle_signals(&mut self, frontend: &mut dyn Frontend) -> Result<Option<Message>> {
        let stopped = self.signals.take_stop();
        if stopped {
            // A stopped process must not hold the lock that other games need.
            self.saver.wait();
            frontend.suspend()?;
            self.signals.stop();
        }
        if self.signals.fatal().is_some() {
            return Ok(Some(Event::Quit.into()));
        }
        if self.signals.take_continued() || stopped {
            // After SIGSTOP the frontend had no chance to let go, and a shell has had the device.
            frontend.suspend()?;
            frontend.resume()?;
            return Ok(Some(Message::Interrupted));
        }
        Ok(None)
    }
}
