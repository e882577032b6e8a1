//! What the screens that are lists share: a cursor, the keys that move it, and a panel that has
//! the same size on every page of the menu.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use snake_core::{Dir, Field, Game, Hint, Key, Panel, Row, Size, Twist};
use snake_data::{Action, Setup};

use super::{Press, Transition};
use crate::{hints, words};

/// A page's characters across, and its rows down.
const WIDTH: usize = 34;
const HEIGHT: usize = 11;
/// The rows that one key scrolls a text by.
const SCROLL_STEP: isize = 4;

#[derive(Default)]
pub(super) struct List {
    /// The panel's row that the cursor is on.
    pub selected: usize,
    /// Why the last key did not work.
    pub error: Option<String>,
}

impl List {
    pub fn starting_at(selected: usize) -> Self {
        Self { selected, error: None }
    }

    /// Moves the cursor up or down within `rows`, round the ends, or closes the list.
    pub fn navigate(&mut self, press: Press, rows: Range<usize>) -> Transition {
        self.error = None;
        match press.dir() {
            Some(Dir::Up) if self.selected > rows.start => self.selected -= 1,
            Some(Dir::Up) => self.selected = rows.last().unwrap_or(self.selected),
            Some(Dir::Down) if self.selected + 1 < rows.end => self.selected += 1,
            Some(Dir::Down) => self.selected = rows.start,
            None if press.goes_back() => return Transition::Pop,
            None if press.action == Some(Action::Menu) => return Transition::PopAll,
            _ => {}
        }
        Transition::Stay
    }

    /// As [`navigate`](Self::navigate), for `count` rows to read: the cursor is not shown, and is
    /// only the row to scroll to.
    pub fn scroll(&mut self, press: Press, count: usize) -> Transition {
        let Some(dir) = press.dir() else { return self.navigate(press, 0..count) };
        let moved = self.selected.saturating_add_signed(SCROLL_STEP * dir.offset().y as isize);
        self.selected = moved.min(count.saturating_sub(1));
        Transition::Stay
    }

    /// The transition, or else stays and shows the error.
    pub fn attempt(&mut self, result: Result<Transition>) -> Transition {
        self.error = result.as_ref().err().map(ToString::to_string);
        result.unwrap_or(Transition::Stay)
    }

    pub fn panel(&self, title: &str, rows: Vec<Row>, note: &str) -> Panel {
        let selected = Some(self.selected);
        Panel {
            selected,
            scroll_to: selected,
            note: note.into(),
            width: WIDTH,
            height: HEIGHT,
            ..Panel::new(title, rows)
        }
    }

    /// The error, or else `own` and the keys of every list. Those that matter most come first.
    pub fn hints(&self, own: impl IntoIterator<Item = Hint>) -> Vec<Hint> {
        if let Some(error) = &self.error {
            return vec![hints::error(error), hints::key(Key::Esc, words::hint::BACK)];
        }
        let mut hints: Vec<Hint> = own.into_iter().collect();
        hints.insert(hints.len().min(1), hints::key(Key::Esc, words::hint::BACK));
        hints.push(hints::arrows(Dir::Down, words::hint::CHOOSE));
        hints
    }
}

/// The first position of a game by `setup`, to show beside a list. `None` if it has no room.
pub(super) fn preview(setup: &Setup, room: Size) -> Option<Arc<Field>> {
    let mut rules = setup.rules(room).ok()?;
    // A preview is for seeing the board.
    if rules.twists.contains(Twist::Dark) {
        rules.twists = rules.twists.toggled(Twist::Dark);
    }
    let game = Game::new(&rules, setup.seed.unwrap_or(0)).ok()?;
    Some(Arc::new(game.field().clone()))
}

/// A page with nothing to choose, which says why.
pub(super) fn empty_panel(title: &str, text: &str, note: &str) -> Panel {
    Panel { selected: None, ..List::default().panel(title, vec![Row::new(text, "")], note) }
}
