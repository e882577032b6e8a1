//! Keeps what the terminal shows, and works out what must change to show the next scene.

use std::time::Duration;

use snake_core::view::Label;
use snake_core::{
    ChangeTracker, Drawn, EffectKind, Event, Point, PointerAction, Rect, Role, Scene, Size,
    SnakeId, Theme,
};

use crate::field::Painter;
use crate::glyph::{Charset, Glyph};
use crate::grid::{Cell, Emphasis, Grid, Pen};
use crate::layout::{Art, Layout, SMALLEST, Scale};
use crate::palette::Palette;
use crate::{Capabilities, Colour, Depth, Style, chrome};

/// The time between two frames of an effect.
const EFFECT_FRAME: Duration = Duration::from_millis(60);

/// No cell is ever drawn with a control character, so all differ from this.
const UNKNOWN: Cell = Grid::BLANK.pen.cell('\x7f');

/// A character to send.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// Its column and row, from 0.
    pub at: Point,
    /// What to put there. A wide one also covers the next column.
    pub glyph: Glyph,
    /// Its look.
    pub style: Style,
}

/// The picture on a terminal.
pub struct Screen {
    pub(crate) capabilities: Capabilities,
    palette: Palette,
    grid: Grid,
    /// What the terminal shows; empty if that is not known.
    shown: Vec<Cell>,
    layout: Option<Layout>,
    frame_role: Role,
    tracker: ChangeTracker,
    /// The parts of `grid` that were drawn on.
    touched: Vec<Rect>,
}

impl Screen {
    /// A terminal whose picture is not known yet.
    pub fn new(capabilities: Capabilities) -> Self {
        Self {
            capabilities,
            palette: Palette::new(&Theme::DEFAULT, capabilities.depth),
            grid: Grid::new(
                Size::default(),
                Charset { repertoire: capabilities.repertoire, letters: None },
            ),
            shown: Vec::new(),
            layout: None,
            frame_role: Role::Wall,
            tracker: ChangeTracker::default(),
            touched: Vec::new(),
        }
    }

    /// The largest board that a terminal of `size` shows whole, two columns a cell.
    pub fn room(size: Size) -> Size {
        Scale::Normal.room(size)
    }

    /// The largest board that a terminal of `size` shows whole, in the theme that it showed last.
    pub fn widest_view(&self, size: Size) -> Size {
        if self.art().single_dots { Scale::Half } else { Scale::Normal }.most(size)
    }

    fn art(&self) -> Art {
        let dots = self.palette.depth() > Depth::Mono && self.grid.charset.has_symbols();
        Art { dots, single_dots: dots && self.palette.theme.by_colour_alone }
    }

    /// Forgets what the terminal shows, so that the next scene is sent whole.
    pub fn forget(&mut self) {
        self.shown.clear();
        self.tracker.reset();
    }

    /// The characters that have been sent, for [`Renderer::snapshot`](snake_core::Renderer::snapshot).
    pub fn snapshot(&self) -> Vec<u8> {
        self.shown.iter().map(|cell| cell.glyph.to_string()).collect::<String>().into_bytes()
    }

    /// The event for what a pointer did at the character `at`, if it makes any.
    pub fn pointer(&mut self, action: PointerAction, at: Point) -> Option<Event> {
        self.grid.targets.event(action, at)
    }

    /// Calls `send` with what must change on a terminal of `size` for `scene`.
    pub fn show(&mut self, scene: &Scene, size: Size, mut send: impl FnMut(Change)) -> Drawn {
        let charset =
            Charset { repertoire: self.capabilities.repertoire, letters: scene.theme.letters };
        if size != self.grid.size
            || charset != self.grid.charset
            || *scene.theme != self.palette.theme
        {
            self.grid = Grid::new(size, charset);
            self.palette = Palette::new(scene.theme, self.capabilities.depth);
            self.forget();
        }
        let drawn = self.paint(scene);

        self.shown.resize(size.area(), UNKNOWN);
        for at in self.touched.drain(..).flat_map(Rect::points) {
            let cell = self.grid.cells[size.index(at)];
            let old = std::mem::replace(&mut self.shown[size.index(at)], cell);
            if old == cell || cell.glyph == Glyph::COVERED {
                continue;
            }
            // Two roles may come to the same colour here.
            let new = change(&mut self.palette, at, cell);
            if old == UNKNOWN || new != change(&mut self.palette, at, old) {
                send(new);
            }
        }
        drawn
    }

    fn paint(&mut self, scene: &Scene) -> Drawn {
        let art = self.art();
        let Self { grid, touched, .. } = self;
        if !grid.size.holds(SMALLEST) {
            chrome::too_small(grid, scene.size_notice);
            touched.push(grid.size.into());
            return Drawn::TooSmall;
        }
        let coloured = self.palette.depth() > Depth::Mono;

        let shades_dark = self.palette.colour(Role::Dark) != self.palette.colour(Role::Floor);

        let layout = Layout::new(scene, grid.size, art, self.layout);
        let painter = Painter { scene, layout, charset: grid.charset, coloured, shades_dark };
        if self.layout != Some(layout) || self.frame_role != painter.frame_role() {
            self.layout = Some(layout);
            self.frame_role = painter.frame_role();
            self.tracker.reset();
        }
        // A head can turn, a neck carries a number, and the bonus counts down, on the same tile.
        let field = scene.field;
        let necks = field
            .snakes()
            .iter()
            .filter_map(|snake| Some(field.neighbour(snake.head, field.head(snake)?.behind?)));
        let heads = field.snakes().iter().map(|snake| snake.head);
        let animated = heads.chain(necks).chain(field.bonus().map(|bonus| bonus.at));
        let changes = self.tracker.update(scene, layout.cells, animated);

        let whole = changes.status || changes.hint;
        if whole {
            grid.cells.fill(Grid::BLANK);
            layout.cells.points().for_each(|at| painter.cell(grid, at));
            painter.frame(grid);
            touched.push(grid.size.into());
        } else {
            for &at in changes.cells {
                painter.cell(grid, at);
                touched.push(layout.cover(Rect::single(at)));
            }
        }
        for at in painter.markers(grid) {
            self.tracker.mark(Rect::single(at));
            touched.push(layout.cover(Rect::single(at)));
        }
        let labels = painter.labels(grid);
        if !labels.is_empty() {
            // A label may stand beside the field, where nothing is tracked.
            self.tracker.reset();
            touched.push(grid.size.into());
        }
        if whole {
            paint_words(grid, &painter, &labels);
        }
        let animates = [EffectKind::Shower, EffectKind::Record, EffectKind::Win]
            .map(|kind| scene.has_effect(kind));
        if animates.contains(&true) { Drawn::Again(EFFECT_FRAME) } else { Drawn::Done }
    }
}

fn paint_words(grid: &mut Grid, painter: &Painter, labels: &[Label]) {
    let Painter { scene, layout, .. } = *painter;
    grid.targets.clear();
    chrome::status(grid, scene, painter.frame_rect(), layout.status_row);
    if let Some(banner) = &scene.banner {
        chrome::banner(grid, painter, banner, labels);
    }
    if let Some(figure) = scene.countdown {
        chrome::countdown(grid, painter, figure, labels);
    }
    // The hints stay below a panel that is taller than the field.
    let panel = scene.panel.as_ref().and_then(|panel| chrome::panel(grid, painter, panel));
    chrome::hints(grid, scene, panel.map_or(0, Rect::bottom).max(layout.hint_row));
}

fn change(palette: &mut Palette, at: Point, Cell { glyph, pen }: Cell) -> Change {
    // A background that is the terminal's own cannot be drawn in front.
    let is_unseen = pen.fg.is_background() && palette.colour(pen.fg) == Colour::Default;
    let glyph = if is_unseen { Glyph::SPACE } else { glyph };
    // A blank shows no foreground, so it gets the one that is most likely in use already.
    let blank = glyph.is_space() && pen.emphasis != Emphasis::Reverse;
    let pen = if blank { Pen::new(Role::Snake(SnakeId::FIRST), pen.bg) } else { pen };

    let style = Style {
        fg: palette.colour(pen.fg),
        bg: palette.colour(pen.bg),
        bold: pen.emphasis == Emphasis::Bold && palette.allows_bold(),
        reverse: pen.emphasis == Emphasis::Reverse,
    };
    Change { at, glyph, style }
}
