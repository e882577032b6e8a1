//! Waits on the terminal: for keys, a hang-up, a new size or the waker.
//!
//! Neither crossterm's event reader nor `getch` can keep a game's pace: one blocks on half a
//! sequence, the other hands over unknown sequences as keys, and both spin after a hang-up.

use std::io::{PipeReader, Read, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::io::Errno;
use rustix::process::getpgrp;
use rustix::stdio::stdin;
use rustix::termios::{QueueSelector, tcflush, tcgetpgrp};
use snake_core::{Event, Size, Waker};

use super::detect;
use crate::Repertoire;
use crate::keys::{Decoder, WIDTH_QUERY};
use crate::sys::Report;

/// The [`Input`](snake_core::Input) half of a terminal frontend. The terminal must be in raw mode.
pub struct Keyboard {
    decoder: Decoder,
    /// Gets a byte from the waker, if one was asked for.
    wake_pipe: Option<PipeReader>,
    size: Size,
}

impl Keyboard {
    /// The terminal's size, as of the last [`Event::Resized`].
    pub fn size(&self) -> Size {
        self.size
    }

    /// The next event, or what the mouse did.
    pub(crate) fn next_report(&mut self, timeout: Option<Duration>) -> Result<Option<Report>> {
        if let Some(report) = self.decoder.reports.pop_front() {
            return Ok(Some(report));
        }
        let esc_wait =
            self.decoder.deadline().map(|at| at.saturating_duration_since(Instant::now()));
        let timeout =
            timeout.into_iter().chain(esc_wait).min().map(Timespec::try_from).transpose()?;
        let terminal = PollFd::from_borrowed_fd(stdin(), PollFlags::IN);
        let wake_pipe = self.wake_pipe.as_ref().map(|pipe| PollFd::new(pipe, PollFlags::IN));
        let mut watched = [terminal.clone(), wake_pipe.unwrap_or(terminal)];
        match rustix::event::poll(&mut watched, timeout.as_ref()) {
            Err(Errno::INTR) => return Ok(None),
            result => result.context("cannot wait for the terminal")?,
        };
        let [typed, woken] = watched.map(|watched| !watched.revents().is_empty());
        // The app wakes us on a resize. Without a waker it cannot, so look after every wait.
        match &mut self.wake_pipe {
            Some(pipe) if woken => {
                let _count = pipe.read(&mut [0; 64])?;
                self.check_size();
            }
            Some(_) => {}
            None => self.check_size(),
        }
        if typed {
            self.read();
        } else if esc_wait.is_some() {
            self.decoder.expire(Instant::now());
        }
        Ok(self.decoder.reports.pop_front())
    }

    /// The bytes that ask the terminal how wide its symbols are. Its answer comes in among the keys.
    pub(crate) fn ask_width(&mut self) -> &'static str {
        self.decoder.awaits_width = true;
        WIDTH_QUERY
    }

    /// What that answer showed, once it has come.
    pub(crate) fn take_measured(&mut self) -> Option<Repertoire> {
        self.decoder.measured.take()
    }

    pub(crate) fn new_waker(&mut self) -> Option<Waker> {
        let (reader, writer) = std::io::pipe().ok()?;
        self.wake_pipe = Some(reader);
        Some(Waker::new(move || _ = (&writer).write(&[0])))
    }

    fn check_size(&mut self) {
        let size = detect::size();
        if size != self.size {
            self.size = size;
            self.decoder.push(Some(Event::Resized));
        }
    }

    fn read(&mut self) {
        let mut bytes = [0; 1024];
        match rustix::io::read(stdin(), &mut bytes) {
            Ok(count @ 1..) => self.decoder.feed(&bytes[..count], Instant::now()),
            Err(Errno::INTR | Errno::AGAIN) => {}
            Ok(0) | Err(_) => self.decoder.push(Some(Event::Quit)),
        }
    }
}

impl Default for Keyboard {
    fn default() -> Self {
        Self { decoder: Decoder::default(), wake_pipe: None, size: detect::size() }
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        // Keys meant for the game must not reach the shell. In the background, they are the shell's.
        if tcgetpgrp(stdin()).ok().is_none_or(|foreground| foreground == getpgrp()) {
            let _ = tcflush(stdin(), QueueSelector::IFlush);
        }
    }
}
