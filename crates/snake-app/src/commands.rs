//! What each command does. Those that only print are in `reports` and `challenges`.

mod challenges;
mod reports;

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use snake_core::{DEFAULT_ROOM, Launcher};
use snake_data::text::list;
use snake_data::{
    Challenge, Level, Lookup, NewerFormat, Progress, SavedGame, Settings, SettingsFile, Slot,
    Storage, Store,
};
use snake_ui::{Platform, StartWith, Ui, UiConfig};

use crate::cli::{self, CampaignArgs, Cli, Command, PlayArgs, ResumeArgs, RuleArgs, ScreenArgs};
use crate::files::{self, Files};
use crate::frontends::{self, FrontendChoice};
use crate::{console, launch, simulate};

pub(crate) fn run(cli: Cli, frontends: &[Launcher]) -> Result<ExitCode> {
    let mut files = Files::locate()?;
    if let Some(path) = &cli.play.record {
        files.record_to(path.clone())?;
    }
    let mut app = App { store: Store::new(files), frontends };
    if cli.play.record.is_some() {
        app.store.start_recording();
    }
    let task = app.prepare(cli);
    // A game's own warnings wait until it has given the terminal back.
    if !matches!(task, Ok(Task::Play(..))) {
        app.store.take_warnings().iter().for_each(console::warn);
    }
    match task? {
        Task::Play(ui, frontends) => launch::play(*ui, &frontends, app.store),
        Task::Print(text) => console::print(&text).map(|()| ExitCode::SUCCESS),
        Task::Exit(status) => Ok(status),
    }
}

/// What is left to do once a command has read its files.
enum Task<'a> {
    Play(Box<Ui>, FrontendChoice<'a>),
    Print(String),
    Exit(ExitCode),
}

struct App<'a> {
    store: Store<Files>,
    frontends: &'a [Launcher],
}

impl<'a> App<'a> {
    fn prepare(&mut self, cli: Cli) -> Result<Task<'a>> {
        let store = &mut self.store;
        let text = match cli.command {
            None => return self.new_game(&cli.play),
            Some(Command::Campaign(args)) if args.list => {
                challenges::stages(&store.progress()?, args.json)
            }
            Some(Command::Campaign(args)) => return self.campaign(&args),
            Some(Command::Daily { date, json: true, .. }) => {
                let today = store.today();
                challenges::daily(date.unwrap_or(today), &store.progress()?, today)
            }
            Some(Command::Daily { date, screen, .. }) => {
                let day = date.unwrap_or(store.today());
                return self
                    .play_by_own_rules(&screen, StartWith::Challenge(Challenge::Daily(day)));
            }
            Some(Command::Race { which, screen }) => return self.race(which, &screen),
            Some(Command::Resume(args)) if args.list => reports::saved_games(store, args.json),
            Some(Command::Resume(args)) if args.delete => self.delete_saved_game(args.number),
            Some(Command::Resume(args)) => return self.resume(&args),
            Some(Command::Replay { which, check: false, screen }) => {
                return self.watch(which, &screen);
            }
            Some(Command::Replay { which, check: true, .. }) => self.check_replay(which),
            Some(Command::Scores { json }) => reports::scores(store, json),
            Some(Command::Levels { files }) if files.is_empty() => reports::levels(store.storage()),
            Some(Command::Levels { files }) => {
                return reports::check_levels(store.storage(), &files).map(Task::Exit);
            }
            Some(Command::Simulate { rules, games, json }) => self.simulate(&rules, games, json),
            Some(Command::Config) => self.show_settings(),
            Some(Command::Completions { shell }) => {
                let mut script = Vec::new();
                let mut command = cli::command(self.frontends);
                clap_complete::generate(shell, &mut command, "snake", &mut script);
                // Our own text, in which a tab may matter.
                return console::print_raw(&script).map(|()| Task::Exit(ExitCode::SUCCESS));
            }
        };
        text.map(Task::Print)
    }

    fn new_game(&mut self, args: &PlayArgs) -> Result<Task<'a>> {
        let mut file = self.read_settings()?;
        if !args.rules.gives_board() {
            self.check_level(&mut file)?;
        }
        args.apply(&mut file.settings, &self.store.storage().level_folders())?;
        self.play(file, &args.screen, args.start())
    }

    fn resume(&mut self, args: &ResumeArgs) -> Result<Task<'a>> {
        let game = self.saved_game(args.number)?;
        self.play_by_own_rules(&args.screen, StartWith::SavedGame(game.replay))
    }

    fn campaign(&mut self, args: &CampaignArgs) -> Result<Task<'a>> {
        let progress = self.progress();
        // If the next stage was left in mid-game, going on means that game.
        let next = Some(Challenge::Stage(progress.next_stage()));
        let is_next = |game: &SavedGame| game.replay.setup.challenge == next;
        if args.stage.is_none()
            && let Some(game) = self.store.saved_games().into_iter().find(is_next)
        {
            return self.play_by_own_rules(&args.screen, StartWith::SavedGame(game.replay));
        }
        let stage = args.stage.unwrap_or(progress.next_stage());
        ensure!(
            progress.is_open(stage),
            "stage {} is not open yet; finish one of the two before it, or go on with `snake campaign`",
            stage.number()
        );
        self.play_by_own_rules(&args.screen, StartWith::Challenge(Challenge::Stage(stage)))
    }

    fn race(&mut self, which: PathBuf, screen: &ScreenArgs) -> Result<Task<'a>> {
        let is_best = which == Path::new("best");
        let path = self.replay_path(which)?;
        let mut ghost = files::read_replay(&path)?;
        ghost.play().with_context(|| path.display().to_string())?;
        if is_best {
            ghost = self.store.ghost_to_race(ghost)?;
        }
        self.play_by_own_rules(screen, StartWith::Race(Arc::new(ghost)))
    }

    /// Plays a game that brings its own rules.
    fn play_by_own_rules(&mut self, screen: &ScreenArgs, start: StartWith) -> Result<Task<'a>> {
        let file = self.read_settings()?;
        self.play(file, screen, start)
    }

    /// The stored progress or, with a warning, none.
    fn progress(&mut self) -> Progress {
        self.store.progress().map_err(|error| self.store.warn(error)).unwrap_or_default()
    }

    fn delete_saved_game(&mut self, number: Option<usize>) -> Result<String> {
        let game = self.saved_game(number)?;
        self.store.delete_saved_game(&game)?;
        Ok(format!("Deleted: {}. {}.", game.replay.table, game.replay.result))
    }

    /// The game with this number in the list, from 1.
    fn saved_game(&mut self, number: Option<usize>) -> Result<SavedGame> {
        let (games, number) = (self.store.saved_games(), number.unwrap_or(1));
        if let Some(game) = games.get(number - 1) {
            return Ok(game.clone());
        }
        if games.is_empty() {
            bail!("there is no saved game; quit in mid-game, and it is saved for this");
        }
        bail!("there is no saved game {number}; `snake resume --list` shows 1 to {}", games.len())
    }

    fn watch(&mut self, which: PathBuf, screen: &ScreenArgs) -> Result<Task<'a>> {
        let replay = files::read_replay(&self.replay_path(which)?)?;
        self.play_by_own_rules(screen, StartWith::Replay(Arc::new(replay)))
    }

    /// Any fault that can be found before the screen is taken is reported then.
    fn play(
        &mut self,
        file: SettingsFile,
        screen: &ScreenArgs,
        start: StartWith,
    ) -> Result<Task<'a>> {
        let mut settings = file.settings;
        screen.apply(&mut settings);
        let scores =
            self.store.scores().map_err(|error| self.store.warn(error)).unwrap_or_default();
        let (progress, today) = (self.progress(), self.store.today());
        let record_demos = self.store.records();
        let ui = Ui::new(UiConfig {
            settings,
            start,
            scores,
            progress,
            today,
            entropy: entropy(),
            record_demos,
            platform: Platform::Desktop,
        })?;
        let find = |name: &str| frontends::find(self.frontends, name);
        let choice = FrontendChoice {
            all: self.frontends,
            asked: screen.frontend.as_deref().and_then(find),
            preferred: file.frontend.and_then(find),
        };
        Ok(Task::Play(Box::new(ui), choice))
    }

    fn check_replay(&mut self, which: PathBuf) -> Result<String> {
        let path = self.replay_path(which)?;
        let replay = files::read_replay(&path)?;
        Ok(snake_ui::result_line(&replay.play().with_context(|| path.display().to_string())?))
    }

    fn simulate(&self, args: &RuleArgs, games: u64, json: bool) -> Result<String> {
        let mut settings = Settings::default();
        args.apply(&mut settings, &self.store.storage().level_folders())?;
        let seed = settings.setup.seed_or(entropy());
        let report =
            simulate::run(&settings.setup.rules(DEFAULT_ROOM)?, settings.setup.skill, seed, games)?;
        Ok(if json { serde_json::to_string_pretty(&report)? } else { report.to_string() })
    }

    fn show_settings(&mut self) -> Result<String> {
        let mut file = self.read_settings()?;
        self.check_level(&mut file)?;
        Ok(format!("{}\n{}", self.store.storage().overview(), file.to_text().trim_end()))
    }

    /// The settings file over the defaults. One of a newer format is passed over, with a warning.
    fn read_settings(&mut self) -> Result<SettingsFile> {
        let files = self.store.storage();
        let read = || match files.read(&Slot::Settings)? {
            Some(text) => SettingsFile::parse(&text, self),
            None => Ok(SettingsFile::default()),
        };
        match read().with_context(|| files.describe(&Slot::Settings)) {
            Err(error) if error.is::<NewerFormat>() => {
                self.store.warn(error);
                Ok(SettingsFile::default())
            }
            file => file,
        }
    }

    /// Fails if the settings file names a level that does not open.
    fn check_level(&self, file: &mut SettingsFile) -> Result<()> {
        let Some(cause) = file.level_error.take() else { return Ok(()) };
        let path = self.store.storage().describe(&Slot::Settings);
        bail!("{path}: {cause:#}\nChange that line, or play with --level none.")
    }

    fn replay_path(&mut self, which: PathBuf) -> Result<PathBuf> {
        let slot = match which.to_str() {
            Some("last") => Some(Slot::LastGame),
            Some("best") => self.store.best_game()?,
            _ => return Ok(which),
        };
        match slot.map(|slot| self.store.storage().path(&slot)) {
            Some(path) if path.exists() => Ok(path),
            _ => bail!("there is no {} game yet; play one first", which.display()),
        }
    }
}

impl Lookup for App<'_> {
    fn level(&self, name: &str) -> Result<Level> {
        self.store.storage().level_folders().find(Path::new(name))
    }

    fn frontend(&self, name: &str) -> Result<Option<&'static str>> {
        if let Some(launcher) = frontends::find(self.frontends, name) {
            return Ok(Some(launcher.name));
        }
        // A build with one frontend has no choice, and shares the settings file with the others.
        if self.frontends.len() == 1 || name.eq_ignore_ascii_case("auto") {
            return Ok(None);
        }
        let names = self.frontends.iter().map(|launcher| launcher.name).chain(["auto"]);
        bail!("use {}", list(names, "or"))
    }
}

fn entropy() -> u64 {
    RandomState::new().hash_one(())
}
