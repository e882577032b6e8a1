//! What minifb lacks on X11: a wait that sleeps, word of being uncovered, and sending only the
//! part of the picture that changed.

#![allow(unsafe_code)]

use std::ffi::c_uint;
use std::io::{PipeReader, Read, Write};
use std::mem::{ManuallyDrop, MaybeUninit};
use std::os::fd::BorrowedFd;
use std::time::Duration;
use std::{env, ptr};

use anyhow::{Context, Result, bail, ensure};
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::io::Errno;
use snake_core::{Rect, Waker};
use x11_dl::xlib::{self, Display, Xlib};

use crate::{Picture, Wake};

const ICON_SIDE: i32 = 64;

pub(crate) fn check() -> Result<()> {
    let named = env::var_os("DISPLAY").is_some_and(|display| !display.is_empty());
    ensure!(named, "there is no display to open a window on: DISPLAY is not set");
    Ok(())
}

pub(crate) struct Desktop {
    /// Not dropped once the server is gone, because any call to Xlib would then exit the process.
    pub window: ManuallyDrop<minifb::Window>,
    xlib: Xlib,
    /// minifb's connection, which lives as long as `window`.
    display: *mut Display,
    /// A second one that hears only of exposure, since minifb throws those events away.
    expose_display: *mut Display,
    id: xlib::Window,
    wake_pipe: Option<PipeReader>,
    lost: bool,
}

impl Desktop {
    /// Call this before any other thread starts.
    pub fn open(window: impl FnOnce() -> minifb::Result<minifb::Window>) -> Result<Self> {
        // SAFETY: no other thread runs. minifb crashes if this names an input method that is down.
        unsafe { env::set_var("XMODIFIERS", "@im=none") };
        let name = env::var("DISPLAY").unwrap_or_default();
        let mut window = window().map_err(|error| {
            anyhow::anyhow!("cannot open a window on the display {name:?}: {error:?}")
        })?;
        let side = ICON_SIDE as u64;
        let icon = snake_pixels::icon(ICON_SIDE).into_iter().map(u64::from);
        let icon: Vec<u64> = [side, side].into_iter().chain(icon).collect();
        window.set_icon(minifb::Icon::Buffer(icon.as_ptr(), icon.len() as u32));

        let RawDisplayHandle::Xlib(handle) = window.display_handle()?.as_raw() else {
            bail!("the window is not an X11 window");
        };
        let display = handle.display.context("the window has no display")?.as_ptr().cast();
        let (xlib, id) = (Xlib::open()?, window.get_window_handle() as xlib::Window);
        let name = c"snake".as_ptr().cast_mut();
        // SAFETY: `display` is open, `id` is a window on it, and Xlib only reads the names.
        let expose_display = unsafe {
            // The class ties the window to its desktop entry.
            (xlib.XSetClassHint)(
                display,
                id,
                &mut xlib::XClassHint { res_name: name, res_class: name },
            );
            // The window must exist before another connection asks about it.
            (xlib.XSync)(display, xlib::False);
            (xlib.XOpenDisplay)(ptr::null())
        };
        ensure!(!expose_display.is_null(), "cannot connect to the display a second time");
        // SAFETY: `expose_display` is open, and `id` is a window on its server.
        unsafe {
            (xlib.XSelectInput)(expose_display, id, xlib::ExposureMask);
            (xlib.XSync)(expose_display, xlib::False);
        }
        let window = ManuallyDrop::new(window);
        Ok(Self { window, xlib, display, expose_display, id, wake_pipe: None, lost: false })
    }

    pub fn waker(&mut self) -> Option<Waker> {
        let (reader, writer) = std::io::pipe().ok()?;
        self.wake_pipe = Some(reader);
        Some(Waker::new(move || _ = (&writer).write(&[0])))
    }

    pub fn wait(&mut self, timeout: Option<Duration>) -> Result<Wake> {
        let Self { xlib, display, expose_display, .. } = self;
        // SAFETY: both connections are open, and outlive the descriptors borrowed from them.
        let (queued, [events, exposures]) = unsafe {
            let socket = |display| BorrowedFd::borrow_raw((xlib.XConnectionNumber)(display));
            // Xlib may have read events already, which the socket would then not show.
            (
                (xlib.XQLength)(*display) > 0 || (xlib.XQLength)(*expose_display) > 0,
                [*display, *expose_display].map(socket),
            )
        };
        let [events, exposures] =
            [events, exposures].map(|it| PollFd::from_borrowed_fd(it, PollFlags::IN));
        let wake_pipe =
            self.wake_pipe.as_ref().map_or(events.clone(), |it| PollFd::new(it, PollFlags::IN));
        let timeout = if queued { Some(Duration::ZERO) } else { timeout };
        let mut watched = [events, exposures, wake_pipe];
        match rustix::event::poll(
            &mut watched,
            timeout.map(Timespec::try_from).transpose()?.as_ref(),
        ) {
            Err(Errno::INTR) => return Ok(Wake::default()),
            result => result.context("cannot wait for the display")?,
        };
        let [events, exposures, woken] = watched.map(|watched| watched.revents());
        self.lost = (events | exposures).intersects(PollFlags::HUP | PollFlags::ERR);
        if let Some(wake_pipe) = self.wake_pipe.as_mut().filter(|_| !woken.is_empty()) {
            let _count = wake_pipe.read(&mut [0; 64])?;
        }
        let exposed = !self.lost && (queued || !exposures.is_empty()) && self.take_exposures();
        Ok(Wake { events: queued || !events.is_empty(), exposed, lost: self.lost })
    }

    fn take_exposures(&self) -> bool {
        let mut exposed = false;
        // SAFETY: `expose_display` is open, and an event is read only when there is one.
        unsafe {
            while (self.xlib.XPending)(self.expose_display) > 0 {
                (self.xlib.XNextEvent)(self.expose_display, MaybeUninit::uninit().as_mut_ptr());
                exposed = true;
            }
        }
        exposed
    }

    /// Sends the changed parts of `picture`, if that is less than all. Returns whether it did.
    pub fn patch(&mut self, picture: &Picture) -> bool {
        let (size, changes) = (picture.size(), picture.changes());
        if changes.contains(&size.into()) {
            return false;
        }
        let Self { xlib, display, .. } = self;
        let pixels = picture.pixels().as_ptr().cast_mut().cast();
        // SAFETY: `display` is open, and minifb made sure that its pixels have 32 bits. The image
        // only reads `pixels`, which hold `size`, and it lets go of them before it is destroyed.
        unsafe {
            let screen = (xlib.XDefaultScreen)(*display);
            let visual = (xlib.XDefaultVisual)(*display, screen);
            let depth = (xlib.XDefaultDepth)(*display, screen) as c_uint;
            let (width, height) = (size.width as c_uint, size.height as c_uint);
            let image = (xlib.XCreateImage)(
                *display,
                visual,
                depth,
                xlib::ZPixmap,
                0,
                pixels,
                width,
                height,
                32,
                0,
            );
            if image.is_null() {
                return false;
            }
            let context = (xlib.XDefaultGC)(*display, screen);
            for &Rect { origin: at, size } in changes {
                let (width, height) = (size.width as c_uint, size.height as c_uint);
                (xlib.XPutImage)(
                    *display, self.id, context, image, at.x, at.y, at.x, at.y, width, height,
                );
            }
            (*image).data = ptr::null_mut();
            (xlib.XDestroyImage)(image);
            (xlib.XFlush)(*display);
        }
        true
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        if !self.lost {
            // SAFETY: the connection is open, and neither it nor the window is used again.
            unsafe {
                (self.xlib.XCloseDisplay)(self.expose_display);
                ManuallyDrop::drop(&mut self.window);
            }
        }
    }
}
