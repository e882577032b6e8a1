//! The system packages that each task needs, by their Debian names.

use std::process::Command;

use anyhow::{Result, bail};

use crate::run::{output, run};

pub struct Package {
    name: &'static str,
    /// A shell command that succeeds where it is installed.
    probe: &'static str,
}

pub const NCURSES: Package = package(
    "libncurses-dev",
    "echo '#include <ncurses.h>' | ${CC:-cc} -E - && pkg-config --version",
);

pub const BUILD: &[Package] = &[
    package("gcc", "command -v cc"),
    package("libc6-dev", "echo '#include <stdio.h>' | ${CC:-cc} -E -"),
    package("pkg-config", "command -v pkg-config"),
    NCURSES,
];

pub const TEST: &[Package] = &[
    package("xvfb", "command -v Xvfb"),
    package("xdotool", "command -v xdotool"),
    package("openbox", "command -v openbox"),
    package("x11-utils", "command -v xwininfo && command -v xev"),
    package("x11-xserver-utils", "command -v xrdb && command -v xset"),
    package("x11-xkb-utils", "command -v setxkbmap"),
    package("libxcursor1", "PATH=$PATH:/sbin ldconfig -p | grep libXcursor.so.1"),
    // A sound server whose output is recorded.
    package("pulseaudio", "command -v pulseaudio"),
    package("pulseaudio-utils", "command -v parec"),
    // For its levels.
    package("nsnake", "test -d /usr/share/games/nsnake/levels"),
    // To kill the game, or fail a call, at an exact point.
    package("strace", "command -v strace"),
];

pub const BROWSER: &[Package] = &[
    package("chromium", "command -v chromium || command -v google-chrome"),
    package("chromium-driver", "command -v chromedriver"),
];

pub const WINDOWS: &[Package] = &[
    package("gcc-mingw-w64-x86-64-win32", "command -v x86_64-w64-mingw32-gcc"),
    package("wine", "command -v wine"),
    package("wine64", "wine --version"),
];

pub const PICTURES: &[Package] = &[
    package("xterm", "command -v xterm"),
    package("imagemagick", "command -v convert"),
    package("fonts-dejavu-core", "fc-list | grep DejaVuSansMono"),
];

const fn package(name: &'static str, probe: &'static str) -> Package {
    Package { name, probe }
}

impl Package {
    pub fn is_present(&self) -> bool {
        succeeds(self.probe)
    }
}

/// Names what is missing from `groups`, and installs it where there is apt.
pub fn install(groups: &[&[Package]]) -> Result<()> {
    let all = groups.iter().copied().flatten();
    let missing: Vec<&str> = all.filter(|it| !it.is_present()).map(|it| it.name).collect();
    if missing.is_empty() {
        return Ok(());
    }
    eprintln!("Missing system packages: {}", missing.join(" "));
    if !succeeds("command -v apt-get") {
        bail!("install your system's packages for these Debian ones, and run this again");
    }
    let apt = || {
        let mut command = Command::new(if succeeds("test $(id -u) = 0") { "env" } else { "sudo" });
        command.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet", "--yes"]);
        command
    };
    run(apt().arg("update"))?;
    run(apt().args(["install", "--no-install-recommends"]).args(missing))
}

fn succeeds(script: &str) -> bool {
    output(Command::new("sh").args(["-c", script])).is_ok()
}
