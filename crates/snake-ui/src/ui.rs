//! The state machine's outside. It routes each message to the screen on top of the stack, and
//! applies the [`Transition`] that the screen answers with.

mod input;

use std::time::Duration;

use anyhow::Result;
use snake_core::{Cue, Game, Opening, Scene};
use snake_data::{KeyboardLayout, Occasion};

use crate::hints::HintLine;
use crate::pointer::Pointer;
use crate::round::PlayKind;
use crate::screens::{self, Screen, Transition};
use crate::session::Session;
use crate::{Command, Message, UiConfig, scene, words};

/// The whole game, without a screen, a clock or a disk.
pub struct Ui {
    session: Session,
    /// The screen of the round itself: ready, playing, paused or over.
    base: Box<dyn Screen>,
    /// The screens over it, such as the menu. Only the last is shown.
    stack: Vec<Box<dyn Screen>>,
    /// Whether the last scene could be shown.
    visible: bool,
    hints: HintLine,
    layout: KeyboardLayout,
    pointer: Pointer,
}

impl Ui {
    /// The first screen, at time zero. Fails if the first game cannot be played.
    pub fn new(config: UiConfig) -> Result<Self> {
        let mut session = Session::new(config)?;
        let base = screens::for_round(&mut session);
        let hints = HintLine::new(&session, base.hints(&session));
        Ok(Self {
            session,
            base,
            stack: Vec::new(),
            visible: true,
            hints,
            layout: KeyboardLayout::default(),
            pointer: Pointer::default(),
        })
    }

    /// Takes a message. `now` is the time since the start, and never goes back.
    pub fn update(&mut self, now: Duration, message: Message) -> Vec<Command> {
        self.session.set_time(now);
        let is_tick = matches!(message, Message::Tick);
        let transition = self.route(message);
        // A move on the same screen leaves the hints as they are, and is the commonest message.
        let same_hints =
            is_tick && matches!(transition, Transition::Stay) && !self.session.round_is_new;
        self.apply(transition);
        if !same_hints {
            self.hints = HintLine::new(&self.session, self.top().hints(&self.session));
        }
        let running = self.is_running();
        self.session.series.checkpoint(now, running, &mut self.session.commands);
        std::mem::take(&mut self.session.commands)
    }

    /// What to draw, as of the last message.
    pub fn scene(&self) -> Scene<'_> {
        scene::build(&self.session, self.top(), &self.hints, &self.pointer, self.is_running())
    }

    /// When to send the next [`Message::Tick`]; `None` if nothing happens before an event.
    pub fn next_wake(&self) -> Option<Duration> {
        if self.visible { self.top().next_wake(&self.session) } else { None }
    }

    /// The game on screen.
    pub fn game(&self) -> &Game {
        self.session.round().game()
    }

    /// What a frontend may want to know before the first scene.
    pub fn opening(&self) -> Opening {
        let board = if self.session.takes_room() { None } else { Some(self.game().rules().size) };
        Opening { board, cell_pixels: self.session.round().setup().mode.cell_pixels }
    }

    /// The keys in one line, for a console that stays in view.
    pub fn controls(&self) -> String {
        words::controls_line(&screens::key_rows(&self.session))
    }

    fn route(&mut self, message: Message) -> Transition {
        let session = &mut self.session;
        let screen = self.stack.last_mut().unwrap_or(&mut self.base);
        match message {
            Message::Event(event) => self.event(event),
            Message::Tick => match screen.next_wake(session) {
                Some(wake) if self.visible && wake <= session.now => screen.tick(session),
                _ => Transition::Stay,
            },
            Message::Room(room) => {
                session.set_room(room);
                Transition::Stay
            }
            Message::WidestView(view) => {
                session.set_widest_view(view);
                Transition::Stay
            }
            Message::Touch(is_touch) => {
                session.is_touch = is_touch;
                Transition::Stay
            }
            Message::ReducedMotion(reduce) => {
                session.reduce_motion(reduce);
                Transition::Stay
            }
            Message::Open(start) => match session.begin_new(start) {
                Ok(()) => Transition::PopAll,
                Err(cause) => Transition::Push(screens::Notice::open(&format!("{cause:#}"))),
            },
            Message::OpenFailed(cause) => Transition::Push(screens::Notice::open(&cause)),
            Message::Shared(outcome) => {
                screen.shared(outcome);
                Transition::Stay
            }
            Message::Sound(support) => {
                session.sound_support = support;
                Transition::Stay
            }
            Message::Visible(visible) => self.set_visible(visible),
            Message::Interrupted => {
                self.interrupt();
                Transition::Stay
            }
            Message::Stored(reply) => {
                session.take_reply(&reply);
                screen.reply(&reply, session)
            }
        }
    }

    fn set_visible(&mut self, visible: bool) -> Transition {
        if visible != self.visible && self.has_people() {
            self.interrupt();
        }
        self.visible = visible;
        Transition::Stay
    }

    /// Pauses for a cause that the player may not have seen coming.
    fn interrupt(&mut self) {
        if let Some(screen) = self.base.interrupted(&mut self.session) {
            self.base = screen;
        }
    }

    fn apply(&mut self, transition: Transition) {
        let depth = self.stack.len();
        match transition {
            Transition::Stay | Transition::Refresh => {}
            Transition::Push(screen) => self.stack.push(screen),
            Transition::Pop => _ = self.stack.pop(),
            Transition::PopAll => self.stack.clear(),
            Transition::Base(screen) => self.base = screen,
            Transition::Quit => {
                self.session.finish_round(Occasion::Left);
                self.session.quit();
            }
        }
        if self.stack.len() != depth {
            self.pointer = Pointer::default();
            self.session.feedback.effects.clear();
            self.session.play_sound(if self.stack.len() > depth {
                Cue::MenuOpen
            } else {
                Cue::MenuClose
            });
        }
        if std::mem::take(&mut self.session.round_is_new) {
            self.base = screens::for_round(&mut self.session);
        } else if self.stack.len() > depth && self.base.countdown().is_some() {
            self.interrupt();
        } else if self.stack.len() < depth && self.is_running() {
            // The round was running under the screens that have closed.
            self.base = screens::Playing::unpause(&mut self.session);
        }
    }

    fn top(&self) -> &dyn Screen {
        self.stack.last().unwrap_or(&self.base).as_ref()
    }

    fn is_running(&self) -> bool {
        self.visible && self.top().is_running()
    }

    fn has_people(&self) -> bool {
        self.session.round().kind() == PlayKind::People
    }
}
