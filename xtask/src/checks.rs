//! All that must pass before a change lands.

use anyhow::{Result, ensure};

use crate::run::{cargo, output, run};

struct Frontend {
    name: &'static str,
    /// The library that no other frontend may bring in.
    library: &'static str,
}

const FRONTENDS: [Frontend; 3] = [
    Frontend { name: "termios", library: "crossterm" },
    Frontend { name: "ncurses", library: "ncurses" },
    Frontend { name: "window", library: "minifb" },
];

pub fn all() -> Result<()> {
    run(&mut cargo("fmt --all --check"))?;
    run(&mut cargo("clippy --locked --workspace --all-targets -- --deny warnings"))?;
    run(cargo("doc --locked --workspace --no-deps --lib").env("RUSTDOCFLAGS", "--deny warnings"))?;
    FRONTENDS.iter().try_for_each(alone)?;
    // Most tests wait for a screen, so more of them than there are cores can run at once.
    run(&mut cargo("test --locked --workspace -- --test-threads 4"))
}

/// Builds a frontend by itself, both ways, and sees that the others' libraries stay out.
/// As a feature of `snake`, its library is built without the app.
fn alone(frontend: &Frontend) -> Result<()> {
    let name = frontend.name;
    let as_feature = format!("--package snake --no-default-features --features {name}");
    for selection in [&format!("--package snake-{name}"), &as_feature] {
        run(&mut cargo(&format!("build --locked {selection}")))?;
        let tree = output(&mut cargo(&format!("tree --edges normal --prefix none {selection}")))?;
        for other in &FRONTENDS {
            let used = tree.lines().any(|line| line.starts_with(&format!("{} v", other.library)));
            ensure!(used == (other.name == name), "{selection} is wrong about {}", other.library);
        }
    }
    for other in FRONTENDS.iter().map(|other| other.name).filter(|&other| other != name) {
        let mut game = cargo(&format!("run --quiet {as_feature} -- --frontend {other}"));
        let refusal = output(&mut game).err().map(|error| error.to_string()).unwrap_or_default();
        ensure!(
            refusal.contains(&format!("`--features {other}`")),
            "no word of the feature: {refusal}"
        );
    }
    Ok(())
}
