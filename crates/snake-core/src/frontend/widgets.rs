//! The words of a scene: hints, and the panel with its rows. They carry meaning, never padding.

use std::fmt;
use std::ops::Range;

use crate::{Key, Role};

/// Names a hint or a row that can be chosen. A frontend need not look inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ItemId {
    /// The hint for this key.
    Hint(Key),
    /// The panel's row at this index.
    Row(usize),
}

/// One part of the line below the field. Prints as `p pause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// `None` if it cannot be chosen.
    pub id: Option<ItemId>,
    /// What it is.
    pub kind: HintKind,
    /// The name of its key. It is empty unless this is a [`HintKind::Key`].
    pub key: String,
    /// What the key does, or the message.
    pub label: String,
}

/// What a [`Hint`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HintKind {
    /// A key, and what it does.
    Key,
    /// A few words, such as `Steer to start`.
    Message,
    /// Why the last key did not work.
    Error,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.key.is_empty() {
            write!(f, "{} ", self.key)?;
        }
        f.write_str(&self.label)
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
    /// A panel with nothing selected, and no note.
    pub fn new(title: impl Into<String>, rows: Vec<Row>) -> Self {
        let (title, note) = (title.into(), String::new());
        Self { title, role: Role::Accent, rows, selected: None, note, width: 0 }
    }

    /// The rows to show where only `room` fit: the selected one and those around it.
    pub fn visible_rows(&self, room: usize) -> Range<usize> {
        let count = room.min(self.rows.len());
        let first = self.selected.unwrap_or(0).saturating_sub(count / 2);
        let first = first.min(self.rows.len() - count);
        first..first + count
    }

    /// The width of each column of [`details`](Row::details), where `measure` gives a text's.
    pub fn detail_widths(&self, measure: impl Fn(&str) -> i32) -> Vec<i32> {
        let mut widths = Vec::new();
        for row in &self.rows {
            widths.resize(widths.len().max(row.details.len()), 0);
            for (width, detail) in widths.iter_mut().zip(&row.details) {
                *width = measure(detail).max(*width);
            }
        }
        widths
    }
}

/// As plain text: the title in brackets, each row with `>` before the selected one, and the note.
impl fmt::Display for Panel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "[{}]", self.title)?;
        for (index, row) in self.rows.iter().enumerate() {
            let mark = if self.selected == Some(index) { '>' } else { ' ' };
            let line = format!("{mark} {} {} {}", row.label, row.value, row.details.join(" "));
            writeln!(f, "{}", line.trim_end())?;
        }
        writeln!(f, "{}", self.note)
    }
}

/// A line of a [`Panel`]. Its `label` and `value` are all that a player needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// `None` if it cannot be chosen.
    pub id: Option<ItemId>,
    /// What it is.
    pub kind: RowKind,
    /// On the left.
    pub label: String,
    /// On the right. It may be empty.
    pub value: String,
    /// Further columns of a table, after the value. They matter less, and may be left out.
    pub details: Vec<String>,
    /// The colour of its text.
    pub role: Role,
}

/// What a [`Row`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RowKind {
    /// Something to read.
    Text,
    /// The names of a table's columns.
    Heading,
    /// An empty line.
    Gap,
    /// Something to do.
    Button,
    /// A setting, whose value Left and Right change.
    Choice,
    /// A setting, whose value is being typed.
    Input,
}

impl Row {
    /// A row to read, in the colour of text.
    pub fn new(label: impl ToString, value: impl ToString) -> Self {
        let (label, value) = (label.to_string(), value.to_string());
        Self { id: None, kind: RowKind::Text, label, value, details: Vec::new(), role: Role::Text }
    }

    /// An empty line.
    pub fn gap() -> Self {
        Self::new("", "").kind(RowKind::Gap)
    }

    /// The same row as another kind.
    pub fn kind(self, kind: RowKind) -> Self {
        Self { kind, ..self }
    }

    /// The same row in another colour.
    pub fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// The same row with one more column.
    pub fn detail(mut self, detail: impl ToString) -> Self {
        self.details.push(detail.to_string());
        self
    }
}
