//! Runs real programs in a pseudo-terminal or under Xvfb, for tests, benchmarks and screenshots.

// Each user needs only some of it, and a rig that fails should simply stop.
#![allow(dead_code, unused_imports, clippy::unwrap_used)]

mod desktop;
mod sound;
mod terminal;

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

pub use desktop::{Desktop, WindowId};
pub use rustix::process::Signal;
pub use sound::SoundServer;
use tempfile::TempDir;
pub use terminal::Terminal;

/// How long anything may take before it counts as never.
const TIMEOUT: Duration = Duration::from_secs(30);

/// Asks until `ready` has an answer. Fails with what `describe` says if it never has.
#[track_caller]
pub fn wait_until<S, T>(
    subject: &mut S,
    mut ready: impl FnMut(&mut S) -> Option<T>,
    describe: impl Fn(&S) -> String,
) -> T {
    let started = Instant::now();
    loop {
        if let Some(answer) = ready(subject) {
            return answer;
        }
        assert!(started.elapsed() < TIMEOUT, "gave up waiting for {}", describe(subject));
        thread::sleep(Duration::from_millis(1));
    }
}

/// An empty home folder, and an environment that knows nothing of the real one.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `program` with the words of `args`.
    pub fn command(&self, program: impl AsRef<OsStr>, args: &str) -> Command {
        let mut command = Command::new(program);
        command.args(args.split_whitespace()).current_dir(self.0.path()).env_clear();
        command.env("PATH", env::var("PATH").unwrap() + ":/usr/games").env("HOME", self.0.path());
        command.env("XDG_DATA_HOME", self.path("data")).env("XDG_CONFIG_HOME", self.path("config"));
        // Its description uses no sequence that the emulator here lacks.
        command.env("TERM", "screen-256color").env("LANG", "C.UTF-8");
        command
    }
}

/// A child that does not outlive its owner.
pub struct Process(pub Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("{:?}: {error}", command.get_program())))
    }

    pub fn signal(&self, signal: Signal) {
        rustix::process::kill_process(rustix::process::Pid::from_child(&self.0), signal).unwrap();
    }

    /// Its file `name` under `/proc`.
    pub fn proc(&self, name: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{name}", self.0.id())).unwrap()
    }

    /// Waits for its exit status.
    #[track_caller]
    pub fn status(&mut self) -> Option<i32> {
        wait_until(self, |it| it.0.try_wait().unwrap(), |_| "the exit".into()).code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }
}
