//! What the pointer is on. A click or the wheel acts as the key that does the same, so a screen
//! needs no code for them.

use snake_core::{Dir, ItemId, Key, Panel};

#[derive(Default)]
pub(crate) struct Pointer {
    pub hovered: Option<ItemId>,
    /// The row that a list was scrolled to when the pointer came. If the list followed the
    /// selection, it would run away from under the pointer.
    pub scroll_to: Option<usize>,
}

/// The panel's row that `id` belongs to, if that can be chosen.
pub(crate) fn row_of(id: ItemId, panel: &Panel) -> Option<usize> {
    match id {
        ItemId::Row(row) | ItemId::Previous(row) => panel.rows.get(row)?.id.map(|_| row),
        _ => None,
    }
}

/// The key that a click on `id` stands for, once its row is selected.
pub(crate) fn click_key(id: ItemId) -> Key {
    match id {
        ItemId::Hint(key) => key,
        ItemId::Previous(_) => Key::Arrow(Dir::Left),
        _ => Key::Enter,
    }
}

/// Whether the wheel can go on towards `dir`. Unlike the keys, it stops at the ends of a list.
pub(crate) fn can_scroll(panel: &Panel, dir: Dir) -> bool {
    let is_text = panel.rows.iter().filter(|row| row.id.is_some()).count() < 2;
    let (Some(selected), false) = (panel.selected, is_text) else { return true };
    let rest = if dir == Dir::Up { &panel.rows[..selected] } else { &panel.rows[selected + 1..] };
    rest.iter().any(|row| row.id.is_some())
}
