//! The animations that are under way. `feedback` decides what sets them off.

use std::time::Duration;

use snake_core::{Effect, EffectKind, Point};

/// At high speeds, more meals than this at once would be clutter.
const MAX_MEALS: usize = 8;

#[derive(Default)]
pub(crate) struct Effects(pub Vec<Effect>);

impl Effects {
    pub fn add(&mut self, kind: EffectKind, at: Point) {
        let has_room = match kind {
            EffectKind::Meal(_) | EffectKind::Spark(_) => self.0.len() < MAX_MEALS,
            // There is one pool of specks.
            EffectKind::Shower => self.0.iter().all(|effect| effect.kind != kind),
            _ => true,
        };
        if has_room {
            self.0.push(Effect { kind, at, age: Duration::ZERO });
        }
    }

    pub fn age(&mut self, by: Duration) {
        self.0.retain_mut(|effect| {
            effect.age += by;
            effect.progress() < 1.0
        });
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
