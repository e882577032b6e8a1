//! Steps a setting through its values, as Left and Right do.

use anyhow::Result;
use snake_core::{DEFAULT_ROOM, Dir};
use snake_data::{BOARD_NAMES, Choice, Setting, Setup, Speed};

use super::Item;
use crate::session::Session;

/// Remembers the values that it stepped away from, so that a step back returns to them.
#[derive(Default)]
pub(super) struct Stepper {
    seen: Vec<Value>,
}

/// One stop on a row. A board comes with its level, which a board that is chosen drops.
type Value = Vec<Choice>;

impl Stepper {
    /// Steps to the next value towards `dir` that makes a game. Fails if none does.
    pub fn step(&mut self, item: Item, dir: Dir, session: &mut Session) -> Result<()> {
        let (setting, choices) = match item {
            Item::Choose(setting) => (setting, named_choices(setting, &session.settings.setup)),
            Item::Exact(setting) => (setting, setting.presets()),
            _ => return Ok(()),
        };
        let mut values: Vec<Value> = choices.into_iter().map(without_level).collect();
        let current = match setting {
            Setting::Sound => vec![Choice::Sound(Some(session.has_sound()))],
            _ => with_level(session.settings.get(setting), session.settings.get(Setting::Level)),
        };
        self.seen.push(current.clone());
        for value in &self.seen {
            if value[0].setting() == setting && !values.contains(value) {
                values.push(value.clone());
            }
        }

        let setup = &session.settings.setup;
        values.sort_by(|a, b| magnitude(&a[0], setup).total_cmp(&magnitude(&b[0], setup)));
        if dir == Dir::Left {
            values.reverse();
        }
        let position = values.iter().position(|value| *value == current).unwrap_or(0);
        values.rotate_left(position);
        let mut result = Ok(());
        for value in values.into_iter().skip(1) {
            result = session.choose(value);
            if result.is_ok() {
                break;
            }
        }
        result
    }
}

/// `choice`, and no level if it is a board. The file may name a level even if this run does not.
pub(super) fn without_level(choice: Choice) -> Value {
    with_level(choice, Choice::Level(None))
}

fn with_level(choice: Choice, level: Choice) -> Value {
    if choice.setting() == Setting::Board { vec![choice, level] } else { vec![choice] }
}

/// The few values that go by a name. The rest are a page deeper.
fn named_choices(setting: Setting, setup: &Setup) -> Vec<Choice> {
    match setting {
        Setting::Speed => [Some(Speed::Slow), None, Some(Speed::Fast)].map(Choice::Speed).into(),
        Setting::Board => {
            let named = BOARD_NAMES.into_iter().map(|(_, size)| Some(size));
            named.filter(|&size| size != setup.mode.size).chain([None]).map(Choice::Board).collect()
        }
        _ => setting.presets(),
    }
}

/// Where a value stands among those of its row, with `auto` as what the mode makes of it.
fn magnitude(choice: &Choice, setup: &Setup) -> f64 {
    match *choice {
        Choice::Speed(speed) => Setup { speed, ..setup.clone() }.pace().first.as_secs_f64().recip(),
        Choice::Board(size) => size.or(setup.mode.size).unwrap_or(DEFAULT_ROOM).area() as f64,
        Choice::Food(count) => count as f64,
        Choice::Rounds(count) => count.into(),
        Choice::Seed(seed) => seed.map_or(-1.0, |seed| seed as f64),
        _ => 0.0,
    }
}
