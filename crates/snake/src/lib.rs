//! The frontends of the `snake` binary.

use snake_core::Launcher;

/// The frontend that a cargo feature adds or, without it, one that says so when it is asked for.
macro_rules! frontend {
    ($feature:literal $(| $alias:literal)* => $launcher:path) => {{
        #[cfg(feature = $feature)]
        let launcher = $launcher;
        #[cfg(not(feature = $feature))]
        let launcher = {
            const MISSING: &str = concat!(
                "this build has no ", $feature, " frontend; build it with `--features ", $feature, "`"
            );
            let named = Launcher::new($feature, |_| anyhow::bail!(MISSING));
            Launcher { aliases: &[$($alias),*], check: || anyhow::bail!(MISSING), absent: true, ..named }
        };
        launcher
    }};
}

/// In order of preference: the first that works where the game is started is the default.
pub const FRONTENDS: &[Launcher] = &[
    frontend!("termios" | "raw" => snake_termios::LAUNCHER),
    frontend!("ncurses" => snake_ncurses::LAUNCHER),
    frontend!("window" | "pixel" => snake_window::LAUNCHER),
];
