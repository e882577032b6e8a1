//! What each command does.

use std::fmt::Write;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use snake_core::Launcher;

use crate::app::{Start, UiConfig};
use crate::cli::{self, Cli, Command, ScreenArgs};
use crate::frontends::{self, FrontendChoice};
use crate::settings::Settings;
use crate::store::{self, BackgroundSaver, Config, Store};
use crate::{console, launch, replay, simulate};

pub(crate) fn run(cli: Cli, frontends: &[Launcher]) -> Result<ExitCode> {
    let store = Store::locate()?;
    let session = Session { store: &store, frontends };
    let text = match cli.command {
        None => {
            let args = cli.play;
            let mut config = store.config(frontends)?;
            if !args.rules.gives_board() {
                config.check_level()?;
            }
            args.apply(&mut config.settings, &store.levels())?;
            return session.play(config, &args.screen, Start::New(args.kind()), args.record);
        }
        Some(Command::Resume(screen)) => {
            let path = store.saved_games().into_iter().next();
            let path =
                path.context("no game was left; quit in mid-game, and it is kept for this")?;
            let start = Start::Resume(store::read_replay(&path)?);
            return session.play(store.config(frontends)?, &screen, start, None);
        }
        Some(Command::Replay { which, check, screen }) => {
            let path = replay_path(&store, which)?;
            let replay = store::read_replay(&path)?;
            if !check {
                return session.play(store.config(frontends)?, &screen, Start::Watch(replay), None);
            }
            replay::result_line(&replay.play().with_context(|| path.display().to_string())?)
        }
        Some(Command::Scores { json }) => scores(&store, json)?,
        Some(Command::Levels { files }) if files.is_empty() => list_levels(&store)?,
        Some(Command::Levels { files }) => return check_levels(&store, &files),
        Some(Command::Simulate { rules, games, json }) => {
            let mut settings = Settings::default();
            rules.apply(&mut settings, &store.levels())?;
            let seed = settings.seed.unwrap_or(entropy() >> 32);
            let report = simulate::run(&settings.setup.rules(), seed, games)?;
            if json { serde_json::to_string_pretty(&report)? } else { report.to_string() }
        }
        Some(Command::Config) => {
            let mut config = store.config(frontends)?;
            config.check_level()?;
            config.warning.iter().for_each(console::warn);
            format!("{}\n{}", store.describe(), config.to_toml().trim_end())
        }
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut cli::command(frontends), "snake", &mut script);
            // Our own text, in which a tab may matter.
            return console::print_raw(&script).map(|()| ExitCode::SUCCESS);
        }
    };
    console::print(&text).map(|()| ExitCode::SUCCESS)
}

struct Session<'a> {
    store: &'a Store,
    frontends: &'a [Launcher],
}

impl Session<'_> {
    fn play(
        &self,
        config: Config,
        screen: &ScreenArgs,
        start: Start,
        record: Option<PathBuf>,
    ) -> Result<ExitCode> {
        let Config { mut settings, frontend, warning, .. } = config;
        screen.apply(&mut settings);
        record.as_deref().map(store::check_recording).transpose()?;
        let (record_demos, mut saver) =
            (record.is_some(), BackgroundSaver::new(self.store.clone(), record));
        let scores = saver.open(warning);
        let asked = screen.frontend.as_ref().and_then(|name| frontends::find(self.frontends, name));
        let frontends = FrontendChoice { all: self.frontends, asked, preferred: frontend };
        launch::play(
            UiConfig { settings, start, scores, entropy: entropy(), record_demos },
            &frontends,
            saver,
        )
    }
}

fn entropy() -> u64 {
    RandomState::new().hash_one(())
}

fn replay_path(store: &Store, which: PathBuf) -> Result<PathBuf> {
    let kept = match which.to_str() {
        Some("last") => Some(store.last_path()),
        Some("best") => {
            let scores = store.scores(&mut |warning| console::warn(&warning))?;
            scores.tables().next_back().map(|entries| store.best_path(entries[0].id))
        }
        _ => return Ok(which),
    };
    let kept = kept.filter(|path| path.exists());
    kept.with_context(|| format!("there is no {} game yet; play one first", which.display()))
}

fn scores(store: &Store, json: bool) -> Result<String> {
    let scores = store.scores(&mut |warning| console::warn(&warning))?;
    if json {
        return Ok(serde_json::to_string_pretty(
            &scores.tables().rev().flatten().collect::<Vec<_>>(),
        )?);
    }
    let mut text = String::new();
    for entries in scores.tables().rev() {
        writeln!(text, "{}\n       Score  Length  Date (UTC)", entries[0].table.0)?;
        for (rank, entry) in (1..).zip(entries) {
            writeln!(text, "{rank:>3}.{:>8}{:>8}  {:.10}", entry.score, entry.length, entry.time)?;
        }
        writeln!(text, "  Best game: {}\n", store.best_path(entries[0].id).display())?;
    }
    Ok(if text.is_empty() { "No scores yet.".into() } else { text.trim_end().into() })
}

fn list_levels(store: &Store) -> Result<String> {
    let mut text = format!("{:<20} {:<24} {:<8} From", "--level", "Name", "Size");
    for found in store.levels().all() {
        match found.level {
            Ok(level) => {
                let size = level.size.to_string();
                write!(
                    text,
                    "\n{:<20} {:<24} {size:<8} {}",
                    level.handle, level.name, found.origin
                )?;
            }
            Err(error) => console::warn(&error),
        }
    }
    Ok(text)
}

fn check_levels(store: &Store, files: &[impl AsRef<Path>]) -> Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for file in files {
        match store.levels().find(file.as_ref()) {
            Ok(it) => {
                console::print(&format!("{} ({})\n{}", it.name, it.size, it.grid().trim_end()))?
            }
            Err(error) => status = console::fail(&error),
        }
    }
    Ok(status)
}
