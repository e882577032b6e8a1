//! Where food and the bonus land, and how long the bonus stays.

use super::{Game, roll};
use crate::{Bonus, GameEvent, Point, Tile};

impl Game {
    /// Tops the food up. It is empty afterwards only if snakes fill the board, or an exit is open.
    pub(super) fn serve_food(&mut self) {
        while self.field.food.len() < self.rules.food && self.field.open_exit().is_none() {
            let Some(at) = self.free_cell().or_else(|| self.make_room()) else { return };
            self.field.put(at, Tile::Food);
            self.field.food.push(at);
        }
    }

    /// Clears a cell of something that food comes before, when no other is left.
    fn make_room(&mut self) -> Option<Point> {
        let field = &mut self.field;
        let bonus = field.bonus.take().map(|bonus| bonus.at);
        bonus.or_else(|| field.pickup.take()).or_else(|| field.poison.pop())
    }

    pub(super) fn serve_bonus(&mut self) {
        let Some(at) = self.free_cell() else { return };
        let life = (self.rules.size.width + self.rules.size.height) as u32;
        if let Some(old) = self.field.bonus.replace(Bonus { at, left: life, life }) {
            self.field.put(old.at, Tile::Floor);
        }
        self.field.put(at, Tile::Bonus);
        self.bonuses_served += 1;
        self.events.push(GameEvent::BonusAppeared(at));
    }

    pub(super) fn age_bonus(&mut self) {
        let expired = self.field.bonus.take_if(|bonus| {
            bonus.left -= 1;
            bonus.left == 0
        });
        if let Some(bonus) = expired {
            self.field.put(bonus.at, Tile::Floor);
        }
    }

    /// Any free cell, each as likely as the next.
    pub(super) fn free_cell(&mut self) -> Option<Point> {
        let free = self.field.free_cells();
        if free == 0 {
            return None;
        }
        let at = self.field.free_cell(roll(&mut self.rng, free))?;
        Some(self.outside_dead_ends(at).unwrap_or(at))
    }

    /// If eating at `at` would kill the longest snake, a free cell where it would not, from a
    /// second roll. Each of those stays as likely as the next.
    fn outside_dead_ends(&mut self, at: Point) -> Option<Point> {
        if !self.is_fatal(at) {
            return None;
        }
        let (dead_ends, length) = (self.dead_ends.as_ref()?, self.longest());
        let safe: Vec<Point> = dead_ends
            .safe_cells(length)
            .filter(|&at| self.field.actual(at) == Tile::Floor)
            .collect();
        safe.get(roll(&mut self.rng, safe.len() as u32) as usize).copied()
    }

    /// Whether `at` is in a dead end that the longest snake could not leave.
    pub(super) fn is_fatal(&self, at: Point) -> bool {
        self.dead_ends.as_ref().is_some_and(|dead_ends| dead_ends.is_fatal(at, self.longest()))
    }

    fn longest(&self) -> u32 {
        self.field.living().map(|snake| snake.length).max().unwrap_or(0)
    }
}
