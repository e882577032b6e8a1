//! The game's picture, kept from frame to frame. Only the cells that changed are painted again.

use std::time::Duration;

use anyhow::Result;
use snake_core::{Dir, Drawn, Point, Rect, Renderer, Scene, Size, Stat, Theme, Tile};

use crate::canvas::Canvas;
use crate::layout::{self, Layout, SMALLEST};
use crate::paint::{self, Painter, TAPER};
use crate::text::Font;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// A [`Renderer`] into pixels, which needs no window.
pub struct Picture {
    canvas: Canvas,
    font: Font,
    /// What the pixels show, if the next frame can build on it.
    shown: Option<Shown>,
    layout: Option<Layout>,
    changes: Vec<Rect>,
}

struct Shown {
    theme: Theme,
    wraps: bool,
    status: Vec<Stat>,
    caption: String,
    hint: String,
    /// The cells in view.
    tiles: Vec<Tile>,
    /// Whether each had something on it that moves or passes, and so must be painted again.
    dirty: Vec<bool>,
}

impl Picture {
    /// A black picture of `size` pixels.
    pub fn new(size: Size) -> Result<Self> {
        let canvas = Canvas::new(size);
        Ok(Self { canvas, font: Font::new()?, shown: None, layout: None, changes: Vec::new() })
    }

    /// Starts afresh at another size.
    pub fn resize(&mut self, size: Size) {
        (self.canvas, self.shown) = (Canvas::new(size), None);
        self.font.forget();
    }

    /// Its pixels across and down.
    pub fn size(&self) -> Size {
        self.canvas.size
    }

    /// `0xRRGGBB`, row by row.
    pub fn pixels(&self) -> &[u32] {
        &self.canvas.pixels
    }

    /// The parts that the last scene changed.
    pub fn changes(&self) -> &[Rect] {
        &self.changes
    }
}

impl Renderer for Picture {
    fn draw(&mut self, scene: &Scene) -> Result<Drawn> {
        let Self { canvas, font, changes, .. } = self;
        let everything = Rect::from(canvas.size);
        changes.clear();
        if !canvas.size.holds(SMALLEST) {
            paint::too_small(canvas, font, scene.theme);
            changes.push(everything);
            return Ok(Drawn::TooSmall);
        }
        let layout = Layout::new(scene, canvas.size, self.layout);
        let cells = layout.cells_under(layout.area);
        let mut painter = Painter { canvas, font, scene, layout };
        let before = self.layout.replace(layout);
        let kept = self.shown.take().filter(|shown| {
            before.is_some_and(|before| layout.has_surround_of(before))
                && scene.panel.is_none()
                && (&shown.theme, shown.wraps) == (scene.theme, scene.field.wraps())
        });
        let fresh = kept.is_none();
        let mut shown = kept.unwrap_or_else(|| {
            painter.surround();
            Shown::blank(scene)
        });
        if fresh || before != Some(layout) {
            shown.dirty = vec![true; cells.size.area()];
        }

        if fresh || shown.status != scene.status || shown.caption != scene.caption {
            (shown.status, shown.caption) = (scene.status.clone(), scene.caption.into());
            changes.push(painter.status());
        }
        if fresh || shown.hint != scene.hint {
            shown.hint = scene.hint.into();
            changes.push(painter.hint());
        }

        // What moves now is painted now, and again next time, when it may have moved on.
        let mut dirty = vec![false; cells.size.area()];
        let mark_dirty = |dirty: &mut [bool], at: Point| {
            if cells.contains(at) {
                dirty[cells.size.index(at - cells.origin)] = true;
            }
        };
        animated_cells(scene).for_each(|at| mark_dirty(&mut dirty, at));
        scene.field.sync(cells, &mut shown.tiles, |at| mark_dirty(&mut shown.dirty, at));
        for (index, at) in cells.points().enumerate() {
            if shown.dirty[index] || dirty[index] {
                painter.cell(at);
                note(changes, layout.square(at).within(layout.area));
            }
        }
        for rect in painter.overlays() {
            layout.cells_under(rect).points().for_each(|at| mark_dirty(&mut dirty, at));
            note(changes, rect.within(layout.area));
        }

        if fresh {
            *changes = vec![everything];
        }
        match &scene.panel {
            Some(panel) => painter.panel(panel),
            None => self.shown = Some(Shown { dirty, ..shown }),
        }
        let moving = scene.clock.is_some() || !scene.effects.is_empty();
        Ok(if moving { Drawn::Again(FRAME) } else { Drawn::Done })
    }

    fn room(&self) -> Option<Size> {
        Some(layout::room(self.size()))
    }
}

impl Shown {
    fn blank(scene: &Scene) -> Self {
        Self {
            theme: scene.theme.clone(),
            wraps: scene.field.wraps(),
            status: Vec::new(),
            caption: String::new(),
            hint: String::new(),
            tiles: Vec::new(),
            dirty: Vec::new(),
        }
    }
}

/// The cells whose look depends on more than their tile.
fn animated_cells<'a>(scene: &'a Scene) -> impl Iterator<Item = Point> + 'a {
    let field = scene.field;
    let snakes = field.snakes().iter().flat_map(move |snake| {
        let around_head = Dir::ALL.map(|dir| field.neighbour(snake.head, dir));
        let left_behind = snake.trail.map(|dir| field.neighbour(snake.tail, dir));
        field.body(snake).take(TAPER + 1).chain(around_head).chain(left_behind).chain([snake.head])
    });
    let food = field.food().iter().copied().filter(|_| scene.clock.is_some());
    snakes.chain(food).chain(field.bonus().map(|bonus| bonus.at))
}

/// Adds `rect` to `changes`, as part of the last one if it carries that on to the right.
fn note(changes: &mut Vec<Rect>, rect: Rect) {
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
