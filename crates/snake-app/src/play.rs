//! One game as it is played: who steers each snake, and when the next move is due.

mod pace;
mod steering;

use std::time::Duration;

use anyhow::Result;
use snake_core::{Dir, Game, Snake, SnakeId};
use snake_pilot::Pilot;

use crate::replay::{GameId, MAX_MOVES, Replay, Summary, Tape, Track};
use crate::setup::{Setup, Table};
use pace::Pacer;
use steering::Steering;

/// How long a snake glides after a key that moves it at once.
const NUDGE_GLIDE: Duration = Duration::from_millis(120);

/// Who has the players' snakes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cast {
    People,
    Autopilot,
    Recording,
}

/// What steers one snake.
enum Hand {
    Person(Steering),
    Computer(Box<Pilot>),
    Tape(Tape),
}

pub(crate) struct Play {
    pub game: Game,
    pub cast: Cast,
    pub table: Table,
    /// The game so far or, when it is watched, all of it.
    pub replay: Replay,
    /// Whether the turns are noted in `replay`.
    pub recording: bool,
    /// What is being played and, if it is only watched, how.
    pub caption: String,
    /// How many times faster than played it is shown.
    haste: f64,
    hands: Vec<Hand>,
    pacer: Pacer,
    /// The move at which a watched game stops.
    last_move: Option<u64>,
}

impl Play {
    /// A new game. The size in `setup` must be settled.
    pub fn new(setup: Setup, seed: u64, id: GameId, cast: Cast) -> Result<Self> {
        let game = Game::new(&setup.rules(), seed)?;
        let tracks = vec![Track::default(); game.rules().snakes()];
        let replay = Replay { id, setup, seed, tracks, result: Summary::of(&game) };
        Ok(Self::of(game, replay, cast))
    }

    /// A left game, at the move where it was left.
    pub fn resume(replay: Replay) -> Result<Self> {
        Ok(Self::of(replay.play()?, replay, Cast::People))
    }

    /// A recorded game, before its first move.
    pub fn watch(replay: Replay) -> Result<Self> {
        Ok(Self::of(Game::new(&replay.setup.rules(), replay.seed)?, replay, Cast::Recording))
    }

    fn of(game: Game, replay: Replay, cast: Cast) -> Self {
        let hand = |snake: &Snake| match cast {
            Cast::Recording => Hand::Tape(Tape::new(replay.tracks[snake.id.index()].clone())),
            Cast::People if snake.id.index() < replay.setup.players => {
                Hand::Person(Steering::default())
            }
            _ => Hand::Computer(Box::new(Pilot::new(game.field(), snake.id))),
        };
        Self {
            hands: game.field().snakes().iter().map(hand).collect(),
            table: replay.setup.table(),
            last_move: (cast == Cast::Recording).then(|| replay.moves()),
            recording: cast == Cast::People,
            caption: caption(&replay.setup, cast, 1.0),
            haste: 1.0,
            pacer: Pacer::default(),
            game,
            cast,
            replay,
        }
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some() || self.last_move == Some(self.game.moves())
    }

    pub fn is_under_way(&self) -> bool {
        self.game.moves() > 0 && !self.is_over()
    }

    /// Whether one person steers, for whom the pace can bend without wronging another.
    pub fn has_lone_player(&self) -> bool {
        self.cast == Cast::People && self.replay.setup.players == 1
    }

    /// Sets off: at once, unless several people need the time to turn as well.
    pub fn start(&mut self, now: Duration) {
        self.pacer.start(now + if self.has_lone_player() { Duration::ZERO } else { self.period() });
    }

    /// Goes on after a stop, with a moment for people to get their bearings.
    pub fn go_on(&mut self, now: Duration) {
        match self.cast {
            Cast::People => self.pacer.hold(now, self.period()),
            _ => self.start(now),
        }
        // The next turn shows in the head. One queued behind it would be a surprise by now.
        for hand in &mut self.hands {
            if let Hand::Person(steering) = hand {
                steering.keep(1);
            }
        }
    }

    /// Whether it is in the moment that [`go_on`](Self::go_on) gives.
    pub fn is_held(&self) -> bool {
        self.pacer.is_held()
    }

    /// Shows a watched game `factor` times as fast as until now.
    pub fn hasten(&mut self, now: Duration, factor: f64) {
        self.haste = (self.haste * factor).clamp(0.125, 128.0);
        self.caption = caption(&self.replay.setup, self.cast, self.haste);
        self.start(now);
    }

    /// Takes a steering key.
    pub fn steer(&mut self, now: Duration, id: SnakeId, dir: Dir) {
        let Some(Hand::Person(steering)) = self.hands.get_mut(id.index()) else { return };
        let allowed = self.game.allows(id, dir);
        let saves = self.pacer.in_grace() && allowed && !self.game.would_crash(id, &[dir]);
        if saves || (self.pacer.is_held() && allowed) {
            steering.keep(0);
        }
        steering.push(&self.game, id, dir);
        let nudges = self.replay.setup.mode.nudge && allowed && !self.pacer.in_grace();
        if self.has_lone_player() && (saves || nudges || self.pacer.is_held()) {
            self.pacer.start(now);
        }
    }

    /// When [`move_if_due`](Self::move_if_due) next has work.
    pub fn next_wake(&self) -> Duration {
        self.pacer.next_wake(self.period())
    }

    /// Makes one move, if it is time. Call it until it returns false.
    pub fn move_if_due(&mut self, now: Duration) -> bool {
        if self.is_over() || !self.pacer.is_due(now) {
            return false;
        }
        let doomed = || self.game.would_crash(SnakeId::FIRST, &[self.facing(SnakeId::FIRST)]);
        if self.has_lone_player() && !self.pacer.in_grace() && doomed() {
            self.pacer.grant_grace(now);
            return false;
        }
        self.step();
        self.pacer.moved(now, self.period());
        true
    }

    /// Makes one move.
    pub fn step(&mut self) {
        let field = self.game.field();
        let mut turns = [Dir::Up; snake_core::Rules::MAX_SNAKES];
        for snake in field.snakes().iter().filter(|snake| snake.alive()) {
            let index = snake.id.index();
            let turn = match &mut self.hands[index] {
                Hand::Person(steering) => steering.pop(),
                Hand::Computer(pilot) => Some(pilot.steer(field)),
                Hand::Tape(tape) => tape.next(),
            };
            turns[index] = turn.unwrap_or(snake.heading);
            if self.recording {
                self.replay.tracks[index].push(turns[index]);
            }
        }
        self.game.step(&turns);
        if self.recording {
            self.replay.result = Summary::of(&self.game);
            self.recording = self.game.moves() < MAX_MOVES / self.hands.len() as u64;
        }
    }

    /// The way that a snake will go next, as far as is known.
    pub fn facing(&self, id: SnakeId) -> Dir {
        let snake = &self.game.field().snakes()[id.index()];
        match &self.hands[id.index()] {
            Hand::Person(steering) if snake.alive() => steering.next().unwrap_or(snake.heading),
            _ => snake.heading,
        }
    }

    /// How far the last move has come, from 0 to 1.
    pub fn progress(&self, now: Duration) -> f32 {
        let nudged = self.replay.setup.mode.nudge && self.cast == Cast::People;
        self.pacer
            .progress(now, if nudged { NUDGE_GLIDE.min(self.period()) } else { self.period() })
    }

    fn period(&self) -> Duration {
        self.replay.setup.period(self.game.eaten()).div_f64(self.haste)
    }
}

fn caption(setup: &Setup, cast: Cast, haste: f64) -> String {
    let name = setup.level.as_ref().map_or(setup.mode.name, |level| &level.name);
    match cast {
        _ if haste != 1.0 => format!("{name} x{haste}"),
        Cast::People => name.into(),
        Cast::Autopilot => format!("{name} demo"),
        Cast::Recording => format!("{name} replay"),
    }
}
