//! The result of a round. Steering does nothing here, so late arrows leave it on screen.

use std::cmp::Reverse;
use std::time::Duration;

use snake_core::{Hint, Key, Panel, Role, Row, RowKind, Snake};

use super::{Press, Screen, Transition, restart, round_command, scores};
use crate::round::PlayKind;
use crate::session::Session;
use crate::{hints, words};

/// How long the autopilot leaves its result on screen.
const DEMO_RESTART_DELAY: Duration = Duration::from_secs(3);
/// Characters across.
const WIDTH: usize = 24;

pub(super) struct GameOver {
    since: Duration,
}

impl GameOver {
    pub fn open(session: &Session) -> Box<dyn Screen> {
        Box::new(Self { since: session.now })
    }
}

impl Screen for GameOver {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition {
        if press.key == Key::Enter {
            return restart(session);
        }
        round_command(press, session).unwrap_or(Transition::Stay)
    }

    fn hints(&self, session: &Session) -> Vec<Hint> {
        hints::with_commands(session, [Some(hints::key(Key::Enter, words::hint::PLAY_AGAIN))])
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let round = session.round();
        let (game, summary) = (round.game(), round.summary());
        let rows = vec![
            Row::new(words::verdict(game).unwrap_or(words::REPLAY_STOPS.into()), ""),
            Row::new(
                format!("{} {}", words::SCORE, summary.score),
                format!("{} {}", words::LENGTH, summary.length),
            ),
        ];
        let mut panel = match game.outcome() {
            _ if round.is_won() => Panel::new(words::YOU_WIN, rows),
            Some(_) => Panel { role: Role::Danger, ..Panel::new(words::GAME_OVER, rows) },
            None => Panel::new(words::END_OF_REPLAY, rows),
        };
        panel.width = WIDTH;
        if session.series.is_record() {
            panel.rows.push(Row::new(words::NEW_RECORD, "").role(Role::Bonus));
        }
        if round.differs_from_record() {
            panel.rows.push(Row::new(words::DIFFERS, "").role(Role::Danger));
        }
        if game.rules().snakes() > 1 {
            add_tally(&mut panel, session);
        }
        if round.has_lone_player() {
            panel.rows.push(Row::gap());
            scores::add_top_ten(&mut panel, session);
        }
        if session.save_failed {
            panel.note = words::NOT_SAVED.into();
        }
        Some(panel)
    }

    fn next_wake(&self, session: &Session) -> Option<Duration> {
        match session.round().kind() {
            PlayKind::Autopilot => Some(self.since + DEMO_RESTART_DELAY),
            _ => None,
        }
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        restart(session)
    }
}

/// Adds each snake's rounds and points, the leader first.
fn add_tally(panel: &mut Panel, session: &Session) {
    let (series, game) = (&session.series, session.round().game());
    let heading = Row::new("", words::ROUNDS).detail(words::SCORE);
    panel.rows.extend([Row::gap(), heading.kind(RowKind::Heading).role(Role::Dim)]);
    let mut snakes: Vec<&Snake> = game.field().snakes().iter().collect();
    snakes.sort_by_key(|snake| Reverse((series.wins(snake.id), snake.score)));
    for snake in snakes {
        let row = Row::new(words::snake_name(game, snake.id), series.wins(snake.id));
        panel.rows.push(row.detail(snake.score).role(Role::Snake(snake.id)));
    }
}
