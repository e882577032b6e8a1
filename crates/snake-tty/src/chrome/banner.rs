//! The game's name and its offers, on the first screen: as large as there is free floor for.
//! And the figures that count a round in.

use snake_core::view::{self, Label};
use snake_core::{Banner, Point, Rect, Role, Size, Spacing, lay_out_hint_lines};

use super::{draw_hint, title_in_frame};
use crate::field::Painter;
use crate::grid::{Cell, Grid, Pen};

/// The name in dots.
const LOGO: [&str; 5] = [
    " ####  #   #   ###   #   #  #####",
    "#      ##  #  #   #  #  #   #    ",
    " ###   # # #  #####  ###    #### ",
    "    #  #  ##  #   #  #  #   #    ",
    "####   #   #  #   #  #   #  #####",
];
/// The figures 1, 2 and 3 in dots.
const FIGURES: [[&str; 5]; 3] = [
    [" # ", "## ", " # ", " # ", "###"],
    ["###", "  #", "###", "#  ", "###"],
    ["###", "  #", " ##", "  #", "###"],
];
/// Columns between two offers, with each one's margin.
const OFFER_GAP: i32 = 4;
const OFFER_LINES: i32 = 2;

pub(crate) fn banner(grid: &mut Grid, painter: &Painter, banner: &Banner, labels: &[Label]) {
    let Painter { scene, layout, charset, .. } = *painter;
    let lines = Rect::new(0, 0, layout.area.size.width - 2, OFFER_LINES);
    let spacing = Spacing { line_height: 1, gap: OFFER_GAP, leading: 0 };
    let offers = lay_out_hint_lines(&banner.offers, lines, spacing, |offer| {
        charset.width(&offer.to_string())
    });
    let places = offers.iter().map(|(_, place)| place.grown(1, 0));
    let offers_size = places.reduce(Rect::union).unwrap_or_default().size;

    // Each zoom of the logo, then 0 for the name as text.
    let largest = if charset.has_symbols() { (layout.scale.dots() / 2).max(1) } else { 0 };
    for zoom in (0..=largest).rev() {
        let title = match zoom {
            0 => Size::new(charset.width(banner.title), 1),
            _ => Size::new(LOGO[0].len() as i32 * zoom, 3 * zoom + 1),
        };
        let size =
            Size::new((title.width + 2).max(offers_size.width), title.height + offers_size.height);
        let cover = |cells| layout.cover_in_view(cells);
        let Some(rect) = view::place_banner(scene, size, layout.area, labels, cover) else {
            continue;
        };

        let title_rect = rect.centred(Size::new(title.width, size.height));
        if zoom == 0 {
            let plate = Rect { size: title, ..title_rect }.grown(1, 0);
            grid.fill(plate, Pen::new(Role::Text, Role::Floor).cell(' '));
            grid.centred(plate, banner.title, Pen::new(Role::Accent, Role::Floor).bold());
        } else {
            dots(grid, &LOGO, title_rect.origin, zoom);
        }
        for &(offer, place) in &offers {
            let origin =
                place.origin + Point::new(layout.area.origin.x + 1, rect.origin.y + title.height);
            draw_hint(grid, scene, offer, Rect { origin, ..place }, Role::Panel);
        }
        return;
    }
    title_in_frame(grid, banner.title, Role::Accent, painter.frame_rect());
}

pub(crate) fn countdown(grid: &mut Grid, painter: &Painter, figure: u8, labels: &[Label]) {
    const ZOOM: i32 = 2;
    let Painter { scene, layout, charset, .. } = *painter;
    let picture = if figure > 0 && charset.has_symbols() {
        FIGURES.get(usize::from(figure) - 1)
    } else {
        None
    };
    let size = Size::new(3 * ZOOM + 2, 3 * ZOOM);
    match (
        picture,
        view::place_countdown(scene, size, layout.area, labels, |cells| {
            layout.cover_in_view(cells)
        }),
    ) {
        (Some(picture), Some(rect)) => dots(grid, picture, rect.origin + Point::new(1, 0), ZOOM),
        _ => title_in_frame(grid, &figure.to_string(), Role::Accent, painter.frame_rect()),
    }
}

/// Draws `picture` over the floor that is there. Walls make way, so that it can be read.
fn dots(grid: &mut Grid, picture: &[&str; 5], origin: Point, zoom: i32) {
    for at in Rect::new(-1, 0, picture[0].len() as i32 * zoom + 2, 3 * zoom).points() {
        let under = grid.cells[grid.size.index(origin + at)].pen.bg;
        let ground = if under.is_background() { under } else { Role::Floor };
        let dot = |y: i32| {
            let row = picture
                .get((y.div_euclid(zoom) - 1) as usize)
                .map_or(&[][..], |row| row.as_bytes());
            if row.get(at.x.div_euclid(zoom) as usize) == Some(&b'#') {
                Role::Accent
            } else {
                ground
            }
        };
        grid.put(origin + at, Cell::of_dots(dot(2 * at.y), dot(2 * at.y + 1)));
    }
}
