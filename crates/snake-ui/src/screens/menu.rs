//! The menu: a short top level, and pages of settings and things to do below it.

mod values;

use anyhow::{Context, Result};
use snake_core::{Dir, Hint, Key, Panel, Row, RowKind};
use snake_data::{Action, Occasion, Reply, Request, Setting, Slot};

use super::campaign::Campaign;
use super::controls::Controls;
use super::daily::Daily;
use super::levels::Levels;
use super::list::List;
use super::records::{self, Records};
use super::saved_games::SavedGames;
use super::twists::TwistList;
use super::{Help, Press, Screen, Transition, round_command};
use crate::session::Session;
use crate::{Command, Platform, SoundSupport, StartWith, hints, words};
use values::Stepper;

/// The most characters that can be typed into a row.
const MAX_TYPED: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Page {
    Top,
    Game,
    Match,
    ExactValues,
    Watch,
    Settings,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Item {
    Continue,
    NewGame,
    Open(Page),
    /// A setting with named values.
    Choose(Setting),
    /// A setting with any number as its value.
    Exact(Setting),
    Levels,
    Twists,
    Campaign,
    Daily,
    SavedGames,
    Records,
    Controls,
    Autopilot,
    WatchLast,
    WatchBest,
    WatchFile,
    Help,
    Quit,
}

impl Page {
    fn items(self) -> Vec<Item> {
        use Item::{Choose, Exact, Open};
        match self {
            Self::Top => vec![
                Item::Continue,
                Item::NewGame,
                Open(Self::Game),
                Item::Campaign,
                Item::Daily,
                Item::SavedGames,
                Item::Records,
                Open(Self::Watch),
                Open(Self::Settings),
                Item::Help,
                Item::Quit,
            ],
            Self::Game => vec![
                Item::NewGame,
                Choose(Setting::Mode),
                Choose(Setting::Speed),
                Choose(Setting::Board),
                Item::Levels,
                Item::Twists,
                Choose(Setting::Wrap),
                Choose(Setting::Food),
                Open(Self::Match),
                Open(Self::ExactValues),
            ],
            Self::Match => [Setting::Players, Setting::Rivals, Setting::Skill, Setting::Rounds]
                .map(Choose)
                .into(),
            Self::ExactValues => {
                [Setting::Speed, Setting::Board, Setting::Food, Setting::Seed].map(Exact).into()
            }
            Self::Watch => vec![Item::Autopilot, Item::WatchLast, Item::WatchBest, Item::WatchFile],
            Self::Settings => {
                vec![
                    Choose(Setting::Theme),
                    Choose(Setting::Animation),
                    Choose(Setting::Sound),
                    Item::Controls,
                ]
            }
        }
    }
}

pub(super) struct Menu {
    page: Page,
    items: Vec<Item>,
    list: List,
    stepper: Stepper,
    /// A value that is being typed into the selected row.
    typed: String,
}

impl Menu {
    pub fn open(page: Page, session: &Session) -> Box<dyn Screen> {
        let mut items = page.items();
        items.retain(|item| match item {
            Item::Quit => session.can_quit(),
            Item::WatchFile => session.platform == Platform::Browser,
            Item::Continue => session.round().is_under_way(),
            Item::Choose(Setting::Sound) => session.sound_support != SoundSupport::Missing,
            _ => true,
        });
        Box::new(Self {
            page,
            items,
            list: List::default(),
            stepper: Stepper::default(),
            typed: String::new(),
        })
    }

    fn item(&self) -> Item {
        self.items[self.list.selected]
    }

    fn try_key(&mut self, press: Press, session: &mut Session) -> Result<Transition> {
        let item = self.item();
        if let Item::Exact(setting) = item
            && (self.captures(press.key) || !self.typed.is_empty())
        {
            return self.type_key(press, setting, session);
        }
        match (press.dir(), item) {
            _ if press.selects() => self.activate(item, session),
            (Some(dir @ (Dir::Left | Dir::Right)), Item::Choose(_) | Item::Exact(_)) => {
                self.stepper.step(item, dir, session)?;
                Ok(Transition::Stay)
            }
            (Some(Dir::Right), _) if is_page(item) => self.activate(item, session),
            _ if matches!(press.action, Some(Action::Help | Action::Restart)) => {
                Ok(round_command(press, session).unwrap_or(Transition::Stay))
            }
            _ => Ok(self.list.navigate(press, 0..self.items.len())),
        }
    }

    /// Backspace and Esc change or drop the typed value. Any key that is not part of it takes it.
    fn type_key(
        &mut self,
        press: Press,
        setting: Setting,
        session: &mut Session,
    ) -> Result<Transition> {
        match press.key {
            Key::Char(c) if self.captures(press.key) => {
                if self.typed.len() < MAX_TYPED {
                    self.typed.push(c);
                }
            }
            Key::Backspace => _ = self.typed.pop(),
            Key::Esc => self.typed.clear(),
            _ => {
                let choice = setting.parse(&std::mem::take(&mut self.typed))?;
                session.choose(values::without_level(choice))?;
                if press.dir().is_some() {
                    self.list.navigate(press, 0..self.items.len());
                }
            }
        }
        Ok(Transition::Stay)
    }

    fn activate(&mut self, item: Item, session: &mut Session) -> Result<Transition> {
        match item {
            Item::Continue => return Ok(Transition::PopAll),
            Item::Quit => return Ok(Transition::Quit),
            Item::Open(page) => return Ok(Transition::Push(Self::open(page, session))),
            Item::Levels => return Ok(Transition::Push(Levels::open(session))),
            Item::Twists => return Ok(Transition::Push(TwistList::open())),
            Item::Campaign => return Ok(Transition::Push(Campaign::open(session))),
            Item::Daily => return Ok(Transition::Push(Daily::open(session))),
            Item::SavedGames => return Ok(Transition::Push(SavedGames::open(session))),
            Item::Records => return Ok(Transition::Push(Records::open(session))),
            Item::Controls => return Ok(Transition::Push(Controls::open())),
            Item::Help => return Ok(Transition::Push(Help::open())),
            Item::NewGame => {
                return session.begin_new(StartWith::NewGame).map(|()| Transition::PopAll);
            }
            Item::Autopilot => {
                return session
                    .begin(StartWith::Autopilot, Occasion::Left)
                    .map(|()| Transition::PopAll);
            }
            Item::Choose(_) | Item::Exact(_) => self.stepper.step(item, Dir::Right, session)?,
            Item::WatchFile => session.commands.push(Command::PickReplay),
            Item::WatchLast => session.request(Request::LoadReplay(Slot::LastGame)),
            Item::WatchBest => {
                let best = session.series.top_scores().first().context(words::NO_SUCH_GAME)?;
                session.request(Request::LoadReplay(Slot::BestGame(best.id)));
            }
        }
        Ok(Transition::Stay)
    }

    fn row(&self, index: usize, session: &Session) -> Row {
        let item = self.items[index];
        let row = Row::new(words::menu_label(item), words::menu_value(item, session));
        match item {
            _ if index == self.list.selected && !self.typed.is_empty() => {
                Row { value: self.typed.clone(), ..row.kind(RowKind::Input) }
            }
            Item::Choose(_) | Item::Exact(_) => row.kind(RowKind::Choice),
            _ if is_page(item) => row.kind(RowKind::Page),
            _ => row.kind(RowKind::Button),
        }
    }
}

fn is_page(item: Item) -> bool {
    matches!(
        item,
        Item::Open(_)
            | Item::Levels
            | Item::Twists
            | Item::Campaign
            | Item::Daily
            | Item::SavedGames
            | Item::Records
            | Item::Controls
    )
}

impl Screen for Menu {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition {
        let result = self.try_key(press, session);
        self.list.attempt(result)
    }

    fn hints(&self, _: &Session) -> Vec<Hint> {
        self.list.hints([match self.item() {
            Item::Choose(_) | Item::Exact(_) if self.typed.is_empty() => {
                hints::arrows(Dir::Right, words::hint::CHANGE)
            }
            _ => hints::key(Key::Enter, words::hint::SELECT),
        }])
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let note = if self.typed.is_empty() {
            words::menu_note(self.item(), session)
        } else {
            words::WHILE_TYPING
        };
        let rows = (0..self.items.len()).map(|index| self.row(index, session)).collect();
        Some(self.list.panel(words::page_title(self.page), rows, note))
    }

    fn select(&mut self, row: usize) {
        self.list = List::starting_at(row);
        self.typed.clear();
    }

    fn captures(&self, key: Key) -> bool {
        let in_number = matches!(key, Key::Char('.' | 'x' | 'X')) && !self.typed.is_empty();
        matches!(self.item(), Item::Exact(_)) && (in_number || matches!(key, Key::Char('0'..='9')))
    }

    fn reply(&mut self, reply: &Reply, session: &mut Session) -> Transition {
        records::begin_reply(reply, StartWith::Replay, &mut self.list, session)
    }
}
