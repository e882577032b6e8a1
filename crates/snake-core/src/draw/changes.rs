//! Compares each scene with the one before, so that a renderer paints only what changed.

use crate::{EffectKind, ItemId, Point, Rect, Scene, Size, Stat, Theme, Tile};

/// Remembers what a renderer has on its screen.
#[derive(Debug, Default)]
pub struct ChangeTracker {
    /// `None` if the next scene must be painted whole.
    shown: Option<Shown>,
    /// The tiles in view, row by row.
    tiles: Vec<Tile>,
    /// The cells to paint for the latest scene.
    dirty: Vec<Point>,
    /// The cells to paint for the next scene, whatever their tiles.
    dirty_next: Vec<Point>,
}

#[derive(Debug)]
struct Shown {
    theme: Theme,
    board: Size,
    wraps: bool,
    view: Rect,
    status: Vec<Stat>,
    caption: String,
    hint: String,
    hovered: Option<ItemId>,
}

/// What must be painted for a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Changes<'a> {
    /// Whether nothing on the screen can be kept. All the other parts are then set too.
    pub everything: bool,
    /// Whether the status line or the caption changed.
    pub status: bool,
    /// Whether the hint changed.
    pub hint: bool,
    /// The cells in view that changed, in reading order.
    pub cells: &'a [Point],
}

impl ChangeTracker {
    /// Compares `scene`, of which the cells in `view` are shown, with the last one.
    ///
    /// `animated` are the cells whose look depends on more than their tile, such as a head that
    /// turns. They are painted now, and again next time, when the animation may have left them.
    pub fn update(
        &mut self,
        scene: &Scene,
        view: Rect,
        animated: impl IntoIterator<Item = Point>,
    ) -> Changes<'_> {
        let before = self.shown.take().filter(|shown| shown.can_lead_to(scene));
        let everything = before.is_none();
        let mut shown = before.unwrap_or_else(|| Shown::of(scene, view));

        let status = shown.status != scene.status || shown.caption != scene.caption;
        if status {
            shown.status.clone_from(&scene.status);
            shown.caption = scene.caption.into();
        }
        let hint = shown.hint != scene.hint || shown.hovered != scene.hovered;
        if hint {
            shown.hint = scene.hint.into();
            shown.hovered = scene.hovered;
        }

        std::mem::swap(&mut self.dirty, &mut self.dirty_next);
        self.dirty_next.clear();
        self.dirty_next.extend(animated);
        if everything || shown.view != view {
            shown.view = view;
            self.take_all_cells(scene, view);
        } else {
            self.take_changed_cells(scene, view);
        }

        if is_tracked(scene) {
            self.shown = Some(shown);
        }
        Changes {
            everything,
            status: status || everything,
            hint: hint || everything,
            cells: &self.dirty,
        }
    }

    /// Notes that something was drawn over `cells`, so that the next scene paints them again.
    pub fn mark(&mut self, cells: Rect) {
        self.dirty_next.extend(cells.points());
    }

    /// Notes that the renderer has moved its picture along with the view, which is now `view`.
    /// Without this call, a new view is painted whole.
    pub fn scroll_to(&mut self, view: Rect) {
        let Some(shown) = &mut self.shown else { return };
        let before = std::mem::replace(&mut shown.view, view);
        let mut tiles = Vec::with_capacity(view.size.area());
        for at in view.points() {
            if before.contains(at) {
                tiles.push(self.tiles[before.size.index(at - before.origin)]);
            } else {
                tiles.push(Tile::Floor);
                self.dirty_next.push(at);
            }
        }
        self.tiles = tiles;
    }

    /// Forgets the screen, so that the next scene is painted whole.
    pub fn reset(&mut self) {
        self.shown = None;
    }

    fn take_all_cells(&mut self, scene: &Scene, view: Rect) {
        self.dirty.clear();
        self.dirty.extend(view.points());
        self.tiles.clear();
        for y in view.origin.y..view.bottom() {
            self.tiles.extend(&scene.field.row(y)[view.origin.x as usize..view.right() as usize]);
        }
    }

    fn take_changed_cells(&mut self, scene: &Scene, view: Rect) {
        self.dirty.extend(&self.dirty_next);
        self.dirty.retain(|&at| view.contains(at));
        let rows = self.tiles.chunks_mut(view.size.width.max(1) as usize);
        for (y, old_row) in (view.origin.y..).zip(rows) {
            let new_row = &scene.field.row(y)[view.origin.x as usize..];
            for (x, (old, &new)) in (view.origin.x..).zip(old_row.iter_mut().zip(new_row)) {
                if *old != new {
                    *old = new;
                    self.dirty.push(Point::new(x, y));
                }
            }
        }
        self.dirty.sort_unstable_by_key(|at| (at.y, at.x));
        self.dirty.dedup();
    }
}

impl Shown {
    fn of(scene: &Scene, view: Rect) -> Self {
        Self {
            theme: scene.theme.clone(),
            board: scene.field.size(),
            wraps: scene.field.wraps(),
            view,
            status: scene.status.clone(),
            caption: scene.caption.into(),
            hint: scene.hint.into(),
            hovered: scene.hovered,
        }
    }

    /// Whether `scene` can be painted over this in part.
    fn can_lead_to(&self, scene: &Scene) -> bool {
        is_tracked(scene)
            && self.theme == *scene.theme
            && self.board == scene.field.size()
            && self.wraps == scene.field.wraps()
    }
}

/// A panel, a banner or a countdown covers cells and lines, and a win recolours every cell.
fn is_tracked(scene: &Scene) -> bool {
    scene.panel.is_none()
        && scene.banner.is_none()
        && scene.countdown.is_none()
        && !scene.has_effect(EffectKind::Win)
}
