//! The player for games with other snakes or with twists, where no street can be counted on. It
//! forages, and its [`Skill`] decides how quickly it reacts, whether it blunders and whether it fights.

use snake_core::{Dir, Field, Skill, Snake};

use crate::forager::Forager;
use crate::graph::{Cell, towards};
use crate::map::Caution;
use crate::territory::Territory;

// What a hard snake weighs a move by, in cells of territory.
const GOAL_WEIGHT: i32 = 200;
const NO_WAY_OUT: i32 = 3000;
/// For each of the next `HORIZON` moves that it finds no room for.
const MISSING_MOVE: i32 = 300;
const HORIZON: usize = 60;
/// The points ahead at which it stops eating.
const SAFE_LEAD: u32 = 40;

/// An easy snake misses one turn in this many, and looks no further ahead in one move of this many.
const LATE_TURN_ODDS: u32 = 17;
const CARELESS_ODDS: u32 = 2;
/// A board of up to this many cells can be searched by every snake in the same move.
const QUICK_SEARCH: usize = 20_000;

pub(crate) struct Rival {
    skill: Skill,
    forager: Forager,
    territory: Territory,
    /// The meals that it had had at its last move.
    meals: u32,
    /// The state of its own xorshift generator, which decides its blunders.
    rng: u32,
}

impl Rival {
    pub fn new(field: &Field, me: &Snake, skill: Skill) -> Self {
        let first_food = field.food().first().map_or(0, |&at| field.size().index(at) as u32);
        let mut forager = Forager::new(field);
        forager.search_delay = stagger(field, me);
        let rng = (first_food * 8 + u32::from(me.id.0) + 1).wrapping_mul(0x9e37_79b1);
        Self { skill, forager, territory: Territory::default(), meals: me.foods + me.bonuses, rng }
    }

    /// `hunger` is the moves since it last grew.
    pub fn steer(&mut self, field: &Field, me: &Snake, caution: Caution, hunger: usize) -> Dir {
        match self.choose(field, me, caution, hunger) {
            Some(next) => towards(field, me, self.forager.map.graph.point(next)),
            None => me.heading,
        }
    }

    fn choose(
        &mut self,
        field: &Field,
        me: &Snake,
        caution: Caution,
        hunger: usize,
    ) -> Option<Cell> {
        let is_easy = self.skill == Skill::Easy && field.snakes().len() > 1;
        let caution =
            if is_easy && self.one_in(CARELESS_ODDS) { Caution::Reckless } else { caution };
        self.forager.map.survey(field, me, caution);
        if self.skill != Skill::Hard {
            self.forager.map.prizes.clear();
        }
        let meals = me.foods + me.bonuses;
        let has_eaten = meals > self.meals;
        self.meals = meals;
        if field.snakes().len() > 1 && (has_eaten || self.forager.has_lost_its_goal()) {
            self.forager.search_delay = self.reaction(field, me);
        }
        let scored_moves =
            if self.skill == Skill::Hard { self.scored_moves(field, me) } else { Vec::new() };
        if caution != Caution::Reckless || is_easy {
            self.forager.map.avoid_heads(field, me);
        }
        let next = self.forager.choose(field, me, caution, hunger)?;

        let ahead = self.forager.map.graph.cell(field.neighbour(me.head, me.heading));
        if is_easy && next != ahead && self.one_in(LATE_TURN_ODDS) {
            return None;
        }
        let goal_weight = self.goal_weight(field, me);
        let best = scored_moves
            .into_iter()
            .max_by_key(|option| option.worth + goal_weight * i32::from(option.cell == next));
        Some(best.map_or(next, |option| option.cell))
    }

    /// The moves that it needs to notice new food, as a person would. No two rivals need the same.
    fn reaction(&self, field: &Field, me: &Snake) -> usize {
        match self.skill {
            Skill::Easy => 6 + me.id.index(),
            Skill::Normal => 2 + me.id.index(),
            Skill::Hard => stagger(field, me),
        }
    }

    /// The cells of territory that a step towards its goal is worth.
    fn goal_weight(&self, field: &Field, me: &Snake) -> i32 {
        let others = field.living().filter(|other| other.id != me.id);
        let goal = self.forager.goal().unwrap_or(me.head);
        let is_lost =
            others.clone().any(|other| other.head.distance(goal) + 2 < me.head.distance(goal));
        // More length is only a risk to a snake that is well ahead. A prize adds none.
        let is_needless = others.clone().all(|other| other.score + SAFE_LEAD < me.score)
            && !self.forager.map.prizes.contains(&goal);
        if is_lost || is_needless { 0 } else { GOAL_WEIGHT }
    }

    /// Each move that no other head can take, with its worth in the fight. Empty if there is no fight.
    fn scored_moves(&mut self, field: &Field, me: &Snake) -> Vec<Move> {
        let mut moves = Vec::new();
        for cell in self.forager.open_cells(field, me) {
            let map = &mut self.forager.map;
            let wants_it = |other: &Snake| {
                other.id != me.id && map.graph.exits(map.graph.cell(other.head)).contains(&cell)
            };
            if map.graph.opens[cell] > 1 || field.living().any(wants_it) {
                continue;
            }
            let Some(mut worth) = self.territory.worth(&map.graph, field, me, cell) else {
                continue;
            };
            let horizon = (me.length as usize).min(HORIZON);
            worth -= MISSING_MOVE * (horizon - map.endurance(cell, horizon)) as i32;
            if map.way_out(field, me, &[cell]).is_none() {
                worth -= NO_WAY_OUT;
            }
            moves.push(Move { cell, worth });
        }
        moves
    }

    fn one_in(&mut self, odds: u32) -> bool {
        self.rng ^= self.rng << 13;
        self.rng ^= self.rng >> 17;
        self.rng ^= self.rng << 5;
        self.rng.is_multiple_of(odds)
    }
}

struct Move {
    cell: Cell,
    worth: i32,
}

/// Moves to wait before a search, so that on a large board only one snake searches in each move.
fn stagger(field: &Field, me: &Snake) -> usize {
    if field.size().area() > QUICK_SEARCH { 1 + me.id.index() } else { 0 }
}
