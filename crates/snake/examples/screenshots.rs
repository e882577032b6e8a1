//! Makes the README's pictures from the real frontends. Run it with `cargo xtask screenshots`.

#[path = "../tests/rig/mod.rs"]
mod rig;

use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use anyhow::{Result, ensure};
use rig::{Desktop, Home};
use snake_core::{Rect, Size};

const DOCS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs");
const FRAME: Duration = Duration::from_millis(30);

fn main() -> Result<()> {
    let snake = env::current_exe()?.with_file_name("../../release/snake").canonicalize()?;
    side_by_side(&snake)?;
    animation(&snake)
}

/// The same game in each frontend, at about the same moment.
fn side_by_side(snake: &Path) -> Result<()> {
    let (home, desktop) = (Home::new(), Desktop::start(Size::new(1800, 490)));
    let game = "--level pond --autopilot --seed 4 --food 2 --speed 12";
    let xterm = |x: i32, options: &str| {
        let mut command =
            home.command("xterm", &format!("-fs 12 -b 0 -bw 0 -geometry 60x24+{x}+4 -fa"));
        command.args([
            "DejaVu Sans Mono",
            "-e",
            "env",
            "TERM=xterm-256color",
            "COLORTERM=truecolor",
        ]);
        command.arg(snake).args(game.split(' ')).args(options.split(' '));
        desktop.run(command)
    };
    let _window = desktop.run(home.command(snake, game));
    let _terminals =
        [xterm(4, "--frontend termios"), xterm(1196, "--frontend ncurses --theme light")];
    let window = desktop.window("^Snake$");
    desktop.with(&window, "windowsize", "584 480");
    desktop.with(&window, "windowmove", "608 4");
    thread::sleep(Duration::from_millis(23_300));
    let screen = format!("xwd:{}", desktop.image().display());
    convert(&home, &format!("{screen} -crop 1800x488+0+0 +repage -strip {DOCS}/frontends.png"))
}

/// A few seconds with rivals, around the first shower.
fn animation(snake: &Path) -> Result<()> {
    let size = Size::new(570, 480);
    let (home, desktop) = (Home::new(), Desktop::start(size));
    let _game = desktop
        .run(home.command(snake, "20 15 --autopilot --rivals 2 --food 3 --seed 3 --speed 8"));
    desktop.with(
        &desktop.window("^Snake$"),
        "windowsize",
        &format!("{} {}", size.width, size.height),
    );
    let start = Instant::now() + Duration::from_secs(4);
    let mut frames = format!("P6 {} {} 255\n", size.width, size.height).into_bytes();
    let header = frames.len();
    for nth in 0..110 {
        thread::sleep((start + FRAME * nth).saturating_duration_since(Instant::now()));
        frames.extend_from_within(..if nth > 0 { header } else { 0 });
        let pixels = desktop.pixels(Rect::from(size)).into_iter();
        frames.extend(pixels.flat_map(|pixel| snake_core::Rgb(pixel).channels()));
    }
    fs::write(home.path("frames.ppm"), frames)?;
    let delay = FRAME.as_millis() / 10;
    convert(
        &home,
        &format!("-delay {delay} frames.ppm +dither +remap -layers Optimize {DOCS}/play.gif"),
    )
}

fn convert(home: &Home, args: &str) -> Result<()> {
    ensure!(home.command("convert", args).status()?.success(), "convert {args} failed");
    Ok(())
}
