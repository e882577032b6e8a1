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

/// A [`Renderer`] into pixels, which needs no window.
pub struct Picture {
    canvas: Canvas,
    device: Device,
    font: Font,
    tracker: ChangeTracker,
    layout: Option<Layout>,
    changes: Vec<Rect>,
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
}

impl Renderer for Picture {
    fn draw(&mut self, scene: &Scene) -> Result<Drawn> {
        let unit = self.unit();
        let Self { canvas, font, changes, targets, .. } = self;
        let everything = Rect::from(canvas.size);
        changes.clear();
        if !unit.is_playable() {
            paint::too_small(canvas, font, scene);
            changes.push(everything);
            return Ok(Drawn::TooSmall);
        }
        let layout = Layout::new(scene, unit, self.layout);
        let cells = layout.cells_under(layout.area);
        let mut painter = Painter { canvas, font, targets, scene, layout };
        let before = self.layout.replace(layout);
        if !before.is_some_and(|before| layout.has_surround_of(before)) {
            self.tracker.reset();
        } else if before != Some(layout) {
            // The view has scrolled, if only by a pixel.
            self.tracker.mark(cells);
        }

        let changed = self.tracker.update(scene, cells, animated_cells(scene, cells));
        let fresh = changed.everything;
        if fresh {
            painter.surround();
        }
        if changed.status {
            changes.push(painter.status());
        }
        if changed.hint {
            painter.targets.clear();
            changes.push(painter.hints());
        }
        for &at in changed.cells {
            painter.cell(at);
            add_change(changes, layout.square(at).within(layout.area));
        }
        for rect in painter.overlays() {
            self.tracker.mark(layout.cells_under(rect));
            add_change(changes, rect.within(layout.area));
        }
        if let Some(banner) = &scene.banner {
            painter.banner(banner);
        }
        if let Some(figure) = scene.countdown {
            painter.countdown(figure);
        }
        if let Some(panel) = &scene.panel {
            painter.panel(panel);
        }
        if fresh {
            *changes = vec![everything];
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
