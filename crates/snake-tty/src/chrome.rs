//! Draws the words around the field: the status line, the hints, and the notice for a terminal
//! that is too small. The `panel` and the `banner` go over the field.

mod banner;
mod panel;

use snake_core::{Hint, HintKind, Point, Rect, Role, Scene, Size, lay_out_hints};

use crate::grid::{Grid, Pen};
use crate::layout::SMALLEST;
pub(crate) use banner::{banner, countdown};
pub(crate) use panel::panel;

/// Columns between two figures of the status line, or two columns of a table.
const GAP: i32 = 2;
/// Columns between two hints.
const HINT_GAP: i32 = 3;

/// Draws the status line in the row `y`, as wide as `frame` if it fits in that.
pub(crate) fn status(grid: &mut Grid, scene: &Scene, frame: Rect, y: i32) {
    let needed: i32 = scene.status.iter().map(|stat| stat.to_string().len() as i32 + GAP).sum();
    // The line is wider than the frame if the caption needs that, and the screen has the room.
    let with_caption = needed + grid.charset.width(scene.caption);
    let wanted = if with_caption <= grid.size.width { with_caption } else { needed - GAP };
    let width = wanted.max(frame.size.width - 2).min(grid.size.width);
    let line = Rect::from(grid.size).centred(Size::new(width, 1));
    let (mut at, end) = (Point::new(line.origin.x, y), line.right());
    // The line may stand in the frame.
    grid.fill(Rect::new(at.x, y, (needed - 1).min(width), 1), Grid::BLANK);

    let dim = Pen::new(Role::Dim, Role::Backdrop);
    for stat in &scene.status {
        if at.x + stat.to_string().len() as i32 > end {
            break;
        }
        at.x = grid.text(at, end, stat.label, dim) + 1;
        let pen = Pen::new(stat.role, Role::Backdrop);
        at.x = grid.text(at, end, &stat.value.to_string(), pen.bold());
        if let Some(rating) = stat.rating {
            at.x = grid.text(at + Point::new(1, 0), end, &grid.charset.stars(rating), pen);
        }
        at.x += GAP;
    }
    let caption = end - grid.charset.width(scene.caption);
    if caption >= at.x {
        grid.put(Point::new(caption - 1, y), Grid::BLANK);
        grid.text(Point::new(caption, y), end, scene.caption, dim);
    }
}

/// Draws as many hints as fit in the middle of the row `y`.
pub(crate) fn hints(grid: &mut Grid, scene: &Scene, y: i32) {
    let (line, charset) = (Rect::new(0, y, grid.size.width, 1), grid.charset);
    let placed = lay_out_hints(scene.hints_beside_banner(), line, HINT_GAP, |hint| {
        charset.width(&hint.to_string())
    });
    if let (Some((_, first)), Some((_, last))) = (placed.first(), placed.last()) {
        // The line may stand in the frame.
        grid.fill(
            Rect::spanning(first.origin, Point::new(last.right() - 1, y)).grown(1, 0),
            Grid::BLANK,
        );
    }
    for (hint, place) in placed {
        draw_hint(grid, scene, hint, place, Role::Backdrop);
    }
}

/// Draws `hint` at `place`, and makes it and a column on each side a target for the pointer.
fn draw_hint(grid: &mut Grid, scene: &Scene, hint: &Hint, place: Rect, background: Role) {
    let label_role = if hint.kind == HintKind::Error { Role::Danger } else { Role::Dim };
    let (mut key, mut label) = (Pen::new(Role::Text, background), Pen::new(label_role, background));
    if hint.id.is_some() && hint.id == scene.hovered {
        key = Pen::new(Role::Accent, background).reverse();
        label = key;
    }
    grid.fill(place.grown(1, 0), label.cell(' '));
    let mut at = place.origin;
    if !hint.key.is_empty() {
        at.x = grid.text(at, place.right(), &hint.key, key) + 1;
    }
    let room = place.right().min(grid.size.width) - at.x;
    grid.text(at, place.right(), &grid.charset.shorten(&hint.label, room), label);
    grid.targets.add(place.grown(1, 0), hint.id);
}

/// Writes a title in the top of `frame`, for a panel or a banner that has no room on the field.
/// It goes to the right end if the status line stands there too.
fn title_in_frame(grid: &mut Grid, title: &str, role: Role, frame: Rect) {
    let text = format!(" {title} ");
    let mut place = frame.centred(Size::new(grid.charset.width(&text), frame.size.height));
    if frame.origin.y == 0 {
        place.origin.x = frame.right() - 1 - place.size.width;
    }
    grid.text(place.origin, place.right(), &text, Pen::new(role, Role::Backdrop).reverse());
}

/// Says what size is needed, in words short enough for nearly any terminal.
pub(crate) fn too_small(grid: &mut Grid, [title, needs]: [&str; 2]) {
    let lines = [title, needs, &SMALLEST.to_string()];
    let first = (grid.size.height - 3).div_euclid(2).max(grid.size.height.min(3) - 3);
    for (y, text) in (first..).zip(lines) {
        grid.centred(Rect::new(0, y, grid.size.width, 1), text, Grid::BLANK.pen);
    }
}
