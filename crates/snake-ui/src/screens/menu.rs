//! The menu: things to do, and a row for each setting.

use anyhow::Result;
use snake_core::{Dir, Hint, Key, Panel, Row, RowKind};
use snake_data::{Action, Choice, Occasion, Reply, Request, Setting, Setup, Slot};

use super::saved_games::SavedGames;
use super::scores::Scores;
use super::{Help, Press, Screen, Transition, step_cursor};
use crate::session::Session;
use crate::{StartWith, hints, words};

/// Characters across a row.
const WIDTH: usize = 32;
/// The most characters that can be typed into a row.
const MAX_TYPED: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Item {
    Continue,
    NewGame,
    SavedGames,
    Set(Setting),
    Autopilot,
    WatchLast,
    WatchBest,
    Scores,
    Help,
    Quit,
}

pub(super) struct Menu {
    items: Vec<Item>,
    selected: usize,
    /// A value that is being typed into the selected row.
    typed: String,
    /// Each value that a row has had, so that stepping away from one and back returns to it.
    seen: Vec<Choice>,
    /// Why the last key did not work.
    error: Option<String>,
}

impl Menu {
    pub fn open(session: &mut Session) -> Box<dyn Screen> {
        session.request(Request::ListLevels);
        let mut items = Vec::new();
        if session.round().is_under_way() {
            items.push(Item::Continue);
        }
        items.extend([Item::NewGame, Item::SavedGames]);
        items.extend(Setting::ALL.map(Item::Set));
        items.extend([Item::Autopilot, Item::WatchLast, Item::WatchBest]);
        items.extend([Item::Scores, Item::Help, Item::Quit]);
        Box::new(Self { items, selected: 0, typed: String::new(), seen: Vec::new(), error: None })
    }

    fn item(&self) -> Item {
        self.items[self.selected]
    }

    fn try_key(&mut self, press: Press, session: &mut Session) -> Result<Transition> {
        if let Key::Char(c) = press.key
            && self.captures(press.key)
        {
            if self.typed.len() < MAX_TYPED {
                self.typed.push(c);
            }
            return Ok(Transition::Stay);
        }
        if let Item::Set(setting) = self.item()
            && !self.typed.is_empty()
        {
            return self.edit_typed(press, setting, session);
        }
        match (press.dir(), self.item()) {
            _ if press.selects() => return self.activate(self.item(), session),
            (Some(dir @ (Dir::Left | Dir::Right)), Item::Set(setting)) => {
                return Ok(cycle(setting, dir, &mut self.seen, session));
            }
            (Some(dir), _) => self.selected = step_cursor(self.selected, dir, self.items.len()),
            _ if press.goes_back() => return Ok(Transition::Pop),
            _ => match press.action {
                Some(Action::Menu) => return Ok(Transition::PopAll),
                Some(Action::Help) => return self.activate(Item::Help, session),
                Some(Action::Restart) => return self.activate(Item::NewGame, session),
                _ => {}
            },
        }
        Ok(Transition::Stay)
    }

    /// Backspace and Esc change or drop the typed value. Any other key takes it.
    fn edit_typed(
        &mut self,
        press: Press,
        setting: Setting,
        session: &mut Session,
    ) -> Result<Transition> {
        match press.key {
            Key::Backspace => _ = self.typed.pop(),
            Key::Esc => self.typed.clear(),
            _ => {
                let transition =
                    session.choose(setting.parse(&std::mem::take(&mut self.typed))?)?;
                if let Some(dir) = press.dir() {
                    self.selected = step_cursor(self.selected, dir, self.items.len());
                }
                return Ok(transition);
            }
        }
        Ok(Transition::Stay)
    }

    fn activate(&mut self, item: Item, session: &mut Session) -> Result<Transition> {
        Ok(match item {
            Item::Continue => Transition::PopAll,
            Item::NewGame => {
                let keep = session.round().is_worth_keeping();
                session.begin(
                    StartWith::NewGame,
                    if keep { Occasion::Left } else { Occasion::Ended },
                )?;
                Transition::ShowRound
            }
            Item::Autopilot => {
                session.begin(StartWith::Autopilot, Occasion::Left)?;
                Transition::ShowRound
            }
            Item::SavedGames => Transition::Push(SavedGames::open(session)),
            Item::WatchLast => {
                session.request(Request::LoadReplay(Slot::LastGame));
                Transition::Stay
            }
            Item::WatchBest => {
                match session.series.table().first() {
                    Some(best) => session.request(Request::LoadReplay(Slot::BestGame(best.id))),
                    None => self.error = Some(words::NO_SUCH_GAME.into()),
                }
                Transition::Stay
            }
            Item::Set(setting) => cycle(setting, Dir::Right, &mut self.seen, session),
            Item::Scores => Transition::Push(Box::new(Scores)),
            Item::Help => Transition::Push(Box::new(Help)),
            Item::Quit => Transition::Quit,
        })
    }

    fn row(&self, index: usize, session: &Session) -> Row {
        let item = self.items[index];
        let label = words::menu_label(item);
        match item {
            Item::Set(_) if index == self.selected && !self.typed.is_empty() => {
                Row::new(label, &self.typed).kind(RowKind::Input)
            }
            Item::Set(setting) => Row::new(label, words::setting_value(&session.settings, setting))
                .kind(RowKind::Choice),
            _ => Row::new(label, "").kind(RowKind::Button),
        }
    }

    /// The transition, or else the error as a hint.
    fn show_error(&mut self, result: Result<Transition>) -> Transition {
        result.unwrap_or_else(|error| {
            self.error = Some(error.to_string());
            Transition::Stay
        })
    }
}

impl Screen for Menu {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition {
        self.error = None;
        let result = self.try_key(press, session);
        self.show_error(result)
    }

    fn hints(&self, _: &Session) -> Vec<Hint> {
        if let Some(error) = &self.error {
            return vec![hints::error(error)];
        }
        vec![
            hints::keys(words::UP_DOWN, words::hint::CHOOSE),
            hints::keys(words::LEFT_RIGHT, words::hint::CHANGE),
            hints::key(Key::Enter, words::hint::SELECT),
            hints::key(Key::Esc, words::hint::BACK),
        ]
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let note = if self.error.is_some() {
            words::SEE_BELOW
        } else if self.typed.is_empty() {
            words::menu_note(self.item(), &session.settings)
        } else {
            words::WHILE_TYPING
        };
        let rows = (0..self.items.len()).map(|index| self.row(index, session)).collect();
        let (selected, note) = (Some(self.selected), note.into());
        Some(Panel { selected, note, width: WIDTH, ..Panel::new(words::MENU, rows) })
    }

    fn captures(&self, key: Key) -> bool {
        let numeric = [Setting::Speed, Setting::Board, Setting::Food, Setting::Seed].map(Item::Set);
        let in_number = matches!(key, Key::Char('.' | 'x' | 'X')) && !self.typed.is_empty();
        numeric.contains(&self.item()) && (in_number || matches!(key, Key::Char('0'..='9')))
    }

    fn reply(&mut self, reply: &Reply, session: &mut Session) -> Transition {
        let Reply::Replay(replay) = reply else { return Transition::Stay };
        let Some(start) = replay.clone().map(StartWith::Replay) else {
            self.error = Some(words::NO_SUCH_GAME.into());
            return Transition::Stay;
        };
        let begun = session.begin(start, Occasion::Left);
        self.show_error(begun.map(|()| Transition::ShowRound))
    }
}

/// Steps to the next value towards `dir` that makes a game.
fn cycle(setting: Setting, dir: Dir, seen: &mut Vec<Choice>, session: &mut Session) -> Transition {
    let mut choices = setting.presets();
    if setting == Setting::Level {
        choices.extend(session.levels().into_iter().map(|level| Choice::Level(Some(level))));
    }
    let current = session.settings.get(setting);
    seen.push(current.clone());
    for choice in seen.iter().filter(|choice| choice.setting() == setting) {
        if !choices.contains(choice) {
            choices.push(choice.clone());
        }
    }
    let setup = &session.settings.setup;
    choices.sort_by(|a, b| magnitude(a, setup).total_cmp(&magnitude(b, setup)));
    if dir == Dir::Left {
        choices.reverse();
    }
    let next = 1 + choices.iter().take_while(|&choice| *choice != current).count();
    choices.rotate_left(next);
    choices.into_iter().find_map(|choice| session.choose(choice).ok()).unwrap_or(Transition::Stay)
}

/// Where a value stands among those of its row, with `auto` as what the mode makes of it.
fn magnitude(choice: &Choice, setup: &Setup) -> f64 {
    match *choice {
        Choice::Speed(speed) => Setup { speed, ..setup.clone() }.pace().first.as_secs_f64().recip(),
        Choice::Board(size) => {
            size.or(setup.mode.size).unwrap_or(snake_core::DEFAULT_ROOM).area() as f64
        }
        Choice::Food(count) => count as f64,
        Choice::Seed(seed) => seed.map_or(-1.0, |seed| seed as f64),
        _ => 0.0,
    }
}
