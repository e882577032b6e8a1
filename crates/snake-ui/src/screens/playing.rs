//! The snakes move. People steer theirs, and a game that is only watched takes the keys of `playback`.

use std::time::Duration;

use snake_core::{Cue, Dir, Hint, SnakeId};
use snake_data::Action;

use super::{GameOver, Paused, Press, Screen, Transition, playback, round_command};
use crate::round::PlayKind;
use crate::session::Session;
use crate::{hints, words};

/// What the hint line says for a moment, in place of the keys.
#[derive(Clone, Copy, PartialEq)]
enum Announcement {
    /// The round stands still, after a pause.
    GetReady,
    NewRecord,
    ExitIsOpen,
    ClosingIn,
}

pub(crate) struct Playing {
    notice: Option<Announcement>,
}

impl Playing {
    pub(super) fn start(session: &mut Session) -> Box<dyn Screen> {
        let now = session.now;
        session.round_mut().start(now);
        Self::open(session)
    }

    pub fn unpause(session: &mut Session) -> Box<dyn Screen> {
        let now = session.now;
        session.round_mut().unpause(now);
        if session.round().is_held() {
            session.play_sound(Cue::Countdown);
        }
        Self::open(session)
    }

    /// Takes a steering key in a round that is running, or has just been set going.
    pub(super) fn steer(session: &mut Session, player: usize, dir: Dir) -> Transition {
        let now = session.now;
        let round = session.round_mut();
        round.steer(now, SnakeId(player as u8), dir);
        // Each of several quick keys must be a move of its own.
        if round.game().rules().step_on_key && round.move_if_due(now) {
            session.after_move();
        }
        Transition::Base(Self::or_game_over(session))
    }

    fn open(session: &Session) -> Box<dyn Screen> {
        Box::new(Self { notice: notice(session) })
    }

    fn or_game_over(session: &Session) -> Box<dyn Screen> {
        if session.round().is_over() { GameOver::open(session) } else { Self::open(session) }
    }
}

impl Screen for Playing {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition {
        if let Some(transition) = round_command(press, session) {
            return transition;
        }
        match press.action {
            Some(Action::Pause) => Transition::Base(Paused::asked(session)),
            _ if session.round().kind() != PlayKind::People => playback::key(press, session),
            Some(Action::Steer { player, dir }) => Self::steer(session, player, dir),
            Some(Action::Hurry) => {
                let now = session.now;
                session.round_mut().hurry(now);
                self.tick(session)
            }
            _ => Transition::Stay,
        }
    }

    fn hints(&self, session: &Session) -> Vec<Hint> {
        if session.round().kind() != PlayKind::People {
            return playback::hints(session, words::hint::PAUSE);
        }
        if let Some(notice) = self.notice {
            let message = match notice {
                Announcement::GetReady => hints::message(words::GET_READY),
                Announcement::NewRecord => hints::message(words::NEW_RECORD),
                Announcement::ExitIsOpen => hints::message(words::EXIT_IS_OPEN),
                Announcement::ClosingIn => hints::error(words::CLOSING_IN),
            };
            let mut hints = vec![message];
            if session.is_touch {
                // A finger has no other way to pause.
                hints.extend(hints::action(session, Action::Pause, words::hint::PAUSE));
            }
            return hints;
        }
        let mut first = vec![hints::action(session, Action::Pause, words::hint::PAUSE)];
        if session.round().is_slow() {
            first.push(hints::action(session, Action::Hurry, words::hint::HURRY));
        }
        first.push(hints::sound(session));
        hints::with_commands(session, first)
    }

    fn interrupted(&self, session: &mut Session) -> Option<Box<dyn Screen>> {
        Some(Paused::automatic(session))
    }

    fn is_running(&self) -> bool {
        true
    }

    fn next_wake(&self, session: &Session) -> Option<Duration> {
        Some(session.round().next_move())
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        let now = session.now;
        if session.round_mut().move_if_due(now) {
            session.after_move();
        }
        if self.notice == Some(Announcement::GetReady) && !session.round().is_held() {
            session.play_sound(Cue::Go);
        }
        if session.round().is_over() {
            return Transition::Base(GameOver::open(session));
        }
        if self.notice != notice(session) {
            self.notice = notice(session);
            return Transition::Refresh;
        }
        Transition::Stay
    }
}

fn notice(session: &Session) -> Option<Announcement> {
    if session.round().is_held() {
        Some(Announcement::GetReady)
    } else if session.now < session.feedback.record_notice_until {
        Some(Announcement::NewRecord)
    } else if session.round().field().open_exit().is_some() {
        Some(Announcement::ExitIsOpen)
    } else if session.round().field().is_closing_in() {
        Some(Announcement::ClosingIn)
    } else {
        None
    }
}
