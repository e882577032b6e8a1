//! Our own connection to the display. It looks at the screen before minifb does, and afterwards
//! hears what minifb does not pass on.

use std::ffi::CStr;
use std::time::{Duration, Instant};
use std::{mem, ptr, thread};

use anyhow::{Result, ensure};
use snake_core::{Dir, Point, PointerAction, Size};
use snake_pixels::Monitor;
use x11_dl::xlib::{self, Display, Window, XWindowAttributes, Xlib};

use super::errors;
use crate::Wake;

/// The `Xft.dpi` of a desktop that is not scaled.
const PLAIN_DPI: f32 = 96.0;
/// How long a window manager gets to take a window, or to let it go.
const MANAGER_TIMEOUT: Duration = Duration::from_millis(500);

pub(super) struct Connection {
    pub xlib: Xlib,
    pub display: *mut Display,
}

impl Connection {
    /// Fails if there is no such display, or if minifb could not draw on it.
    pub fn open() -> Result<Self> {
        let xlib = Xlib::open()?;
        // SAFETY: minifb will turn locking on, and that must come before any other call.
        let display = unsafe {
            (xlib.XInitThreads)();
            (xlib.XOpenDisplay)(ptr::null())
        };
        ensure!(!display.is_null(), "no X server answers there");
        errors::set_handlers(&xlib);
        // SAFETY: `display` is open.
        unsafe { errors::survive_loss_of(display) };
        let connection = Self { xlib, display };
        // minifb crashes on a screen that is shallower, and garbles the colours of a deeper one.
        let depth = connection.attributes(connection.root()).depth;
        ensure!(depth == 24, "its colours are {depth} bits deep, and the window needs 24");
        Ok(connection)
    }

    pub fn monitor(&self) -> Monitor {
        let root = self.attributes(self.root());
        // SAFETY: the connection is open, and owns the string.
        let resources = unsafe {
            let text = (self.xlib.XResourceManagerString)(self.display);
            if text.is_null() { "".into() } else { CStr::from_ptr(text).to_string_lossy() }
        };
        let dpi =
            resources.lines().find_map(|line| line.strip_prefix("Xft.dpi:")?.trim().parse().ok());
        Monitor {
            size: Size::new(root.width, root.height),
            scale: dpi.unwrap_or(PLAIN_DPI) / PLAIN_DPI,
        }
    }

    /// Gives minifb's window its class, and starts to listen to it.
    pub fn adopt(&self, window: Window) {
        let name = c"snake".as_ptr().cast_mut();
        let mut class = xlib::XClassHint { res_name: name, res_class: name };
        let mouse = xlib::ButtonPressMask | xlib::PointerMotionMask | xlib::LeaveWindowMask;
        // SAFETY: the connection is open, and Xlib only reads the names.
        unsafe {
            (self.xlib.XSetClassHint)(self.display, window, &mut class);
            (self.xlib.XSelectInput)(
                self.display,
                window,
                xlib::ExposureMask | xlib::StructureNotifyMask | mouse,
            );
        }
        let has_manager =
            self.attributes(self.root()).all_event_masks & xlib::SubstructureRedirectMask != 0;
        if has_manager {
            self.map_again(window);
        }
    }

    /// Reads the events that have come.
    pub fn take_events(&self, wake: &mut Wake) {
        // SAFETY: the connection is open, and an event is read only when there is one.
        unsafe {
            while !errors::is_lost() && (self.xlib.XPending)(self.display) > 0 {
                let mut event: xlib::XEvent = mem::zeroed();
                (self.xlib.XNextEvent)(self.display, &mut event);
                match event.get_type() {
                    xlib::Expose => wake.exposed = true,
                    xlib::DestroyNotify => errors::note_loss(),
                    xlib::MotionNotify => wake
                        .pointer
                        .push((PointerAction::Move, Point::new(event.motion.x, event.motion.y))),
                    // A click makes a window manager grab the pointer, which is not leaving.
                    xlib::LeaveNotify if event.crossing.mode == xlib::NotifyNormal => {
                        wake.pointer.push((PointerAction::Move, Point::new(-1, -1)))
                    }
                    xlib::ButtonPress => wake.pointer.extend(button_action(event.button)),
                    _ => {}
                }
            }
        }
    }

    /// A window manager applies its rules for a class when the window is mapped, and minifb maps
    /// it before a class can be set. Each step waits for the manager, which would undo the next.
    fn map_again(&self, window: Window) {
        if !wait_until(|| self.is_managed(window)) {
            return;
        }
        // SAFETY: the connection is open.
        unsafe {
            (self.xlib.XWithdrawWindow)(
                self.display,
                window,
                (self.xlib.XDefaultScreen)(self.display),
            )
        };
        wait_until(|| !self.is_managed(window));
        // SAFETY: the connection is open.
        unsafe {
            (self.xlib.XMapRaised)(self.display, window);
            (self.xlib.XFlush)(self.display);
        }
    }

    /// Whether the manager's `WM_STATE` on `window` says anything but "withdrawn", which is 0.
    fn is_managed(&self, window: Window) -> bool {
        let (mut kind, mut format, mut count, mut left, mut data) = (0, 0, 0, 0, ptr::null_mut());
        // SAFETY: the connection is open. Xlib returns 32-bit items as longs, which are read only
        // if there is one, and then freed.
        unsafe {
            let state = (self.xlib.XInternAtom)(self.display, c"WM_STATE".as_ptr(), xlib::False);
            (self.xlib.XGetWindowProperty)(
                self.display,
                window,
                state,
                0,
                1,
                xlib::False,
                state,
                &mut kind,
                &mut format,
                &mut count,
                &mut left,
                &mut data,
            );
            let is_managed = format == 32 && count > 0 && *data.cast::<std::ffi::c_long>() != 0;
            (self.xlib.XFree)(data.cast());
            is_managed
        }
    }

    fn root(&self) -> Window {
        // SAFETY: the connection is open.
        unsafe { (self.xlib.XDefaultRootWindow)(self.display) }
    }

    fn attributes(&self, window: Window) -> XWindowAttributes {
        // SAFETY: the connection is open, and zeros are valid attributes.
        unsafe {
            let mut attributes = mem::zeroed();
            (self.xlib.XGetWindowAttributes)(self.display, window, &mut attributes);
            attributes
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if !errors::is_lost() {
            // SAFETY: the connection is open, and is not used again.
            unsafe { (self.xlib.XCloseDisplay)(self.display) };
        }
    }
}

fn button_action(event: xlib::XButtonEvent) -> Option<(PointerAction, Point)> {
    let action = match event.button {
        xlib::Button1 => PointerAction::Press,
        xlib::Button4 => PointerAction::Wheel(Dir::Up),
        xlib::Button5 => PointerAction::Wheel(Dir::Down),
        _ => return None,
    };
    Some((action, Point::new(event.x, event.y)))
}

/// Returns whether `done` came true in time.
fn wait_until(done: impl Fn() -> bool) -> bool {
    let started = Instant::now();
    while !done() {
        if errors::is_lost() || started.elapsed() > MANAGER_TIMEOUT {
            return false;
        }
        thread::sleep(Duration::from_micros(500));
    }
    true
}
