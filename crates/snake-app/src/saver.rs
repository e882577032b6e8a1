//! Runs the [`Store`] on a thread of its own, so that a slow disk never delays a move.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use anyhow::{Error, anyhow};
use snake_core::Waker;
use snake_data::{Reply, Request, Store};

use crate::files::Files;

/// The loop's end.
pub(crate) struct BackgroundSaver {
    tasks: Sender<Task>,
    replies: Receiver<Reply>,
    thread: JoinHandle<Vec<Error>>,
}

enum Task {
    Perform(Request),
    /// Drop this, to show that all earlier tasks are done.
    Release(Sender<()>),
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
        Self { tasks, replies, thread: thread::spawn(move || worker.run(task_queue)) }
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

    /// Finishes the work, and returns all that went wrong.
    pub fn finish(self) -> Vec<Error> {
        drop(self.tasks);
        self.thread.join().unwrap_or_else(|_| vec![anyhow!("saving failed; this is a bug")])
    }
}

impl SaveWorker {
    fn run(mut self, tasks: Receiver<Task>) -> Vec<Error> {
        for task in tasks {
            match task {
                Task::Perform(request) => self.perform(request),
                Task::Release(release) => drop(release),
            }
        }
        self.store.take_warnings()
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
