//! The keys in force, and the rules in a few lines.

use snake_core::{Hint, Key, Panel, Role, Row};
use snake_data::Action;

use super::list::List;
use super::{Press, Screen, Transition, playback};
use crate::round::PlayKind;
use crate::session::Session;
use crate::{SoundSupport, hints, words};

pub(super) struct Help {
    list: List,
}

impl Help {
    pub fn open() -> Box<dyn Screen> {
        Box::new(Self { list: List::default() })
    }
}

impl Screen for Help {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition {
        if press.dir().is_some() {
            self.list.scroll(press, rows(session).len())
        } else {
            Transition::Pop
        }
    }

    fn hints(&self, _: &Session) -> Vec<Hint> {
        vec![hints::key(Key::Esc, words::hint::BACK)]
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        Some(Panel { selected: None, ..self.list.panel(words::HELP, rows(session), "") })
    }
}

fn rows(session: &Session) -> Vec<Row> {
    let mut rows = Vec::new();
    for twist in session.round().game().rules().twists.iter() {
        rows.push(Row::new(words::about_twist(twist), "").role(Role::Accent));
    }
    if !rows.is_empty() {
        rows.push(Row::gap());
    }
    if session.is_touch {
        rows.push(Row::new(words::STEER, words::SWIPE_ANYWHERE));
    } else {
        rows.extend(key_rows(session));
    }
    rows.push(Row::gap());
    let lines = words::about_rules(session.round().game().rules());
    rows.extend(lines.into_iter().map(|line| Row::new(line, "").role(Role::Dim)));
    rows
}

/// A row for each thing that a key does in this round.
pub(crate) fn key_rows(session: &Session) -> Vec<Row> {
    let (round, bindings) = (session.round(), &session.settings.bindings);
    let mut rows = Vec::new();
    if round.kind() != PlayKind::People {
        rows.extend(playback::key_rows(session));
    } else if round.has_lone_player() {
        rows.push(Row::new(words::STEER, words::solo_steering(bindings)));
    } else {
        for player in 0..round.game().rules().players {
            let keys = words::steering(bindings, player).unwrap_or_default();
            rows.push(Row::new(words::player_name(player), keys));
        }
    }
    let has_sound = session.sound_support != SoundSupport::Missing;
    for action in Action::COMMANDS {
        let is_offered = match action {
            Action::Mute => has_sound,
            Action::Quit => session.can_quit(),
            _ => true,
        };
        if bindings.key(action).is_none() || !is_offered {
            continue;
        }
        rows.push(Row::new(words::action(action), words::key_list(bindings, action)));
    }
    rows
}
