//! Reads one finger's way over the screen as swipes and scrolling. All lengths are CSS pixels.

use snake_core::{Dir, Event, Point};

/// A stroke is clear once it is this long, and half again as long one way as the other.
const STROKE: i32 = 14;
/// A finger that keeps within this of where it came down has tapped.
const TAP_SLACK: i32 = 10;
/// About the height of a row.
const SCROLL_STEP: i32 = 40;

pub(crate) struct Drag {
    start: Point,
    /// Where the present stroke began.
    stroke: Point,
    /// The way of the last one.
    heading: Option<Dir>,
    /// The height at which it last scrolled.
    scrolled_at: i32,
    is_tap: bool,
}

impl Drag {
    pub fn starting_at(start: Point) -> Self {
        Self { start, stroke: start, heading: None, scrolled_at: start.y, is_tap: true }
    }

    /// Where the finger came down, if it has stayed there.
    pub fn tap(&self) -> Option<Point> {
        if self.is_tap { Some(self.start) } else { None }
    }

    /// Takes the finger's next place. One unbroken drag makes a swipe for each turn that it takes.
    pub fn move_to(&mut self, at: Point) -> Vec<Event> {
        let mut events = Vec::new();
        self.is_tap &= at.distance(self.start) <= TAP_SLACK;
        if let Some(dir) = swipe_direction(at - self.stroke) {
            self.stroke = at;
            if self.heading.replace(dir) != Some(dir) {
                events.push(Event::Swipe(dir));
            }
        }
        // A list follows the finger, so dragging up goes down it.
        while (at.y - self.scrolled_at).abs() >= SCROLL_STEP {
            let dir = if at.y < self.scrolled_at { Dir::Down } else { Dir::Up };
            self.scrolled_at -= dir.offset().y * SCROLL_STEP;
            events.push(Event::Scroll(dir));
        }
        events
    }
}

fn swipe_direction(stroke: Point) -> Option<Dir> {
    let (across, down) = (stroke.x.abs(), stroke.y.abs());
    let (length, drift) = (across.max(down), across.min(down));
    // A stroke that stays on the diagonal must still count in the end.
    if length >= STROKE && (2 * length >= 3 * drift || length >= 3 * STROKE) {
        Some(Dir::nearest(stroke))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn swipes(path: &[[i32; 2]]) -> Vec<Dir> {
        let mut drag = Drag::starting_at(Point::default());
        let events = path.iter().flat_map(|&[x, y]| drag.move_to(Point::new(x, y)));
        events
            .filter_map(|event| if let Event::Swipe(dir) = event { Some(dir) } else { None })
            .collect()
    }

    #[test]
    fn a_swipe_counts_once_it_is_clear_and_a_drag_makes_one_for_each_turn() {
        assert_eq!(swipes(&[[9, 1], [15, 14]]), []);
        assert_eq!(swipes(&[[9, 1], [15, 2]]), [Dir::Right]);
        let path = [[20, 0], [60, 3], [62, -20], [63, -60], [40, -62]];
        assert_eq!(swipes(&path), [Dir::Right, Dir::Up, Dir::Left]);
    }

    #[test]
    fn a_finger_that_comes_back_has_not_tapped() {
        let mut drag = Drag::starting_at(Point::default());
        drag.move_to(Point::new(3, 4));
        assert_eq!(drag.tap(), Some(Point::default()));
        assert!(drag.move_to(Point::new(0, -90)).ends_with(&[Event::Scroll(Dir::Down); 2]));
        drag.move_to(Point::default());
        assert_eq!(drag.tap(), None);
    }
}
