//! The screens, one module each. A screen turns keys into changes of the [`Session`], says what
//! its panel and hints are, and answers with a [`Transition`]. The [`Ui`](crate::Ui) keeps the stack.

// The screens of the round itself. One of them is always at the bottom.
mod countdown;
mod game_over;
mod paused;
mod playback;
mod playing;
mod ready;
mod too_large;

// The screens that cover it, and the list that they are made of.
mod campaign;
mod confirm;
mod controls;
mod daily;
mod help;
mod levels;
mod list;
mod menu;
mod notice;
mod records;
mod saved_games;
mod twists;

use std::time::Duration;

use snake_core::{Banner, Dir, Hint, Key, Panel, SnakeId};
use snake_data::{Action, Occasion, Reply};

use crate::ShareOutcome;
use crate::round::PlayKind;
use crate::session::Session;
use confirm::Confirm;
use countdown::Countdown;
use game_over::GameOver;
use help::Help;
pub(crate) use help::key_rows;
use menu::Menu;
pub(crate) use menu::{Item as MenuItem, Page as MenuPage};
pub(crate) use notice::Notice;
use paused::Paused;
pub(crate) use playback::Control as PlaybackControl;
pub(crate) use playing::Playing;
use ready::Ready;
use too_large::TooLarge;

pub(crate) trait Screen {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition;

    fn hints(&self, session: &Session) -> Vec<Hint>;

    fn panel(&self, _session: &Session) -> Option<Panel> {
        None
    }

    fn banner(&self, _session: &Session) -> Option<Banner> {
        None
    }

    /// The figure that counts the round in.
    fn countdown(&self) -> Option<u8> {
        None
    }

    /// The screen to take its place when the player may not be looking, unless it can stay.
    fn interrupted(&self, _session: &mut Session) -> Option<Box<dyn Screen>> {
        None
    }

    /// Moves its cursor to the panel's `row`, which can be chosen.
    fn select(&mut self, _row: usize) {}

    /// A name to show beside a snake.
    fn tag(&self, _snake: SnakeId) -> Option<&str> {
        None
    }

    /// Whether it wants `key` as text, whatever that is bound to.
    fn captures(&self, _key: Key) -> bool {
        false
    }

    /// Whether the snakes move while it is on top.
    fn is_running(&self) -> bool {
        false
    }

    /// When it wants a call of [`tick`](Self::tick).
    fn next_wake(&self, _session: &Session) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _session: &mut Session) -> Transition {
        Transition::Stay
    }

    /// Takes the host's answer to its request to share a game.
    fn shared(&mut self, _outcome: ShareOutcome) {}

    /// Takes an answer from the store, after the session has.
    fn reply(&mut self, _reply: &Reply, _session: &mut Session) -> Transition {
        Transition::Stay
    }
}

/// What a screen wants to be shown next. If it has begun another round, that gets its own screen.
pub(crate) enum Transition {
    Stay,
    /// Stay, but with other hints. After a tick they are otherwise kept as they are.
    Refresh,
    /// Cover it with this screen.
    Push(Box<dyn Screen>),
    /// Go back to the screen that it covers.
    Pop,
    /// Go back to the round.
    PopAll,
    /// Make this the round's screen.
    Base(Box<dyn Screen>),
    Quit,
}

/// A key, and what it is bound to.
#[derive(Clone, Copy)]
pub(crate) struct Press {
    pub key: Key,
    pub action: Option<Action>,
}

impl Press {
    /// The way that it points in a list. The arrows do, whoever steers with them or does not.
    pub fn dir(self) -> Option<Dir> {
        match (self.key, self.action) {
            (_, Some(Action::Steer { dir, .. })) | (Key::Arrow(dir), None) => Some(dir),
            _ => None,
        }
    }

    /// Whether it is `key`, in either letter case, and is not bound to anything.
    pub fn is(self, key: Key) -> bool {
        self.action.is_none() && self.lower_case() == key
    }

    fn lower_case(self) -> Key {
        match self.key {
            Key::Char(c) => Key::Char(c.to_ascii_lowercase()),
            other => other,
        }
    }

    /// Whether holding it down does the same again.
    pub fn may_repeat(self) -> bool {
        self.dir().is_some()
            || self.action == Some(Action::Hurry)
            || PlaybackControl::of(self).is_some()
    }

    /// Whether it chooses the selected row of a list.
    pub fn selects(self) -> bool {
        matches!(self.key, Key::Enter | Key::Char(' '))
    }

    /// Whether it closes a list.
    pub fn goes_back(self) -> bool {
        self.key == Key::Esc || matches!(self.action, Some(Action::Pause))
    }
}

/// The screen that the session's round opens on.
pub(crate) fn for_round(session: &mut Session) -> Box<dyn Screen> {
    let round = session.round();
    if round.is_over() {
        GameOver::open(session)
    } else if round.kind() != PlayKind::People {
        Playing::start(session)
    } else if round.game().moves() == 0 && session.must_warn_of_board() {
        TooLarge::open()
    } else if round.game().moves() == 0 {
        Ready::open(session)
    } else {
        Paused::automatic(session)
    }
}

/// What the keys for the menu, the help and a restart do on every screen of a round.
fn round_command(press: Press, session: &mut Session) -> Option<Transition> {
    Some(match press.action? {
        Action::Menu => Transition::Push(Menu::open(MenuPage::Top, session)),
        Action::Help => Transition::Push(Help::open()),
        Action::Restart if session.series.has_next_round() => {
            // The question is about the match, which the next round carries.
            session.next_round();
            if session.round().is_worth_keeping() {
                Transition::Push(Confirm::restart(session))
            } else {
                Transition::Stay
            }
        }
        Action::Restart if session.round().is_worth_keeping() => {
            Transition::Push(Confirm::restart(session))
        }
        Action::Restart => restart(session),
        _ => return None,
    })
}

fn restart(session: &mut Session) -> Transition {
    session.restart(Occasion::Ended);
    Transition::PopAll
}
