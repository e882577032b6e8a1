//! The game for the browser: `cargo xtask web [--build | --test]`.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, bail};

use crate::packages;
use crate::run::{cargo, hand_over, require_target, run, target};

const WASM: &str = "wasm32-unknown-unknown";

pub fn task(options: &[String]) -> Result<()> {
    match options.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => hand_over(pack()?.arg("--serve")),
        ["--build"] => run(&mut pack()?),
        ["--test"] => {
            require_target(WASM)?;
            run(&mut cargo(&format!(
                "clippy --locked --package snake-web --target {WASM} -- --deny warnings"
            )))?;
            run(&mut cargo(
                "clippy --locked --package xtask-site --features browser --all-targets -- --deny warnings",
            ))?;
            in_chromium("test --locked --test browser")
        }
        _ => bail!("usage: cargo xtask web [--build | --test]"),
    }
}

/// Builds the site, and runs a cargo `command` that plays it in Chromium.
pub fn in_chromium(command: &str) -> Result<()> {
    run(&mut pack()?)?;
    packages::install(&[packages::BROWSER])?;
    run(cargo(&format!("{command} --package xtask-site --features browser"))
        .env("SNAKE_SITE", site()))
}

/// Compiles the module, and returns the command that makes the site of it.
fn pack() -> Result<Command> {
    require_target(WASM)?;
    run(&mut cargo(&format!("build --locked --package snake-web --profile wasm --target {WASM}")))?;
    let mut command = cargo("run --locked --quiet --package xtask-site --");
    command.arg(target().join(WASM).join("wasm/snake_web.wasm")).arg(site());
    Ok(command)
}

fn site() -> PathBuf {
    target().join("web")
}
