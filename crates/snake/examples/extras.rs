//! Writes what a package installs beside the binary into the `share` folder given: man pages and
//! shell completions from the command line's definition, a desktop entry and an icon.

use std::fs::{self, File};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap_complete::Shell;

const DESKTOP_ENTRY: &str = "\
[Desktop Entry]
Type=Application
Name=Snake
Comment=Eat, grow, and keep clear of your own tail
Exec=snake --frontend window
Icon=snake
Terminal=false
Categories=Game;ArcadeGame;
StartupWMClass=snake
";
const ICON_SIDE: u32 = 256;

fn main() -> Result<()> {
    let share = PathBuf::from(std::env::args_os().nth(1).context("name the folder to write to")?);
    let folder = |name: &str| fs::create_dir_all(share.join(name)).map(|()| share.join(name));
    let command = || snake_app::command(snake::FRONTENDS);

    clap_mangen::generate_to(command(), folder("man/man1")?)?;
    let shells = [
        (Shell::Bash, "bash-completion/completions"),
        (Shell::Zsh, "zsh/site-functions"),
        (Shell::Fish, "fish/vendor_completions.d"),
    ];
    for (shell, name) in shells {
        clap_complete::generate_to(shell, &mut command(), "snake", folder(name)?)?;
    }
    fs::write(folder("applications")?.join("snake.desktop"), DESKTOP_ENTRY)?;

    let icons = folder(&format!("icons/hicolor/{ICON_SIDE}x{ICON_SIDE}/apps"))?;
    let mut encoder =
        png::Encoder::new(File::create(icons.join("snake.png"))?, ICON_SIDE, ICON_SIDE);
    encoder.set_color(png::ColorType::Rgba);
    let pixels = snake_pixels::icon(ICON_SIDE as i32).into_iter();
    let bytes: Vec<u8> = pixels.flat_map(|argb| argb.rotate_left(8).to_be_bytes()).collect();
    Ok(encoder.write_header()?.write_image_data(&bytes)?)
}
