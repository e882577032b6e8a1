//! The game's picture, kept from frame to frame. Only the cells that changed are painted again.

use std::time::Duration;

use anyhow::Result;
use snake_core::{
    ChangeTracker, Dir, Drawn, Event, Field, Point, PointerAction, Rect, Renderer, Scene, Size,
    Targets, Tile,
};

use crate::canvas::Canvas;
use crate::layout::{Device, Layout, Unit};
use crate::paint::{self, Painter, TAPER};
use crate::text::Font;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// How a display that can copy its own pixels gets to a scene whose view has scrolled.
#[derive(Clone, Debug)]
pub struct Scroll {
    /// The pixels that are still in view, where they were.
    pub from: Rect,
    /// Where their top left corner is now.
    pub to: Point,
    /// The parts that differ after that copy.
    pub changes: Vec<Rect>,
}

/// A [`Renderer`] into pixels, which needs no window.
pub struct Picture {
    canvas: Canvas,
    device: Device,
    font: Font,
    tracker: ChangeTracker,
    layout: Option<Layout>,
    changes: Vec<Rect>,
    scroll: Option<Scroll>,
    targets: Targets,
}

impl Picture {
    /// A black picture of `size` pixels.
    pub fn new(size: Size) -> Result<Self> {
        let canvas = Canvas::new(size);
        Ok(Self {
            canvas,
            device: Device::default(),
            font: Font::new()?,
            tracker: ChangeTracker::default(),
            layout: None,
            changes: Vec::new(),
            scroll: None,
            targets: Targets::default(),
        })
    }

    /// Starts afresh at another size.
    pub fn resize(&mut self, size: Size) {
        self.canvas = Canvas::new(size);
        self.tracker.reset();
        self.font.forget();
    }

    /// Starts afresh for another device.
    pub fn set_device(&mut self, device: Device) {
        self.device = device;
        self.resize(self.size());
    }

    fn unit(&self) -> Unit {
        Unit::of(self.size(), self.device)
    }

    /// Its pixels across and down.
    pub fn size(&self) -> Size {
        self.canvas.size
    }

    /// `0xRRGGBB`, row by row.
    pub fn pixels(&self) -> &[u32] {
        &self.canvas.pixels
    }

    /// The event for what a pointer did at the pixel `at`, if it makes any.
    pub fn pointer(&mut self, action: PointerAction, at: Point) -> Option<Event> {
        self.targets.event(action, at)
    }

    /// The parts that the last scene changed.
    pub fn changes(&self) -> &[Rect] {
        &self.changes
    }

    /// A cheaper way to the same picture as by the [`changes`](Self::changes), if the view scrolled.
    pub fn scroll(&self) -> Option<&Scroll> {
        self.scroll.as_ref()
    }

    /// Moves the field's pixels along with the view, and marks the cells that this leaves unpainted.
    fn follow_view(&mut self, before: Layout, layout: Layout) {
        let (area, shift) = (layout.area, before.view.origin - layout.view.origin);
        let kept = Rect { origin: area.origin + shift, ..area }.within(area);
        let cells = layout.cells_under(area);
        if kept.size.area() == 0 {
            self.tracker.mark(cells);
            return;
        }
        let from = Rect { origin: kept.origin - shift, ..kept };
        self.canvas.copy(from, kept.origin);
        self.scroll = Some(Scroll { from, to: kept.origin, changes: Vec::new() });

        self.tracker.scroll_to(cells);
        let column = if shift.x > 0 { area.origin.x } else { kept.right() };
        let row = if shift.y > 0 { area.origin.y } else { kept.bottom() };
        for uncovered in [
            Rect::new(column, area.origin.y, shift.x.abs(), area.size.height),
            Rect::new(area.origin.x, row, area.size.width, shift.y.abs()),
        ] {
            self.tracker.mark(layout.cells_under(uncovered));
        }
    }
}

impl Renderer for Picture {
    fn draw(&mut self, scene: &Scene) -> Result<Drawn> {
        // Letters and dots do not glide, so they need no frames between two moves.
        let is_stepwise = scene.theme.letters.is_some() || scene.theme.dot_matrix;
        let scene = if is_stepwise {
            &Scene { progress: 1.0, clock: None, ..scene.clone() }
        } else {
            scene
        };
        let (unit, everything) = (self.unit(), Rect::from(self.size()));
        self.changes.clear();
        self.scroll = None;
        if !unit.is_playable() {
            paint::too_small(&mut self.canvas, &mut self.font, scene);
            self.changes.push(everything);
            return Ok(Drawn::TooSmall);
        }
        let layout = Layout::new(scene, unit, self.layout);
        match self.layout.replace(layout) {
            Some(before) if before == layout => {}
            Some(before) if layout.has_surround_of(before) => self.follow_view(before, layout),
            _ => self.tracker.reset(),
        }

        let Self { canvas, font, changes, targets, .. } = self;
        let mut painter = Painter { canvas, font, targets, scene, layout };
        let cells = layout.cells_under(layout.area);
        let changed = self.tracker.update(scene, cells, animated_cells(scene, cells));
        let (fresh, hint_changed) = (changed.everything, changed.hint);
        if fresh {
            painter.surround();
        }
        if changed.status {
            changes.push(painter.status());
        }
        if hint_changed {
            painter.targets.clear();
        }
        for &at in changed.cells {
            painter.cell(at);
            add_change(changes, layout.square(at).within(layout.area));
        }
        for rect in painter.overlays() {
            self.tracker.mark(layout.cells_under(rect));
            add_change(changes, rect.within(layout.area));
        }
        let mut hints = scene.hints;
        if let Some(banner) = &scene.banner {
            let shows_offers = painter.banner(banner);
            if shows_offers {
                hints = scene.hints_beside_banner();
            }
        }
        if hint_changed {
            changes.push(painter.hints(hints));
        }
        if let Some(figure) = scene.countdown {
            painter.countdown(figure);
        }
        if let Some(panel) = &scene.panel {
            painter.panel(panel);
        }
        if fresh {
            *changes = vec![everything];
            self.scroll = None;
        } else if let Some(scroll) = &mut self.scroll {
            scroll.changes.clone_from(changes);
            changes.retain(|rect| rect.within(layout.area) != *rect);
            changes.push(layout.area);
        }
        let moving = scene.clock.is_some() || !scene.effects.is_empty();
        Ok(if moving { Drawn::Again(FRAME) } else { Drawn::Done })
    }

    fn room(&self) -> Option<Size> {
        Some(self.unit().room())
    }

    fn widest_view(&self) -> Option<Size> {
        Some(self.unit().widest_view())
    }

    fn snapshot(&self) -> Option<Vec<u8>> {
        Some(self.pixels().iter().flat_map(|pixel| pixel.to_le_bytes()).collect())
    }
}

/// Those of the `cells` in view, and any others, whose look depends on more than their tile.
fn animated_cells<'a>(scene: &'a Scene, cells: Rect) -> impl Iterator<Item = Point> + 'a {
    let field = scene.field;
    let snakes = field.snakes().iter().flat_map(move |snake| {
        // A head reaches back to its neck, and its tongue ahead. It never reaches sideways.
        let around_head =
            [snake.heading, snake.heading.opposite()].map(|dir| field.neighbour(snake.head, dir));
        let left_behind = snake.trail.map(|dir| field.neighbour(snake.tail, dir));
        field.body(snake).take(TAPER + 1).chain(around_head).chain(left_behind).chain([snake.head])
    });
    let food = if scene.clock.is_some() { field.food() } else { &[] };
    // A wall's shape follows its neighbours, which the dark may hide, and some sprites are in motion.
    let is_plain =
        field.twists().is_empty() && field.open_exit().is_none() && !field.is_closing_in();
    let searched = if is_plain { Rect::default() } else { cells };
    let props = searched
        .points()
        .filter(|&at| paint::is_animated(field.tile(at)) || is_by_the_dark(field, at));
    snakes
        .chain(paint::swollen_cells(scene))
        .chain(food.iter().copied())
        .chain(props)
        .chain(field.bonus().map(|bonus| bonus.at))
}

fn is_by_the_dark(field: &Field, at: Point) -> bool {
    field.tile(at) == Tile::Wall
        && Dir::ALL.into_iter().any(|dir| field.tile(field.neighbour(at, dir)) == Tile::Dark)
}

/// Adds `rect` to `changes`, as part of the last one if it carries that on to the right.
fn add_change(changes: &mut Vec<Rect>, rect: Rect) {
    match changes.last_mut() {
        _ if rect.size.area() == 0 => {}
        Some(last)
            if Rect::new(last.right(), last.origin.y, rect.size.width, last.size.height)
                == rect =>
        {
            last.size.width += rect.size.width;
        }
        _ => changes.push(rect),
    }
}
