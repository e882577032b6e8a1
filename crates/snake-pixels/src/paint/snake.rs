//! The snakes. A body is a stroke through the centres of its cells, whose two ends slide along it.
//!
//! The head glides from where it was to where the rules have it already. It sets off in a new
//! direction at the very moment of the move, so gliding adds no lag.

use snake_core::{Dir, Point, Rgb, Role, Scene, Segment, Snake};

use super::{Place, appetite};
use crate::canvas::{BLACK, Canvas, Paint, Stroke, Vec2, WHITE};

/// The cells over which the tail narrows.
pub(crate) const TAPER: usize = 3;
/// In cells, as are all lengths here.
const RADIUS: f32 = 0.37;
/// What a bulge adds to it, which keeps the body within its cell.
const BULGE: f32 = 0.13;

/// Paints whatever of any snake is in the cell `at`.
pub(super) fn parts_in(canvas: &mut Canvas, scene: &Scene, at: Point, place: Place, time: f32) {
    let field = scene.field;
    for snake in field.snakes() {
        let Some(Segment { behind: neck, .. }) = field.head(snake) else { continue };
        let lag = scene.lag(snake);
        let figure = || Figure {
            scene,
            snake,
            lag,
            colour: scene.theme.colour(scene.body_role(snake.id, at)),
        };
        if let Some(part) = field.segment(at).filter(|part| part.snake == snake.id) {
            figure().body(canvas, at, part, place);
        }
        if let Some(dir) =
            snake.trail.filter(|&dir| lag > 0.0 && field.neighbour(snake.tail, dir) == at)
        {
            let figure = figure();
            skin(
                canvas,
                place,
                figure.colour,
                [figure.tip(place.moved(dir.opposite().into())), None],
            );
        }
        let sides = [snake.heading, snake.heading.opposite()]
            .into_iter()
            .filter(|&dir| field.neighbour(snake.head, dir) == at);
        let offsets = sides.map(|dir| Vec2::from(dir.opposite()));
        let own_cell = if snake.head == at { Some(Vec2::default()) } else { None };
        for offset in offsets.chain(own_cell) {
            let place = place.moved(offset - Vec2::from(snake.heading) * lag);
            let facing = scene.poses[snake.id.index()].facing;
            let gape = if snake.alive() { appetite::gape(scene, snake) } else { 0.0 };
            if facing == snake.heading && snake.alive() && gape == 0.0 {
                tongue(canvas, place, facing, scene.theme.colour(Role::Food), time);
            }
            let colour = scene.theme.colour(Role::Snake(snake.id));
            let gaze = appetite::gaze(field, snake);
            head(canvas, place, Face { facing, neck, alive: snake.alive(), gaze, gape }, colour);
        }
    }
}

struct Figure<'a> {
    scene: &'a Scene<'a>,
    snake: &'a Snake,
    lag: f32,
    colour: Rgb,
}

impl Figure<'_> {
    fn body(&self, canvas: &mut Canvas, at: Point, part: Segment, place: Place) {
        let field = self.scene.field;
        let from_tail = field.body(self.snake).take(TAPER + 1).take_while(|&cell| cell != at);
        let from_tip = from_tail.count() as f32 + self.snake.trail.map_or(0.0, |_| self.lag);
        // From one cell's centre towards the next one's, but never past the head.
        let link = |from: Place, cell: Point, dir: Dir, from_tip: f32| {
            let next = field.neighbour(cell, dir);
            let into_head = next == self.snake.head;
            let length = if into_head { 1.0 - self.lag } else { 1.0 };
            let radii = [(cell, from_tip), (next, from_tip + length)].map(|(cell, along)| {
                (radius(along) + BULGE * appetite::bulge(self.scene, self.snake, cell)) * place.side
            });
            Stroke { from: from.centre, to: from.moved(Vec2::from(dir) * length).centre, radii }
        };
        let ahead = part.ahead.map(|dir| link(place, at, dir, from_tip));
        let behind = part.behind.map(|dir| {
            link(place.moved(dir.into()), field.neighbour(at, dir), dir.opposite(), from_tip - 1.0)
        });
        skin(canvas, place, self.colour, [ahead, behind.or_else(|| self.tip(place))]);

        // The meal shows through the skin that it stretches.
        let swelling = appetite::bulge(self.scene, self.snake, at);
        if swelling > 0.0 && part.ahead.is_some() {
            let meal = self.colour.mix(WHITE, 0.45);
            canvas.paint(place.centre.square(0.4 * place.side), |pixel| {
                let distance = (pixel - place.centre).length() - 0.3 * swelling * place.side;
                Paint::edge(meal, distance).faded(swelling)
            });
        }
    }

    /// The end that is still sliding into the tail's cell, which is at `place`.
    fn tip(&self, place: Place) -> Option<Stroke> {
        if self.snake.head == self.snake.tail {
            return None;
        }
        let dir = self.snake.trail?;
        let radii = [0.0, self.lag].map(|along| radius(along) * place.side);
        Some(Stroke {
            from: place.moved(Vec2::from(dir) * self.lag).centre,
            to: place.centre,
            radii,
        })
    }
}

/// The body's radius, `along` cells from the tip of the tail.
fn radius(along: f32) -> f32 {
    RADIUS * (0.42 + 0.58 * (along / TAPER as f32).min(1.0))
}

/// Up to two strokes as one round body: dark at the rim, and light along the back.
fn skin(canvas: &mut Canvas, place: Place, colour: Rgb, [first, second]: [Option<Stroke>; 2]) {
    let Some(first) = first.or(second) else { return };
    let second = second.unwrap_or(first);
    let shade = Shade::new(colour, place.side);
    canvas.paint(first.bounds().union(second.bounds()), |at| {
        shade.at(first.distance(at).min(second.distance(at)))
    });
}

struct Shade {
    rim: Rgb,
    back: Rgb,
    /// The pixels over which the one turns into the other.
    depth: f32,
}

impl Shade {
    fn new(colour: Rgb, side: f32) -> Self {
        Self { rim: colour.mix(BLACK, 0.28), back: colour, depth: side * 0.17 }
    }

    #[inline]
    fn at(&self, distance: f32) -> Paint {
        Paint::edge(self.rim.mix(self.back, -distance * self.depth.recip()), distance)
    }
}

pub(super) struct Face {
    pub facing: Dir,
    /// Where the body joins.
    pub neck: Option<Dir>,
    pub alive: bool,
    /// Where it looks, if not ahead.
    pub gaze: Option<Vec2>,
    /// How far its mouth is open, from 0 to 1.
    pub gape: f32,
}

impl Face {
    pub const AT_REST: Self =
        Self { facing: Dir::Right, neck: Some(Dir::Left), alive: true, gaze: None, gape: 0.0 };
}

pub(super) fn head(
    canvas: &mut Canvas,
    place: Place,
    Face { facing, neck, alive, gaze, gape }: Face,
    colour: Rgb,
) {
    let (ahead, side) = (Vec2::from(facing), place.side);
    let point = |forward: f32, sideways: f32| {
        place.moved(ahead * forward + ahead.across() * sideways).centre
    };
    let skull =
        Stroke { from: point(0.0, 0.0), to: point(0.12, 0.0), radii: [0.46 * side, 0.36 * side] };
    let neck = Stroke::even(
        place.centre,
        place.moved(neck.map(Vec2::from).unwrap_or_default()).centre,
        RADIUS * side,
    );
    // Shaded as one with the neck, so that no rim runs between them.
    let shade = Shade::new(colour, side);
    canvas.paint(skull.bounds(), |at| {
        let distance = skull.distance(at);
        Paint::edge(shade.at(distance.min(neck.distance(at))).colour, distance)
    });
    let (white, dark) = (colour.mix(WHITE, 0.94), colour.mix(BLACK, 0.88));
    if gape > 0.0 {
        let (from, to) = (point(0.36, -0.12 * gape), point(0.36, 0.12 * gape));
        canvas.stroke(Stroke::even(from, to, 0.15 * gape * side), colour.mix(BLACK, 0.28));
        canvas.stroke(Stroke::even(from, to, 0.11 * gape * side), dark);
    }
    for sideways in [-0.21, 0.21] {
        // An open mouth pushes the eyes back.
        let point = |forward: f32, sideways: f32| point(forward - 0.12 * gape, sideways);
        canvas.disc(point(0.08, sideways), 0.175 * side, white);
        if alive {
            let pupil = point(0.08, sideways * 0.95) + gaze.unwrap_or(ahead) * (0.065 * side);
            canvas.disc(pupil, 0.095 * side, dark);
            continue;
        }
        for slant in [-0.08, 0.08] {
            let (from, to) = (point(0.0, sideways - slant), point(0.16, sideways + slant));
            canvas.stroke(Stroke::even(from, to, 0.03 * side), dark);
        }
    }
}

/// A flick of the tongue, every two seconds.
fn tongue(canvas: &mut Canvas, place: Place, facing: Dir, colour: Rgb, time: f32) {
    let (ahead, out) = (Vec2::from(facing), 1.0 - ((time % 2.0 - 1.0) * 5.0).powi(2));
    if out > 0.0 {
        let fork = place.moved(ahead * (0.35 + 0.3 * out));
        let width = 0.035 * place.side;
        canvas.stroke(Stroke::even(place.centre, fork.centre, width), colour);
        for sideways in [-0.08, 0.08] {
            let tip = fork.moved(ahead * 0.11 + ahead.across() * sideways);
            canvas.stroke(Stroke::even(fork.centre, tip.centre, width * 0.8), colour);
        }
    }
}
