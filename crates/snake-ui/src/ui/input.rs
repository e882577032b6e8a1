//! Turns a frontend's events into key presses for the screen on top, and takes the keys that do
//! the same on every screen.

use snake_core::{Cue, Dir, Event, ItemId, Key, Panel};
use snake_data::{Action, Choice};

use super::Ui;
use crate::screens::{Press, Transition};
use crate::{Command, SoundSupport, pointer, scene};

impl Ui {
    pub(super) fn event(&mut self, event: Event) -> Transition {
        match event {
            Event::Key(key) => {
                self.pointer.scroll_to = None;
                return self.key(key, false);
            }
            Event::KeyRepeat(key) => return self.key(key, true),
            Event::Hover(id) => self.hover(id),
            Event::Click(id) => return self.click(id),
            Event::Scroll(dir) => return self.scroll(dir),
            Event::Swipe(dir) => return self.swipe(dir),
            Event::Quit => return Transition::Quit,
            Event::Suspend => {
                self.interrupt();
                self.session.commands.push(Command::Suspend);
            }
            Event::Resized | Event::FocusLost if self.has_people() => self.interrupt(),
            _ => {}
        }
        Transition::Stay
    }

    fn key(&mut self, key: Key, is_repeat: bool) -> Transition {
        let press = self.resolve(key);
        let is_text = self.top().captures(press.key);
        // A held key must not pause and unpause, or open and choose, over and over.
        if is_repeat && !is_text && !press.may_repeat() {
            return Transition::Stay;
        }
        if press.action == Some(Action::Quit) && !is_text && self.session.can_quit() {
            return Transition::Quit;
        }
        // Ignore other keys while the player cannot see what they do.
        if !self.visible {
            return Transition::Stay;
        }
        if press.action == Some(Action::Mute) && !is_text {
            self.toggle_sound();
            return Transition::Stay;
        }
        let Some(screen) = self.stack.last_mut() else {
            return self.base.key(press, &mut self.session);
        };
        if !self.session.has_sound() {
            return screen.key(press, &mut self.session);
        }
        let before = screen.panel(&self.session);
        let transition = screen.key(press, &mut self.session);
        if matches!(transition, Transition::Stay) && screen.panel(&self.session) != before {
            self.session.play_sound(Cue::MenuMove);
        }
        transition
    }

    fn swipe(&mut self, dir: Dir) -> Transition {
        let is_list =
            self.panel().is_some_and(|panel| panel.rows.iter().any(|row| row.id.is_some()));
        if !self.visible || !self.stack.is_empty() || is_list || !self.has_people() {
            return Transition::Stay;
        }
        let press = Press { key: Key::Arrow(dir), action: Some(Action::Steer { player: 0, dir }) };
        self.base.key(press, &mut self.session)
    }

    fn toggle_sound(&mut self) {
        if self.session.sound_support != SoundSupport::Missing {
            // Only a change of the game can be refused.
            let _ = self.session.choose(vec![Choice::Sound(Some(!self.session.has_sound()))]);
            self.session.play_sound(Cue::MenuOpen);
        }
    }

    /// The pointer selects the row that it is on.
    fn hover(&mut self, id: Option<ItemId>) {
        self.pointer.hovered = id;
        if let (Some(id), Some(panel)) = (id, self.panel())
            && let Some(row) = pointer::row_of(id, &panel)
            && panel.selected != Some(row)
        {
            self.pointer.scroll_to = self.pointer.scroll_to.or(panel.scroll_to);
            self.stack.last_mut().unwrap_or(&mut self.base).select(row);
        }
    }

    fn click(&mut self, id: ItemId) -> Transition {
        // The screen may have changed since the frontend drew what was hit.
        let is_shown = match self.panel() {
            _ if matches!(id, ItemId::Hint(_)) => {
                self.hints.hints.iter().any(|hint| hint.id == Some(id))
            }
            Some(panel) => pointer::row_of(id, &panel).is_some(),
            None => false,
        };
        if !is_shown {
            return Transition::Stay;
        }
        self.hover(Some(id));
        self.key(pointer::click_key(id), false)
    }

    fn scroll(&mut self, dir: Dir) -> Transition {
        let is_list = !self.stack.is_empty() && !self.top().captures(Key::Arrow(dir));
        if !is_list || !self.panel().is_some_and(|panel| pointer::can_scroll(&panel, dir)) {
            return Transition::Stay;
        }
        self.pointer.scroll_to = None;
        self.key(Key::Arrow(dir), false)
    }

    fn panel(&self) -> Option<Panel> {
        scene::panel(&self.session, self.top(), &self.pointer)
    }

    /// A key with its action. A letter of another script that has none acts by its place.
    fn resolve(&mut self, key: Key) -> Press {
        // In a menu, everybody's steering keys move the one cursor.
        let players = if self.stack.is_empty() { self.game().rules().players } else { 1 };
        let bindings = &self.session.settings.bindings;
        let press = |key| Press { key, action: bindings.action(key, players) };
        match key {
            Key::Char(c)
                if let Some(latin) = self.layout.latin(c)
                    && press(key).action.is_none() =>
            {
                press(Key::Char(latin))
            }
            _ => press(key),
        }
    }
}
