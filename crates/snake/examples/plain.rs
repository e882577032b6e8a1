//! A complete frontend: plain characters, with the whole screen sent for every frame.

use std::io::{Write, stdout};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use crossterm::{cursor, execute, terminal};
use snake_core::{Drawn, Event, Frontend, Input, Launcher, Letters, Opening, Renderer};
use snake_core::{Point, Rect, Scene, Size, Waker, view};
use snake_tty::{Keyboard, NEEDS, check};

const PLAIN: Launcher = Launcher { check, needs: NEEDS, ..Launcher::new("plain", open) };

fn main() -> ExitCode {
    snake_app::main(&[PLAIN])
}

#[derive(Default)]
struct Plain {
    keyboard: Keyboard,
    /// The cells in view.
    view: Rect,
}

fn open(_: &Opening) -> Result<Box<dyn Frontend>> {
    let mut plain = Plain::default();
    plain.resume()?;
    Ok(Box::new(plain))
}

impl Renderer for Plain {
    fn draw(&mut self, scene: &Scene) -> Result<Drawn> {
        let (width, room) = (self.keyboard.size().width, self.room().unwrap_or_default());
        let fits = room.holds(Size::new(10, 5));
        let mut lines = vec![scene.status.iter().map(|stat| format!("{stat}  ")).collect()];
        if !fits {
            lines = vec!["Needs 24x9".to_owned()];
        } else if let Some(panel) = &scene.panel {
            lines.push(panel.title.clone());
            for index in panel.visible_rows(room.height as usize) {
                let mark = if panel.selected == Some(index) { '>' } else { ' ' };
                let row = &panel.rows[index];
                lines.push(format!("{mark} {:<22}{}", row.label, row.value));
            }
            lines.extend([panel.note.clone(), scene.hint.to_owned()]);
        } else {
            self.view.size = room.min(scene.field.size());
            self.view = view::follow(self.view, scene.field.size(), scene.focus);
            let cells = self.view.grown(1, 1); // All around the field is wall.
            for y in cells.origin.y..cells.bottom() {
                let row = (cells.origin.x..cells.right()).map(|x| Point::new(x, y));
                let letters = row.map(|at| Letters::ASCII.of(scene.field.tile(at)));
                lines.push(letters.flat_map(|letter| [letter, ' ']).collect());
            }
            lines.push(scene.hint.to_owned());
        }
        let clip = |line: &String| format!("{line:.*}", width.max(1) as usize - 1);
        let text = lines.iter().map(clip).collect::<Vec<_>>().join("\x1b[K\r\n");
        write!(stdout(), "\x1b[H{text}\x1b[J")?;
        stdout().flush()?;
        Ok(if fits { Drawn::Done } else { Drawn::TooSmall })
    }

    fn room(&self) -> Option<Size> {
        let Size { width, height } = self.keyboard.size();
        Some(Size::new(width / 2 - 2, height - 4))
    }

    fn suspend(&mut self) -> Result<()> {
        terminal::disable_raw_mode()?;
        write!(stdout(), "{}", Keyboard::REPORTS_OFF)?;
        Ok(execute!(stdout(), terminal::LeaveAlternateScreen, cursor::Show)?)
    }

    fn resume(&mut self) -> Result<()> {
        terminal::enable_raw_mode()?;
        write!(stdout(), "{}", Keyboard::REPORTS_ON)?;
        Ok(execute!(stdout(), terminal::EnterAlternateScreen, cursor::Hide)?)
    }
}

impl Input for Plain {
    fn poll(&mut self, timeout: Option<Duration>) -> Result<Option<Event>> {
        self.keyboard.poll(timeout)
    }

    fn waker(&mut self) -> Option<Waker> {
        self.keyboard.waker()
    }
}

impl Drop for Plain {
    fn drop(&mut self) {
        let _ = self.suspend();
    }
}
