//! One game as it is played: who steers each snake, when the next move is due, and its recording.
//! The screens tell it what the player did, and `series` decides what becomes of it.

mod ghost;
mod pace;
mod source;
mod steering;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use snake_core::{Dir, Field, Game, GameEvent, Size, SnakeId};
use snake_data::{Challenge, Progress, Replay, Setup, Summary, Table, Tally};

use crate::{StartWith, words};
pub(crate) use ghost::Ghost;
use pace::Pacer;
use source::{Controller, Source};

/// How long a snake glides after a key that moves it at once.
const KEY_STEP_GLIDE: Duration = Duration::from_millis(120);

/// A move that takes this long is one to wait for.
const SLOW_MOVE: Duration = Duration::from_millis(250);

/// Who has the players' snakes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PlayKind {
    People,
    Autopilot,
    Replay,
}

pub(crate) struct Round {
    game: Game,
    kind: PlayKind,
    source: Source,
    /// The game so far or, when it is watched, all of it.
    replay: Arc<Replay>,
    ghost: Option<Ghost>,
    pacer: Pacer,
    /// How many times faster than played it is shown.
    speed_factor: f64,
    caption: String,
}

impl Round {
    /// A new game for people.
    pub fn new_game(setup: &Setup, room: Size, entropy: u64) -> Result<Self> {
        let (game, replay) = Replay::begin(setup, room, entropy)?;
        Self::for_people(game, Arc::new(replay))
    }

    /// A new game for people, beside the ghost of `earlier`.
    pub fn race(earlier: &Replay, progress: &Progress, entropy: u64) -> Result<Self> {
        // A friend's replay of a stage that is still locked is raced, but earns nothing.
        let counts =
            |challenge| !matches!(challenge, Challenge::Stage(stage) if !progress.is_open(stage));
        let (game, replay) = earlier.race(counts, entropy)?;
        Self::for_people(game, Arc::new(replay))
    }

    /// A new game for the computer alone.
    pub fn demo(setup: &Setup, room: Size, entropy: u64, recorded: bool) -> Result<Self> {
        let (game, replay) = Replay::begin(setup, room, entropy)?;
        let source = Source::live(&game, 0, setup.skill, recorded);
        Self::new(game, PlayKind::Autopilot, source, Arc::new(replay))
    }

    /// A saved game, at the move where it was left.
    pub fn resume(replay: Arc<Replay>) -> Result<Self> {
        let game = replay.play()?;
        Self::for_people(game, replay)
    }

    /// The next round of its match, if that is undecided. A race has only one.
    pub fn next_in_match(&self, entropy: u64) -> Option<Self> {
        if !self.is_match()
            || self.game.outcome().is_none()
            || self.champion().is_some()
            || self.ghost.is_some()
        {
            return None;
        }
        // These rules have made a game before.
        let (game, replay) = self.replay.next_round(self.tally(), entropy).ok()?;
        let people = if self.kind == PlayKind::People { game.rules().players } else { 0 };
        let recorded = matches!(self.source, Source::Live { recorded: true, .. });
        let source = Source::live(&game, people, replay.setup.skill, recorded);
        Self::new(game, self.kind, source, Arc::new(replay)).ok()
    }

    /// A recorded game, before its first move.
    pub fn watch(replay: Arc<Replay>) -> Result<Self> {
        let source = Source::Playback(replay.playback());
        Self::new(replay.first_position()?, PlayKind::Replay, source, replay)
    }

    fn for_people(game: Game, replay: Arc<Replay>) -> Result<Self> {
        let source = Source::live(&game, game.rules().players, replay.setup.skill, true);
        Self::new(game, PlayKind::People, source, replay)
    }

    fn new(game: Game, kind: PlayKind, source: Source, replay: Arc<Replay>) -> Result<Self> {
        let caption = words::caption(&replay.setup, kind, 1.0);
        let ghost = Ghost::of(&replay, &game)?;
        Ok(Self {
            game,
            kind,
            source,
            replay,
            ghost,
            pacer: Pacer::default(),
            speed_factor: 1.0,
            caption,
        })
    }

    /// How to begin another round of this kind.
    pub fn same_again(&self) -> StartWith {
        match self.kind {
            PlayKind::People if let Some(ghost) = &self.ghost => {
                StartWith::Race(ghost.replay().clone())
            }
            PlayKind::People => {
                self.setup().challenge.map_or(StartWith::NewGame, StartWith::Challenge)
            }
            PlayKind::Autopilot => StartWith::Autopilot,
            PlayKind::Replay => StartWith::Replay(self.replay.clone()),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The field as it is shown.
    pub fn field(&self) -> &Field {
        self.ghost.as_ref().and_then(Ghost::shown).unwrap_or(self.game.field())
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }

    /// Whether it is played by the settings, and not by rules that came with it.
    pub fn follows_settings(&self) -> bool {
        matches!(self.same_again(), StartWith::NewGame | StartWith::Autopilot)
    }

    pub fn kind(&self) -> PlayKind {
        self.kind
    }

    pub fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    pub fn setup(&self) -> &Setup {
        &self.replay.setup
    }

    pub fn table(&self) -> &Table {
        &self.replay.table
    }

    pub fn summary(&self) -> Summary {
        Summary::of(&self.game)
    }

    /// What is being played and, if it is only watched, how.
    pub fn caption(&self) -> &str {
        &self.caption
    }

    pub fn is_over(&self) -> bool {
        let ran_out = matches!(&self.source, Source::Playback(playback) if playback.is_finished());
        ran_out || self.source.has_stalled() || self.game.outcome().is_some()
    }

    /// Whether a move has been made, or an earlier round of its match has been won.
    pub fn has_begun(&self) -> bool {
        self.game.moves() > 0 || !self.replay.tally.is_empty()
    }

    pub fn is_under_way(&self) -> bool {
        self.has_begun() && !self.is_over()
    }

    /// Whether people are playing it, and would lose points or rounds with it.
    pub fn is_worth_keeping(&self) -> bool {
        self.kind == PlayKind::People && self.is_under_way() && self.replay.has_stakes()
    }

    /// Whether it is a replay that has been watched to its end, and did not give its own result.
    pub fn differs_from_record(&self) -> bool {
        let Source::Playback(playback) = &self.source else { return false };
        self.is_over() && (!playback.is_finished() || self.summary() != self.replay.result)
    }

    pub fn winner(&self) -> Option<SnakeId> {
        self.game.outcome()?.winner
    }

    /// Whether it is a round of a match that is being played.
    pub fn is_match(&self) -> bool {
        self.kind != PlayKind::Replay && self.setup().is_match()
    }

    /// The rounds won so far, this one included.
    pub fn tally(&self) -> Tally {
        self.replay.tally.after(self.winner())
    }

    /// The winner of its match, once there is one.
    pub fn champion(&self) -> Option<SnakeId> {
        if self.setup().is_match() { self.tally().champion(self.setup().rounds) } else { None }
    }

    /// Whether the only player has won.
    pub fn is_won(&self) -> bool {
        self.game.rules().players == 1 && self.winner() == Some(SnakeId::FIRST)
    }

    /// Whether people are playing on from `saved`.
    pub fn continues(&self, saved: &Replay) -> bool {
        self.kind == PlayKind::People && self.replay.continues(saved)
    }

    /// Whether one person steers, for whom the pace can bend without wronging another.
    pub fn has_lone_player(&self) -> bool {
        self.kind == PlayKind::People && self.game.rules().players == 1
    }

    /// Sets off: at once for people, and a move later for those who watch.
    pub fn start(&mut self, now: Duration) {
        let delay = if self.kind == PlayKind::People { Duration::ZERO } else { self.period() };
        self.pacer.start(now + delay);
    }

    /// Continues after a stop, with a moment for people to get ready.
    pub fn unpause(&mut self, now: Duration) {
        if self.kind == PlayKind::People {
            self.pacer.hold(now, self.period());
        } else {
            self.start(now);
        }
        // The next turn shows in the head. One queued behind it would be a surprise by now.
        for index in 0..self.game.rules().players {
            if let Some(steering) = self.source.steering(SnakeId(index as u8)) {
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
        self.caption = words::caption(&self.replay.setup, self.kind, self.speed_factor);
        self.start(now);
    }

    /// Takes a steering key before the first move, in place of any earlier one.
    pub fn aim(&mut self, id: SnakeId, dir: Dir) {
        if let Some(steering) = self.source.steering(id)
            && self.game.allows(id, dir)
        {
            steering.keep(0);
            steering.push(&self.game, id, dir);
        }
    }

    /// Takes a steering key.
    pub fn steer(&mut self, now: Duration, id: SnakeId, dir: Dir) {
        let Some(steering) = self.source.steering(id) else { return };
        let allowed = self.game.allows(id, dir);
        let saves = self.pacer.in_grace() && allowed && !self.game.would_crash(id, &[dir]);
        // While a snake waits, its player is choosing one way, and the last key counts.
        let is_resting = self.game.field().snakes()[id.index()].resting > 0;
        if saves || ((self.pacer.is_held() || is_resting) && allowed) {
            steering.keep(0);
        }
        steering.push(&self.game, id, dir);
        let steps = self.game.rules().step_on_key && allowed && !self.pacer.in_grace();
        if self.has_lone_player() && (saves || steps || self.pacer.is_held()) {
            self.pacer.start(now);
        }
    }

    /// Makes the next move due now, for a lone player. One that would be fatal keeps its grace.
    pub fn hurry(&mut self, now: Duration) {
        if self.has_lone_player() && !self.pacer.in_grace() {
            self.pacer.start(now);
        }
    }

    /// Whether a move takes so long that a lone player may want to [`hurry`](Self::hurry).
    pub fn is_slow(&self) -> bool {
        self.has_lone_player() && self.period() >= SLOW_MOVE
    }

    /// When the next move is due.
    pub fn next_move(&self) -> Duration {
        self.pacer.due()
    }

    /// Makes one move, if it is time. Returns whether it did.
    pub fn move_if_due(&mut self, now: Duration) -> bool {
        if self.is_over() || now < self.pacer.due() {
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
        let Some(turns) = self.source.next_turns(&self.game) else { return };
        if let Source::Live { recorded: true, .. } = self.source {
            Arc::make_mut(&mut self.replay).record_step(&mut self.game, &turns);
        } else {
            self.game.step(&turns);
        }
        // Turns that were meant for the old head, or for the way that was blocked, would be a surprise.
        for event in self.game.events() {
            if let GameEvent::Flipped(id) | GameEvent::Blocked { snake: id, shielded: true, .. } =
                *event
                && let Some(steering) = self.source.steering(id)
            {
                steering.keep(0);
            }
        }
        if let Some(ghost) = &mut self.ghost {
            ghost.keep_up_with(&self.game);
        }
    }

    /// Winds a replay back by `moves`, or to its start.
    pub fn rewind(&mut self, moves: u64) -> Result<()> {
        // A move cannot be undone, so the game is played again. An hour of it takes milliseconds.
        let (mut game, mut playback) = (self.replay.first_position()?, self.replay.playback());
        for turns in playback.by_ref().take(self.game.moves().saturating_sub(moves) as usize) {
            game.step(&turns);
        }
        self.ghost = Ghost::of(&self.replay, &game)?;
        (self.game, self.source) = (game, Source::Playback(playback));
        Ok(())
    }

    /// The moves that are shown in `time`, at the present pace.
    pub fn moves_in(&self, time: Duration) -> u64 {
        time.div_duration_f64(self.period()).ceil() as u64
    }

    /// The way that a snake will go next, as far as is known.
    pub fn facing(&self, id: SnakeId) -> Dir {
        let snake = &self.game.field().snakes()[id.index()];
        if let Source::Live { controllers, .. } = &self.source
            && let Controller::Person(steering) = &controllers[id.index()]
            && snake.alive()
        {
            return steering.next().unwrap_or(snake.heading);
        }
        snake.heading
    }

    /// How far the last move has come, from 0 to 1.
    pub fn progress(&self, now: Duration) -> f32 {
        let mut glide = self.period();
        if self.game.rules().step_on_key && self.kind == PlayKind::People {
            glide = glide.min(KEY_STEP_GLIDE);
        }
        self.pacer.progress(now, glide)
    }

    fn period(&self) -> Duration {
        self.game.period().div_f64(self.speed_factor)
    }
}
