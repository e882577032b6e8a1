//! The result of a round, and what to play next. Steering does nothing here, so late arrows leave
//! it on screen.

mod panel;

use std::time::Duration;

use snake_core::{Hint, Key, Panel};
use snake_data::{Action, Challenge, Reply, Request, StageId};

use super::campaign::Campaign;
use super::playback::{rewind_hint, rewind_key};
use super::records::Records;
use super::{Countdown, Press, Screen, Transition, round_command};
use crate::round::PlayKind;
use crate::session::Session;
use crate::{Command, Platform, ShareOutcome, StartWith, hints, words};

/// How long the autopilot leaves its result on screen.
const DEMO_RESTART_DELAY: Duration = Duration::from_secs(3);
/// How long a failed stage does: enough to see the crash, and for late steering to pass.
const RETRY_DELAY: Duration = Duration::from_millis(800);
/// A Space this soon after the end, or after another such, was meant to pause.
const LATE_PAUSE: Duration = Duration::from_millis(700);

// These give way to the player's own bindings.
const RACE_KEY: Key = Key::Char('g');
const LINK_KEY: Key = Key::Char('c');
const SAVE_KEY: Key = Key::Char('x');

pub(super) struct GameOver {
    since: Duration,
    /// Until when Space does not restart.
    ignores_space_until: Duration,
    /// What came of saving or sharing the replay.
    notice: Option<Hint>,
}

impl GameOver {
    pub fn open(session: &Session) -> Box<dyn Screen> {
        Box::new(Self {
            since: session.now,
            ignores_space_until: session.now + LATE_PAUSE,
            notice: None,
        })
    }

    fn share(&mut self, session: &mut Session) {
        let series = &session.series;
        let text = series
            .played_day()
            .and_then(|day| words::daily_line(day, &series.progress, series.today));
        match session.round().replay().to_link() {
            Ok(game) => {
                session.commands.push(Command::Share { text: text.unwrap_or_default(), game })
            }
            Err(error) => self.notice = Some(hints::error(&words::capitalised(&error.to_string()))),
        }
    }

    fn begin(&mut self, start: StartWith, session: &mut Session) {
        self.notice = session.begin_new(start).err().map(|error| hints::error(&error.to_string()));
    }
}

impl Screen for GameOver {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition {
        self.notice = None;
        if let Some(transition) =
            round_command(press, session).or_else(|| rewind_key(press, session))
        {
            return transition;
        }
        if press.key == Key::Char(' ') && session.now < self.ignores_space_until {
            self.ignores_space_until = self.ignores_space_until.max(session.now + LATE_PAUSE / 2);
            return Transition::Stay;
        }
        let replay = session.round().replay().clone();
        match press.key {
            Key::Esc if played_stage(session).is_some() => {
                return Transition::Push(Campaign::open(session));
            }
            Key::Esc if session.round().kind() == PlayKind::Replay => {
                return Transition::Push(Records::open(session));
            }
            _ if press.selects() => match next_stage(session) {
                Some(stage) => self.begin(StartWith::Challenge(Challenge::Stage(stage)), session),
                None => return play_on(session),
            },
            _ if press.is(RACE_KEY) && can_race(session) => {
                self.begin(StartWith::Race(replay), session)
            }
            _ if press.is(LINK_KEY)
                && is_recorded(session)
                && session.platform == Platform::Browser =>
            {
                self.share(session)
            }
            _ if press.is(SAVE_KEY) && is_recorded(session) => {
                session.request(Request::ExportReplay(replay))
            }
            _ => {}
        }
        Transition::Stay
    }

    fn hints(&self, session: &Session) -> Vec<Hint> {
        if self.next_wake(session).is_some() && session.round().kind() == PlayKind::People {
            return vec![hints::message(words::AGAIN)];
        }
        let mut first = match next_stage(session) {
            Some(_) => vec![
                Some(hints::key(Key::Enter, words::hint::NEXT_STAGE)),
                hints::action(session, Action::Restart, words::hint::RETRY),
            ],
            None if session.series.has_next_round() => {
                vec![Some(hints::key(Key::Enter, words::hint::NEXT_ROUND))]
            }
            None if session.round().is_match() => {
                vec![Some(hints::key(Key::Enter, words::hint::REMATCH))]
            }
            None => vec![Some(hints::key(Key::Enter, words::hint::PLAY_AGAIN))],
        };
        if played_stage(session).is_some() {
            first.push(Some(hints::key(Key::Esc, words::hint::STAGES)));
        } else if session.round().kind() == PlayKind::Replay {
            first.extend([rewind_hint(session), Some(hints::key(Key::Esc, words::hint::RECORDS))]);
        }
        if is_recorded(session) {
            if session.platform == Platform::Browser {
                first.push(hints::unbound(session, LINK_KEY, words::hint::COPY_LINK));
            }
            if can_race(session) {
                first.push(hints::unbound(session, RACE_KEY, words::hint::RACE));
            }
            first.push(hints::unbound(session, SAVE_KEY, words::hint::SAVE_REPLAY));
        }
        first.insert(0, self.notice.clone());
        hints::with_commands(session, first)
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        Some(panel::build(session))
    }

    fn next_wake(&self, session: &Session) -> Option<Duration> {
        let round = session.round();
        let failed_stage = round.setup().stage().is_some()
            && round.game().rules().snakes() == 1
            && !round.is_won();
        match round.kind() {
            PlayKind::Autopilot => Some(self.since + DEMO_RESTART_DELAY),
            PlayKind::People if failed_stage && !session.save_failed => {
                Some(self.since + RETRY_DELAY)
            }
            _ => None,
        }
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        let failure = words::verdict(session.round().game());
        session.next_round();
        session.last_failure = failure;
        Transition::Stay
    }

    fn shared(&mut self, outcome: ShareOutcome) {
        self.notice = Some(hints::message(match outcome {
            ShareOutcome::Copied => words::LINK_COPIED,
            ShareOutcome::InAddressBar => words::LINK_IN_ADDRESS_BAR,
        }));
    }

    fn reply(&mut self, reply: &Reply, session: &mut Session) -> Transition {
        match reply {
            Reply::Exported(Some(place)) => {
                self.notice = Some(hints::message(&words::replay_saved(place)));
                session.commands.push(Command::Print(words::replay_saved(place)));
            }
            Reply::Exported(None) => self.notice = Some(hints::error(words::REPLAY_NOT_SAVED)),
            _ => {}
        }
        Transition::Stay
    }
}

/// Begins the next round or game. Several players have just seen their snakes, so it is counted in.
fn play_on(session: &mut Session) -> Transition {
    session.next_round();
    let round = session.round();
    if round.kind() != PlayKind::People || round.has_lone_player() || session.must_warn_of_board() {
        return Transition::Stay;
    }
    session.round_is_new = false;
    Transition::Base(Countdown::open(session))
}

/// Whether the round's replay holds all of its game.
fn is_recorded(session: &Session) -> bool {
    let round = session.round();
    round.kind() != PlayKind::Autopilot && round.replay().result == round.summary()
}

/// Not between two rounds, where a stray key would leave the match.
fn can_race(session: &Session) -> bool {
    is_recorded(session) && !session.series.has_next_round()
}

/// The stage of the campaign that people have just played.
fn played_stage(session: &Session) -> Option<StageId> {
    match session.round().setup().challenge? {
        Challenge::Stage(stage) if session.round().kind() == PlayKind::People => Some(stage),
        _ => None,
    }
}

/// The stage after it, if they finished it.
fn next_stage(session: &Session) -> Option<StageId> {
    if session.round().is_won() { played_stage(session)?.next() } else { None }
}
