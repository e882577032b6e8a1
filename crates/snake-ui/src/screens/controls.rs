//! The page that rebinds keys, one at a time or by a preset for another kind of keyboard.

use anyhow::Result;
use snake_core::{Dir, Hint, Key, Panel, Row, RowKind};
use snake_data::{Action, Bindings, KeyPreset};

use super::list::List;
use super::{Press, Screen, Transition};
use crate::session::Session;
use crate::{hints, words};

#[derive(Clone, Copy)]
enum Item {
    Preset,
    Player,
    Keys(Action),
}

pub(super) struct Controls {
    list: List,
    /// Whose steering keys are shown, from 0.
    player: usize,
    /// Whether the next key is bound to the selected row.
    listening: bool,
    /// The player's own keys, if they have been stepped away from. They stay among the presets.
    own: Option<Bindings>,
}

impl Controls {
    pub fn open() -> Box<dyn Screen> {
        Box::new(Self { list: List::default(), player: 0, listening: false, own: None })
    }

    fn items(&self) -> Vec<Item> {
        let actions = Action::steering(self.player).into_iter().chain(Action::COMMANDS);
        [Item::Preset, Item::Player].into_iter().chain(actions.map(Item::Keys)).collect()
    }

    fn item(&self) -> Item {
        self.items()[self.list.selected]
    }

    fn try_key(&mut self, press: Press, session: &mut Session) -> Result<Transition> {
        let sideways =
            if press.selects() { 1 } else { press.dir().map_or(0, |dir| dir.offset().x) };
        match self.item() {
            Item::Keys(action) if self.listening => {
                self.listening = false;
                if !matches!(press.key, Key::Esc | Key::Enter) {
                    let mut bindings = session.settings.bindings.clone();
                    bindings.rebind(action, press.key)?;
                    session.bind(bindings)?;
                }
            }
            Item::Keys(_) if press.selects() => self.listening = true,
            Item::Preset if sideways != 0 => self.step_preset(sideways, session)?,
            Item::Player if sideways != 0 => {
                self.player = step(self.player, sideways, Bindings::PLAYERS)
            }
            _ => return Ok(self.list.navigate(press, 0..self.items().len())),
        }
        Ok(Transition::Stay)
    }

    fn step_preset(&mut self, by: i32, session: &mut Session) -> Result<()> {
        let current = session.settings.bindings.clone();
        let mut sets = Vec::from(KeyPreset::ALL.map(KeyPreset::bindings));
        if !sets.contains(&current) {
            self.own = Some(current.clone());
        }
        sets.extend(self.own.clone());
        let position = sets.iter().position(|set| *set == current).unwrap_or(0);
        session.bind(sets.swap_remove(step(position, by, sets.len())))
    }

    fn row(&self, index: usize, item: Item, bindings: &Bindings) -> Row {
        match item {
            Item::Preset => {
                let preset =
                    KeyPreset::ALL.into_iter().find(|preset| preset.bindings() == *bindings);
                Row::new(words::KEYBOARD, words::preset_name(preset)).kind(RowKind::Choice)
            }
            Item::Player => {
                Row::new(words::STEERING_OF, words::player_name(self.player)).kind(RowKind::Choice)
            }
            Item::Keys(action) if self.listening && index == self.list.selected => {
                Row::new(words::action(action), "").kind(RowKind::Input)
            }
            Item::Keys(action) => {
                Row::new(words::action(action), words::key_list(bindings, action))
                    .kind(RowKind::Button)
            }
        }
    }
}

/// `index` moved `by` among `count`, round the ends.
fn step(index: usize, by: i32, count: usize) -> usize {
    (index as i32 + by).rem_euclid(count as i32) as usize
}

impl Screen for Controls {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition {
        let result = self.try_key(press, session);
        self.list.attempt(result)
    }

    fn hints(&self, _: &Session) -> Vec<Hint> {
        match self.item() {
            _ if self.listening => {
                vec![hints::message(words::PRESS_A_KEY), hints::key(Key::Esc, words::hint::CANCEL)]
            }
            Item::Keys(_) => self.list.hints([hints::key(Key::Enter, words::hint::CHANGE)]),
            _ => self.list.hints([hints::arrows(Dir::Right, words::hint::CHANGE)]),
        }
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let items = self.items().into_iter().enumerate();
        let rows =
            items.map(|(index, item)| self.row(index, item, &session.settings.bindings)).collect();
        let note = match self.item() {
            _ if self.listening => words::PRESS_A_KEY,
            Item::Preset => words::ABOUT_PRESET,
            Item::Player => words::ABOUT_PLAYER,
            Item::Keys(_) => words::ABOUT_KEY,
        };
        Some(self.list.panel(words::CONTROLS, rows, note))
    }

    fn select(&mut self, row: usize) {
        self.list = List::starting_at(row);
        self.listening = false;
    }

    fn captures(&self, _: Key) -> bool {
        self.listening
    }
}
