//! What the terminal on standard input and output can do, as far as the environment tells.

use std::env;
use std::ffi::CStr;
use std::io::stdout;

use anyhow::{Result, ensure};
use snake_core::Size;
use term::terminfo::{TermInfo, searcher};

use crate::{Capabilities, Depth, Repertoire};

/// The size of a terminal that states none, and has none in the environment.
const DEFAULT_SIZE: Size = Size::new(80, 24);

/// Fails if the terminal cannot show a game.
pub(crate) fn check_type() -> Result<()> {
    claimed_colours().map(drop)
}

/// How many colours the terminal's type has. Fails if the type cannot show a game.
fn claimed_colours() -> Result<i32> {
    const CURE: &str = "set TERM, for example to xterm-256color";
    let name = variable("TERM");
    ensure!(!name.is_empty(), "the terminal type is unknown; {CURE}");
    // A type that this host has not heard of, as over ssh, is a new one, and those all have 256.
    let path = searcher::get_dbpath_for_term(&name);
    let Some(Ok(info)) = path.map(TermInfo::from_path) else { return Ok(256) };
    // A capability that an entry cancels is an empty string, or the number 0xfffe.
    let addressable = info.strings.get("cup").is_some_and(|sequence| !sequence.is_empty());
    ensure!(addressable, "the terminal type {name:?} cannot move the cursor; {CURE}");
    Ok(match info.numbers.get("colors") {
        None | Some(0xfffe) => 0,
        // In entries with 32-bit numbers, "absent" and "cancelled" are negative.
        Some(&colours) => colours.cast_signed().max(0),
    })
}

/// The terminal's columns and rows now.
pub(crate) fn size() -> Size {
    let stated =
        rustix::termios::tcgetwinsize(stdout()).map_or([0; 2], |size| [size.ws_col, size.ws_row]);
    // A serial line states 0x0.
    let side = |stated: u16, name: &str, default: i32| match (stated, variable(name).parse::<u16>())
    {
        (0, Ok(named @ 1..=1000)) => named.into(),
        (0, _) => default,
        _ => stated.into(),
    };
    Size::new(
        side(stated[0], "COLUMNS", DEFAULT_SIZE.width),
        side(stated[1], "LINES", DEFAULT_SIZE.height),
    )
}

fn variable(name: &str) -> String {
    env::var_os(name).unwrap_or_default().to_string_lossy().into()
}

impl Capabilities {
    /// Reads them from the environment, and adopts the user's character set for the C library.
    /// Call it before any other thread starts.
    pub fn detect() -> Result<Self> {
        Ok(Self { depth: depth(claimed_colours()?), repertoire: repertoire() })
    }
}

fn depth(claimed: i32) -> Depth {
    if !variable("NO_COLOR").is_empty() {
        return Depth::Mono;
    }
    // GNU screen hands on the COLORTERM of the terminal around it, and garbles such colours.
    let in_screen = !variable("STY").is_empty()
        || (variable("TERM").starts_with("screen") && variable("TMUX").is_empty());
    let says_true = matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit");
    if says_true && claimed > 0 && !in_screen && !is_linux_console() {
        Depth::True
    } else {
        Depth::of(claimed)
    }
}

fn repertoire() -> Repertoire {
    // LANG may name a locale that is not installed, so ask what the C library made of it.
    #[allow(unsafe_code)]
    // SAFETY: no other thread uses the locale, and `nl_langinfo` always returns a C string.
    let is_utf8 = unsafe {
        libc::setlocale(libc::LC_CTYPE, c"".as_ptr());
        CStr::from_ptr(libc::nl_langinfo(libc::CODESET)) == c"UTF-8"
    };
    let locale =
        ["LC_ALL", "LC_CTYPE", "LANG"].map(variable).into_iter().find(|name| !name.is_empty());
    let is_east_asian =
        locale.is_some_and(|name| ["ja", "ko", "zh"].iter().any(|it| name.starts_with(it)));
    // The console's fonts have hardly a character in common beyond ASCII.
    if !is_utf8 || is_linux_console() {
        Repertoire::Ascii
    } else if is_east_asian {
        Repertoire::AsciiAndWide
    } else {
        Repertoire::Unicode
    }
}

fn is_linux_console() -> bool {
    variable("TERM").starts_with("linux")
}
