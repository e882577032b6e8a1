//! The frontends of the `snake` binary.

use snake_core::Launcher;

/// The frontend that a cargo feature adds or, without it, one that says so when it is asked for.
macro_rules! frontend {
    ($feature:literal $(| $alias:literal)* => $launcher:path) => {{
        #[cfg(feature = $feature)]
        let launcher = $launcher;
        #[cfg(not(feature = $feature))]
        let launcher = Launcher {
            aliases: &[$($alias),*],
            check: || Err(snake_app::NotBuilt($feature).into()),
            ..Launcher::new($feature, |_| Err(snake_app::NotBuilt($feature).into()))
        };
        launcher
    }};
}

/// In order of preference: the first that works where the game is started is the default.
pub const FRONTENDS: &[Launcher] = &[
    frontend!("termios" | "raw" => snake_termios::LAUNCHER),
    #[cfg(not(any(windows, target_os = "macos")))]
    frontend!("ncurses" => snake_ncurses::LAUNCHER),
    frontend!("window" | "pixel" => snake_window::LAUNCHER),
];
