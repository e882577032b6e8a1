//! The top ten for the round's rules.

use snake_core::{Hint, Key, Panel, Role, Row, RowKind};

use super::{Press, Screen, Transition};
use crate::session::Session;
use crate::{hints, words};

pub(super) struct Scores;

impl Screen for Scores {
    fn key(&mut self, press: Press, _: &mut Session) -> Transition {
        if press.dir().is_some() { Transition::Stay } else { Transition::Pop }
    }

    fn hints(&self, _: &Session) -> Vec<Hint> {
        vec![hints::key(Key::Esc, words::hint::BACK)]
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let mut panel = Panel::new(words::SCORES, Vec::new());
        add_top_ten(&mut panel, session);
        panel.note = words::table_name(session.round().table());
        panel.width = panel.note.chars().count().clamp(24, 60);
        Some(panel)
    }
}

/// Adds the round's table to `panel`, with the round itself marked.
pub(super) fn add_top_ten(panel: &mut Panel, session: &Session) {
    let entries = session.series.table();
    if entries.is_empty() {
        panel.rows.push(Row::new(words::NO_SCORES, "").role(Role::Dim));
        return;
    }
    let heading = Row::new(words::TOP_TEN, words::SCORE).detail(words::LENGTH);
    panel.rows.push(heading.kind(RowKind::Heading).role(Role::Dim));
    for (rank, entry) in (1..).zip(entries) {
        if entry.id == session.round().replay().id {
            panel.selected = Some(panel.rows.len());
        }
        panel.rows.push(Row::new(format!("{rank}."), entry.score).detail(entry.length));
    }
}
