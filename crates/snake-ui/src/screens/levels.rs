//! The list of levels, which shows the selected one whole, and each one's best score.

use std::cell::OnceCell;
use std::sync::Arc;

use snake_core::{Field, Hint, Key, Panel, Row, RowKind};
use snake_data::{Choice, Level, Reply, Request, Setup};

use super::list::{self, List};
use super::{Press, Screen, Transition};
use crate::session::Session;
use crate::{hints, words};

/// Characters across the list, beside the preview.
const WIDTH: usize = 18;

pub(super) struct Levels {
    entries: Vec<Entry>,
    list: List,
}

struct Entry {
    /// The settings' game, on this level or on none.
    setup: Setup,
    best: Option<u32>,
    /// Made when it is first shown. `None` if the level has no room for this game.
    preview: OnceCell<Option<Arc<Field>>>,
}

impl Levels {
    /// The built-in levels are there at once. The store then adds the player's own.
    pub fn open(session: &mut Session) -> Box<dyn Screen> {
        session.request(Request::ListLevels);
        let current = session.settings.setup.level.clone();
        Box::new(Self::of(&Level::all_built_in(), current, session))
    }

    fn of(levels: &[Arc<Level>], selected: Option<Arc<Level>>, session: &Session) -> Self {
        let is_same = |a: &Option<Arc<Level>>, b: &Option<Arc<Level>>| {
            a.as_ref().map(|level| (&level.name, &level.arena))
                == b.as_ref().map(|level| (&level.name, &level.arena))
        };
        let mut all: Vec<_> = [None].into_iter().chain(levels.iter().cloned().map(Some)).collect();
        let current = &session.settings.setup.level;
        if !all.iter().any(|level| is_same(level, current)) {
            all.push(current.clone());
        }
        let list =
            List::starting_at(all.iter().position(|level| is_same(level, &selected)).unwrap_or(0));
        let entry = |level| {
            let setup = Setup { level, ..session.settings.setup.clone() };
            let best = session.series.scores.table(&setup.table(session.room)).first();
            Entry { best: best.map(|entry| entry.score), setup, preview: OnceCell::new() }
        };
        Self { entries: all.into_iter().map(entry).collect(), list }
    }

    fn selected(&self) -> &Entry {
        &self.entries[self.list.selected]
    }
}

impl Screen for Levels {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition {
        if press.selects() {
            let chosen = session.choose(vec![Choice::Level(self.selected().setup.level.clone())]);
            return self.list.attempt(chosen.map(|()| Transition::Pop));
        }
        self.list.navigate(press, 0..self.entries.len())
    }

    fn hints(&self, _: &Session) -> Vec<Hint> {
        self.list.hints([hints::key(Key::Enter, words::hint::SELECT)])
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let row = |entry: &Entry| {
            let best = entry.best.map(|score| score.to_string()).unwrap_or_default();
            Row::new(words::level_name(&entry.setup), best).kind(RowKind::Button)
        };
        let Entry { setup, best, preview } = self.selected();
        let preview = preview.get_or_init(|| list::preview(setup, session.room));
        let panel = self.list.panel(
            words::LEVELS,
            self.entries.iter().map(row).collect(),
            &words::level_note(setup, *best),
        );
        Some(Panel { preview: preview.clone(), width: WIDTH, ..panel })
    }

    fn select(&mut self, row: usize) {
        self.list = List::starting_at(row);
    }

    fn reply(&mut self, reply: &Reply, session: &mut Session) -> Transition {
        if let Reply::Levels(levels) = reply {
            *self = Self::of(levels, self.selected().setup.level.clone(), session);
        }
        Transition::Stay
    }
}
