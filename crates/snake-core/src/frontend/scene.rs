//! Everything that is on screen at one moment, as meaning. The looks are the frontend's.

use std::fmt;
use std::ops::Range;
use std::time::Duration;

use crate::{Dir, Effect, Field, Point, Rect, Role, Size, Snake, Theme};

/// One picture to draw. Its text is ready to show, and holds no control characters.
///
/// `field`, `status`, `hint` and `panel` make a playable game. The rest is polish.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    /// The cells, their links, and the snakes.
    pub field: &'a Field,
    /// Figures for a line above the field, the most important first.
    pub status: Vec<Stat>,
    /// What is being played: the level or the mode.
    pub caption: &'a str,
    /// A line for below the field: the keys that matter now, with three spaces between them.
    pub hint: &'a str,
    /// A box over the field: the menu, the help, the pause or the end.
    pub panel: Option<Panel>,
    /// The colour of each [`Role`].
    pub theme: &'a Theme,
    /// One for each of the field's snakes.
    pub poses: Vec<Pose<'a>>,
    /// The cell to keep in view, and clear of the panel.
    pub focus: Point,
    /// Whether several people share the screen, so that seeing much matters more than detail.
    pub shared: bool,
    /// How far the last move has come, from 0 to 1. The field already shows where it ends.
    pub progress: f32,
    /// A running time for idle motion; `None` while all stands still, or animation is off.
    pub clock: Option<Duration>,
    /// Short animations that are under way.
    pub effects: &'a [Effect],
}

impl Scene<'_> {
    /// How far, in cells, a snake's ends still have to glide to where the field has them.
    pub fn lag(&self, snake: &Snake) -> f32 {
        if snake.alive() { 1.0 - self.progress } else { 0.0 }
    }

    /// The cells that a panel should leave in view, what matters most first: the focus, the cells
    /// around it, and the neck if a head is there.
    pub fn limelight(&self) -> [Rect; 3] {
        let cell = |origin| Rect { origin, size: Size::new(1, 1) };
        let neck = self.field.segment(self.focus).and_then(|head| head.behind);
        let behind = neck.map_or(self.focus, |dir| self.focus.step(dir).step(dir));
        [cell(self.focus), cell(self.focus).grown(1, 1), cell(behind).grown(1, 1)]
    }
}

/// How a snake holds itself between two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose<'a> {
    /// Where its head points: the way that it will go next, as soon as the key is in.
    pub facing: Dir,
    /// A name to show by its head, while people need to find their snake.
    pub tag: Option<&'a str>,
}

/// A figure with a name. Prints as `Score 30`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stat {
    /// Its name.
    pub label: &'static str,
    /// The figure.
    pub value: u64,
    /// The figure's colour.
    pub role: Role,
}

impl fmt::Display for Stat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.label, self.value)
    }
}

/// A titled list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    /// Such as `Paused`.
    pub title: String,
    /// The title's colour.
    pub role: Role,
    /// From top to bottom.
    pub rows: Vec<Row>,
    /// The row to mark: the menu's cursor, or a new entry among the scores.
    pub selected: Option<usize>,
    /// A line for below the rows, about the selected one. It may be empty.
    pub note: String,
    /// Characters across, at least: enough that the box holds still while its rows change.
    pub width: usize,
}

impl Panel {
    /// The rows to show where only `room` fit: the selected one and those around it.
    pub fn visible_rows(&self, room: usize) -> Range<usize> {
        let count = room.min(self.rows.len());
        let first = self.selected.unwrap_or(0).saturating_sub(count / 2);
        let first = first.min(self.rows.len() - count);
        first..first + count
    }
}

/// A line of a [`Panel`]. One without text is a gap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// On the left.
    pub label: String,
    /// On the right. It may be empty.
    pub value: String,
    /// The colour of both.
    pub role: Role,
}

impl Row {
    /// A row in the colour of text.
    pub fn new(label: impl ToString, value: impl ToString) -> Self {
        Self { label: label.to_string(), value: value.to_string(), role: Role::Text }
    }

    /// The same row in another colour.
    pub fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }
}
