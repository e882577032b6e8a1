//! Chooses one of the frontends of this build and opens it, or says which would work instead.

use std::fmt;

use anyhow::{Context, Error, Result, anyhow};
use snake_core::{Console, Frontend, Launcher, Opening};
use snake_data::text::list;

/// The error that a frontend's stand-in gives in a build without its cargo feature.
#[derive(Debug)]
pub struct NotBuilt(pub &'static str);

impl fmt::Display for NotBuilt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "this build has no {0} frontend; build it with `--features {0}`", self.0)
    }
}

impl std::error::Error for NotBuilt {}

/// The frontends of this build, and the player's wishes.
pub(crate) struct FrontendChoice<'a> {
    pub all: &'a [Launcher],
    /// On the command line: this one or none.
    pub asked: Option<Launcher>,
    /// In the settings file: this one, if it works here.
    pub preferred: Option<Launcher>,
}

pub(crate) struct Opened {
    pub frontend: Box<dyn Frontend>,
    pub console: Console,
}

/// The one among `all` with this name or alias, in any letter case.
pub(crate) fn find(all: &[Launcher], name: &str) -> Option<Launcher> {
    let is_named = |launcher: &&Launcher| {
        let mut names = launcher.aliases.iter().chain([&launcher.name]);
        names.any(|known| name.eq_ignore_ascii_case(known))
    };
    all.iter().find(is_named).copied()
}

/// A frontend that did not open.
struct Failure {
    launcher: Launcher,
    cause: Error,
}

impl FrontendChoice<'_> {
    /// Opens the frontend that was asked for, or else the first that works here.
    pub fn open(&self, opening: &Opening) -> Result<Opened> {
        let mut failures = Vec::new();
        for launcher in self.candidates() {
            match (launcher.check)().and_then(|()| (launcher.open)(opening)) {
                Ok(frontend) => return Ok(Opened { frontend, console: launcher.console }),
                Err(cause) => failures.push(Failure { launcher, cause }),
            }
        }
        // The most telling failure is that of a frontend that got furthest.
        let rank = |failure: &&Failure| {
            (failure.cause.is::<NotBuilt>(), (failure.launcher.check)().is_err())
        };
        let Failure { launcher, cause } =
            failures.iter().min_by_key(rank).context("this build has no frontend")?;
        Err(anyhow!("{cause:#}{}", self.advice(launcher, &failures)))
    }

    fn candidates(&self) -> Vec<Launcher> {
        if let Some(asked) = self.asked {
            return vec![asked];
        }
        let preferred_name = self.preferred.map(|launcher| launcher.name);
        let others = self.all.iter().filter(|launcher| Some(launcher.name) != preferred_name);
        self.preferred.iter().chain(others).copied().collect()
    }

    /// A line that names what would work in place of `failed`; empty if nothing would.
    fn advice(&self, failed: &Launcher, failures: &[Failure]) -> String {
        let mut working = Vec::new();
        for other in self.all {
            let tried = failures.iter().any(|failure| failure.launcher.name == other.name);
            if !tried && (other.check)().is_ok() {
                working.push(format!("--frontend {}", other.name));
            }
        }
        if !working.is_empty() {
            return format!("\nHere, {} would work.", list(working, "or"));
        }
        let needs_something_else = |other: &&Launcher| !["", failed.needs].contains(&other.needs);
        match self.all.iter().find(needs_something_else) {
            Some(other) => format!("\n--frontend {} would work with {}.", other.name, other.needs),
            None => String::new(),
        }
    }
}
