//! The board before the first move. The first steering key starts the game.

use snake_core::{Hint, SnakeId};
use snake_data::Action;

use super::{Paused, Playing, Press, Screen, Transition, round_command};
use crate::session::Session;
use crate::{hints, words};

pub(super) struct Ready {
    /// For each player's snake, what tells it from the others.
    tags: Vec<String>,
}

impl Ready {
    pub fn open(session: &Session) -> Box<dyn Screen> {
        let rules = session.round().game().rules();
        let tags = match (rules.players, rules.snakes()) {
            (1, 1) => Vec::new(),
            (1, _) => vec![words::YOU.into()],
            (players, _) => (0..players)
                .map(|player| words::player_tag(&session.settings.bindings, player))
                .collect(),
        };
        Box::new(Self { tags })
    }
}

impl Screen for Ready {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition {
        match press.action {
            Some(Action::Steer { player, dir }) => {
                let now = session.now;
                session.round_mut().start(now);
                Playing::steer(session, player, dir)
            }
            Some(Action::Pause) => Transition::Base(Paused::asked(session)),
            _ => round_command(press, session).unwrap_or(Transition::Stay),
        }
    }

    fn hints(&self, session: &Session) -> Vec<Hint> {
        let first = if session.round().has_lone_player() {
            [words::STEER_TO_START, &words::solo_steering(&session.settings.bindings)]
                .map(hints::message)
        } else {
            [words::FIND_YOUR_SNAKE, words::STEER_TO_START].map(hints::message)
        };
        hints::with_commands(session, first.map(Some))
    }

    fn tag(&self, snake: SnakeId) -> Option<&str> {
        self.tags.get(snake.index()).map(String::as_str)
    }
}
