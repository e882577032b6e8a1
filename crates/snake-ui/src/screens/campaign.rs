//! The list of stages by chapter, with each one's board and stars.

use std::cell::OnceCell;
use std::sync::Arc;

use anyhow::{Result, ensure};
use snake_core::{Field, Hint, Key, Panel, Rating, Role, Row, RowKind};
use snake_data::{Challenge, Level, Progress, Request, StageId, Stars};

use super::list::{self, List};
use super::records::heading;
use super::{Press, Screen, Transition};
use crate::session::Session;
use crate::{StartWith, hints, words};

/// Characters across the list, beside the preview.
const WIDTH: usize = 24;

pub(super) struct Campaign {
    entries: Vec<Entry>,
    /// Its cursor counts stages. The panel has the chapters' headings among them.
    list: List,
}

struct Entry {
    stage: StageId,
    name: String,
    /// The index of its row in the panel.
    row: usize,
    /// These two are made when it is first selected.
    level: OnceCell<Level>,
    preview: OnceCell<Option<Arc<Field>>>,
}

impl Campaign {
    pub fn open(session: &mut Session) -> Box<dyn Screen> {
        // Another copy of the game may have earned stars.
        session.request(Request::LoadProgress);
        let mut entries: Vec<Entry> = Vec::new();
        for stage in StageId::all() {
            let row =
                entries.last().map_or(0, |last| last.row + 1) + usize::from(stage.opens_chapter());
            entries.push(Entry {
                stage,
                name: words::stage_name(stage),
                row,
                level: OnceCell::new(),
                preview: OnceCell::new(),
            });
        }
        let list = List::starting_at(session.series.progress.next_stage().number() - 1);
        Box::new(Self { entries, list })
    }

    fn play(&self, session: &mut Session) -> Result<Transition> {
        let stage = self.entries[self.list.selected].stage;
        ensure!(session.series.progress.is_open(stage), words::HOW_TO_UNLOCK);
        session.begin_new(StartWith::Challenge(Challenge::Stage(stage)))?;
        Ok(Transition::PopAll)
    }
}

impl Screen for Campaign {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition {
        if press.selects() {
            let played = self.play(session);
            return self.list.attempt(played);
        }
        self.list.navigate(press, 0..self.entries.len())
    }

    fn hints(&self, _: &Session) -> Vec<Hint> {
        self.list.hints([hints::key(Key::Enter, words::hint::PLAY)])
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let progress = &session.series.progress;
        let mut rows = Vec::new();
        for entry in &self.entries {
            if entry.stage.opens_chapter() {
                rows.push(heading(Row::new(entry.stage.chapter().name, "")).role(Role::Accent));
            }
            rows.push(row(entry, progress));
        }
        let Entry { stage, row, level, preview, .. } = &self.entries[self.list.selected];
        let note = if progress.is_open(*stage) {
            words::stage_note(*stage, level.get_or_init(|| stage.level()), progress)
        } else {
            words::HOW_TO_UNLOCK.into()
        };
        let preview =
            preview.get_or_init(|| list::preview(&Challenge::Stage(*stage).setup(), session.room));
        let panel = List::starting_at(*row).panel(&words::campaign_title(progress), rows, &note);
        Some(Panel { preview: preview.clone(), width: WIDTH, ..panel })
    }

    fn select(&mut self, row: usize) {
        self.list =
            List::starting_at(self.entries.iter().position(|entry| entry.row == row).unwrap_or(0));
    }
}

fn row(Entry { stage, name, .. }: &Entry, progress: &Progress) -> Row {
    if !progress.is_open(*stage) {
        return Row::new(name, words::LOCKED).kind(RowKind::Button).role(Role::Dim);
    }
    let earned = progress.stars(*stage).count();
    Row::new(name, words::stars(earned))
        .kind(RowKind::Button)
        .rating(Rating { earned, out_of: Stars::MOST })
}
