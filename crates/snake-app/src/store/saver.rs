//! Stores things on a thread of its own, so that a slow disk never delays a move.

use std::path::PathBuf;
use std::sync::mpsc;
use std::time::SystemTime;
use std::{fs, thread};

use anyhow::{Error, Result};

use super::{Store, lock_folder_of, make_folder_of, replays};
use crate::app::{App, Keep, Library};
use crate::console;
use crate::replay::{GameId, Replay};
use crate::scores::{Entry, Scores};
use crate::settings::{Choice, Setting};
use crate::version::Newer;

/// How many left games are kept.
const SAVED_GAMES: usize = 10;

type Task = Box<dyn FnOnce(&SaveWorker) + Send>;

/// The app's end.
pub(crate) struct BackgroundSaver {
    worker: SaveWorker,
    /// To the thread, which starts with the first task.
    tasks: Option<mpsc::Sender<Task>>,
    reports: mpsc::Receiver<Report>,
    warnings: Vec<Error>,
}

/// What the thread works with.
#[derive(Clone)]
struct SaveWorker {
    store: Store,
    record: Option<PathBuf>,
    reports: mpsc::Sender<Report>,
    /// Wakes the loop.
    waker: Option<snake_core::Waker>,
}

enum Report {
    Scores(Scores),
    Warning(Error),
    Unsaved(Error),
}

impl BackgroundSaver {
    /// `record` is where each game is to be written as well.
    pub fn new(store: Store, record: Option<PathBuf>) -> Self {
        let (sender, reports) = mpsc::channel();
        let worker = SaveWorker { store, record, reports: sender, waker: None };
        Self { worker, tasks: None, reports, warnings: Vec::new() }
    }

    pub fn with_waker(mut self, waker: Option<snake_core::Waker>) -> Self {
        self.worker.waker = waker;
        self
    }

    /// The scores to start with: none, if they cannot be read. Notes an `earlier` warning too.
    pub fn open(&mut self, earlier: Option<Error>) -> Scores {
        self.warnings.extend(earlier);
        let scores = self.worker.store.scores(&mut |warning| self.warnings.push(warning));
        scores.map_err(|error| self.warnings.push(error)).unwrap_or_default()
    }

    pub fn keep(&mut self, replay: Replay, keep: Keep) {
        self.assign(move |worker| {
            if let Some(path) = &worker.record {
                worker.attempt(replays::write(path, &replay));
            }
            if keep != Keep::Demo {
                worker.attempt(worker.keep(&replay, keep));
            }
        });
    }

    pub fn remember(&mut self, setting: Setting, choice: Choice) {
        self.assign(move |worker| {
            if let Err(error) = worker.store.remember(setting, &choice) {
                worker.send(Report::Warning(error));
            }
        });
    }

    /// What the menu can offer beside the `current` game. Unreadable files are left out.
    pub fn browse(&mut self, current: GameId, best: Option<GameId>) -> Library {
        self.wait();
        let store = &self.worker.store;
        let read = |path: PathBuf| replays::read(&path).ok();
        Library {
            levels: store.levels().usable(),
            left: store
                .saved_games()
                .into_iter()
                .find(|path| *path != store.saved_path(current))
                .and_then(read),
            last: read(store.last_path()),
            best: best.and_then(|game| read(store.best_path(game))),
        }
    }

    /// Tells `app` what has come of the work so far. Returns whether there was anything.
    pub fn report(&mut self, app: &mut App) -> bool {
        let mut any = false;
        while let Ok(report) = self.reports.try_recv() {
            app.unsaved |= matches!(report, Report::Unsaved(_));
            match report {
                Report::Scores(scores) => app.merge_scores(scores),
                trouble => self.note(trouble),
            }
            any = true;
        }
        any
    }

    /// Returns once all work is done.
    pub fn wait(&mut self) {
        if self.tasks.is_some() {
            let (done, wait) = mpsc::channel::<()>();
            self.assign(move |_| drop(done));
            let _closed = wait.recv();
        }
    }

    fn note(&mut self, report: Report) {
        let (Report::Warning(error) | Report::Unsaved(error)) = report else { return };
        let cause = |error: &Error| match error.is::<Newer>() {
            true => error.to_string(),
            false => error.root_cause().to_string(),
        };
        if self.warnings.iter().all(|known| cause(known) != cause(&error)) {
            self.warnings.push(error);
        }
    }

    fn assign(&mut self, task: impl FnOnce(&SaveWorker) + Send + 'static) {
        let tasks = self.tasks.get_or_insert_with(|| {
            let (worker, (sender, tasks)) = (self.worker.clone(), mpsc::channel::<Task>());
            thread::spawn(move || tasks.into_iter().for_each(|task| task(&worker)));
            sender
        });
        if let Err(mpsc::SendError(task)) = tasks.send(Box::new(task)) {
            task(&self.worker);
        }
    }
}

/// Finishes the work, and prints each thing that went wrong, once.
impl Drop for BackgroundSaver {
    fn drop(&mut self) {
        self.wait();
        while let Ok(report) = self.reports.try_recv() {
            self.note(report);
        }
        self.warnings.iter().for_each(console::warn);
    }
}

impl SaveWorker {
    /// Stores a game in each place where it belongs. One failure does not stop the others, and
    /// nothing is removed before what replaces it is safe.
    fn keep(&self, replay: &Replay, keep: Keep) -> Result<()> {
        let (left, last) = (self.store.saved_path(replay.id), self.store.last_path());
        make_folder_of(&last)?;
        if keep == Keep::Left {
            self.attempt(self.leave(replay));
        }
        self.attempt(replays::write(&last, replay));
        self.score(replay)?;
        if keep == Keep::Ended && left.exists() {
            fs::remove_file(&left)?;
        }
        Ok(())
    }

    fn leave(&self, replay: &Replay) -> Result<()> {
        let path = self.store.saved_path(replay.id);
        make_folder_of(&path)?;
        replays::write(&path, replay)?;
        // What cannot be read may be a newer version's. Another game may be tidying up too.
        let oldest = self.store.saved_games().into_iter().skip(SAVED_GAMES);
        oldest.filter(|old| replays::read(old).is_ok()).for_each(|old| _ = fs::remove_file(old));
        Ok(())
    }

    fn score(&self, replay: &Replay) -> Result<()> {
        let store = &self.store;
        let _lock = lock_folder_of(&store.scores_path())?;
        let mut scores = store.scores_to_change(&mut |it| self.send(Report::Warning(it)))?;
        let time = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
        let entry = Entry { time, ..Entry::of(replay) };
        let former = scores.table(&entry.table).first().map(|best| best.id);
        scores.record(entry.clone());
        let is_best = scores.table(&entry.table).first() == Some(&entry);
        let written =
            is_best && self.attempt(replays::write(&store.best_path(entry.id), replay)).is_some();
        store.write_scores(&scores)?;
        if let Some(former) = former.filter(|&former| written && former != entry.id) {
            // It may never have been written.
            let _ = fs::remove_file(store.best_path(former));
        }
        self.send(Report::Scores(scores));
        Ok(())
    }

    fn attempt<T>(&self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.send(Report::Unsaved(error))).ok()
    }

    fn send(&self, report: Report) {
        // Either fails only when nobody is left to tell.
        let _ = self.reports.send(report);
        if let Some(waker) = &self.waker {
            waker.wake();
        }
    }
}
