//! What minifb lacks on X11: a wait that sleeps, word of being uncovered or destroyed, every click, a class, and
//! sending only the part of the picture that changed. All calls to Xlib are here and below.

#![allow(unsafe_code)]

mod connection;
mod errors;

use std::ffi::c_uint;
use std::io::{PipeReader, Read, Write};
use std::mem::ManuallyDrop;
use std::os::fd::BorrowedFd;
use std::time::Duration;
use std::{env, ptr};

use anyhow::{Context, Result, anyhow, bail, ensure};
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::io::Errno;
use snake_core::{Rect, Waker};
use snake_pixels::{Monitor, Picture, Scroll};
use x11_dl::xlib::{self, Display};

use crate::Wake;
use connection::Connection;

const ICON_SIDE: i32 = 64;

pub(crate) fn check() -> Result<()> {
    let named = env::var_os("DISPLAY").is_some_and(|display| !display.is_empty());
    ensure!(named, "there is no display to open a window on: DISPLAY is not set");
    Ok(())
}

pub(crate) struct Desktop {
    /// Not dropped once it is lost, since minifb would call Xlib on what is no longer there.
    pub window: ManuallyDrop<minifb::Window>,
    /// minifb's connection, which lives as long as `window`.
    display: *mut Display,
    /// A second one, for the events that minifb throws away.
    ours: Connection,
    id: xlib::Window,
    /// Gets a byte from the waker, if one was asked for.
    wake_pipe: Option<PipeReader>,
}

impl Desktop {
    /// Call this before any other thread starts.
    pub fn open(window: impl FnOnce(Monitor) -> minifb::Result<minifb::Window>) -> Result<Self> {
        // SAFETY: no other thread runs. minifb crashes if this names an input method that is down.
        unsafe { env::set_var("XMODIFIERS", "@im=none") };
        // SAFETY: as above. With Xlib's own 16 KiB, every few cells of a frame would be a write.
        unsafe { env::set_var("XLIBBUFFERSIZE", "256") };
        let cannot = || {
            format!(
                "cannot open a window on the display {:?}",
                env::var("DISPLAY").unwrap_or_default()
            )
        };
        let ours = Connection::open().with_context(cannot)?;
        let mut window =
            window(ours.monitor()).map_err(|error| anyhow!("{}: {error:?}", cannot()))?;

        let side = ICON_SIDE as u64;
        let icon = snake_pixels::icon(ICON_SIDE).into_iter().map(u64::from);
        let icon: Vec<u64> = [side, side].into_iter().chain(icon).collect();
        window.set_icon(minifb::Icon::Buffer(icon.as_ptr(), icon.len() as u32));

        let RawDisplayHandle::Xlib(handle) = window.display_handle()?.as_raw() else {
            bail!("the window is not an X11 window");
        };
        let display = handle.display.context("the window has no display")?.as_ptr().cast();
        let id = window.get_window_handle() as xlib::Window;
        // SAFETY: `display` is open. The window must exist before another connection asks about it.
        unsafe {
            errors::survive_loss_of(display);
            // minifb loses a quick click, and only one connection may listen for buttons.
            let keys = xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::FocusChangeMask;
            (ours.xlib.XSelectInput)(display, id, keys | xlib::StructureNotifyMask);
            (ours.xlib.XSync)(display, xlib::False);
        }
        ours.adopt(id);
        Ok(Self { window: ManuallyDrop::new(window), display, ours, id, wake_pipe: None })
    }

    pub fn waker(&mut self) -> Option<Waker> {
        let (reader, writer) = std::io::pipe().ok()?;
        self.wake_pipe = Some(reader);
        Some(Waker::new(move || _ = (&writer).write(&[0])))
    }

    /// Whether the window or the display is gone. Neither may be used then.
    pub fn is_lost(&self) -> bool {
        errors::is_lost()
    }

    pub fn wait(&mut self, timeout: Option<Duration>) -> Result<Wake> {
        let (xlib, displays) = (&self.ours.xlib, [self.display, self.ours.display]);
        // SAFETY: both connections are open, and outlive the descriptors borrowed from them.
        let [theirs, ours] =
            displays.map(|it| unsafe { BorrowedFd::borrow_raw((xlib.XConnectionNumber)(it)) });
        // SAFETY: as above. Xlib may have read events already, which the socket would not show.
        let queued = displays.iter().any(|&display| unsafe { (xlib.XQLength)(display) } > 0);
        let timeout = if queued { Some(Duration::ZERO) } else { timeout };

        let [theirs, ours] =
            [theirs, ours].map(|socket| PollFd::from_borrowed_fd(socket, PollFlags::IN));
        let wake_pipe =
            self.wake_pipe.as_ref().map_or(theirs.clone(), |pipe| PollFd::new(pipe, PollFlags::IN));
        let mut watched = [theirs, ours, wake_pipe];
        match rustix::event::poll(
            &mut watched,
            timeout.map(Timespec::try_from).transpose()?.as_ref(),
        ) {
            Err(Errno::INTR) => return Ok(Wake::default()),
            result => result.context("cannot wait for the display")?,
        };
        let [theirs, ours, woken] = watched.map(|watched| watched.revents());
        if (theirs | ours).intersects(PollFlags::HUP | PollFlags::ERR) {
            errors::note_loss();
        }
        if let Some(pipe) = &mut self.wake_pipe
            && !woken.is_empty()
        {
            let _count = pipe.read(&mut [0; 64])?;
        }
        let mut wake = Wake { events: queued || !theirs.is_empty(), ..Wake::default() };
        if queued || !ours.is_empty() {
            self.ours.take_events(&mut wake);
        }
        Ok(wake)
    }

    /// Sends the changed parts of `picture`, if that is less than all. Returns whether it did.
    pub fn patch(&mut self, picture: &Picture) -> bool {
        let size = picture.size();
        let changes = match picture.scroll() {
            Some(scroll) if self.copy(scroll) => &scroll.changes,
            _ => picture.changes(),
        };
        if changes.contains(&size.into()) {
            return false;
        }
        let (xlib, display) = (&self.ours.xlib, self.display);
        let pixels = picture.pixels().as_ptr().cast_mut().cast();
        // SAFETY: `display` is open, and its pixels have 32 bits. The image only reads `pixels`,
        // which hold `size`, and it lets go of them before it is destroyed.
        unsafe {
            let screen = (xlib.XDefaultScreen)(display);
            let visual = (xlib.XDefaultVisual)(display, screen);
            let depth = (xlib.XDefaultDepth)(display, screen) as c_uint;
            let (width, height) = (size.width as c_uint, size.height as c_uint);
            let image = (xlib.XCreateImage)(
                display,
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
            let context = (xlib.XDefaultGC)(display, screen);
            for &Rect { origin: at, size } in changes.iter().take_while(|_| !errors::is_lost()) {
                let (width, height) = (size.width as c_uint, size.height as c_uint);
                (xlib.XPutImage)(
                    display, self.id, context, image, at.x, at.y, at.x, at.y, width, height,
                );
            }
            (*image).data = ptr::null_mut();
            (xlib.XDestroyImage)(image);
            (xlib.XFlush)(display);
        }
        true
    }

    /// Has the server move the pixels of `scroll`. Returns whether it had them all: it has none of
    /// a part that is covered or off the screen.
    fn copy(&mut self, scroll: &Scroll) -> bool {
        let (xlib, display) = (&self.ours.xlib, self.display);
        let (Rect { origin: from, size }, to) = (scroll.from, scroll.to);
        let (width, height) = (size.width as c_uint, size.height as c_uint);
        let mut event = xlib::XEvent { pad: [0; 24] };
        // SAFETY: `display` is open, and `event` has room for any event.
        unsafe {
            let context = (xlib.XDefaultGC)(display, (xlib.XDefaultScreen)(display));
            (xlib.XCopyArea)(
                display, self.id, self.id, context, from.x, from.y, width, height, to.x, to.y,
            );
            (xlib.XSync)(display, xlib::False);
            !errors::is_lost() && (xlib.XCheckTypedEvent)(display, xlib::NoExpose, &mut event) != 0
        }
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        if !self.is_lost() {
            // SAFETY: the window is not used again.
            unsafe { ManuallyDrop::drop(&mut self.window) };
        }
    }
}
