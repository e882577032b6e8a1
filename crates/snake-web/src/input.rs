//! Listens to the keyboard, the mouse, fingers and the page's own state.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use anyhow::Result;
use snake_core::{Dir, Event, Key, Point, PointerAction};
use snake_ui::Message;
use web_sys::{KeyboardEvent, PageTransitionEvent, PointerEvent, WheelEvent};

use crate::browser::{document, error, on, window};
use crate::drag::Drag;
use crate::host::Handle;

/// The pixels of scrolling that make one step. A touchpad sends many small ones.
const WHEEL_STEP: f64 = 50.0;

pub(crate) fn listen(host: &Handle) -> Result<()> {
    keyboard(host.clone())?;
    pointers(host)?;
    wheel(host.clone())?;
    page(host)
}

fn keyboard(host: Handle) -> Result<()> {
    on(&window(), "keydown", move |event: KeyboardEvent| {
        // These are the browser's shortcuts. AltGr, which types characters, is reported as Ctrl and Alt.
        let is_shortcut = (event.ctrl_key() || event.alt_key() || event.meta_key())
            && !event.get_modifier_state("AltGraph");
        if is_shortcut {
            return;
        }
        let Some(key) = key_named(&event.key()) else { return };
        event.prevent_default();
        host.with(|host| host.speaker.wake());
        set_touch(&host, false);
        host.send(if event.repeat() { Event::KeyRepeat(key) } else { Event::Key(key) });
    })
}

fn key_named(name: &str) -> Option<Key> {
    Some(match name {
        "ArrowUp" => Key::Arrow(Dir::Up),
        "ArrowRight" => Key::Arrow(Dir::Right),
        "ArrowDown" => Key::Arrow(Dir::Down),
        "ArrowLeft" => Key::Arrow(Dir::Left),
        "Enter" => Key::Enter,
        "Escape" => Key::Esc,
        "Backspace" => Key::Backspace,
        _ => Key::Char(name.parse().ok()?),
    })
}

/// The layout and the hints follow what the player used last.
fn set_touch(host: &Handle, is_touch: bool) {
    if host.with(|host| host.screen.device.touch) != is_touch {
        host.with(|host| host.screen.device.touch = is_touch);
        host.send(Message::Touch(is_touch));
        host.fit_screen();
    }
}

fn pointers(host: &Handle) -> Result<()> {
    // By the id of its finger.
    let drags: Rc<RefCell<HashMap<i32, Drag>>> = Rc::default();
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
        let (host, drags) = (host.clone(), drags.clone());
        on(&window(), name, move |event: PointerEvent| {
            let (at, id) = (Point::new(event.client_x(), event.client_y()), event.pointer_id());
            match (name, event.pointer_type() == "mouse") {
                ("pointermove", true) => point(&host, PointerAction::Move, at),
                ("pointerdown", true) if event.button() == 0 => {
                    host.with(|host| host.speaker.wake());
                    point(&host, PointerAction::Press, at);
                    set_touch(&host, false);
                }
                (_, true) => {}
                ("pointerdown", false) => _ = drags.borrow_mut().insert(id, Drag::starting_at(at)),
                ("pointermove", false) => {
                    let events = drags.borrow_mut().get_mut(&id).map(|drag| drag.move_to(at));
                    events.into_iter().flatten().for_each(|event| host.send(event));
                }
                (_, false) => {
                    host.with(|host| host.speaker.wake());
                    let tap = drags.borrow_mut().remove(&id).and_then(|drag| drag.tap());
                    if let (Some(at), "pointerup") = (tap, name) {
                        point(&host, PointerAction::Press, at);
                        host.send(Event::Hover(None));
                    }
                    set_touch(&host, true);
                }
            }
        })?;
    }
    // A long press would open a menu over the game.
    let host = host.clone();
    on(&window(), "contextmenu", move |event: web_sys::Event| {
        if host.with(|host| host.screen.device.touch) {
            event.prevent_default();
        }
    })
}

fn point(host: &Handle, action: PointerAction, at: Point) {
    let event = host.with(|host| host.screen.picture.pointer(action, host.screen.pixel_at(at)));
    event.into_iter().for_each(|event| host.send(event));
}

fn wheel(host: Handle) -> Result<()> {
    let mut turned = 0.0;
    on(&window(), "wheel", move |event: WheelEvent| {
        // With Ctrl it is the browser's zoom.
        if event.ctrl_key() {
            return;
        }
        event.prevent_default();
        let is_in_pixels = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
        turned += event.delta_y() * if is_in_pixels { 1.0 } else { WHEEL_STEP };
        if turned.abs() >= WHEEL_STEP {
            host.send(Event::Scroll(if turned > 0.0 { Dir::Down } else { Dir::Up }));
            turned = 0.0;
        }
    })
}

fn page(handle: &Handle) -> Result<()> {
    let (window, document) = (window(), document()?);
    let media = |query: &str| window.match_media(query).map_err(error);
    set_touch(handle, media("(pointer: coarse)")?.is_some_and(|query| query.matches()));
    if let Some(query) = media("(prefers-reduced-motion: reduce)")? {
        handle.send(Message::ReducedMotion(query.matches()));
        let host = handle.clone();
        on(&query.clone(), "change", move |_: web_sys::Event| {
            host.send(Message::ReducedMotion(query.matches()))
        })?;
    }
    let host = handle.clone();
    on(&window, "resize", move |_: web_sys::Event| {
        if host.fit_screen() {
            host.send(Event::Resized);
        }
    })?;
    let host = handle.clone();
    on(&window, "blur", move |_: web_sys::Event| host.send(Event::FocusLost))?;
    let host = handle.clone();
    on(&document, "visibilitychange", move |_: web_sys::Event| host.send(Message::Interrupted))?;
    let host = handle.clone();
    on(&window, "pagehide", move |_: web_sys::Event| {
        host.send(Event::Quit);
        host.with(|host| host.store.retry());
    })?;
    // A page that comes back from the browser's cache has quit, and another tab may have played on.
    on(&window.clone(), "pageshow", move |event: PageTransitionEvent| {
        if event.persisted() {
            let _ = window.location().reload();
        }
    })
}
