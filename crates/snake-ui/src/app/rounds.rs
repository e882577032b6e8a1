//! One game after another: beginning it, and scoring, announcing and storing it at its end.

use std::hash::Hasher;

use anyhow::Result;
use snake_core::SnakeId;

use super::{App, Job, Keep, Phase, Start};
use crate::play::{Play, PlayKind};
use crate::replay::{self, GameId};
use crate::scores::Entry;

impl App {
    /// Replaces the game. One that is under way is kept as `old`.
    pub(super) fn begin(&mut self, start: Start, old: Keep) -> Result<()> {
        let (play, phase) = match start {
            Start::New(kind) => {
                let [seed, id] = [(); 2].map(|()| {
                    self.entropy.write_u8(1);
                    self.entropy.finish()
                });
                let seed = self.settings.seed.unwrap_or(seed >> 32);
                let play =
                    Play::new(self.settings.setup.fitted(self.room), seed, GameId(id), kind)?;
                (play, if kind == PlayKind::People { Phase::Ready } else { Phase::Running })
            }
            Start::Resume(replay) => {
                let play = Play::resume(replay)?;
                self.settings.setup = play.replay.setup.unfitted();
                (play, Phase::Paused { asked: false })
            }
            Start::Watch(replay) => (Play::watch(replay)?, Phase::Running),
        };
        self.finish_round(old);
        if (&play.table, play.kind) != (&self.play.table, self.play.kind) {
            self.tally = Default::default();
        }
        self.phase = if play.is_over() { Phase::Over { since: self.now } } else { phase };
        self.play = play;
        self.play.recording |= self.record_demos && self.play.kind == PlayKind::Autopilot;
        self.play.start(self.now);
        self.effects.clear();
        Ok(())
    }

    /// Starts the same kind of game afresh.
    pub(super) fn restart(&mut self) {
        let start = match self.play.kind {
            PlayKind::Recording => Start::Watch(self.play.replay.clone()),
            kind => Start::New(kind),
        };
        // The settings were checked when they were chosen. Were they wrong, this game would stay.
        let _ = self.begin(start, Keep::Ended);
    }

    pub(super) fn after_move(&mut self) {
        if self.settings.animation {
            self.effects.after_move(&self.play.game, &self.play.events);
        }
        if !self.play.is_over() {
            return;
        }
        self.finish_round(Keep::Ended);
        self.phase = Phase::Over { since: self.now };
        let outcome = self.play.game.outcome();
        if let Some(winner) = outcome.and_then(|outcome| outcome.winner) {
            self.tally[winner.index()] += 1;
        }
        if self.settings.animation && (self.is_record() || self.is_won()) {
            self.effects.shower();
        }
    }

    /// Announces, scores and stores the game, unless that is done or it has not begun.
    pub(super) fn finish_round(&mut self, keep: Keep) {
        let play = &self.play;
        if play.game.moves() == 0 || matches!(self.phase, Phase::Over { .. }) {
            return;
        }
        let keep = match play.kind {
            PlayKind::People => Some(keep),
            // A demo that is cut short does not take the place of a whole one.
            PlayKind::Autopilot if play.is_over() || !self.announced => Some(Keep::Demo),
            _ => None,
        };
        if let Some(keep) = keep.filter(|_| play.replay.result.moves > 0) {
            if keep != Keep::Demo {
                self.scores.record(Entry::of(&play.replay));
            }
            self.jobs.push(Job::Keep(Box::new(play.replay.clone()), keep));
        }
        self.announce();
    }

    pub(super) fn announce(&mut self) {
        self.announced = true;
        self.jobs.push(Job::Announce(replay::result_line(&self.play.game)));
    }

    /// The best score in this game's table, leaving this game out.
    pub(super) fn to_beat(&self) -> u32 {
        let mut entries = self.scores.table(&self.play.table).iter();
        entries.find(|entry| entry.id != self.play.replay.id).map_or(0, |entry| entry.score)
    }

    pub(super) fn is_record(&self) -> bool {
        self.play.kind == PlayKind::People && self.play.replay.result.score > self.to_beat()
    }

    /// Whether a lone player has won.
    pub(super) fn is_won(&self) -> bool {
        let winner = self.play.game.outcome().and_then(|outcome| outcome.winner);
        self.play.replay.setup.players == 1 && winner == Some(SnakeId::FIRST)
    }
}
