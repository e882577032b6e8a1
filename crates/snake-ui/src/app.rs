//! The game on screen, as a state machine. It does no I/O: time and events come in as values, and
//! scenes and [`Job`]s go out.

mod effects;
mod jobs;
mod keys;
mod menu;
mod panels;
mod rounds;
mod scene;

use std::hash::{DefaultHasher, Hash};
use std::time::Duration;

use anyhow::Result;
use snake_core::{Event, Opening, Rules, Size};

use crate::play::{Play, PlayKind};
use crate::replay::{GameId, Replay};
use crate::scores::Scores;
use crate::settings::Settings;
use crate::setup::USUAL_ROOM;
use effects::Effects;
pub use jobs::{Job, Keep, Library};
use menu::Menu;
use scene::Hints;

/// How long the autopilot leaves its result on screen.
const DEMO_RESTART_DELAY: Duration = Duration::from_secs(3);

/// What to open on.
pub enum Start {
    New(PlayKind),
    Resume(Replay),
    Watch(Replay),
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Ready,
    Running,
    /// A pause that the player asked for ignores steering; any other ends with it.
    Paused {
        asked: bool,
    },
    Over {
        since: Duration,
    },
}

/// A page that covers the game, and the menu if that is open.
#[derive(Clone, Copy, PartialEq)]
enum Page {
    Help,
    Scores,
}

pub struct App {
    settings: Settings,
    play: Play,
    phase: Phase,
    menu: Option<Menu>,
    page: Option<Page>,
    effects: Effects,
    hints: Hints,
    scores: Scores,
    /// The rounds that each snake has taken.
    tally: [u32; Rules::MAX_SNAKES],
    now: Duration,
    room: Size,
    /// Whether the last scene did not fit.
    too_small: bool,
    /// Stirred for each new game's seed and id.
    entropy: DefaultHasher,
    jobs: Vec<Job>,
    /// Whether any game has had its result line.
    announced: bool,
    record_demos: bool,
    /// Whether something could not be stored.
    pub unsaved: bool,
    pub done: bool,
}

/// What a run begins with.
pub struct UiConfig {
    pub settings: Settings,
    pub start: Start,
    pub scores: Scores,
    /// Any number that differs from run to run.
    pub entropy: u64,
    /// Whether the autopilot's turns are wanted. If not, it can play for days in the same memory.
    pub record_demos: bool,
}

impl App {
    pub fn new(
        UiConfig { settings, start, scores, entropy, record_demos }: UiConfig,
    ) -> Result<Self> {
        // `begin` always replaces a game, so the first one replaces this, which has no moves.
        let stand_in = Play::new(Default::default(), 0, GameId(0), PlayKind::People)?;
        let mut app = Self {
            hints: Hints::new(&settings.bindings),
            settings,
            play: stand_in,
            phase: Phase::Ready,
            menu: None,
            page: None,
            effects: Effects::default(),
            scores,
            tally: Default::default(),
            now: Duration::ZERO,
            room: USUAL_ROOM,
            too_small: false,
            entropy: DefaultHasher::new(),
            jobs: Vec::new(),
            announced: false,
            record_demos,
            unsaved: false,
            done: false,
        };
        entropy.hash(&mut app.entropy);
        app.begin(start, Keep::Ended)?;
        Ok(app)
    }

    /// Takes one event.
    pub fn handle(&mut self, now: Duration, event: Event) {
        self.set_time(now);
        match event {
            Event::Key(key) => self.key(key),
            Event::Resized | Event::FocusLost if self.play.kind == PlayKind::People => {
                self.interrupt()
            }
            Event::Suspend => self.interrupt(),
            Event::Quit => self.done = true,
            Event::Resized | Event::FocusLost | Event::Redraw => {}
        }
    }

    /// Does what is due by `now`. Returns whether anything was.
    pub fn advance(&mut self, now: Duration) -> bool {
        self.set_time(now);
        if self.next_wake().is_none_or(|wake| now < wake) {
            return false;
        }
        if self.is_moving() {
            while self.play.move_if_due(now) {
                self.after_move();
            }
        } else {
            self.restart();
        }
        true
    }

    /// When [`advance`](Self::advance) next has work; `None` if not before an event.
    pub fn next_wake(&self) -> Option<Duration> {
        match self.phase {
            _ if self.is_covered() => None,
            Phase::Running => Some(self.play.next_wake()),
            Phase::Over { since } if self.play.kind == PlayKind::Autopilot => {
                Some(since + DEMO_RESTART_DELAY)
            }
            _ => None,
        }
    }

    /// Notes how much room the screen has. A game that has not begun takes it, if its mode does.
    pub fn set_room(&mut self, room: Size) {
        if std::mem::replace(&mut self.room, room) != room && self.takes_room() {
            self.restart();
        }
    }

    /// Notes whether the last scene was too large for the screen. Nothing moves while it is.
    /// Returns whether that is news, which changes the scene.
    pub fn set_too_small(&mut self, too_small: bool) -> bool {
        let news = std::mem::replace(&mut self.too_small, too_small) != too_small;
        if news {
            self.handle(self.now, Event::Resized);
            self.play.unpause(self.now);
        }
        news
    }

    /// Takes in the scores as they are stored, with those of other running games.
    pub fn merge_scores(&mut self, stored: Scores) {
        self.scores.adopt(stored);
    }

    pub fn show_menu(&mut self, library: Library) {
        self.menu = Some(Menu::new(library, &self.play));
    }

    /// Ends the run, and keeps a game that is under way.
    pub fn leave(&mut self) {
        self.finish_round(Keep::Left);
        if !self.announced {
            self.announce();
        }
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.jobs)
    }

    /// What a frontend may want to know before the first scene.
    pub fn opening(&self) -> Opening {
        let setup = &self.play.replay.setup;
        let board = setup.board().filter(|_| !self.takes_room());
        Opening { board, cell_pixels: setup.mode.cell_pixels }
    }

    /// Whether the game has not begun, and its board is all the room there is.
    fn takes_room(&self) -> bool {
        let fresh = self.play.game.moves() == 0 && self.play.kind != PlayKind::Recording;
        fresh && self.settings.setup.board().is_none()
    }

    fn set_time(&mut self, now: Duration) {
        self.effects.age(now.saturating_sub(self.now));
        self.now = now;
    }

    fn is_covered(&self) -> bool {
        self.menu.is_some() || self.page.is_some() || self.too_small
    }

    fn is_moving(&self) -> bool {
        self.phase == Phase::Running && !self.is_covered()
    }

    /// Stops for a cause that the player may not have seen coming.
    fn interrupt(&mut self) {
        if self.phase == Phase::Running {
            self.phase = Phase::Paused { asked: false };
            self.effects.clear();
        }
    }

    fn unpause(&mut self) {
        self.phase = Phase::Running;
        self.play.unpause(self.now);
    }
}
