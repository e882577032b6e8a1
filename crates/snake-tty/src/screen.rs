//! Keeps what the terminal shows, and works out what must change to show the next scene.

use std::time::Duration;

use snake_core::{
    ChangeTracker, Drawn, EffectKind, Point, Rect, Role, Scene, Size, SnakeId, Theme,
};

use crate::field::Painter;
use crate::glyph::{Charset, Glyph};
use crate::grid::{Cell, Emphasis, Grid, Pen};
use crate::layout::{Layout, SMALLEST, Scale};
use crate::palette::Palette;
use crate::{Capabilities, Depth, Style, chrome};

/// The time between two frames of a shower.
const SHOWER_FRAME: Duration = Duration::from_millis(60);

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
            tracker: ChangeTracker::default(),
            touched: Vec::new(),
        }
    }

    /// The largest board that a terminal of `size` shows whole, two columns a cell.
    pub fn room(size: Size) -> Size {
        Scale::Wide.room(size)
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

        // No cell is ever drawn with a control character, so all differ from this.
        self.shown.resize(size.area(), Grid::BLANK.pen.cell('\x7f'));
        for at in self.touched.drain(..).flat_map(Rect::points) {
            let cell = self.grid.cells[size.index(at)];
            let old = std::mem::replace(&mut self.shown[size.index(at)], cell);
            let mut look = |cell| change(&mut self.palette, at, cell);
            // Two roles may come to the same colour here.
            if old != cell && cell.glyph != Glyph::COVERED && look(old) != look(cell) {
                send(look(cell));
            }
        }
        drawn
    }

    fn paint(&mut self, scene: &Scene) -> Drawn {
        let Self { grid, touched, .. } = self;
        if !grid.size.holds(SMALLEST) {
            chrome::too_small(grid, scene.size_notice);
            touched.push(grid.size.into());
            return Drawn::TooSmall;
        }
        let coloured = self.palette.depth() > Depth::Mono;
        let half_blocks = coloured && grid.charset.has_symbols() && scene.theme.by_colour_alone;
        let layout = Layout::new(scene, grid.size, half_blocks, self.layout);
        let painter = Painter { scene, layout, charset: grid.charset, coloured };
        if self.layout.replace(layout) != Some(layout) {
            self.tracker.reset();
        }
        // A head can turn, and the bonus counts down, on the same tile.
        let heads = scene.field.snakes().iter().map(|snake| snake.head);
        let animated = heads.chain(scene.field.bonus().map(|bonus| bonus.at));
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
        if painter.tags(grid) {
            // A tag may stand beside the field, where nothing is tracked.
            self.tracker.reset();
            touched.push(grid.size.into());
        }
        if whole {
            let keep_clear = scene.limelight().map(|cells| layout.cover(cells));
            let panel = scene.panel.as_ref().map(|panel| chrome::panel(grid, panel, keep_clear));
            chrome::lines(grid, scene, layout.area.grown(painter.frame_width(), 1), panel);
        }
        let showers = scene.effects.iter().any(|effect| effect.kind == EffectKind::Shower);
        if showers { Drawn::Again(SHOWER_FRAME) } else { Drawn::Done }
    }
}

fn change(palette: &mut Palette, at: Point, Cell { glyph, pen }: Cell) -> Change {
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
