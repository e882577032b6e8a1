//! Runs the [`Store`] on a thread of its own, so that a slow disk never delays a move.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

use anyhow::{Error, anyhow};
use snake_core::Waker;
use snake_data::{Occasion, Reply, Request, Store};

use crate::files::Files;
use crate::signals;

/// The loop's end.
pub(crate) struct BackgroundSaver {
    tasks: Sender<Task>,
    replies: Receiver<Reply>,
    thread: JoinHandle<Finished>,
}

enum Task {
    Perform(Request),
    /// Drop this, to show that all earlier tasks are done.
    Release(Sender<()>),
}

/// How a run's saving went.
pub(crate) struct Finished {
    /// Whether the last game was left, and can be resumed.
    pub resumable: bool,
    pub warnings: Vec<Error>,
}

/// The thread's end.
struct SaveWorker {
    store: Store<Files>,
    replies: Sender<Reply>,
    waker: Option<Waker>,
}

impl BackgroundSaver {
    /// `waker` is called when there are replies.
    pub fn new(store: Store<Files>, waker: Option<Waker>) -> Self {
        let (tasks, task_queue) = mpsc::channel();
        let (reply_sender, replies) = mpsc::channel();
        let worker = SaveWorker { store, replies: reply_sender, waker };
        Self { tasks, replies, thread: signals::spawn(move || worker.run(task_queue)) }
    }

    pub fn send(&self, request: Request) {
        // This fails only if the thread has panicked, which `finish` reports.
        let _ = self.tasks.send(Task::Perform(request));
    }

    pub fn next_reply(&self) -> Option<Reply> {
        self.replies.try_recv().ok()
    }

    /// Returns once all requests so far are done.
    pub fn wait(&self) {
        let (release, released) = mpsc::channel();
        let _ = self.tasks.send(Task::Release(release));
        let _closed = released.recv();
    }

    /// Finishes the work.
    pub fn finish(self) -> Finished {
        drop(self.tasks);
        self.thread.join().unwrap_or_else(|_| Finished {
            resumable: false,
            warnings: vec![anyhow!("saving failed; this is a bug")],
        })
    }
}

impl SaveWorker {
    fn run(mut self, tasks: Receiver<Task>) -> Finished {
        let mut left = false;
        for task in tasks {
            match task {
                Task::Perform(request) => {
                    if let Request::SaveGame(_, occasion) = &request {
                        left = *occasion == Occasion::Left;
                    }
                    self.perform(request);
                }
                Task::Release(release) => drop(release),
            }
        }
        let resumable = self.store.retry() && left;
        Finished { resumable, warnings: self.store.take_warnings() }
    }

    fn perform(&mut self, request: Request) {
        let replies = self.store.perform(request);
        if replies.is_empty() {
            return;
        }
        for reply in replies {
            // This fails only when nobody is left to tell.
            let _ = self.replies.send(reply);
        }
        if let Some(waker) = &self.waker {
            waker.wake();
        }
    }
}
