//! Short animations. Each is a function of its age, so a frontend keeps no state for them.

use std::time::Duration;

use crate::{Meal, Point, Role, SnakeId};

/// The snakes whose colours a shower borrows: none that is like the food's or the bonus's.
const SPECK_COLOURS: [u8; 4] = [0, 1, 3, 4];
/// The cells that a win's waves travel, and that they take up.
const WAVE_TRAVEL: f32 = 110.0;
const WAVE_LENGTH: i32 = 48;

/// An animation under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    /// What set it off.
    pub kind: EffectKind,
    /// The cell where that happened.
    pub at: Point,
    /// How long ago.
    pub age: Duration,
}

/// What set an [`Effect`] off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EffectKind {
    /// A snake ate.
    Meal(Meal),
    /// A snake crashed.
    Crash,
    /// Something of this colour appeared, or was used.
    Spark(Role),
    /// A player's tenth food: [specks](Effect::specks) fall over the whole view.
    Shower,
    /// The player passed their best score.
    Record,
    /// The board is full: [waves](Effect::wave) of colour run out from the head.
    Win,
}

/// One falling pixel of a shower.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speck {
    /// From 0 at the left of the view to 1 at its right.
    pub x: f32,
    /// From 0 at the top of the view to 1 at its bottom.
    pub y: f32,
    /// Its colour.
    pub role: Role,
}

impl Effect {
    /// The specks of a full shower.
    pub const POOL: usize = 420;

    /// How far it has come: 0 at first, and 1 or more once it is over.
    pub fn progress(&self) -> f32 {
        let seconds = match self.kind {
            EffectKind::Meal(_) | EffectKind::Spark(_) => 0.5,
            EffectKind::Crash => 0.6,
            EffectKind::Shower => 1.6,
            EffectKind::Record => 1.2,
            EffectKind::Win => 2.6,
        };
        self.age.as_secs_f32() / seconds
    }

    /// The colour that a win's waves give the cell `at` now, if they are passing it.
    pub fn wave(&self, at: Point) -> Option<Role> {
        let behind_front = (self.progress() * WAVE_TRAVEL) as i32 - self.at.distance(at);
        if self.kind != EffectKind::Win || !(0..WAVE_LENGTH).contains(&behind_front) {
            return None;
        }
        Some(Role::Snake(SnakeId([2, 3, 1, 4][behind_front as usize / 3 % 4])))
    }

    /// Those of the pool's first `count` specks that are in view now; none unless it is a shower.
    pub fn specks(&self, count: usize) -> impl Iterator<Item = Speck> + use<> {
        let count = if self.kind == EffectKind::Shower { count.min(Self::POOL) } else { 0 };
        let time = self.progress();
        (0..count).filter_map(move |nth| {
            // Multiples of irrational numbers spread evenly, and without a pattern.
            let [x, wait, speed] = [0.618_034, 0.414_214, 0.732_051]
                .map(|step: f32| (step * (nth + 1) as f32).fract());
            let y = (time - 0.3 * wait) / (0.7 - 0.35 * speed);
            let role = Role::Snake(SnakeId(SPECK_COLOURS[nth % SPECK_COLOURS.len()]));
            if (0.0..1.0).contains(&y) {
                Some(Speck { x, y: y * (0.6 + 0.4 * y), role })
            } else {
                None
            }
        })
    }
}
