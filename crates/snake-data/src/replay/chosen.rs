//! A replay's `[chosen]` section: what the player asked for, which names the game.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use snake_core::{Arena, Point, Rules};

use super::stored_rules::twists_text;
use crate::{
    Challenge, Choice, Date, Level, Setting, Settings, Setup, Speed, Stage, StageId, text,
};

/// A [`Setup`], spelled as in the settings file.
#[derive(Serialize, Deserialize)]
pub(super) struct Chosen {
    mode: String,
    board: String,
    speed: String,
    wrap: bool,
    same_seed: bool,
    twists: Option<String>,
    /// The handle of a stage of the campaign.
    stage: Option<String>,
    daily: Option<Date>,
    skill: Option<String>,
    rounds: Option<u8>,
    level: Option<ChosenLevel>,
}

/// What a level has beside its board and its goal, which are in the rules.
#[derive(Serialize, Deserialize)]
struct ChosenLevel {
    name: String,
    wrap: bool,
    start: Option<[i32; 2]>,
    heading: Option<String>,
    twists: Option<String>,
    par: Option<u32>,
    speed: Option<String>,
}

/// The set-up that these values, spelled as in the settings file, come to.
pub(super) fn parse_setup<const N: usize>(values: [(Setting, String); N]) -> Result<Setup> {
    let mut settings = Settings::default();
    for (setting, value) in values {
        settings.set(setting.parse(&value).context(setting.key())?);
    }
    Ok(settings.setup)
}

impl Chosen {
    pub fn of(setup: &Setup) -> Self {
        Self {
            mode: setup.mode.name.into(),
            board: Choice::Board(setup.size).to_string(),
            speed: Choice::Speed(setup.speed).to_string(),
            wrap: setup.wrap,
            same_seed: setup.seed.is_some(),
            twists: twists_text(setup.twists),
            skill: if setup.rivals > 0 { Some(setup.skill.name().into()) } else { None },
            rounds: if setup.is_match() { Some(setup.rounds) } else { None },
            stage: if let Some(Challenge::Stage(stage)) = setup.challenge {
                Some(stage.handle().into())
            } else {
                None
            },
            daily: if let Some(Challenge::Daily(day)) = setup.challenge { Some(day) } else { None },
            level: setup.level.as_ref().map(|level| ChosenLevel {
                name: level.name.clone(),
                wrap: level.arena.wrap,
                start: level.arena.start.map(|at| [at.x, at.y]),
                heading: level.arena.heading.map(|dir| dir.name().into()),
                twists: twists_text(level.twists),
                par: level.stage.and_then(|stage| stage.par),
                speed: level.stage.and_then(|stage| stage.speed).map(|speed| speed.to_string()),
            }),
        }
    }

    pub fn load(self, rules: &Rules, seed: u64) -> Result<Setup> {
        let usual = Setup::default();
        let mut setup = parse_setup([
            (Setting::Mode, self.mode),
            (Setting::Board, self.board),
            (Setting::Speed, self.speed),
            (Setting::Twists, self.twists.unwrap_or_default()),
            (Setting::Skill, self.skill.unwrap_or(usual.skill.name().into())),
            (Setting::Rounds, self.rounds.unwrap_or(usual.rounds).to_string()),
            (Setting::Wrap, self.wrap.to_string()),
            (Setting::Food, rules.food.to_string()),
            (Setting::Players, rules.players.to_string()),
            (Setting::Rivals, rules.snakes().saturating_sub(rules.players).to_string()),
        ])?;
        let stage = self.stage.as_deref().and_then(StageId::named);
        setup.challenge = stage.map(Challenge::Stage).or(self.daily.map(Challenge::Daily));
        if self.same_seed {
            setup.seed = Some(seed);
        }
        if let Some(level) = self.level {
            setup.level = Some(Arc::new(level.load(rules).context("level")?));
        }
        Ok(setup)
    }
}

impl ChosenLevel {
    fn load(self, rules: &Rules) -> Result<Level> {
        let arena = Arena {
            size: rules.size,
            walls: rules.walls.clone(),
            wrap: self.wrap,
            start: self.start.map(|[x, y]| Point::new(x, y)),
            heading: self.heading.as_deref().map(text::direction).transpose()?,
            fixtures: rules.fixtures.clone(),
        };
        ensure!(arena.start.is_none_or(|at| arena.size.contains(at)), "its start is off the board");
        let name = text::plain(&self.name);
        let speed = self.speed.as_deref().map(str::parse::<Speed>).transpose().context("speed")?;
        let stage = rules.goal.map(|goal| Stage { goal, par: self.par, speed });
        let twists = self.twists.unwrap_or_default().parse()?;
        Ok(Level { handle: String::new(), name, comment: String::new(), arena, twists, stage })
    }
}
