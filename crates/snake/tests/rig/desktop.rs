//! An X server of our own, whose pixels can be read and whose keys can be pressed.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use snake_core::{Rect, Size};

use super::{Home, Process, Signal, wait_until};

pub struct Desktop {
    /// Such as `:3`.
    pub display: String,
    size: Size,
    manager: Option<Process>,
    server: Process,
    home: Home,
}

/// A window's number on the server.
pub struct WindowId(String);

impl Desktop {
    pub fn start(size: Size) -> Self {
        Self::with_depth(size, 24)
    }

    pub fn with_depth(size: Size, depth: u32) -> Self {
        let home = Home::new();
        let args = format!(
            "-displayfd 1 -screen 0 {size}x{depth} -fbdir . -nolisten tcp -noreset -nocursor"
        );
        let mut command = home.command("Xvfb", &args);
        let mut server = Process::spawn(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next();
        let display = format!(":{}", number.expect("Xvfb did not start").unwrap());
        let desktop = Self { display, size, manager: None, server, home };
        // Without a window manager, keys go to the window under the pointer.
        desktop.xdotool(&format!("mousemove {} {}", size.width / 2, size.height / 2));
        desktop
    }

    /// The same with a window manager, for focus and for closing windows.
    pub fn managed(self) -> Self {
        self.managed_with("")
    }

    /// As [`managed`](Self::managed), with openbox's `<application>` rules.
    pub fn managed_with(mut self, rules: &str) -> Self {
        if !rules.is_empty() {
            let config = format!(
                "<openbox_config xmlns='http://openbox.org/3.4/rc'><applications>{rules}</applications></openbox_config>"
            );
            self.home.write("config/openbox/rc.xml", config);
        }
        let mut command = self.home.command("openbox", "--startup");
        command.arg("touch managed");
        self.manager = Some(self.run(command));
        wait_until(
            &mut self,
            |it| it.home.path("managed").exists().then_some(()),
            |_| "openbox".into(),
        );
        self
    }

    /// Starts a program here, without a console.
    pub fn run(&self, mut command: Command) -> Process {
        command.env("DISPLAY", &self.display).stdin(Stdio::null());
        Process::spawn(command.stdout(Stdio::null()).stderr(Stdio::null()))
    }

    /// Runs a program here to its end.
    pub fn configure(&self, program: &str, args: &str) {
        assert_eq!(self.run(self.home.command(program, args)).status(), Some(0), "{program}");
    }

    pub fn xdotool(&self, args: &str) -> String {
        let output = self.home.command("xdotool", args).env("DISPLAY", &self.display).output();
        String::from_utf8(output.expect("xdotool").stdout).unwrap()
    }

    /// Presses keys by their X names, with no time between them.
    pub fn press(&self, keys: &str) {
        self.xdotool(&format!("key --delay 0 {keys}"));
    }

    /// Waits for a window whose title matches `pattern`.
    #[track_caller]
    pub fn window(&self, pattern: &str) -> WindowId {
        let search = format!("search --onlyvisible --name {pattern}");
        let found = |_: &mut ()| self.xdotool(&search).lines().next().map(|id| WindowId(id.into()));
        wait_until(&mut (), found, |()| format!("the window {pattern}"))
    }

    /// Runs an xdotool `command` that takes a window and then `args`.
    pub fn with(&self, window: &WindowId, command: &str, args: &str) -> String {
        self.xdotool(&format!("{command} {} {args}", window.0))
    }

    /// Where a window's inside is.
    pub fn rect(&self, window: &WindowId) -> Rect {
        let args = format!("-display {} -id {}", self.display, window.0);
        let info = String::from_utf8(self.home.command("xwininfo", &args).output().unwrap().stdout)
            .unwrap();
        let [x, y, width, height] =
            ["Absolute upper-left X:", "Absolute upper-left Y:", "Width:", "Height:"].map(|name| {
                info.split(name)
                    .nth(1)
                    .and_then(|rest| rest.split_whitespace().next()?.parse().ok())
                    .unwrap()
            });
        Rect::new(x, y, width, height)
    }

    /// The screen, as an XWD image that is always up to date.
    pub fn image(&self) -> PathBuf {
        self.home.path("Xvfb_screen0")
    }

    /// The pixels in `rect` as `0xRRGGBB`, row by row.
    pub fn pixels(&self, rect: Rect) -> Vec<u32> {
        let (file, rect) = (File::open(self.image()).unwrap(), rect.within(self.size.into()));
        let header = file.metadata().unwrap().len() - 4 * self.size.area() as u64;
        let mut bytes = vec![0; 4 * rect.size.area()];
        for (row, y) in bytes.chunks_mut(4 * rect.size.width as usize).zip(rect.origin.y..) {
            let first = self.size.index(snake_core::Point::new(rect.origin.x, y));
            file.read_exact_at(row, header + 4 * first as u64).unwrap();
        }
        bytes.as_chunks().0.iter().map(|&pixel| u32::from_le_bytes(pixel) & 0xff_ffff).collect()
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // Asked nicely, it removes its socket and its lock.
        self.server.signal(Signal::TERM);
        let _ = self.server.0.wait();
    }
}
