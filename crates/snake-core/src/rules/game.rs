//! One move after another: who crashes, who eats, and when it is over. Where food lands is in
//! `food`, and all that `twists` add comes in through their hooks.

mod food;
mod placing;
mod twists;

use std::time::Duration;

use anyhow::Result;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::dead_ends::DeadEnds;
use super::layout;
use crate::{
    Bonus, Cause, Crash, Dir, Field, GameEvent, Meal, Point, Rules, Segment, Snake, SnakeId, Tile,
};
use twists::Hooks;

/// A bonus appears each time this many more foods are eaten.
const FOODS_PER_BONUS: u32 = 5;

/// A game in progress. The same rules, seed and turns give the same game everywhere.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    field: Field,
    // Unlike rand's other generators and its range samplers, this one never changes its values.
    rng: Xoshiro256PlusPlus,
    dead_ends: Option<DeadEnds>,
    hooks: Vec<&'static dyn Hooks>,
    max_length: u32,
    moves: u64,
    eaten: u32,
    bonuses_served: u32,
    outcome: Option<Outcome>,
    events: Vec<GameEvent>,
    /// The cells that the latest wrecks left.
    wreckage: Vec<Point>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// What ended it.
    pub ending: Ending,
    /// The last snake alive or, of several, the one with the most points. Nobody wins a tie.
    pub winner: Option<SnakeId>,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// A crash left no player, or no opponent.
    Crash,
    /// Snakes cover every cell that can be reached.
    Filled,
    /// The clock ran out, or the edges closed in as far as they go.
    TimeUp,
    /// The winner reached a stage's exit.
    Exit,
}

/// Where a snake is about to go.
#[derive(Clone, Copy)]
struct Aim {
    dir: Dir,
    at: Point,
}

type Aims = [Option<Aim>; Rules::MAX_SNAKES];

impl Game {
    /// The game before its first move. Fails if the rules leave no room to play.
    pub fn new(rules: &Rules, seed: u64) -> Result<Self> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut starts = rules.starts.clone();
        if rules.random_heading {
            let heading = Dir::ALL[roll(&mut rng, 4) as usize];
            if let [lone] = starts.as_mut_slice() {
                lone.heading = heading;
            }
        }
        let floor = layout::floor(rules)?;
        let max_length = if rules.cap_length { floor.area() as u32 } else { u32::MAX };
        // An open board has no dead ends, and is the commonest.
        let dead_ends =
            if rules.avoid_dead_ends && !rules.is_open() { DeadEnds::of(&floor) } else { None };
        let field = layout::field(rules, floor, &starts)?;
        let mut game = Self {
            rules: rules.clone(),
            field,
            rng,
            dead_ends,
            max_length,
            moves: 0,
            eaten: 0,
            bonuses_served: 0,
            hooks: twists::hooks_for(rules),
            outcome: None,
            events: Vec::new(),
            wreckage: Vec::new(),
        };
        game.run_hooks(Hooks::set_up);
        game.serve_food();
        game.run_hooks(Hooks::start);
        Ok(game)
    }

    /// Moves every snake at once, each towards its entry in `turns`, and returns what happened.
    ///
    /// A snake with no entry, or one that it [cannot take](Self::allows), goes straight on.
    /// Once the game is over, nothing happens.
    pub fn step(&mut self, turns: &[Dir]) -> &[GameEvent] {
        self.events.clear();
        if self.outcome.is_some() {
            return &self.events;
        }
        let mut aims = self.aims(turns);
        self.moves += 1;
        if !self.hooks.is_empty() {
            self.hold_protected_snakes(&mut aims);
        }
        if self.find_crashes(&aims) {
            self.settle_crashes();
        }
        if self.outcome.is_none() {
            self.move_snakes(&aims);
        }
        &self.events
    }

    /// Whether a snake [can head](Snake::can_head) for `dir` next.
    pub fn allows(&self, id: SnakeId, dir: Dir) -> bool {
        self.field.snakes[id.index()].can_head(dir)
    }

    /// Whether a snake would crash if the next move were `turns`.
    pub fn would_crash(&self, id: SnakeId, turns: &[Dir]) -> bool {
        self.obstacle(id.index(), &self.aims(turns)).is_some() && !self.is_protected(id)
    }

    /// What happened in the last move, as [`step`](Self::step) returned it.
    pub fn events(&self) -> &[GameEvent] {
        &self.events
    }

    /// The board and what is on it.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The rules that it started with.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Moves made, a fatal one included.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// Foods eaten by all snakes.
    pub fn eaten(&self) -> u32 {
        self.eaten
    }

    /// How many bonuses have appeared.
    pub fn bonuses_served(&self) -> u32 {
        self.bonuses_served
    }

    /// The time that the next move takes.
    pub fn period(&self) -> Duration {
        let usual = self.rules.pace.period(self.eaten);
        self.hooks.iter().fold(usual, |period, hooks| hooks.period(self, period))
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn aims(&self, turns: &[Dir]) -> Aims {
        let mut aims = Aims::default();
        for snake in self.field.living().filter(|snake| snake.resting == 0) {
            let dir = match turns.get(snake.id.index()) {
                Some(&dir) if self.allows(snake.id, dir) => dir,
                _ => snake.heading,
            };
            aims[snake.id.index()] = Some(Aim { dir, at: self.field.neighbour(snake.head, dir) });
        }
        aims
    }

    /// Every crash is judged on the field as it was, so the order of the snakes cannot matter.
    /// Returns whether there was any.
    fn find_crashes(&mut self, aims: &Aims) -> bool {
        let mut crashed = false;
        for (index, aim) in aims.iter().enumerate().take(self.field.snakes.len()) {
            let cause = self.obstacle(index, aims);
            let snake = &mut self.field.snakes[index];
            snake.trail = None;
            snake.moved = false;
            snake.resting = snake.resting.saturating_sub(1);
            if let (Some(aim), Some(cause)) = (aim, cause) {
                let crash = Crash { at: aim.at, cause };
                snake.heading = aim.dir;
                snake.crash = Some(crash);
                self.events.push(GameEvent::Crashed { snake: snake.id, crash });
                crashed = true;
            }
        }
        crashed
    }

    fn move_snakes(&mut self, aims: &Aims) {
        let bonuses_before = self.eaten / FOODS_PER_BONUS;
        // Tails go first, because a head may take the cell that a tail leaves.
        self.for_each_mover(aims, Self::pull_tail);
        self.for_each_mover(aims, Self::push_head);
        self.age_bonus();
        self.serve_food();
        if self.rules.bonus && self.eaten / FOODS_PER_BONUS > bonuses_before {
            self.serve_bonus();
        }
        self.run_hooks(Hooks::after_move);
        if self.field.food.is_empty() && self.field.open_exit().is_none() && self.outcome.is_none()
        {
            self.finish(Ending::Filled, self.leader());
        }
    }

    /// What the snake at `index` runs into when all follow their `aims`.
    #[inline]
    fn obstacle(&self, index: usize, aims: &Aims) -> Option<Cause> {
        let snakes = &self.field.snakes;
        let (me, aim) = (&snakes[index], aims[index]?);
        let meets = |other: &Snake| {
            let swaps = |theirs: Aim| theirs.at == me.head && aim.at == other.head;
            other.id != me.id
                && aims[other.id.index()].is_some_and(|theirs| theirs.at == aim.at || swaps(theirs))
        };
        match self.field.actual(aim.at) {
            tile if tile.is_fixed() => Some(Cause::Wall),
            Tile::Sweeper(_) => Some(Cause::Sweeper),
            _ if snakes.iter().any(meets) => Some(Cause::HeadOn),
            Tile::Snake(Segment { snake: id, behind, .. }) => {
                let owner = &snakes[id.index()];
                let stays = aims[id.index()].is_none_or(|theirs| self.grows(owner, theirs));
                let cause = if id == me.id { Cause::Itself } else { Cause::Snake(id) };
                if behind.is_some() || stays { Some(cause) } else { None }
            }
            _ => None,
        }
    }

    /// Whether the snake's tail stays where it is in this move.
    fn grows(&self, snake: &Snake, aim: Aim) -> bool {
        snake.pending_growth > 0 || self.field.actual(aim.at) == Tile::Food
    }

    /// Ends the game with the crash in view, or else clears the wrecks.
    #[cold]
    fn settle_crashes(&mut self) {
        let snakes = &self.field.snakes;
        let alive = snakes.iter().filter(|snake| snake.alive()).count();
        if alive <= 1 || !snakes[..self.rules.players].iter().any(Snake::alive) {
            self.finish(Ending::Crash, self.leader());
            return;
        }
        let wrecks = snakes.iter().filter(|snake| !snake.alive());
        self.wreckage = wrecks.flat_map(|snake| self.field.body(snake)).collect();
        for &at in &self.wreckage {
            self.field.put(at, Tile::Floor);
        }
    }

    /// The living snake with the most points, unless that is a tie.
    fn leader(&self) -> Option<SnakeId> {
        let most = self.field.living().map(|snake| snake.score).max();
        let mut leaders = self.field.living().filter(|snake| Some(snake.score) == most);
        match (leaders.next(), leaders.next()) {
            (Some(leader), None) => Some(leader.id),
            _ => None,
        }
    }

    fn finish(&mut self, ending: Ending, winner: Option<SnakeId>) {
        let outcome = Outcome { ending, winner };
        self.outcome = Some(outcome);
        self.field.light_all();
        self.events.push(GameEvent::Ended(outcome));
    }

    fn for_each_mover(&mut self, aims: &Aims, act: impl Fn(&mut Self, usize, Aim)) {
        for (index, aim) in aims.iter().enumerate().take(self.field.snakes.len()) {
            if let Some(aim) = *aim
                && self.field.snakes[index].alive()
            {
                act(self, index, aim);
            }
        }
    }

    fn pull_tail(&mut self, index: usize, aim: Aim) {
        let field = &mut self.field;
        let &Snake { head, tail, length, pending_growth, .. } = &field.snakes[index];
        field.relink(head, |neck| neck.ahead = Some(aim.dir));
        if field.actual(aim.at) == Tile::Food && length < self.max_length {
            field.snakes[index].length += 1;
        } else if pending_growth > 0 {
            field.snakes[index].pending_growth -= 1;
        } else if let Some(dir) = field.segment(tail).and_then(|tail| tail.ahead) {
            let next = field.neighbour(tail, dir);
            field.put(tail, Tile::Floor);
            if tail != head {
                field.relink(next, |tail| tail.behind = None);
            }
            let snake = &mut field.snakes[index];
            (snake.tail, snake.trail) = (next, Some(dir.opposite()));
        }
    }

    fn push_head(&mut self, index: usize, Aim { dir, at }: Aim) {
        let (field, points) = (&mut self.field, self.rules.points);
        let meal = match field.actual(at) {
            Tile::Food => {
                field.food.retain(|&food| food != at);
                self.eaten += 1;
                Some(Meal { points, bonus: false })
            }
            // From five foods' worth at once, down to one food's worth at the last moment.
            Tile::Bonus => field.bonus.take().map(|Bonus { left, life, .. }| Meal {
                points: points + 4 * points * left / life,
                bonus: true,
            }),
            Tile::Floor | Tile::Closing => None,
            tile => {
                field.unlist(at);
                self.events.push(GameEvent::Took { snake: field.snakes[index].id, at, tile });
                None
            }
        };
        let snake = &mut field.snakes[index];
        snake.moved = true;
        snake.head = at;
        snake.heading = dir;
        if let Some(meal) = meal {
            snake.score = snake.score.saturating_add(meal.points);
            if meal.bonus {
                snake.bonuses += 1;
            } else {
                snake.foods += 1;
            }
            self.events.push(GameEvent::Ate { snake: snake.id, at, meal });
        }
        let behind = if snake.tail == at { None } else { Some(dir.opposite()) };
        let head = Segment { snake: snake.id, ahead: None, behind };
        field.put(at, Tile::Snake(head));
    }
}

/// A number below `sides`.
fn roll(rng: &mut Xoshiro256PlusPlus, sides: u32) -> u32 {
    ((u128::from(rng.next_u64()) * u128::from(sides)) >> 64) as u32
}

#[cfg(test)]
mod tests;
