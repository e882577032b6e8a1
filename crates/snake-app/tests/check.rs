//! The checks for frontend authors accept a sound frontend, and name what a faulty one does wrong.

#![allow(clippy::unwrap_used)]

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use anyhow::Result;
use snake_app::check;
use snake_app::headless::Text;
use snake_core::{Drawn, Event, Input, Renderer, Scene, Waker};

/// A renderer into text, by any function.
struct Faulty {
    text: Text,
    draw: fn(&mut Text, &Scene) -> Result<Drawn>,
}

impl Renderer for Faulty {
    fn draw(&mut self, scene: &Scene) -> Result<Drawn> {
        (self.draw)(&mut self.text, scene)
    }

    fn snapshot(&self) -> Option<Vec<u8>> {
        self.text.snapshot()
    }
}

#[track_caller]
fn assert_rejected(draw: fn(&mut Text, &Scene) -> Result<Drawn>, message: &str) {
    let error = check::renderer(&mut Faulty { text: Text::default(), draw }).unwrap_err();
    assert_eq!(format!("{error:#}"), message);
}

#[test]
fn a_faulty_renderer_is_rejected() {
    assert_rejected(|_, _| Ok(Drawn::Done), "when the field changes: the picture stays the same");
    assert_rejected(
        |text, scene| text.draw(&Scene { panel: None, ..scene.clone() }),
        "when the panel changes: the picture stays the same",
    );
    assert_rejected(
        |text, scene| {
            let mut scene = scene.clone();
            scene.panel.iter_mut().for_each(|panel| panel.selected = None);
            text.draw(&scene)
        },
        "when the selected row changes: the picture stays the same",
    );
    assert_rejected(
        |text, scene| {
            let had_panel = text.0.contains('[');
            if had_panel { Ok(Drawn::Done) } else { text.draw(scene) }
        },
        "when the panel changes: some of it stays on in the next picture",
    );
    assert_rejected(
        |text, scene| text.draw(scene).map(|_| Drawn::Again(Duration::from_millis(16))),
        "when the field changes: it asks for frames without need",
    );
}

#[test]
fn a_renderer_without_a_snapshot_is_told_so() {
    struct Blind;
    impl Renderer for Blind {
        fn draw(&mut self, _: &Scene) -> Result<Drawn> {
            Ok(Drawn::Done)
        }
    }
    assert!(
        format!("{:#}", check::renderer(&mut Blind).unwrap_err()).contains("`Renderer::snapshot`")
    );
}

type Events = Receiver<Option<Event>>;

/// An input from a channel, by any function.
struct Channel {
    events: Events,
    /// Where its waker sends.
    wakes: Sender<Option<Event>>,
    poll: fn(&Events, Duration) -> Option<Event>,
}

impl Input for Channel {
    fn poll(&mut self, timeout: Option<Duration>) -> Result<Option<Event>> {
        Ok((self.poll)(&self.events, timeout.unwrap_or(Duration::MAX)))
    }

    fn waker(&mut self) -> Option<Waker> {
        let wakes = self.wakes.clone();
        Some(Waker::new(move || _ = wakes.send(None)))
    }
}

fn check_channel(poll: fn(&Events, Duration) -> Option<Event>, waker_works: bool) -> String {
    let (sender, events) = mpsc::channel();
    let wakes = if waker_works { sender.clone() } else { mpsc::channel().0 };
    let press = |keys: &str| keys.chars().for_each(|c| sender.send(Event::typed(c)).unwrap());
    match check::input(&mut Channel { events, wakes, poll }, press) {
        Ok(()) => "passes".into(),
        Err(error) => error.to_string(),
    }
}

fn sound(events: &Events, timeout: Duration) -> Option<Event> {
    events.recv_timeout(timeout).ok()?
}

#[test]
fn a_sound_input_passes_and_one_that_spins_or_drops_keys_does_not() {
    assert_eq!(check_channel(sound, true), "passes");
    assert_eq!(
        check_channel(|events, _| events.try_recv().ok()?, true),
        "it returns at once, where it should sleep"
    );
    assert_eq!(
        check_channel(
            |events, timeout| sound(events, timeout).and(events.try_iter().last()?),
            true
        ),
        "the keys \"wwasd\" came as \"d\""
    );
}

#[test]
fn an_input_that_ignores_its_timeout_is_rejected() {
    let message = check_channel(|events, _| events.recv().ok()?, true);
    assert_eq!(message, "it waits for a key, whatever its timeout");
}

#[test]
fn a_waker_that_does_nothing_is_rejected() {
    assert_eq!(check_channel(sound, false), "its waker does not end the wait");
}
