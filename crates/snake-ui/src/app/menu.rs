//! The menu: its rows, and what keys do in it.

use anyhow::{Error, Result};
use snake_core::{Dir, Key, Panel, Role, Row};

use super::{Library, Page, Start};
use crate::bindings::Action;
use crate::play::{Play, PlayKind};
use crate::settings::{Choice, Setting, Settings};
use crate::setup::{Setup, USUAL_ROOM};

/// Characters across a row, and so the most that a value may take of it.
const WIDTH: usize = 32;
const VALUE_WIDTH: usize = 18;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Continue,
    NewGame,
    Resume,
    Set(Setting),
    Autopilot,
    WatchLast,
    WatchBest,
    Scores,
    Help,
    Quit,
}

/// What the player asked for.
pub(super) enum Pick {
    Close,
    Begin(Start),
    Change(Box<Settings>),
    Show(Page),
    Quit,
}

pub(super) struct Menu {
    library: Library,
    items: Vec<Item>,
    selected: usize,
    /// A value that is being typed into the selected row.
    typed: String,
    /// Why the last key did not work.
    complaint: Option<String>,
}

impl Menu {
    pub fn new(library: Library, play: &Play) -> Self {
        let offered = |item: &Item| match item {
            Item::Continue => play.is_under_way(),
            Item::Resume => library.left.is_some(),
            Item::WatchLast => library.last.is_some(),
            Item::WatchBest => library.best.is_some(),
            _ => true,
        };
        let items = [Item::Continue, Item::NewGame, Item::Resume]
            .into_iter()
            .chain(Setting::ALL.map(Item::Set))
            .chain([Item::Autopilot, Item::WatchLast, Item::WatchBest])
            .chain([Item::Scores, Item::Help, Item::Quit]);
        let items = items.filter(offered).collect();
        Self { library, items, selected: 0, typed: String::new(), complaint: None }
    }

    pub fn key(&mut self, key: Key, action: Option<Action>, settings: &Settings) -> Option<Pick> {
        self.complaint = None;
        let (item, types) = (self.items[self.selected], self.types(key));
        let typed = std::mem::take(&mut self.typed);
        match (key, action, item) {
            (Key::Char(c), ..) if types => self.typed = typed.chars().chain([c]).take(20).collect(),
            (Key::Backspace, ..) => self.typed = typed[..typed.len().saturating_sub(1)].into(),
            (Key::Esc, ..) if !typed.is_empty() => {}
            // Any key but those above is done with the value.
            (.., Item::Set(setting)) if !typed.is_empty() => {
                let changed = setting.parse(&typed).and_then(|choice| change(settings, choice));
                let pick = changed.map_err(|error| self.complain(&error)).ok()?;
                self.step(action);
                return Some(pick);
            }
            (Key::Enter | Key::Char(' '), ..) => return self.activate(item, settings),
            (_, Some(Action::Steer { dir: Dir::Up | Dir::Down, .. }), _) => self.step(action),
            (_, Some(Action::Steer { dir, .. }), Item::Set(setting)) => {
                return self.cycle(setting, dir, settings);
            }
            (_, Some(Action::Help), _) => return Some(Pick::Show(Page::Help)),
            (_, Some(Action::Restart), _) => return self.activate(Item::NewGame, settings),
            (Key::Esc, ..) | (_, Some(Action::Menu | Action::Pause), _) => {
                return Some(Pick::Close);
            }
            _ => {}
        }
        None
    }

    /// Whether `key` is part of a value for the selected row, whatever else it is bound to.
    pub fn types(&self, key: Key) -> bool {
        let numeric = [Setting::Speed, Setting::Board, Setting::Food, Setting::Seed].map(Item::Set);
        let in_number = matches!(key, Key::Char('.' | 'x' | 'X')) && !self.typed.is_empty();
        numeric.contains(&self.items[self.selected])
            && (in_number || matches!(key, Key::Char('0'..='9')))
    }

    /// The line for below the field, which has room for a whole complaint.
    pub fn hint(&self) -> &str {
        self.complaint
            .as_deref()
            .unwrap_or("Up/Down choose   Left/Right change   Enter select   Esc back")
    }

    pub fn complain(&mut self, error: &Error) {
        self.complaint = Some(error.to_string());
    }

    pub fn panel(&self, settings: &Settings) -> Panel {
        let row = |(index, &item): (usize, &Item)| {
            let Item::Set(setting) = item else { return Row::new(label(item), "") };
            let value = match settings.get(setting) {
                Choice::Level(Some(level)) => level.name.chars().take(VALUE_WIDTH).collect(),
                Choice::Wrap(false) if settings.setup.rules().wrap => "by level".into(),
                Choice::Board(_) if settings.setup.level.is_some() => "by level".into(),
                choice => choice.to_string(),
            };
            match (index == self.selected, self.typed.is_empty()) {
                (true, true) => Row::new(label(item), format!("< {value} >")),
                (true, false) => Row::new(label(item), format!("{}_ ", self.typed)),
                (false, _) => Row::new(label(item), format!("{value}  ")),
            }
        };
        Panel {
            title: "Menu".into(),
            role: Role::Accent,
            rows: self.items.iter().enumerate().map(row).collect(),
            selected: Some(self.selected),
            note: self.about(settings),
            width: WIDTH,
        }
    }

    /// Selects the row above or below, if `action` says so.
    fn step(&mut self, action: Option<Action>) {
        if let Some(Action::Steer { dir, .. }) = action {
            let row = self.selected as i32 + dir.offset().y;
            self.selected = row.rem_euclid(self.items.len() as i32) as usize;
        }
    }

    fn activate(&mut self, item: Item, settings: &Settings) -> Option<Pick> {
        Some(match item {
            Item::Continue => Pick::Close,
            Item::NewGame => Pick::Begin(Start::New(PlayKind::People)),
            Item::Resume => Pick::Begin(Start::Resume(self.library.left.clone()?)),
            Item::Set(setting) => self.cycle(setting, Dir::Right, settings)?,
            Item::Autopilot => Pick::Begin(Start::New(PlayKind::Autopilot)),
            Item::WatchLast => Pick::Begin(Start::Watch(self.library.last.clone()?)),
            Item::WatchBest => Pick::Begin(Start::Watch(self.library.best.clone()?)),
            Item::Scores => Pick::Show(Page::Scores),
            Item::Help => Pick::Show(Page::Help),
            Item::Quit => Pick::Quit,
        })
    }

    /// Steps to the next value towards `dir` that makes a game.
    fn cycle(&self, setting: Setting, dir: Dir, settings: &Settings) -> Option<Pick> {
        let mut choices = setting.presets();
        if setting == Setting::Level {
            choices.extend(self.library.levels.iter().cloned().map(Some).map(Choice::Level));
        }
        let current = settings.get(setting);
        if !choices.contains(&current) {
            choices.push(current.clone());
        }
        choices.sort_by(|a, b| {
            magnitude(a, &settings.setup).total_cmp(&magnitude(b, &settings.setup))
        });
        if dir == Dir::Left {
            choices.reverse();
        }
        let next = 1 + choices.iter().take_while(|&choice| *choice != current).count();
        choices.rotate_left(next);
        choices.into_iter().find_map(|choice| change(settings, choice).ok())
    }

    fn about(&self, settings: &Settings) -> String {
        let text = match self.items[self.selected] {
            _ if self.complaint.is_some() => "That did not work; see below",
            _ if !self.typed.is_empty() => "Enter takes it, Esc drops it",
            Item::Continue => "Back to this game, as it was",
            Item::NewGame => "Play with the choices below",
            Item::Resume => "Go on where you left off",
            Item::Set(Setting::Mode) => settings.setup.mode.about,
            Item::Set(Setting::Speed) => "Moves a second; or type a number",
            Item::Set(Setting::Board) => "Its size; or type one, like 30x20",
            Item::Set(Setting::Level) => match &settings.setup.level {
                Some(level) if !level.comment.is_empty() => &level.comment,
                _ => "Walls to steer around",
            },
            Item::Set(Setting::Wrap) => "Leave by one edge, enter opposite",
            Item::Set(Setting::Food) => "Pieces at once; or type a number",
            Item::Set(Setting::Players) => "People on this keyboard",
            Item::Set(Setting::Rivals) => "Computer snakes; six snakes in all",
            Item::Set(Setting::Seed) => "A number gives the same food again",
            Item::Set(Setting::Theme) => settings.theme.about,
            Item::Set(Setting::Animation) => "Gliding and effects",
            Item::Autopilot => "The computer plays these choices",
            Item::WatchLast | Item::WatchBest => "A replay, at any speed",
            Item::Scores => "The top ten for this game's rules",
            Item::Help => "The keys and the rules",
            Item::Quit => "A game under way is kept",
        };
        text.into()
    }
}

fn label(item: Item) -> String {
    let text = match item {
        Item::Continue => "Continue",
        Item::NewGame => "New game",
        Item::Resume => "Resume the left game",
        Item::Set(setting) => return setting.label(),
        Item::Autopilot => "Watch the autopilot",
        Item::WatchLast => "Watch the last game",
        Item::WatchBest => "Watch the best game",
        Item::Scores => "Scores",
        Item::Help => "Help",
        Item::Quit => "Quit",
    };
    text.into()
}

/// Where a value stands among those of its row, with `auto` as what the mode makes of it.
fn magnitude(choice: &Choice, setup: &Setup) -> f64 {
    match *choice {
        Choice::Speed(speed) => Setup { speed, ..setup.clone() }.period(0).as_secs_f64().recip(),
        Choice::Board(size) => size.or(setup.mode.size).unwrap_or(USUAL_ROOM).area() as f64,
        Choice::Food(count) => count as f64,
        _ => 0.0,
    }
}

fn change(settings: &Settings, choice: Choice) -> Result<Pick> {
    let mut changed = settings.clone();
    changed.set(choice);
    changed.check()?;
    Ok(Pick::Change(Box::new(changed)))
}
