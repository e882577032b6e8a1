//! The sprites of what the twists and the stages put on the board.

use std::f32::consts::TAU;

use snake_core::{Dir, Power, Rgb, Role, Segment, Theme, Tile};

use super::Place;
use crate::canvas::{BLACK, Canvas, Paint, Stroke, Vec2, WHITE};

/// Paints `tile`, if it is one of these. Any motion follows from `time`.
pub(super) fn paint(canvas: &mut Canvas, theme: &Theme, tile: Tile, place: Place, time: f32) {
    let colour = theme.colour(Role::of(tile));
    let mut art = Art { canvas, place, colour, ground: theme.colour(Role::Floor), time };
    match tile {
        Tile::Brick => art.brick(),
        Tile::Portal(pair) => art.portal(3 + 2 * (pair % 2)),
        Tile::Poison => art.toadstool(),
        Tile::Sweeper(dir) => art.sweeper(dir),
        Tile::Pickup(power) => art.pickup(power),
        Tile::ClosedExit => art.gate(),
        Tile::OpenExit => art.doorway(),
        Tile::Closing => art.warning(),
        Tile::Ghost(part) => art.ghost(part),
        _ => {}
    }
}

/// Whether `tile` looks different from frame to frame.
pub(crate) fn is_animated(tile: Tile) -> bool {
    matches!(tile, Tile::Portal(_) | Tile::Pickup(_) | Tile::OpenExit | Tile::Closing)
}

struct Art<'a> {
    canvas: &'a mut Canvas,
    place: Place,
    colour: Rgb,
    ground: Rgb,
    time: f32,
}

impl Art<'_> {
    /// Lines through `points`, with round ends.
    fn line(&mut self, points: &[[f32; 2]], radius: f32, colour: Rgb) {
        for pair in points.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|[x, y]| self.place.at(x, y));
            self.canvas.stroke(Stroke::even(from, to, radius * self.place.side), colour);
        }
    }

    fn disc(&mut self, [x, y]: [f32; 2], radius: f32, colour: Rgb) {
        self.canvas.disc(self.place.at(x, y), radius * self.place.side, colour);
    }

    /// Fills the shape whose `distance` from the outline is given in cells, from the centre.
    fn shape(&mut self, colour: Rgb, distance: impl Fn(Vec2) -> f32) {
        let Place { centre, side } = self.place;
        self.canvas.paint(centre.square(0.5 * side), |at| {
            Paint::edge(colour, distance((at - centre) * side.recip()) * side)
        });
    }

    fn plate(&mut self, half_side: f32, colour: Rgb) {
        const CORNER: f32 = 0.12;
        let past = |along: f32| (along.abs() - half_side + CORNER).max(0.0);
        self.shape(colour, |at| Vec2::new(past(at.x), past(at.y)).length() - CORNER);
    }

    fn brick(&mut self) {
        let mortar = self.colour.mix(BLACK, 0.45);
        self.plate(0.47, self.colour);
        self.line(&[[-0.45, 0.0], [0.45, 0.0]], 0.03, mortar);
        self.line(&[[0.0, -0.45], [0.0, 0.0]], 0.03, mortar);
        self.line(&[[-0.22, 0.0], [-0.22, 0.45]], 0.03, mortar);
        self.line(&[[0.22, 0.0], [0.22, 0.45]], 0.03, mortar);
    }

    /// A whirl. Each pair has its own number of `arms`, as well as its own colour.
    fn portal(&mut self, arms: u8) {
        self.disc([0.0, 0.0], 0.48, self.colour);
        self.disc([0.0, 0.0], 0.38, self.colour.mix(BLACK, 0.75));
        for arm in 0..arms {
            let turn = self.time * 0.4 + f32::from(arm) / f32::from(arms);
            let curve = [0.0, 1.0, 2.0].map(|step: f32| {
                let at = Vec2::around(turn + 0.1 * step) * (0.38 - 0.13 * step);
                [at.x, at.y]
            });
            self.line(&curve, 0.035, self.colour.mix(WHITE, 0.35));
        }
    }

    fn toadstool(&mut self) {
        let pale = self.colour.mix(WHITE, 0.75);
        self.line(&[[0.0, 0.05], [0.0, 0.3]], 0.12, pale);
        self.shape(self.colour, |at| {
            ((at - Vec2::new(0.0, 0.05)).length() - 0.42).max(at.y - 0.08)
        });
        for spot in [[-0.2, -0.08], [0.02, -0.22], [0.21, -0.05]] {
            self.disc(spot, 0.06, pale);
        }
    }

    fn sweeper(&mut self, dir: Dir) {
        let (ahead, dark) = (Vec2::from(dir), self.colour.mix(BLACK, 0.7));
        self.plate(0.47, self.colour.mix(WHITE, 0.25));
        self.plate(0.41, self.colour);
        for tip in [0.0, 0.26] {
            let chevron =
                [[tip - 0.22, -0.22], [tip, 0.0], [tip - 0.22, 0.22]].map(|[forward, sideways]| {
                    let at = ahead * forward + ahead.across() * sideways;
                    [at.x, at.y]
                });
            self.line(&chevron, 0.05, dark);
        }
    }

    fn pickup(&mut self, power: Power) {
        self.place = self.place.scaled(0.96 + 0.04 * (self.time * TAU).sin());
        self.disc([0.0, 0.0], 0.47, self.colour);
        let ink = self.ground;
        match power {
            // An hourglass.
            Power::Slow => self.line(
                &[[-0.17, -0.25], [0.17, -0.25], [-0.17, 0.25], [0.17, 0.25], [-0.17, -0.25]],
                0.05,
                ink,
            ),
            // Two arrows that meet.
            Power::Shrink => {
                for side in [-1.0, 1.0] {
                    self.line(
                        &[[0.27 * side, -0.17], [0.09 * side, 0.0], [0.27 * side, 0.17]],
                        0.05,
                        ink,
                    );
                }
            }
            // A figure two.
            Power::Double => self.line(
                &[
                    [-0.15, -0.15],
                    [-0.06, -0.25],
                    [0.08, -0.25],
                    [0.16, -0.13],
                    [0.1, 0.0],
                    [-0.16, 0.24],
                    [0.17, 0.24],
                ],
                0.055,
                ink,
            ),
            _ => self.shape(ink, |at| {
                (at.x.abs() - 0.22).max(-at.y - 0.24).max((at.y + at.x.abs() - 0.32) * 0.7)
            }),
        }
    }

    fn arch(&mut self, radius: f32, colour: Rgb) {
        self.shape(colour, |at| Vec2::new(at.x, at.y.min(0.0)).length() - radius);
    }

    fn gate(&mut self) {
        self.arch(0.48, self.colour);
        self.arch(0.36, self.ground.mix(BLACK, 0.6));
        for x in [-0.15, 0.15] {
            self.line(&[[x, -0.33], [x, 0.5]], 0.04, self.colour);
        }
        self.line(&[[-0.36, 0.1], [0.36, 0.1]], 0.04, self.colour);
    }

    fn doorway(&mut self) {
        self.arch(0.48, self.colour);
        self.arch(0.34, self.colour.mix(WHITE, 0.6 + 0.35 * (self.time * TAU).sin()));
    }

    /// Diagonal stripes that pulse.
    fn warning(&mut self) {
        let colour = self.ground.mix(self.colour, 0.45 + 0.2 * (self.time * TAU * 1.5).sin());
        self.shape(colour, |at| {
            0.35 * (((2.0 * (at.x + at.y)).rem_euclid(1.0) - 0.5).abs() - 0.22)
        });
    }

    fn ghost(&mut self, part: Segment) {
        for dir in [part.ahead, part.behind].into_iter().flatten() {
            let edge = Vec2::from(dir) * 0.6;
            self.line(&[[0.0, 0.0], [edge.x, edge.y]], 0.27, self.colour);
        }
        if part.ahead.is_none() {
            self.disc([0.0, 0.0], 0.38, self.colour);
            let across = Vec2::from(part.behind.unwrap_or(Dir::Left)).across() * 0.17;
            for side in [-1.0, 1.0] {
                self.disc([across.x * side, across.y * side], 0.09, self.ground);
            }
        }
    }
}
