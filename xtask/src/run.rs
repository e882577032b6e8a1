//! Runs other programs.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// The top of the workspace.
pub fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

/// Where cargo builds.
pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Cargo with the words of `args`, at the top of the workspace.
pub fn cargo(args: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(args.split_whitespace()).current_dir(root());
    command
}

/// Fails, with the command that adds it, unless Rust can compile for `triple`.
pub fn require_target(triple: &str) -> Result<()> {
    let folder =
        output(Command::new("rustc").args(["--print", "target-libdir", "--target", triple]))?;
    ensure!(
        Path::new(folder.trim()).exists(),
        "the target {triple} is missing. To add it: rustup target add {triple}"
    );
    Ok(())
}

/// Says what it runs, and fails if that does.
pub fn run(command: &mut Command) -> Result<()> {
    eprintln!("\n$ {}", spelled(command));
    let status = command.status().with_context(|| format!("cannot run {}", spelled(command)))?;
    ensure!(status.success(), "{} failed", spelled(command));
    Ok(())
}

/// What `command` prints.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {}", spelled(command)))?;
    ensure!(
        output.status.success(),
        "{}: {}",
        spelled(command),
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}

/// Ends in `command`, so that signals and the exit status are its own.
pub fn hand_over(command: &mut Command) -> Result<()> {
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(command).into());
    #[cfg(not(unix))]
    std::process::exit(command.status()?.code().unwrap_or(1))
}

fn spelled(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name().unwrap_or_default();
    let words = [program].into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}
