//! Says why a link or a file did not open. Any key closes it.

use snake_core::{Hint, Key, Panel, Role, Row};

use super::{Press, Screen, Transition};
use crate::session::Session;
use crate::{hints, words};

/// Characters across, and the lines' worth of text that is kept.
const WIDTH: usize = 34;
const MAX_LINES: usize = 6;

pub(crate) struct Notice {
    lines: Vec<String>,
}

impl Notice {
    /// `cause` may quote the link or the file, so it loses its control characters.
    pub fn open(cause: &str) -> Box<dyn Screen> {
        let text: String = words::capitalised(cause)
            .replace(char::is_control, " ")
            .chars()
            .take(WIDTH * MAX_LINES)
            .collect();
        Box::new(Self {
            lines: textwrap::wrap(&text, WIDTH).into_iter().map(String::from).collect(),
        })
    }
}

impl Screen for Notice {
    fn key(&mut self, _: Press, _: &mut Session) -> Transition {
        Transition::Pop
    }

    fn hints(&self, _: &Session) -> Vec<Hint> {
        vec![hints::key(Key::Esc, words::hint::BACK)]
    }

    fn panel(&self, _: &Session) -> Option<Panel> {
        let rows = self.lines.iter().map(|line| Row::new(line, "")).collect();
        Some(Panel { role: Role::Danger, ..Panel::new(words::CANNOT_OPEN, rows) })
    }
}
