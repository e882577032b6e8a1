//! The project's chores: `cargo xtask play | test | web | ports | screenshots | bench | dist`.

mod checks;
mod dist;
mod packages;
mod ports;
mod run;
mod web;

use std::env;

use anyhow::{Result, bail};

use run::{cargo, run};

const USAGE: &str = "\
usage: cargo xtask TASK
  play [ARGS]     build the game and start it
  test            install what is missing, then run every check and test
  web [--build]   build the browser game into target/web, and serve it; --test plays it in Chromium
  ports           test the Windows build under wine, and type-check the one for macOS
  screenshots     make the README's pictures
  bench [PART]    measure ours beside other games; a PART is terminal, window, wide, rules, pilot or web
  dist            make the release archive";

fn main() -> Result<()> {
    let args: Vec<String> = env::args().skip(1).collect();
    let (task, rest) = args.split_first().map_or(("", &args[..]), |(task, rest)| (task, rest));
    match task {
        "play" => play(rest),
        "test" => {
            packages::install(&[packages::BUILD, packages::TEST])?;
            checks::all()
        }
        "web" => web::task(rest),
        "ports" => ports::all(),
        "screenshots" => {
            packages::install(&[packages::BUILD, packages::TEST, packages::PICTURES])?;
            run(&mut cargo("build --release"))?;
            run(&mut cargo("run --example screenshots"))
        }
        "bench" if rest == ["web"] => web::in_chromium("bench --locked --bench frames"),
        "bench" => {
            packages::install(&[packages::BUILD, packages::TEST])?;
            if rest.is_empty() || rest.contains(&"rules".into()) {
                run(&mut cargo("bench --package snake-core --bench rules"))?;
            }
            run(&mut cargo("build --release --package snake-termios"))?;
            run(cargo("bench --package snake --bench peers --").args(rest))
        }
        "dist" => {
            if cfg!(target_os = "linux") {
                packages::install(&[packages::BUILD])?;
            }
            dist::archive()
        }
        _ => bail!(USAGE),
    }
}

fn play(args: &[String]) -> Result<()> {
    let mut game = cargo("run --release --package snake");
    // Windows and macOS have no ncurses frontend in any case.
    if !cfg!(any(windows, target_os = "macos")) && !packages::NCURSES.is_present() {
        eprintln!(
            "The ncurses headers are missing, so that frontend is left out.\n\
             To add it, install libncurses-dev and pkg-config (ncurses-devel on Fedora)."
        );

        game.args(["--no-default-features", "--features", "termios,window,sound"]);
    }
    // Paths among the arguments are the player's own.
    run::hand_over(game.arg("--").args(args).current_dir(env::current_dir()?))
}
