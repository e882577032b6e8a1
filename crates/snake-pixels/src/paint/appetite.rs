//! How a snake takes to food: it eyes it, opens its mouth, and a bulge runs down its neck.

use std::iter;

use snake_core::{Effect, EffectKind, Field, Point, Scene, Snake, Tile};

use crate::canvas::Vec2;

/// How many cells away a snake notices food.
const SIGHT: f32 = 6.0;
/// How many cells before food its mouth starts to open.
const GAPE_FROM: f32 = 2.5;
/// The cells from the head on that a bulge can reach.
const GULLET: usize = 8;

/// The direction of the nearest food in sight, of length 1.
pub(super) fn gaze(field: &Field, snake: &Snake) -> Option<Vec2> {
    let food = field.food().iter().copied().chain(field.bonus().map(|bonus| bonus.at));
    let ways = food.map(|at| Vec2::from(at) - Vec2::from(snake.head));
    let nearest = ways.min_by(|a, b| a.dot(*a).total_cmp(&b.dot(*b)))?;
    let distance = nearest.length();
    if (1.0..=SIGHT).contains(&distance) { Some(nearest * distance.recip()) } else { None }
}

/// How far the mouth is open, from 0 to 1.
pub(super) fn gape(scene: &Scene, snake: &Snake) -> f32 {
    let lag = scene.lag(snake);
    // The rules have had the meal already, while the head still glides to it.
    if meals(scene).any(|meal| meal.at == snake.head) {
        return lag;
    }
    let facing = scene.poses[snake.id.index()].facing;
    let mut ahead = scene.field.ahead(snake.head, facing).take(GAPE_FROM as usize);
    let between = ahead.position(|at| matches!(scene.field.tile(at), Tile::Food | Tile::Bonus));
    between.map_or(0.0, |cells| ((GAPE_FROM - cells as f32 - 1.0 - lag) / 1.5).clamp(0.0, 1.0))
}

/// How far the body is swollen at the cell `at`, from 0 to 1.
pub(super) fn bulge(scene: &Scene, snake: &Snake, at: Point) -> f32 {
    let is_own = |meal: &&Effect| gullet(scene.field, snake).any(|cell| cell == meal.at);
    let swelling = |meal: &Effect| {
        let from_head = gullet(scene.field, snake).position(|cell| cell == at)? as f32;
        let centre = meal.progress() * (GULLET - 2) as f32;
        let height = (4.0 * (1.0 - meal.progress())).min(1.0);
        Some(height * (1.0 - (from_head - centre).abs() / 1.5))
    };
    meals(scene).filter(is_own).filter_map(swelling).fold(0.0, f32::max)
}

/// The cells that a bulge may change.
pub(crate) fn swollen_cells<'a>(scene: &'a Scene) -> impl Iterator<Item = Point> + 'a {
    let snakes = if meals(scene).next().is_some() { scene.field.snakes() } else { &[] };
    snakes.iter().flat_map(|snake| from_head(scene.field, snake).take(GULLET + 1))
}

fn gullet<'a>(field: &'a Field, snake: &Snake) -> impl Iterator<Item = Point> + use<'a> {
    from_head(field, snake).take(GULLET)
}

fn from_head<'a>(field: &'a Field, snake: &Snake) -> impl Iterator<Item = Point> + use<'a> {
    iter::successors(Some(snake.head), |&at| Some(field.neighbour(at, field.segment(at)?.behind?)))
}

fn meals<'a>(scene: &Scene<'a>) -> impl Iterator<Item = &'a Effect> + use<'a> {
    scene.effects.iter().filter(|effect| matches!(effect.kind, EffectKind::Meal(_)))
}
