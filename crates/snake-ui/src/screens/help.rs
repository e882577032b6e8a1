//! The keys in force, and the rules in a few lines.

use snake_core::{Hint, Key, Panel, Role, Row};
use snake_data::Action;

use super::{Press, Screen, Transition};
use crate::round::PlayKind;
use crate::session::Session;
use crate::{hints, words};

pub(super) struct Help;

impl Screen for Help {
    fn key(&mut self, press: Press, _: &mut Session) -> Transition {
        if press.dir().is_some() { Transition::Stay } else { Transition::Pop }
    }

    fn hints(&self, _: &Session) -> Vec<Hint> {
        vec![hints::key(Key::Esc, words::hint::BACK)]
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let mut rows = key_rows(session);
        rows.push(Row::gap());
        rows.extend(words::RULES.map(|line| Row::new(line, "").role(Role::Dim)));
        Some(Panel::new(words::HELP, rows))
    }
}

/// A row for each thing that a key does in this round.
pub(crate) fn key_rows(session: &Session) -> Vec<Row> {
    let (round, bindings) = (session.round(), &session.settings.bindings);
    let mut rows = Vec::new();
    if round.kind() != PlayKind::People {
        rows.extend(words::PLAYBACK_KEYS.map(|[what, key]| Row::new(what, key)));
    } else if round.has_lone_player() {
        rows.push(Row::new(words::STEER, words::solo_steering(bindings)));
    } else {
        for player in 0..round.game().rules().players {
            let keys = words::steering(bindings, player).unwrap_or_default();
            rows.push(Row::new(words::player_name(player), keys));
        }
    }
    for action in Action::COMMANDS {
        rows.push(Row::new(words::action(action), words::key_list(bindings, action)));
    }
    rows
}
