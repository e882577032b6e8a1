//! Puts the app's state into a scene: the status line, the hint, and what to keep in view.

use snake_core::{GameEvent, Point, Pose, Role, Scene, Snake, Stat};

use super::{App, Phase};
use crate::bindings::{Action, Bindings};
use crate::play::PlayKind;
use crate::replay::{self, Summary};

/// The lines for below the field, worded once for the keys in force.
pub(super) struct Hints {
    ready: String,
    ready_together: String,
    playing: String,
    paused: String,
    over: String,
    watching: String,
    /// Each player's name and keys.
    tags: Vec<String>,
}

impl Hints {
    pub fn new(bindings: &Bindings) -> Self {
        let [pause, menu, help, restart, quit] =
            Action::COMMANDS.map(|action| bindings.key(action));
        let tag =
            |player| format!("P{} {}", player + 1, bindings.steering(player).unwrap_or_default());
        let rest = format!("{menu} menu   {help} help   {quit} quit");
        Self {
            ready: format!("Steer to start   {}   {rest}", bindings.solo_steering()),
            ready_together: format!("Find your snake   Steer to start   {rest}"),
            playing: format!("{pause} pause   {rest}"),
            paused: format!("{pause} go on   {restart} restart   {rest}"),
            over: format!("Enter play again   {rest}"),
            watching: format!("{pause} pause   + faster   - slower   . step   {rest}"),
            tags: (0..crate::bindings::PLAYERS).map(tag).collect(),
        }
    }
}

impl App {
    pub fn scene(&self) -> Scene<'_> {
        let (play, field) = (&self.play, self.play.game.field());
        let gliding = self.is_moving() && self.settings.animation;
        let pose = |snake: &Snake| Pose { facing: play.facing(snake.id), tag: self.tag(snake) };
        Scene {
            field,
            status: self.status(),
            caption: &play.caption,
            hint: self.hint(),
            panel: self.panel(),
            theme: self.settings.theme,
            poses: field.snakes().iter().map(pose).collect(),
            focus: self.focus(),
            shared: play.replay.setup.players > 1,
            progress: if gliding { play.progress(self.now) } else { 1.0 },
            clock: gliding.then_some(self.now),
            effects: &self.effects.0,
        }
    }

    fn status(&self) -> Vec<Stat> {
        let game = &self.play.game;
        let stat = |label, value: u32, role| Stat { label, value: value.into(), role };
        let Summary { score, length, moves, .. } = Summary::of(game);
        let best = match self.is_record() {
            true => stat("Best", score, Role::Accent),
            false => stat("Best", self.to_beat(), Role::Text),
        };
        let mut status =
            vec![stat("Score", score, Role::Text), stat("Length", length, Role::Text), best];
        if self.play.kind == PlayKind::Recording {
            status.push(Stat { label: "Move", value: moves, role: Role::Text });
        }
        // A lone player's own score is there already.
        let others = game.field().snakes().iter().skip(usize::from(game.rules().players == 1));
        status
            .extend(others.map(|it| stat(replay::name(game, it.id), it.score, Role::Snake(it.id))));
        status
    }

    fn hint(&self) -> &str {
        let hints = &self.hints;
        match self.phase {
            _ if self.page.is_some() => "Esc back",
            _ if let Some(menu) = &self.menu => menu.hint(),
            Phase::Over { .. } => &hints.over,
            _ if self.play.kind != PlayKind::People => &hints.watching,
            Phase::Ready if self.play.replay.setup.players > 1 => &hints.ready_together,
            Phase::Ready => &hints.ready,
            Phase::Running if self.play.is_held() => "Get ready...",
            Phase::Running => &hints.playing,
            Phase::Paused { .. } => &hints.paused,
        }
    }

    fn tag(&self, snake: &Snake) -> Option<&str> {
        let (setup, waiting) = (&self.play.replay.setup, self.phase == Phase::Ready);
        match (setup.players, snake.id.index()) {
            _ if !waiting || self.is_covered() => None,
            (1, 0) => (setup.rivals > 0).then_some("You"),
            (players, index) => (index < players).then(|| self.hints.tags[index].as_str()),
        }
    }

    /// The crash that ended the game, or else the middle of the players that are still in it.
    fn focus(&self) -> Point {
        let (game, snakes) = (&self.play.game, self.play.game.field().snakes());
        if game.outcome().is_some()
            && let Some(GameEvent::Crashed { snake, .. }) = self.play.events.first()
        {
            return snakes[snake.index()].head;
        }
        let players = || snakes[..game.rules().players].iter().filter(|snake| snake.alive());
        let middle = |axis: fn(&Snake) -> i32| {
            (players().map(axis).min().unwrap_or(0) + players().map(axis).max().unwrap_or(0)) / 2
        };
        Point::new(middle(|snake| snake.head.x), middle(|snake| snake.head.y))
    }
}
