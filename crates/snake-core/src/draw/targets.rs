//! Turns a pointer's place into the hint or row that is there. A renderer notes where it drew
//! each, in its own units: cells or pixels.

use crate::{Dir, Event, ItemId, Point, Rect};

/// What a pointer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerAction {
    /// It moved.
    Move,
    /// Its main button went down.
    Press,
    /// Its wheel turned one notch, up or down.
    Wheel(Dir),
}

/// The places on the screen that a pointer can hit.
#[derive(Debug, Default)]
pub struct Targets {
    /// Where two overlap, the later is on top.
    areas: Vec<(Rect, ItemId)>,
    /// What the last [`Event::Hover`] named.
    hovered: Option<ItemId>,
}

impl Targets {
    /// Forgets them all, before they are drawn again.
    pub fn clear(&mut self) {
        self.areas.clear();
    }

    /// Notes where something was drawn, if it has an id.
    pub fn add(&mut self, area: Rect, id: Option<ItemId>) {
        self.areas.extend(id.map(|id| (area, id)));
    }

    /// The event for `action` at `at`, if it makes any.
    pub fn event(&mut self, action: PointerAction, at: Point) -> Option<Event> {
        let hit = self.areas.iter().rfind(|(area, _)| area.contains(at)).map(|&(_, id)| id);
        match action {
            PointerAction::Move if hit == self.hovered => None,
            PointerAction::Move => {
                self.hovered = hit;
                Some(Event::Hover(hit))
            }
            PointerAction::Press => hit.map(Event::Click),
            PointerAction::Wheel(dir) => Some(Event::Scroll(dir)),
        }
    }
}
