//! Every score table, and under each its top ten with dates and its best game to watch or race.

use std::sync::Arc;

use anyhow::{Context, Result};
use snake_core::{Hint, Key, Panel, Role, Row, RowKind};
use snake_data::{Entry, Occasion, Replay, Reply, Request, Slot};

use super::list::{self, List};
use super::{Press, Screen, Transition};
use crate::session::Session;
use crate::{StartWith, hints, words};

/// Characters across. A table's name can be long.
const WIDTH: usize = 46;

/// The list of tables, the one played last first.
pub(super) struct Records {
    tables: Vec<Vec<Entry>>,
    /// Row 0 is the heading.
    list: List,
}

impl Records {
    pub fn open(session: &Session) -> Box<dyn Screen> {
        let tables: Vec<Vec<Entry>> = session.series.scores.tables().rev().map(Vec::from).collect();
        let current =
            tables.iter().position(|entries| entries[0].table == *session.round().table());
        Box::new(Self { tables, list: List::starting_at(1 + current.unwrap_or(0)) })
    }
}

impl Screen for Records {
    fn key(&mut self, press: Press, _: &mut Session) -> Transition {
        match self.tables.get(self.list.selected - 1) {
            Some(entries) if press.selects() => Transition::Push(Box::new(TopTen {
                entries: entries.clone(),
                list: List::default(),
            })),
            _ => self.list.navigate(press, 1..1 + self.tables.len()),
        }
    }

    fn hints(&self, _: &Session) -> Vec<Hint> {
        if self.tables.is_empty() {
            return vec![hints::key(Key::Esc, words::hint::BACK)];
        }
        self.list.hints([hints::key(Key::Enter, words::hint::SELECT)])
    }

    fn panel(&self, _: &Session) -> Option<Panel> {
        let Some(selected) = self.tables.get(self.list.selected - 1) else {
            return Some(list::empty_panel(words::RECORDS, words::NO_SCORES, words::HOW_TO_SCORE));
        };
        let mut rows = vec![heading(Row::new("", words::BEST).detail(words::DATE))];
        for best in self.tables.iter().map(|entries| &entries[0]) {
            let row = Row::new(best.table.short_name(), best.score);
            rows.push(row.detail(words::date(&best.time)).kind(RowKind::Button));
        }
        let panel = self.list.panel(words::RECORDS, rows, &selected[0].table.short_name());
        Some(Panel { width: WIDTH, ..panel })
    }

    fn select(&mut self, row: usize) {
        self.list = List::starting_at(row);
    }
}

/// One table. Its first two rows play its best game, and race it.
struct TopTen {
    entries: Vec<Entry>,
    /// Its cursor goes on below the two buttons, to scroll the entries into view.
    list: List,
}

impl TopTen {
    const RACE_ROW: usize = 1;

    fn races(&self) -> bool {
        self.list.selected >= Self::RACE_ROW
    }
}

impl Screen for TopTen {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition {
        if press.selects() {
            session.request(Request::LoadReplay(Slot::BestGame(self.entries[0].id)));
            return Transition::Stay;
        }
        self.list.navigate(press, 0..3 + self.entries.len())
    }

    fn hints(&self, _: &Session) -> Vec<Hint> {
        self.list.hints([hints::key(
            Key::Enter,
            if self.races() { words::hint::RACE } else { words::hint::WATCH },
        )])
    }

    fn panel(&self, _: &Session) -> Option<Panel> {
        let mut rows = vec![
            Row::new(words::WATCH_BEST, "").kind(RowKind::Button),
            Row::new(words::RACE_BEST, "").kind(RowKind::Button),
            heading(Row::new("", words::SCORE).detail(words::LENGTH).detail(words::DATE)),
        ];
        for (index, entry) in self.entries.iter().enumerate() {
            rows.push(entry_row(index, entry).detail(words::date(&entry.time)));
        }
        let panel = self.list.panel(words::TOP_TEN, rows, &self.entries[0].table.short_name());
        Some(Panel {
            width: WIDTH,
            selected: Some(self.list.selected.min(Self::RACE_ROW)),
            ..panel
        })
    }

    fn select(&mut self, row: usize) {
        self.list = List::starting_at(row);
    }

    fn reply(&mut self, reply: &Reply, session: &mut Session) -> Transition {
        let start = if self.races() { StartWith::Race } else { StartWith::Replay };
        begin_reply(reply, start, &mut self.list, session)
    }
}

pub(super) fn heading(row: Row) -> Row {
    row.kind(RowKind::Heading).role(Role::Dim)
}

/// An entry's rank, score and length. `index` counts from 0.
pub(super) fn entry_row(index: usize, entry: &Entry) -> Row {
    Row::new(format!("{}.", index + 1), entry.score).detail(entry.length)
}

/// If `reply` brings a replay that `list` asked for, begins what `start` makes of it.
pub(super) fn begin_reply(
    reply: &Reply,
    start: fn(Arc<Replay>) -> StartWith,
    list: &mut List,
    session: &mut Session,
) -> Transition {
    let Reply::Replay(replay) = reply else { return Transition::Stay };
    let mut begin = || -> Result<Transition> {
        let replay = replay.clone().context(words::NO_SUCH_GAME)?;
        session.begin(start(replay), Occasion::Left)?;
        Ok(Transition::PopAll)
    };
    list.attempt(begin())
}
