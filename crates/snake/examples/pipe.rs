//! A complete frontend with no terminal: letters come in on one pipe, and text goes out on another.

use std::io::{Read, Write, stdin, stdout};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::Result;
use snake_core::{Console, Drawn, Event, Frontend, Input, Launcher, Opening, Renderer, Scene};

struct Pipe(Receiver<Event>);

impl Renderer for Pipe {
    fn draw(&mut self, scene: &Scene) -> Result<Drawn> {
        let status: String = scene.status.iter().map(|stat| format!("{stat}  ")).collect();
        let panel = scene.panel.as_ref().map(ToString::to_string).unwrap_or_default();
        let sent = writeln!(stdout(), "{status}\n{}{panel}{}\n", scene.field, scene.hint);
        Ok(if sent.is_ok() { Drawn::Done } else { Drawn::Closed })
    }
}

impl Input for Pipe {
    fn poll(&mut self, timeout: Option<Duration>) -> Result<Option<Event>> {
        Ok(match self.0.recv_timeout(timeout.unwrap_or(Duration::MAX)) {
            Ok(event) => Some(event),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Event::Quit),
        })
    }
}

fn open(_: &Opening) -> Result<Box<dyn Frontend>> {
    let (sender, events) = mpsc::channel();
    std::thread::spawn(move || {
        let bytes = stdin().lock().bytes().map_while(Result::ok);
        bytes.filter_map(|byte| Event::typed(byte.into())).try_for_each(|event| sender.send(event))
    });
    Ok(Box::new(Pipe(events)))
}

fn main() -> std::process::ExitCode {
    snake_app::main(&[Launcher { console: Console::OwnsStdout, ..Launcher::new("pipe", open) }])
}
