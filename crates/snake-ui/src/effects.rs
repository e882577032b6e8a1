//! The animations that are under way, and what sets them off.

use std::time::Duration;

use snake_core::{Effect, EffectKind, Game, GameEvent, Point};

/// A shower follows each time this many more foods are eaten.
const FOODS_PER_SHOWER: u32 = 10;
/// At high speeds, more than this at once would be clutter.
const MAX_MEALS: usize = 8;

#[derive(Default)]
pub(crate) struct Effects(pub Vec<Effect>);

impl Effects {
    pub fn after_move(&mut self, game: &Game) {
        let mut eaten = game.eaten();
        for &event in game.events() {
            match event {
                GameEvent::Crashed { crash, .. } => self.add(EffectKind::Crash, crash.at),
                GameEvent::Ate { at, meal, .. } => {
                    self.add(EffectKind::Meal(meal), at);
                    eaten -= u32::from(!meal.bonus);
                }
                _ => {}
            }
        }
        if game.eaten() / FOODS_PER_SHOWER > eaten / FOODS_PER_SHOWER {
            self.shower();
        }
    }

    /// Starts a shower, unless one is falling: there is one pool of specks.
    pub fn shower(&mut self) {
        if self.0.iter().all(|effect| effect.kind != EffectKind::Shower) {
            self.add(EffectKind::Shower, Point::default());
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

    fn add(&mut self, kind: EffectKind, at: Point) {
        if self.0.len() < MAX_MEALS || !matches!(kind, EffectKind::Meal(_)) {
            self.0.push(Effect { kind, at, age: Duration::ZERO });
        }
    }
}
