//! One game as it is played: who steers each snake, and when the next move is due.

mod pace;
mod steering;

use std::time::Duration;

use anyhow::Result;
use snake_core::{Dir, Game, GameEvent, Snake, SnakeId};
use snake_pilot::Pilot;

use crate::replay::{GameId, MAX_MOVES, Replay, Summary, Tape, Track};
use crate::setup::{Setup, Table};
use pace::Pacer;
use steering::Steering;

/// How long a snake glides after a key that moves it at once.
const KEY_STEP_GLIDE: Duration = Duration::from_millis(120);

/// Who has the players' snakes.
#[derive(Clone, Copy, PartialEq)]
pub enum PlayKind {
    People,
    Autopilot,
    Recording,
}

/// What steers one snake.
enum Controller {
    Person(Steering),
    Computer(Box<Pilot>),
    Tape(Tape),
}

pub struct Play {
    pub game: Game,
    /// Those of the last move.
    pub events: Vec<GameEvent>,
    pub kind: PlayKind,
    pub table: Table,
    /// The game so far or, when it is watched, all of it.
    pub replay: Replay,
    /// Whether the turns are noted in `replay`.
    pub recording: bool,
    /// What is being played and, if it is only watched, how.
    pub caption: String,
    /// How many times faster than played it is shown.
    speed_factor: f64,
    controllers: Vec<Controller>,
    pacer: Pacer,
    /// The move at which a watched game stops.
    last_move: Option<u64>,
}

impl Play {
    /// A new game. The size in `setup` must be settled.
    pub fn new(setup: Setup, seed: u64, id: GameId, kind: PlayKind) -> Result<Self> {
        let game = Game::new(&setup.rules(), seed)?;
        let tracks = vec![Track::default(); game.rules().snakes()];
        let replay = Replay { id, setup, seed, tracks, result: Summary::of(&game) };
        Ok(Self::of(game, replay, kind))
    }

    /// A left game, at the move where it was left.
    pub fn resume(replay: Replay) -> Result<Self> {
        Ok(Self::of(replay.play()?, replay, PlayKind::People))
    }

    /// A recorded game, before its first move.
    pub fn watch(replay: Replay) -> Result<Self> {
        Ok(Self::of(Game::new(&replay.setup.rules(), replay.seed)?, replay, PlayKind::Recording))
    }

    fn of(game: Game, replay: Replay, kind: PlayKind) -> Self {
        let controller = |snake: &Snake| match kind {
            PlayKind::Recording => {
                Controller::Tape(Tape::new(replay.tracks[snake.id.index()].clone()))
            }
            PlayKind::People if snake.id.index() < replay.setup.players => {
                Controller::Person(Steering::default())
            }
            _ => Controller::Computer(Box::new(Pilot::new(game.field(), snake.id))),
        };
        Self {
            controllers: game.field().snakes().iter().map(controller).collect(),
            table: replay.setup.table(),
            last_move: (kind == PlayKind::Recording).then(|| replay.moves()),
            recording: kind == PlayKind::People,
            caption: caption(&replay.setup, kind, 1.0),
            speed_factor: 1.0,
            pacer: Pacer::default(),
            game,
            events: Vec::new(),
            kind,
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
        self.kind == PlayKind::People && self.replay.setup.players == 1
    }

    /// Sets off: at once, unless several people need the time to turn as well.
    pub fn start(&mut self, now: Duration) {
        self.pacer.start(now + if self.has_lone_player() { Duration::ZERO } else { self.period() });
    }

    /// Goes on after a stop, with a moment for people to get their bearings.
    pub fn unpause(&mut self, now: Duration) {
        match self.kind {
            PlayKind::People => self.pacer.hold(now, self.period()),
            _ => self.start(now),
        }
        // The next turn shows in the head. One queued behind it would be a surprise by now.
        for controller in &mut self.controllers {
            if let Controller::Person(steering) = controller {
                steering.keep(1);
            }
        }
    }

    /// Whether it is in the moment that [`unpause`](Self::unpause) gives.
    pub fn is_held(&self) -> bool {
        self.pacer.is_held()
    }

    /// Shows a watched game `factor` times as fast as until now.
    pub fn scale_speed(&mut self, now: Duration, factor: f64) {
        self.speed_factor = (self.speed_factor * factor).clamp(0.125, 128.0);
        self.caption = caption(&self.replay.setup, self.kind, self.speed_factor);
        self.start(now);
    }

    /// Takes a steering key.
    pub fn steer(&mut self, now: Duration, id: SnakeId, dir: Dir) {
        let Some(Controller::Person(steering)) = self.controllers.get_mut(id.index()) else {
            return;
        };
        let allowed = self.game.allows(id, dir);
        let saves = self.pacer.in_grace() && allowed && !self.game.would_crash(id, &[dir]);
        if saves || (self.pacer.is_held() && allowed) {
            steering.keep(0);
        }
        steering.push(&self.game, id, dir);
        let nudges = self.replay.setup.mode.step_on_key && allowed && !self.pacer.in_grace();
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
            let turn = match &mut self.controllers[index] {
                Controller::Person(steering) => steering.pop(),
                Controller::Computer(pilot) => Some(pilot.steer(field)),
                Controller::Tape(tape) => tape.next(),
            };
            turns[index] = turn.unwrap_or(snake.heading);
            if self.recording {
                self.replay.tracks[index].push(turns[index]);
            }
        }
        self.events = self.game.step(&turns).to_vec();
        if self.recording {
            self.replay.result = Summary::of(&self.game);
            self.recording = self.game.moves() < MAX_MOVES / self.controllers.len() as u64;
        }
    }

    /// The way that a snake will go next, as far as is known.
    pub fn facing(&self, id: SnakeId) -> Dir {
        let snake = &self.game.field().snakes()[id.index()];
        match &self.controllers[id.index()] {
            Controller::Person(steering) if snake.alive() => {
                steering.next().unwrap_or(snake.heading)
            }
            _ => snake.heading,
        }
    }

    /// How far the last move has come, from 0 to 1.
    pub fn progress(&self, now: Duration) -> f32 {
        let nudged = self.replay.setup.mode.step_on_key && self.kind == PlayKind::People;
        self.pacer
            .progress(now, if nudged { KEY_STEP_GLIDE.min(self.period()) } else { self.period() })
    }

    fn period(&self) -> Duration {
        self.replay.setup.period(self.game.eaten()).div_f64(self.speed_factor)
    }
}

fn caption(setup: &Setup, kind: PlayKind, speed_factor: f64) -> String {
    let name = setup.level.as_ref().map_or(setup.mode.name, |level| &level.name);
    match kind {
        _ if speed_factor != 1.0 => format!("{name} x{speed_factor}"),
        PlayKind::People => name.into(),
        PlayKind::Autopilot => format!("{name} demo"),
        PlayKind::Recording => format!("{name} replay"),
    }
}
