//! Tells several players that the screen cannot show all of their board, and offers one that fits.

use snake_core::{Hint, Key, Panel, Row, RowKind, Rules, Size};
use snake_data::{Choice, Setup};

use super::list::List;
use super::{Press, Ready, Screen, Transition, round_command};
use crate::session::Session;
use crate::{StartWith, hints, words};

const FITTING_ROW: usize = 0;

pub(super) struct TooLarge {
    list: List,
}

impl TooLarge {
    pub fn open() -> Box<dyn Screen> {
        Box::new(Self { list: List::default() })
    }
}

impl Screen for TooLarge {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition {
        if let Some(transition) = round_command(press, session) {
            return transition;
        }
        if !press.selects() {
            self.list.navigate(press, 0..2);
            return Transition::Stay;
        }
        if self.list.selected != FITTING_ROW {
            session.accepts_large_board = true;
            return Transition::Base(Ready::open(session));
        }
        // It suits this screen only, so it is not written to the settings file.
        let mut fitted = session.settings.clone();
        let &Setup { players, rivals, .. } = session.round().setup();
        fitted.setup = Setup { players, rivals, ..fitted.setup };
        fitted.set(Choice::Board(Some(fitting_board(session))));
        let begun = fitted.check().and_then(|()| {
            session.settings = fitted;
            session.begin_new(StartWith::NewGame)
        });
        self.list.attempt(begun.map(|()| Transition::Stay))
    }

    fn hints(&self, session: &Session) -> Vec<Hint> {
        let error = self.list.error.as_deref().map(hints::error);
        hints::with_commands(session, [error, Some(hints::key(Key::Enter, words::hint::SELECT))])
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let labels = [words::play_on_board(fitting_board(session)), words::PLAY_ANYWAY.into()];
        let rows = labels.map(|label| Row::new(label, "").kind(RowKind::Button));
        Some(Panel {
            height: 0,
            ..self.list.panel(words::TOO_LARGE, rows.into(), words::OUT_OF_SIGHT)
        })
    }

    fn select(&mut self, row: usize) {
        self.list = List::starting_at(row);
    }
}

/// As much of the round's board as the screen has room for.
fn fitting_board(session: &Session) -> Size {
    let Size { width, height } = session.round().game().rules().size.min(session.room);
    Size::new(width.max(*Rules::SIDES.start()), height.max(*Rules::SIDES.start()))
}
