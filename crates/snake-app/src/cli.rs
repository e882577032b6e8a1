//! The command line.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use snake_core::{Launcher, Rules, Size, Twists};
use snake_data::text::number;
use snake_data::{Choice, Date, Setting, Settings, StageId};
use snake_ui::StartWith;

use crate::levels::Levels;

const KEYS: &str = "\
Keys: arrows, wasd or hjkl steer; p, Space or Esc pauses; m opens the menu; ? gives help;
r restarts; q or Ctrl-C quits, and saves the game for `snake resume`.";

/// The classic game, in a terminal or a window
#[derive(Parser)]
#[command(name = "snake", version, after_help = KEYS, args_conflicts_with_subcommands = true)]
#[command(allow_negative_numbers = true, args_override_self = true)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Go on with the campaign, or play one of its open stages
    Campaign(CampaignArgs),
    /// Play the day's game, which is the same for everyone
    Daily {
        /// Another day than today, in UTC
        #[arg(long, value_name = "YYYY-MM-DD", value_parser = str::parse::<Date>)]
        date: Option<Date>,
        /// Print the game and your result as an object, and play nothing
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        screen: ScreenArgs,
    },
    /// Play a recorded game's rules and seed, beside its ghost
    Race {
        /// A file; `last`; or `best`, for the best game under the rules played last
        #[arg(value_name = "FILE|last|best")]
        which: PathBuf,
        #[command(flatten)]
        screen: ScreenArgs,
    },
    /// Continue a saved game
    Resume(ResumeArgs),
    /// Print the top ten for each set of rules
    Scores {
        /// As an array of objects
        #[arg(long)]
        json: bool,
    },
    /// Watch a recorded game
    Replay {
        /// A file; `last`; or `best`, for the best game under the rules played last
        #[arg(value_name = "FILE|last|best")]
        which: PathBuf,
        /// Play it without a screen, print its result, and fail if that is not the recorded one
        #[arg(long)]
        check: bool,
        #[command(flatten)]
        screen: ScreenArgs,
    },
    /// List the levels found, or check and print the files given
    Levels {
        /// Level files, or names from the list
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Let the autopilot play many games without a screen
    Simulate {
        #[command(flatten)]
        rules: RuleArgs,
        /// How many games
        #[arg(long, value_name = "N", default_value = "100")]
        #[arg(value_parser = |text: &str| number(text, 1..=1_000_000_000_u64))]
        games: u64,
        /// As an object
        #[arg(long)]
        json: bool,
    },
    /// Show where the files are, and the settings in force
    Config,
    /// Print a completion script
    Completions {
        /// The shell that it is for
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    pub screen: ScreenArgs,
    #[command(flatten)]
    pub rules: RuleArgs,
    /// Moves per second, fixed: 0.5 to 1000; or slow, fast, or normal for the mode's own pace
    #[arg(long, value_name = "N", value_parser = SettingParser(Setting::Speed))]
    speed: Option<Choice>,
    /// People on one keyboard: 1 to 4
    #[arg(long, value_name = "N", value_parser = SettingParser(Setting::Players))]
    players: Option<Choice>,
    /// A match goes to the first to win this many rounds
    #[arg(long, value_name = "N", value_parser = SettingParser(Setting::Rounds))]
    rounds: Option<Choice>,
    /// Let the computer play, again and again
    #[arg(long)]
    autopilot: bool,
    /// Write the latest game to this file, for `snake replay`
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct CampaignArgs {
    /// Its number in the list; by default the next one
    #[arg(value_parser = stage)]
    pub stage: Option<StageId>,
    /// Print the stages and your stars, and play none
    #[arg(long, conflicts_with = "stage")]
    pub list: bool,
    /// With --list: as an array of objects
    #[arg(long, requires = "list")]
    pub json: bool,
    #[command(flatten)]
    pub screen: ScreenArgs,
}

#[derive(Args)]
pub(crate) struct ResumeArgs {
    /// Its number in the list; by default 1, the latest
    #[arg(value_name = "N", value_parser = |text: &str| number(text, 1..=usize::from(u16::MAX)))]
    pub number: Option<usize>,
    /// Print the saved games, and play none
    #[arg(long, conflicts_with_all = ["number", "delete"])]
    pub list: bool,
    /// With --list: as an array of objects
    #[arg(long, requires = "list")]
    pub json: bool,
    /// Delete game N, and play none
    #[arg(long, requires = "number")]
    pub delete: bool,
    #[command(flatten)]
    pub screen: ScreenArgs,
}

#[derive(Args)]
pub(crate) struct ScreenArgs {
    /// Where to play; by default the first that works here
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub frontend: Option<String>,
    /// The look
    #[arg(long, value_name = "NAME", value_parser = SettingParser(Setting::Theme))]
    theme: Option<Choice>,
    /// Move cell by cell, with no effects
    #[arg(long, overrides_with = "animation")]
    no_animation: bool,
    /// Animate, whatever the settings file says
    #[arg(long)]
    animation: bool,
    /// Play sounds; by default only a window does
    #[arg(long, overrides_with = "no_sound")]
    sound: bool,
    /// Play no sounds
    #[arg(long)]
    no_sound: bool,
}

#[derive(Args)]
pub(crate) struct RuleArgs {
    /// Cells across the playing area: 5 to 500
    #[arg(requires = "height", conflicts_with = "level", value_parser = width)]
    width: Option<i32>,
    /// Cells down the playing area: 5 to 500
    #[arg(value_parser = |text: &str| number(text, Rules::SIDES))]
    height: Option<i32>,
    /// The set of rules that the other options adjust
    #[arg(long, value_name = "NAME", value_parser = SettingParser(Setting::Mode))]
    mode: Option<Choice>,
    /// Leave by one edge, enter by the opposite one
    #[arg(long, overrides_with = "no_wrap")]
    wrap: bool,
    /// Do not wrap, whatever the settings file says; a level made to wrap still does
    #[arg(long)]
    no_wrap: bool,
    /// Pieces of food on the board at once: 1 to 1000
    #[arg(long, value_name = "N", value_parser = SettingParser(Setting::Food))]
    food: Option<Choice>,
    /// A level that `snake levels` lists, a file, or none
    #[arg(long, value_name = "NAME|FILE")]
    level: Option<PathBuf>,
    /// Changes of the rules, which combine; `none` clears those of the settings file
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = SettingParser(Setting::Twists))]
    twist: Vec<Choice>,
    /// Computer snakes; 6 snakes in all
    #[arg(long, value_name = "N", value_parser = SettingParser(Setting::Rivals))]
    rivals: Option<Choice>,
    /// How well they play
    #[arg(long, value_name = "NAME", value_parser = SettingParser(Setting::Skill))]
    skill: Option<Choice>,
    /// The same food every time
    #[arg(long, value_name = "N", value_parser = SettingParser(Setting::Seed))]
    seed: Option<Choice>,
}

/// The definition of the command line with these `frontends`, such as to make a man page from.
pub fn command(frontends: &[Launcher]) -> clap::Command {
    let value = |it: &Launcher| PossibleValue::new(it.name).aliases(it.aliases.iter().copied());
    let names = PossibleValuesParser::new(frontends.iter().map(value));
    let offer =
        |arg: Arg| if arg.get_id() == "frontend" { arg.value_parser(names.clone()) } else { arg };
    Cli::command().mut_args(offer).mut_subcommands(|command| command.mut_args(offer))
}

pub(crate) fn parse(frontends: &[Launcher], args: impl Iterator<Item = OsString>) -> Result<Cli> {
    Ok(Cli::from_arg_matches(&command(frontends).try_get_matches_from(args)?)?)
}

impl PlayArgs {
    pub fn start(&self) -> StartWith {
        if self.autopilot { StartWith::Autopilot } else { StartWith::NewGame }
    }

    /// Puts these options over `settings`.
    pub fn apply(&self, settings: &mut Settings, levels: &Levels) -> Result<()> {
        self.screen.apply(settings);
        self.rules.apply(settings, levels)?;
        set_all(settings, [self.speed.clone(), self.players.clone(), self.rounds.clone()]);
        let snakes = settings.check_snakes();
        Ok(snakes.map_err(|cause| clap::Error::raw(ErrorKind::ValueValidation, cause))?)
    }
}

impl ScreenArgs {
    pub fn apply(&self, settings: &mut Settings) {
        let animation = either(self.animation, self.no_animation).map(Choice::Animation);
        let sound = either(self.sound, self.no_sound).map(|on| Choice::Sound(Some(on)));
        set_all(settings, [self.theme.clone(), animation, sound]);
    }
}

impl RuleArgs {
    pub fn gives_board(&self) -> bool {
        self.width.is_some() || self.level.is_some()
    }

    pub fn apply(&self, settings: &mut Settings, levels: &Levels) -> Result<()> {
        set_all(settings, [self.mode.clone(), self.food.clone(), self.seed.clone()]);
        set_all(settings, [self.rivals.clone(), self.skill.clone()]);
        let asked = self.twist.iter().filter_map(|choice| match choice {
            Choice::Twists(twists) => Some(*twists),
            _ => None,
        });
        set_all(settings, [asked.reduce(Twists::union).map(Choice::Twists)]);
        if let (Some(width), Some(height)) = (self.width, self.height) {
            settings.set(Choice::Board(Some(Size::new(width, height))));
        } else if self.mode.is_some() {
            // A mode that is asked for brings its own board, in place of the settings file's.
            settings.set(Choice::Board(None));
        }
        match &self.level {
            Some(name) if name.as_os_str().eq_ignore_ascii_case("none") => {
                settings.set(Choice::Level(None))
            }
            Some(name) => settings.set(Choice::Level(Some(Arc::new(levels.find(name)?)))),
            None => {}
        }
        set_all(settings, [either(self.wrap, self.no_wrap).map(Choice::Wrap)]);
        Ok(())
    }
}

fn set_all<const N: usize>(settings: &mut Settings, choices: [Option<Choice>; N]) {
    choices.into_iter().flatten().for_each(|choice| settings.set(choice));
}

/// What a pair of flags for and against says.
fn either(on: bool, off: bool) -> Option<bool> {
    if on || off { Some(on) } else { None }
}

/// A mistyped or misplaced command arrives here too.
fn width(text: &str) -> Result<i32> {
    ensure!(
        !Twists::from_str(text).is_ok_and(|twists| !twists.is_empty()),
        "join twists with commas and no spaces, such as: --twist portals,dark"
    );
    ensure!(
        !text.starts_with(char::is_alphabetic),
        "put a command first: campaign, daily, race, resume, scores, replay, levels, simulate or config"
    );
    ensure!(!text.contains('x'), "give the size as two numbers, such as: snake 30 20");
    number(text, Rules::SIDES)
}

/// A stage by its number, or by the name that `--level` takes.
fn stage(text: &str) -> Result<StageId> {
    let numbered =
        || Ok(StageId::numbered(number(text, 1..=StageId::COUNT)?).unwrap_or(StageId::FIRST));
    StageId::named(&text.to_lowercase()).map_or_else(numbered, Ok)
}

#[derive(Clone)]
struct SettingParser(Setting);

impl TypedValueParser for SettingParser {
    type Value = Choice;

    fn parse_ref(
        &self,
        cmd: &clap::Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Choice, clap::Error> {
        let setting = self.0;
        (move |text: &str| Setting::parse(setting, text)).parse_ref(cmd, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let names = self.0.presets().into_iter().map(|it| PossibleValue::new(it.to_string()));
        if matches!(self.0, Setting::Mode | Setting::Theme | Setting::Twists | Setting::Skill) {
            Some(Box::new(names))
        } else {
            None
        }
    }
}
