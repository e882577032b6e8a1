//! What a key does on each screen.

use snake_core::{Dir, Key, SnakeId};

use super::menu::Pick;
use super::{App, Job, Keep, Page, Phase, Start};
use crate::bindings::Action;
use crate::play::PlayKind;
use crate::settings::{Setting, Settings};

impl App {
    pub(super) fn key(&mut self, key: Key) {
        let players = if self.is_covered() { 1 } else { self.play.replay.setup.players };
        let typing = self.page.is_none() && self.menu.as_ref().is_some_and(|menu| menu.types(key));
        let action = self.settings.bindings.action(key, players).filter(|_| !typing);
        if action == Some(Action::Quit) {
            self.done = true;
        } else if self.too_small {
            // Nothing is done blind.
        } else if self.page.is_some() {
            if !matches!(action, Some(Action::Steer { .. })) {
                self.page = None;
                self.uncover();
            }
        } else if let Some(menu) = &mut self.menu {
            if let Some(pick) = menu.key(key, action, &self.settings) {
                self.pick(pick);
            }
        } else {
            self.game_key(key, action);
        }
    }

    fn game_key(&mut self, key: Key, action: Option<Action>) {
        let people = self.play.kind == PlayKind::People;
        match (action, self.phase) {
            (Some(Action::Menu), _) => {
                self.effects.clear();
                let best = self.scores.table(&self.play.table).first().map(|entry| entry.id);
                self.jobs.push(Job::Browse { current: self.play.replay.id, best });
            }
            (Some(Action::Help), _) => {
                self.effects.clear();
                self.page = Some(Page::Help);
            }
            (Some(Action::Restart), _) => self.restart(),
            (Some(Action::Pause), Phase::Ready | Phase::Running) => {
                self.phase = Phase::Paused { asked: true };
                self.effects.clear();
            }
            (_, Phase::Over { .. }) if key == Key::Enter => self.restart(),
            (_, Phase::Over { .. }) => {}
            (_, Phase::Paused { .. }) if key == Key::Enter || action == Some(Action::Pause) => {
                match people && self.play.game.moves() == 0 {
                    true => self.phase = Phase::Ready,
                    false => self.unpause(),
                }
            }
            (Some(Action::Steer { player, dir }), _) if people => self.steer(player, dir),
            (Some(Action::Steer { dir, .. }), _) => self.playback_key(dir),
            _ if people => {}
            _ => match key {
                Key::Char('+' | '=') => self.playback_key(Dir::Up),
                Key::Char('-') => self.playback_key(Dir::Down),
                Key::Char('.') => self.playback_key(Dir::Right),
                _ => {}
            },
        }
    }

    fn steer(&mut self, player: usize, dir: Dir) {
        match self.phase {
            Phase::Paused { asked: true } => return,
            Phase::Paused { asked: false } => self.unpause(),
            Phase::Ready => self.play.start(self.now),
            _ => {}
        }
        self.phase = Phase::Running;
        self.play.steer(self.now, SnakeId(player as u8), dir);
        // Each of several quick keys must be a move of its own.
        if self.play.replay.setup.mode.step_on_key {
            self.advance(self.now);
        }
    }

    /// Controls a game that is only watched: up is faster, down is slower, right is one step.
    fn playback_key(&mut self, dir: Dir) {
        match dir {
            Dir::Up => self.play.scale_speed(self.now, 2.0),
            Dir::Down => self.play.scale_speed(self.now, 0.5),
            Dir::Left => {}
            Dir::Right => {
                self.phase = Phase::Paused { asked: true };
                self.play.step();
                self.after_move();
            }
        }
    }

    fn pick(&mut self, pick: Pick) {
        match pick {
            Pick::Close => {
                self.menu = None;
                self.uncover();
            }
            Pick::Show(page) => self.page = Some(page),
            Pick::Quit => self.done = true,
            Pick::Change(settings) => self.change(*settings),
            Pick::Begin(start) => {
                // Only asking for a new game gives up the one under way.
                let old = if matches!(start, Start::New(PlayKind::People)) {
                    Keep::Ended
                } else {
                    Keep::Left
                };
                match (self.begin(start, old), &mut self.menu) {
                    (Err(error), Some(menu)) => menu.complain(&error),
                    _ => self.menu = None,
                }
            }
        }
    }

    /// Takes new settings. A game that is not under way follows them at once, as a preview.
    fn change(&mut self, settings: Settings) {
        let old = std::mem::replace(&mut self.settings, settings);
        let differs = |setting| old.get(setting) != self.settings.get(setting);
        // Players and rivals limit each other, so the file must get both.
        let company = [Setting::Players, Setting::Rivals];
        let changed = Setting::ALL.into_iter().filter(|it| {
            differs(*it) || (company.contains(it) && company.into_iter().any(differs))
        });
        self.jobs.extend(changed.map(|it| Job::Remember(it, self.settings.get(it))));
        let same_game = (&old.setup, old.seed) == (&self.settings.setup, self.settings.seed);
        if !same_game && !self.play.is_under_way() && self.play.kind != PlayKind::Recording {
            self.restart();
        }
    }

    fn uncover(&mut self) {
        if self.is_moving() {
            self.unpause();
        }
    }
}
