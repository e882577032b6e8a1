//! Counts a round in, so that no player's key starts the others unawares. Steering aims a snake.

use std::time::Duration;

use snake_core::{Cue, Hint, SnakeId};
use snake_data::Action;

use super::{Paused, Playing, Press, Ready, Screen, Transition, ready, round_command};
use crate::session::Session;
use crate::{hints, words};

const COUNT_FROM: u8 = 3;
const BEAT: Duration = Duration::from_millis(700);

pub(super) struct Countdown {
    figure: u8,
    /// When the next figure is due.
    due: Duration,
    tags: Vec<String>,
}

impl Countdown {
    pub fn open(session: &mut Session) -> Box<dyn Screen> {
        session.play_sound(Cue::Countdown);
        Box::new(Self { figure: COUNT_FROM, due: session.now + BEAT, tags: ready::tags(session) })
    }
}

impl Screen for Countdown {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition {
        match press.action {
            Some(Action::Steer { player, dir }) => {
                session.round_mut().aim(SnakeId(player as u8), dir)
            }
            Some(Action::Pause) => return Transition::Base(Paused::asked(session)),
            _ => return round_command(press, session).unwrap_or(Transition::Stay),
        }
        Transition::Stay
    }

    fn hints(&self, session: &Session) -> Vec<Hint> {
        hints::with_commands(session, [Some(hints::message(&words::starting_in(self.figure)))])
    }

    fn countdown(&self) -> Option<u8> {
        Some(self.figure)
    }

    fn tag(&self, snake: SnakeId) -> Option<&str> {
        self.tags.get(snake.index()).map(String::as_str)
    }

    fn interrupted(&self, session: &mut Session) -> Option<Box<dyn Screen>> {
        Some(Ready::open(session))
    }

    fn next_wake(&self, _: &Session) -> Option<Duration> {
        Some(self.due)
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        if self.figure == 1 {
            session.play_sound(Cue::Go);
            return Transition::Base(Playing::start(session));
        }
        session.play_sound(Cue::Countdown);
        self.figure -= 1;
        self.due = session.now + BEAT;
        Transition::Refresh
    }
}
