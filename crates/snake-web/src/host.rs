//! Drives the UI: sends it each message with the time, carries out its commands, and asks the
//! browser for a frame or a timer only while something is to happen.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result};
use snake_core::{Drawn, Renderer};
use snake_data::{Level, Lookup, SettingsFile, Slot, Storage, Store};
use snake_ui::{Command, Message, Platform, SoundSupport, Ui, UiConfig};
use wasm_bindgen::prelude::*;

use crate::browser::window;
use crate::screen::Screen;
use crate::sharing;
use crate::speaker::Speaker;
use crate::storage::LocalStorage;

/// How long moves are made in one frame, however many are due.
const FRAME_BUDGET: Duration = Duration::from_millis(8);

/// The host, as each of the page's listeners holds it.
#[derive(Clone)]
pub(crate) struct Handle(Rc<RefCell<Host>>);

pub(crate) struct Host {
    pub screen: Screen,
    pub speaker: Speaker,
    pub store: Store<LocalStorage>,
    /// Whether the game had begun at the last frame.
    pub had_begun: bool,
    ui: Ui,
    /// The time of the last message. A frame's own time may be a little earlier than an event's.
    now: Duration,
    frame_is_asked_for: bool,
    timer: Option<i32>,
}

impl Handle {
    pub fn new() -> Result<Self> {
        let mut store = Store::new(LocalStorage::open());
        // The page has no place for warnings. What cannot be read is left as it is.
        let text = store.storage().read(&Slot::Settings).unwrap_or_default();
        let file =
            text.and_then(|text| SettingsFile::parse(&text, &BuiltIn).ok()).unwrap_or_default();
        let ui = Ui::new(UiConfig {
            settings: file.settings,
            scores: store.scores().unwrap_or_default(),
            progress: store.progress().unwrap_or_default(),
            today: store.today(),
            entropy: js_sys::Math::random().to_bits(),
            platform: Platform::Browser,
            ..UiConfig::default()
        })?;
        let host = Host {
            screen: Screen::new()?,
            speaker: Speaker::default(),
            store,
            ui,
            now: Duration::ZERO,
            had_begun: false,
            frame_is_asked_for: false,
            timer: None,
        };
        let handle = Self(Rc::new(RefCell::new(host)));
        handle.send(Message::Sound(SoundSupport::OnByDefault));
        handle.fit_screen();
        Ok(handle)
    }

    pub fn with<T>(&self, use_it: impl FnOnce(&mut Host) -> T) -> T {
        use_it(&mut self.0.borrow_mut())
    }

    /// Sends a message that may change the picture.
    pub fn send(&self, message: impl Into<Message>) {
        self.update(message.into());
        self.ask_for_frame();
    }

    /// Has the canvas fill the viewport. Returns whether that changed it.
    pub fn fit_screen(&self) -> bool {
        let changed = self.with(|host| host.screen.fit());
        let (room, view) =
            self.with(|host| (host.screen.picture.room(), host.screen.picture.widest_view()));
        room.map(Message::Room)
            .into_iter()
            .chain(view.map(Message::WidestView))
            .for_each(|message| self.send(message));
        changed
    }

    fn update(&self, message: Message) {
        let mut messages = VecDeque::from([message]);
        while let Some(message) = messages.pop_front() {
            let commands = self.with(|host| {
                host.now = host.now.max(clock());
                host.ui.update(host.now, message)
            });
            for command in commands {
                messages.extend(self.perform(command));
            }
        }
    }

    fn perform(&self, command: Command) -> Vec<Message> {
        match command {
            Command::Store(request) => {
                return self
                    .with(|host| host.store.perform(request))
                    .into_iter()
                    .map(Message::Stored)
                    .collect();
            }
            Command::Sound(cue) => self.with(|host| host.speaker.play(cue)),
            Command::Share { text, game } => sharing::copy_link(self, &text, &game),
            Command::PickReplay => sharing::pick_file(),
            _ => {}
        }
        Vec::new()
    }

    fn ask_for_frame(&self) {
        if !self.with(|host| host.frame_is_asked_for) {
            self.with(|host| host.frame_is_asked_for = true);
            let handle = self.clone();
            let callback = Closure::once_into_js(move || handle.frame());
            let _ = window().request_animation_frame(callback.unchecked_ref());
        }
    }

    fn frame(&self) {
        let started = clock();
        // Even with no move due, the scene needs the time.
        self.update(Message::Tick);
        while self.with(|host| host.ui.next_wake()).is_some_and(|wake| wake <= clock())
            && clock() - started < FRAME_BUDGET
        {
            self.update(Message::Tick);
        }
        let drawn = self.with(|host| {
            host.frame_is_asked_for = false;
            host.screen.show(&host.ui.scene())
        });
        self.with(|host| {
            let has_begun = host.ui.game().moves() > 0;
            if has_begun && !host.had_begun {
                sharing::leave_link();
            }
            host.had_begun = has_begun;
        });
        self.update(Message::Visible(drawn != Drawn::TooSmall));
        if let Some(timer) = self.with(|host| host.timer.take()) {
            window().clear_timeout_with_handle(timer);
        }
        match (drawn, self.with(|host| host.ui.next_wake())) {
            (Drawn::Again(_), _) => self.ask_for_frame(),
            (_, Some(wake)) => self.sleep_until(wake),
            (_, None) => {}
        }
    }

    fn sleep_until(&self, wake: Duration) {
        let handle = self.clone();
        let callback = Closure::once_into_js(move || handle.ask_for_frame());
        let millis = wake.saturating_sub(clock()).as_millis() as i32;
        let timer = window().set_timeout_with_callback_and_timeout_and_arguments_0(
            callback.unchecked_ref(),
            millis,
        );
        self.with(|host| host.timer = timer.ok());
    }
}

/// The time since the page began to load.
fn clock() -> Duration {
    Duration::from_secs_f64(window().performance().map_or(0.0, |clock| clock.now()) / 1000.0)
}

/// A page has only the levels that are built in.
struct BuiltIn;

impl Lookup for BuiltIn {
    fn level(&self, name: &str) -> Result<Level> {
        Level::built_in(name).context("no such level")
    }

    fn frontend(&self, _: &str) -> Result<Option<&'static str>> {
        Ok(None)
    }
}
