//! The list of twists, each of which is switched on or off.

use snake_core::{Hint, Key, Panel, Role, Row, RowKind, Twist, Twists};
use snake_data::Choice;

use super::list::List;
use super::{Press, Screen, Transition};
use crate::session::Session;
use crate::{hints, words};

pub(super) struct TwistList {
    list: List,
}

impl TwistList {
    pub fn open() -> Box<dyn Screen> {
        Box::new(Self { list: List::default() })
    }
}

impl Screen for TwistList {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition {
        if press.selects() || press.dir().is_some_and(|dir| dir.offset().x != 0) {
            let twists = session.settings.setup.twists.toggled(Twist::ALL[self.list.selected]);
            return self
                .list
                .attempt(session.choose(vec![Choice::Twists(twists)]).map(|()| Transition::Stay));
        }
        self.list.navigate(press, 0..Twist::ALL.len())
    }

    fn hints(&self, _: &Session) -> Vec<Hint> {
        self.list.hints([hints::key(Key::Enter, words::hint::SWITCH)])
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let setup = &session.settings.setup;
        let of_level = setup.level.as_ref().map_or(Twists::NONE, |level| level.twists);
        let row = |twist: Twist| {
            let value = if of_level.contains(twist) {
                words::BY_LEVEL
            } else {
                words::on_or_off(setup.twists.contains(twist))
            };
            let role = if setup.all_twists().contains(twist) { Role::Accent } else { Role::Text };
            Row::new(twist.name(), value).kind(RowKind::Choice).role(role)
        };
        let note = words::about_twist(Twist::ALL[self.list.selected]);
        Some(self.list.panel(words::TWISTS, Twist::ALL.map(row).into(), note))
    }

    fn select(&mut self, row: usize) {
        self.list = List::starting_at(row);
    }
}
