//! The result of a round. Steering does nothing here, so late arrows leave it on screen.

use std::cmp::Reverse;
use std::time::Duration;

use snake_core::{Hint, Key, Panel, Placement, Role, Row, Snake};

use super::records::{Records, entry_row, heading};
use super::{Press, Screen, Transition, restart, round_command};
use crate::round::PlayKind;
use crate::session::Session;
use crate::{hints, words};

/// How long the autopilot leaves its result on screen.
const DEMO_RESTART_DELAY: Duration = Duration::from_secs(3);
/// A Space this soon after the end, or after another such, was meant to pause.
const LATE_PAUSE: Duration = Duration::from_millis(700);
/// The best scores that are listed. The round's own entry is added if it is further down.
const LISTED_SCORES: usize = 5;
/// Characters across.
const WIDTH: usize = 24;

pub(super) struct GameOver {
    since: Duration,
    /// Until when Space does not restart.
    ignores_space_until: Duration,
}

impl GameOver {
    pub fn open(session: &Session) -> Box<dyn Screen> {
        Box::new(Self { since: session.now, ignores_space_until: session.now + LATE_PAUSE })
    }
}

impl Screen for GameOver {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition {
        if let Some(transition) = round_command(press, session) {
            return transition;
        }
        if press.key == Key::Esc && session.round().kind() == PlayKind::Replay {
            return Transition::Push(Records::open(session));
        }
        if press.key == Key::Char(' ') && session.now < self.ignores_space_until {
            self.ignores_space_until = self.ignores_space_until.max(session.now + LATE_PAUSE / 2);
            return Transition::Stay;
        }
        if press.selects() { restart(session) } else { Transition::Stay }
    }

    fn hints(&self, session: &Session) -> Vec<Hint> {
        let mut first = vec![hints::key(Key::Enter, words::hint::PLAY_AGAIN)];
        if session.round().kind() == PlayKind::Replay {
            first.push(hints::key(Key::Esc, words::hint::RECORDS));
        }
        hints::with_commands(session, first.into_iter().map(Some))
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
        panel.placement = Placement::BesideFocus;
        if round.kind() == PlayKind::People {
            let role = if session.series.is_record() { Role::Bonus } else { Role::Text };
            let distance = words::distance_to_best(summary.score, session.series.score_to_beat());
            panel.rows.extend(distance.map(|text| Row::new(text, "").role(role)));
        }
        if round.differs_from_record() {
            panel.rows.push(Row::new(words::DIFFERS, "").role(Role::Danger));
        }
        if game.rules().snakes() > 1 {
            add_tally(&mut panel, session);
        }
        if round.has_lone_player() && !session.series.table().is_empty() {
            add_best_scores(&mut panel, session);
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
    panel.rows.extend([Row::gap(), heading(Row::new("", words::ROUNDS).detail(words::SCORE))]);
    let mut snakes: Vec<&Snake> = game.field().snakes().iter().collect();
    snakes.sort_by_key(|snake| Reverse((series.wins(snake.id), snake.score)));
    for snake in snakes {
        let row = Row::new(words::snake_name(game, snake.id), series.wins(snake.id));
        panel.rows.push(row.detail(snake.score).role(Role::Snake(snake.id)));
    }
}

/// Adds the top of the round's table, with the round itself marked.
fn add_best_scores(panel: &mut Panel, session: &Session) {
    panel
        .rows
        .extend([Row::gap(), heading(Row::new(words::BEST, words::SCORE).detail(words::LENGTH))]);
    for (index, entry) in session.series.table().iter().enumerate() {
        let is_this_round = entry.id == session.round().replay().id;
        if is_this_round {
            panel.selected = Some(panel.rows.len());
        }
        if is_this_round || index < LISTED_SCORES {
            panel.rows.push(entry_row(index, entry));
        }
    }
}
