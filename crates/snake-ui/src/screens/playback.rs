//! The keys of a game that is only watched: it can be sped up, stepped or, if it is a replay,
//! wound back.

use std::time::Duration;

use snake_core::{Dir, Hint, Key, Row};
use snake_data::Action;

use super::{GameOver, Paused, Press, Transition};
use crate::round::PlayKind;
use crate::session::Session;
use crate::{hints, words};

const REWIND_TIME: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Control {
    Faster,
    Slower,
    Step,
    StepBack,
    Rewind,
}

impl Control {
    const ALL: [Self; 5] = [Self::Faster, Self::Slower, Self::Step, Self::StepBack, Self::Rewind];

    fn key(self) -> Key {
        Key::Char(match self {
            Self::Faster => '+',
            Self::Slower => '-',
            Self::Step => '.',
            Self::StepBack => ',',
            Self::Rewind => 'b',
        })
    }

    /// What `press` stands for. Nobody steers here, so a control's own key wins over steering.
    pub(super) fn of(press: Press) -> Option<Self> {
        if press.action.is_some() && press.dir().is_none() {
            return None;
        }
        // On many keyboards `+` needs Shift, and `=` is the same key without it.
        let key = if press.key == Key::Char('=') { Self::Faster.key() } else { press.lower_case() };
        let by_key = Self::ALL.into_iter().find(|control| control.key() == key);
        by_key.or(press.dir().map(|dir| match dir {
            Dir::Up => Self::Faster,
            Dir::Down => Self::Slower,
            Dir::Right => Self::Step,
            Dir::Left => Self::StepBack,
        }))
    }

    fn rewinds(self) -> bool {
        matches!(self, Self::StepBack | Self::Rewind)
    }

    /// Whether its key works in the session's round.
    fn is_offered(self, session: &Session) -> bool {
        let action =
            session.settings.bindings.action(self.key(), session.round().game().rules().players);
        let is_possible = !self.rewinds() || session.round().kind() == PlayKind::Replay;
        is_possible && Self::of(Press { key: self.key(), action }).is_some()
    }

    fn hint(self, label: &str, session: &Session) -> Option<Hint> {
        if self.is_offered(session) { Some(hints::key(self.key(), label)) } else { None }
    }
}

/// Takes a key while the game is running or paused.
pub(super) fn key(press: Press, session: &mut Session) -> Transition {
    let now = session.now;
    match Control::of(press) {
        Some(Control::Faster) => session.round_mut().scale_speed(now, 2.0),
        Some(Control::Slower) => session.round_mut().scale_speed(now, 0.5),
        Some(Control::Step) => return step(session),
        _ => return rewind_key(press, session).unwrap_or(Transition::Stay),
    }
    Transition::Stay
}

fn step(session: &mut Session) -> Transition {
    session.round_mut().step();
    session.after_move();
    let is_over = session.round().is_over();
    Transition::Base(if is_over { GameOver::open(session) } else { Paused::asked(session) })
}

/// Winds a replay back and pauses it, if `press` asks for that. It also works after the end.
pub(super) fn rewind_key(press: Press, session: &mut Session) -> Option<Transition> {
    let moves = match Control::of(press)? {
        _ if session.round().kind() != PlayKind::Replay => return None,
        Control::StepBack => 1,
        Control::Rewind => session.round().moves_in(REWIND_TIME),
        _ => return None,
    };
    session.round_mut().rewind(moves).ok()?;
    session.forget_feedback();
    Some(Transition::Base(Paused::asked(session)))
}

pub(super) fn rewind_hint(session: &Session) -> Option<Hint> {
    Control::Rewind.hint(words::hint::REWIND, session)
}

pub(super) fn hints(session: &Session, pause_label: &str) -> Vec<Hint> {
    let first = [
        hints::action(session, Action::Pause, pause_label),
        Control::Faster.hint(words::hint::FASTER, session),
        Control::Slower.hint(words::hint::SLOWER, session),
        Control::Step.hint(words::hint::STEP, session),
        rewind_hint(session),
    ];
    hints::with_commands(session, first)
}

/// For the help.
pub(super) fn key_rows(session: &Session) -> impl Iterator<Item = Row> {
    let offered = Control::ALL.into_iter().filter(|control| control.is_offered(session));
    offered
        .map(|control| Row::new(words::playback_control(control), words::key_name(control.key())))
}
