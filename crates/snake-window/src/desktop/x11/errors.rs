//! Keeps Xlib from ending the process, as it does by default on any error. A lost window or
//! display only sets a flag, so that the game can be saved.

use std::ffi::{c_int, c_void};
use std::ptr;
use std::sync::atomic::{AtomicBool, Ordering};

use x11_dl::xlib::{self, Display, XErrorEvent, Xlib};

/// Xlib's handlers are the same for the whole process, and so is this.
static LOST: AtomicBool = AtomicBool::new(false);

pub(super) fn is_lost() -> bool {
    LOST.load(Ordering::Relaxed)
}

pub(super) fn note_loss() {
    LOST.store(true, Ordering::Relaxed);
}

pub(super) fn set_handlers(xlib: &Xlib) {
    unsafe extern "C" fn on_error(_: *mut Display, error: *mut XErrorEvent) -> c_int {
        // SAFETY: Xlib passes a valid event.
        if matches!(unsafe { (*error).error_code }, xlib::BadWindow | xlib::BadDrawable) {
            note_loss();
        }
        0
    }
    extern "C" fn on_io_error(_: *mut Display) -> c_int {
        note_loss();
        0
    }
    // SAFETY: neither handler calls Xlib.
    unsafe {
        (xlib.XSetErrorHandler)(Some(on_error));
        (xlib.XSetIOErrorHandler)(Some(on_io_error));
    }
}

/// Makes the call that finds `display` broken return, and not exit. It takes libX11 1.7, from
/// 2020; with an older one the game stands at its last checkpoint.
///
/// # Safety
///
/// `display` must be open.
pub(super) unsafe fn survive_loss_of(display: *mut Display) {
    type Handler = extern "C" fn(*mut Display, *mut c_void);
    type SetHandler = unsafe extern "C" fn(*mut Display, Handler, *mut c_void);
    extern "C" fn carry_on(_: *mut Display, _: *mut c_void) {}

    // SAFETY: x11-dl has loaded the library and lacks only this function, whose type is as given.
    unsafe {
        let library = libc::dlopen(c"libX11.so.6".as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD);
        let symbol = libc::dlsym(library, c"XSetIOErrorExitHandler".as_ptr());
        if let Some(set_handler) = std::mem::transmute::<*mut c_void, Option<SetHandler>>(symbol) {
            set_handler(display, carry_on, ptr::null_mut());
        }
    }
}
