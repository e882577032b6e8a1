//! What the window needs from the desktop beyond minifb. Each platform's module gives the same
//! `Desktop` and `check`.

#[cfg(not(target_os = "linux"))]
mod other;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(not(target_os = "linux"))]
pub(crate) use other::{Desktop, check};
#[cfg(target_os = "linux")]
pub(crate) use x11::{Desktop, check};
