//! The loop: an adapter between a [`Ui`] and a frontend. It moves, draws, and sleeps until an
//! event or the next deadline.

use std::time::Duration;

use anyhow::Result;
use snake_core::{Drawn, Event, Frontend, Size};
use snake_ui::{Command, Message, Ui};

use crate::frame_timer::FrameTimer;

/// Events taken between two frames at most, so that a flood of keys cannot stop the game.
const MAX_EVENTS: usize = 256;
/// How long moves are made without a look at the keys, however many are due.
const MAX_MOVING: Duration = Duration::from_millis(12);

/// The clock, the disk and the signals: the real ones, or a script's.
pub(crate) trait Host {
    /// The time since the start.
    fn now(&self) -> Duration;
    /// The longest that the frontend may wait, where it cannot be woken.
    fn max_poll(&self) -> Option<Duration>;
    fn perform(&mut self, command: Command);
    /// The next thing that the UI should know of a signal, or of work that has finished.
    fn next_message(&mut self, frontend: &mut dyn Frontend) -> Result<Option<Message>>;
}

pub(crate) struct Loop<'a, H> {
    ui: Ui,
    frontend: &'a mut dyn Frontend,
    host: &'a mut H,
    frames: FrameTimer,
    /// What the UI was last told of the screen.
    room: Option<Size>,
    widest_view: Option<Size>,
    visible: bool,
    done: bool,
}

impl<'a, H: Host> Loop<'a, H> {
    pub fn new(ui: Ui, frontend: &'a mut dyn Frontend, host: &'a mut H) -> Self {
        Self {
            ui,
            frontend,
            host,
            frames: FrameTimer::new(),
            room: None,
            widest_view: None,
            visible: true,
            done: false,
        }
    }

    /// Runs until the UI quits.
    pub fn run(&mut self) -> Result<()> {
        while !self.done {
            self.report_room();
            self.make_due_moves();
            if self.frames.is_due(self.host.now()) {
                self.draw()?;
            }
            self.take_events()?;
            while !self.done
                && let Some(message) = self.host.next_message(self.frontend)?
            {
                self.send(message);
            }
        }
        Ok(())
    }

    /// Has the game saved, if the UI has not quit by itself.
    pub fn quit(&mut self) {
        self.send(Event::Quit.into());
    }

    fn report_room(&mut self) {
        if let Some(room) = self.frontend.room()
            && self.room.replace(room) != Some(room)
        {
            self.send(Message::Room(room));
        }
    }

    fn make_due_moves(&mut self) {
        let started = self.host.now();
        let mut now = started;
        loop {
            let is_due = self.ui.next_wake().is_some_and(|wake| wake <= now);
            // Even with nothing due, the scene needs the time.
            self.update(now, Message::Tick);
            if !is_due {
                return;
            }
            self.frames.moved(started);
            now = self.host.now();
            if now - started >= MAX_MOVING {
                return;
            }
        }
    }

    fn draw(&mut self) -> Result<()> {
        let now = self.host.now();
        let drawn = self.frontend.draw(&self.ui.scene())?;
        self.frames.drawn(now, drawn);
        // It may depend on the theme, which a renderer learns from a scene.
        if let Some(view) = self.frontend.widest_view()
            && self.widest_view.replace(view) != Some(view)
        {
            let before = self.ui.scene().panel;
            self.update(now, Message::WidestView(view));
            if self.ui.scene().panel != before {
                self.frames.invalidate();
            }
        }
        let visible = !matches!(drawn, Drawn::TooSmall | Drawn::Blocked);
        if drawn == Drawn::Closed {
            self.quit();
        } else if visible != self.visible {
            self.visible = visible;
            self.send(Message::Visible(visible));
        }
        Ok(())
    }

    /// Sleeps until the next deadline or event, then takes all the events that are waiting.
    fn take_events(&mut self) -> Result<()> {
        let sleep = self.frames.sleep(self.host.now(), self.ui.next_wake());
        let mut timeout = sleep.into_iter().chain(self.host.max_poll()).min();
        for _ in 0..MAX_EVENTS {
            if self.done {
                break;
            }
            let Some(event) = self.frontend.poll(timeout)? else { break };
            self.send(event.into());
            timeout = Some(Duration::ZERO);
        }
        Ok(())
    }

    /// Sends a message that may change the picture.
    fn send(&mut self, message: Message) {
        self.frames.invalidate();
        self.update(self.host.now(), message);
    }

    fn update(&mut self, now: Duration, message: Message) {
        if self.done {
            return;
        }
        for command in self.ui.update(now, message) {
            self.done |= matches!(command, Command::Quit);
            self.host.perform(command);
        }
    }
}
