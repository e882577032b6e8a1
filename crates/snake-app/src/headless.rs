//! A frontend without a device or a clock: it plays a script through the real loop, at once.
//!
//! ```
//! use snake_app::headless::{self, Step, Text};
//! use snake_core::Dir;
//!
//! let mut screen = Text::default();
//! let script = [Step::arrow(Dir::Up), Step::wait(5000)];
//! let results = headless::play("10 6 --seed 1", &script, &mut screen)?;
//! assert_eq!(results, ["Score 0, length 4, 4 moves. Hit a wall."]);
//! assert!(screen.0.contains("Game over"));
//! # anyhow::Ok(())
//! ```

use std::cell::Cell;
use std::collections::VecDeque;
use std::time::Duration;

use anyhow::Result;
use snake_core::{Dir, Drawn, Event, Frontend, Input, Key, Renderer, Scene, Size};
use snake_data::{MemoryStorage, Settings, Store};
use snake_ui::{Command, Message, Ui, UiConfig};

use crate::levels::Levels;
use crate::run::{Host, Loop};

/// One line of a script.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// Report an event. Events in a row arrive together, before the next move or frame.
    Event(Event),
    /// Let time pass, with all its moves and frames.
    Wait(Duration),
    /// Let time pass without the game running, as on an overloaded machine.
    Stall(Duration),
}

impl Step {
    /// Press an arrow.
    pub const fn arrow(dir: Dir) -> Self {
        Self::Event(Event::Key(Key::Arrow(dir)))
    }

    /// Type a character; `'\n'` is Enter and `'\x1b'` is Esc.
    pub fn key(c: char) -> Self {
        Self::Event(Event::typed(c).unwrap_or(Event::Redraw))
    }

    /// Let this many milliseconds pass.
    pub const fn wait(millis: u64) -> Self {
        Self::Wait(Duration::from_millis(millis))
    }
}

/// Plays `script` with the command-line `options`, draws through `renderer`, and quits at the
/// script's end. Returns the result lines. It reads no settings or scores, and writes no file.
pub fn play(options: &str, script: &[Step], renderer: &mut dyn Renderer) -> Result<Vec<String>> {
    let words = ["snake"].into_iter().chain(options.split_whitespace());
    let args = crate::cli::parse(&[], words.map(Into::into))?.play;
    let mut settings = Settings::default();
    args.apply(&mut settings, &Levels::default())?;
    let ui = Ui::new(UiConfig { settings, start: args.start(), ..UiConfig::default() })?;

    let clock = Cell::default();
    let mut frontend =
        Scripted { renderer, script: script.iter().copied().collect(), clock: &clock };
    let mut host = ScriptHost {
        clock: &clock,
        store: Store::new(MemoryStorage::default()),
        replies: VecDeque::new(),
        results: Vec::new(),
    };
    Loop::new(ui, &mut frontend, &mut host).run()?;
    Ok(host.results)
}

/// A renderer that keeps the last scene as text: status, field, panel and hint.
#[derive(Debug, Default)]
pub struct Text(pub String);

impl Renderer for Text {
    fn draw(&mut self, scene: &Scene) -> Result<Drawn> {
        let status: Vec<String> = scene.status.iter().map(ToString::to_string).collect();
        self.0 = format!("{}\n{}", status.join("  "), scene.field);
        if let Some(panel) = &scene.panel {
            self.0 += &panel.to_string();
        }
        self.0 += scene.hint;
        Ok(Drawn::Done)
    }

    fn snapshot(&self) -> Option<Vec<u8>> {
        Some(self.0.clone().into_bytes())
    }
}

struct Scripted<'a> {
    renderer: &'a mut dyn Renderer,
    script: VecDeque<Step>,
    clock: &'a Cell<Duration>,
}

impl Renderer for Scripted<'_> {
    fn draw(&mut self, scene: &Scene) -> Result<Drawn> {
        self.renderer.draw(scene)
    }

    fn room(&self) -> Option<Size> {
        self.renderer.room()
    }

    fn widest_view(&self) -> Option<Size> {
        self.renderer.widest_view()
    }
}

impl Input for Scripted<'_> {
    fn poll(&mut self, timeout: Option<Duration>) -> Result<Option<Event>> {
        if timeout == Some(Duration::ZERO) && !matches!(self.script.front(), Some(Step::Event(_))) {
            return Ok(None);
        }
        let passed = match self.script.pop_front() {
            None => return Ok(Some(Event::Quit)),
            Some(Step::Event(event)) => return Ok(Some(event)),
            Some(Step::Stall(time)) => time,
            Some(Step::Wait(time)) => {
                let slept = timeout.map_or(time, |timeout| timeout.min(time));
                if slept < time {
                    self.script.push_front(Step::Wait(time - slept));
                }
                slept
            }
        };
        self.clock.set(self.clock.get() + passed);
        Ok(None)
    }
}

/// The script's clock, and a store in memory.
struct ScriptHost<'a> {
    clock: &'a Cell<Duration>,
    store: Store<MemoryStorage>,
    replies: VecDeque<Message>,
    results: Vec<String>,
}

impl Host for ScriptHost<'_> {
    fn now(&self) -> Duration {
        self.clock.get()
    }

    fn max_poll(&self) -> Option<Duration> {
        None
    }

    fn perform(&mut self, command: Command) {
        match command {
            Command::Print(line) => self.results.push(line),
            Command::Store(request) => {
                self.replies.extend(self.store.perform(request).into_iter().map(Message::Stored));
            }
            _ => {}
        }
    }

    fn next_message(&mut self, _: &mut dyn Frontend) -> Result<Option<Message>> {
        Ok(self.replies.pop_front())
    }
}
