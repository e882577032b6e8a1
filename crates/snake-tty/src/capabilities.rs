//! What the terminal on standard input and output can do.

use std::env;
use std::ffi::CStr;
use std::io::{IsTerminal, stdin, stdout};

use anyhow::{Context, Result, ensure};
use snake_core::Size;
use termini::{NumberCapability, StringCapability, TermInfo};

/// What [`check`] looks for, for a [`Launcher`](snake_core::Launcher).
pub const NEEDS: &str = "a terminal";

/// Says why this is no terminal to play in, if it is not.
pub fn check() -> Result<()> {
    ensure!(stdin().is_terminal(), "standard input is not a terminal; run without `<` or a pipe");
    ensure!(stdout().is_terminal(), "standard output is not a terminal; run without `>` or a pipe");
    description().map(drop)
}

fn description() -> Result<TermInfo> {
    const CURE: &str = "set TERM, for example to xterm-256color";
    let name = env::var("TERM").unwrap_or_default();
    let info = TermInfo::from_name(&name).ok();
    let info = info.with_context(|| format!("the terminal type {name:?} is unknown; {CURE}"))?;
    let addressable = info.raw_string_cap(StringCapability::CursorAddress).is_some();
    ensure!(addressable, "the terminal type {name:?} cannot move the cursor; {CURE}");
    Ok(info)
}

/// The terminal's columns and rows now. A terminal that does not say has none.
pub(crate) fn size() -> Size {
    rustix::termios::tcgetwinsize(stdout())
        .map_or(Size::default(), |size| Size::new(size.ws_col.into(), size.ws_row.into()))
}

/// The colours and characters that may be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    /// How many colours.
    pub depth: Depth,
    /// Whether anything beyond ASCII.
    pub unicode: bool,
}

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// None, or the player wants none.
    Mono,
    /// 8.
    Eight,
    /// 16.
    Sixteen,
    /// 256.
    Indexed,
    /// Any red, green and blue.
    True,
}

impl Depth {
    /// The depth of a terminal that claims `count` colours.
    pub fn of(count: i32) -> Self {
        match count {
            ..8 => Self::Mono,
            8..16 => Self::Eight,
            16..256 => Self::Sixteen,
            256..0x100_0000 => Self::Indexed,
            _ => Self::True,
        }
    }
}

impl Capabilities {
    /// Reads them from the environment, and adopts the user's character set for the C library.
    /// Call it before any other thread starts.
    pub fn detect() -> Result<Self> {
        let claimed = description()?.number_cap(NumberCapability::MaxColors).unwrap_or(0);
        let depth = match env::var("COLORTERM").as_deref() {
            _ if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) => Depth::Mono,
            Ok("truecolor" | "24bit") if claimed > 0 => Depth::True,
            _ => Depth::of(claimed),
        };
        // LANG may name a locale that is not installed, so ask what the C library made of it.
        #[allow(unsafe_code)]
        // SAFETY: no other thread uses the locale, and `nl_langinfo` always returns a C string.
        let unicode = unsafe {
            libc::setlocale(libc::LC_CTYPE, c"".as_ptr());
            CStr::from_ptr(libc::nl_langinfo(libc::CODESET)) == c"UTF-8"
        };
        Ok(Self { depth, unicode })
    }
}
