//! The release archive, laid out to be unpacked over a prefix such as `~/.local`.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::process::Command;

use anyhow::Result;

use crate::run::{cargo, root, run, target};

pub fn archive() -> Result<()> {
    let (dist, name) =
        (target().join("dist"), format!("snake-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION")));
    let (bin, doc) = (dist.join(&name).join("bin"), dist.join(&name).join("share/doc/snake"));
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    fs::create_dir_all(&bin)?;
    fs::create_dir_all(&doc)?;

    run(&mut cargo("build --locked --release --package snake"))?;
    let program = format!("snake{EXE_SUFFIX}");
    fs::copy(target().join("release").join(&program), bin.join(&program))?;
    // Windows has no use for man pages or a desktop entry.
    if cfg!(unix) {
        run(cargo("run --locked --example extras").arg(dist.join(&name).join("share")))?;
    }
    let texts =
        ["README.md", "CHANGELOG.md", "LICENSE", "docs", "crates/snake-pixels/font/OFL.txt"];
    run(Command::new("cp").arg("-R").args(texts).arg(&doc).current_dir(root()))?;

    let archive = format!("{name}.tar.gz");
    run(Command::new("tar").args(["-czf", &archive, &name]).current_dir(&dist))?;
    println!("{}", dist.join(archive).canonicalize()?.display());
    Ok(())
}
