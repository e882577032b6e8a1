//! What can be checked of Windows and macOS from Linux: `cargo xtask ports`.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::packages;
use crate::run::{cargo, require_target, run, target};

const WINDOWS: &str = "x86_64-pc-windows-gnu";
const MACOS: &str = "aarch64-apple-darwin";
/// The crates whose tests need no Unix.
const PORTABLE: &str = "-p snake-core -p snake-data -p snake-pilot -p snake-ui -p snake-pixels -p snake-tty -p snake-sound -p snake-app";

/// Rust's standard library needs this function, which wine has only from version 9.
const PROCESS_PRNG: &str = "#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
";

pub fn all() -> Result<()> {
    require_target(MACOS)?;
    require_target(WINDOWS)?;
    packages::install(&[packages::BUILD, packages::TEST, packages::WINDOWS])?;
    type_check_for_macos()?;
    test_under_wine()
}

fn type_check_for_macos() -> Result<()> {
    let mut check =
        cargo(&format!("clippy --locked --package snake --target {MACOS} -- --deny warnings"));
    // minifb compiles Objective-C, which a type check does not need and Linux cannot do.
    run(check.env("CC_aarch64_apple_darwin", "true").env("AR_aarch64_apple_darwin", "true"))
}

fn test_under_wine() -> Result<()> {
    run(&mut cargo(&format!(
        "clippy --locked --package snake --target {WINDOWS} -- --deny warnings"
    )))?;
    run(&mut cargo(&format!("build --locked --package snake --target {WINDOWS}")))?;
    let prefix = target().join("wine");
    make_prefix(&prefix)?;
    let in_wine = |args: &str| {
        let mut command = cargo(args);
        command.env("WINEPREFIX", &prefix).env("WINEDEBUG", "-all");
        command.env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine");
        command.env("SNAKE_EXE", target().join(WINDOWS).join("debug/snake.exe"));
        command
    };
    run(&mut in_wine(&format!("test --locked --lib {PORTABLE} --target {WINDOWS}")))?;
    // They share one prefix, and each has a display of its own.
    run(&mut in_wine(
        "test --locked --package snake --test e2e -- --ignored --test-threads 1 wine::",
    ))
}

fn make_prefix(prefix: &Path) -> Result<()> {
    let library = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
    if !library.exists() {
        let mut boot = Command::new("wineboot");
        // Without the override it asks to download two things that the game does not use.
        run(boot
            .arg("--init")
            .env("WINEPREFIX", prefix)
            .env("WINEDEBUG", "-all")
            .env("WINEDLLOVERRIDES", "mscoree,mshtml="))?;
    }
    if !library.exists() {
        let source = prefix.join("prng.c");
        fs::write(&source, PROCESS_PRNG)?;
        run(Command::new("x86_64-w64-mingw32-gcc")
            .arg("-shared")
            .arg(source)
            .arg("-o")
            .arg(library))?;
    }
    Ok(())
}
