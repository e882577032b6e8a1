//! The words of a scene: hints, and the panel with its rows. They carry meaning, never padding.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use crate::{Field, Key, Role};

/// Names a hint or a row that can be chosen. A frontend need not look inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ItemId {
    /// The hint for this key.
    Hint(Key),
    /// The panel's row at this index.
    Row(usize),
    /// The mark on that row that steps its value back.
    Previous(usize),
}

impl ItemId {
    /// For a [`RowKind::Choice`], the id of the mark that steps its value back.
    pub fn previous(self) -> Option<Self> {
        if let Self::Row(index) = self { Some(Self::Previous(index)) } else { None }
    }
}

/// One part of the line below the field. Prints as `p pause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// `None` if it cannot be chosen.
    pub id: Option<ItemId>,
    /// What it is.
    pub kind: HintKind,
    /// The name of its key. It is empty unless this is a [`HintKind::Key`], and on a touch screen.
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

/// The game's name and the ways to play, over the board of the first screen. A frontend may leave
/// it out: each offer is among the hints too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Banner {
    /// The game's name.
    pub title: &'static str,
    /// What one key or click starts, the most important first.
    pub offers: Vec<Hint>,
}

/// Where a [`Panel`] wants to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Placement {
    /// In the middle, whatever is under it, so that it holds still.
    Centre,
    /// Where it leaves the scene's [`limelight`](crate::Scene::limelight) in view.
    BesideFocus,
    /// Where it hides nothing [in play](crate::Scene::in_play). If there is no such place, its
    /// title alone goes beside the board.
    ClearOfPlay,
    /// Nowhere over the board: its title alone goes beside it.
    OffBoard,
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
    /// Rows down, at least, for the same reason.
    pub height: usize,
    /// The row to keep in the middle where not all fit; `None` shows the first ones.
    pub scroll_to: Option<usize>,
    /// Where it wants to be.
    pub placement: Placement,
    /// A board to show small and whole, beside the rows.
    pub preview: Option<Arc<Field>>,
}

impl Panel {
    /// A panel with nothing selected, and no note.
    pub fn new(title: impl Into<String>, rows: Vec<Row>) -> Self {
        let (title, note) = (title.into(), String::new());
        Self {
            title,
            role: Role::Accent,
            rows,
            selected: None,
            note,
            width: 0,
            height: 0,
            scroll_to: None,
            placement: Placement::Centre,
            preview: None,
        }
    }

    /// The rows to show where only `room` fit.
    pub fn visible_rows(&self, room: usize) -> Range<usize> {
        let count = room.min(self.rows.len());
        let first = self.scroll_to.unwrap_or(0).saturating_sub(count / 2);
        let first = first.min(self.rows.len() - count);
        first..first + count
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
    /// Stars that may be drawn in place of the value, which says the same.
    pub rating: Option<Rating>,
}

/// Some stars out of a few.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// The full ones, which come first.
    pub earned: u8,
    /// The full and the empty ones.
    pub out_of: u8,
}

impl Rating {
    /// More stars than this are given as a number.
    const MOST_SPELLED: u8 = 5;

    /// As text, such as `**.` or, for many, `*7`.
    pub fn spelled(self, full: char, empty: char) -> String {
        if self.out_of > Self::MOST_SPELLED {
            return format!("{full}{}", self.earned);
        }
        (0..self.out_of).map(|nth| if nth < self.earned { full } else { empty }).collect()
    }

    /// Whether it has too many stars to draw each.
    pub fn is_long(self) -> bool {
        self.out_of > Self::MOST_SPELLED
    }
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
    /// The way to another page.
    Page,
    /// A setting, whose value Left and Right change.
    Choice,
    /// A setting, whose value is being typed.
    Input,
}

impl Row {
    /// A row to read, in the colour of text.
    pub fn new(label: impl ToString, value: impl ToString) -> Self {
        let (label, value) = (label.to_string(), value.to_string());
        Self {
            id: None,
            kind: RowKind::Text,
            label,
            value,
            details: Vec::new(),
            role: Role::Text,
            rating: None,
        }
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

    /// The same row with stars for its value.
    pub fn rating(self, rating: Rating) -> Self {
        Self { rating: Some(rating), ..self }
    }

    /// The same row with one more column.
    pub fn detail(mut self, detail: impl ToString) -> Self {
        self.details.push(detail.to_string());
        self
    }
}
