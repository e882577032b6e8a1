//! Today's game: its level and twists, the day's best and the streak.

use std::sync::Arc;

use snake_core::{Dir, Field, Hint, Key, Panel, Row, RowKind};
use snake_data::{Challenge, Date, Reply, Request, Setup};

use super::list::{self, List};
use super::{Press, Screen, Transition};
use crate::session::Session;
use crate::{StartWith, hints, words};

/// Characters across the list, beside the preview.
const WIDTH: usize = 22;

pub(super) struct Daily {
    day: Date,
    setup: Setup,
    preview: Option<Arc<Field>>,
    list: List,
}

impl Daily {
    pub fn open(session: &mut Session) -> Box<dyn Screen> {
        // Midnight may have passed since the run began.
        session.request(Request::LoadProgress);
        Box::new(Self::today(session))
    }

    fn today(session: &Session) -> Self {
        let (day, setup) = (session.series.today, Challenge::Daily(session.series.today).setup());
        Self { day, preview: list::preview(&setup, session.room), setup, list: List::default() }
    }
}

impl Screen for Daily {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition {
        if press.selects() {
            let begun = session.begin_new(StartWith::Challenge(Challenge::Daily(self.day)));
            return self.list.attempt(begun.map(|()| Transition::PopAll));
        }
        // The rows below the first are there to explain their twists.
        self.list.navigate(press, 0..1 + self.setup.twists.iter().count())
    }

    fn hints(&self, _: &Session) -> Vec<Hint> {
        vec![
            hints::key(Key::Enter, words::hint::PLAY),
            hints::key(Key::Esc, words::hint::BACK),
            hints::arrows(Dir::Down, words::hint::EXPLAIN_TWISTS),
        ]
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let mut rows =
            vec![Row::new(words::PLAY, words::level_name(&self.setup)).kind(RowKind::Button)];
        rows.extend(
            self.setup
                .twists
                .iter()
                .map(|twist| Row::new(format!("+ {}", twist.name()), "").kind(RowKind::Button)),
        );
        rows.push(Row::gap());
        rows.extend(result_rows(self.day, session));

        let twist =
            self.list.selected.checked_sub(1).and_then(|nth| self.setup.twists.iter().nth(nth));
        let note = twist.map_or(words::SAME_FOR_ALL, words::about_twist);
        let panel = self.list.panel(&format!("{} {}", words::DAILY, self.day), rows, note);
        Some(Panel { preview: self.preview.clone(), width: WIDTH, ..panel })
    }

    fn select(&mut self, row: usize) {
        self.list = List::starting_at(row);
    }

    fn reply(&mut self, _: &Reply, session: &mut Session) -> Transition {
        if self.day != session.series.today {
            *self = Self::today(session);
        }
        Transition::Stay
    }
}

/// The best score of `day`, and the streak as it stands.
pub(super) fn result_rows(day: Date, session: &Session) -> [Row; 2] {
    let (progress, today) = (&session.series.progress, session.series.today);
    let best =
        progress.day(day).map_or(words::NOT_PLAYED.into(), |result| result.score.to_string());
    [
        Row::new(words::BEST_OF_DAY, best),
        Row::new(words::STREAK, words::days(progress.streak(today))),
    ]
}
